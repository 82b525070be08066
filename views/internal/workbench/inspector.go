package workbench

import (
	"context"
	"strings"

	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/gloss"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// inspector shows a run in the editor: each line's value beside it, and any expression's on request.
type inspector struct {
	runs   screen.Job[inspection, inspected]
	shown  *inspected // nil unless it is of the present text and inputs
	moment gloss.Moment
}

// inspection is a build on the bench's inputs, or on those of a proof that it failed.
type inspection struct {
	runQuestion
	failed *proof
}

type inspected struct {
	*gloss.Run
	size  othello.Size
	a1Low bool
	fails bool // its inputs are a counterexample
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
	question := inspection{runQuestion: runQuestion{b, strings.Join(setup.Inputs, "\n"), setup.On}}
	if known := t.checker.proof(b); known != nil && known.Err == nil && known.Verdict == prove.Different {
		question = inspection{runQuestion{build: b}, known}
	}
	_, text := t.shownText(b)
	run := in.runs.Overtake(t.env.Background, question, func(context.Context) *inspected {
		if question.failed != nil {
			return b.inspect(question.failed.Inputs, text, true)
		}
		args, err := b.Kernel.Arguments(setup.Inputs, setup.On)
		if err != nil { // the panel of the inputs says what is wrong
			return &inspected{}
		}
		return b.inspect(args, text, false)
	})
	if run != in.shown {
		in.moment = gloss.Moment{}
	}
	in.shown = run
}

func (b *build) inspect(args []trace.Value, text string, fails bool) *inspected {
	fn := b.Kernel.Func
	return &inspected{gloss.New(fn, args, text, b.ID.IsLine()), tutorials.SizeFor(fn), b.Kernel.A1Low, fails}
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
