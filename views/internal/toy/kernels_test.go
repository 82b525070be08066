package toy

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/internal/toyspec"
	"bitflip/othello"
)

func (r *rig) comesToSay(want string) {
	r.t.Helper()
	r.finish()
	if got := strings.Join(r.read(), " "); !strings.Contains(got, want) {
		r.t.Fatalf("no %q in: %s", want, got)
	}
}

func TestAPlacedDiscIsToldWhyItCapturesOrNot(t *testing.T) {
	r := rigOn(t, toyspec.Spec{Kind: toyspec.Capture, Goal: "flips != 0"}, othello.Start())
	r.click("square", 5)
	r.comesToSay("Black to move")
	r.click("square", 0)
	r.comesToSay("a1 is no move: there is no black disc to close the line behind b2 and c3.")
	r.click("square", 3)
	r.comesToSay("d1 is no move: no white disc stands next to it.")
	if r.Reached() {
		t.Fatal("the goal is reached without a capture")
	}
	r.click("square", 1)
	r.comesToSay("b1 captures b2.")
	r.comesToSay("black 0x4640 white 0x0020")
	r.click("square", 1)
	r.comesToSay("black 0x0240 white 0x0420")
	if !r.Reached() {
		t.Fatal("the goal is not reached")
	}
}

func TestARayGrowsByKeysAndTurnsByTheCompass(t *testing.T) {
	p := othello.Position{Black: othello.D1, White: othello.B1 | othello.C1 | othello.A2}
	r := rigOn(t, toyspec.Spec{Kind: toyspec.Ray, Move: "a1"}, p)
	for _, want := range []string{"on b1. A run starts", "on c1, so the run grows", "d1 closes the run, which captures b1 and c1"} {
		r.surface.Type("Right")
		r.comesToSay(want)
	}
	r.click("direction", slices.IndexFunc(r.model.Growths(r.model.Start), func(g toyspec.Growth) bool { return g.Compass == "S" }))
	r.comesToSay("No black disc stands right behind a2")
	r.click("square", 8)
	r.comesToSay("There is no run")
}

func TestABorrowRipplesFromTheRight(t *testing.T) {
	r := rigOn(t, toyspec.Spec{Kind: toyspec.Borrow, Word: "0x0101"}, othello.Start())
	r.comesToSay("257 − 1 is 256. The rightmost bit")
	r.click("x.square", 0)
	r.Tick(r.kind.motion / 2)
	if got := r.unborrowed(); uint16(got) != 0xfff0 {
		t.Errorf("half way, the columns %#x are not known", uint16(got))
	}
	r.comesToSay("256 − 1 is 255. The borrow passes 8 zeros")
	r.click("x", 8)
	r.comesToSay("wraps round to 65,535")
}

func TestAFieldSaysWhichSquaresItCounts(t *testing.T) {
	r := rigOn(t, toyspec.Spec{Kind: toyspec.Fields, Word: "0xd8f3"}, othello.Start())
	r.click("size", 8)
	r.comesToSay("x = (x & 0x0f0f) + ((x >> 4) & 0x0f0f)")
	r.click("x", 2)
	r.surface.Move(r.at("field", 16*3))
	r.comesToSay("7 discs from a3 to d4")
}

func TestNoGestureClipsTheToysOfKernels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	crowded := othello.Position{Black: 0x888a, White: 0x4664}
	for spec, p := range map[*toyspec.Spec]othello.Position{
		{Kind: toyspec.Capture, Dots: true}:                                               crowded,
		{Kind: toyspec.Capture, Show: []string{"turned: flips"}}:                          othello.Eight.Start(),
		{Kind: toyspec.Ray}:                                                               crowded,
		{Kind: toyspec.Ray, Move: "d2"}:                                                   crowded,
		{Kind: toyspec.Borrow, Show: []string{"x & (x - 1)", "one: x&(x-1) == 0"}}:        crowded,
		{Kind: toyspec.Borrow, Bits: 8, Word: "1", Show: []string{"x & -x", "q: 64 / x"}}: crowded,
		{Kind: toyspec.Fields, Word: "black"}:                                             crowded,
	} {
		r := rigOn(t, *spec, p)
		for range 40 {
			handle := r.model.Handles[random.IntN(len(r.model.Handles))]
			if handle.Choices == nil {
				r.click(handle.Name, random.IntN(handle.Bits))
			} else {
				r.click(handle.Name, max(handle.Choices[random.IntN(len(handle.Choices))], 0))
			}
			r.Tick(time.Duration(random.Int64N(int64(2 * r.kind.motion))))
			r.read()
		}
	}
}
