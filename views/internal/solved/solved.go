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
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// view is one of the tab's screens for 4×4.
type view struct {
	id string // in the saved file, and in the catalogue after "view."
	screen.Screen
}

// Tab is the Solve tab.
type Tab struct {
	analysis *analysis
	views    []view
	open     view
	endgame  *endgameView // takes the place of them all on 8×8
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
	t.open, t.endgame = t.views[0], &endgameView{tree}
	return t
}

func (t *Tab) content() screen.Screen {
	if t.analysis.game.Size() == othello.Eight {
		return t.endgame
	}
	return t.open.Screen
}

func (t *Tab) show(next view) {
	t.open.Leave()
	t.open = next
	t.open.Enter()
	t.analysis.env.Changed()
}

// Board implements screen.Screen.
func (t *Tab) Board() screen.Board {
	board := t.content().Board()
	if column, isColumn := board.(*game.Column); isColumn && t.content() != t.endgame {
		column.OneSize = t.open != t.views[0] // only the tree has an 8×8 form
	}
	return board
}

// Menus implements screen.Screen.
func (t *Tab) Menus() screen.Menus { return t.content().Menus() }

// Update implements screen.Screen.
func (t *Tab) Update() { t.content().Update() }

// Moving implements screen.Screen.
func (t *Tab) Moving() bool { return t.content().Moving() }

// Tick implements screen.Screen.
func (t *Tab) Tick(dt time.Duration) { t.content().Tick(dt) }

// Awaited implements screen.Screen.
func (t *Tab) Awaited() ui.ID { return t.content().Awaited() }

// Enter implements screen.Screen.
func (t *Tab) Enter() { t.open.Enter() }

// Leave implements screen.Screen.
func (t *Tab) Leave() { t.open.Leave() }

// Bindings implements screen.Screen.
func (t *Tab) Bindings() []ui.Binding {
	if t.content() == t.endgame {
		return t.endgame.Bindings()
	}
	next := t.views[(slices.Index(t.views, t.open)+1)%len(t.views)]
	return append([]ui.Binding{ui.Bind(words.Get("keys.view"), func() { t.show(next) }, "v")}, t.open.Bindings()...)
}

// Draw implements screen.Screen.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	if t.content() != t.endgame {
		t.drawBar(f, f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug))
	}
	t.content().Draw(f, r)
}

func (t *Tab) drawBar(f *ui.Frame, r paint.Rect) {
	for _, view := range t.views {
		key := "view." + view.id
		f.ButtonLeft(&r, ui.Button{ID: ui.Named(key), Label: words.Get(key), Chosen: view == t.open, Click: func() { t.show(view) }})
	}
	if t.open.id == "player" { // a player is always graded from the standard start, with winner scoring
		return
	}
	t.analysis.drawScoring(f, &r)
	g := t.analysis.game
	f.MenuRight(&r, ui.Named("opening"), words.Get("solve.start-"+startName(g.Start())), func() (items []ui.Item) {
		for _, start := range []othello.Position{othello.Start(), othello.ParallelStart()} {
			items = append(items, ui.Item{
				Label: words.Get("solve.start-" + startName(start)), Note: words.Get("solve.about-" + startName(start)),
				Chosen: start == g.Start(), Click: func() { g.SetOpening(start) },
			})
		}
		return items
	})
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
	if work.Place.Scoring == solve.Discs.String() {
		t.analysis.scoring = solve.Discs
	}
}
