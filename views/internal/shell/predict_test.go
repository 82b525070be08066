package shell

import (
	"fmt"
	"slices"
	"testing"

	"bitflip/bitops/shogi"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/state"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

// predict answers the stepper's question, wrongly first.
func (u *user) predict() {
	u.t.Helper()
	answer := u.Run.Question().Result
	if answer.Type.IsBool() {
		u.click(fmt.Sprint(answer.Bits == 0))
		u.sees("Not ")
		u.click(answer.String())
		return
	}
	u.enter(fmt.Sprintf("%#x", answer.Bits^1), "guess")
	u.sees("Not ")
	if u.Surface.Find(ui.Named("guess.bit")) == nil {
		u.enter(answer.Hex(), "guess")
		return
	}
	u.click("guess.bit", 0)
	u.click("check")
}

func (u *user) answerFirstQuestion() {
	u.t.Helper()
	for u.Run.Question() == nil && !u.Run.AtEnd() {
		u.click("next")
	}
	at := u.Run.At
	if u.press("End", "PageDown"); u.Run.At != at || u.Run.Question() == nil {
		u.t.Fatalf("%s%v asks nothing, or can be skipped ahead", u.Run.Kernel.Name, u.Run.Inputs)
	}
	u.seesNothingClipped("predicting " + u.Run.Kernel.Name)
	u.predict()
	u.sees("0 of 1 right first time")
}

func TestAnyKernelCanBePredicted(t *testing.T) {
	u := newUser(t)
	u.w, u.h = MinWidth, MinHeight
	for _, kernel := range slices.Concat(tutorials.KernelsFor(othello.Four), tutorials.KernelsFor(othello.Eight)) {
		u.Pick(kernel)
		u.click("practise")
		u.answerFirstQuestion()
	}
}

func TestPredictAsksSomethingNew(t *testing.T) {
	u := newUser(t)
	for _, name := range []string{"East", "EastWrapping", "HalfAdd", "FullAdd", "RippleAdd", "MultiplyByShifts"} {
		u.Pick(tutorials.Find(name))
		asked := map[string]bool{}
		for range 20 {
			u.Practise()
			args, err := u.Run.Kernel.Arguments(u.Run.Inputs, u.Game.Position())
			if err != nil || u.Run.Quiz == nil {
				t.Fatalf("%s%v: no quiz: %v", name, u.Run.Inputs, err)
			}
			asked[fmt.Sprint(args)] = true
		}
		if len(asked) < 2 {
			t.Errorf("%s always asks about %v", name, asked)
		}
	}
}

func TestLabsPredictOnFreshPositions(t *testing.T) {
	type way struct {
		lab    state.Lab
		step   string
		before func(*user)
	}
	dragon := func(line shogi.Line) func(*user) {
		return func(u *user) { u.clickShogi("3f"); u.click("line", int(line)) }
	}
	ways := []way{
		{state.ShogiLab, "line", dragon(shogi.Rank)}, {state.ShogiLab, "line", dragon(shogi.File)},
		{state.ShogiLab, "line", func(u *user) { u.click("line", int(shogi.Falling)) }},
		{state.ValuesLab, "Promoted", func(u *user) { u.click("entry", 15-7) }},
	}
	for lab, steps := range map[state.Lab][]string{
		state.FormsLab:    {"array", "lines", "bitboard"},
		state.AddersLab:   {"half", "full", "ripple"},
		state.MultiplyLab: {"copies", "gather", "extract"},
		state.MagicLab:    {"magic", "pext", "walk"},
		state.ShogiLab:    {"line", "horse", "Branches", "Division", "Table", "Comparisons"},
		state.ValuesLab:   {"Branch", "Abs", "Offset", "7c"},
	} {
		for _, step := range steps {
			ways = append(ways, way{lab, step, func(*user) {}})
		}
	}
	predicted := map[string]bool{}
	for _, way := range ways {
		u := inLab(t, way.lab)
		if way.before(u); way.lab == state.FormsLab {
			u.click("example")
		}
		u.click("step." + way.step)
		asked := map[string]bool{}
		for range 20 {
			u.click("practise")
			asked[fmt.Sprint(u.Run.Steps[0].Operands[0].Value, u.Run.Inputs)] = true
		}
		if predicted[u.Run.Kernel.Name] = true; len(asked) < 2 {
			t.Errorf("%s always asks about %v", u.Run.Kernel.Name, asked)
		}
		u.answerFirstQuestion()
		practised := slices.Clone(u.Run.Inputs)
		if u.click("leave"); u.Run.Kernel.Name == "Exchange" {
			continue // that capture is gone with its position
		}
		if u.click("step." + way.step); !slices.Equal(u.Run.Inputs, practised) {
			t.Errorf("%s: the lab has %v, but the practice was on %v", u.Run.Kernel.Name, u.Run.Inputs, practised)
		}
	}
	for _, kernel := range tutorials.Kernels() {
		if kernel.OffBoard && !predicted[kernel.Name] {
			t.Errorf("%s was not tried", kernel.Name)
		}
	}
}

func TestOneUndoEndsAnyNumberOfRounds(t *testing.T) {
	u := newUser(t)
	u.click("b1")
	own := u.Game.Position().String()
	for range 3 {
		u.click("practise")
	}
	u.click("undo")
	u.hasBoard(own)

	u = inLab(t, state.ShogiLab)
	u.click("step.horse")
	for range 3 {
		u.click("practise")
	}
	if !u.InLab(state.ShogiLab) || u.Shogi().SFEN() == state.ShogiPresets[0] {
		t.Fatalf("practising on %s, in %s", u.Shogi().SFEN(), u.Tab)
	}
	if u.click("undo"); u.Shogi().SFEN() != state.ShogiPresets[0] {
		t.Errorf("Undo gave %s", u.Shogi().SFEN())
	}
}

func TestPredictDoesNotAskForWhatNobodyCouldKnow(t *testing.T) {
	u := inLab(t, state.MagicLab)
	u.click("step.magic")
	u.click("practise")
	var asked []string
	for !u.Run.AtEnd() {
		if u.click("next"); u.Run.Question() != nil {
			asked = append(asked, u.Run.Question().Op.String())
			u.click("reveal")
		}
	}
	if !slices.Equal(asked, []string{"&", ">>"}) {
		t.Errorf("of mask, multiply, shift and look-up it asks for %q", asked)
	}
}

func TestAShogiPositionOutlastsLessonsAndPractice(t *testing.T) {
	folder, u := t.TempDir(), inLab(t, state.ShogiLab)
	u.Restore(store.In(folder))
	u.OpenLab(state.ShogiLab)
	u.paste(state.ShogiPresets[2])
	u.click("step.line")
	u.click("practise")
	u.OpenPage(course.FindPage("shogi/words"))
	if err := u.Close(); err != nil {
		t.Fatal(err)
	}
	u = newUser(t)
	u.Restore(store.In(folder))
	u.OpenLab(state.ShogiLab)
	if u.click("undo"); u.Shogi().SFEN() != state.ShogiPresets[2] {
		t.Errorf("it comes back as %s", u.Shogi().SFEN())
	}
}
