package solved

import (
	"sync"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// endgameView is the tab for an 8×8 position, of which only the tree can be shown, and only near the end.
type endgameView struct {
	*treeView
	drawViews func(*ui.Frame, *paint.Rect)
}

// exampleEmpties are the empty squares of the endgames on offer.
var exampleEmpties = []int{8, 12, 16, 20}

var examplePositions = sync.OnceValue(func() (positions []othello.Position) {
	for _, empties := range exampleEmpties {
		positions = append(positions, game.Example(empties).End())
	}
	return positions
})

func (t *endgameView) Draw(f *ui.Frame, r paint.Rect) {
	bar := f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug)
	t.drawViews(f, &bar)
	t.drawScoring(f, &bar)
	f.MenuRight(&bar, ui.Named("endgame"), words.Get("endgame.try"), func() (items []ui.Item) {
		for _, empties := range exampleEmpties {
			load := func() { t.game.Load(game.Example(empties)) }
			items = append(items, ui.Item{Label: words.Get("endgame.empties", words.Int(empties)), Click: load})
		}
		return items
	})
	if t.answer != nil {
		t.answer.Draw(f, r)
		return
	}
	stage, _ := t.progress()
	if t.verdict() == nil && stage == tooEarly {
		t.drawExamples(f, f.Card(r, ui.Margin, ui.Wide))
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
	empties, wait := words.Int(t.game.Position().Empties()), words.WaitForAllMoves(t.game.Position().Empties())
	title, text := words.Get("endgame.unsolved"), words.Get("endgame.on-request", empties, wait)
	button := ui.Button{ID: ui.Named("solve"), Label: words.Get("endgame.solve"), Main: true, Click: t.requestSolve}
	if solving == underWay {
		title, text = words.Get("solve.working"), words.Get("endgame.progress", empties, words.Int(int(nodes)))
		text += " " + words.Get("endgame.usually", wait)
		button.Label, button.Main, button.Click = words.Get("reviewing.stop"), false, t.cancelSolve
	}
	f.Label(r.CutTop(34, ui.Snug), title, f.Bold(ui.Title).Centred())
	f.Button(r.CutBottom(34, ui.Gap).Centre().Box(200, 34), button)
	f.Paragraph(r, text, f.Sans(ui.Large).Centred())
}

// drawExamples says that the position is too early to be solved, and shows some that are not.
func (t *endgameView) drawExamples(f *ui.Frame, r paint.Rect) {
	text := words.Get("endgame.too-early", words.Int(t.game.Position().Empties()), words.Int(solve.MaxEmpties))
	text += " " + words.Get("endgame.pick")
	f.Label(r.CutTop(30, ui.Tight), words.Get("endgame.unsolved"), f.Bold(ui.Title))
	f.Paragraph(r.CutTop(f.Height(text, r.W, f.Sans(ui.Large)), ui.Wide), text, f.Sans(ui.Large))
	for i, p := range examplePositions() {
		box, empties := r.Row(i/2, 2, ui.Pad).Column(i%2, 2, ui.Pad), exampleEmpties[i]
		f.Button(box, ui.Button{ID: ui.ID{Name: "endgame-board", Index: empties}, Click: func() { t.game.Load(game.Example(empties)) }})
		box = box.Inset(ui.Pad, ui.Pad)
		f.Label(box.CutBottom(20, ui.Snug), words.Get("endgame.empties", words.Int(p.Empties())), f.Sans(ui.Body).Centred())
		side := min(box.W, box.H)
		bitview.Position(f, box.Centre().Box(side, side), p, othello.Pass)
	}
}
