package solved

import (
	"math"
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// icicle is the tree opened to the end of every game: each node is a band as tall as the games below it.
type icicle struct {
	shown bool
	root  *solve.Node
	top   float64 // the first game in view
	span  float64 // how many are
}

func (c *icicle) toggle() { *c = icicle{shown: !c.shown} }

// zoom keeps in place the games at a fraction of the height.
func (c *icicle) zoom(by float64, at float64) {
	if c.root == nil {
		return
	}
	const fewestInView = 6
	span := min(max(c.span*math.Pow(0.6, by), fewestInView), float64(c.root.Games.Total()))
	c.top, c.span = c.top+(c.span-span)*at, span
}

// move pans by a fraction of the height.
func (c *icicle) move(down float64) { c.top -= down * c.span }

// drawIcicle draws the bands that are in view and tall enough to see, and returns the position to describe.
func (t *treeView) drawIcicle(f *ui.Frame, r paint.Rect, tree *solve.Tree) othello.Position {
	c := &t.icicle
	if root := tree.Node(t.game.At(t.anchor)); c.root != root {
		c.root, c.top, c.span = root, 0, float64(root.Games.Total())
	}
	c.top = max(min(c.top, float64(c.root.Games.Total())-c.span), 0)
	b := bands{f: f, tree: tree, view: r, perGame: r.H / c.span, played: t.game.Moves()[t.anchor:t.game.Played()], about: t.game.Position()}
	b.collect(c.root, nil, r.Y-c.top*b.perGame)
	f.Clip(r, b.draw)
	f.Add(ui.Region{
		ID: ui.Named("tree"), Rect: r, Tracks: true,
		Drag:   func(from, to paint.Point, _ bool) { c.move((to.Y - from.Y) / r.H) },
		Scroll: func(at paint.Point, _, dy float64) { c.zoom(dy/ui.Notch, (at.Y-r.Y)/r.H) },
		Click: func() {
			if b.pointed != nil {
				t.follow(t.anchor, b.pointed...)
			}
		},
	})
	return b.about
}

// bands is one frame of an icicle.
type bands struct {
	f       *ui.Frame
	tree    *solve.Tree
	view    paint.Rect
	perGame float64
	played  []othello.Move

	visible []band
	deepest int
	about   othello.Position
	pointed []othello.Move
}

type band struct {
	node        *solve.Node
	path        []othello.Move
	top, height float64 // cut to the view
	more        bool    // its children are too thin to draw
}

func (b *bands) collect(node *solve.Node, path []othello.Move, y float64) {
	const thinnest = 3
	height := float64(node.Games.Total()) * b.perGame
	top, bottom := max(y, b.view.Y-2), min(y+height, b.view.Bottom()+2)
	if bottom <= top {
		return
	}
	more := height < thinnest && node.Nodes > 1
	b.visible = append(b.visible, band{node, path, top, bottom - top, more})
	b.deepest = max(b.deepest, len(path))
	if height < thinnest {
		return
	}
	for _, choice := range b.tree.Choices(node.Position) {
		child := b.tree.Node(node.Position.After(choice.Move))
		b.collect(child, append(slices.Clip(path), choice.Move), y)
		y += float64(child.Games.Total()) * b.perGame
	}
}

func (b *bands) draw() {
	f, pitch := b.f, b.view.W/(float64(b.deepest)+1.3)
	for _, band := range b.visible {
		box := paint.Rect{X: b.view.X + pitch*float64(len(band.path)), Y: band.top, W: pitch - 3, H: band.height}
		fill, ink := winnerColours(f, band.node.ForBlack())
		f.Fill(box, fill)
		if box.H > 6 {
			f.Outline(box, 0, 1, f.DiscRim)
		}
		if band.more { // a stub stands for what zooming in will show
			f.Fill(paint.Rect{X: box.Right() + 3, Y: box.Y, W: pitch / 4, H: box.H}, f.Edge)
		}
		band.label(f, box, ink)
		if f.Pointing(box) {
			b.about, b.pointed = band.node.Position, band.path
			f.Outline(box, 0, 2, f.Pointer.Ink)
		} else if slices.Equal(band.path, b.played) {
			f.Outline(box, 0, 3, f.Result.Fill)
		}
	}
}

func (b band) label(f *ui.Frame, box paint.Rect, ink paint.Color) {
	move := othello.Pass
	if len(b.path) > 0 {
		move = b.path[len(b.path)-1]
	}
	if size := min(box.W-8, 56); box.H >= size+24 {
		box = box.Centre().Box(box.W, size+18)
		bitview.Position(f, box.CutBottom(size, 0).Centre().Box(size, size), b.node.Position, move)
	}
	if len(b.path) > 0 && box.H >= 13 {
		f.Label(box, words.Move(move), f.Mono(ui.Tiny).In(ink).Centred())
	}
}

// winnerColours returns the colour of the side that a margin for Black favours, and one that reads on it.
func winnerColours(f *ui.Frame, margin int) (fill, ink paint.Color) {
	switch {
	case margin > 0:
		return f.BlackDisc, f.WhiteDisc
	case margin < 0:
		return f.WhiteDisc, f.BlackDisc
	}
	return f.DiscRim, f.BlackDisc
}
