package solved

import (
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// treeView is the moves from here on, with their values.
type treeView struct {
	screen.Idle
	*analysis
	camera   camera
	icicle   icicle
	whole    *wholeView // gives the summary; nil in a lesson
	stepMove func()     // likewise
	answer   *answer    // nil unless the user has asked why
}

// showsTree reports whether there is a tree of values to show.
func (t *treeView) showsTree() bool {
	return t.verdict() != nil && (t.game.Size() == othello.Eight || t.tree() != nil)
}

func (t *treeView) showsIcicle() bool { return t.icicle.shown && t.tree() != nil }

func (t *treeView) Menus() screen.Menus {
	if t.answer != nil {
		return t.answer.Menus()
	}
	if !t.showsTree() {
		return screen.Menus{}
	}
	menus := screen.Menus{File: []ui.Item{{Label: words.Get("menu.export-tree"), Click: t.exportTree}}}
	if t.stepMove != nil && t.hasStrategy() {
		menus.View = []ui.Item{{Label: words.Get("strategy.menu"), Click: t.showStrategy}}
	}
	return menus
}

func (t *treeView) Draw(f *ui.Frame, r paint.Rect) {
	if t.answer != nil {
		t.answer.Draw(f, r)
		return
	}
	t.drawVerdict(f, r.CutTop(96, ui.Gap), t.whyButtons()...)
	tree := t.tree()
	if tree == nil {
		drawWaiting(f, f.Card(r, 0, 0))
		return
	}
	t.whole.drawSummary(f, r.CutBottom(min(r.H-400, 190), ui.Gap), tree)
	r = f.Card(r, ui.Pad, ui.Gap)
	t.drawTreeTools(f, r.CutTop(28, ui.Tight))
	t.drawTree(f, r)
}

func (t *treeView) drawTree(f *ui.Frame, r paint.Rect) {
	tree := t.tree()
	footer, about := r.CutBottom(36, ui.Hair), t.game.Position()
	if t.showsIcicle() {
		about = t.drawIcicle(f, r, tree)
	} else {
		root := card{position: t.game.At(t.anchor), click: func() { t.follow(t.anchor) }}
		current := focus{t.game.Played() - t.anchor - 1, t.game.Position()}
		if pointed := t.camera.draw(f, r, root, t.columns(f, tree), current); pointed != nil {
			about = pointed.position
		}
	}
	if tree == nil {
		f.Hint(footer.Inset(ui.Snug, 0), words.Get("tree.hint"))
	} else {
		t.describe(f, footer.Inset(ui.Snug, 0), tree.Node(about))
	}
}

// columns opens the tree along the game's moves, and from their end along a best line.
func (t *treeView) columns(f *ui.Frame, tree *solve.Tree) (columns []column) {
	path := slices.Clone(t.game.Moves())
	for ply, p := t.anchor, t.game.At(t.anchor); !p.Over(); ply, p = ply+1, p.After(path[ply]) {
		choices := t.choices(p)
		if ply >= t.game.Played() && choices == nil {
			break
		} else if ply == len(path) {
			path = append(path, choices[0].Move)
		}
		next := column{open: slices.IndexFunc(choices, func(c solve.Choice) bool { return c.Move == path[ply] })}
		for _, choice := range choices {
			from := min(ply, t.game.Played())
			c := card{
				position: p.After(choice.Move), move: choice.Move,
				value: words.Signed(choice.Value), hue: bitview.ValueHue(f, choice.Value),
				best:  choice.Value == choices[0].Value,
				click: func() { t.follow(from, append(slices.Clone(path[from:ply]), choice.Move)...) },
			}
			c.played = t.wasPlayed(append(slices.Clone(path[:ply]), choice.Move))
			c.annotate(tree)
			next.cards = append(next.cards, c)
		}
		columns = append(columns, next)
	}
	return columns
}

// wasPlayed reports whether the loaded or finished game starts with some moves. A lesson's tree marks none.
func (t *treeView) wasPlayed(moves []othello.Move) bool {
	return t.stepMove != nil && t.game.IsRecorded(moves)
}

// annotate says what lies below a card: its games if there is a tree that counts them, or else its replies.
func (c *card) annotate(tree *solve.Tree) {
	c.notes[0] = words.Count("tree.replies", len(c.position.Moves()))
	if tree != nil {
		node := tree.Node(c.position)
		c.notes[0], c.games, c.twice = words.Count("tree.games", node.Games.Total()), node.Games, node.Orders > 1
	}
	if c.position.Over() {
		black, white := c.position.Count()
		c.notes[0] = words.Get("tree.ends", words.Int(black), words.Int(white))
	}
}

func (t *treeView) drawTreeTools(f *ui.Frame, r paint.Rect) {
	f.Button(r.CutRight(30, ui.Tight), ui.Button{
		ID:    ui.Named("zoom-in"),
		Label: words.Get("tree.zoom-in"),
		Click: func() { t.zoomTree(1) },
	})
	f.Button(r.CutRight(30, ui.Gap), ui.Button{
		ID:    ui.Named("zoom-out"),
		Label: words.Get("tree.zoom-out"),
		Click: func() { t.zoomTree(-1) },
	})
	legend := "tree.endgame-legend"
	if t.game.Size() == othello.Four {
		legend = "tree.legend"
		f.ButtonRight(&r, ui.Button{
			ID:     ui.Named("every-game"),
			Label:  words.Get("tree.every-game"),
			Chosen: t.icicle.shown,
			Click:  t.icicle.toggle,
		})
	}
	if t.game.Played() > 0 {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("step-move"), Label: words.Get("tree.step"), Click: t.stepMove})
	}
	if t.showsIcicle() {
		legend = "tree.icicle-legend"
	}
	f.Middle(r.Inset(ui.Snug, -ui.Hair), words.Get(legend), f.Quiet(ui.Small))
}

// describe puts a node's games into words, with another way to reach it if there is one.
func (t *treeView) describe(f *ui.Frame, r paint.Rect, node *solve.Node) {
	games := node.Games
	total, nodes := words.Count("tree.games", games.Total()), words.Count("tree.nodes", node.Nodes)
	about := words.Get("tree.about", total, words.Int(games.BlackWins), words.Int(games.Draws), words.Int(games.WhiteWins), nodes)
	f.Label(r.CutTop(18, 0), about, f.Sans(ui.Small))
	if node.Orders == 1 {
		f.Hint(r, words.Get("tree.hint"))
		return
	}
	var routes []string
	for route := range node.Routes() {
		routes = append(routes, words.Line(route))
		if len(routes) == 2 {
			break
		}
	}
	f.Label(r, words.Count("tree.orders", node.Orders, routes[0], routes[1]), f.Quiet(ui.Small))
}

func (t *treeView) zoomTree(by float64) {
	if t.showsIcicle() {
		t.icicle.zoom(by, 0.5)
	} else {
		t.camera.zoom(by)
	}
}

func (t *treeView) panTree(dx, dy float64) {
	if t.showsIcicle() {
		t.icicle.move(dy / 400)
	} else {
		t.camera.move(dx, dy)
	}
}

func (t *treeView) Bindings() []ui.Binding {
	if t.answer != nil {
		return t.answer.Bindings()
	}
	playBestLine := func() {
		if v := t.verdict(); v != nil {
			t.follow(t.game.Played(), v.Line...)
		}
	}
	showRoot := func() {
		t.follow(t.anchor)
		t.camera, t.icicle.root = camera{}, nil
	}
	keys := []ui.Binding{
		ui.Bind(words.Get("keys.child"), t.forward, "Right"),
		ui.Bind(words.Get("keys.parent"), func() { t.follow(max(t.game.Played()-1, 0)) }, "Left"),
		ui.Bind(words.Get("keys.sibling-up"), func() { t.sibling(-1) }, "Up"),
		ui.Bind(words.Get("keys.sibling-down"), func() { t.sibling(1) }, "Down"),
		ui.Bind(words.Get("keys.root"), showRoot, "Home"),
		ui.Bind(words.Get("solve.play-line"), playBestLine, "End"),
		ui.Bind(words.Get("tree.every-game"), t.icicle.toggle, "o"),
	}
	if t.stepMove != nil && t.game.Played() > 0 {
		keys = append(keys, ui.Bind(words.Get("tree.step"), t.stepMove, "s"))
	}
	for _, button := range t.whyButtons() {
		keys = append(keys, ui.Bind(words.Get("why.key-ask"), button.Click, "y"))
	}
	return append(keys, viewKeys(t.panTree, t.zoomTree)...)
}

func (t *treeView) sibling(by int) {
	ply := t.game.Played() - 1
	choices := t.choices(t.game.At(max(ply, 0)))
	if choices == nil || ply < 0 {
		return
	}
	at := slices.IndexFunc(choices, func(c solve.Choice) bool { return c.Move == t.game.LastMove() })
	t.swapLastMove(choices[min(max(at+by, 0), len(choices)-1)].Move)
}
