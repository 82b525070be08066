package state

import (
	"go/format"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// DraftID names a draft for good: its kind, a colon and a name. A copy made to settle a conflict adds "~" and a number.
type DraftID string

// The kinds of draft.
const (
	copyDraft     = "copy" // of the kernel of that name
	newDraft      = "new"
	fileDraft     = "file"
	lineDraft     = "line"
	exerciseDraft = "exercise"
)

// OneLine is the draft for expressions.
const OneLine DraftID = lineDraft + ":"

func (id DraftID) parts() (kind, name string) {
	kind, name, _ = strings.Cut(string(id), ":")
	return kind, name
}

// IsLine reports whether the draft is one expression.
func (id DraftID) IsLine() bool { return strings.HasPrefix(string(id), string(OneLine)) }

// exercise returns the one that the draft is for, or nil.
func (id DraftID) exercise() *course.Exercise {
	if kind, name := id.parts(); kind == exerciseDraft {
		return course.FindExercise(strings.Split(name, "~")[0])
	}
	return nil
}

// Title is what the user calls the draft.
func (id DraftID) Title() string {
	kind, name := id.parts()
	if exercise := id.exercise(); exercise != nil {
		if _, try, kept := strings.Cut(name, "~"); kept {
			return words.Get("draft.try", exercise.Title, words.Plain(try, 8))
		}
		name = exercise.Title
	}
	return words.Get("draft."+kind, words.Plain(name, 40))
}

// fresh returns the draft as it is before any change.
func (id DraftID) fresh() store.Draft {
	kind, name := id.parts()
	if kernel := tutorials.Find(name); kind == copyDraft && kernel != nil {
		draft := store.Draft{Source: kernel.Source(), Function: name, Against: shippedPrefix + name}
		if conditions := tutorials.Conditions(kernel.Func); slices.Contains(kernel.Inputs, "opp") || slices.Contains(kernel.Inputs, "white") {
			draft.Given = string(conditions[len(conditions)-1])
		}
		return draft
	}
	if exercise := id.exercise(); exercise != nil {
		return store.Draft{Source: exercise.Starter()}
	}
	if id.IsLine() {
		return store.Draft{Source: words.Get("draft.first-line")}
	}
	return store.Draft{Source: words.Get("draft.blank")}
}

// Drafts lists the saved drafts, and the open one.
func (s *Session) Drafts() []DraftID {
	ids := []DraftID{s.Bench.Open}
	for id := range maps.Keys(s.work.Drafts) {
		ids = append(ids, DraftID(id))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Draft returns the open draft.
func (s *Session) Draft() store.Draft {
	if draft, saved := s.work.Drafts[string(s.Bench.Open)]; saved {
		return draft
	}
	return s.Bench.Open.fresh()
}

// Revise changes the open draft.
func (s *Session) Revise(change func(*store.Draft)) {
	draft := s.Draft()
	change(&draft)
	s.work.Drafts[string(s.Bench.Open)], s.Bench.halted = draft, false
}

// Edit replaces the open draft's source, and reports whether it could.
func (s *Session) Edit(source string) bool {
	if len(source) > 2*lang.MaxSource { // a little over can be cut down in the editor, but this would slow every frame
		s.Refuse(tooLong)
		return false
	}
	s.Revise(func(d *store.Draft) { d.Source = source })
	return true
}

var tooLong = &lang.Error{Problem: lang.TooLong, Detail: strconv.Itoa(lang.MaxSource >> 10)}

// StartOver brings back the source that the draft began with. The editor's undo reverses that.
func (s *Session) StartOver() {
	s.Edit(s.Bench.Open.fresh().Source)
	s.Bench.Summons++
}

func (s *Session) selectDraft(id DraftID) {
	s.Bench.Open, s.Stepping, s.Bench.halted, s.Bench.inputs = id, false, false, map[string]string{}
}

// OpenDraft shows a draft on the Workbench.
func (s *Session) OpenDraft(id DraftID) {
	s.selectDraft(id)
	s.Show(BenchTab)
}

// EditCopy opens the user's copy of a kernel, as they left it.
func (s *Session) EditCopy(kernel *tutorials.Kernel) {
	s.OpenDraft(DraftID(copyDraft + ":" + kernel.Name))
}

// NewDraft opens a blank function.
func (s *Session) NewDraft() {
	s.OpenDraft(s.unusedID(func(n int) string { return newDraft + ":" + strconv.Itoa(n) }))
}

func (s *Session) unusedID(name func(n int) string) DraftID {
	for n := 1; ; n++ {
		if _, taken := s.work.Drafts[name(n)]; !taken {
			return DraftID(name(n))
		}
	}
}

// DeleteDraft removes the open draft, and opens the one for expressions.
func (s *Session) DeleteDraft() {
	delete(s.work.Drafts, string(s.Bench.Open))
	s.OpenDraft(OneLine)
}

// addSource makes a new draft of a file's text.
func (s *Session) addSource(name string, data []byte) {
	if len(data) > lang.MaxSource {
		s.Refuse(tooLong)
		return
	}
	s.OpenDraft(s.unusedID(func(n int) string { return strings.TrimSuffix(fileDraft+":"+name+"~"+strconv.Itoa(n), "~1") }))
	s.Edit(notation.Decode(data))
}

// OpenSource asks for a Go file, and makes a draft of it.
func (s *Session) OpenSource() { s.Files.Open(s.takeSource) }

func (s *Session) takeSource(name string, file io.ReadCloser) {
	s.read(file, lang.MaxSource, func(data []byte) { s.addSource(name, data) })
}

// SaveSource asks where to write the open draft as a Go file.
func (s *Session) SaveSource() { s.saveBytes("kernel.go", []byte(s.Draft().Source)) }

// Format lays the open draft out as gofmt does.
func (s *Session) Format() {
	id, source := s.Bench.Open, s.Draft().Source
	s.Bench.Summons++
	s.background(func() func() {
		var formatted []byte
		err := compile(buildQuestion{id: id, draft: store.Draft{Source: source}}).unparsed()
		if err == nil {
			formatted, err = format.Source([]byte(source))
		}
		return func() {
			if id == s.Bench.Open && source == s.Draft().Source && !s.Refuse(err) {
				s.Edit(string(formatted))
			}
		}
	})
}
