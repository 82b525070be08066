package shell

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"bitflip/tutorials"
	"bitflip/views/internal/game"
)

func TestTheFirstMoveWaitsAndLaterOnesPlay(t *testing.T) {
	u := newUser(t)
	u.click("b1")
	u.wait()
	u.sees("Black plays b1", "stage 1 /", "0x0240")
	u.click("last")
	u.sees("Black has 4 discs and White has 1.", "0x4640")
	u.click("c1")
	if took := u.wait(); took < 7*time.Second || took > 9*time.Second || !u.run().AtEnd() {
		t.Errorf("the second move played for %v, to stage %d", took, u.run().At)
	}
	u.settle()
	if u.Moving() || u.Surface.Dirty() {
		t.Error("the window would go on drawing while idle")
	}
}

func TestKeysStepWhateverWasClicked(t *testing.T) {
	u := newUser(t)
	u.click("b1")
	for _, control := range []string{"scrub", "speed", "motion", "paste"} {
		u.click(control)
		before := u.run().At
		u.press("Right", "Right", "Left")
		if u.run().At != before+1 {
			t.Errorf("after a click on %s, the arrows lead from %d to %d", control, before, u.run().At)
		}
	}
}

func TestIntoAnOperatorAndItsOrigins(t *testing.T) {
	u := newUser(t)
	u.click("kernel")
	u.click("kernel.CountFields")
	u.enter("0x8462", "input", 0)
	u.press("Right", "Right", "Right")
	u.wait()
	u.sees("1\u00a0+\u00a01\u00a0=\u00a02 and 2\u00a0+\u00a01\u00a0=\u00a03", "0x0203")
	u.press("Down", "Right")
	u.wait()
	u.sees(">> slides the bits of x right by 4")
	u.point("bit", 64+8)
	u.sees("The 1 at bit 8 comes from bit 12 of x.")
	u.press("Up")
	u.sees("stage 4 / 5")
}

func TestMotionMovesUnlessItIsOff(t *testing.T) {
	u := newUser(t)
	for _, moves := range []bool{true, false} {
		u.press("Home", "Right")
		u.Tick(300 * time.Millisecond)
		midway := u.picture()
		u.wait()
		if (u.picture() != midway) != moves {
			t.Errorf("with motion %v, the picture does the opposite", moves)
		}
		u.press("m")
	}
}

func TestNoStepOfAnyKernelIsClipped(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.paste("d3 d4 c4 d2 a1")
	u.game().Load(game.Example(30))
	for _, kernel := range tutorials.Kernels() {
		u.game().SetSize(tutorials.SizeFor(kernel.Func))
		u.click("kernel")
		u.seesNothingClipped("the list of kernels")
		if kernel.OffBoard {
			u.press("Escape")
			u.pick(kernel)
		} else {
			u.click("kernel." + kernel.Name)
		}
		u.press("Down", "Home")
		for range min(u.run().Len(), 150) {
			u.wait()
			u.seesNothingClipped(kernel.Name)
			u.press("Right")
		}
	}
}

// BenchmarkFrame draws a move's every step in mid-motion. The slowest is given as a share of a 60 Hz frame.
func BenchmarkFrame(b *testing.B) {
	for _, size := range []image.Point{{Width, Height}, {1920, 1080}, {3840, 2160}} {
		b.Run(fmt.Sprintf("%d×%d", size.X, size.Y), func(b *testing.B) { benchmarkFrame(b, size) })
	}
}

func benchmarkFrame(b *testing.B, size image.Point) {
	u := newUser(b)
	u.w, u.h = size.X, size.Y
	u.paste("d3 d4 c4 d2 a1")
	u.click("b4")
	var best []time.Duration
	for b.Loop() {
		var times []time.Duration
		for _, fine := range []bool{false, true} {
			u.press("Up")
			if fine {
				u.press("Down")
			}
			for u.press("Home"); !u.run().AtEnd(); {
				u.run().Next()
				u.Tick(400 * time.Millisecond)
				began := time.Now()
				u.settle()
				times = append(times, time.Since(began))
			}
		}
		for i := range best { // the best of the rounds leaves out other programs' noise
			times[i] = min(times[i], best[i])
		}
		best = times
	}
	b.ReportMetric(slices.Max(best).Seconds()*60, "worst/60Hz-frame")
}
