package shell

import (
	"slices"
	"strings"
	"testing"
)

func TestAFailingCaseFillsTheBoxesWithItsValuesAndLeavesNoNotice(t *testing.T) {
	u := onPage(t, "shifts/west")
	u.code("func West(x uint16) uint16 { return x >> 1 }")
	u.sees("The smallest case")
	texts, _ := u.read()
	if slices.Contains(texts, "black") || !slices.Contains(texts, "c4") {
		t.Errorf("the input is not the case's: %q", texts)
	}
	u.click("a1")
	u.code("func West(x uint16) uint16 { return (x & 0x7777) << 1 }")
	u.sees("Passed.")
	if strings.Contains(u.text(), "smallest case") {
		t.Error("the case outlasts the failure")
	}
}

func TestAnUntaughtOperatorPassesButIsNotListed(t *testing.T) {
	u := onPage(t, "sets/set")
	if strings.Contains(u.text(), "&^") {
		t.Error("AND NOT is listed a page early")
	}
	u.code("func Place(x, square uint16) uint16 { return (x &^ square) + square }")
	u.sees("Passed.")
}

func TestTheMarginGivesFieldSumsInHex(t *testing.T) {
	for _, page := range []string{"fields/write", "tuned/write"} {
		u := onPage(t, page)
		u.click("answer")
		u.sees("x 0x0140", "x 0x0110", "x 0x0101", "result 2")
	}
}

func TestAFaultIsToldOnce(t *testing.T) {
	for _, c := range []struct{ body, fault string }{
		{"return x << (int16(x-x) - 1)", "shifts by a negative number"},
		{"for x != 0 {\nx |= 1\n}\nreturn x", "never end"},
		{"n := uint16(0)\nfor x != 0 {\nx := x & (x - 1)\nn = x\n}\nreturn n", "never end"},
	} {
		u := onPage(t, "count-loop/write")
		u.code("func Count(x uint16) uint16 {\n" + c.body + "\n}")
		u.sees("Step to the fault")
		if times := strings.Count(strings.ReplaceAll(u.text(), "\n", " "), c.fault); times != 1 {
			t.Errorf("the fault is told %d times:\n%s", times, u.text())
		}
		u.squeeze()
		u.seesNothingClipped(c.body)
	}
}
