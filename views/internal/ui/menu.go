package ui

import (
	"slices"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/words"
)

// Item is one line of a menu.
type Item struct {
	Label, Note string // the note stands on the right
	Chosen      bool
	Disabled    bool
	Ruled       bool // it starts a group
	Click       func()
	More        []Item // in place of Click: the list that it opens
}

// Menu draws a button that opens a list. The items have the button's name with ".item", and their index.
func (f *Frame) Menu(r paint.Rect, id ID, label string, items func() []Item) {
	s := f.surface
	f.Button(r, Button{ID: id, Label: label, Menu: true, Click: func() { s.OpenMenu(id) }})
	if s.menus.open == id {
		f.list(r, id, items())
	}
}

// MenuLeft draws a menu as wide as its label at the left of row, and takes that off row.
func (f *Frame) MenuLeft(row *paint.Rect, id ID, label string, items func() []Item) {
	f.Menu(row.CutLeft(f.naturalWidth(Button{Label: label, Menu: true}), Tight), id, label, items)
}

// MenuRight is MenuLeft for the right end.
func (f *Frame) MenuRight(row *paint.Rect, id ID, label string, items func() []Item) {
	f.Menu(row.CutRight(f.naturalWidth(Button{Label: label, Menu: true}), Tight), id, label, items)
}

// BarMenu draws a menu of the menu bar at the left of row, and takes that off row.
func (f *Frame) BarMenu(row *paint.Rect, id ID, label string, items func() []Item) {
	s, r := f.surface, row.CutLeft(f.Width(label, f.Sans(Body))+buttonMargins, 0)
	if !slices.Contains(s.menus.bar, id) {
		s.menus.bar = append(s.menus.bar, id)
	}
	open := Region{ID: id, Rect: r, TabStop: true, Click: func() { s.OpenMenu(id) }}
	if s.menus.open == id || f.Pointing(r) {
		f.Round(r, 5, f.Raised)
	}
	f.Label(r, label, f.Sans(Body).Centred())
	f.Add(open)
	if s.menus.open == id {
		f.list(r, id, items())
		return
	}
	open.TabStop = false // a click on it leads straight from another menu of the bar
	f.bar = append(f.bar, open)
}

// menus is what a surface remembers of its lists.
type menus struct {
	open    ID // the button whose list is open
	scroll  float64
	bar     []ID
	context []Item // the list of a right click, or of an item that has more
	at      paint.Point
}

var contextMenu = Named("context")

// neighbour returns the menu of the bar beside the open one.
func (m *menus) neighbour(right bool) ID {
	step := len(m.bar) - 1
	if right {
		step = 1
	}
	return m.bar[(slices.Index(m.bar, m.open)+step)%len(m.bar)]
}

// OpenMenu opens the list of a menu, or for the zero ID closes it.
func (s *Surface) OpenMenu(id ID) {
	if s.menus.open != (ID{}) { // each list starts from its top
		s.focus = ID{}
	} else if id != (ID{}) {
		s.commit()
	}
	s.menus.open, s.menus.scroll, s.dirty = id, 0, true
}

func (s *Surface) openContextMenu(at paint.Point, items []Item) {
	s.menus = menus{open: contextMenu, bar: s.menus.bar, context: items, at: at}
}

// keyItem returns an item that types a key into the box whose menu it is in.
func (s *Surface) keyItem(label string, key Key, usable bool) Item {
	return Item{Label: label, Note: string(key), Disabled: !usable, Click: func() { s.Type(key) }}
}

// editItems returns the right-click menu of any text.
func (s *Surface) editItems(b *Buffer) []Item {
	cut := s.keyItem(words.Get("editor.cut"), "Ctrl+x", b.caret != b.anchor)
	cut.Ruled = true
	return []Item{
		s.keyItem(words.Get("editor.undo"), "Ctrl+z", len(b.past) > 0),
		s.keyItem(words.Get("editor.redo"), "Ctrl+y", len(b.future) > 0),
		cut,
		s.keyItem(words.Get("editor.copy"), "Ctrl+c", b.caret != b.anchor),
		s.keyItem(words.Get("editor.paste"), "Ctrl+v", true),
		s.keyItem(words.Get("editor.select-all"), "Ctrl+a", len(b.text) > 0),
	}
}

const itemHeight = 28

// list draws the items of a menu in as few columns as is comfortable, or in one that scrolls if those do not fit.
func (f *Frame) list(under paint.Rect, id ID, items []Item) {
	const mostRows, itemMargins = 18, 66
	s, room, width := f.surface, f.Whole().Inset(2*Snug, 2*Snug), under.W
	for _, item := range items {
		width = max(width, f.Width(item.Label, f.Bold(Body))+f.Width(item.Note, f.Sans(Small))+itemMargins)
	}
	width = min(width, room.W)
	columns := max(min((len(items)+mostRows-1)/mostRows, int(room.W/width)), 1)
	rows := (len(items) + columns - 1) / columns
	if itemHeight*float64(rows) > room.H {
		columns, rows = 1, len(items)
	}
	height := itemHeight * float64(rows)
	box := paint.Rect{X: under.X, Y: under.Bottom() + Tight, W: width*float64(columns) + 2*Snug, H: min(height, room.H) + 2*Snug}
	box = f.keptInView(box)
	f.PopUp(box, func() { s.OpenMenu(ID{}) }, func() {
		for _, other := range f.bar {
			f.Add(other)
		}
		inside := box.Inset(Snug, Snug)
		draw := func(content paint.Rect) {
			for i, item := range items {
				drawItem(f, content.Column(i/rows, columns, 0).Row(i%rows, rows, 0), ID{id.Name + ".item", i}, item)
			}
		}
		if height <= room.H {
			draw(inside)
			return
		}
		f.Scroller(inside, id.part("list"), &s.menus.scroll, height, draw)
	})
}

func drawItem(f *Frame, row paint.Rect, id ID, item Item) {
	style := f.Sans(Body)
	if item.Ruled {
		f.Fill(paint.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, f.Edge)
	}
	if item.Disabled {
		style.Color = f.Muted
	} else if f.Pointing(row) {
		f.Round(row, 5, f.Raised)
	}
	if item.Chosen {
		style = f.Bold(Body).In(f.Accent.Ink)
		f.Write("✓", row.X+Snug, row.Centre().Y, style)
	}
	inside := row.Inset(Pad, 0)
	if item.More != nil {
		tip := inside.At(1, 0.5)
		f.Line(tip.Add(-4, -4), tip, 1.5, style.Color)
		f.Line(tip.Add(-4, 4), tip, 1.5, style.Color)
		item.Click = func() { f.surface.openContextMenu(row.At(0, 0).Add(-Snug, -Snug-Tight), item.More) }
	}
	f.Label(inside, item.Note, f.Quiet(Small).Righted())
	inside.CutLeft(Pad, 0)
	f.Label(inside, item.Label, style)
	if item.Disabled {
		return
	}
	f.Add(Region{ID: id, Rect: row, TabStop: true, Click: func() {
		f.surface.OpenMenu(ID{})
		item.Click()
	}})
}

// keptInView moves a box so that it lies inside the window.
func (f *Frame) keptInView(box paint.Rect) paint.Rect {
	window := f.Whole().Inset(Snug, Snug)
	box.X = max(min(box.X, window.Right()-box.W), window.X)
	box.Y = max(min(box.Y, window.Bottom()-box.H), window.Y)
	return box
}
