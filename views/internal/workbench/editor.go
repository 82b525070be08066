package workbench

import (
	"strings"

	"bitflip/bitops/lang"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (t *bench) drawEditor(f *ui.Frame, r paint.Rect, b *build, remarks []remark) {
	id, source := t.id, t.Draft().Source
	editor, isNew := t.drafts.editor(id)
	var squiggles []ui.Squiggle
	for _, remark := range remarks {
		if remark.span.File != nil && remark.span.File.Text == source {
			squiggles = append(squiggles, ui.Squiggle{Start: remark.span.Start, End: remark.span.End, Hue: remark.hue})
		}
	}
	switch {
	case remarks != nil:
		note := r.CutBottom(46, ui.Snug)
		if hasLookalike(b) {
			label := words.Get("bench.retype")
			room := note.CutRight(f.ButtonWidth(label), ui.Gap)
			retype := func() { t.replace(lang.Retype(source)) }
			f.Button(room.Centre().Box(room.W, 30), ui.Button{ID: ui.Named("retype"), Label: label, Main: true, Click: retype})
		}
		f.Callout(note, remarks[0].text, remarks[0].hue, ui.Body)
		f.Add(ui.Region{ID: ui.Named("remark"), Rect: note, Click: func() {
			editor.Show(remarks[0].span.Start)
			f.Focus(editorID)
		}})
	case id.IsLine():
		f.Paragraph(r.CutBottom(46, ui.Snug).Inset(ui.Snug, ui.Tight), words.Get("bench.line-help"), f.Quiet(ui.Body))
	}
	f.Editor(r, editorID, editor, source, squiggles, t.edit)
	if isNew && id.exercise() != nil { // where a beginner has to type
		header, body, _ := strings.Cut(source, "\n")
		editor.Show(len(header) + 1 + strings.IndexByte(body+"\n", '\n'))
	}
}

// drawWorking shows an expression's operators at once, as Step would.
func (t *bench) drawWorking(f *ui.Frame, r paint.Rect, b *build) {
	r = f.Card(r, ui.Margin, ui.Pad)
	if b == nil || b.Err != nil {
		f.Label(r, words.Get("bench.no-working"), f.Quiet(ui.Body).Centred())
	} else if outcome := t.checker.outcome(); outcome != nil && outcome.Working != nil {
		f.Label(r.CutTop(22, ui.Gap), words.Get("bench.working"), f.Quiet(ui.Small))
		step.DrawWorking(f, r, outcome.Working)
	}
}
