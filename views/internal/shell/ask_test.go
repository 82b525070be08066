package shell

import (
	"encoding/csv"
	"math/bits"
	"strings"
	"testing"

	"bitflip/internal/ask"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/game"
	"bitflip/views/internal/solved"
	"bitflip/views/internal/store"
)

// askAbout pastes a question, which is quicker than typing it.
func askAbout(u *user, text string) {
	u.t.Helper()
	u.click("question")
	u.press("Ctrl+a")
	u.paste(text)
	u.press("Enter")
}

func TestAClaimHoldsOrIsRefutedByABoard(t *testing.T) {
	u := onSolve(t, "ask", "")
	u.squeeze()
	u.sees("1,188 positions", "It holds: the side to move never loses")
	u.click("claim.always-wins")
	u.sees("Refuted by 52 positions", "it is a draw")
	askAbout(u, "CountFields(own&0x9009) >= 3")
	u.sees("9,244 positions", "8,118", "500", "626", "Refuted by 1,126 positions")
	u.click("position", 0)
	if own, _ := u.game().Position().Words(); bits.OnesCount64(own&0x9009) != 3 || u.verdict().Value >= 0 {
		t.Errorf("%s refutes nothing", u.game().Position())
	}
	u.click("bar.discs", 14)
	u.seesNothingClipped("14 discs")
	u.click("export")
	u.click("export.item", 0)
	u.settle()
	rows, err := csv.NewReader(&u.disk).ReadAll()
	u.must(err)
	if len(rows) < 2 || strings.Count(rows[1][0], ".") != 2 || strings.Count(rows[len(rows)-1][0], ".") != 2 {
		t.Errorf("%d rows, not all with 14 discs", len(rows))
	}

	askAbout(u, "over && value == 3 && own != 0")
	u.sees("No position fits", "6,168 positions")
	u.seesNothingClipped("no position")
	u.click("lead", 0)
	u.sees("The game is over.")
	for i := range len(ask.Examples()) + 1 {
		u.click("examples")
		u.seesNothingClipped("the examples")
		u.click("examples.item", i)
		u.seesNothingClipped("an example")
	}
	u.click("whole")
	u.seesNothingClipped("the whole game")
	u.click("bar.margin", -4)
	u.click("position", 0)
	if p := u.game().Position(); !p.Over() || u.verdict().Value != map[othello.Side]int{othello.Black: -4, othello.White: 4}[p.Turn] {
		t.Errorf("%s does not end −4", p)
	}
}

func TestABadQuestionSaysWhereAndWhy(t *testing.T) {
	u := onSolve(t, "ask", "")
	u.squeeze()
	for text, want := range map[string]string{
		"own & 0x9009": "This is a number", "own == nobody": "column 8: Nothing is called nobody", "own = 1": "column 5: = would change",
		"value<-3": "Put a space", "countfields(own) > 1": "write CountFields(…)", "value == CountFields(own)": "convert one, as in int(x)",
		"CountFields(own) > value": "as in int(x)", "0 < value < 4": "write 0 < value && value < 4",
		"over and over": "Go has no “and”", "Play(own, opp, 1)": "several results", "over && own/moves > 0": "divides by zero",
	} {
		askAbout(u, text)
		u.sees(want, "This answers the earlier question (own & 0x9009) == 0x9009")
		u.seesNothingClipped(text)
		if strings.Contains(u.text(), "It holds") {
			t.Errorf("%s is said to hold", text)
		}
	}
	askAbout(u, "own/moves > 0")
	u.click("fault")
	if p := u.game().Position(); p.Legal() != 0 {
		t.Errorf("nothing faults in %s", p)
	}
	askAbout(u, "own & 0x9009 == 0x9009")
	u.click("language.c")
	u.sees("C reads this as own & (0x9009 == 0x9009)", "23,957 positions")
}

func TestAQuestionThatMeansSomethingElseGetsANote(t *testing.T) {
	u := onSolve(t, "ask", "")
	u.squeeze()
	askAbout(u, "moves > 3")
	u.sees("write CountFields(moves) > 3", "43,290 positions")
	askAbout(u, "CountFields(own)-CountFields(opp) < 0")
	u.sees("write int(CountFields(own)) - int(CountFields(opp))")
	u.seesNothingClipped("a difference that wraps")
	u.click("language.c")
	askAbout(u, "0 < value < 4")
	u.sees("write 0 < value && value < 4")
}

func TestPaintingTakesTheKeysFromTheQuestionBox(t *testing.T) {
	u := onSolve(t, "ask", "")
	u.click("question")
	u.click("paint")
	u.write(" b2")
	u.sees("(own & 0x9009) == 0x9009 && (opp & 0x0400) == 0x0400")
	u.click("question")
	u.click("c2")
	u.write(" b3")
	u.sees("(opp & 0x0600) == 0x0600 && (empty & 0x0040) == 0x0040")
}

func TestClearingTheBoxKeepsWhatWasLastTyped(t *testing.T) {
	u := onSolve(t, "ask", "")
	askAbout(u, "value > 14")
	askAbout(u, " ")
	u.click("examples")
	u.click("examples.item", len(ask.Examples())+1)
	u.sees("value > 14", "It holds: the side to move always wins")
}

func TestPaintingWritesTheQuestionAndLosesNoTypedOne(t *testing.T) {
	u := onSolve(t, "ask", "")
	u.squeeze()
	askAbout(u, "value > 14")
	u.write("o")
	u.sees("painting replaces it")
	u.write("a1d1 b2")
	u.click("brush.empty")
	u.click("d4")
	u.sees("(own & 0x9000) == 0x9000 && (opp & 0x0400) == 0x0400 && (empty & 0x0001) == 0x0001")
	u.seesNothingClipped("a pattern")
	u.click("d4")
	u.click("mask.opp", 15)
	u.sees("(own & 0x1000) == 0x1000 && (opp & 0x8400) == 0x8400")
	u.hasBoard(othello.Start().String())
	u.click("examples")
	u.click("examples.item", len(ask.Examples())+1)
	u.click("language.c")

	again := newUser(t)
	folder := t.TempDir()
	u.must(store.In(folder).Save(u.Saving.snapshot()))
	again.Saving.Restore(store.In(folder))
	again.sees("value > 14", "It holds: the side to move always wins")
	if saved := again.Saving.snapshot().Question; saved.Language != "c" {
		t.Errorf("%+v", saved)
	}
}

func TestASavedWholeGameOpensInAsk(t *testing.T) {
	u, folder := newUser(t), t.TempDir()
	u.must(store.In(folder).Save(store.Work{Place: store.Place{Tab: "solve", View: "whole"}}))
	u.Saving.Restore(store.In(folder))
	u.sees("Find the positions where", "Positions, mirrors as one", "14,401")
}

func TestAskCanStandAlone(t *testing.T) {
	u := newUser(t)
	own := solved.NewAsk(u.env, game.New(u.env, notation.Game{Start: othello.Start()}), store.Question{Source: "own == 0"})
	for range 4 {
		own.Update()
		u.settle()
	}
	if answer := own.Answer(); answer == nil || answer.Tally != (ask.Tally{ask.Loss: 58}) || own.Claim() != ask.AlwaysLoses {
		t.Errorf("%+v", answer)
	}
}
