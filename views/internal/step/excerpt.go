package step

import (
	"math"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Excerpt is the stepper's listing for a Go function that runs compiled, and so has no trace.
type Excerpt struct {
	function lang.Span
	listing  listing
	scroll   float64
	moved    bool // since it was last drawn
}

// Moment is where such a function stands. It names code by quoting it.
type Moment struct {
	Running         string
	Path, Arguments string
	Values          map[string]string // by code of the line that they stand beside
}

// NewExcerpt returns the listing of a function of a formatted Go file.
func NewExcerpt(source, function string) *Excerpt {
	start := strings.Index(source, "\nfunc "+function+"(") + len("\n")
	end := start + strings.Index(source[start:], "\n}") + len("\n}")
	span := lang.Span{File: &lang.File{Text: source, Language: lang.Go}, Start: start, End: end}
	return &Excerpt{function: span, listing: listing{lines: writtenLines(span)}}
}

// Show lights the running code, and returns the number of its line in the file.
func (e *Excerpt) Show(m Moment) int {
	l := &e.listing
	l.path, l.arguments, e.moved = m.Path, m.Arguments, true
	for i := range l.lines {
		line := &l.lines[i]
		line.from, line.to, line.values = 0, 0, ""
		if line.light(e.find(m.Running)) {
			l.lit = i
		}
	}
	for code, values := range m.Values {
		if i := l.lineOf(e.find(code)); i >= 0 {
			l.lines[i].values = values
		}
	}
	return l.lines[l.lit].number
}

// find returns the first place of some code in the function, or no place.
func (e *Excerpt) find(code string) lang.Span {
	at := strings.Index(e.function.Text(), code)
	if at < 0 {
		return lang.Span{}
	}
	start := e.function.Start + at
	return lang.Span{File: e.function.File, Start: start, End: start + len(code)}
}

// Draw draws the listing, which scrolls to a line that is newly lit.
func (e *Excerpt) Draw(f *ui.Frame, r paint.Rect) {
	const heading = 20 + ui.Hair
	r.H -= math.Mod(r.H-heading, codeLine) // no line is cut in half
	e.listing.draw(f, r, &e.scroll, e.moved, false)
	e.moved = false
}
