package workbench

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// draftID names a draft for good: its kind, a colon and a name. A copy made to settle a conflict adds "~" and a number.
type draftID string

// The kinds of draft.
const (
	copyDraft     = "copy" // of the kernel of that name
	newDraft      = "new"
	fileDraft     = "file"
	folderDraft   = "folder" // a Go package, which has no text of its own
	keptDraft     = "kept"   // the text that was not chosen when a draft and its file had both changed
	lineDraft     = "line"
	exerciseDraft = "exercise"
	playerDraft   = "player" // the learner's own has no name, and a lesson's has one
)

// oneLine is the draft for expressions.
const oneLine draftID = lineDraft + ":"

func (id draftID) parts() (kind, name string) {
	kind, name, _ = strings.Cut(string(id), ":")
	return kind, name
}

// IsLine reports whether the draft is one expression.
func (id draftID) IsLine() bool { return strings.HasPrefix(string(id), string(oneLine)) }

func (id draftID) isFolder() bool { return strings.HasPrefix(string(id), folderDraft+":") }

func (id draftID) isPlayer() bool { return strings.HasPrefix(string(id), playerDraft+":") }

func (id draftID) isExercise() bool { return strings.HasPrefix(string(id), exerciseDraft+":") }

// exerciseIn returns the one that the draft is for, if a course has it or it is ours, or else nil.
func (id draftID) exerciseIn(c *course.Course) *course.Exercise {
	_, name := id.parts()
	name, _, _ = strings.Cut(name, "~")
	switch {
	case !id.isExercise():
		return nil
	case c != nil && strings.HasPrefix(name, c.ID+":"):
		return c.FindExercise(name)
	}
	return course.FindExercise(name)
}

// titleIn is what the user calls the draft, while a teacher's course is open or, with nil, none is.
func (id draftID) titleIn(c *course.Course) string {
	kind, name := id.parts()
	if id.isPlayer() {
		return playerTitle(name)
	}
	if id.isExercise() {
		return id.exerciseTitle(c)
	}
	return words.Get("draft."+kind, words.Plain(name, 40))
}

// exerciseTitle falls back on the exercise's id, as the draft is there with its course closed too.
func (id draftID) exerciseTitle(c *course.Course) string {
	_, name := id.parts()
	name, try, isKept := strings.Cut(name, "~")
	title, exercise := words.Plain(course.LocalID(name), 40), id.exerciseIn(c)
	if exercise != nil {
		title = words.Plain(exercise.Title, 40)
	}
	if isKept {
		return words.Get("draft.try", title, words.Plain(try, 8))
	}
	return words.Get("draft.exercise", title)
}

// fresh returns the draft as it is before any change.
func (id draftID) fresh() store.Draft {
	kind, name := id.parts()
	if kernel := tutorials.Find(name); kind == copyDraft && kernel != nil {
		draft := store.Draft{Source: kernel.Source(), Function: name, Against: shippedPrefix + name}
		if slices.Contains(kernel.Inputs, "opp") || slices.Contains(kernel.Inputs, "white") {
			conditions := tutorials.Conditions(kernel.Func)
			draft.Given = string(conditions[len(conditions)-1])
		}
		return draft
	}
	if id.isPlayer() {
		return store.Draft{Source: playerStarter(lang.Go)}
	}
	if id.IsLine() {
		return store.Draft{Source: words.Get("draft.first-line")}
	}
	return store.Draft{Source: words.Get("draft.blank")}
}

var tooLong = &lang.Error{Problem: lang.TooLong, Detail: strconv.Itoa(lang.MaxSource >> 10)}

// Drafts is all of the user's code. The Workbench and the exercises share it.
type Drafts struct {
	env     screen.Env
	saved   map[string]store.Draft
	editors map[draftID]*ui.Editor // each keeps its own undo
	files   *follower
	solved  answerCache
	passed  map[string]store.Draft // each part of the engine as it last passed
	built   answerCache            // of those

	starters map[draftID]string // that a lesson has given in place of the usual one
	course   *course.Course     // the teacher's that is open, or nil
}

// NewDrafts returns none yet.
func NewDrafts(env screen.Env) *Drafts {
	d := &Drafts{env: env, saved: map[string]store.Draft{}, editors: map[draftID]*ui.Editor{}, starters: map[draftID]string{}}
	d.passed = map[string]store.Draft{}
	d.files = newFollower(env, d)
	return d
}

// Save implements screen.Saver.
func (d *Drafts) Save(work *store.Work) {
	work.Drafts, work.Passed = maps.Clone(d.saved), maps.Clone(d.passed)
}

// Restore implements screen.Saver.
func (d *Drafts) Restore(work store.Work) {
	maps.Copy(d.saved, work.Drafts)
	maps.Copy(d.passed, work.Passed)
}

// UseCourse says which teacher's course is open, or with nil that none is. The drafts of any other are plain code.
func (d *Drafts) UseCourse(c *course.Course) { d.course = c }

// exercise returns the one that a draft is for, or nil.
func (d *Drafts) exercise(id draftID) *course.Exercise { return id.exerciseIn(d.course) }

// title is what the user calls a draft.
func (d *Drafts) title(id draftID) string { return id.titleIn(d.course) }

// courseNote tells the drafts of a teacher's course from ours and from each other's. It is "" for any other draft.
func (d *Drafts) courseNote(id draftID) string {
	_, name := id.parts()
	courseID, _, isOfCourse := strings.Cut(name, ":")
	switch {
	case !isOfCourse || (!id.isExercise() && !id.isPlayer()):
		return ""
	case d.course != nil && d.course.ID == courseID:
		return words.Plain(d.course.Title, 20)
	}
	return words.Get("draft.closed-course")
}

// list returns the saved drafts, and the open one.
func (d *Drafts) list(open draftID) []draftID {
	ids := []draftID{open}
	for id := range d.saved {
		ids = append(ids, draftID(id))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (d *Drafts) get(id draftID) store.Draft {
	if draft, saved := d.saved[string(id)]; saved {
		return draft
	}
	return d.fresh(id)
}

func (d *Drafts) fresh(id draftID) store.Draft {
	if starter := d.starters[id]; starter != "" {
		return store.Draft{Source: starter}
	}
	if exercise := d.exercise(id); exercise != nil {
		return store.Draft{Source: exercise.Starter()}
	}
	return id.fresh()
}

func (d *Drafts) put(id draftID, draft store.Draft) {
	d.saved[string(id)] = draft
	d.env.Changed()
}

func (d *Drafts) remove(id draftID) {
	delete(d.saved, string(id))
	for key, draft := range d.saved {
		if draft.AgainstDraft == string(id) { // or else the next draft of that name would be the rival
			draft.Against, draft.AgainstDraft = "", ""
			d.saved[key] = draft
		}
	}
	d.env.Changed()
}

// unusedID returns the first of some numbered names that no draft has.
func (d *Drafts) unusedID(name func(n int) string) draftID {
	for n := 1; ; n++ {
		if _, taken := d.saved[name(n)]; !taken {
			return draftID(name(n))
		}
	}
}

// unusedName returns an id for a name, with a number after it if another draft has that name.
func (d *Drafts) unusedName(kind, name string) draftID {
	return d.unusedID(func(n int) string { return strings.TrimSuffix(kind+":"+name+"~"+strconv.Itoa(n), "~1") })
}

// editor returns a draft's editor, and whether it has only now been made.
func (d *Drafts) editor(id draftID) (editor *ui.Editor, isNew bool) {
	isNew = d.editors[id] == nil
	if isNew {
		d.editors[id] = &ui.Editor{}
	}
	return d.editors[id], isNew
}
