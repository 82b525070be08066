package ui

import (
	"strings"
	"testing"

	"bitflip/views/internal/paint"
)

// The least layout area of the window.
const leastWidth, leastHeight = 1137, 666

// desk is a screen with an editor, a field, a button, a menu and one shortcut for each of some keys.
type desk struct {
	*Surface
	t         *testing.T
	clipboard string
	editor    Editor
	box       paint.Rect // the editor's, or empty for none
	code      string
	value     string
	items     []Item
	extra     func(*Frame)
	log       []string
}

var codeID, fieldID = Named("code"), Named("field")

func newDesk(t *testing.T, code string) *desk {
	d := &desk{t: t, code: code, value: "12", box: paint.Rect{X: 10, Y: 50, W: 400, H: 300}}
	d.items = []Item{{Label: "item", Click: func() { d.note("item") }}}
	d.Surface = NewSurface(d, d)
	d.redraw()
	return d
}

func (d *desk) Content() string        { return d.clipboard }
func (d *desk) SetContent(text string) { d.clipboard = text }
func (d *desk) Palette() *Palette      { return Dark }
func (d *desk) note(event string)      { d.log = append(d.log, event) }

func (d *desk) Bindings() []Binding {
	return []Binding{{Keys: []Key{"t", "Ctrl+v", "Ctrl+y", "Left"}, Do: func(key Key) { d.note(string(key)) }}}
}

func (d *desk) Draw(f *Frame) {
	row := paint.Rect{X: 10, Y: 10, W: 600, H: 30}
	f.Field(row.CutLeft(200, Gap), Field{ID: fieldID, Value: d.value, Size: Body, Submit: func(text string) bool {
		d.note("submit " + text)
		d.value = text
		return true
	}})
	f.ButtonLeft(&row, Button{ID: Named("button"), Label: "Hint", Click: func() { d.note("button") }})
	f.MenuLeft(&row, Named("menu"), "Menu", func() []Item { return d.items })
	if !d.box.Empty() {
		f.Editor(d.box, codeID, &d.editor, d.code, nil, func(text string) bool {
			if strings.Contains(text, "§") {
				return false
			}
			d.code = text
			return true
		})
	}
	if d.extra != nil {
		d.extra(f)
	}
}

func (d *desk) redraw() {
	d.Invalidate()
	d.Render(leastWidth, leastHeight, 1)
}

func (d *desk) place(id ID) paint.Rect {
	d.t.Helper()
	region := d.Find(id)
	if region == nil {
		d.t.Fatalf("no %v on the screen", id)
	}
	return region.Rect
}

// do plays gestures: "@name" clicks a region, "@name 2" the one with that index, and anything else is a key.
func (d *desk) do(gestures ...string) {
	d.t.Helper()
	for _, gesture := range gestures {
		target, clicks := strings.CutPrefix(gesture, "@")
		if !clicks {
			d.Type(Key(gesture))
			continue
		}
		name, index, indexed := strings.Cut(target, " ")
		id := Named(name)
		if indexed {
			id.Index = int(index[0] - '0')
		}
		at := d.place(id).Centre()
		d.Press(at)
		d.Release(at)
	}
	d.redraw()
}

// editing returns a desk whose editor has the focus. The text has ‸ for the caret, or « and » around a selection.
func editing(t *testing.T, marked string) *desk {
	marked = strings.Replace(marked, "‸", "«»", 1)
	before, rest, _ := strings.Cut(marked, "«")
	selected, after, _ := strings.Cut(rest, "»")
	d := newDesk(t, before+selected+after)
	d.Focus(codeID)
	d.editor.buffer.choose(span{len([]rune(before)), len([]rune(before + selected))})
	return d
}

func (d *desk) marked() string {
	b := &d.editor.buffer
	from, to := b.selection()
	if b.String() != d.code {
		d.t.Errorf("the editor holds %q, but its owner %q", b.String(), d.code)
	}
	return strings.Replace(string(b.text[:from])+"«"+b.selected()+"»"+string(b.text[to:]), "«»", "‸", 1)
}

// point returns where a column of the editor's first line is on the screen.
func (d *desk) point(column float64) paint.Point {
	d.redraw()
	pitch := d.Canvas.Width("0", paint.Style{Font: paint.Mono, Size: Body})
	caretLine, caretColumn := d.editor.locate(d.editor.buffer.caret)
	return d.Find(codeID).caret().Add(pitch*(column-float64(caretColumn)), editorLine*(-float64(caretLine)-0.5))
}

func (d *desk) logged(want string) {
	d.t.Helper()
	if got := strings.Join(d.log, ", "); got != want {
		d.t.Errorf("the screen heard %q, want %q", got, want)
	}
}
