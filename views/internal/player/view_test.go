package player

import (
	"testing"
	"time"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/workbench"
)

// desk runs a view's background work only when it is told to.
type desk struct {
	*View
	drafts *workbench.Drafts
	jobs   []func() func()
}

func newDesk(options Options) *desk {
	d := &desk{}
	env := screen.Env{
		Notices: &screen.Notices{}, Settings: &screen.Settings{}, Changed: func() {}, Pulse: func() {},
		Background: func(work func() func()) { d.jobs = append(d.jobs, work) },
	}
	d.drafts = workbench.NewDrafts(env)
	d.View = New(env, d.drafts, options)
	return d
}

// round does the work that is waiting, and has the view take it up.
func (d *desk) round() {
	for ; len(d.jobs) > 0; d.jobs = d.jobs[1:] {
		d.jobs[0]()()
	}
	d.Update()
}

func (d *desk) settle() {
	d.Update()
	for len(d.jobs) > 0 {
		d.round()
	}
}

func (d *desk) write(id, source string) {
	d.drafts.Restore(store.Work{Drafts: map[string]store.Draft{id: {Source: source}}})
	d.Update()
}

const corners = "func Pick(a, b uint16) uint16 { m := LegalMoves(a, b); if m&0x9009 != 0 { m &= 0x9009 }; return m & -m }"

func TestACallerGivesTheDraftAndReadsOnlyItsPresentReport(t *testing.T) {
	d := newDesk(Options{Draft: "legal", Starter: "func Pick(own, opp uint16) uint16 { return 0 }"})
	d.settle()
	if d.Report() != nil || d.grader.latest.failure == nil {
		t.Fatal("the caller's starter does not fail")
	}
	d.write("player:legal", corners)
	d.settle()
	if report := d.Report(); report == nil || report.Best != 15572 || report.Worst[othello.White].Margin != -8 {
		t.Fatalf("the report is %+v", report)
	}
	if Yours(d.drafts) == (Source{d.drafts.Player("legal")}) {
		t.Error("the learner's own player has changed too")
	}

	shown := d.story().player
	d.write("player:legal", corners+"\n")
	if d.Report() != nil || d.story().player != shown {
		t.Error("while an edit is read, the old game should stay on view, and the old report should not count")
	}
	d.round()
	d.grader.attempt.halted = true
	d.settle()
	if d.Report() != nil || !d.grader.isStale() {
		t.Error("a grading that was stopped has gone on")
	}
	d.grader.attempt.halted = false
	d.settle()
	if d.Report() == nil {
		t.Error("it has not started again")
	}
}

func TestAGradingThatStandsStillIsNoticedUntilItMovesOn(t *testing.T) {
	d := newDesk(Options{Draft: "legal", Starter: corners})
	d.settle()
	d.write("player:legal", "func Pick(own, opp uint16) uint16 { for i := uint64(1); i > 0; i++ { own++ }; return own }")
	d.round() // the text is read, and the grading waits to be run
	long := time.Now().Add(-time.Hour)
	d.grader.waiting, d.grader.moved = long, long
	d.Update()
	if !d.grader.isStalled() {
		t.Error("an hour at 0% is not noticed")
	}
	d.grader.attempt.percent.Store(1)
	d.Update()
	if d.grader.moved.Equal(long) || d.grader.percent != 1 {
		t.Error("progress is not noticed")
	}
}

func TestOnlyAPerfectPlayerHasAHundredPercent(t *testing.T) {
	for best, want := range map[int]string{22601: "100%", 22600: "99.9%", 15572: "68.9%", 0: "0.0%"} {
		if got := Percentage(&grade.Report{Best: best, Choices: 22601}); got != want {
			t.Errorf("%d is %s, want %s", best, got, want)
		}
	}
}
