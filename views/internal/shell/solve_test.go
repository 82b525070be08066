package shell

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/othello/solve/plain"
	"bitflip/views/internal/game"
	"bitflip/views/internal/ui"
)

func onSolve(t testing.TB, view string, moves string) *user {
	u := newUser(t)
	u.paste(moves)
	u.click("tab.solve")
	u.click("view." + view)
	return u
}

func TestTheVerdictFollowsRuleAndStart(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.sees("White wins by 10", "The 4 openings, b1, a2, d3 and c4, are mirror images", "62,789", "224,821", "Winner scoring")
	u.click("scoring")
	u.click("scoring.item", 1)
	u.sees("White wins by 8", "Empty squares go to nobody")
	u.click("opening")
	u.click("opening.item", 1)
	u.sees("White wins by 3", "64,541", "Parallel start")
}

func TestPickingNodesWalksTheTree(t *testing.T) {
	u := onSolve(t, "tree", "d3")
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
	u := onSolve(t, "tree", "b1 c1 d3 a1")
	u.click("node.pass", 0)
	u.hasBoard("OOO--XX--XXX---- O")
	for node := range solve.NewTree(othello.Start(), solve.Winner).All() {
		if node.Orders == 2 {
			u.LoadGame(notation.Game{Start: othello.Start(), Moves: node.Route()})
			break
		}
	}
	u.click("view.tree")
	u.sees("2 orders of moves reach it")
}

func TestEveryGameCanBeZoomedToItsEnd(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.click("every-game")
	u.press(slices.Repeat([]ui.Key{"]"}, 25)...)
	area := u.place("tree")
	for across := 0.99; u.game().Played() == 0 && across > 0; across -= 0.02 {
		u.Surface.Move(area.At(across, 0.5))
		u.Surface.Press(area.At(across, 0.5))
		u.Surface.Release(area.At(across, 0.5))
	}
	if !u.game().Position().Over() {
		t.Errorf("the last band leads to %s", u.game().Position())
	}
}

func TestChartsAndQuestionsLeadToPositions(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.click("bar.discs", 7)
	u.sees("CountFields(own | opp) == 7", "42 positions")
	u.click("position", 3)
	if black, white := u.game().Position().Count(); black+white != 7 {
		t.Errorf("the board is %s", u.game().Position())
	}
	u.click("whole")
	u.sees("14,401", "30,156")
	u.click("question.tie-with-empties")
	u.click("position", 11)
	u.sees("12 positions", "It is a draw")
	u.click("whole")
	u.click("question.perfect")
	u.click("game", 7)
	u.sees("White wins, 3–11")
}

func TestExportWritesEveryPosition(t *testing.T) {
	u := onSolve(t, "ask", "d3 d4 c4 d2")
	u.click("whole")
	u.click("export")
	u.click("export.item", 1)
	u.sees("Saved bitflip.csv.")
	rows, err := csv.NewReader(&u.disk).ReadAll()
	if err != nil || len(rows) != 1+solve.NewTree(u.game().Position(), solve.Winner).Len() || rows[1][4] != "-10" {
		t.Errorf("%d rows, %v", len(rows), err)
	}
}

func TestThePerfectOpponentWinsAndTheReviewSaysWhy(t *testing.T) {
	u := onSolve(t, "match", "")
	u.click("opponent.perfect")
	u.sees("When the game ends, its values appear")
	for p := u.game().Position(); !p.Over(); p = u.game().Position() {
		moves := p.Moves()
		u.click(moves[len(moves)-1].String())
		u.settle()
		u.wait()
	}
	u.click("view.match") // the end has opened the review
	costs := regexp.MustCompile(`They cost Black (\d+), White 0`).FindStringSubmatch(u.text())
	if costs == nil {
		t.Fatalf("Black made no mistake, or the perfect opponent did: %s", u.text())
	}
	lost, err := strconv.Atoi(costs[1])
	u.must(err)
	if end := solve.NewTree(u.game().Position(), solve.Winner).Root.ForBlack(); end != -10-lost {
		t.Errorf("the margin is %d after losing %d", end, lost)
	}
	u.sees("White has won")
	u.click("undo")
	if u.game().Position().Turn != othello.Black {
		t.Error("Undo stopped at the opponent's turn")
	}
}

func TestReviewNamesAMistake(t *testing.T) {
	u := onSolve(t, "match", "d3 b4")
	u.click("reveal")
	u.sees("2. b4 costs 22; d4 was better")
	u.click("summary.mistake", 1)
	u.hasBoard("-----OX--XXX---- O")
}

func TestANoticeStaysWithItsViewOfSolve(t *testing.T) {
	u := onSolve(t, "match", "")
	u.click("a1")
	u.sees("a1 flips nothing")
	u.click("view.player")
	u.seesNo("a1 flips nothing")
}

func TestAPuzzleTakesOnlyTheWinningMove(t *testing.T) {
	u := onSolve(t, "match", "")
	u.click("puzzle")
	u.sees("only one move wins. Click it.")
	puzzle, choices := u.game().Position(), u.verdict().Choices
	u.click(choices[1].Move.String())
	u.sees("Try another")
	u.hasBoard(puzzle.String())
	u.click(choices[0].Move.String())
	u.sees("Yes: " + choices[0].Move.String() + " wins by")
}

func TestEachSearchCanBeStepped(t *testing.T) {
	u := onSolve(t, "search", "")
	u.squeeze()
	u.sees("224,821 nodes")
	for method, saving := range map[string]string{
		"negamax": "the sign changes", "alpha-beta": "the other replies are cut",
		"table": "The table has these two words", "mirrors": "A mirror image",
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
	for _, view := range []string{"tree", "ask", "match"} {
		u := onSolve(t, view, narrowGame)
		u.hasBoard("--OXXXXO-XOO-OOO O")
		u.squeeze()
		if view == "match" {
			u.click("reveal")
		}
		for ply := range u.game().Played() {
			u.game().Jump(ply)
			u.seesNothingClipped(view)
		}
		u.press("?")
		u.seesNothingClipped("the keys of " + view)
	}
}

// BenchmarkTreeFrame gives the slowest frame of the fully opened tree, over all zooms, as a share of a 60 Hz frame.
func BenchmarkTreeFrame(b *testing.B) {
	u := onSolve(b, "tree", "")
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
		u := onSolve(t, "match", "")
		u.click("opponent.perfect")
		u.write("b1" + keys)
		u.settle()
		u.wait()
		if u.game().Played() != 2 {
			t.Errorf("after %s the moves are %v", keys, u.game().Moves())
		}
	}
}

func TestTheRunningSearchNamesItsPathAndFitsTheSmallestWindow(t *testing.T) {
	u := onSolve(t, "search", "b1")
	u.squeeze()
	for _, method := range []string{"negamax", "alpha-beta"} {
		u.click("method." + method)
		u.settle()
		u.press("Right", "Right")
		u.sees("this position › a1")
		for range 16 {
			u.seesNothingClipped(method)
			u.press("Right")
		}
	}
}

func TestStartAndScoringShareAMenuWhereReviewLeavesNoRoomForTwo(t *testing.T) {
	u := onSolve(t, "tree", "b1 a3 d4 d3 a4 c1 a1 c4 a2 d1 d2 b4")
	u.click("view.tree")
	u.sees("Standard start", "Winner scoring")
	u.squeeze()
	if review, menu := u.place("view.review"), u.place("start-and-scoring"); review.Right() > menu.X {
		t.Fatalf("the menu at %v covers Review at %v", menu, review)
	}
	u.click("start-and-scoring")
	u.click("start-and-scoring.item", 3)
	u.sees("Empty squares go to nobody.")
	u.click("start-and-scoring")
	u.click("start-and-scoring.item", 1)
	u.sees("Parallel start", "Discs scoring")
}

func TestALongBestLineIsCutShortAndStaysReadable(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.game().Load(game.Example(20))
	u.click("solve")
	u.squeeze()
	u.sees("with best play", "\n…\n")
	u.seesNothingClipped("a long best line")
	if first := u.place("line", 0); first.W < 2*ui.Small {
		t.Errorf("a move is only %v wide", first.W)
	}
}
