package workbench

import (
	"cmp"
	"strconv"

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
type Tab struct {
	*bench
	offersFunctions bool // a file has just been opened, so its list opens once it is known
}

// NewTab returns the tab, on the draft for expressions. Its inputs follow the user's game.
func NewTab(env screen.Env, g *game.Game, drafts *Drafts) *Tab {
	t := &Tab{bench: newBench(env, g, drafts, oneLine)}
	t.stepping.practises, t.adopt = true, t.openPasted
	return t
}

// choose makes another draft the open one.
func (t *Tab) choose(id draftID) {
	t.checker.stop()
	t.verdict.repair.searches.Stop()
	t.bench = newBench(t.env, t.game, t.drafts, id)
	t.stepping.practises, t.adopt, t.offersFunctions = true, t.openPasted, false
	t.env.Changed()
}

// Update implements screen.Screen.
func (t *Tab) Update() {
	var read []string
	if b := t.checker.build(); b != nil {
		read = b.Paths
	}
	t.drafts.files.update(t.id, read)
	t.bench.Update()
	if b := t.checker.build(); b != nil && t.offersFunctions {
		t.offersFunctions = false
		if len(b.Functions) > 1 {
			t.choices.functions(b)
		}
	}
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

func (t *Tab) openPasted(source string) {
	t.openBlank()
	t.replace(source)
}

func (t *Tab) deleteDraft() {
	t.drafts.remove(t.id)
	t.open(oneLine)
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
	b := t.checker.build()
	t.drawBar(f, f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug), b)
	t.drawConflict(f, &r)
	if t.id.IsLine() {
		forTrail := paint.Rect{X: r.X, Y: r.Y + 42, W: r.W, H: 154} // between the expression and its result
		t.drawEditor(f, f.Card(r.CutTop(150, ui.Gap), ui.Gap, ui.Gap), b, t.remarks(f, b))
		if b != nil && b.Err != nil {
			return
		}
		t.drawOutcome(f, f.Card(r.CutTop(112, ui.Gap), ui.Pad, ui.Gap), b)
		t.trails.drawWorking(f, r, forTrail, b)
		return
	}
	t.drawPanels(f, r, b)
}

func (t *Tab) drawStepperBar(f *ui.Frame, r paint.Rect) {
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("leave"), Label: words.Get("step.edit-own"), Click: t.backToEditor})
	if run := t.Stepper().Run; run.Quiz == nil {
		step.DrawInputs(f, r.Inset(ui.Gap, 0), run.Func, run.Inputs, t.env.Notice.Text, t.stepping.setInput)
	}
}
