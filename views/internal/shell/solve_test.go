package shell

import (
	"encoding/csv"
	"slices"
	"testing"
	"time"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/othello/solve/plain"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
)

func onSolve(t testing.TB, view state.View, moves string) *user {
	u := newUser(t)
	u.paste(moves)
	u.click("tab.solve")
	u.click("view." + string(view))
	return u
}

func TestTheVerdictFollowsRuleAndStart(t *testing.T) {
	u := onSolve(t, state.TreeView, "")
	u.sees("White wins by 10", "The 4 openings, b1, a2, d3 and c4, are mirror images", "62,789", "224,821", "Winner scoring")
	u.click("scoring")
	u.click("scoring.item", 1)
	u.sees("White wins by 8", "Empty squares go to nobody")
	u.click("opening")
	u.click("opening.item", 1)
	u.sees("White wins by 3", "64,541", "Parallel start")
}

func TestPickingNodesWalksTheTree(t *testing.T) {
	u := onSolve(t, state.TreeView, "d3")
	u.sees("3,392 games", "5,475 games", "+10", "−14")
	u.click("node.c4", 1)
	u.hasBoard("-----OX--XXX--XO O")
	u.sees("5,475 games") // the root stays
	u.press("Left", "Down")
	u.hasBoard("-----OX--OXX-O-- X")
	u.click("step-move")
	u.sees("White plays b4", "Turn › Play › Flips")
	u.click("tab.solve")
	u.press("Home")
	u.click("best-line")
	u.sees("White has won by 10 (3–11")
}

func TestPassesAndTranspositionsAreShown(t *testing.T) {
	u := onSolve(t, state.TreeView, "b1 c1 d3 a1")
	u.click("node.pass", 0)
	u.hasBoard("OOO--XX--XXX---- O")
	for node := range u.Tree().All() {
		if node.Orders == 2 {
			u.Visit(node.Route())
			break
		}
	}
	u.sees("2 orders of moves reach it")
}

func TestEveryGameCanBeZoomedToItsEnd(t *testing.T) {
	u := onSolve(t, state.TreeView, "")
	u.click("every-game")
	u.press(slices.Repeat([]ui.Key{"]"}, 25)...)
	area := u.place("tree")
	for across := 0.99; u.Game.Played() == 0 && across > 0; across -= 0.02 {
		u.Surface.Move(area.At(across, 0.5))
		u.Surface.Press(area.At(across, 0.5))
		u.Surface.Release(area.At(across, 0.5))
	}
	if !u.Game.Position().Over() {
		t.Errorf("the last band leads to %s", u.Game.Position())
	}
}

func TestChartsAndQuestionsLeadToPositions(t *testing.T) {
	u := onSolve(t, state.TreeView, "")
	u.click("bar.discs", 7)
	u.sees("Positions with 7 discs: 42", "14,401", "30,156")
	u.click("position", 3)
	if black, white := u.Game.Position().Count(); black+white != 7 {
		t.Errorf("the board is %s", u.Game.Position())
	}
	u.click("question.tie-with-empties")
	u.click("position", 11)
	u.sees("squares are empty: 12", "It is a draw")
	u.click("question.perfect")
	u.click("game", 7)
	u.sees("White wins, 3–11")
}

func TestExportWritesEveryPosition(t *testing.T) {
	u := onSolve(t, state.WholeView, "d3 d4 c4 d2")
	u.click("export")
	u.click("export.item", 1)
	u.sees("Saved bitflip.csv.")
	rows, err := csv.NewReader(&u.disk).ReadAll()
	if err != nil || len(rows) != 1+solve.NewTree(u.Game.Position(), solve.Winner).Len() || rows[1][4] != "-10" {
		t.Errorf("%d rows, %v", len(rows), err)
	}
}

func TestThePerfectOpponentWinsAndTheReviewSaysWhy(t *testing.T) {
	u := onSolve(t, state.MatchView, "")
	u.click("opponent", 2)
	u.sees("The values are hidden")
	for p := u.Game.Position(); !p.Over(); p = u.Game.Position() {
		moves := p.Moves()
		u.click(moves[len(moves)-1].String())
		u.settle()
		u.wait()
	}
	margins, mistakes := u.Review(u.Tree())
	lost := 0
	for _, mistake := range mistakes {
		if lost += mistake.Cost; mistake.Side != othello.Black {
			t.Errorf("the perfect opponent erred: %+v", mistake)
		}
	}
	if margins[len(margins)-1] != -10-lost {
		t.Errorf("margins %v after losing %d", margins, lost)
	}
	u.sees("White has won")
	u.click("undo")
	if u.Game.Position().Turn != othello.Black {
		t.Error("Undo stopped at the opponent's turn")
	}
}

func TestReviewNamesAMistake(t *testing.T) {
	u := onSolve(t, state.MatchView, "d3 b4")
	u.click("reveal")
	u.sees("White's b4 cost 22; d4 was better")
	u.click("mistake", 0)
	u.hasBoard("-----OX--XXX---- O")
}

func TestAPuzzleTakesOnlyTheWinningMove(t *testing.T) {
	u := onSolve(t, state.MatchView, "")
	u.click("puzzle")
	u.sees("only one move wins. Click it.")
	puzzle, choices := u.Game.Position(), u.Verdict().Choices
	u.click(choices[1].Move.String())
	u.sees("Try another")
	u.hasBoard(puzzle.String())
	u.click(choices[0].Move.String())
	u.sees("Yes: " + choices[0].Move.String() + " wins by")
}

func TestEachSearchCanBeStepped(t *testing.T) {
	u := onSolve(t, state.SearchView, "")
	u.w, u.h = MinWidth, MinHeight
	u.sees("224,821 nodes")
	for method, saving := range map[string]string{
		"negamax": "the sign changes", "alpha-beta": "the other replies are cut", "table": "The table has these two words", "mirrors": "A mirror image",
	} {
		u.click("method." + method)
		u.click("saving")
		u.sees(saving)
		u.click("back")
		u.click("scrub")
		for range 40 {
			u.press("Right")
			u.seesNothingClipped(method)
		}
		u.click("last")
		u.sees("this position is worth −10 to Black")
	}
}

func TestNoViewOfSolveIsClipped(t *testing.T) {
	for _, view := range []state.View{state.TreeView, state.WholeView, state.MatchView} {
		u := onSolve(t, view, narrowGame)
		u.hasBoard("--OXXXXO-XOO-OOO O")
		u.w, u.h, u.Match.Revealed = MinWidth, MinHeight, true
		for ply := range u.Game.Played() {
			u.Jump(ply)
			u.seesNothingClipped(string(view))
		}
		u.press("?")
		u.seesNothingClipped("the keys of " + string(view))
	}
}

// BenchmarkTreeFrame gives the slowest frame of the fully opened tree, over all zooms, as a share of a 60 Hz frame.
func BenchmarkTreeFrame(b *testing.B) {
	u := onSolve(b, state.TreeView, "")
	var worst time.Duration
	for b.Loop() {
		u.press("o")
		for range 20 {
			worst = max(worst, plain.Best(5, func() { u.settle() }))
			u.press("]")
		}
		u.press("o")
	}
	b.ReportMetric(worst.Seconds()*60, "worst/60Hz-frame")
}

func TestTheOpponentMovesAfterAnInterruption(t *testing.T) {
	for _, keys := range []string{"ii", "ww", "ur"} {
		u := onSolve(t, state.MatchView, "")
		u.click("opponent", 2)
		u.write("b1" + keys)
		u.settle()
		if u.wait(); u.Game.Played() != 2 {
			t.Errorf("after %s the moves are %v", keys, u.Game.Moves())
		}
	}
}
