package step

import (
	"go/token"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	codeSize     = ui.Body
	codeLine     = 19.5
	sourceChrome = 72 // the panel's height without its code
)

// listing is the running function's source, with the values that its lines have made so far.
type listing struct {
	lines     []string
	values    []string
	arguments string
	path      string
	lit       int // the running line
	from, to  int // the running part of it, in columns
}

func newListing(e *tutorials.Explanation, index int) listing {
	step := &e.Steps[index]
	source := step.Call.Func.Span
	lineOf := func(span lang.Span) int { return strings.Count(source.File.Text[source.Start:span.Start], "\n") }
	l := listing{lines: strings.Split(source.Text(), "\n"), lit: lineOf(step.Span)}

	lit := step.Span
	if step.Kind == trace.Assign && len(step.Operands) == 1 && step.Operands[0].Span.File != nil {
		lit = step.Operands[0].Span
	}
	before := source.File.Text[source.Start:lit.Start]
	before = before[strings.LastIndexByte(before, '\n')+1:]
	firstLine, _, _ := strings.Cut(lit.Text(), "\n")
	l.lit, l.from, l.to = lineOf(lit), ui.Columns(before), ui.Columns(before+firstLine)

	const lookBack = 400 // steps; a long loop has overwritten anything older
	l.values = make([]string, len(l.lines))
	for i := max(step.Call.First, index-lookBack); i <= index; i++ {
		if earlier := &e.Steps[i]; earlier.Call == step.Call && earlier.Kind == trace.Assign {
			l.values[lineOf(earlier.Span)] = named(e, i, earlier.Targets)
		}
	}
	var params, path []string
	for i, param := range step.Call.Func.Params {
		name, given := param.Name, e.Steps[step.Call.First].Operands[i]
		if as := given.Span.Text(); as != name && token.IsIdentifier(as) && !given.Constant {
			name = words.Get("step.renamed", name, as)
		}
		params = append(params, name)
	}
	for call := step.Call; call != nil; call = call.Caller {
		path = append(path, call.Func.Name)
	}
	slices.Reverse(path)
	l.arguments, l.path = named(e, step.Call.First, params), strings.Join(path[max(len(path)-5, 0):], " › ")
	if params != nil { // they may have changed since
		l.arguments = words.Get("step.called", l.arguments)
	}
	return l
}

// named lists a statement's operands under their names.
func named(e *tutorials.Explanation, index int, names []string) string {
	var parts []string
	for i, name := range names {
		parts = append(parts, name+" "+short(e, index, name, e.Steps[index].Operands[i].Value))
	}
	return strings.Join(parts, "  ")
}

// sourceHeight fits the kernel's lines, as far as that leaves room for the bits.
func (s *Stepper) sourceHeight(available float64) float64 {
	lines, kept := strings.Count(s.Run.Func.Span.Text(), "\n")+1, 400.0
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
		left := content.X + 8 - max(float64(min(l.to, l.from+60))*charWidth-content.W+24, 0)
		for i, line := range l.lines {
			row := content.CutTop(codeLine, 0)
			if row.Intersect(f.View()).Empty() {
				continue
			}
			if i == l.lit {
				lit := paint.Rect{X: left + float64(l.from)*charWidth - 3, Y: row.Y, W: float64(l.to-l.from)*charWidth + 6, H: row.H}
				f.Round(row, 3, f.Cell)
				f.Round(lit, 4, f.Result.Fill.Fade(0.2))
				f.Outline(lit, 4, 1.2, f.Result.Ink)
			}
			f.CodeLine(line, left, row.Centre().Y, codeSize)
			row.CutLeft(float64(ui.Columns(line))*charWidth+16, 0)
			row.W -= 14
			if f.Width(l.values[i], f.Mono(ui.Small)) < row.W && (i != l.lit || s.Run.Question() == nil) {
				f.Label(row, l.values[i], f.Mono(ui.Small).In(f.Accent.Ink).Righted())
			}
		}
	})
}
