package ui

import "bitflip/views/internal/paint"

// Breaks returns the columns at which a line of code goes on in a new row, after a space where it can.
// The first row has room for first columns, and the others for rest.
func (l Line) Breaks(first, rest int) (columns []int) {
	line := []rune(l.Text)
	start, room, word := 0, first, 0
	afterSpace := false
	for c := range clusters(line) {
		isSpace := line[c.from] == ' ' || line[c.from] == '\t'
		if afterSpace && !isSpace {
			word = c.column
		}
		afterSpace = isSpace
		for !isSpace && c.column > start && c.column+c.columns > start+room {
			if word <= start+room/4 { // the row would be all but empty
				word = c.column
			}
			start, room = word, rest
			columns = append(columns, start)
		}
	}
	return columns
}

// WholeParagraph draws wrapped text from the top of a box. What the box has no room for is scrolled to, and not cut.
func (f *Frame) WholeParagraph(box paint.Rect, id ID, offset *float64, text string, style paint.Style) {
	if f.Height(text, box.W, style) <= box.H+1 {
		f.Paragraph(box, text, style)
		return
	}
	f.Scroller(box, id, offset, f.Height(text, box.W-barRoom, style), func(content paint.Rect) {
		content.W -= barRoom
		f.Paragraph(content, text, style)
	})
}
