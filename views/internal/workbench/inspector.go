package workbench

import (
	"context"
	"strings"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/gloss"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// inspector shows a run in the editor: each line's value beside it, and any expression's on request.
type inspector struct {
	runs   screen.Job[runQuestion, inspected]
	shown  *inspected // nil unless it is of the present text and inputs
	moment gloss.Moment
	fails  bool // the inputs are a counterexample to this very text
}

type inspected struct {
	*gloss.Run
	size  othello.Size
	a1Low bool
}

// inspect keeps the inspector's run up to date. The build is nil while an edit is being checked.
func (t *bench) inspect(b *build) {
	in := &t.view.inspector
	if b == nil || b.Err != nil {
		in.runs.Stop()
		in.shown = nil
		return
	}
	setup := t.setup(b.Kernel)
	question := runQuestion{b, strings.Join(setup.Inputs, "\n"), setup.On}
	_, text := t.shownText(b)
	run := in.runs.Overtake(t.env.Background, question, func(context.Context) *inspected {
		args, err := b.Kernel.Arguments(setup.Inputs, setup.On)
		if err != nil { // the panel of the inputs says what is wrong
			return &inspected{}
		}
		fn := b.Kernel.Func
		return &inspected{gloss.New(fn, args, text, b.ID.IsLine()), tutorials.SizeFor(fn), b.Kernel.A1Low}
	})
	if run != in.shown {
		in.moment = gloss.Moment{}
	}
	in.shown, in.fails = run, t.verdict.stands() && t.verdict.failure.build == b
}

// draw adds the run to an editor's page, if it is a run of that text.
func (in *inspector) draw(f *ui.Frame, page ui.Page, text string, withMargin bool) {
	if in.shown == nil || in.shown.Run == nil || in.shown.Text != text {
		return
	}
	if withMargin {
		f.Clip(page.Rect(), func() { in.drawMargin(f, page) })
	}
	in.drawExpression(f, page)
}

// nextRun goes on to the next time that a line ran.
func (in *inspector) nextRun(line int) {
	if in.shown != nil && in.shown.Run != nil {
		in.moment = in.shown.Next(line, in.moment)
	}
}

// nextRound is nextRun for the line of the caret.
func (t *bench) nextRound() {
	id, _ := t.shownText(t.checker.build())
	editor, _ := t.drafts.editor(id)
	t.view.inspector.nextRun(editor.CaretLine())
}
