package ui

import (
	"math"

	"bitflip/views/internal/paint"
)

// Field is a line of text to edit. It shows Value until it has the focus.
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
}

const fieldMargin = 8

// FieldChar returns where character i of a field's value is drawn.
func (f *Frame) FieldChar(r paint.Rect, size float64, i int) paint.Rect {
	width := f.Width("0", f.Mono(size))
	return paint.Rect{X: r.X + fieldMargin + width*float64(i), Y: r.Y + 3, W: width, H: r.H - 6}
}

// Field draws a field.
func (f *Frame) Field(r paint.Rect, field Field) {
	s, style, inside := f.surface, f.Mono(field.Size), r.Inset(fieldMargin, 0)
	edge, width := f.Edge, 1.0
	if f.Focused(field.ID) {
		edge, width = f.Accent.Ink, 2
	}
	if f.Focused(field.ID) && s.refused {
		edge, width = f.Loss.Ink, 2
		f.note(r, field.Refusal)
	}
	f.Round(r, 6, f.Cell)
	f.Outline(r, 6, width, edge)
	charWidth := f.Width("0", style)
	room := max(int(inside.W/charWidth+0.1), 0)
	switch {
	case f.Focused(field.ID):
		if s.typing.String() == "" {
			f.Label(inside.Moved(4, 0), field.Placeholder, f.Quiet(13))
		}
		f.drawTyping(r, style, room)
	case field.Value == "":
		f.Label(inside, field.Placeholder, f.Quiet(13))
	default:
		shown := []rune(field.Value[:min(len(field.Value), 8*room+8)])
		if most := room * 5 / 4; len(shown) > most { // a click shows the rest
			shown = append(shown[:max(most-2, 0)], '…')
		}
		f.Label(inside, string(shown), style)
	}
	f.Add(Region{
		ID: field.ID, Rect: r, TabStop: true,
		Enter: func() { s.typing.Reset(field.Value); s.typingFrom, s.refused = 0, false },
		Leave: func() {
			if text := s.typing.String(); field.Change == nil && text != field.Value {
				field.Submit(text)
			}
		},
		Drag: func(_, to paint.Point, begins bool) {
			s.typing.place(s.typingFrom+int(math.Round((to.X-inside.X)/charWidth)), !begins)
		},
		Key: func(key Key) bool { return s.typeInField(field, key) },
	})
}

func (f *Frame) drawTyping(r paint.Rect, style paint.Style, room int) {
	s := f.surface
	s.typingFrom = max(min(s.typingFrom, s.typing.caret, len(s.typing.text)-room), s.typing.caret-room, 0)
	char := func(i int) paint.Rect { return f.FieldChar(r, style.Size, min(max(i-s.typingFrom, 0), room)) }
	if from, to := s.typing.selection(); from < to {
		selected := char(from)
		selected.W = char(to).X - selected.X
		f.Fill(selected, f.Accent.Fill.Fade(0.35))
	}
	f.Write(string(s.typing.text[s.typingFrom:min(s.typingFrom+room, len(s.typing.text))]), char(0).X, r.Centre().Y, style)
	caret := char(s.typing.caret)
	f.Fill(caret.CutLeft(1.5, 0), f.Text)
}

func (s *Surface) typeInField(field Field, key Key) bool {
	before := s.typing.String()
	if key == "Escape" {
		if s.focus = (ID{}); field.Cancel != nil {
			field.Cancel()
		}
		return true
	}
	// With nothing typed, keys that would only move the caret are left to the rest of the window.
	if _, moves := s.typing.target(key, false); before == "" && (moves || key == " " || key == "Ctrl+z") {
		return false
	}
	if key != "Enter" && !s.typing.edit(key, s.Clipboard) {
		return false
	}
	text := s.typing.String()
	if field.Change != nil && text != before {
		field.Change(text)
	}
	submits := key == "Enter" || (key == "Ctrl+v" && field.SubmitsPaste && before == "")
	if s.refused = submits && !field.Submit(text); submits && !s.refused {
		s.focus = ID{}
	} else if submits && field.Retype {
		s.typing.Reset(text)
	}
	return true
}

// note draws a refusal under a box, over whatever is there.
func (f *Frame) note(under paint.Rect, text string) {
	const width, size = 340, 13
	if text != "" {
		box := paint.Rect{X: under.X, Y: under.Bottom() + 4, W: width, H: f.Height(text, width-24, f.Sans(size)) + 14}
		f.later = append(f.later, func() { f.Callout(f.keptInView(box), text, f.Loss, size) })
	}
}
