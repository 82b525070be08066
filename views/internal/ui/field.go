package ui

import "bitflip/views/internal/paint"

// Field is a line of text to edit. It shows Value, except from an edit until a button is pressed or the field is left.
type Field struct {
	ID          ID
	Value       string
	Placeholder string
	Size        float64
	Refusal     string // shown under the field after Submit has refused its text
	// Submit takes the text on Enter, and reports whether it was good; if not, the field keeps it.
	Submit func(string) bool
	// Change hears of each edit. Without it, leaving the field submits what was typed.
	Change func(string)
	// Cancel hears of Escape.
	Cancel func()
	// SubmitsPaste makes pasting into the empty field enough.
	SubmitsPaste bool
	// Retype selects a refused text, so that the next try replaces it.
	Retype bool
	// Intercept sees each key first, and reports whether it took it.
	Intercept func(Key) bool
}

// typing is the state of the one field that has the focus.
type typing struct {
	Buffer
	id      ID
	left    int  // the first column in view
	edited  bool // since the text was last handed over; until then it follows the field's Value
	refused bool // it was just submitted in vain
}

func (t *typing) begin(field Field) {
	*t = typing{id: field.ID}
	t.Reset(field.Value)
}

// commit hands over what was typed.
func (t *typing) commit(field Field) {
	edited := t.edited && t.id == field.ID
	t.edited, t.refused = false, false
	if edited && field.Change == nil && t.String() != field.Value {
		field.Submit(t.String())
	}
}

// FieldChar returns where character i of a field's value is drawn.
func (f *Frame) FieldChar(r paint.Rect, size float64, i int) paint.Rect {
	width := f.Width("0", f.Mono(size))
	return paint.Rect{X: r.X + Gap + width*float64(i), Y: r.Y + Hair, W: width, H: r.H - 2*Hair}
}

// Field draws a field.
func (f *Frame) Field(r paint.Rect, field Field) {
	t := &f.surface.typing
	if f.surface.focus == field.ID && t.id != field.ID {
		t.begin(field)
	}
	v := fieldView{Field: field, f: f, typing: t, box: r, grid: newGrid(f, field.Size, r.X+Gap)}
	v.room = max(int((r.W-2*Gap)/v.grid.pitch+0.1), 0)
	f.Round(r, 6, f.Cell)
	if f.Focused(field.ID) && t.id == field.ID {
		v.drawTyping()
	} else {
		v.drawValue()
	}
	f.Add(Region{
		ID: field.ID, Rect: r, TabStop: true, Drag: v.drag, Key: v.key,
		Enter:  func() { t.begin(field) },
		Leave:  func() { t.commit(field) },
		commit: func() { t.commit(field) },
		menu:   func() []Item { return f.surface.editItems(&t.Buffer) },
		caret:  func() paint.Point { return r.At(0, 1) },
		aim:    func(at paint.Point) { t.aim(v.at(at)) },
	})
}

// fieldView is a field as one frame lays it out.
type fieldView struct {
	Field
	f      *Frame
	typing *typing
	box    paint.Rect
	grid   grid
	room   int // in columns
}

func (v *fieldView) drawValue() {
	f, inside := v.f, v.box.Inset(Gap, 0)
	f.Outline(v.box, 6, 1, f.Edge)
	if v.Value == "" {
		f.Label(inside, v.Placeholder, f.Quiet(min(v.Size, Body)))
		return
	}
	shown := []rune(v.Value[:min(len(v.Value), 8*v.room+8)])
	if most := v.room * 5 / 4; columnOf(shown, len(shown)) > most { // a click shows the rest
		shown = append(shown[:nearest(shown, float64(most-2))], '…')
	}
	f.Label(inside, string(shown), f.Mono(v.Size))
}

func (v *fieldView) drawTyping() {
	f, t, inside := v.f, v.typing, v.box.Inset(Gap, Hair)
	if !t.edited && t.String() != v.Value {
		t.begin(v.Field)
	}
	edge := f.Accent.Ink
	if t.refused {
		edge = f.Loss.Ink
		v.drawRefusal()
	}
	f.Outline(v.box, 6, 2, edge)
	if len(t.text) == 0 {
		f.Label(inside.Moved(Tight, 0), v.Placeholder, f.Quiet(min(v.Size, Body)))
	}
	caret := columnOf(t.text, t.caret)
	t.left = max(min(t.left, caret, columnOf(t.text, len(t.text))-v.room), caret-v.room, 0)
	grid := v.grid.scrolled(t.left)
	f.Clip(inside.Inset(-Hair, 0), func() {
		if from, to := t.selection(); from < to {
			f.Fill(grid.cover(inside, t.text, span{from, to}), f.Accent.Fill.Fade(0.35))
		}
		grid.write(t.text, nil, inside.Centre().Y)
		grid.caret(inside, caret)
	})
}

// drawRefusal draws under the box, over whatever is there.
func (v *fieldView) drawRefusal() {
	const width = 340
	if v.Refusal == "" {
		return
	}
	f := v.f
	box := paint.Rect{X: v.box.X, Y: v.box.Bottom() + Tight, W: width, H: f.Height(v.Refusal, width-2*Pad, f.Sans(Body)) + 2*Snug}
	f.later = append(f.later, func() { f.Callout(f.keptInView(box), v.Refusal, f.Loss, Body) })
}

func (v *fieldView) at(p paint.Point) int {
	return nearest(v.typing.text, v.grid.scrolled(v.typing.left).column(p.X))
}

func (v *fieldView) drag(_, to paint.Point, begins bool) {
	s, t := v.f.surface, v.typing
	switch {
	case !begins:
		t.dragTo(v.at(to))
	case s.focus != v.ID: // the first click selects all, ready to be replaced
		s.Focus(v.ID)
		t.held = span{v.at(to), v.at(to)}
	default:
		t.grab(v.at(to), s.clicks, s.shifted)
	}
}

func (v *fieldView) key(key Key) bool {
	s, t := v.f.surface, v.typing
	if v.Intercept != nil && v.Intercept(key) {
		return true
	}
	if key == "Escape" {
		s.focus = ID{}
		if v.Cancel != nil {
			v.Cancel()
		}
		return true
	}
	before := t.String()
	if before == "" && t.idle(key) {
		return false
	}
	if key != "Enter" && !t.edit(key, s.Clipboard) {
		return false
	}
	text := t.String()
	t.edited, t.refused = t.edited || text != before, false
	if v.Change != nil && text != before {
		v.Change(text)
	}
	if key == "Enter" || (key == "Ctrl+v" && v.SubmitsPaste && before == "") {
		v.submit(text)
	}
	return true
}

// idle reports whether a key would do nothing in an empty field, which leaves it to the rest of the window.
func (t *typing) idle(key Key) bool {
	_, moves := t.target(key, false)
	return moves || key == " " || (key == "Ctrl+z" && len(t.past) == 0) || (key == "Ctrl+y" && len(t.future) == 0)
}

func (v *fieldView) submit(text string) {
	s, t := v.f.surface, v.typing
	if v.Submit(text) {
		t.edited = false
		if s.focus == v.ID { // unless Submit has passed it on
			s.focus = ID{}
		}
		return
	}
	t.refused = true
	if v.Retype {
		t.Reset(text)
	}
}
