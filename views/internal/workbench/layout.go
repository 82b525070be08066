package workbench

import (
	"strings"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// drawPanels shares r among the editor, the result and the verdict. Where room is short the result shrinks to a line, but it stays.
func (t *bench) drawPanels(f *ui.Frame, r paint.Rect, b *build) {
	const line, editorMargins, editorShare = ui.BoardLine, 32, 0.4
	const fullOutcome, briefOutcome = 112, 40
	_, source := t.shownText(b)
	remarks, lines := t.remarks(f, b), strings.Count(source, "\n")+1
	if exercise := t.drafts.exercise(t.id); exercise != nil { // so that the panels need not move as the answer grows
		lines = max(lines, strings.Count(exercise.Model(), "\n")+2)
	}
	if remarks != nil { // the first stands under the code
		lines += 3
	}
	room, wanted := r.H-2*ui.Gap, editorMargins+line*float64(lines)
	least, most := t.verdict.heights(f)
	verdict := max(min(most, room-briefOutcome-min(wanted, room*editorShare)), least)
	if b != nil && b.Err != nil {
		t.drawBroken(f, r, b, remarks, verdict)
		return
	}
	verdictCard := r.CutBottom(verdict, ui.Gap)
	t.verdict.draw(f, f.Card(verdictCard, ui.Pad, ui.Gap), b)
	overVerdict := r
	if room-verdict-fullOutcome >= min(wanted, room/2) && !t.verdict.isFaultTold(f) {
		t.drawOutcome(f, f.Card(r.CutBottom(fullOutcome, ui.Gap), ui.Pad, ui.Gap), b)
	} else {
		t.drawOutcome(f, f.Card(r.CutBottom(briefOutcome, ui.Gap), ui.Pad, ui.Snug), b)
	}
	t.drawEditor(f, f.Card(r, ui.Gap, ui.Gap), b, remarks)
	t.trails.draw(f, r, verdictCard, overVerdict)
}

// drawBroken gives code that cannot run the room of each panel that has nothing to show. The last trail and an exercise's rules stay.
func (t *bench) drawBroken(f *ui.Frame, r paint.Rect, b *build, remarks []remark, verdictHeight float64) {
	switch {
	case t.verdict.hasTrail():
		t.verdict.draw(f, f.Card(r.CutBottom(verdictHeight, ui.Gap), ui.Pad, ui.Gap), b)
	case b.Exercise != nil:
		t.verdict.draw(f, f.Card(r.CutBottom(verdictChrome-ui.Snug, ui.Gap), ui.Pad, ui.Gap), b)
	}
	t.drawEditor(f, f.Card(r, ui.Gap, ui.Gap), b, remarks)
}
