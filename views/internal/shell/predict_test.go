package shell

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"bitflip/bitops/shogi"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

// predict answers the stepper's question, wrongly first.
func (u *user) predict() {
	u.t.Helper()
	answer := u.run().Question().Result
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
	for u.run().Question() == nil && !u.run().AtEnd() {
		u.click("next")
	}
	at := u.run().At
	u.press("End", "PageDown")
	if u.run().At != at || u.run().Question() == nil {
		u.t.Fatalf("%s%v asks nothing, or can be skipped ahead", u.run().Kernel.Name, u.run().Inputs)
	}
	u.seesNothingClipped("predicting " + u.run().Kernel.Name)
	u.predict()
	u.sees("0 of 1 right first time")
}

func TestAnyKernelCanBePredicted(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	for _, kernel := range slices.Concat(tutorials.KernelsFor(othello.Four), tutorials.KernelsFor(othello.Eight)) {
		u.pick(kernel)
		u.click("practise")
		u.answerFirstQuestion()
	}
}

func TestPredictAsksSomethingNew(t *testing.T) {
	u := newUser(t)
	for _, name := range []string{"East", "EastWrapping", "HalfAdd", "FullAdd", "RippleAdd", "MultiplyByShifts"} {
		u.pick(tutorials.Find(name))
		asked := map[string]bool{}
		for range 20 {
			u.click("practise")
			args, err := u.run().Kernel.Arguments(u.run().Inputs, u.board().Position)
			if err != nil || u.run().Quiz == nil {
				t.Fatalf("%s%v: no quiz: %v", name, u.run().Inputs, err)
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
		lab    string
		step   string
		before func(*user)
	}
	dragon := func(line shogi.Line) func(*user) {
		return func(u *user) { u.clickShogi("3f"); u.click("line", int(line)) }
	}
	ways := []way{
		{"shogi", "line", dragon(shogi.Rank)}, {"shogi", "line", dragon(shogi.File)},
		{"shogi", "line", func(u *user) { u.click("line", int(shogi.Falling)) }},
		{"values", "Promoted", func(u *user) { u.click("entry", 15-7) }},
	}
	for lab, steps := range map[string][]string{
		"forms":    {"array", "lines", "bitboard"},
		"adders":   {"half", "full", "ripple"},
		"multiply": {"copies", "gather", "extract"},
		"magic":    {"magic", "pext", "walk"},
		"shogi":    {"line", "horse", "Branches", "Division", "Table", "Comparisons"},
		"values":   {"Branch", "Abs", "Offset", "7c"},
	} {
		for _, step := range steps {
			ways = append(ways, way{lab, step, func(*user) {}})
		}
	}
	predicted := map[string]bool{}
	for _, way := range ways {
		u := inLab(t, way.lab)
		way.before(u)
		u.click("step." + way.step)
		own, saved := slices.Clone(u.run().Inputs), u.Saving.snapshot()
		asked := map[string]bool{}
		for range 20 {
			u.click("practise")
			asked[fmt.Sprint(u.run().Steps[0].Operands[0].Value, u.run().Inputs)] = true
		}
		predicted[u.run().Kernel.Name] = true
		if len(asked) < 2 {
			t.Errorf("%s always asks about %v", u.run().Kernel.Name, asked)
		}
		u.answerFirstQuestion()
		u.click("leave")
		u.click("step." + way.step)
		if !slices.Equal(u.run().Inputs, own) || !reflect.DeepEqual(u.Saving.snapshot(), saved) {
			t.Errorf("%s: practice has changed the lab from %v to %v", u.run().Kernel.Name, own, u.run().Inputs)
		}
	}
	for _, kernel := range tutorials.Kernels() {
		if kernel.OffBoard && !predicted[kernel.Name] {
			t.Errorf("%s was not tried", kernel.Name)
		}
	}
}

func TestPredictDoesNotAskForWhatNobodyCouldKnow(t *testing.T) {
	u := inLab(t, "magic")
	u.click("step.magic")
	u.click("practise")
	var asked []string
	for !u.run().AtEnd() {
		u.click("next")
		if u.run().Question() != nil {
			asked = append(asked, u.run().Question().Op.String())
			u.click("reveal")
		}
	}
	if !slices.Equal(asked, []string{"&", ">>"}) {
		t.Errorf("of mask, multiply, shift and look-up it asks for %q", asked)
	}
}

func TestAShogiPositionOutlastsLessonsAndPractice(t *testing.T) {
	folder, u := t.TempDir(), inLab(t, "shogi")
	u.Saving.Restore(store.In(folder))
	u.click("tab.labs")
	u.click("lab.shogi")
	u.paste(matsuri)
	u.click("step.line")
	u.click("practise")
	u.openPage(course.FindPage("shogi/words"))
	if err := u.Saving.Close(); err != nil {
		t.Fatal(err)
	}
	u = newUser(t)
	u.Saving.Restore(store.In(folder))
	u.click("tab.labs")
	u.click("lab.shogi")
	u.sees("White to move")
	if u.sfen() != matsuri {
		t.Errorf("it comes back as %s", u.sfen())
	}
}

const matsuri = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"

func TestPredictLeavesTheUsersGameAlone(t *testing.T) {
	u := newUser(t)
	u.click("b1")
	own, before := u.run(), u.Saving.snapshot()
	for range 3 {
		u.click("practise")
	}
	if u.game().ShownIn(u.frontBoard()) || !reflect.DeepEqual(u.Saving.snapshot(), before) {
		t.Error("Predict is on the user's game")
	}
	u.click("stop")
	if u.run() != own || !u.game().ShownIn(u.frontBoard()) {
		t.Error("Stop does not lead back")
	}
}
