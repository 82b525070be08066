package toy

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bitflip/othello"
	"bitflip/views/internal/paint"
)

func TestSwitchesAddUp(t *testing.T) {
	r := newRig(t, `kind='switches';goal='word == 11'`)
	r.sees("No switch is on", "= 0")
	for _, bit := range []int{3, 1, 0} {
		if r.Reached() {
			t.Fatal("reached too early")
		}
		r.click("word", bit)
	}
	r.sees("8 + 2 + 1", "= 11")
	r.surface.Type("Tab")
	r.surface.Type("Enter")
	r.sees("= 10")
	if !r.Reached() {
		t.Error("playing on takes the goal back")
	}
}

func TestASquareIsASwitchAndPartOfADigit(t *testing.T) {
	r := newRig(t, `kind='switches';bits=16;base='hex'`)
	r.click("word.square", 11)
	r.click("word", 9)
	r.sees("8+2 = 10", "digit a", "0x0a00")
	r.surface.Exit()
	plain := r.picture()
	r.surface.Move(r.at("digit", 2))
	if r.picture() == plain {
		t.Error("pointing at a digit lights nothing")
	}
}

func TestWordsFollowTheOperatorAndThePaint(t *testing.T) {
	r := newRig(t, `kind='words';words=['a: 0x00ff','b: 0x0f0f'];operators=['|','&','^','&^'];show=['n: int(CountLoop(result))']`)
	r.sees("a | b", "0x0fff", "12")
	r.click("operator", 2)
	r.sees("a ^ b", "0x0ff0", "A 1 wherever a and b differ.")
	r.surface.Type("Right")
	r.sees("a &^ b", "0x00f0")
	r.surface.Press(r.at("a.square", 15))
	r.surface.Move(r.at("a.square", 12))
	r.surface.Release(r.at("a.square", 12))
	r.sees("0xf0ff", "0xf0f0", "8")
}

func TestASingleOperatorHasItsRuleAndNoButton(t *testing.T) {
	r := newRig(t, `kind='words';words=['a: 1','b: 3'];operators=['&']`)
	r.sees("A 1 only where a and b both have one.")
	if r.surface.Find(handleID("operator", 0)) != nil {
		t.Error("a button that does nothing")
	}
}

func TestARowThatCannotBeComputedSaysSo(t *testing.T) {
	r := newRig(t, `kind='words';bits=8;words=['x: 2'];show=['q: 200 / x','q + 1']`)
	r.sees("100", "101")
	r.click("x", 1)
	r.sees("no value")
}

func TestTheSliderShiftsAndTheMaskStopsAWrap(t *testing.T) {
	r := newRig(t, `kind='shift';word='d1|b3';mask='0xffff';goal='by == 1 && wrapped == 0 && result != 0'`)
	told := 0
	r.OnReached = func() { told++ }
	r.surface.Press(r.at("by", 0))
	r.surface.Move(r.at("by", -5).Add(-500, 0))
	r.sees("x << 5", "0x0800")
	r.surface.Move(r.at("by", 1))
	r.surface.Release(r.at("by", 1))
	r.sees("x >> 1", "0x0820", "a2", "c3")
	r.click("masked", 1)
	r.click("mask.square", 12)
	r.sees("(x & mask) >> 1", "0xefff", "0x0020")
	r.click("mask", 0)
	if told != 1 {
		t.Errorf("told of the goal %d times", told)
	}
}

func TestShowMeMovesUnlessMotionIsOff(t *testing.T) {
	r := newRig(t, `kind='shift';word='d1';goal='result == a2'`)
	r.ShowMe()
	r.Tick(200 * time.Millisecond)
	underWay := r.picture()
	if !r.Reached() || !r.Moving() {
		t.Fatalf("reached: %v, moving: %v", r.Reached(), r.Moving())
	}
	r.env.Settings.Still = true
	still := r.picture()
	r.env.Settings.Still = false
	r.finish()
	if end := r.picture(); end == underWay || end != still || r.Moving() {
		t.Error("the motion does not end at the still picture")
	}
}

func TestEveryRouteEndsWhereItsBitDoes(t *testing.T) {
	for _, size := range []othello.Size{othello.Four, othello.Eight} {
		board, reach := wordBoard{paint.Rect{X: 100, Y: 100, W: 320, H: 320}, size}, 2*(size.Side()+1)
		for bit := range size.Cells() {
			for by := -reach; by <= reach; by++ {
				end := board.route(bit, by).end()
				arrives := board.holds(bit-by) && board.square(bit-by).Inset(10, 10).Contains(end)
				falls := !board.holds(bit-by) && !board.felt.Contains(end) && board.felt.Inset(-overhang-1, -overhang-1).Contains(end)
				if !arrives && !falls {
					t.Errorf("bit %d >> %d of %d ends at %v", bit, by, size.Cells(), end)
				}
			}
		}
	}
}

func TestFullToysFitAndTakeEveryGesture(t *testing.T) {
	var rows []string
	for i := range 6 {
		rows = append(rows, fmt.Sprintf("'x << %d'", i))
	}
	for _, block := range []string{
		`kind='switches';bits=16;word='0xffff'`,
		`kind='switches';bits=8;base='hex';word='0xff'`,
		`kind='shift';word='both';mask='0x7777';masked=true`,
		`kind='shift';bits=64;word='a1|h4|h8';mask='0';after=true`,
		`kind='words';bits=32;words=['x: 0xffffffff','y: 1'];operators=['+','-','*','<<']`,
		`kind='words';bits=64;words=['x: a1'];show=[` + strings.Join(rows, ",") + `]`,
	} {
		r := newRig(t, block)
		for _, handle := range r.model.Handles {
			for _, choice := range handle.Choices {
				if choice != r.now.setting.Choice(handle.Name) {
					r.click(handle.Name, choice)
				}
				r.Tick(150 * time.Millisecond)
				r.read()
			}
			if handle.Bits > 0 {
				r.click(handle.Name, handle.Bits-1)
				r.read()
			}
		}
		if !r.Reached() {
			t.Errorf("%s: handling does not do, where there is no goal", block)
		}
	}
}

func TestAByteBorrowsUnderItsSum(t *testing.T) {
	newRig(t, `kind='borrow';bits=8;word='40'`).sees("40 − 1 = 39")
}

func TestFieldsAreNotGivenInDecimal(t *testing.T) {
	r := newRig(t, `kind='words';words=['x: 0x4020'];numbers=true;show=['x & 0x5555']`)
	r.surface.Canvas.OnText = func(text string, _ bool) {
		if text == "16416" {
			t.Error("0x4020 is given in decimal")
		}
	}
	r.picture()
}
