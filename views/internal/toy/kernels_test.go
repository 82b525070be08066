package toy

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/internal/toyspec"
	"bitflip/othello"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// tray shows a toy alone, in the least room that a page has for it.
type tray struct {
	*Toy
	t       *testing.T
	surface *ui.Surface
}

func onTray(t *testing.T, spec toyspec.Spec, p othello.Position) *tray {
	t.Helper()
	model, err := toyspec.Load(spec, p)
	if err != nil {
		t.Fatal(err)
	}
	y := &tray{Toy: New(screen.Env{Settings: &screen.Settings{Speed: 1}}, model), t: t}
	y.surface = ui.NewSurface(y, nil)
	y.texts()
	return y
}

func (y *tray) Palette() *ui.Palette { return ui.Dark }

func (y *tray) Draw(f *ui.Frame) { y.Toy.Draw(f, f.Whole()) }

func (y *tray) texts() (all []string) {
	y.t.Helper()
	y.surface.Canvas.OnText = func(text string, cut bool) {
		all = append(all, text)
		if cut || strings.ContainsAny(text, "‹{") {
			y.t.Fatalf("%+v at %v: %q is clipped or has no words", y.model.Spec, y.now.setting, text)
		}
	}
	y.surface.Invalidate()
	y.surface.Render(690, 630, 1)
	return all
}

func (y *tray) click(handle string, index int) {
	y.t.Helper()
	region := y.surface.Find(handleID(handle, index))
	if region == nil {
		y.t.Fatalf("no %s %d", handle, index)
	}
	y.surface.Press(region.Rect.Centre())
	y.surface.Release(region.Rect.Centre())
}

func (y *tray) comesToSay(want string) {
	y.t.Helper()
	y.Tick(time.Minute)
	if got := strings.Join(y.texts(), " "); !strings.Contains(got, want) {
		y.t.Fatalf("no %q in: %s", want, got)
	}
}

func TestAPlacedDiscIsToldWhyItCapturesOrNot(t *testing.T) {
	y := onTray(t, toyspec.Spec{Kind: toyspec.Capture, Goal: "flips != 0"}, othello.Start())
	y.click("square", 5)
	y.comesToSay("Black to move")
	y.click("square", 0)
	y.comesToSay("a1 is no move: there is no black disc to close the line behind b2 and c3.")
	y.click("square", 3)
	y.comesToSay("d1 is no move: no white disc stands next to it.")
	if y.Reached() {
		t.Fatal("the goal is reached without a capture")
	}
	y.click("square", 1)
	y.comesToSay("b1 captures b2.")
	y.comesToSay("black 0x4640 white 0x0020")
	y.click("square", 1)
	y.comesToSay("black 0x0240 white 0x0420")
	if !y.Reached() {
		t.Fatal("the goal is not reached")
	}
}

func TestARayGrowsByKeysAndTurnsByTheCompass(t *testing.T) {
	p := othello.Position{Black: othello.D1, White: othello.B1 | othello.C1 | othello.A2}
	y := onTray(t, toyspec.Spec{Kind: toyspec.Ray, Move: "a1"}, p)
	for _, want := range []string{"on b1. A run starts", "on c1, so the run grows", "d1 closes the run, which captures b1 and c1"} {
		y.surface.Type("Right")
		y.comesToSay(want)
	}
	y.click("direction", slices.IndexFunc(y.model.Growths(y.model.Start), func(g toyspec.Growth) bool { return g.Compass == "S" }))
	y.comesToSay("No black disc stands right behind a2")
	y.click("square", 8)
	y.comesToSay("There is no run")
}

func TestABorrowRipplesFromTheRight(t *testing.T) {
	y := onTray(t, toyspec.Spec{Kind: toyspec.Borrow, Word: "0x0101"}, othello.Start())
	y.comesToSay("257 − 1 is 256. The rightmost bit")
	y.click("x.square", 0)
	y.Tick(y.kind.motion / 2)
	if got := y.unborrowed(); uint16(got) != 0xfff0 {
		t.Errorf("half way, the columns %#x are not known", uint16(got))
	}
	y.comesToSay("256 − 1 is 255. The borrow passes 8 zeros")
	y.click("x", 8)
	y.comesToSay("wraps round to 65,535")
}

func TestAFieldSaysWhichSquaresItCounts(t *testing.T) {
	y := onTray(t, toyspec.Spec{Kind: toyspec.Fields, Word: "0xd8f3"}, othello.Start())
	y.click("size", 8)
	y.comesToSay("x = (x & 0x0f0f) + ((x >> 4) & 0x0f0f)")
	y.click("x", 2)
	y.surface.Move(y.surface.Find(ui.ID{Name: "toy.field", Index: 16 * 3}).Rect.Centre())
	y.comesToSay("7 discs from a3 to d4")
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
		y := onTray(t, *spec, p)
		for range 40 {
			handle := y.model.Handles[random.IntN(len(y.model.Handles))]
			if handle.Choices == nil {
				y.click(handle.Name, random.IntN(handle.Bits))
			} else {
				y.click(handle.Name, max(handle.Choices[random.IntN(len(handle.Choices))], 0))
			}
			y.Tick(time.Duration(random.Int64N(int64(2 * y.kind.motion))))
			y.texts()
		}
	}
}
