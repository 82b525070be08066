package ui

import (
	"slices"

	"bitflip/views/internal/paint"
)

// Item is one line of a menu.
type Item struct {
	Label, Note string // the note stands on the right
	Chosen      bool
	Disabled    bool
	Ruled       bool // it starts a group
	Click       func()
}

// Menu draws a button that opens a list. The items have the button's name with ".item", and their index.
func (f *Frame) Menu(r paint.Rect, id ID, label string, items func() []Item) {
	s := f.surface
	f.Button(r, Button{ID: id, Label: label, Menu: true, Click: func() { s.OpenMenu(id) }})
	if s.menu == id {
		f.list(r, id, items())
	}
}

// MenuLeft draws a menu as wide as its label at the left of row, and takes that off row.
func (f *Frame) MenuLeft(row *paint.Rect, id ID, label string, items func() []Item) {
	f.Menu(row.CutLeft(f.naturalWidth(Button{Label: label, Menu: true}), 5), id, label, items)
}

// MenuRight is MenuLeft for the right end.
func (f *Frame) MenuRight(row *paint.Rect, id ID, label string, items func() []Item) {
	f.Menu(row.CutRight(f.naturalWidth(Button{Label: label, Menu: true}), 5), id, label, items)
}

// BarMenu draws a menu of the menu bar at the left of row, and takes that off row.
func (f *Frame) BarMenu(row *paint.Rect, id ID, label string, items func() []Item) {
	s, r := f.surface, row.CutLeft(f.Width(label, f.Sans(buttonText))+22, 0)
	if !slices.Contains(s.barMenus, id) {
		s.barMenus = append(s.barMenus, id)
	}
	open := Region{ID: id, Rect: r, TabStop: true, Click: func() { s.OpenMenu(id) }}
	if s.menu == id || f.Pointing(r) {
		f.Round(r, 5, f.Raised)
	}
	f.Label(r, label, f.Sans(buttonText).Centred())
	if f.Add(open); s.menu == id {
		f.list(r, id, items())
	} else { // a click on it leads straight from another menu of the bar
		open.TabStop = false
		f.bar = append(f.bar, open)
	}
}

// OpenMenu opens the list of a menu, or for the zero ID closes it.
func (s *Surface) OpenMenu(id ID) {
	if s.menu != (ID{}) { // each list starts from its top
		s.focus = ID{}
	}
	s.menu = id
}

func (f *Frame) list(under paint.Rect, id ID, items []Item) {
	const itemHeight, mostRows = 28, 18
	s, width := f.surface, under.W
	for _, item := range items {
		width = max(width, f.Width(item.Label, f.Bold(buttonText))+f.Width(item.Note, f.Sans(12.5))+66)
	}
	columns := max((len(items)+mostRows-1)/mostRows, 1)
	rows := (len(items) + columns - 1) / columns
	box := f.keptInView(paint.Rect{X: under.X, Y: under.Bottom() + 4, W: width*float64(columns) + 12, H: itemHeight*float64(rows) + 12})
	f.PopUp(box, func() { s.OpenMenu(ID{}) }, func() {
		for _, other := range f.bar {
			f.Add(other)
		}
		for i, item := range items {
			row, style := box.Inset(6, 6).Column(i/rows, columns, 0).Row(i%rows, rows, 0), f.Sans(buttonText)
			if item.Ruled {
				f.Fill(paint.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, f.Edge)
			}
			if item.Disabled {
				style.Color = f.Muted
			} else if f.Pointing(row) {
				f.Round(row, 5, f.Raised)
			}
			if item.Chosen {
				style = f.Bold(buttonText).In(f.Accent.Ink)
				f.Write("✓", row.X+6, row.Centre().Y, style)
			}
			f.Label(row.Inset(10, 0).Moved(14, 0), item.Label, style)
			if f.Label(row.Inset(10, 0), item.Note, f.Quiet(12.5).Righted()); item.Disabled {
				continue
			}
			f.Add(Region{ID: ID{id.Name + ".item", i}, Rect: row, TabStop: true, Click: func() {
				s.OpenMenu(ID{})
				item.Click()
			}})
		}
	})
}

// keptInView moves a box so that it lies inside the window.
func (f *Frame) keptInView(box paint.Rect) paint.Rect {
	window := f.Whole().Inset(6, 6)
	return box.Moved(max(min(window.Right()-box.Right(), 0), window.X-box.X), max(min(window.Bottom()-box.Bottom(), 0), window.Y-box.Y))
}

// nextMenu goes from one menu of the bar to its neighbour.
func (s *Surface) nextMenu(right bool) {
	step := len(s.barMenus) - 1
	if right {
		step = 1
	}
	s.OpenMenu(s.barMenus[(slices.Index(s.barMenus, s.menu)+step)%len(s.barMenus)])
}
