package gamelist

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

const rowHeight = 26

// table is rows of which one is chosen. Only those in view are drawn, so their number costs nothing.
type table struct {
	rows    int
	chosen  int
	clicked bool // the chosen row was chosen by a click, so another opens it
	scroll  float64
	height  float64 // as last drawn
}

// move applies a key that chooses another row, and reports whether it was one.
func (t *table) move(key ui.Key) bool {
	page := max(int(t.height/rowHeight)-1, 1)
	steps := map[ui.Key]int{
		"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page,
		"Home": -t.rows, "End": t.rows, "Ctrl+Home": -t.rows, "Ctrl+End": t.rows,
	}
	step, moves := steps[key]
	if !moves {
		return false
	}
	t.chosen, t.clicked = max(min(t.chosen+step, t.rows-1), 0), false
	top := rowHeight * float64(t.chosen)
	t.scroll = ui.Revealing(t.scroll, top, top+rowHeight, t.height)
	return true
}

// draw draws the rows in view. open hears of a second click on a row.
func (t *table) draw(f *ui.Frame, r paint.Rect, drawRow func(row int, r paint.Rect), open func()) {
	f.Round(r, 6, f.Window)
	r = r.Inset(ui.Tight, ui.Tight)
	t.height = r.H
	f.Scroller(r, ui.Named("games.rows"), &t.scroll, rowHeight*float64(t.rows), func(content paint.Rect) {
		for row := int(t.scroll / rowHeight); row < min(t.rows, int((t.scroll+r.H)/rowHeight)+1); row++ {
			box := paint.Rect{X: content.X, Y: content.Y + rowHeight*float64(row), W: content.W - ui.Pad, H: rowHeight}
			if row == t.chosen {
				f.Round(box, 5, f.Window.Mix(f.Accent.Fill, 0.16))
				f.Outline(box, 5, 1.5, f.Accent.Ink)
			} else if f.Pointing(box) {
				f.Round(box, 5, f.Panel)
			}
			drawRow(row, box.Inset(ui.Gap, 0))
			f.Add(ui.Region{ID: ui.ID{Name: "games.row", Index: row}, Rect: box, Click: func() { t.click(row, open) }})
		}
	})
}

func (t *table) click(row int, open func()) {
	if t.clicked && row == t.chosen {
		open()
		return
	}
	t.chosen, t.clicked = row, true
}

// cellsOf returns the part of a table's width that its rows write in, for a heading to line up with.
func cellsOf(r paint.Rect) paint.Rect {
	r.W -= ui.Pad
	return r.Inset(ui.Tight+ui.Gap, 0)
}
