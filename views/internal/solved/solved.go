// Package solved draws the Solve tab: who wins from here, why, and how that was found out.
package solved

import (
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Tab is the Solve tab.
type Tab struct {
	*state.Session
	treeCamera, searchCamera camera
	icicle                   icicle
	browsing                 selection
	scroll                   float64 // of the positions browsed
}

// New returns the tab for a session.
func New(s *state.Session) *Tab {
	return &Tab{Session: s, browsing: selection{question: solve.OnlyOneWins}}
}

// Bindings are the keys of the view on screen.
func (t *Tab) Bindings() []ui.Binding {
	if t.Size() == othello.Eight {
		return t.treeKeys()
	}
	keys := []ui.Binding{ui.Bind(words.Get("keys.view"), func() { t.Explore(state.Views[(slices.Index(state.Views, t.View)+1)%len(state.Views)]) }, "v")}
	switch t.View {
	case state.TreeView:
		return append(keys, t.treeKeys()...)
	case state.WholeView:
		return append(keys, t.wholeKeys()...)
	case state.MatchView:
		return append(keys, t.matchKeys()...)
	}
	return append(keys, t.searchKeys()...)
}

// Draw draws the tab.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	if t.Size() == othello.Eight {
		t.drawEndgame(f, r)
		return
	}
	t.drawChoices(f, f.Card(r.CutTop(44, ui.Gap), 8, 7))
	switch t.View {
	case state.TreeView:
		t.drawTreeView(f, r)
	case state.WholeView:
		t.drawWholeView(f, r)
	case state.MatchView:
		t.drawMatchView(f, r)
	case state.SearchView:
		t.drawSearchView(f, r)
	}
}

func (t *Tab) drawChoices(f *ui.Frame, r paint.Rect) {
	for _, view := range state.Views {
		f.ButtonLeft(&r, ui.Button{ID: ui.Named("view." + string(view)), Label: words.Get("view." + string(view)), Chosen: view == t.View, Click: func() { t.Explore(view) }})
	}
	t.drawScoring(f, &r)
	f.MenuRight(&r, ui.Named("opening"), words.Get("solve.start-"+startName(t.Game.Start())), func() (items []ui.Item) {
		for _, start := range []othello.Position{othello.Start(), othello.ParallelStart()} {
			items = append(items, ui.Item{
				Label: words.Get("solve.start-" + startName(start)), Note: words.Get("solve.about-" + startName(start)),
				Chosen: start == t.Game.Start(), Click: func() { t.SetOpening(start) },
			})
		}
		return items
	})
}

func (t *Tab) drawScoring(f *ui.Frame, r *paint.Rect) {
	f.MenuRight(r, ui.Named("scoring"), words.Get("solve.scoring-"+t.Scoring.String()), func() (items []ui.Item) {
		for _, scoring := range []solve.Scoring{solve.Winner, solve.Discs} {
			items = append(items, ui.Item{
				Label: words.Get("solve.scoring-" + scoring.String()), Note: words.Get("solve.rule-" + scoring.String()),
				Chosen: scoring == t.Scoring, Click: func() { t.Scoring, t.Anchor = scoring, t.Game.Played() },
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

func drawWaiting(f *ui.Frame, r paint.Rect) {
	f.Label(r, words.Get("solve.working"), f.Quiet(16).Centred())
}

// drawVerdict says who wins, with a best line whose moves can be clicked.
func (t *Tab) drawVerdict(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, 20, 8)
	v := t.Verdict()
	if v == nil {
		drawWaiting(f, r)
		return
	}
	f.Label(r.CutTop(30, 0), words.Verdict(*v), f.Bold(19))
	line := r.CutTop(28, 2)
	if len(v.Line) > 0 {
		f.ButtonRight(&line, ui.Button{ID: ui.Named("best-line"), Label: words.Get("solve.play-line"), Click: func() { t.Follow(t.Game.Played(), v.Line...) }})
	}
	style := f.Mono(min(15, line.W/float64(len(words.Line(v.Line))+len(v.Line)+1)/0.62)).In(f.Accent.Ink)
	for i, move := range v.Line {
		box := line.CutLeft(f.Width(words.Move(move), style)+style.Size, 0).Moved(-style.Size/2, 0)
		if f.Pointing(box) {
			f.Round(box, 5, f.Raised)
		}
		f.Label(box, words.Move(move), style.Centred())
		f.Add(ui.Region{ID: ui.ID{Name: "line", Index: i}, Rect: box, Squares: t.Size().Bit(move), Click: func() { t.Follow(t.Game.Played(), v.Line[:i+1]...) }})
	}
	f.Label(r, words.Get("solve.rule-"+t.Scoring.String())+" "+words.Mirrors(*v), f.Quiet(13))
}
