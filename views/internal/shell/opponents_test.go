package shell

import (
	"testing"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/words"
)

func TestPlayOpensOnTheOpponentsAndOneOfThemReplies(t *testing.T) {
	u := onSolve(t, "match", "")
	u.squeeze()
	u.sees("Corner first", "68.9%", "100%", "Your player")
	u.click("opponent.lowest-bit")
	u.sees("Move for Black on the board")
	u.seesNothingClipped("Play")
	u.click("b1")
	before := u.game().Position()
	u.settle()
	u.wait()
	if legal := before.Legal(); othello.Four.Bit(u.game().LastMove()) != legal&-legal {
		t.Errorf("the moves are %v", u.game().Moves())
	}
}

func TestTheLearnersPlayerRepliesOrSaysWhyNot(t *testing.T) {
	u := onSolve(t, "player", "")
	reply := func(body string) {
		u.click("view.player")
		u.click("editor")
		u.press("Ctrl+a")
		u.paste("func Pick(own, opp uint16) uint16 {\n\t" + body + "\n}")
		u.click("view.match")
		u.click("new-match")
		u.click("opponent.yours")
		u.click("b1")
		u.settle()
		u.wait()
	}
	reply("return 0x8000")
	if u.game().LastMove() != othello.At(0, 0) {
		t.Errorf("the moves are %v", u.game().Moves())
	}
	reply("return 0x0400")
	u.sees("Your player cannot move. It picks b2, which is occupied.", "Move for White yourself")
	reply("return own / (own & opp)")
	u.sees("Line 2, column 9", "divides by zero")
	u.hasBoard(afterB1)
	u.click("c1")
	if u.game().Played() != 2 {
		t.Error("the user cannot move for it")
	}
}

func TestPlayAgainstItOpensPlayOnTheLearnersPlayer(t *testing.T) {
	u := onSolve(t, "player", "b1")
	u.click("play-against")
	u.sees("Opponent: Your player", "You play Black")
	u.hasBoard(start)
}

func TestEachOfOursIsPlayedToTheEndInTheColourThatWasShown(t *testing.T) {
	u := onSolve(t, "player", "")
	u.squeeze()
	u.click("as.black")
	for _, ours := range grade.Ours() {
		u.click("view.player")
		u.click("rung." + ours.ID)
		u.click("play-against")
		u.sees("Opponent: "+words.Player(ours), "You play White")
		for u.wait(); !u.game().Position().Over(); u.wait() {
			p := u.game().Position()
			if p.Turn != othello.White {
				t.Fatalf("%s has not moved after %v", ours.ID, u.game().Moves())
			}
			u.click(words.Move(p.Moves()[0]))
			u.settle()
		}
		u.seesNo("Its worst game")
		u.seesNothingClipped("the game against " + ours.ID)
	}
}
