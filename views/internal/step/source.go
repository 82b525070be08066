package step

import (
	"strconv"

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
func (s *Stepper) sourceHeight(available float64) float64 {
	lines, kept := s.picture.outerLines, 400.0
	if len(s.Run.Rays) > 0 {
		lines, kept = 16, 430
	}
	return sourceChrome + codeLine*float64(max(min(lines, int((available-kept-sourceChrome)/codeLine)), min(lines, 6)))
}

// drawListing draws the running function with its line lit. With follow, it scrolls to that line.
func (s *Stepper) drawListing(f *ui.Frame, r paint.Rect, follow bool) {
	l := &s.picture.listing
	l.drawHeading(f, &r)
	if follow {
		visible := int(r.H/codeLine + 0.1)
		s.scroll = codeLine * float64(max(l.lit+min(3, visible-1)-visible, 0))
	}
	numbers := f.Mono(ui.Tiny).In(f.Muted).Righted()
	gutter := f.Width(strconv.Itoa(l.lines[0].number+len(l.lines)), numbers) + ui.Tight
	size := l.textSize(f, r.W-gutter-ui.Wide)
	charWidth := f.Width("0", f.Mono(size))
	f.Scroller(r, ui.Named("source"), &s.scroll, codeLine*float64(len(l.lines)), func(content paint.Rect) {
		running, code := l.lines[l.lit], paint.Rect{X: r.X + gutter + ui.Tight, Y: r.Y, W: r.W - gutter - ui.Tight, H: r.H}
		left := code.X + 6 - max(float64(min(running.to, running.from+60))*charWidth-code.W+22, 0)
		for i, line := range l.lines {
			row := content.CutTop(codeLine, 0)
			if row.Intersect(f.View()).Empty() {
				continue
			}
			if i == l.lit {
				f.Round(row, 3, f.Cell)
			}
			number := row.CutLeft(gutter, ui.Tight)
			if !line.expanded {
				f.Label(number, strconv.Itoa(line.number), numbers)
			}
			f.Clip(code, func() { line.draw(f, row, left, size) })
			row.CutLeft(float64(line.indent+ui.Columns(line.Text))*charWidth+14, 0)
			row.W -= 14
			if f.Width(line.values, f.Mono(ui.Small)) < row.W && (i != l.lit || s.Run.Question() == nil) {
				f.Label(row, line.values, f.Mono(ui.Small).In(f.Accent.Ink).Righted())
			}
		}
	})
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

// drawHeading takes a line off r for the calls and the arguments, or two if they need it.
func (l *listing) drawHeading(f *ui.Frame, r *paint.Rect) {
	path, arguments := f.Mono(ui.Small).In(f.Muted), f.Mono(ui.Small).In(f.Accent.Ink).Righted()
	heading := r.CutTop(20, ui.Hair).Inset(ui.Gap, 0)
	f.Label(heading.CutLeft(min(f.Width(l.path, path), heading.W/2), ui.Wide), l.path, path)
	text := words.Plain(l.arguments, 2*int(heading.W/6.6))
	if f.Width(text, f.Mono(ui.Tiny)) <= heading.W {
		f.Label(heading, text, arguments)
		return
	}
	heading.H += r.CutTop(codeLine, 0).H
	f.Paragraph(heading, text, arguments)
}

func (l *sourceLine) draw(f *ui.Frame, row paint.Rect, left, size float64) {
	charWidth := f.Width("0", f.Mono(size))
	x := func(column int) float64 { return left + float64(column)*charWidth }
	if l.to > l.from {
		lit := paint.Rect{X: x(l.from) - 3, Y: row.Y, W: x(l.to) - x(l.from) + 6, H: row.H}
		f.Round(lit, 4, f.Result.Fill.Fade(0.2))
		f.Outline(lit, 4, 1.2, f.Result.Ink)
	}
	if l.expanded { // an arrow leads down from the macro's use
		corner := paint.Point{X: x(l.indent - 2), Y: row.Centre().Y}
		f.Line(corner.Add(0, -row.H/2+1), corner, 1.2, f.Muted)
		f.Arrow(corner, corner.Add(2*charWidth-5, 0), 1.2, f.Muted)
	}
	f.Highlighted(l.Line, x(l.indent), row.Centre().Y, size)
}
