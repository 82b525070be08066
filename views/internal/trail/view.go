package trail

import (
	"math/bits"

	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	// RowHeight is the least that a row takes.
	RowHeight    = 26.0
	tallestRow   = 38.0
	footerHeight = 20.0
	// Most is how many rows count as a few.
	Most = 5
)

// View is what a list of rows remembers between frames. The zero View shows the few that matter.
type View struct {
	all    bool
	scroll float64
}

// Height is the room in which the few rows that matter are at ease.
func Height(rows []Row) float64 {
	const easy, usualColumns = 32, 40
	few, height := Few(rows, Most), 0.0
	for _, row := range few {
		lines := (ui.Columns(row.Source) + usualColumns - 1) / usualColumns
		height += max(easy, linesHeight(lines))
	}
	if len(few) < len(rows) {
		return height + footerHeight
	}
	return height
}

// fitting returns as many of the rows that matter as fit in r, and one at least.
func fitting(f *ui.Frame, r paint.Rect, rows []Row) []Row {
	for most := min(int(r.H/RowHeight), Most); ; most-- {
		few := Few(rows, most)
		if _, total := newColumns(f, r.W, few).heights(f, few, 0); total <= r.H || most <= 1 {
			return few
		}
	}
}

// Draw draws as many of the rows that matter as fit, or on request all of them. A click or Enter on a row hands its step to pick.
// The rows' regions are called name, with their place in rows as the index.
func (v *View) Draw(f *ui.Frame, r paint.Rect, name string, rows []Row, pick func(step int)) {
	if len(rows) == 0 {
		f.Label(r.CutTop(min(r.H, RowHeight), 0), words.Get("trail.none"), f.Quiet(ui.Body))
		return
	}
	shown := fitting(f, r, rows)
	if len(shown) < len(rows) {
		footer := r.CutBottom(footerHeight, 0)
		shown = fitting(f, r, rows)
		v.drawFooter(f, footer, name, len(rows))
	}
	if v.all {
		shown = rows
	}
	width := r.W
	layout := newColumns(f, width, shown)
	heights, total := layout.heights(f, shown, r.H)
	if total > r.H+1 { // the scrollbar needs room
		width -= ui.Pad
		layout = newColumns(f, width, shown)
		heights, total = layout.heights(f, shown, r.H)
	}
	f.Scroller(r, ui.Named(name+".list"), &v.scroll, total, func(content paint.Rect) {
		content.W = width
		index := 0
		for i, row := range shown {
			box := content.CutTop(heights[i], 0)
			for rows[index].Step != row.Step {
				index++
			}
			if box.Intersect(f.View()).Empty() {
				continue
			}
			if f.Pointing(box) {
				f.Round(box, 6, f.Raised.Fade(0.6))
			}
			layout.draw(f, box, row)
			click := func() { pick(row.Step) }
			f.Add(ui.Region{ID: ui.ID{Name: name, Index: index}, Rect: box, Squares: row.squares(f), TabStop: true, Click: click})
		}
	})
}

// DrawFaded draws the few rows of a trail that is out of date. They take no gestures.
func DrawFaded(f *ui.Frame, r paint.Rect, rows []Row) {
	shown := fitting(f, r, rows)
	layout, rest := newColumns(f, r.W, shown), r
	heights, total := layout.heights(f, shown, r.H)
	rest.H = total
	f.Clip(r, func() {
		for i, row := range shown {
			layout.draw(f, rest.CutTop(heights[i], 0), row)
		}
	})
	f.Fill(r, f.Panel.Fade(0.65))
}

func (v *View) drawFooter(f *ui.Frame, r paint.Rect, name string, count int) {
	label, style := words.Get("trail.show-all", words.Int(count)), f.Sans(ui.Small).In(f.Accent.Ink)
	if v.all {
		label = words.Get("trail.show-few")
	}
	link := r.CutRight(f.Width(label, style)+2*ui.Tight, ui.Gap)
	f.Label(link, label, style.Centred())
	f.Add(ui.Region{ID: ui.Named(name + ".all"), Rect: link, TabStop: true, Click: func() { *v = View{all: !v.all} }})
	f.Hint(r.Inset(ui.Tight, 0), words.Get("trail.hint"))
}

// squares returns those that the row is about, for the board to light.
func (row Row) squares(f *ui.Frame) (squares uint64) {
	for rest := row.Lit; rest != 0; rest &= rest - 1 {
		if square, found := row.naming.square(bits.TrailingZeros64(rest)); found {
			squares |= row.naming.size.Bit(square)
		}
	}
	return f.Linked(row.naming.size.Cells(), squares)
}

// width is how many bits are drawn: those of the board, or of a number as many as hold it.
func (row Row) width() int {
	if !row.isWord() {
		return 0
	}
	needed, width := row.Value.Bits, 16
	if row.naming.isSquares {
		needed, width = row.Value.Bits&row.Lit, row.naming.size.Cells()
	}
	if bits.OnesCount64(row.Lit) <= 2 {
		needed |= row.Lit
	}
	for width < bits.Len64(needed) {
		width *= 2
	}
	return min(width, row.Value.Type.Width)
}

// columns are the widths that the rows share, so that they stand bit under bit.
type columns struct {
	place, source, note float64
	bits                int
	code                paint.Style // of the source, which is smaller where it takes several lines
}

func newColumns(f *ui.Frame, width float64, rows []Row) columns {
	const mostMeasured, legibleCell, narrowestSource = 200, 12, 120
	c := columns{bits: 8, code: f.Mono(ui.Body)}
	for _, row := range rows[:min(len(rows), mostMeasured)] {
		c.place = max(c.place, f.Width(row.Place, f.Quiet(ui.Small)))
		c.source = max(c.source, f.Width(row.Source, f.Mono(ui.Body)))
		c.note = max(c.note, f.Width(row.Note, f.Sans(ui.Body)))
	}
	for _, row := range rows {
		c.bits = max(c.bits, row.width())
	}
	c.place = min(c.place+1, width/6)
	shared := width - 2*ui.Tight - 3*ui.Wide - c.place - c.note
	room := max(shared-min(legibleCell*float64(c.bits), shared*0.55), narrowestSource)
	c.source++ // rounding must not break a line
	if c.source > room {
		c.source, c.code = min(c.source*ui.Small/ui.Body+ui.Gap, room), f.Mono(ui.Small)
	}
	return c
}

func linesHeight(lines int) float64 {
	return float64(lines)*paint.Style{Size: ui.Small}.LineHeight() + ui.Snug
}

// heights gives each row the room that its text needs, and a share of what is then left of some height.
func (c columns) heights(f *ui.Frame, rows []Row, available float64) (heights []float64, total float64) {
	for _, row := range rows {
		lines := max(len(f.Wrap(row.Source, c.source, c.code)), len(f.Wrap(row.Place, c.place, f.Quiet(ui.Small))))
		height := max(linesHeight(lines), RowHeight)
		heights, total = append(heights, height), total+height
	}
	share := min(max(available-total, 0)/float64(max(len(rows), 1)), tallestRow-RowHeight)
	for i := range heights {
		heights[i] += share
	}
	return heights, total + share*float64(len(rows))
}

func (c columns) draw(f *ui.Frame, r paint.Rect, row Row) {
	const widestCell = 29
	hue, ink := f.Accent, f.Text
	if row.Wrap != nil {
		hue, ink = f.Loss, f.Loss.Ink
	} else if row.Quiet {
		ink = f.Muted
	}
	r = r.Inset(ui.Tight, 0)
	f.Middle(r.CutLeft(c.place, ui.Wide), row.Place, f.Quiet(ui.Small))
	f.Middle(r.CutLeft(c.source, ui.Wide), row.Source, c.code)
	strip := r.CutLeft(min(r.W-c.note-ui.Wide, widestCell*float64(c.bits)), ui.Wide).Inset(0, max(ui.Hair, (r.H-26)/2))
	f.Label(r, row.Note, f.Sans(ui.Body).In(ink))
	grid := bitview.Grid{X: strip.X, W: strip.W, Bits: c.bits}
	for bit := range row.width() {
		drawBit(f, grid.Cell(strip, bit), row.Value.Bits>>bit&1 != 0, row.Lit>>bit&1 != 0, hue)
	}
}

// drawBit fills a lit 1 and rings a lit 0. A cell that is too narrow goes without its digit.
func drawBit(f *ui.Frame, cell paint.Rect, isOne, isLit bool, hue ui.Hue) {
	const narrowest = 9
	fill := f.Panel.Mix(f.Input.Fill, 0.6)
	if isLit {
		fill = hue.Fill
	}
	switch {
	case cell.W < narrowest && isOne:
		f.Round(cell, 1, fill)
	case cell.W < narrowest:
		f.Round(cell.Inset(0.3, 0), 1, f.Raised)
	case isOne:
		bitview.One(f, cell, fill)
	default:
		bitview.Zero(f, cell)
	}
	if isLit && !isOne {
		f.Outline(cell, min(cell.W/6, 4), 1.5, hue.Ink)
	}
}
