package step

import (
	"testing"

	"bitflip/bitops/lang"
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
