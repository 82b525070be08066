package solved

import (
	"math"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// card is a node of a drawn tree.
type card struct {
	position othello.Position
	move     othello.Move
	value    string
	hue      ui.Hue
	notes    [2]string // the second gives way to games
	games    solve.Outcomes
	twice    bool // another order of moves leads here too
	best     bool
	played   bool // in the game that was loaded or finished
	faint    bool // not searched
	struck   bool // and never will be
	click    func()
}

// column is the children of the open card in the column before.
type column struct {
	cards []card
	open  int // -1 for none
}

// camera is the part of a tree that is in view.
type camera struct {
	pan    paint.Point // in the tree's own units
	steps  float64     // of zoom
	shrunk float64     // by so much, for a card and its children to fit a narrow view
	tracks focus       // what it last moved to show
}

// focus names the card that matters now.
type focus struct {
	column   int // -1 for the root
	position othello.Position
}

const (
	cardWidth, cardHeight = 162, 64
	columnPitch, rowPitch = 192, 71
	rootSize              = 60
	headroom              = 5             // above a column, for the tag on its first card
	farthest              = 16 * rowPitch // up or down, which the longest list of moves needs
)

func (c *camera) scale() float64 { return math.Pow(1.2, c.steps) * (1 - c.shrunk) }

func (c *camera) zoom(by float64) { c.steps, c.tracks = min(max(c.steps+by, -6), 3), focus{} }

// viewKeys pan and zoom.
func viewKeys(pan func(dx, dy float64), zoom func(by float64)) []ui.Binding {
	const stride = 120
	moves := map[ui.Key]paint.Point{
		"Shift+Left":  {X: stride},
		"Shift+Right": {X: -stride},
		"Shift+Up":    {Y: stride},
		"Shift+Down":  {Y: -stride},
	}
	return []ui.Binding{
		{
			Keys:  []ui.Key{"Shift+Left", "Shift+Right", "Shift+Up", "Shift+Down"},
			Shown: words.Get("keys.pan-keys"), Help: words.Get("keys.pan"),
			Do: func(key ui.Key) { pan(moves[key].X, moves[key].Y) },
		},
		ui.Bind(words.Get("keys.zoom-in"), func() { zoom(1) }, "]"),
		ui.Bind(words.Get("keys.zoom-out"), func() { zoom(-1) }, "["),
	}
}

func (c *camera) move(dx, dy float64) { c.pan = c.pan.Add(dx/c.scale(), dy/c.scale()) }

// arrange places each column beside its parent, but inside a height where it fits. Y is 0 at the root.
func arrange(columns []column, height float64) (places [][]paint.Rect) {
	parentY := 0.0
	for i, column := range columns {
		tall := rowPitch * float64(len(column.cards))
		slack := max(height-tall, 0) / 2
		top := min(max(parentY/3, -slack), slack) - tall/2
		if tall > height { // keep the open card in view
			top = -min(max(rowPitch*(float64(max(column.open, 0))+0.5), height/2), tall-height/2)
		}
		places = append(places, nil)
		for row := range column.cards {
			place := paint.Rect{X: rootSize + 30 + columnPitch*float64(i), Y: top + rowPitch*float64(row) + 3, W: cardWidth, H: cardHeight}
			places[i] = append(places[i], place)
		}
		if column.open >= 0 {
			parentY = places[i][column.open].Centre().Y
		}
	}
	return places
}

// extent returns the room in which a new camera shows every card.
func extent(columns []column) (wide, tall float64) {
	rows := 1
	for _, column := range columns {
		rows = max(rows, len(column.cards))
	}
	return rootSize + columnPitch*float64(len(columns)) + ui.Pad, rowPitch*float64(rows) + ui.Pad
}

// draw draws a root and its columns, and returns the card under the pointer, if any.
func (c *camera) draw(f *ui.Frame, r paint.Rect, root card, columns []column, current focus) (pointed *card) {
	c.shrunk = 1 - min(max(r.W/(2*columnPitch), 0.5), 1)
	k := c.scale()
	places, width := arrange(columns, r.H/k-2*headroom), r.W/k
	if c.tracks != current {
		right := rootSize + columnPitch*float64(current.column+2) + 6
		showsNext := width - right // the pan that ends the view with the column after the focus
		showsPrevious := -columnPitch * float64(current.column-1)
		c.pan = paint.Point{X: min(max(c.pan.X, showsPrevious), showsNext)}
		c.tracks = current
	}
	c.pan.X = min(max(c.pan.X, min(width-rootSize-columnPitch*float64(len(columns))-6, 0)), 0)
	c.pan.Y = min(max(c.pan.Y, -farthest), farthest)
	show := func(place paint.Rect) paint.Rect {
		return paint.Rect{X: r.X + 3 + (place.X+c.pan.X)*k, Y: r.Centre().Y + (place.Y+c.pan.Y)*k, W: place.W * k, H: place.H * k}
	}
	drag := func(from, to paint.Point, _ bool) { c.move(to.X-from.X, to.Y-from.Y) }
	f.Add(ui.Region{
		ID: ui.Named("tree"), Rect: r, Drag: drag,
		Scroll: func(_ paint.Point, dx, dy float64) {
			c.move(dx, 0)
			if dy != 0 {
				c.zoom(dy / ui.Notch)
			}
		},
	})
	f.Clip(r, func() {
		parent := show(paint.Rect{Y: -rootSize / 2, W: rootSize, H: rootSize})
		bitview.Position(f, parent, root.position, root.move)
		if current.column < 0 {
			f.Outline(parent.Inset(-ui.Hair, -ui.Hair), 7, 2.5, f.Result.Ink)
		}
		f.Add(ui.Region{ID: ui.Named("root"), Rect: parent, Click: root.click})
		for i, column := range columns {
			for row := range column.cards {
				node, box := &column.cards[row], show(places[i][row])
				ink, stroke := f.Edge, 1.2
				if node.best {
					ink, stroke = f.Accent.Ink, 2.5
				}
				f.Line(parent.At(1, 0.5), box.At(0, 0.5), stroke, ink)
				if box.Intersect(r).Empty() {
					continue
				}
				if f.Pointing(box) {
					pointed = node
				}
				node.draw(f, box, k, row == column.open, row == column.open && i == current.column)
				f.Add(ui.Region{
					ID:      ui.ID{Name: "node." + node.move.String(), Index: i},
					Rect:    box,
					Squares: node.position.Size.Bit(node.move),
					Click:   node.click,
					Drag:    drag,
				})
			}
			if column.open >= 0 {
				parent = show(places[i][column.open])
			}
		}
	})
	return pointed
}

func (c *card) draw(f *ui.Frame, box paint.Rect, k float64, open, current bool) {
	fill := f.Cell
	if f.Pointing(box) && c.click != nil {
		fill = f.Raised
	}
	f.Round(box, 7*k, fill)
	switch {
	case current:
		f.Outline(box, 7*k, 3, f.Result.Ink)
	case open && c.best:
		f.Outline(box, 7*k, 1.5, f.Accent.Ink)
	case open:
		f.Outline(box, 7*k, 1.5, f.Muted)
	}
	r := box.Inset(6*k, 6*k)
	board := r.CutLeft(r.H, 7*k)
	bitview.Position(f, board, c.position, c.move)
	if c.faint {
		f.Fill(board, fill.Fade(0.65))
	}
	if c.struck {
		f.Cross(board.Inset(8*k, 8*k), 3*k, f.Loss.Ink)
	}
	title := r.Row(0, 3, 0)
	f.Label(title.CutRight(f.Width(c.value, f.Bold(ui.Body*k)), 0), c.value, f.Bold(ui.Body*k).In(c.hue.Ink))
	end := f.Write(words.Move(c.move), title.X, title.Centre().Y, f.MonoBold(ui.Body*k))
	if c.twice {
		f.Write(words.Get("tree.twice"), end+4*k, title.Centre().Y, f.Mono(ui.Body*k).In(f.Muted))
	}
	f.Label(r.Row(1, 3, 0).Moved(0, k), c.notes[0], f.Quiet(ui.Tiny*k))
	last := r.Row(2, 3, 0).Moved(0, k)
	if c.games.Total() > 0 {
		drawOutcomes(f, last.Inset(0, 3.5*k), c.games)
	} else {
		f.Label(last, c.notes[1], f.Quiet(ui.Tiny*k))
	}
	if c.played {
		drawPlayed(f, box, k)
	}
}

// drawPlayed hangs a tag on a card's upper edge.
func drawPlayed(f *ui.Frame, card paint.Rect, k float64) {
	text, style := words.Get("tree.played"), f.Bold(ui.Tiny*k).In(f.OnFill).Centred()
	tag := card.At(0.68, 0).Box(f.Width(text, style)+12*k, 14*k)
	f.Round(tag, 7*k, f.Result.Fill)
	f.Label(tag, text, style)
}

// drawOutcomes draws games as a bar in the winners' colours, with grey for draws.
func drawOutcomes(f *ui.Frame, r paint.Rect, games solve.Outcomes) {
	share := func(n int) float64 { return r.W * float64(n) / float64(games.Total()) }
	f.Fill(r, f.WhiteDisc)
	f.Fill(paint.Rect{X: r.X, Y: r.Y, W: share(games.BlackWins + games.Draws), H: r.H}, f.DiscRim)
	f.Fill(paint.Rect{X: r.X, Y: r.Y, W: share(games.BlackWins), H: r.H}, f.BlackDisc)
	f.Outline(r, 0, 1, f.DiscRim)
}
