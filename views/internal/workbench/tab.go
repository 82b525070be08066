package workbench

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Tab is the Workbench.
type Tab struct{ *bench }

// NewTab returns the tab, on the draft for expressions. Its inputs follow the user's game.
func NewTab(env screen.Env, g *game.Game, drafts *Drafts) *Tab {
	t := &Tab{newBench(env, g, drafts, oneLine)}
	t.stepping.practises = true
	return t
}

// choose makes another draft the open one.
func (t *Tab) choose(id draftID) {
	t.checker.stop()
	t.bench = newBench(t.env, t.game, t.drafts, id)
	t.stepping.practises = true
	t.env.Changed()
}

// open brings the tab forward on a draft.
func (t *Tab) open(id draftID) {
	t.Leave()
	t.choose(id)
	t.env.Show(t)
}

// EditCopy opens the user's copy of a kernel, as they left it.
func (t *Tab) EditCopy(kernel *tutorials.Kernel) { t.open(draftID(copyDraft + ":" + kernel.Name)) }

func (t *Tab) openBlank() {
	t.open(t.drafts.unusedID(func(n int) string { return newDraft + ":" + strconv.Itoa(n) }))
}

func (t *Tab) deleteDraft() {
	t.drafts.remove(t.id)
	t.open(oneLine)
}

// TakeSource makes a new draft of a file's text.
func (t *Tab) TakeSource(name string, file io.ReadCloser) {
	t.env.Files.Read(file, lang.MaxSource, func(data []byte) {
		if len(data) > lang.MaxSource {
			t.env.Refuse(tooLong)
			return
		}
		t.open(t.drafts.unusedID(func(n int) string { return strings.TrimSuffix(fileDraft+":"+name+"~"+strconv.Itoa(n), "~1") }))
		t.edit(notation.Decode(data))
	})
}

// Save implements screen.Saver.
func (t *Tab) Save(work *store.Work) {
	t.drafts.Save(work)
	work.Place.Draft = string(t.id)
}

// Restore implements screen.Saver.
func (t *Tab) Restore(work store.Work) {
	t.drafts.Restore(work)
	t.choose(cmp.Or(draftID(work.Place.Draft), oneLine))
}

// Draw implements screen.Screen.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	if t.Stepper() != nil {
		t.Stepper().DrawWhole(f, r, func(bar paint.Rect) { t.drawStepperBar(f, bar) })
		return
	}
	t.drawDrafts(f, f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug))
	b := t.checker.build()
	if t.id.IsLine() {
		t.drawEditor(f, f.Card(r.CutTop(150, ui.Gap), ui.Gap, ui.Gap), b, t.remarks(f, b))
		t.drawOutcome(f, f.Card(r.CutTop(112, ui.Gap), ui.Pad, ui.Gap), b)
		t.drawWorking(f, r, b)
		return
	}
	t.drawProof(f, f.Card(r.CutBottom(184, ui.Gap), ui.Pad, ui.Gap), b)
	t.drawOutcome(f, f.Card(r.CutBottom(112, ui.Gap), ui.Pad, ui.Gap), b)
	t.drawEditor(f, f.Card(r, ui.Gap, ui.Gap), b, t.remarks(f, b))
}

func (t *Tab) drawStepperBar(f *ui.Frame, r paint.Rect) {
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("leave"), Label: words.Get("step.edit-own"), Click: t.backToEditor})
	if run := t.Stepper().Run; run.Quiz == nil {
		step.DrawInputs(f, r.Inset(ui.Gap, 0), run.Func, run.Inputs, t.env.Notice.Text, t.stepping.setInput)
	}
}

func (t *Tab) drawDrafts(f *ui.Frame, r paint.Rect) {
	f.Menu(r.CutLeft(200, ui.Tight), ui.Named("drafts"), t.id.Title(), func() (items []ui.Item) {
		for _, id := range t.drafts.list(t.id) {
			items = append(items, ui.Item{Label: id.Title(), Chosen: id == t.id, Click: func() { t.open(id) }})
		}
		return items
	})
	f.MenuLeft(&r, ui.Named("copy"), words.Get("step.edit"), func() (items []ui.Item) {
		for _, kernel := range tutorials.KernelsFor(t.game.Size()) {
			items = append(items, ui.Item{Label: kernel.Title, Click: func() { t.EditCopy(kernel) }})
		}
		return items
	})
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("blank"), Label: words.Get("bench.blank"), Click: t.openBlank})
	openLine := func() { t.open(oneLine) }
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("one-line"), Label: oneLine.Title(), Chosen: t.id == oneLine, Click: openLine})
	f.MenuRight(&r, ui.Named("source"), words.Get("bench.file"), func() []ui.Item {
		return []ui.Item{
			{Label: words.Get("bench.open"), Click: func() { t.env.Files.Open(t.TakeSource) }},
			{Label: words.Get("bench.save"), Click: t.saveSource},
			{Label: words.Get("bench.start-over"), Note: words.Get("bench.undoable"), Click: t.startOver},
			{Label: words.Get("bench.delete"), Note: words.Get("bench.final"), Click: t.deleteDraft},
		}
	})
	f.ButtonRight(&r, ui.Button{ID: ui.Named("format"), Label: words.Get("bench.format"), Click: t.format})
}
