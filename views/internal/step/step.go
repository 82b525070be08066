// Package step draws the Step tab: a kernel's source, the bits of the running
// step, and the controls that move through its trace.
package step

import (
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Tab is the Step tab.
type Tab struct {
	*state.Session
	picking bool
	picture picture
	scroll  float64 // of the source

	measured *tutorials.Explanation
	tallest  float64 // of its stages
}

// picture is what is worked out once for a step, and then drawn on each frame of its animation.
type picture struct {
	of       *tutorials.Explanation
	index    int
	sentence string
	sheet    sheet
	tree     []level
	listing  listing
}

func (t *Tab) refresh() (changed bool) {
	e, index := t.Run.Explanation, t.Run.Index()
	if t.picture.of == e && t.picture.index == index {
		return false
	}
	t.picture = picture{e, index, e.Sentence(index), newSheet(e, index), newTree(e, index), newListing(e, index)}
	if e.Fault != nil && index == len(e.Steps)-1 {
		t.picture.sentence = words.Error(e.Fault)
	}
	return true
}

// Draw draws the tab.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	moved := t.refresh()
	t.drawTransport(f, r.CutBottom(50, ui.Gap))
	t.drawSource(f, r.CutTop(t.sourceHeight(r.H), ui.Gap), moved)
	if len(t.Run.Rays) > 0 && t.picture.tree == nil && t.Run.Quiz == nil {
		t.drawStrip(f, r.CutBottom(104, ui.Gap))
	}
	t.drawStage(f, r)
}

// DrawPicture draws the source, the step and the strip, without controls.
func (t *Tab) DrawPicture(f *ui.Frame, r paint.Rect) {
	const lines = 9
	moved := t.refresh()
	t.drawListing(f, f.Card(r.CutTop(38+lines*codeLine, ui.Gap), 12, 8), moved)
	if len(t.Run.Rays) > 0 && t.picture.tree == nil {
		t.drawStrip(f, r.CutBottom(104, ui.Gap))
	}
	t.drawStage(f, r)
}

// DrawInPlace draws the stepper where something else was, under a button that leads back there.
func (t *Tab) DrawInPlace(f *ui.Frame, r paint.Rect, back string, leave func()) {
	bar := r.CutTop(30, ui.Gap)
	f.ButtonLeft(&bar, ui.Button{ID: ui.Named("leave"), Label: back, Click: leave})
	if !t.Run.Kernel.IsOwn() && !t.InLesson() {
		f.ButtonRight(&bar, ui.Button{ID: ui.Named("edit-copy"), Label: words.Get("step.edit"), Click: func() { t.EditCopy(t.Run.Kernel) }})
	}
	f.Label(bar.Inset(8, 0), t.Run.Kernel.Summary, f.Quiet(13.5))
	t.DrawInLesson(f, r)
}

// DrawInLesson draws the stepper in less room, without the choice of kernel and inputs.
func (t *Tab) DrawInLesson(f *ui.Frame, r paint.Rect) {
	const listingChrome = 38
	moved := t.refresh()
	t.drawTransport(f, r.CutBottom(50, ui.Gap))
	lines := min(max(int((r.H-t.stageHeight()-listingChrome)/codeLine), 3), len(t.picture.listing.lines))
	t.drawListing(f, f.Card(r.CutTop(listingChrome+codeLine*float64(lines), ui.Gap), 12, 8), moved)
	t.drawStage(f, r)
}

// stageHeight is the room that the run's tallest stage needs. It is the same for all of them, so that the source stands still.
func (t *Tab) stageHeight() float64 {
	const chrome, rowHeight, tallest, mostLookedAt = 124, 40, 330, 100
	if e := t.Run.Explanation; t.measured != e {
		t.measured, t.tallest = e, 0
		for _, stage := range e.Stages[:min(len(e.Stages), mostLookedAt)] {
			if sheet := newSheet(e, stage.Step); sheet.folded || e.Fields(stage.Step) > 0 {
				t.tallest = tallest
			} else {
				t.tallest = min(max(t.tallest, chrome+rowHeight*float64(max(len(sheet.rows), 3))), tallest)
			}
		}
	}
	return t.tallest
}

// DrawWorking draws the last statement of a trace, at rest.
func DrawWorking(f *ui.Frame, r paint.Rect, s *state.Session, e *tutorials.Explanation) {
	footer, working := r.CutBottom(16, 4), newSheet(e, len(e.Steps)-1)
	f.Label(footer, working.draw(f, r, s, 1), f.Sans(12.5).In(f.Pointer.Ink))
}

// drawStage draws the sentence and the bits of the running step.
func (t *Tab) drawStage(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, 20, 10)
	if t.Run.Question() != nil {
		t.drawQuestion(f, r)
		return
	}
	f.Paragraph(r.CutTop(46, 2), t.picture.sentence, f.Sans(16))
	footer := r.CutBottom(16, 4).Moved(0, 3)
	var caption string
	if t.picture.tree != nil {
		caption = t.drawTree(f, r)
	} else {
		caption = t.picture.sheet.draw(f, r, t.Session, t.Motion(t.Run.Phase))
	}
	if caption != "" {
		f.Label(footer, caption, f.Sans(12.5).In(f.Pointer.Ink))
	} else {
		f.Hint(footer, words.Get(t.hint()))
	}
}

// hint returns the key of the line that explains the marks in the picture.
func (t *Tab) hint() string {
	key := "step.hint"
	switch {
	case t.Run.Detached && t.Tab == state.StepTab:
		key = "step.hint-typed"
	case t.Run.Quiz != nil:
		key = "step.hint-quiz"
	case t.HasOwnBoard() || t.Run.Detached || t.Run.Squares(t.Run.Index()) == 0:
		key = "step.hint-ringless"
	}
	for _, row := range t.picture.sheet.rows {
		switch {
		case row.op == nil || t.picture.tree != nil:
		case row.op.Motion() == trace.Ripple && carries(row.op) != 0:
			return "step.hint-carried"
		case t.Run.Quiz == nil && row.op.Motion() == trace.Mask && row.value.Bits != t.picture.sheet.rows[min(row.from[0], row.from[1])].value.Bits:
			key = "step.hint-struck"
		}
	}
	return key
}

// Bindings are the tab's keys.
func (t *Tab) Bindings() []ui.Binding {
	if t.Run.Quiz != nil {
		return t.quizKeys()
	}
	return append(TransportKeys(t.Session, func() *state.Playhead { return &t.Run.Playhead }),
		ui.Bind(words.Get("keys.into"), func() { t.Run.Into() }, "Down"),
		ui.Bind(words.Get("keys.out"), func() { t.Run.Out() }, "Up"),
		ui.Bind(words.Get("keys.pick"), func() { t.picking = t.Tab == state.StepTab }, "k"),
	)
}

// short writes a value where there is room for only one form of it.
func short(e *tutorials.Explanation, index int, name string, value trace.Value) string {
	switch {
	case value.Type.IsArray():
		return value.Type.Name
	case value.Type.Signed || (value.Type.Width == e.Size.Cells() && !e.IsBoard(index, name, value) && e.Fields(index) == 0 && value.Bits <= 64):
		return value.String()
	case e.Size == othello.Eight && e.IsBoard(index, name, value): // sixteen digits each would not fit
		return words.Squares(e.Size, value.Bits, 2)
	}
	return value.Hex()
}
