package shell

import (
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/internal/grade"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	cornerPlayer = `func Pick(a, b uint16) uint16 {
	moves := LegalMoves(a, b)
	if moves&0x9009 != 0 {
		moves &= 0x9009
	}
	return moves & -moves
}`
	winningPlayer = `func Pick(own, opp uint16) uint16 {
	best, top := uint16(0), -999
	for moves := LegalMoves(own, opp); moves != 0; moves &= moves - 1 {
		move := moves & -moves
		a, b := Play(own, opp, move)
		score := bits.OnesCount16(a) - bits.OnesCount16(b)
		score -= 8 * bits.OnesCount16(LegalMoves(b, a))
		if score > top {
			best, top = move, score
		}
	}
	return best
}`
)

// writingAPlayer returns a user in Your player, in the tightest window.
func writingAPlayer(t *testing.T) *user {
	u := newUser(t)
	u.squeeze()
	u.click("tab.solve")
	u.click("view.player")
	return u
}

func playerDraft(u *user) string { return u.Saving.snapshot().Drafts["player:"].Source }

func TestAPlayerIsGradedAsItIsTypedAndItsMistakeIsStepped(t *testing.T) {
	u := writingAPlayer(t)
	u.sees("A best move in 13,313 of 22,601 choices", "As White, it can be beaten by 16.", "It picks a3, worth −12. a1 is worth +10.")
	u.sees("9. a2", "10. d1", "11. d2", "12. b4") // with a pass between each two
	u.seesNo(". pass")
	u.seesNothingClipped("the starter")

	u.code(cornerPlayer)
	u.sees("A best move in 15,572 of", "beaten by 8.", "Its first mistake", "It picks c4, worth −2. c1 is worth +12.", "6. c4?")
	u.press("Ctrl+Enter")
	u.sees("Back to your player", "0x88a0", "0x4648")
	u.seesNothingClipped("the stepper")
	u.press("Escape")
	u.click("worst", 0)
	u.sees("Black, its opponent, plays b1.")
	u.press("Alt+Right")
	u.sees("It picks a1, worth +10. No move is better.")
	u.click("as.black")
	u.sees("As Black, it can be beaten by 12.", "even perfect play can be beaten by 10.")

	u.write("(")
	u.sees("Line 7, column 2", "A best move in 15,572 of", "the last version that ran")
	u.seesNothingClipped("code with a fault")
	u.click("step-choice")
	u.sees("This steps the last version that ran")
	u.click("leave")
	u.hasBoard("-----OX--XO----- X")
}

func TestAPlayerThatCannotLoseIsProvedOnlyWhileItsCodeStands(t *testing.T) {
	u := writingAPlayer(t)
	u.click("as.black")
	u.code(winningPlayer)
	u.sees("Proved: as White it cannot lose.", "it wins by 2 or more")
	u.Tick(2 * time.Second)
	u.sees("As White it cannot lose")
	u.seesNothingClipped("the moment")
	u.wait()
	u.seesNo("As White it cannot lose")
	u.write("}")
	u.seesNo("Proved")
	u.sees("An earlier version could not lose.")
	u.seesNothingClipped("an old proof")
}

func TestAPlayerThatFailsHasACounterexample(t *testing.T) {
	u := writingAPlayer(t)
	const moves = "m := LegalMoves(own, opp)\n"
	failures := []struct {
		body string
		want []string
	}{
		{"free := ^(own | opp)\nreturn free & -free", []string{"not always pick a legal move", "d4, which flips nothing", "it returns"}},
		{moves + "if own&0x9009 == 0x9009 { return 0 }\nreturn m & -m", []string{"It returns 0", "comes after these"}},
		{moves + "return m & -m / (^own & 1)", []string{"stop at a fault", "Line 3", "divides by zero"}},
		{"for own != 0 {}\nreturn 0", []string{"It can go round a loop for ever.", "never leaves a loop", "Line 2"}},
		{"return Pick(opp, own)", []string{"It does not always finish within the limits.", "limit of"}},
	}
	for _, failure := range failures {
		body, want := failure.body, failure.want
		source := "func Pick(own, opp uint16) uint16 {\n" + body + "\n}"
		u.code(source)
		u.sees(append(want, "Where it fails", "no grade")...)
		u.seesNothingClipped(body)
		if playerDraft(u) != source || u.Surface.Find(ui.Named("play-against")) != nil {
			t.Errorf("%s: the draft has changed, or can be played against", body)
		}
		u.paste(strings.Repeat("\n", 12))
		u.seesNothingClipped("beside long code: " + body)
		u.click("step-choice")
		u.sees("Back to your player")
		u.click("leave")
		u.seesNo("longer than the stepper holds")
	}
	u.code("func Pick(own uint16) uint16 { return own }")
	u.sees("Line 1", "func Pick(own, opp uint16) uint16.")
	u.code("func Other() {}")
	u.sees("There is no function called Pick.")
}

func TestOursAreShownSteppedAndCopiedWithoutLosingTheDraft(t *testing.T) {
	u := writingAPlayer(t)
	u.code(cornerPlayer)
	u.click("rung.perfect")
	u.sees("As White, Perfect cannot be beaten.", "ends at +10")
	u.seesNothingClipped("our player")
	u.click("rung.lowest-bit")
	u.click("step-choice")
	u.sees("PickLowestBit")
	u.click("leave")
	u.click("copy-player")
	u.sees("A best move in 13,313 of", "Your player, try 1")
	u.click("source")
	u.click("source.item", 3)
	if got := playerDraft(u); got != cornerPlayer || len(u.Saving.snapshot().Drafts) != 1 {
		t.Fatalf("the try came back as %q, among %v", got, u.Saving.snapshot().Drafts)
	}

	u.click("language.c")
	u.sees("A best move in 13,313 of")
	u.seesNothingClipped("the starter in C")
	inC := "int pick(int me, int you) { int m = LegalMoves(me, you); if (m & 0x9009) m &= 0x9009; return m & -m; }"
	u.code(inC)
	u.sees("A best move in 15,572 of")
	u.click("step-choice")
	u.sees("88a0", "Back to your player")
	u.click("leave")
	u.click("language.go")
	if got := playerDraft(u); got != cornerPlayer {
		t.Errorf("the Go came back as %q", got)
	}
	u.settle()
	u.press("Ctrl+z")
	if got := playerDraft(u); got != inC {
		t.Errorf("undo gives %q", got)
	}
}

func TestAPlayerCallsOnlyProvedExercises(t *testing.T) {
	folder, all := t.TempDir(), course.Exercises()
	exercise := all[slices.IndexFunc(all, func(e *course.Exercise) bool { return e.Function() == "AllMoves" })]
	source := "func Pick(own, opp uint16) uint16 { return LowestDisc(AllMoves(own, opp)) }"
	work := store.Work{Drafts: map[string]store.Draft{"player:": {Source: source}}, Place: store.Place{Tab: "solve", View: "player"}}
	u := newUser(t)
	u.must(store.In(folder).Save(work))
	u.Saving.Restore(store.In(folder))
	u.sees("Line 1", "Yours is graded as soon as it runs.", "As White, "+words.Player(grade.Ours()[0])+" can be beaten by 16.")

	u.inExercise(exercise.ID)
	u.code(exercise.Model())
	u.click("tab.solve")
	u.sees("AllMoves is your own: you proved it in lesson 10.", "A best move in 13,313 of")
}

func TestAPlayerIsDrawnAtAnySize(t *testing.T) {
	u := writingAPlayer(t)
	for _, source := range []string{cornerPlayer, "func Pick(a, b uint16) uint16 { return 0 }" + strings.Repeat("\n", 12)} {
		u.code(source)
		u.settle()
		for _, size := range [][2]int{{1, 1}, {3000, 1}, {1, 3000}, {333, 40}, {500, 800}} {
			picture := u.Surface.Render(size[0], size[1], Zoom(float64(size[0]), float64(size[1])))
			if picture.Rect.Dx() != size[0] || picture.RGBAAt(size[0]-1, size[1]-1).A == 0 {
				t.Fatalf("it does not fill %v", size)
			}
		}
	}
}
