package solved

import (
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// endgameView is the tab for an 8×8 position, of which only the tree can be shown, and only near the end.
type endgameView struct{ *treeView }

func (t *endgameView) Draw(f *ui.Frame, r paint.Rect) {
	bar := f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug)
	t.drawScoring(f, &bar)
	try := words.Get("endgame.try")
	f.Label(bar.CutLeft(f.Width(try, f.Sans(ui.Body))+16, ui.Tight), try, f.Sans(ui.Body).Centred())
	for _, empties := range []int{8, 12, 16, 20} {
		f.ButtonLeft(&bar, ui.Button{
			ID:    ui.ID{Name: "endgame", Index: empties},
			Label: words.Get("endgame.empties", words.Int(empties)),
			Click: func() { t.game.Load(game.Example(empties)) },
		})
	}
	if t.answer != nil {
		t.answer.Draw(f, r)
		return
	}
	if t.verdict() == nil {
		t.drawUnsolved(f, f.Card(r, 0, 0).Centre().Box(520, 170))
		return
	}
	t.drawVerdict(f, r.CutTop(96, ui.Gap), t.whyButtons()...)
	r = f.Card(r, ui.Pad, ui.Gap)
	t.drawTreeTools(f, r.CutTop(28, ui.Tight))
	t.drawTree(f, r)
}

func (t *endgameView) drawUnsolved(f *ui.Frame, r paint.Rect) {
	solving, nodes := t.progress()
	empties := words.Int(t.game.Position().Empties())
	title, text := words.Get("endgame.unsolved"), words.Get("endgame.too-early", empties, words.Int(solve.MaxEmpties))
	button := ui.Button{ID: ui.Named("solve"), Label: words.Get("endgame.example"), Click: func() { t.game.Load(game.Example(12)) }}
	switch solving {
	case onRequest:
		text = words.Get("endgame.on-request", empties)
		button.Label, button.Main, button.Click = words.Get("endgame.solve"), true, t.requestSolve
	case underWay:
		title, text = words.Get("solve.working"), words.Get("endgame.progress", empties, words.Int(int(nodes)))
		button.Label, button.Click = words.Get("proof.cancel"), t.cancelSolve
	case tooEarly:
	}
	f.Label(r.CutTop(34, ui.Snug), title, f.Bold(ui.Title).Centred())
	f.Button(r.CutBottom(34, ui.Gap).Centre().Box(200, 34), button)
	f.Paragraph(r, text, f.Sans(ui.Large).Centred())
}
