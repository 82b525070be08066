package shell

import (
	"testing"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/ui"
)

func TestTheSwitchOfSizeLosesNeitherGame(t *testing.T) {
	u := newUser(t)
	u.write("xb1")
	u.click("size")
	u.sees("0x0000000810000000", "uint64", "34628173824")
	u.write("f5")
	u.sees("0x000000081c000000", "Black has 4 discs and White has 1.")
	u.click("size")
	u.hasBoard(afterB1)
	u.sees("0x4640", "row 1: 0x4") // no row of bits is left from the other width
	u.click("size")
	if u.game().LastMove().String() != "f5" {
		t.Errorf("the 8×8 game is %v", u.game().Moves())
	}
}

func TestWideWordsGoInAndOutInEitherOrder(t *testing.T) {
	u := newUser(t)
	u.click("size")
	u.enter("0x20000000000001", "black.hex")
	u.sees("9007199254740993")
	if p := u.game().Position(); p.Black != p.Size.Bit(othello.At(1, 2))|p.Size.Bit(othello.At(7, 7)) {
		t.Errorf("the board is %s", p)
	}
	u.click("order", 1)
	u.click("black.copy")
	if u.clipboard.text != "0x8000000000000400" {
		t.Errorf("copied %q", u.clipboard.text)
	}
	u.paste("1 2")
	if board := u.game().Position().Board(); board[:3] != "XO-" {
		t.Errorf("the board is %s", board)
	}
}

func TestAnEndgameIsSolvedOnlyWithinTheLimit(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.squeeze()
	u.click("size")
	u.sees("This position is not solved", "60 empty squares")
	u.seesNothingClipped("the endgames on offer")
	u.click("endgame-board", 12)
	u.sees("with best play")
	u.seesNothingClipped("an endgame")
	solver, err := solve.NewEndgame(u.game().Position(), solve.Winner)
	u.must(err)
	verdict, err := solver.Verdict(t.Context(), u.game().Position())
	u.must(err)
	u.press("Right", "Down", "Up")
	if played := u.game().LastMove(); verdict.ValueOf(played) != verdict.Value {
		t.Errorf("%s is not the best move", played)
	}
	u.click("best-line")
	u.sees("Game over")
	u.game().Load(game.Example(17))
	u.click("solve")
	u.clickAt(u.Surface.Find(ui.Named("solve")).Rect.Centre()) // now Stop
	u.sees("This position is not solved")
	u.click("solve")
	u.sees("with best play")
}

func TestTheThreeFormsShowAndStepOneMove(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.click("tab.labs")
	u.sees("Bytes for a position", "The lines through")
	u.hasBoard(start)
	u.paste("f5 d6 c3")
	u.click("f4")
	u.sees("The lines through f4", "76", "16")
	u.seesNothingClipped("the three forms")
	u.point("b1")
	u.sees("The lines through b1", "a flip needs three squares")
	for form, want := range map[string]string{"array": "flipped 1 disc", "lines": "is up to date", "bitboard": "The move is made"} {
		u.click("step." + form)
		u.click("last")
		u.sees(want)
		u.click("leave")
	}
	u.click("play-move")
	u.sees("Black to move")
}

func TestAHeatIsMeasured(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.click("tab.labs")
	u.click("lab.race")
	u.click("heat.full-random")
	u.sees("OR and NOT", " ns", "times as long")
	u.seesNothingClipped("the race")
}

func TestASolveGoesOnBehindAnotherTab(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.game().Load(game.Example(17))
	u.click("solve")
	solving := u.holdJobs()
	u.click("tab.step")
	for _, job := range solving {
		job()()
	}
	u.press("Ctrl+2")
	if started := u.holdJobs(); len(started) > 0 {
		t.Errorf("coming back starts %d jobs", len(started))
	}
	u.sees("with best play")
}
