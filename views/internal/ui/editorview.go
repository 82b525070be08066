package ui

import (
	"math"
	"slices"
	"strconv"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/words"
)

// BoardLine is the least height of a row that holds a small board.
const BoardLine = 22.0

const (
	editorLine = 19.5
	airyLine   = 28 // for code that is short enough
	findHeight = 28
	lookAhead  = 3 // columns that stay in view beside the caret
)

// editorView is an editor as one frame lays it out.
type editorView struct {
	*Editor
	f      *Frame
	id     ID
	change func(string) bool
	code   paint.Rect // where the text is shown
	pitch  float64    // the width of a column
}

// Editor draws code to edit. A text that did not come from change replaces what is there, in a way that can be undone.
// An edit that change refuses leaves no trace, not even in the history.
func (f *Frame) Editor(r paint.Rect, id ID, e *Editor, text string, squiggles []Squiggle, change func(string) bool) Page {
	e.sync(text)
	v := &editorView{Editor: e, f: f, id: id, change: change, pitch: f.Width("0", f.Mono(Body))}
	f.Round(r, 6, f.Window)
	if f.Focused(id) {
		f.Outline(r, 6, 1.5, f.Accent.Ink)
	}
	f.Add(Region{ID: id, Rect: r, TabStop: true, Drag: v.drag, Key: v.key, menu: v.menu, caret: v.underCaret, aim: v.aim})
	v.code = r.Inset(Tight, Snug)
	if e.search.open {
		v.drawSearch(v.code.CutTop(findHeight, Snug).Inset(Hair, 0))
	}
	v.chooseLine()
	v.draw(squiggles)
	v.drawPainter()
	return Page{v}
}

// chooseLine sets the height of a row. It grows back only when lines are deleted, so that the text does not jump as panels come and go.
func (v *editorView) chooseLine() {
	lines := len(v.layout.lines)
	switch {
	case !v.Roomy:
		v.line = editorLine
	case airyLine*float64(lines) > v.code.H:
		v.line = BoardLine
	case lines < v.counted || v.line == 0:
		v.line = airyLine
	}
	v.counted = lines
}

func (v *editorView) draw(squiggles []Squiggle) {
	f, lines := v.f, len(v.layout.lines)
	width, height := v.pitch*float64(v.layout.columns+lookAhead), v.line*float64(lines)
	scroll := func(_ paint.Point, dx, dy float64) { v.view, v.painter = v.view.Moved(-dx, -dy), nil }
	f.Add(Region{ID: v.id.part("scroll"), Rect: v.code, Tracks: true, Scroll: scroll})
	gutter := v.code.CutLeft(v.pitch*float64(max(len(strconv.Itoa(lines)), 2))+Snug, Pad)
	down := v.code.CutRight(barRoom, 0)
	var across paint.Rect
	if width > v.code.W+1 && v.code.H >= v.line+barRoom {
		across = v.code.CutBottom(barRoom, 0)
		gutter.H, down.H = v.code.H, v.code.H
	}
	v.scroll(width, height)
	marks := v.marks(squiggles)
	for i, row := range v.rows() {
		number := f.Mono(Small).In(f.Muted)
		if i+1 == v.Blamed {
			f.Round(row.Union(paint.Rect{X: gutter.X, Y: row.Y, W: 1, H: row.H}).Intersect(gutter.Union(v.code)), 4, f.Loss.Fill.Fade(0.15))
		}
		f.Clip(v.code.Inset(-Hair, 0), func() {
			if hue := v.drawLine(row, v.layout.lines[i], marks); hue != nil {
				number = f.MonoBold(Small).In(hue.Ink)
			}
		})
		row.X, row.W = gutter.X, gutter.W
		f.Clip(gutter, func() { f.Label(row, strconv.Itoa(i+1), number.Righted()) })
	}
	scrollbar{id: v.id.part("scroll.bar"), offset: &v.view.Y, content: height}.draw(f, down)
	scrollbar{id: v.id.part("scroll.across"), offset: &v.view.X, content: width, sideways: true}.draw(f, across)
}

// caretBox returns where the caret is, measured as view is.
func (v *editorView) caretBox() paint.Rect {
	line, column := v.locate(v.buffer.caret)
	return paint.Rect{X: v.pitch * float64(column), Y: v.line * float64(line), W: v.pitch, H: v.line}
}

// scroll fits the view to the box and to the code. It goes to a caret that has moved, or that a smaller box would hide.
func (v *editorView) scroll(width, height float64) {
	view, caret := &v.view, v.caretBox()
	resized := view.W != v.code.W || view.H != v.code.H
	follows := v.follows || (resized && !view.Intersect(caret).Empty())
	view.W, view.H, v.follows = v.code.W, v.code.H, false
	if follows {
		ahead := min(v.pitch*lookAhead, view.W/2)
		view.X = min(max(view.X, caret.X+ahead-view.W), caret.X-ahead)
		view.Y = min(max(view.Y, caret.Bottom()-view.H), caret.Y)
	}
	view.X = max(min(view.X, width-view.W), 0)
	view.Y = max(min(view.Y, height-view.H), 0)
}

// mark is a tint behind some characters.
type mark struct {
	span
	fill      paint.Color
	outline   paint.Color
	underline *Hue
}

func (v *editorView) marks(squiggles []Squiggle) (marks []mark) {
	f, b := v.f, &v.buffer
	for _, match := range v.search.matches {
		marks = append(marks, mark{span: match, outline: f.Accent.Ink})
	}
	if from, to := b.selection(); from < to {
		marks = append(marks, mark{span: span{from, to}, fill: f.Accent.Fill.Fade(0.35)})
	} else if f.Focused(v.id) {
		for _, at := range bracketsAt(b.text, v.layout.roles, b.caret) {
			marks = append(marks, mark{span: span{at, at + 1}, fill: f.Text.Fade(0.1), outline: f.Muted})
		}
	}
	for _, squiggle := range squiggles {
		faulty := span{v.runes(squiggle.Start), v.runes(squiggle.End)}
		marks = append(marks, mark{span: faulty, fill: squiggle.Hue.Fill.Fade(0.2), underline: &squiggle.Hue})
	}
	return marks
}

// drawLine returns the hue of the line's last squiggle, if it has any.
func (v *editorView) drawLine(row paint.Rect, line span, marks []mark) (hue *Hue) {
	f, b, grid := v.f, &v.buffer, v.grid()
	grid.masks = true
	text := b.text[line.from:line.to]
	inView := span{nearest(text, grid.column(row.X)-tabWidth), nearest(text, grid.column(row.Right())+tabWidth)}
	for _, m := range marks {
		part := span{m.from - line.from, max(m.to, m.from+1) - line.from}
		if part.from > len(text) || part.to <= 0 {
			continue
		}
		if m.underline != nil {
			hue = m.underline
		}
		if part.from <= inView.to && part.to >= inView.from {
			m.draw(f, grid.cover(row, text, part))
		}
	}
	grid.write(text, v.layout.roles[line.from:line.to], row.Centre().Y)
	if f.Focused(v.id) && line.from <= b.caret && b.caret <= line.to {
		grid.caret(row.Centre().Box(row.W, editorLine), columnOf(text, b.caret-line.from))
	}
	return hue
}

func (m mark) draw(f *Frame, box paint.Rect) {
	if m.fill.A > 0 {
		f.Fill(box, m.fill)
	}
	if m.outline.A > 0 {
		f.Outline(box, 2, 1, m.outline)
	}
	if m.underline != nil {
		f.Fill(box.CutBottom(Hair, 0), m.underline.Ink)
	}
}

// at returns the place in the text that is nearest to a point.
func (v *editorView) at(p paint.Point) int {
	row := int(math.Floor((p.Y - v.code.Y + v.view.Y) / v.line))
	line := v.layout.lines[min(max(row, 0), len(v.layout.lines)-1)]
	return line.from + nearest(v.buffer.text[line.from:line.to], (p.X-v.code.X+v.view.X)/v.pitch)
}

func (v *editorView) underCaret() paint.Point {
	return v.caretBox().At(0, 1).Add(v.code.X-v.view.X, v.code.Y-v.view.Y)
}

func (v *editorView) aim(at paint.Point) {
	v.painter = nil
	v.buffer.aim(v.at(at))
}

func (v *editorView) drag(_, to paint.Point, begins bool) {
	v.browsing, v.rested = false, to
	if begins {
		v.press(to)
		return
	}
	v.buffer.dragTo(v.at(to))
	if v.buffer.caret != v.buffer.anchor {
		v.painter = nil
	}
	v.follows = !v.code.Contains(to) // text that moved under the pointer would be selected too
}

// press places the caret, and opens the constant that it lands on.
func (v *editorView) press(at paint.Point) {
	v.buffer.grab(v.at(at), v.f.surface.clicks, v.f.surface.shifted)
	v.painter = nil
	char, onText := v.under(at)
	if constant, found := v.constantAt(char); found && onText && v.buffer.caret == v.buffer.anchor {
		v.openPainter(constant, -1)
	}
}

func (v *editorView) key(key Key) bool {
	v.browsing = slices.Contains([]Key{"Left", "Right", "Ctrl+Left", "Ctrl+Right"}, key)
	v.rested = v.f.surface.pointer
	if v.painterKey(key) || v.searchKey(key) {
		return true
	}
	before := v.buffer
	if !v.Editor.key(key, v.f.surface.Clipboard, max(int(v.code.H/v.line), 1)) {
		return false
	}
	v.follows = true
	if slices.Equal(before.text, v.buffer.text) {
		return true
	}
	if edited := v.buffer.String(); v.change(edited) {
		v.refresh(edited)
	} else {
		v.buffer = before
	}
	return true
}

func (v *editorView) menu() []Item {
	s := v.f.surface
	find := s.keyItem(words.Get("editor.find"), "Ctrl+f", true)
	find.Ruled = true
	_, paintable := v.constantNearCaret()
	comment, board := s.keyItem(words.Get("editor.comment"), "Ctrl+/", true), s.keyItem(words.Get("editor.paint"), paintKey, paintable)
	return append(s.editItems(&v.buffer), find, comment, board)
}
