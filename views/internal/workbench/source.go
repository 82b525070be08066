package workbench

import (
	"cmp"
	"go/format"
	"regexp"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// revise changes the open draft.
func (t *bench) revise(change func(*store.Draft)) {
	draft := t.Draft()
	change(&draft)
	t.drafts.put(t.id, draft)
	t.checker.halted = false
}

// edit replaces the open draft's source, and reports whether it could.
func (t *bench) edit(source string) bool {
	if t.id.isFolder() {
		t.env.Say(words.Get("file.read-only"))
		return false
	}
	if len(source) > longestDraft {
		t.env.Refuse(tooLong)
		return false
	}
	if t.id.IsLine() && pastedFunction(t.Draft().Source, source) != "" {
		t.adopt(pastedFunction(t.Draft().Source, source))
		return false
	}
	t.view.seeking, t.view.atEnd = false, false
	t.revise(func(d *store.Draft) { d.Source = source })
	return true
}

var goFunction = regexp.MustCompile(`(?m)^func .*\{`)

// pastedFunction returns what an edit has put before, after or in the place of a text, if that is a function.
func pastedFunction(before, after string) string {
	pasted := strings.TrimSuffix(strings.TrimPrefix(after, before), before)
	bringsBody := strings.Contains(pasted, "}") && !strings.Contains(before, "{")
	if bringsBody && (goFunction.MatchString(pasted) || lang.Detect(pasted) != lang.Go) {
		return pasted
	}
	return ""
}

// replace is edit for a button. The editor's undo reverses it, so the caret goes there.
func (t *bench) replace(source string) {
	t.edit(source)
	t.backToEditor()
}

func (t *bench) startOver() { t.replace(t.drafts.fresh(t.id).Source) }

// language is that of the last build, which spares each frame a look at the text.
func (t *bench) language() lang.Language {
	if b := t.checker.build(); b != nil {
		return b.Language
	}
	return languageOf(t.question().draft)
}

func (t *bench) formats() bool { return t.language() == lang.Go && !t.id.isFolder() }

// save writes the draft to its file, or asks for one.
func (t *bench) save() {
	if t.Draft().Path == "" {
		t.saveAs()
		return
	}
	t.drafts.files.save(t.id)
}

func (t *bench) saveAs() {
	draft, endings := t.Draft(), map[lang.Language]string{lang.Go: ".go", lang.C: ".c", lang.CPlusPlus: ".cpp"}
	t.env.Files.SaveBytes(cmp.Or(t.id.fileName(draft), "kernel"+endings[t.language()]), []byte(draft.Source))
}

// format lays the open draft out as gofmt does.
func (t *bench) format() {
	id, source := t.id, t.Draft().Source
	t.backToEditor()
	t.env.Background(func() func() {
		var formatted []byte
		err := compile(buildQuestion{id: id, draft: store.Draft{Source: source, Language: languageKeys[lang.Go]}}).unparsed()
		if err == nil {
			formatted, err = format.Source([]byte(source))
		}
		return func() {
			if source == t.Draft().Source && !t.env.Refuse(err) {
				t.edit(string(formatted))
			}
		}
	})
}
