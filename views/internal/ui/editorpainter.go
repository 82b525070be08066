package ui

import (
	"slices"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/words"
)

// painter is a hex constant that is open as a board.
type painter struct {
	span          // of the constant, as it now reads
	form          hexForm
	value         uint64
	columns, rows int
	a1Low         bool
	card          paint.Rect // it stays put, although each stroke may change the panels around it
	cursor        int        // the cell that the keys work on, or -1 if the pointer opened the board
	painted       bool       // the history has its one entry
}

const paintKey = "Ctrl+e"

// constantAt returns the hex constant that a character is part of.
func (e *Editor) constantAt(at int) (s span, ok bool) {
	roles := e.layout.roles
	if at < 0 || at >= len(roles) || roles[at] != inHex {
		return span{}, false
	}
	s = span{at, at}
	for s.from > 0 && roles[s.from-1] == inHex {
		s.from--
	}
	for s.to < len(roles) && roles[s.to] == inHex {
		s.to++
	}
	return s, true
}

// constantNearCaret returns the hex constant of the caret's line that is nearest to it.
func (e *Editor) constantNearCaret() (s span, ok bool) {
	caret := e.buffer.caret
	i, _ := e.locate(caret)
	line := e.layout.lines[i]
	for distance := 0; distance <= line.to-line.from; distance++ {
		for _, at := range []int{caret - distance, caret + distance} {
			if at >= line.from && at < line.to && e.layout.roles[at] == inHex {
				return e.constantAt(at)
			}
		}
	}
	return span{}, false
}

func (v *editorView) openPainter(constant span, cursor int) {
	p := &painter{span: constant, cursor: cursor, columns: 4, rows: 4}
	p.form, p.value = readHex(string(v.buffer.text[constant.from:constant.to]), v.text)
	switch digits := p.form.digits(); {
	case v.Wide || digits > 8:
		p.columns, p.rows, p.a1Low = 8, 8, v.A1Low
	case digits > 4:
		p.columns = 8
	}
	v.painter = p
}

// bit returns the bit of a cell, which is counted in reading order.
func (p *painter) bit(cell int) uint64 {
	if p.a1Low {
		return 1 << cell
	}
	return 1 << (p.columns*p.rows - 1 - cell)
}

// paintCell rewrites the constant with one bit changed. All that one board paints is undone at once.
func (v *editorView) paintCell(cell int, on bool) {
	p, b := v.painter, &v.buffer
	value := p.value &^ p.bit(cell)
	if on {
		value |= p.bit(cell)
	}
	constant := []rune(p.form.write(value))
	text := slices.Concat(b.text[:p.from], constant, b.text[p.to:])
	if !v.change(string(text)) {
		return
	}
	if !p.painted {
		b.past = append(recent(b.past), b.edition)
	}
	p.value, p.to, p.painted = value, p.from+len(constant), true
	b.text, b.future = text, nil
	b.place(p.to, false)
	v.refresh(string(text))
}

// painterKey opens the board or works it, and reports whether it took the key. A key that it has no use for closes it.
func (v *editorView) painterKey(key Key) bool {
	p := v.painter
	if key == paintKey && (p == nil || p.cursor < 0) {
		if constant, found := v.constantNearCaret(); found {
			v.buffer.place(constant.to, false)
			v.follows = true
			v.openPainter(constant, 0)
		}
		return true
	}
	if p == nil {
		return false
	}
	step := map[Key]int{"Left": -1, "Right": 1, "Up": -p.columns, "Down": p.columns}[key]
	cells := p.columns * p.rows
	switch {
	case p.cursor >= 0 && step != 0:
		p.cursor = (p.cursor + step + cells) % cells
	case p.cursor >= 0 && key == " ":
		v.paintCell(p.cursor, p.value&p.bit(p.cursor) == 0)
	default:
		v.painter = nil
		return key == "Escape" || key == paintKey || (p.cursor >= 0 && key == "Enter")
	}
	return true
}

func (v *editorView) drawPainter() {
	const caption = 18
	f, p := v.f, v.painter
	if p == nil || f.Exported {
		return
	}
	boxes := v.boxes(p.span)
	if !f.Focused(v.id) || (boxes == nil && p.card.Empty()) {
		v.painter = nil
		return
	}
	pitch, hint := 28.0, words.Get("editor.paint-pointer")
	if p.columns > 4 {
		pitch = 20
	}
	if p.cursor >= 0 {
		hint = words.Get("editor.paint-keys")
	}
	width, height := pitch*float64(p.columns), pitch*float64(p.rows)
	if p.card.Empty() {
		p.card = Page{v}.Beside(boxes[0], max(width, f.Width(hint, f.Quiet(Small)))+2*Wide, height+caption+2*Pad)
	}
	card := within(p.card, f.Whole())
	for _, box := range boxes {
		f.Clip(v.code.Inset(-Hair, 0), func() { drawTether(f, box.Inset(-1, -1), card) })
	}
	f.Float(card, f.Mask.Ink, func() {
		f.Add(Region{ID: v.id.part("painter"), Rect: card, Drag: func(_, _ paint.Point, _ bool) {}, keepsCaret: true})
		inside := card.Inset(Tight, Pad)
		f.Label(inside.CutBottom(caption, 0).Moved(0, Snug), hint, f.Quiet(Small).Centred())
		v.drawCells(inside.Centre().Box(width, height))
	})
}

// drawTether rings a constant, and ties it to its board if that stands beside it.
func drawTether(f *Frame, constant, card paint.Rect) {
	f.Outline(constant, 4, 1.5, f.Mask.Ink)
	if foot := constant.At(1, 1).Add(-Tight, -0.75); card.X > foot.X && card.Y < foot.Y && foot.Y < card.Bottom() {
		f.Line(foot, paint.Point{X: card.X, Y: foot.Y}, 1.5, f.Mask.Ink) // under the rest of the line, not through it
	}
}

func (v *editorView) drawCells(board paint.Rect) {
	f, p := v.f, v.painter
	cells := p.columns * p.rows
	for cell := range cells {
		box := board.Row(cell/p.columns, p.rows, 0).Column(cell%p.columns, p.columns, 0)
		on, fill, square := p.value&p.bit(cell) != 0, f.Raised, f.Linked(cells, 1<<(cells-1-cell))
		if on {
			fill = f.Mask.Fill
		}
		f.Round(box.Inset(1, 1), 3, fill)
		if cell == p.cursor {
			f.Outline(box, 4, 2, f.Text)
		} else if f.Lit&square != 0 || f.Pointing(box) {
			f.Outline(box, 4, 2, f.Pointer.Ink)
		}
		f.Add(Region{
			ID: ID{v.id.Name + ".cell", cell}, Rect: box, Squares: square, keepsCaret: true,
			On: on, Paint: func(on bool) { v.paintCell(cell, on) },
		})
	}
}
