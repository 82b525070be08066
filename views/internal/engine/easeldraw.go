package engine

import (
	"strings"

	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Draw draws the inputs and the result side by side, and below that bit under bit.
func (e *easel) Draw(f *ui.Frame, r paint.Rect) {
	const rowHeight, boardWidth = 52, 44
	r = f.Card(r, ui.Margin, ui.Wide)
	m, got := e.mounts.Latest(), e.results.Latest()
	switch {
	case m != nil && m.err != nil:
		drawStopped(f, r, e.part, m.err)
		return
	case got == nil:
		return
	case got.err != nil:
		drawStopped(f, r, e.part, got.err)
		return
	}
	rows := e.rows(f, m, got.value)
	e.drawStatus(f, r.CutBottom(44, ui.Pad), m)
	for i := range rows {
		row := rows[len(rows)-1-i]
		isMachineInt := row.Value.Type.Signed && row.Value.Type.Width == 64
		if isMachineInt || row.Value.Type.IsBool() {
			continue
		}
		box := r.CutBottom(rowHeight, 0)
		if row.Number { // it has no small board, but its bits must stand under the others'
			box.CutRight(boardWidth, ui.Snug)
		}
		row.Draw(f, box)
	}
	drawCode(f, &r, m)
	e.drawTiles(f, r, m, rows)
}

// drawCode takes room off the top of r for the learner's code, or where that would crowd the picture for its call alone.
func drawCode(f *ui.Frame, r *paint.Rect, m *mount) {
	const lineHeight, leastPicture = 20, 190
	source := strings.ReplaceAll(strings.TrimSpace(m.answer.Source), "\t", "    ")
	lines, width := strings.Split(source, "\n"), 0.0
	for _, line := range lines {
		width = max(width, f.Width(line, f.Mono(ui.Large))+2*ui.Margin)
	}
	height := lineHeight*float64(len(lines)) + 2*ui.Gap
	if width > r.W || height > r.H-leastPicture {
		var names []string
		for _, param := range m.reference.Params {
			names = append(names, param.Name)
		}
		f.Label(r.CutTop(40, ui.Gap), m.answer.Name+"("+strings.Join(names, ", ")+")", f.MonoBold(ui.Title).Centred())
		return
	}
	box := r.CutTop(height, ui.Gap).Centre().Box(width, height)
	f.Round(box, 8, f.Cell)
	box = box.Inset(ui.Margin, ui.Gap)
	for _, line := range ui.Highlight(source, tutorials.LanguageOf(m.answer.Func.Span)) {
		f.Highlighted(line, box.X, box.CutTop(lineHeight, 0).Centre().Y, ui.Large)
	}
}

// rows returns the inputs and then the result.
func (e *easel) rows(f *ui.Frame, m *mount, value trace.Value) (rows []bitview.Row) {
	for i, param := range m.reference.Params {
		rows = append(rows, bitview.Row{
			ID: ui.Named("input." + param.Name), Label: param.Name, Hue: f.Input,
			Value: trace.Value{Type: param.Type, Bits: e.inputs[i]}, Number: !isSquares(param.Type),
			Paint: func(bit int, on bool) { e.paint(m, i, 1<<bit, on) },
		})
	}
	isNumber := !isSquares(value.Type) || e.part.Role == course.GivesNumber
	last := bitview.Row{ID: ui.Named("result"), Label: words.Get("engine.result"), Value: value, Hue: f.Result, Number: isNumber}
	return append(rows, last)
}

func (e *easel) drawTiles(f *ui.Frame, r paint.Rect, m *mount, rows []bitview.Row) {
	const arrowWidth, labelHeight, largest = 44, 22, 280
	count := float64(len(rows))
	size := min((r.W-arrowWidth-ui.Margin*count)/count, r.H-labelHeight-ui.Margin, largest)
	r = r.Centre().Box((size+ui.Margin)*count+arrowWidth, size+labelHeight)
	for i, row := range rows {
		isResult := i == len(rows)-1
		if isResult {
			arrow := r.CutLeft(arrowWidth, ui.Margin).Moved(0, -labelHeight/2)
			f.Arrow(arrow.At(0, 0.5), arrow.At(1, 0.5), 3, f.Result.Ink)
		}
		box := r.CutLeft(size, ui.Margin)
		if !row.Number {
			drawSquares(f, box, row)
			continue
		}
		f.Label(box.CutBottom(18, ui.Tight), row.Label, f.Mono(ui.Small).In(row.Hue.Ink).Centred())
		f.Round(box, 10, f.Cell)
		if !isResult && row.Value.Type.Signed {
			buttons := box.Inset(ui.Gap, ui.Gap)
			e.drawNudges(f, buttons.CutBottom(32, 0), m, i)
		}
		text := row.Value.String()
		if !row.Value.Type.Signed && row.Value.Bits > 0xff { // too large to be a count
			text = row.Value.Hex()
		}
		f.Label(box, text, f.MonoBold(min(ui.Display, 1.4*box.W/float64(len(text)))).In(row.Hue.Ink).Centred())
	}
}

// drawSquares draws a word folded into a board, whose squares are linked to their bits.
func drawSquares(f *ui.Frame, r paint.Rect, row bitview.Row) {
	row.DrawBoard(f, r)
	r.H = r.W
	width := row.Value.Type.Width
	for bit := range width {
		cell, square := bitview.Folded(r, width, bit), f.Linked(width, 1<<bit)
		if row.Paint == nil {
			bitview.Link(f, ui.ID{Name: row.ID.Name + ".square", Index: bit}, cell, square)
		} else if f.Lit&square != 0 {
			bitview.Mark(f, cell)
		}
	}
}

func (e *easel) drawNudges(f *ui.Frame, r paint.Rect, m *mount, param int) {
	less := ui.Button{ID: ui.ID{Name: "less", Index: param}, Label: words.Get("engine.less"), Click: func() { e.nudge(m, param, -1) }}
	more := ui.Button{ID: ui.ID{Name: "more", Index: param}, Label: words.Get("engine.more"), Click: func() { e.nudge(m, param, 1) }}
	f.Button(r.Column(0, 2, ui.Tight), less)
	f.Button(r.Column(1, 2, ui.Tight), more)
}

func (e *easel) drawStatus(f *ui.Frame, r paint.Rect, m *mount) {
	name := e.standings.whose(e.part, m.answer.Name)
	text, hue := words.Get("engine.change", name), f.Input
	switch {
	case e.refused:
		text, hue = words.Get("engine.outside"), f.Loss
	case isSquares(m.reference.Params[0].Type):
		text = words.Get("engine.paint", name)
	case !m.reference.Params[0].Type.Signed:
		text = words.Get("engine.paint-bits", name, m.reference.Params[0].Name)
	}
	f.Callout(r, text, hue, ui.Large)
}
