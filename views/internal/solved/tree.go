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
	t.drawTree(f, r, tree)
}

// DrawInLesson draws the tree or the search alone.
func (t *Tab) DrawInLesson(f *ui.Frame, r paint.Rect) {
	if t.View == state.SearchView {
		t.drawSearch(f, r)
	} else if tree := t.Tree(); tree != nil {
		t.drawTree(f, f.Card(r, 14, 8), tree)
	}
}

func (t *Tab) drawTree(f *ui.Frame, r paint.Rect, tree *solve.Tree) {
	footer, about := r.CutBottom(36, 2), t.Game.Position()
	if t.icicle.shown {
		about = t.drawIcicle(f, r, tree)
	} else {
		root := card{position: t.Game.At(t.Anchor), click: func() { t.Follow(t.Anchor) }}
		current := focus{t.Game.Played() - t.Anchor - 1, t.Game.Position()}
		if pointed := t.treeCamera.draw(f, r, root, t.columns(f, tree), current); pointed != nil {
			about = pointed.position
		}
	}
	t.describe(f, footer.Inset(6, 0), tree.Node(about))
}

// columns opens the tree along the moves played, and from there along a best line.
func (t *Tab) columns(f *ui.Frame, tree *solve.Tree) (columns []column) {
	path := slices.Concat(t.Game.Moves()[:t.Game.Played()], tree.Verdict(t.Game.Position()).Line)
	p := t.Game.At(t.Anchor)
	for ply := t.Anchor; ply < len(path); ply++ {
		var next column
		choices := tree.Choices(p)
		for i, choice := range choices {
			node, from := tree.Node(p.After(choice.Move)), min(ply, t.Game.Played())
			if choice.Move == path[ply] {
				next.open = i
			}
			note := words.Count("tree.games", node.Games.Total())
			if black, white := node.Position.Count(); node.Nodes == 1 {
				note = words.Get("tree.ends", words.Int(black), words.Int(white))
			}
			next.cards = append(next.cards, card{
				position: node.Position, move: choice.Move, value: words.Signed(choice.Value), hue: bitview.ValueHue(f, choice.Value),
				notes: [2]string{note}, games: node.Games, twice: node.Orders > 1, best: choice.Value == choices[0].Value,
				click: func() { t.Follow(from, append(slices.Clone(path[from:ply]), choice.Move)...) },
			})
		}
		columns, p = append(columns, next), p.After(path[ply])
	}
	return columns
}

func (t *Tab) drawTreeTools(f *ui.Frame, r paint.Rect) {
	f.Button(r.CutRight(30, 4), ui.Button{ID: ui.Named("zoom-in"), Label: words.Get("tree.zoom-in"), Click: func() { t.zoomTree(1) }})
	f.Button(r.CutRight(30, 8), ui.Button{ID: ui.Named("zoom-out"), Label: words.Get("tree.zoom-out"), Click: func() { t.zoomTree(-1) }})
	f.ButtonRight(&r, ui.Button{ID: ui.Named("every-game"), Label: words.Get("tree.every-game"), Chosen: t.icicle.shown, Click: t.icicle.toggle})
	f.ButtonRight(&r, ui.Button{ID: ui.Named("step-move"), Label: words.Get("tree.step"), Disabled: t.Game.Played() == 0, Click: t.StepLastMove})
	legend := "tree.legend"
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
		f.Label(r, words.Get("tree.hint"), f.Quiet(12.5))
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
	best := func(moves int) {
		if v := t.Verdict(); v != nil {
			t.Follow(t.Game.Played(), v.Line[:min(moves, len(v.Line))]...)
		}
	}
	return append([]ui.Binding{
		ui.Bind(words.Get("keys.child"), func() { best(1) }, "Right"),
		ui.Bind(words.Get("keys.parent"), func() { t.Follow(max(t.Game.Played()-1, 0)) }, "Left"),
		ui.Bind(words.Get("keys.sibling-up"), func() { t.sibling(-1) }, "Up"),
		ui.Bind(words.Get("keys.sibling-down"), func() { t.sibling(1) }, "Down"),
		ui.Bind(words.Get("keys.root"), func() { t.Follow(t.Anchor); t.treeCamera, t.icicle.root = camera{}, nil }, "Home"),
		ui.Bind(words.Get("solve.play-line"), func() { best(2 * len(othello.Position{}.Cells())) }, "End"),
		ui.Bind(words.Get("tree.step"), func() {
			if t.Game.Played() > 0 {
				t.StepLastMove()
			}
		}, "s"),
		ui.Bind(words.Get("tree.every-game"), t.icicle.toggle, "g"),
	}, viewKeys(t.panTree, t.zoomTree)...)
}

func (t *Tab) sibling(by int) {
	tree, ply := t.Tree(), t.Game.Played()-1
	if tree == nil || ply < 0 {
		return
	}
	choices := tree.Choices(t.Game.At(ply))
	at := slices.IndexFunc(choices, func(c solve.Choice) bool { return c.Move == t.Game.LastMove() })
	t.Follow(ply, choices[min(max(at+by, 0), len(choices)-1)].Move)
}
