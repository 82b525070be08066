package shell

import (
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func TestAPlayerIsHeldToTheChoiceThatItsPageAsksFor(t *testing.T) {
	for _, c := range []struct{ page, old, slip string }{
		{"player/legal", "return moves & -moves", "for moves&(moves-1) != 0 { moves &= moves - 1 }; return moves"},
		{"player/corners", "0x9009", "0x1009"},
		{"player/loop", "0x9009", "0x1009"},
		{"unbeaten/fewest", "return -replies", "return -min(replies, 3)"},
		{"unbeaten/lead", "return lead -", "lead = int(CountFields(own) - CountFields(opp)); return lead -"},
	} {
		u := onPage(t, c.page)
		u.code(strings.Replace(u.page().Task.Challenge.Solution, c.old, c.slip, 1))
		u.sees("does not choose as this page asks", "would choose from")
		stands(u, c.page, "")
		u.squeeze()
		u.seesNothingClipped(c.page)
	}
}

func TestAPlayerMayBreakTiesItsOwnWay(t *testing.T) {
	u := onPage(t, "unbeaten/fewest")
	u.code(strings.Replace(u.page().Task.Challenge.Solution, "worth > top", "worth >= top", 1))
	u.sees("Passed.")
}

func TestTheRecursionPageWantsARecursionThatEnds(t *testing.T) {
	u := onPage(t, "perfect/recursion")
	u.code("func Discs(x uint8) (n uint8) {\n" + strings.Repeat("if x != 0 { n++; x &= x - 1 }\n", 8) + "return n }")
	u.sees("must call itself")
	for _, smaller := range []string{"x", "x ^ 1", "x - 2"} {
		u.code(strings.Replace(course.FindExercise("count-recursive").Model(), "x&(x-1)", smaller, 1))
		u.sees("Not yet", "The smallest case")
	}
	u.code(strings.Replace(course.FindExercise("count-recursive").Model(), "x&(x-1)", "x", 1))
	u.sees("200 calls within calls")
	stands(u, "perfect/recursion", "")
}

func TestAWrongNumberIsNotExplainedByItsBits(t *testing.T) {
	u := onPage(t, "perfect/final")
	u.code(strings.Replace(course.FindExercise("final-score").Model(), "theirs - empty", "theirs + empty", 1))
	u.sees("Not yet", "14", "16")
	if strings.Contains(u.text(), "bit 1") || u.Surface.Find(ui.Named("trail")) != nil {
		t.Error(u.text())
	}
}

func TestTheSearchForAMagicAlwaysShowsAnAttempt(t *testing.T) {
	onPage(t, "magic/search").sees("Attempt 1")
	u := inLab(t, "magic")
	u.click("part", 1)
	for _, change := range []func(){
		func() { u.click("piece", 1) },
		func() { u.enter("7", "seed") },
		func() { u.click("tool", 1); u.click("a1") },
	} {
		u.click("try")
		u.sees("Attempt 2")
		change()
		u.sees("Attempt 1")
	}
}

func TestAnErrorLeavesNoPanelWaiting(t *testing.T) {
	for source, u := range map[string]*user{"own &": onBench(t), "func Final(": onPage(t, "perfect/final")} {
		u.squeeze()
		u.code(source)
		u.sees("column")
		if strings.Contains(u.text(), "error is fixed") {
			t.Error(u.text())
		}
		u.seesNothingClipped(source)
	}
}

func TestAPerfectSearchPassesTheNegamaxPage(t *testing.T) {
	u := onPage(t, "perfect/negamax")
	u.code(course.FindPage("perfect/pass").Task.Challenge.Solution)
	u.sees("Passed.")
}

func TestChangingTheLanguageDoesNotPassAPage(t *testing.T) {
	u := onPage(t, "player/legal")
	u.click("language.c")
	u.sees(words.Get("challenge.illegal"))
	u.code("uint16_t Pick(uint16_t own, uint16_t opp) { uint16_t m = LegalMoves(own, opp); return m & -m; }")
	u.sees("Passed.")
}
