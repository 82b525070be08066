package shell

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/store"
)

// playBy makes the only function of some source one of the rules.
func playBy(u *user, part, source string) {
	u.click("tab.workbench")
	u.settle()
	u.press("Ctrl+a")
	u.paste(source)
	u.click("tab.step")
	u.press("j")
	u.click("rule." + part)
	u.click("rule."+part+".item", 1)
	u.settle()
}

func hasTrialBoard(u *user, want string) {
	u.t.Helper()
	if got := u.game().Trial().Position().String(); got != want {
		u.t.Fatalf("the trial's board is %s, want %s", got, want)
	}
}

func TestADiscFlipsRoundTheEdgeAndTheRealGameComesBack(t *testing.T) {
	for _, size := range []othello.Size{othello.Four, othello.Eight} {
		u := newUser(t)
		u.squeeze()
		u.game().SetSize(size)
		u.game().Play(size.Start().Moves()[0])
		saved, position := u.Saving.snapshot().Boards, u.game().Position()
		u.click("kernel")
		u.click("your-rules")
		u.seesNothingClipped("the invitation")
		u.click("wrong-example")
		u.sees("not a real game", "Edgeless flips", "the real rule does not", "No straight line leads from", "The function returns")
		u.seesNothingClipped("a wrong flip")
		trial := u.game().Trial()
		if trial.Position() == trial.At(trial.Played()-1).After(trial.LastMove()) {
			t.Error("the board shows the real flips")
		}
		u.press("Ctrl+c")
		u.click("menu.file")
		if u.clipboard.text != "" || strings.Contains(u.text(), "Save the game as") {
			t.Error("the game can be taken for a real one")
		}
		u.press("Escape", "n")
		u.paste("XO-------------- X")
		hasTrialBoard(u, "XO-------------- X")
		if !reflect.DeepEqual(saved, u.Saving.snapshot().Boards) {
			t.Error("what is saved has changed")
		}
		u.click("real-game")
		u.hasBoard(position.String())
		if u.game().Trial() != nil || !u.game().CanUndo() {
			t.Error("the real game is not back")
		}
	}
}

func TestOwnLegalMovesGiveTheDots(t *testing.T) {
	u := newUser(t)
	playBy(u, "moves", "unsigned short corner(unsigned short own, unsigned short opp) { return LegalMoves(own, opp) >> 1 << 2; }")
	u.sees("corner offers Black a1, d1, c3 and b4; the real rule does not.", "The real rule offers Black b1, a2, d3 and c4")
	u.write("b1")
	u.sees("corner does not offer b1, though the real rule does.")
	u.write("a1")
	hasTrialBoard(u, "X----OX--XO----- O")
	u.sees("a1?")
	u.click("tab.solve")
	u.sees("This is the real game", "White wins by 10")
	u.hasBoard(start)
}

func TestOwnCountGivesTheScoreAndTheWinner(t *testing.T) {
	u := newUser(t)
	playBy(u, "count", "func Gaps(x uint16) int { return -bits.OnesCount16(x) }")
	u.sees("Gaps counts -2 for Black; the real count is 2.")
	u.paste("b1 c1 d1 a1 a3 d4")
	u.sees("White wins, -9–-1. The real count is 9–1.")
}

func TestAFaultInARuleGetsItsPlaceAndCause(t *testing.T) {
	for source, want := range map[string]string{
		"func F(own, opp, move uint16) uint16 {\n\treturn own / (opp & move)\n}":         "b1 was not played. Line 2, column 9: own /",
		"func F(own, opp, move uint16) uint16 {\n\tfor {\n\t\town = own*own + 1\n\t}\n}": "Line 2, column 2: Stopped at the limit",
	} {
		u := newUser(t)
		playBy(u, "flips", source)
		u.click("b1")
		u.sees(want, "Stops with a fault here")
		hasTrialBoard(u, start)
	}
}

func TestTheGameIsPlayedAgainWhenItsFileChanges(t *testing.T) {
	u := newUser(t)
	path := filepath.Join(t.TempDir(), "flips.go")
	save := func(body string) {
		if err := os.WriteFile(path, []byte("package p\n\nfunc F(own, opp, move uint16) uint16 { "+body+" }\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("return opp")
	u.TakePath(path)
	u.click("tab.step")
	u.press("j")
	u.click("rule.flips")
	u.click("rule.flips.item", 1)
	u.click("b1")
	hasTrialBoard(u, "-X---XX--XX----- O")
	u.press("Home")
	u.sees("Black plays b1")
	save("return Flips(own, opp, move)")
	(<-u.posted)()
	u.sees("Agrees with the real rule here", "No difference in 200 random games")
	hasTrialBoard(u, afterB1)
	save("return nothing")
	(<-u.posted)()
	u.sees("F cannot run", "Nothing is called nothing")
	save("return Flips(own, opp, move)")
	(<-u.posted)()
	u.settle()
	hasTrialBoard(u, afterB1)
}

func TestRandomGesturesUnderWildRulesLeaveTheRealGameAlone(t *testing.T) {
	m := newMonkey(t, *monkeySeed)
	m.finishWork()
	m.Surface.Type("j")
	var set rules.Set
	for part, source := range []string{
		"func F(own, opp uint16) uint16 { return (own*37 ^ opp) / (own & 0x0ff0) }",
		"func F(own, opp, move uint16) uint16 { return opp * move / (move & 0xfff0) }",
		"func F(x uint16) int64 { return int64(x) << 50 }",
	} {
		program, err := tutorials.Parse("", source)
		if err != nil {
			t.Fatal(err)
		}
		fn, err := program.Func("F")
		if err != nil {
			t.Fatal(err)
		}
		set[othello.Four][part] = rules.New(rules.Part(part), othello.Four, fn, false)
	}
	m.finishWork()
	m.game().SetRules(set)
	save := func() (work store.Work) {
		m.game().Save(&work)
		return work
	}
	saved := save()
	for range 150 {
		m.draw()
		m.gesture()
		m.collect(time.Minute)
		if m.current.id != "step" || m.game().Trial() == nil {
			m.game().OpenRules()
			m.game().SetRules(set)
		}
		if !reflect.DeepEqual(saved, save()) {
			t.Fatal("the real game has changed")
		}
	}
	m.finishWork()
}
