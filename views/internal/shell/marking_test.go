package shell

import (
	"testing"

	"bitflip/tutorials/course"
)

func TestLookalikesAreReplacedInEveryCodeBox(t *testing.T) {
	for _, c := range []struct {
		open              func(*user)
		typed, want, sees string
	}{
		{func(*user) {}, "black\u00a0｜\u3000white", "black | white", "0x0660"},
		{
			func(u *user) { u.click("blank") },
			"func F(x uint16) uint16 { return x\u00a0&\u200b x } // a\u00a0b",
			"func F(x uint16) uint16 { return x & x } // a\u00a0b", "1 operation",
		},
		{
			func(u *user) { u.openPage(course.FindPage("full/write")) },
			"func IsFull(b, w uint16) bool {\n\u00a0return b|w\u3000== 0xffff\n}",
			"func IsFull(b, w uint16) bool {\n return b|w == 0xffff\n}", "Passed.",
		},
	} {
		u := onBench(t)
		u.squeeze()
		c.open(u)
		u.code(c.typed)
		u.sees("non-breaking space")
		u.seesNothingClipped(c.typed)
		u.click("retype")
		u.sees(c.sees)
		if got := u.draft().Source; got != c.want {
			t.Errorf("%q became %q", c.typed, got)
		}
		u.press("Ctrl+z")
		if got := u.draft().Source; got != c.typed {
			t.Errorf("undo brought back %q, want %q", got, c.typed)
		}
	}
}

// holdJobs draws a frame, and takes the work that it starts, to be finished later.
func (u *user) holdJobs() (held []func() func()) {
	u.Surface.Invalidate()
	u.Surface.Render(u.w, u.h, 1)
	held, u.jobs = u.jobs, nil
	return held
}

func TestNewTextDoesNotWaitForTextThatIsGone(t *testing.T) {
	u := onBench(t)
	u.settle()
	u.code("uint16(0x1234)")
	held := u.holdJobs()
	u.press("Ctrl+a")
	u.paste("uint16(0x4321)")
	u.sees("17185")
	for _, job := range held {
		job()()
	}
	u.sees("17185")
}

func TestARivalThatDoesNotFinishIsGivenNoCount(t *testing.T) {
	u := onBench(t)
	u.click("blank")
	u.code("func F(x uint16) uint16 { return x }\nfunc G(x uint16) uint16 { return x / (x - x) }")
	u.pickFrom("rival", "G")
	u.sees("G does not finish on them")
}

// pickFrom opens a list of functions, and takes the first that a filter leaves.
func (u *user) pickFrom(list, filter string) {
	u.t.Helper()
	u.click(list)
	u.settle()
	u.write(filter)
	u.press("Enter")
	u.settle()
}
