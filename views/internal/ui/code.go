package ui

import (
	"strings"
	"unicode/utf8"

	"bitflip/bitops/lang"
	"bitflip/views/internal/paint"
)

// Line is a line of code whose keywords and comments are known.
type Line struct {
	Text  string
	roles []role
}

// Highlight splits code into lines. A comment may run over several.
func Highlight(code string, language lang.Language) (lines []Line) {
	rest := roles([]rune(code+"\n"), language)
	for line := range strings.SplitSeq(code, "\n") {
		lines = append(lines, Line{strings.TrimSuffix(line, "\r"), rest})
		rest = rest[utf8.RuneCountInString(line)+1:]
	}
	return lines
}

// Highlighted draws a line of code. Colour is kept for values, so only weight and shade mark its parts.
func (f *Frame) Highlighted(line Line, x, y, size float64) {
	newGrid(f, size, x).write([]rune(line.Text), line.roles, y)
}

// CodeLine draws a line of Go that stands alone.
func (f *Frame) CodeLine(line string, x, y, size float64) {
	f.Highlighted(Highlight(line, lang.Go)[0], x, y, size)
}

// grid draws text in columns, left to right in the order in which a compiler reads it.
type grid struct {
	f     *Frame
	size  float64
	left  float64 // of column 0
	pitch float64
	masks bool // hex constants are coloured, as they can be painted
}

func newGrid(f *Frame, size, left float64) grid {
	return grid{f: f, size: size, left: left, pitch: f.Width("0", f.Mono(size))}
}

func (g grid) scrolled(columns int) grid {
	g.left -= g.pitch * float64(columns)
	return g
}

func (g grid) x(column int) float64 { return g.left + g.pitch*float64(column) }

func (g grid) column(x float64) float64 { return (x - g.left) / g.pitch }

// cover returns the part of a row that some characters of its line take, which is at least one column.
func (g grid) cover(row paint.Rect, line []rune, s span) paint.Rect {
	from, to := columnOf(line, s.from), columnOf(line, s.to)
	return paint.Rect{X: g.x(from), Y: row.Y, W: g.pitch * float64(max(to-from, 1)), H: row.H}
}

func (g grid) caret(row paint.Rect, column int) {
	g.f.Fill(paint.Rect{X: g.x(column) - 0.5, Y: row.Y + 1, W: 1.5, H: row.H - Hair}, g.f.Text)
}

// write draws a line, with its characters' roles if it has any.
func (g grid) write(line []rune, roles []role, y float64) {
	view := g.f.View()
	for c := range clusters(line) {
		x, width := g.x(c.column), g.pitch*float64(c.columns)
		if x > view.Right() {
			return
		}
		if x+width < view.X {
			continue
		}
		style := g.f.Mono(g.size)
		switch {
		case roles == nil:
		case roles[c.from] == inComment:
			style.Color = g.f.Muted
		case roles[c.from] == inKeyword:
			style.Font = paint.MonoBold
		case roles[c.from] == inHex && g.masks:
			style.Color = g.f.Mask.Ink
		}
		g.writeCluster(line[c.from:c.to], paint.Rect{X: x, Y: y - g.size/2, W: width, H: g.size}, style)
	}
}

func (g grid) writeCluster(cluster []rune, cell paint.Rect, style paint.Style) {
	f, text := g.f, string(cluster)
	switch {
	case text == " " || text == "\t":
	case text == "\n": // only a field has one within its line
		f.Write("¶", cell.X, cell.Centre().Y, style.In(f.Muted))
	case isInvisible(cluster[0]):
		f.Outline(cell.Inset(0, -1), 3, 1, f.Loss.Ink)
		g.writeFitted(codePoint(cluster[0]), cell.Inset(Hair, 0), style.In(f.Loss.Ink))
	case cluster[0] < utf8.RuneSelf && len(cluster) == 1:
		f.Write(text, cell.X, cell.Centre().Y, style)
	default:
		g.writeFitted(text, cell, style)
	}
}

// writeFitted centres text in its cell, and shrinks it if its font would spill into the next.
func (g grid) writeFitted(text string, cell paint.Rect, style paint.Style) {
	const slack = 1.05
	width := g.f.Width(text, style)
	if width > cell.W*slack {
		style.Size *= cell.W / width
		width = cell.W
	}
	g.f.Write(text, cell.Centre().X-width/2, cell.Centre().Y, style)
}
