// Package solved is the Solve tab: who wins from here, why, and how that was found out.
package solved

import (
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/player"
	"bitflip/views/internal/reviewing"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// view is one of the tab's screens.
type view struct {
	id string // in the saved file, and in the catalogue after "view."
	screen.Screen
}

// Tab is the Solve tab.
type Tab struct {
	analysis *analysis
	views    []view
	open     view
	review   view         // on offer once a game has gone far enough
	before   view         // what the review took the place of
	endgame  *endgameView // takes the place of all but the review on 8×8
	passing  bool         // the key for the next view led here, so the view takes no letters until it is asked to
}

// NewTab returns the tab for the user's game. stepMove shows the code behind its last move.
func NewTab(env screen.Env, g *game.Game, drafts *workbench.Drafts, stepMove func()) *Tab {
	a := newAnalysis(env, g)
	t := &Tab{analysis: a}
	asking := newAsk(a, store.Question{})
	whole := &wholeView{analysis: a, ask: func(text string) {
		asking.replace(text)
		t.show(view{"ask", asking})
	}}
	asking.whole = whole
	tree := &treeView{analysis: a, whole: whole, stepMove: stepMove}
	search := &searchView{analysis: a, method: solve.Negamax}
	match := newMatchView(a, drafts)
	yours := player.New(env, drafts, player.Options{Play: func(id string, side othello.Side) {
		t.show(view{"match", match})
		match.playAgainst(id, side)
	}})
	t.views = []view{{"tree", tree}, {"ask", asking}, {"match", match}, {"player", yours}, {"search", search}}
	t.review = view{"review", withRetry(a, func(tryAgain func()) screen.Screen { return reviewing.New(env, g, &a.scoring, tryAgain) })}
	t.open, t.before, t.endgame = t.views[0], t.views[0], &endgameView{tree, t.drawViews}
	return t
}

// OpenReview brings the tab forward, on the review of the game.
func (t *Tab) OpenReview() {
	t.show(t.review)
	t.analysis.env.Show(t)
}

// OpenTree brings the tab forward, on the tree.
func (t *Tab) OpenTree() {
	t.show(t.views[0])
	t.analysis.env.Show(t)
}

// HasReview reports whether the game has gone far enough to be reviewed.
func (t *Tab) HasReview() bool { return reviewing.Suits(t.analysis.game) }

// IsPlaying reports whether the view that is open is the play against an opponent.
func (t *Tab) IsPlaying() bool { return t.content() != t.endgame && t.open.id == "match" }

// offered returns the views that the game can be seen in.
func (t *Tab) offered() []view {
	views := t.views
	if t.analysis.game.Size() == othello.Eight {
		views = views[:1]
	}
	if t.open == t.review || t.HasReview() {
		views = slices.Concat(views, []view{t.review})
	}
	return views
}

// shown returns the view that is open, or the tree if that one has no form for this size of board.
func (t *Tab) shown() view { return screen.Known(t.open, t.offered()...) }

func (t *Tab) content() screen.Screen {
	if t.analysis.game.Size() == othello.Eight && t.open != t.review {
		return t.endgame
	}
	return t.open.Screen
}

// pick is show at the user's wish. A notice about the view that they leave goes with it.
func (t *Tab) pick(next view) {
	t.analysis.env.Hush()
	t.show(next)
}

// pass is pick by the key, which may well be pressed again at once.
func (t *Tab) pass(next view) {
	t.pick(next)
	t.passing = true
	t.analysis.env.Focus(ui.ID{})
}

func (t *Tab) show(next view) {
	t.passing = false
	if t.open != t.review {
		t.before = t.open
	} else { // or else the tree would call a position unsolved that the review has just judged
		t.analysis.endgames.granted = max(t.analysis.endgames.granted, mostUnannounced)
	}
	t.open.Leave()
	t.open = next
	t.open.Enter()
	t.analysis.env.Changed()
}

// Board implements screen.Screen.
func (t *Tab) Board() screen.Board {
	board := t.content().Board()
	if column, isColumn := board.(*game.Column); isColumn && t.content() != t.endgame {
		column.OneSize = t.open != t.views[0] && t.open != t.review // only they have an 8×8 form
	}
	return board
}

// Menus implements screen.Screen.
func (t *Tab) Menus() screen.Menus { return t.content().Menus() }

// Update implements screen.Screen.
func (t *Tab) Update() {
	if t.open == t.review && len(t.analysis.game.Moves()) == 0 {
		t.show(t.before)
	}
	t.content().Update()
}

// Moving implements screen.Screen.
func (t *Tab) Moving() bool { return t.content().Moving() }

// Tick implements screen.Screen.
func (t *Tab) Tick(dt time.Duration) { t.content().Tick(dt) }

// Awaited implements screen.Screen.
func (t *Tab) Awaited() ui.ID {
	if t.passing {
		return ui.ID{}
	}
	return t.content().Awaited()
}

// Enter implements screen.Screen.
func (t *Tab) Enter() {
	t.passing = false
	t.open.Enter()
}

// Leave implements screen.Screen.
func (t *Tab) Leave() { t.open.Leave() }

// Bindings implements screen.Screen.
func (t *Tab) Bindings() []ui.Binding {
	views := t.offered()
	if len(views) == 1 {
		return t.content().Bindings()
	}
	next := views[(slices.Index(views, t.shown())+1)%len(views)]
	keys := append([]ui.Binding{ui.Bind(words.Get("keys.view"), func() { t.pass(next) }, "v")}, t.content().Bindings()...)
	if box := t.content().Awaited(); t.passing && box != (ui.ID{}) {
		keys = append(keys, ui.Bind(words.Get("keys.write"), func() { t.analysis.env.Focus(box) }, "Enter"))
	}
	return keys
}

// Draw implements screen.Screen.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	if t.content() != t.endgame {
		t.drawBar(f, f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug))
	}
	t.content().Draw(f, r)
}

// drawViews draws the choice of views, if there is any.
func (t *Tab) drawViews(f *ui.Frame, r *paint.Rect) {
	views, shown := t.offered(), t.shown()
	if len(views) == 1 {
		return
	}
	for _, view := range views {
		key := "view." + view.id
		f.ButtonLeft(r, ui.Button{ID: ui.Named(key), Label: words.Get(key), Chosen: view == shown, Click: func() { t.pick(view) }})
	}
}

func (t *Tab) drawBar(f *ui.Frame, r paint.Rect) {
	t.drawViews(f, &r)
	a := t.analysis
	start := words.Get("solve.start-" + startName(a.game.Start()))
	switch {
	case t.open.id == "player": // a player is always graded from the standard start, with winner scoring
	case t.open == t.review: // the choice of start is for a new game
		a.drawScoring(f, &r)
	case f.ButtonWidth(start)+f.ButtonWidth(a.scoringName())+2*ui.Wide+ui.Tight > r.W:
		f.MenuRight(&r, ui.Named("start-and-scoring"), words.Get("solve.start-and-scoring"), func() []ui.Item {
			scorings := a.scoringItems()
			scorings[0].Ruled = true
			return append(t.startItems(), scorings...)
		})
	default:
		a.drawScoring(f, &r)
		f.MenuRight(&r, ui.Named("opening"), start, t.startItems)
	}
}

func (t *Tab) startItems() (items []ui.Item) {
	g := t.analysis.game
	for _, start := range []othello.Position{othello.Start(), othello.ParallelStart()} {
		items = append(items, ui.Item{
			Label: words.Get("solve.start-" + startName(start)), Note: words.Get("solve.about-" + startName(start)),
			Chosen: start == g.Start(), Click: func() { g.SetOpening(start) },
		})
	}
	return items
}

func startName(p othello.Position) string {
	switch p {
	case othello.Start():
		return "standard"
	case othello.ParallelStart():
		return "parallel"
	}
	return "own"
}

// Save implements screen.Saver.
func (t *Tab) Save(work *store.Work) {
	work.Place.View, work.Place.Scoring = t.open.id, t.analysis.scoring.String()
	for _, saver := range t.savers() {
		saver.Save(work)
	}
}

func (t *Tab) savers() (savers []screen.Saver) {
	for _, view := range t.views {
		if saver, saves := view.Screen.(screen.Saver); saves {
			savers = append(savers, saver)
		}
	}
	return savers
}

// Restore implements screen.Saver.
func (t *Tab) Restore(work store.Work) {
	if work.Place.View == "whole" { // the view of release 1.0, which is now Ask with no question
		work.Place.View, work.Question = "ask", store.Question{Language: "go"}
	}
	for _, saver := range t.savers() {
		saver.Restore(work)
	}
	saved := slices.IndexFunc(t.views, func(v view) bool { return v.id == work.Place.View })
	t.open = t.views[max(saved, 0)]
	if work.Place.View == t.review.id {
		t.open = t.review
	}
	if work.Place.Scoring == solve.Discs.String() {
		t.analysis.scoring = solve.Discs
	}
}
