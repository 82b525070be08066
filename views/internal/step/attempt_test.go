package step

import (
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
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
	answer := trace.Value{Type: &lang.Type{Name: "uint16", Width: 16}, Bits: 0x0660}
	a.Check(answer, Word, []course.Slip{{Bits: 0, For: "|", Did: "&"}})
	if a.Solved || a.Wrong != 0 || a.Feedback.Text == "" || strings.Contains(a.Feedback.Text, "AND") {
		t.Errorf("it marks %#x and says %q", a.Wrong, a.Feedback.Text)
	}
}
