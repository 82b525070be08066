// Package solved draws the Solve tab: who wins from here, and why.
package solved

import (
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Tab is the Solve tab.
type Tab struct{ *state.Session }

// Bindings are the tab's keys.
func (t *Tab) Bindings() []ui.Binding { return nil }

// Draw draws the tab.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	v := t.Analysis.Verdict
	top := f.Card(r.CutTop(104, ui.Gap), 20, 12)
	if v == nil {
		f.Label(top, words.Get("solve.working"), f.Quiet(16))
		return
	}
	f.Label(top.CutTop(30, 4), words.Verdict(*v), f.Bold(19))
	f.Paragraph(top, words.Get("solve.rule-winner")+" "+words.Mirrors(*v), f.Quiet(14))
	t.drawLine(f, f.Card(r, 20, 14), v)
}

func (t *Tab) drawLine(f *ui.Frame, r paint.Rect, v *solve.Verdict) {
	const columns = 6
	f.Label(r.CutTop(22, 10), words.Get("solve.best-line"), f.Quiet(14))
	p := v.Position
	for i, move := range v.Line {
		cell := r.Row(i/columns, 4, 10).Column(i%columns, columns, 14)
		p = p.After(move)
		f.Label(cell.CutTop(20, 2), words.Move(move), f.MonoBold(14))
		bitview.Position(f, cell.CutLeft(min(cell.W, cell.H), 0), p, move)
	}
}
