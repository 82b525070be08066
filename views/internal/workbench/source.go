package workbench

import (
	"go/format"

	"bitflip/bitops/lang"
	"bitflip/views/internal/store"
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
	if len(source) > 2*lang.MaxSource { // a little over can be cut down in the editor, but this would slow every frame
		t.env.Refuse(tooLong)
		return false
	}
	t.revise(func(d *store.Draft) { d.Source = source })
	return true
}

// replace is edit for a button. The editor's undo reverses it, so the caret goes there.
func (t *bench) replace(source string) {
	t.edit(source)
	t.backToEditor()
}

func (t *bench) startOver() { t.replace(t.id.fresh().Source) }

func (t *bench) saveSource() { t.env.Files.SaveBytes("kernel.go", []byte(t.Draft().Source)) }

// format lays the open draft out as gofmt does.
func (t *bench) format() {
	id, source := t.id, t.Draft().Source
	t.backToEditor()
	t.env.Background(func() func() {
		var formatted []byte
		err := compile(buildQuestion{id: id, draft: store.Draft{Source: source}}).unparsed()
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
