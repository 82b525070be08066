package solved

import (
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (t *Tab) drawTreeView(f *ui.Frame, r paint.Rect) {
	t.drawVerdict(f, r.CutTop(96, ui.Gap))
	tree := t.Tree()
	if tree == nil {
		drawWaiting(f, f.Card(r, 0, 0))
		return
	}
	t.drawSummary(f, r.CutBottom(min(r.H-400, 190), ui.Gap), tree)
	r = f.Card(r, 14, 8)
	t.drawTreeTools(f, r.CutTop(28, 4))
	t.drawTree(f, r)
}

// DrawPicture draws the verdict and the tree as they are on screen, without controls.
func (t *Tab) DrawPicture(f *ui.Frame, r paint.Rect) {
	still := *t // its camera may move, and ours must not
	r = f.Card(r, 14, 12)
	f.Label(r.CutTop(30, 2), words.Verdict(*t.Verdict()), f.Bold(19))
	f.Label(r.CutTop(20, 6), words.Get("cli.line", words.Line(t.Verdict().Line)), f.Quiet(14))
	still.drawTree(f, r)
}

// DrawInLesson draws the tree or the search alone.
func (t *Tab) DrawInLesson(f *ui.Frame, r paint.Rect) {
	if t.View == state.SearchView {
		t.drawSearch(f, r)
	} else if t.ShowsTree() {
		t.drawTree(f, f.Card(r, 14, 8))
	}
}

func (t *Tab) drawTree(f *ui.Frame, r paint.Rect) {
	tree := t.Tree()
	footer, about := r.CutBottom(36, 2), t.Game.Position()
	if t.icicle.shown = t.icicle.shown && tree != nil; t.icicle.shown {
		about = t.drawIcicle(f, r, tree)
	} else {
		root := card{position: t.Game.At(t.Anchor), click: func() { t.Follow(t.Anchor) }}
		current := focus{t.Game.Played() - t.Anchor - 1, t.Game.Position()}
		if pointed := t.treeCamera.draw(f, r, root, t.columns(f, tree), current); pointed != nil {
			about = pointed.position
		}
	}
	if tree == nil {
		f.Hint(footer.Inset(6, 0), words.Get("tree.hint"))
	} else {
		t.describe(f, footer.Inset(6, 0), tree.Node(about))
	}
}

// columns opens the tree along the moves played, and from there along a best line.
func (t *Tab) columns(f *ui.Frame, tree *solve.Tree) (columns []column) {
	path := slices.Clone(t.Game.Moves()[:t.Game.Played()])
	for ply, p := t.Anchor, t.Game.At(t.Anchor); !p.Over(); ply, p = ply+1, p.After(path[ply]) {
		choices := t.Choices(p)
		if ply == len(path) && choices == nil {
			break
		} else if ply == len(path) {
			path = append(path, choices[0].Move)
		}
		next := column{open: slices.IndexFunc(choices, func(c solve.Choice) bool { return c.Move == path[ply] })}
		for _, choice := range choices {
			from := min(ply, t.Game.Played())
			c := card{
				position: p.After(choice.Move), move: choice.Move, value: words.Signed(choice.Value), hue: bitview.ValueHue(f, choice.Value),
				best:  choice.Value == choices[0].Value,
				click: func() { t.Follow(from, append(slices.Clone(path[from:ply]), choice.Move)...) },
			}
			c.annotate(tree)
			next.cards = append(next.cards, c)
		}
		columns = append(columns, next)
	}
	return columns
}

// annotate says what lies below a card: its games if there is a tree that counts them, or else its replies.
func (c *card) annotate(tree *solve.Tree) {
	c.notes[0] = words.Count("tree.replies", len(c.position.Moves()))
	if tree != nil {
		node := tree.Node(c.position)
		c.notes[0], c.games, c.twice = words.Count("tree.games", node.Games.Total()), node.Games, node.Orders > 1
	}
	if black, white := c.position.Count(); c.position.Over() {
		c.notes[0] = words.Get("tree.ends", words.Int(black), words.Int(white))
	}
}

func (t *Tab) drawTreeTools(f *ui.Frame, r paint.Rect) {
	f.Button(r.CutRight(30, 4), ui.Button{ID: ui.Named("zoom-in"), Label: words.Get("tree.zoom-in"), Click: func() { t.zoomTree(1) }})
	f.Button(r.CutRight(30, 8), ui.Button{ID: ui.Named("zoom-out"), Label: words.Get("tree.zoom-out"), Click: func() { t.zoomTree(-1) }})
	legend := "tree.endgame-legend"
	if t.Size() == othello.Four {
		legend = "tree.legend"
		f.ButtonRight(&r, ui.Button{ID: ui.Named("every-game"), Label: words.Get("tree.every-game"), Chosen: t.icicle.shown, Click: t.icicle.toggle})
	}
	f.ButtonRight(&r, ui.Button{ID: ui.Named("step-move"), Label: words.Get("tree.step"), Disabled: t.Game.Played() == 0, Click: t.StepLastMove})
	if t.icicle.shown {
		legend = "tree.icicle-legend"
	}
	f.Paragraph(r.Inset(6, -3), words.Get(legend), f.Quiet(12))
}

// describe puts a node's games into words, with another way to reach it if there is one.
func (t *Tab) describe(f *ui.Frame, r paint.Rect, node *solve.Node) {
	games := node.Games
	f.Label(r.CutTop(18, 0), words.Get("tree.about", words.Count("tree.games", games.Total()),
		words.Int(games.BlackWins), words.Int(games.Draws), words.Int(games.WhiteWins), words.Count("tree.nodes", node.Nodes)), f.Sans(13))
	if node.Orders == 1 {
		f.Hint(r, words.Get("tree.hint"))
		return
	}
	var routes []string
	for route := range node.Routes() {
		if routes = append(routes, words.Line(route)); len(routes) == 2 {
			break
		}
	}
	f.Label(r, words.Count("tree.orders", node.Orders, routes[0], routes[1]), f.Quiet(12.5))
}

func (t *Tab) zoomTree(by int) {
	if t.icicle.shown {
		t.icicle.zoom(by, 0.5)
	} else {
		t.treeCamera.zoom(by)
	}
}

func (t *Tab) panTree(dx, dy float64) {
	if t.icicle.shown {
		t.icicle.move(dy / 400)
	} else {
		t.treeCamera.move(dx, dy)
	}
}

func (t *Tab) treeKeys() []ui.Binding {
	playBestLine := func() {
		if v := t.Verdict(); v != nil {
			t.Follow(t.Game.Played(), v.Line...)
		}
	}
	return append([]ui.Binding{
		ui.Bind(words.Get("keys.child"), t.Forward, "Right"),
		ui.Bind(words.Get("keys.parent"), func() { t.Follow(max(t.Game.Played()-1, 0)) }, "Left"),
		ui.Bind(words.Get("keys.sibling-up"), func() { t.sibling(-1) }, "Up"),
		ui.Bind(words.Get("keys.sibling-down"), func() { t.sibling(1) }, "Down"),
		ui.Bind(words.Get("keys.root"), func() { t.Follow(t.Anchor); t.treeCamera, t.icicle.root = camera{}, nil }, "Home"),
		ui.Bind(words.Get("solve.play-line"), playBestLine, "End"),
		ui.Bind(words.Get("tree.step"), func() {
			if t.Game.Played() > 0 {
				t.StepLastMove()
			}
		}, "s"),
		ui.Bind(words.Get("tree.every-game"), t.icicle.toggle, "o"),
	}, viewKeys(t.panTree, t.zoomTree)...)
}

func (t *Tab) sibling(by int) {
	ply := t.Game.Played() - 1
	choices := t.Choices(t.Game.At(max(ply, 0)))
	if choices == nil || ply < 0 {
		return
	}
	at := slices.IndexFunc(choices, func(c solve.Choice) bool { return c.Move == t.Game.LastMove() })
	t.SwapLastMove(choices[min(max(at+by, 0), len(choices)-1)].Move)
}
