package step

import (
	"math/bits"
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

func TestASumIsNotReadAsItsDigits(t *testing.T) {
	var a Attempt
	number := &lang.Type{Name: "int", Width: 64, Signed: true}
	if refusal := a.Type("1+2", number, Number); refusal == "" && a.Guess == 12 {
		t.Error("1+2 is read as 12")
	}
	if refusal := a.Type("+10", number, Number); refusal != "" || a.Guess != 10 {
		t.Errorf("+10 is read as %d: %s", a.Guess, refusal)
	}
}

func TestAnEmptyAnswerIsNoSlip(t *testing.T) {
	var a Attempt
	a.checkStep(lastOperation(t, "uint16(0x0006) | black"), Word)
	if a.Solved || a.Wrong != 0 || a.Feedback.Text == "" || strings.Contains(a.Feedback.Text, "AND") {
		t.Errorf("it marks %#x and says %q", a.Wrong, a.Feedback.Text)
	}
}

// lastOperation steps an expression in which black is 0x0240.
func lastOperation(t *testing.T, expression string) *trace.Step {
	t.Helper()
	fn, err := tutorials.Expression(expression, othello.Four)
	if err != nil {
		t.Fatal(err)
	}
	steps := trace.Record(fn, trace.Value{Type: fn.Params[0].Type, Bits: 0x0240}).Steps
	return &steps[steps[len(steps)-1].Operands[0].From]
}

func TestAMissedStepHasOneBitMarkedOnceWithItsReason(t *testing.T) {
	for expression, want := range map[string]string{
		"black & 0x00ff":       "d1 should be 0. At d1, black has a 0 and 0x00ff has a 0. AND gives",
		"black >> 1":           "What lands at d1 comes from c1, where black has a 0.",
		"black << 13":          "No bit of the word gets to d1",
		"black >> (black & 1)": "A shift by 0 moves nothing, and black has a 0 at d1.",
		"black - 1":            "The borrow stops at the rightmost 1 of black, at b3.",
		"^black":               "a2 should be 1. At a2, black has a 0, and NOT gives the opposite.",
	} {
		op, a := lastOperation(t, expression), Attempt{Guess: 0x1003}
		if expression == "^black" {
			a.Guess = 0xf003
		}
		a.checkStep(op, Word)
		if bits.OnesCount64(a.Wrong) != 1 || !strings.Contains(a.Feedback.Text, want) {
			t.Errorf("%s: it marks %#x and says %q", expression, a.Wrong, a.Feedback.Text)
		}
		a.Enter(a.Guess ^ a.Wrong)
		a.checkStep(op, Word)
		if a.Wrong != 0 || a.Solved {
			t.Errorf("%s: a second miss marks %#x", expression, a.Wrong)
		}
	}
}
