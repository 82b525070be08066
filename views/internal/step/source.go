package step

import (
	"slices"
	"strconv"
	"strings"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	codeSize     = ui.Body
	codeLine     = 19.5
	sourceChrome = 72 // the panel's height without its code
)

// sourceHeight fits the kernel's lines, as far as that leaves room for the bits.
func (s *Stepper) sourceHeight(f *ui.Frame, r paint.Rect) float64 {
	lines, kept := s.picture.outer.rowsIn(f, r.W-2*ui.Pad), 400.0
	if s.Run.hasStrip() {
		lines, kept = 16, 430
	}
	return sourceChrome + codeLine*float64(max(min(lines, int((r.H-kept-sourceChrome)/codeLine)), min(lines, 6)))
}

// drawListing draws the running function with its line lit. With follow, it scrolls to that line.
func (s *Stepper) drawListing(f *ui.Frame, r paint.Rect, follow bool) {
	s.picture.listing.draw(f, r, &s.scroll, follow, s.Run.Question() != nil)
}

// draw leaves out the running line's values while they are asked for.
func (l *listing) draw(f *ui.Frame, r paint.Rect, scroll *float64, follow, asking bool) {
	l.drawHeading(f, &r)
	gutter, size, rows := l.wrap(f, r.W)
	if follow {
		visible := int(r.H/codeLine + 0.1)
		lit := slices.IndexFunc(rows, func(row codeRow) bool { return row.line == l.lit && row.to > l.lines[l.lit].from })
		last := lit
		for last+1 < len(rows) && rows[last+1].line == l.lit {
			last++
		}
		*scroll = codeLine * float64(max(min(last+min(3, visible-1)-visible, lit), 0))
	}
	charWidth := f.Width("0", f.Mono(size))
	f.Scroller(r, ui.Named("source"), scroll, codeLine*float64(len(rows)), func(content paint.Rect) {
		for _, part := range rows {
			line, row := &l.lines[part.line], content.CutTop(codeLine, 0)
			if row.Intersect(f.View()).Empty() {
				continue
			}
			if part.line == l.lit {
				f.Round(row, 3, f.Cell)
			}
			number := row.CutLeft(gutter, ui.Tight)
			if !line.expanded && part.from == 0 {
				f.Label(number, strconv.Itoa(line.number), f.Mono(ui.Tiny).In(f.Muted).Righted())
			}
			line.draw(f, row, part, size)
			row.CutLeft(float64(part.indent+part.to-part.from)*charWidth+14, 0)
			row.W -= 14
			if part.isLast && f.Width(line.values, f.Mono(ui.Small)) < row.W && (part.line != l.lit || !asking) {
				f.Label(row, line.values, f.Mono(ui.Small).In(f.Accent.Ink).Righted())
			}
		}
	})
}

// codeRow is as much of a line as one row of the listing holds.
type codeRow struct {
	line     int
	from, to int // in the line's columns
	indent   int
	isLast   bool
}

// wrap lays the listing out in a width, and returns that of the line numbers, the size of the code, and its rows.
func (l *listing) wrap(f *ui.Frame, width float64) (gutter, size float64, rows []codeRow) {
	const hanging, fewestColumns = 8, 24
	gutter = f.Width(strconv.Itoa(l.lines[0].number+len(l.lines)), f.Mono(ui.Tiny)) + ui.Tight
	width -= gutter + ui.Wide
	size = l.textSize(f, width)
	room := max(int(width/f.Width("0", f.Mono(size))), fewestColumns)
	for i, line := range l.lines {
		indent := min(line.indent+ui.Columns(strings.TrimSuffix(line.Text, strings.TrimLeft(line.Text, " \t")))+hanging, room/2)
		row := codeRow{line: i}
		for _, column := range line.Breaks(room-line.indent, room-indent) {
			row.to = line.indent + column
			rows = append(rows, row)
			row = codeRow{line: i, from: row.to, indent: indent}
		}
		row.to, row.isLast = line.indent+ui.Columns(line.Text), true
		rows = append(rows, row)
	}
	return gutter, size, rows
}

// rowsIn returns how many rows the listing takes in a width.
func (l *listing) rowsIn(f *ui.Frame, width float64) int {
	_, _, rows := l.wrap(f, width)
	return len(rows)
}

// textSize is that of code, or a little less if the longest line then fits a width.
func (l *listing) textSize(f *ui.Frame, width float64) float64 {
	longest := 0
	for _, line := range l.lines {
		longest = max(longest, line.indent+ui.Columns(line.Text))
	}
	for size := codeSize; size >= ui.Small-0.5; size -= 0.5 {
		if float64(longest)*f.Width("0", f.Mono(size)) <= width {
			return size
		}
	}
	return codeSize
}

// drawHeading takes a line off r for the calls and the arguments, or more if they need it.
func (l *listing) drawHeading(f *ui.Frame, r *paint.Rect) {
	const oneLine = 20
	path, arguments := f.Mono(ui.Small).In(f.Muted), f.Mono(ui.Small).In(f.Accent.Ink).Righted()
	text, width := words.Whole(l.arguments), r.W-2*ui.Gap
	pathWidth := min(f.Width(l.path, path)+1, max(width/2, width-ui.Wide-f.Width(text, arguments)-1))
	width -= pathWidth + ui.Wide
	for arguments.Size > ui.Tiny && f.Width(text, arguments) > width {
		arguments.Size -= 0.5
	}
	margin := (oneLine - path.LineHeight()) / 2
	height := max(f.Height(l.path, pathWidth, path), f.Height(text, width, arguments)) + 2*margin
	heading := r.CutTop(max(min(height, r.H/2), oneLine), ui.Hair).Inset(ui.Gap, margin)
	f.WholeParagraph(heading.CutLeft(pathWidth, ui.Wide), ui.Named("calls"), &l.pathScroll, l.path, path)
	f.WholeParagraph(heading, ui.Named("arguments"), &l.argumentsScroll, text, arguments)
}

// draw draws one row's part of the line.
func (l *sourceLine) draw(f *ui.Frame, row paint.Rect, part codeRow, size float64) {
	charWidth := f.Width("0", f.Mono(size))
	x := func(column int) float64 { return row.X + 6 + float64(part.indent+column-part.from)*charWidth }
	if from, to := max(l.from, part.from), min(l.to, part.to); to > from {
		lit := paint.Rect{X: x(from) - 3, Y: row.Y, W: x(to) - x(from) + 6, H: row.H}
		f.Round(lit, 4, f.Result.Fill.Fade(0.2))
		f.Outline(lit, 4, 1.2, f.Result.Ink)
	}
	if l.expanded && part.from == 0 { // an arrow leads down from the macro's use
		corner := paint.Point{X: x(l.indent - 2), Y: row.Centre().Y}
		f.Line(corner.Add(0, -row.H/2+1), corner, 1.2, f.Muted)
		f.Arrow(corner, corner.Add(2*charWidth-5, 0), 1.2, f.Muted)
	}
	shown := paint.Rect{X: x(part.from), Y: row.Y, W: x(part.to) - x(part.from), H: row.H}
	f.Clip(shown, func() { f.Highlighted(l.Line, x(l.indent), row.Centre().Y, size) })
	l.offerMeanings(f, shown, x)
}
