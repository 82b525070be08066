package workbench

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello/notation"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/trail"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	buttonHeight = 30
	footerBits   = 32 // the widest value whose bits fit under the board
)

// column returns the big board with the failing case on it.
func (v *verdict) column() *game.Column {
	c, back := v.failure, "case.back"
	if c.build.Exercise != nil {
		back = "case.back-to-lesson"
	}
	caption := c.caption()
	if !v.isCurrent() {
		caption.Status = words.Get("case.stale")
	}
	column := game.Fixed(v.bench.env, notation.Game{Start: c.position}, caption).Column()
	column.A1Low = c.build.Kernel.A1Low
	if bits.OnesCount64(c.move) == 1 {
		column.Probed = column.Size.First(c.move)
	}
	column.Overlay = c.drawMarks
	dismiss := ui.Button{ID: ui.Named("back-to-game"), Label: words.Get(back), Click: func() { v.dismissed = true }}
	column.Footer = c.footer(v.caseTrails(), dismiss)
	return column
}

// steppedColumn returns a stepper's board with what was expected of the case, and the way along its trail.
func (c *failure) steppedColumn(stepper *step.Stepper) *game.Column {
	column, run := stepper.Column(), stepper.Run
	if c.isPosition {
		drawCode := column.Overlay
		column.A1Low = c.build.Kernel.A1Low
		column.Overlay = func(f *ui.Frame, felt paint.Rect) {
			c.drawMarks(f, felt)
			if drawCode != nil {
				drawCode(f, felt)
			}
		}
	}
	if len(c.rows) == 0 {
		column.Footer = c.footer(nil)
		return column
	}
	rows := trail.Few(c.rows, len(c.rows))
	next, isOnTrail := slices.BinarySearchFunc(rows, run.Index(), func(row trail.Row, index int) int { return row.Step - index })
	previous := next - 1
	if isOnTrail {
		source := words.Plain(rows[next].Source, 40) // the listing beside it has the rest, and the note must fit
		column.Status = words.Get("case.on-trail", words.Int(next+1), words.Int(len(rows)), source, rows[next].Note)
		next++
	}
	button := func(name string, to int) ui.Button {
		seek, isPastEnd := func() { c.show(stepper, rows[to].Step) }, to < 0 || to >= len(rows)
		return ui.Button{ID: ui.Named("trail-" + name), Label: words.Get("case.trail-" + name), Disabled: isPastEnd, Click: seek}
	}
	column.Footer = c.footer(nil, button("earlier", previous), button("later", next))
	return column
}

// show takes a stepper to a step, and rings the bits that the trail goes through there.
func (c *failure) show(stepper *step.Stepper, index int) {
	var lit uint64
	if i := slices.IndexFunc(c.rows, func(row trail.Row) bool { return row.Step == index }); i >= 0 {
		lit = c.rows[i].Lit
	}
	stepper.ShowStep(index, lit)
}

func (c *failure) caption() game.Caption {
	status := words.CounterexampleOf(c.build.Kernel, c.Result)
	if !c.isPosition {
		return game.Caption{Title: words.Get("case.title-numbers"), Status: words.Get("case.off-board", status)}
	}
	if c.mine.Type != nil && c.squares(c.wrongBits()) != 0 {
		status += " " + words.Count("case.ringed", bits.OnesCount64(c.wrongBits()))
	}
	return game.Caption{Title: words.Get("case.title"), Status: status}
}

// footer has the result above the expected one, and then some buttons. The result's bits answer with trails, unless that is nil.
func (c *failure) footer(trails *step.Inline, buttons ...ui.Button) *game.Footer {
	const line = 20.0
	each := 0.0
	if c.mine.Type != nil {
		each = line
	}
	if c.mine.Type != nil && !c.mine.Type.IsBool() && max(c.mine.Type.Width, c.expected.Type.Width) <= footerBits {
		each = 2*line + ui.Hair
	}
	draw := func(f *ui.Frame, r paint.Rect) {
		if each > 0 {
			c.drawValue(f, r.CutTop(each, ui.Hair), words.Get("proof.yours"), c.mine, f.Result, trails)
			c.drawValue(f, r.CutTop(each, ui.Hair), words.Get("proof.expected"), c.expected, f.Input, nil)
		}
		row := r.CutBottom(buttonHeight, 0)
		for i, button := range buttons {
			if !button.Disabled {
				f.Button(row.Column(i, len(buttons), ui.Tight), button)
			}
		}
	}
	return &game.Footer{Height: 2*each + float64(min(len(buttons), 1))*(buttonHeight+ui.Pad), Draw: draw}
}

// drawValue draws a value, and if there is room its bits with the wrong ones ringed.
func (c *failure) drawValue(f *ui.Frame, r paint.Rect, label string, value trace.Value, hue ui.Hue, trails *step.Inline) {
	heading, text := r.CutTop(20, 0), value.Hex()
	if !c.isSquares && value.Type.Width <= footerBits && !value.Type.IsBool() {
		text = words.Get("case.number", value.String(), text)
	}
	f.Label(heading, label, f.MonoBold(ui.Body).In(hue.Ink))
	f.Label(heading, text, f.Mono(ui.Body).Righted())
	if r.Empty() {
		return
	}
	grid := bitview.Grid{X: r.X, W: r.W + 1, Bits: max(c.mine.Type.Width, c.expected.Type.Width, 16)}
	for bit := range value.Type.Width {
		cell := grid.Cell(r.Inset(0, 1), bit)
		bitview.Bit(f, cell, value.Bits, bit, hue.Fill)
		if c.wrongBits()>>bit&1 != 0 {
			f.Outline(cell.Inset(-1, -1), 4, 2, f.Loss.Ink)
		}
		square := f.Linked(c.run.Size.Cells(), c.squares(1<<bit))
		region := ui.Region{ID: ui.ID{Name: "case." + label, Index: bit}, Rect: cell, Squares: square}
		if f.Lit&square != 0 {
			bitview.Mark(f, cell)
		}
		if trails != nil {
			trails.Offer(f, bit, &region)
		}
		f.Add(region)
	}
}

// drawMarks rings the wrong squares, and draws the path of a wrap.
func (c *failure) drawMarks(f *ui.Frame, felt paint.Rect) {
	size := c.position.Size
	if c.mine.Type == nil || size != c.run.Size {
		return
	}
	pitch := felt.W / float64(size.Side())
	for square := range size.Squares(c.squares(c.wrongBits())) {
		ring := pitch * 0.94
		f.Outline(bitview.Square(felt, size, square).Centre().Box(ring, ring), ring, 3.5, f.Loss.Fill)
	}
	row := wrapIn(c.rows)
	if row == nil {
		return
	}
	from, to := bitview.Square(felt, size, row.Wrap.From).Centre(), bitview.Square(felt, size, row.Wrap.To).Centre()
	outward := math.Copysign(felt.W/2+ui.Tight, float64(row.Wrap.Cols))
	exit, entry := felt.Centre().X+outward, felt.Centre().X-outward
	across := from.Y + math.Copysign(pitch/2, cmp.Or(to.Y-from.Y, float64(row.Wrap.Rows))) // along a line of the grid
	tail := to.Add(-math.Copysign(pitch/4, outward), 0)
	drawDotted(f, from, paint.Point{X: exit, Y: from.Y}, paint.Point{X: exit, Y: across},
		paint.Point{X: entry, Y: across}, paint.Point{X: entry, Y: to.Y}, tail)
	f.Arrow(tail, to, 3, f.Loss.Fill)
}

func drawDotted(f *ui.Frame, corners ...paint.Point) {
	const spacing, dot = 7, 3.5
	for i, to := range corners[1:] {
		from := corners[i]
		count := max(math.Round(from.Distance(to)/spacing), 1)
		for n := range int(count) {
			f.Round(from.Toward(to, float64(n)/count).Box(dot, dot), dot, f.Loss.Fill)
		}
	}
}
