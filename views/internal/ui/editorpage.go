package ui

import (
	"iter"
	"math"
	"strings"

	"bitflip/views/internal/paint"
)

// Page is where one frame has put an editor's text, for whoever draws beside it. Places in the text are in bytes.
type Page struct{ view *editorView }

// Rect returns the area of the text.
func (p Page) Rect() paint.Rect { return p.view.code }

// Margins yields each line in view, counted from 1, with what its text leaves free of its row.
func (p Page) Margins() iter.Seq2[int, paint.Rect] {
	return func(yield func(int, paint.Rect) bool) {
		for i, row := range p.view.rows() {
			row.CutLeft(min(max(p.view.lineEnd(i)-row.X, 0), row.W), 0)
			if !yield(i+1, row) {
				return
			}
		}
	}
}

// Boxes returns the part of each row in view that some text takes.
func (p Page) Boxes(start, end int) []paint.Rect {
	return p.view.boxes(span{p.view.runes(start), p.view.runes(end)})
}

// Attention returns the character that the user is asking about: the one under the pointer, or the one that
// the caret has been moved to along its line. While they type, select or paint there is none.
func (p Page) Attention() (offset int, ok bool) {
	v := p.view
	at := v.buffer.caret
	switch {
	case v.painter != nil || v.buffer.caret != v.buffer.anchor || v.f.covered:
		return 0, false
	case v.f.surface.pointer != v.rested && v.f.Pointed() == v.id.part("scroll"):
		at, ok = v.under(v.f.surface.pointer)
	case v.browsing && v.f.Focused(v.id):
		line, _ := v.locate(at)
		if end := v.layout.lines[line]; at == end.to && at > end.from {
			at--
		}
		ok = true
	}
	return len(string(v.buffer.text[:at])), ok
}

// CaretLine returns the line of the caret, counted from 1.
func (e *Editor) CaretLine() int {
	return 1 + strings.Count(string(e.buffer.text[:e.buffer.caret]), "\n")
}

// Beside returns the place for a card about some text: clear of the code if there is room, or else under the text.
func (p Page) Beside(text paint.Rect, w, h float64) paint.Rect {
	v := p.view
	card := text.Centre().Box(w, h)
	card.Y = max(min(card.Y, v.code.Bottom()-h), v.code.Y)
	card.X = text.Right() + 2*Margin
	for i, row := range v.rows() {
		if row.Bottom() > card.Y && row.Y < card.Bottom() {
			card.X = max(card.X, v.lineEnd(i)+Margin)
		}
	}
	if card.Right() > v.code.Right() {
		card.X, card.Y = min(text.X, v.code.Right()-w), text.Bottom()+Snug
		if card.Bottom() > v.f.Whole().Bottom() {
			card.Y = text.Y - Snug - h
		}
	}
	return within(card, v.f.Whole())
}

// within moves a box no further than it must to lie in an area.
func within(box, area paint.Rect) paint.Rect {
	box.X = max(min(box.X, area.Right()-box.W), area.X)
	box.Y = max(min(box.Y, area.Bottom()-box.H), area.Y)
	return box
}

// Float draws a card over the screen. Unlike a pop-up it takes no gestures from the rest.
func (f *Frame) Float(box paint.Rect, edge paint.Color, draw func()) {
	f.later = append(f.later, func() {
		f.Round(box.Inset(-Hair, -Hair).Moved(0, Hair), 10, f.OnFill.Fade(0.2))
		f.Round(box, 8, f.Panel)
		f.Outline(box, 8, 1.5, edge)
		draw()
	})
}

// rows yields each line in view, counted from 0, with its row.
func (v *editorView) rows() iter.Seq2[int, paint.Rect] {
	return func(yield func(int, paint.Rect) bool) {
		for i := int(v.view.Y / v.line); i < len(v.layout.lines) && v.line*float64(i) < v.view.Bottom(); i++ {
			if !yield(i, paint.Rect{X: v.code.X, Y: v.code.Y + v.line*float64(i) - v.view.Y, W: v.code.W, H: v.line}) {
				return
			}
		}
	}
}

func (v *editorView) grid() grid { return newGrid(v.f, Body, v.code.X-v.view.X) }

// lineEnd returns how far right a line's text reaches.
func (v *editorView) lineEnd(i int) float64 {
	line := v.layout.lines[i]
	return v.grid().x(columnOf(v.buffer.text[line.from:line.to], line.to-line.from))
}

func (v *editorView) boxes(s span) (boxes []paint.Rect) {
	for i, row := range v.rows() {
		line := v.layout.lines[i]
		text := v.buffer.text[line.from:line.to]
		part := span{max(s.from-line.from, len(indentOf(string(text)))), min(s.to, line.to) - line.from}
		if part.from < part.to {
			boxes = append(boxes, v.grid().cover(row.Centre().Box(row.W, editorLine), text, part))
		}
	}
	return boxes
}

// under returns the character that a point is on, if there is one.
func (v *editorView) under(p paint.Point) (at int, ok bool) {
	i := int(math.Floor((p.Y - v.code.Y + v.view.Y) / v.line))
	if !v.code.Contains(p) || i >= len(v.layout.lines) || p.X >= v.lineEnd(i) {
		return 0, false
	}
	return v.at(p.Add(-v.pitch/2, 0)), true
}

// IsPaintable reports whether a character is part of a hex constant.
func (p Page) IsPaintable(offset int) bool {
	_, found := p.view.constantAt(p.view.runes(offset))
	return found
}
