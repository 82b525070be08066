package ui

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"bitflip/views/internal/paint"
)

// Editor is the state of a box of code between frames.
type Editor struct {
	buffer  Buffer
	text    string // what the buffer holds
	scroll  float64
	left    int  // the first column in view
	follows bool // the caret has moved, so bring it into view
}

// Squiggle underlines some bytes of an editor's text.
type Squiggle struct {
	Start, End int
	Hue        Hue
}

const editorText, editorLine = 13.5, 19.5

// Editor draws code to edit. A text that did not come from change replaces what is there, in a way that can be undone.
// An edit that change refuses leaves no trace, not even in the history.
func (f *Frame) Editor(r paint.Rect, id ID, e *Editor, text string, squiggles []Squiggle, change func(string) bool) {
	e.sync(text)
	f.Round(r, 6, f.Window)
	if f.Focused(id) {
		f.Outline(r, 6, 1.5, f.Accent.Ink)
	}
	lines, inside, charWidth := strings.Split(text, "\n"), r.Inset(4, 6), f.Width("0", f.Mono(editorText))
	gutter := charWidth*float64(max(len(strconv.Itoa(len(lines))), 2)) + 18
	caret := e.offset(e.buffer.caret)
	caretLine, caretColumn := locate(text, caret)
	if room := int((inside.W-gutter)/charWidth) - 3; e.follows {
		top := editorLine * float64(caretLine)
		e.scroll, e.left, e.follows = min(max(e.scroll, top+editorLine-inside.H), top), max(min(e.left, caretColumn-8), caretColumn-room, 0), false
	}
	origin := paint.Point{X: inside.X + gutter - charWidth*float64(e.left)}
	f.Add(Region{
		ID: id, Rect: r, TabStop: true,
		Drag: func(_, to paint.Point, begins bool) {
			e.buffer.place(e.at(int(math.Floor((to.Y-origin.Y)/editorLine)), int(math.Round((to.X-origin.X)/charWidth))), !begins)
			e.follows = !begins
		},
		Key: func(key Key) bool {
			before := e.buffer
			taken := e.key(key, f.surface.Clipboard, int(inside.H/editorLine))
			if edited := e.buffer.String(); edited != e.text && !change(edited) {
				e.buffer = before
			}
			e.text, e.follows = e.buffer.String(), taken
			return taken
		},
	})
	from, to := e.buffer.selection()
	selected := Squiggle{Start: e.offset(from), End: e.offset(to)}
	f.Scroller(inside, ID{id.Name + ".scroll", id.Index}, &e.scroll, editorLine*float64(len(lines)), func(content paint.Rect) {
		origin.Y = content.Y
		start := 0
		for i, line := range lines {
			row, begins := content.CutTop(editorLine, 0), start
			if start += len(line) + 1; row.Intersect(f.View()).Empty() {
				continue
			}
			covered := func(s Squiggle) (paint.Rect, bool) {
				column := func(at int) float64 { return float64(Columns(line[:min(max(at-begins, 0), len(line))])) }
				return paint.Rect{X: origin.X + charWidth*column(s.Start), Y: row.Y, W: charWidth * max(column(s.End)-column(s.Start), 1), H: row.H},
					s.Start < start && max(s.End, s.Start+1) > begins
			}
			number := f.Mono(12).In(f.Muted).Righted()
			f.Clip(paint.Rect{X: row.X + gutter - 2, Y: row.Y, W: row.W - gutter, H: row.H}, func() {
				if box, on := covered(selected); on && from < to {
					f.Fill(box, f.Accent.Fill.Fade(0.35))
				}
				for _, squiggle := range squiggles {
					if box, on := covered(squiggle); on {
						f.Fill(box, squiggle.Hue.Fill.Fade(0.2))
						f.Fill(box.CutBottom(2, 0), squiggle.Hue.Ink)
						number = f.MonoBold(12).In(squiggle.Hue.Ink).Righted()
					}
				}
				f.CodeLine(line, origin.X, row.Centre().Y, editorText)
				if i == caretLine && f.Focused(id) {
					f.Fill(paint.Rect{X: origin.X + charWidth*float64(caretColumn) - 0.5, Y: row.Y + 1, W: 1.5, H: row.H - 2}, f.Text)
				}
			})
			f.Label(row.CutLeft(gutter-12, 0), strconv.Itoa(i+1), number)
		}
	})
}

func (e *Editor) sync(text string) {
	switch caret := e.buffer.caret; {
	case text == e.text:
	case e.text == "" && e.buffer.past == nil:
		e.buffer.Reset(text)
		e.buffer.place(0, false)
	default:
		e.buffer.anchor, e.buffer.caret = 0, len(e.buffer.text)
		e.buffer.insert(text)
		e.buffer.place(caret, false)
	}
	e.text = text
}

// Show puts the caret at a byte of the text, and brings it into view.
func (e *Editor) Show(offset int) {
	e.buffer.place(len([]rune(e.text[:min(offset, len(e.text))])), false)
	e.follows = true
}

func (e *Editor) offset(at int) int { return min(len(string(e.buffer.text[:at])), len(e.text)) }

func locate(text string, offset int) (line, column int) {
	before := text[:offset]
	return strings.Count(before, "\n"), Columns(before[strings.LastIndexByte(before, '\n')+1:])
}

// at returns the character nearest to a line and a column.
func (e *Editor) at(line, column int) (at int) {
	b := &e.buffer
	for ; line > 0 && b.lineEnd(at) < len(b.text); line-- {
		at = b.lineEnd(at) + 1
	}
	for end, reached := b.lineEnd(at), 0; at < end && reached < column; at++ {
		reached = advance(reached, b.text[at])
	}
	return at
}

func (e *Editor) key(key Key, clipboard Clipboard, page int) bool {
	b := &e.buffer
	plain, extend := strings.CutPrefix(string(key), "Shift+")
	from, to := b.selection()
	before := string(b.text[b.lineStart(from):from])
	indent := before[:len(before)-len(strings.TrimLeft(before, " \t"))]
	if by := map[string]int{"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page}[plain]; by != 0 {
		line, column := locate(e.text, e.offset(b.caret))
		b.place(e.at(line+by, column), extend)
		return true
	}
	switch {
	case key == "Enter" && strings.HasSuffix(strings.TrimSpace(before), "{"):
		b.insert("\n" + indent + "\t")
	case key == "Enter":
		b.insert("\n" + indent)
	case key == "Tab" && !slices.Contains(b.text[from:to], '\n'):
		b.insert("\t")
	case plain == "Tab":
		e.indentLines(!extend)
	case key == "}" && from == to && before == indent && strings.HasSuffix(before, "\t"):
		b.anchor--
		b.insert("}")
	default:
		return b.edit(key, clipboard)
	}
	return true
}

// indentLines adds a tab to each selected line, or takes one away.
func (e *Editor) indentLines(deeper bool) {
	b := &e.buffer
	from, to := b.selection()
	selected := from < to
	from, to = b.lineStart(from), b.lineEnd(max(to-1, from))
	lines := strings.Split(string(b.text[from:to]), "\n")
	for i, line := range lines {
		if lines[i] = strings.TrimPrefix(line, "\t"); deeper {
			lines[i] = "\t" + line
		}
	}
	b.anchor, b.caret = from, to
	if b.insert(strings.Join(lines, "\n")); selected {
		b.anchor = from
	}
}
