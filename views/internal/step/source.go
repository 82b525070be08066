package step

import (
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
	heading := r.CutTop(20, ui.Hair).Inset(ui.Gap, 0)
	f.Label(heading.CutLeft(min(f.Width(l.path, f.Mono(ui.Small)), heading.W/2), ui.Wide), l.path, f.Mono(ui.Small).In(f.Muted))
	f.Label(heading, words.Plain(l.arguments, int(heading.W/6.2)), f.Mono(ui.Small).In(f.Accent.Ink).Righted())

	if follow {
		visible := int(r.H/codeLine + 0.1)
		s.scroll = codeLine * float64(max(l.lit+min(3, visible-1)-visible, 0))
	}
	charWidth := f.Width("0", f.Mono(codeSize))
	f.Scroller(r, ui.Named("source"), &s.scroll, codeLine*float64(len(l.lines)), func(content paint.Rect) {
		running := l.lines[l.lit]
		left := content.X + 8 - max(float64(min(running.to, running.from+60))*charWidth-content.W+24, 0)
		for i, line := range l.lines {
			row := content.CutTop(codeLine, 0)
			if row.Intersect(f.View()).Empty() {
				continue
			}
			if i == l.lit {
				f.Round(row, 3, f.Cell)
			}
			line.draw(f, row, left, charWidth)
			row.CutLeft(float64(ui.Columns(line.Text))*charWidth+16, 0)
			row.W -= 14
			if f.Width(line.values, f.Mono(ui.Small)) < row.W && (i != l.lit || s.Run.Question() == nil) {
				f.Label(row, line.values, f.Mono(ui.Small).In(f.Accent.Ink).Righted())
			}
		}
	})
}

func (l *sourceLine) draw(f *ui.Frame, row paint.Rect, left, charWidth float64) {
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
	f.Highlighted(l.Line, x(l.indent), row.Centre().Y, codeSize)
}
