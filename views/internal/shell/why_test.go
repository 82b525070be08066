package shell

import (
	"image/png"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/views/internal/ui"
)

func TestWhyShowsTheReplyThatPunishesAMistake(t *testing.T) {
	u := onSolve(t, "tree", "d3 b4")
	u.squeeze()
	mine := u.game().Position().String()
	u.sees("Why not b4?")
	u.click("why")
	u.sees("b4 costs White 22: Black answers a2", "After b4, White loses by 12", "Best: after d4, White wins by 10")
	u.sees("Black has 4, including the corners a1 and a4.", "Black has 3.", "White takes d1; Black takes a1, a4 and d4.",
		"White passes 2 times.")
	u.click("best", 0)
	u.sees("After 2. d4", "Discs found never to flip, after 2. d4\nWhite has 1.")
	u.click("stable.white")
	u.press("End")
	u.sees("No game can flip d4.")
	u.press("Escape")
	for range 2 {
		for range 13 {
			u.seesNothingClipped("a mistake")
			u.press("Right")
		}
		u.press("Down", "Home")
	}
	u.press("Escape")
	u.sees("Why not b4?")
	u.hasBoard(mine)
	u.press("y")
	u.click("scoring")
	u.click("scoring.item", 1)
	if strings.Contains(u.text(), "costs White 22") {
		t.Error("the answer outlasts its rule of scoring")
	}
}

func TestWhyWorksInAnEndgameOfTheBigBoard(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.game().SetSize(othello.Eight)
	u.click("endgame-board", 12)
	u.squeeze()
	u.settle()
	u.press("Right")
	for tries := 0; !strings.Contains(u.text(), "Why not") && tries < 12; tries++ {
		u.press("Down")
	}
	u.click("why")
	u.sees(u.game().LastMove().String()+" costs", "Best: after")
	u.seesNothingClipped("a mistake on 8×8")
	u.click("stable.black")
	u.sees("Stable64")
}

func TestTheSmallestStrategyIsWalkedAndExported(t *testing.T) {
	u := onSolve(t, "tree", "")
	u.squeeze()
	u.press("y")
	u.sees("White's smallest winning strategy: 28 moves", "keeps the full 10", "are mirror images")
	u.seesNothingClipped("the strategy")
	u.press("Right", "Right")
	u.hasBoard("OX---OX--XO----- X")
	for range 8 {
		u.press("End")
		if black, white := u.game().Position().Count(); !u.game().Position().Over() || white <= black {
			t.Fatalf("a row ends in %s", u.game().Position())
		}
		u.press("Down")
	}
	u.click("export")
	u.sees("Saved strategy.png.")
	picture, err := png.DecodeConfig(&u.disk)
	if err != nil || picture.Width != 2560 || picture.Height != 1440 {
		t.Errorf("the picture is %+v, %v", picture, err)
	}
	u.press("w")
	u.sees("This position is not solved")
}

func TestTheAnswersToWhyAreDrawnAtAnySize(t *testing.T) {
	u := onSolve(t, "tree", "d3 b4")
	for _, keys := range [][]ui.Key{{"y"}, {"Escape", "Left", "y"}} {
		u.press(keys...)
		u.sees("Back to the tree")
		for _, size := range [][2]int{{1, 1}, {17, 250}, {700, 40}, {3000, 1}, {1, 3000}, {500, 800}} {
			picture := u.Surface.Render(size[0], size[1], Zoom(float64(size[0]), float64(size[1])))
			if picture.RGBAAt(size[0]-1, size[1]-1).A == 0 {
				t.Fatalf("%v does not fill %v", keys, size)
			}
		}
	}
}

func TestTheSearchShowsItsSource(t *testing.T) {
	u := onSolve(t, "search", "b1 a1 c4 d2 c1 b4 a2 a3 d4")
	u.click("method.alpha-beta")
	u.click("saving")
	u.sees("this position › d3", "now ")
	u.squeeze()
	u.seesNothingClipped("the source")
}
