// Package bench draws the Workbench: a learner's code, what it gives, and whether it is right for every input.
package bench

import (
	"strings"

	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Tab is the Workbench.
type Tab struct {
	*state.Session
	stepper  *step.Tab
	editors  map[state.DraftID]*ui.Editor // each keeps its own undo
	summoned int
	shown    int // which of several results
}

// New returns the Workbench of a session.
func New(s *state.Session, stepper *step.Tab) *Tab {
	return &Tab{Session: s, stepper: stepper, editors: map[state.DraftID]*ui.Editor{}}
}

var editorID = ui.Named("editor")

// Bindings are the tab's keys.
func (t *Tab) Bindings() []ui.Binding {
	if t.Stepping {
		return append(t.stepper.Bindings(), ui.Bind(words.Get("step.edit-own"), t.BackToDraft, "Escape"))
	}
	return []ui.Binding{
		ui.Bind(words.Get("bench.step"), t.StepOpenDraft, "Ctrl+Enter"),
		ui.Bind(words.Get("bench.format"), t.Format, "Ctrl+Shift+f"),
		ui.Bind(words.Get("bench.save"), t.SaveSource, "Ctrl+s"),
		{Shown: words.Get("keys.indent-keys"), Help: words.Get("keys.indent")},
		{Shown: words.Get("keys.leave-keys"), Help: words.Get("keys.leave")},
	}
}

// Draw draws the tab.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	if t.Stepping {
		t.stepper.Draw(f, r)
		return
	}
	t.drawDrafts(f, f.Card(r.CutTop(44, ui.Gap), 8, 7))
	b := t.Build()
	if t.Bench.Open.IsLine() {
		t.drawEditor(f, f.Card(r.CutTop(150, ui.Gap), 10, 10), b, t.remarks(f, b))
		t.drawOutcome(f, f.Card(r.CutTop(112, ui.Gap), 14, 8), b)
		t.drawWorking(f, r, b)
		return
	}
	t.drawProof(f, f.Card(r.CutBottom(184, ui.Gap), 14, 8), b)
	t.drawOutcome(f, f.Card(r.CutBottom(112, ui.Gap), 14, 8), b)
	t.drawEditor(f, f.Card(r, 10, 10), b, t.remarks(f, b))
}

// DrawInLesson draws an exercise: the editor and its marking, and the result between them if there is room.
func (t *Tab) DrawInLesson(f *ui.Frame, r paint.Rect) {
	const others, line = 184 + 112 + 2*ui.Gap + 32, 19.5 // the other panels, and the editor's margins
	if t.Stepping {
		t.stepper.DrawInPlace(f, r, words.Get("step.edit-own"), t.BackToDraft)
		return
	}
	b, lines := t.Build(), strings.Count(course.FindExercise(t.Study.Page.Task.Exercise).Model(), "\n")
	remarks := t.remarks(f, b)
	if remarks != nil { // the first stands under the code
		lines += 3
	}
	withOutcome := r.H > others+line*float64(lines+1)
	t.drawProof(f, f.Card(r.CutBottom(184, ui.Gap), 14, 8), b)
	if withOutcome {
		t.drawOutcome(f, f.Card(r.CutBottom(112, ui.Gap), 14, 8), b)
	}
	t.drawEditor(f, f.Card(r, 10, 10), b, remarks)
}

func (t *Tab) drawDrafts(f *ui.Frame, r paint.Rect) {
	f.Menu(r.CutLeft(200, 5), ui.Named("drafts"), t.Bench.Open.Title(), func() (items []ui.Item) {
		for _, id := range t.Drafts() {
			items = append(items, ui.Item{Label: id.Title(), Chosen: id == t.Bench.Open, Click: func() { t.OpenDraft(id) }})
		}
		return items
	})
	f.MenuLeft(&r, ui.Named("copy"), words.Get("step.edit"), func() (items []ui.Item) {
		for _, kernel := range tutorials.KernelsFor(t.Size()) {
			items = append(items, ui.Item{Label: kernel.Title, Click: func() { t.EditCopy(kernel) }})
		}
		return items
	})
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("blank"), Label: words.Get("bench.blank"), Click: t.NewDraft})
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("one-line"), Label: state.OneLine.Title(), Chosen: t.Bench.Open == state.OneLine, Click: func() { t.OpenDraft(state.OneLine) }})
	f.MenuRight(&r, ui.Named("source"), words.Get("bench.file"), func() []ui.Item {
		return []ui.Item{
			{Label: words.Get("bench.open"), Click: t.OpenSource},
			{Label: words.Get("bench.save"), Click: t.SaveSource},
			{Label: words.Get("bench.start-over"), Note: words.Get("bench.undoable"), Click: t.StartOver},
			{Label: words.Get("bench.delete"), Note: words.Get("bench.final"), Click: t.DeleteDraft},
		}
	})
	f.ButtonRight(&r, ui.Button{ID: ui.Named("format"), Label: words.Get("bench.format"), Click: t.Format})
}

func (t *Tab) drawEditor(f *ui.Frame, r paint.Rect, b *state.Build, remarks []remark) {
	id, source := t.Bench.Open, t.Draft().Source
	isNew := t.editors[id] == nil
	if isNew {
		t.editors[id] = &ui.Editor{}
	}
	var squiggles []ui.Squiggle
	for _, remark := range remarks {
		if remark.span.File != nil && remark.span.File.Text == source {
			squiggles = append(squiggles, ui.Squiggle{Start: remark.span.Start, End: remark.span.End, Hue: remark.hue})
		}
	}
	switch {
	case remarks != nil:
		note := r.CutBottom(46, 6)
		if hasLookalike(b) {
			label := words.Get("bench.retype")
			room := note.CutRight(f.ButtonWidth(label), 8)
			f.Button(room.Centre().Box(room.W, 30), ui.Button{ID: ui.Named("retype"), Label: label, Main: true, Click: t.Retype})
		}
		f.Callout(note, remarks[0].text, remarks[0].hue, 13.5)
		f.Add(ui.Region{ID: ui.Named("remark"), Rect: note, Click: func() {
			t.editors[id].Show(remarks[0].span.Start)
			f.Focus(editorID)
		}})
	case id.IsLine():
		f.Paragraph(r.CutBottom(46, 6).Inset(6, 4), words.Get("bench.line-help"), f.Quiet(13.5))
	}
	f.Editor(r, editorID, t.editors[id], source, squiggles, t.Edit)
	if header, body, _ := strings.Cut(source, "\n"); isNew && t.InLesson() { // where a beginner has to type
		t.editors[id].Show(len(header) + 1 + strings.IndexByte(body+"\n", '\n'))
	}
	if t.summoned != t.Bench.Summons { // or else typed code would fire the window's keys
		t.summoned = t.Bench.Summons
		f.Focus(editorID)
	}
}

// drawWorking shows an expression's operators at once, as Step would.
func (t *Tab) drawWorking(f *ui.Frame, r paint.Rect, b *state.Build) {
	r = f.Card(r, 20, 12)
	if b == nil || b.Err != nil {
		f.Label(r, words.Get("bench.no-working"), f.Quiet(14).Centred())
	} else if outcome := t.Outcome(b); outcome != nil && outcome.Working != nil {
		f.Label(r.CutTop(22, 10), words.Get("bench.working"), f.Quiet(13))
		step.DrawWorking(f, r, t.Session, outcome.Working)
	}
}
