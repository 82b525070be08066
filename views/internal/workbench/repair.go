package workbench

import (
	"context"
	"errors"
	"strings"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// repairTime is how long the search for a repair may take.
const repairTime = 20 * time.Second

// How much of a repair an exercise has given away.
const (
	hintedNothing = iota
	hintedLine
	hintedKind
	hintedChange
)

// repairer searches for one change that mends a failure, and remembers the one that was applied.
type repairer struct {
	searches screen.Job[*failure, repairAnswer]
	hinted   int
	hintedOf prove.Repair

	applied       *prove.Repair
	before, after string // the source on either side of applied
}

type repairAnswer struct {
	Repair *prove.Repair // nil if there is none
	Err    error
}

func (r *repairer) search(background screen.Background, q buildQuestion, c *failure) {
	if q.id.isFolder() || c.Right.Fault != nil {
		return
	}
	answer := r.searches.Overtake(background, c, func(ctx context.Context) *repairAnswer { return c.build.findRepair(ctx, q) })
	if answer == nil || answer.Repair == nil {
		return
	}
	if found := *answer.Repair; found.Line != r.hintedOf.Line || found.Kind != r.hintedOf.Kind || found.New != r.hintedOf.New {
		r.hinted, r.hintedOf = hintedNothing, found
	}
}

func (b *build) findRepair(ctx context.Context, q buildQuestion) *repairAnswer {
	ctx, cancel := context.WithTimeout(ctx, repairTime)
	defer cancel()
	open := func(text string) (*lang.Func, error) {
		draft := q.draft
		draft.Source, draft.Language = text, languageKeys[b.Language]
		code, err := (&library{answers: q.answers}).open(ctx, q.id, draft)
		if err != nil {
			return nil, err
		}
		return code.Func(b.Function)
	}
	subject := prove.Subject{Text: b.Source, Open: open}
	if b.Exercise != nil {
		subject.Allows = func(text string) bool {
			fn, err := open(text)
			if err == nil {
				_, err = b.Exercise.Claim(fn)
			}
			return err == nil
		}
	}
	repair, err := prove.FindRepair(ctx, b.claim(), subject)
	if err != nil && ctx.Err() != nil {
		err = prove.ErrUnfinished
	}
	return &repairAnswer{repair, err}
}

// offer says how the search stands. If it has found a repair, the button leads on to that.
func (v *verdict) offer() (text string, next *ui.Button) {
	r, c := &v.repair, v.failure
	answer := r.searches.Known(c)
	switch {
	case c.Right.Fault != nil:
		return words.Get("mend.rival"), nil
	case c.build.ID.isFolder():
		return words.Get("mend.folder"), nil
	case answer == nil:
		return words.Get("mend.searching"), nil
	case errors.Is(answer.Err, prove.ErrUnfinished):
		return words.Get("repair.unfinished"), nil
	case answer.Err != nil:
		return words.Get("mend.failed", words.Error(answer.Err)), nil
	case answer.Repair == nil:
		return words.Get("repair.none"), nil
	case c.build.withholds() && r.hinted >= hintedKind:
		return words.Get("mend.kind", words.Int(answer.Repair.Line), words.ChangeKind(answer.Repair.Kind)), nil
	case c.build.Exercise == nil || r.hinted == hintedChange:
		apply := func() { v.apply(answer.Repair, c.build.Source) }
		return words.Repair(answer.Repair), &ui.Button{ID: ui.Named("repair"), Label: words.Get("mend.apply"), Main: true, Click: apply}
	}
	line := words.Int(answer.Repair.Line)
	text, label := words.Get("mend.exists"), words.Get("mend.which-line")
	switch r.hinted {
	case hintedLine:
		text, label = words.Get("mend.line", line), words.Get("mend.which-kind")
	case hintedKind:
		text, label = words.Get("mend.kind", line, words.ChangeKind(answer.Repair.Kind)), words.Get("mend.which-change")
	}
	hint := func() {
		r.hinted++
		v.showLine(answer.Repair, c.build.Source)
	}
	return text, &ui.Button{ID: ui.Named("repair"), Label: label, Main: true, Click: hint}
}

// showLine brings a repair's line into view. The caret goes to its start, which gives no more away.
func (v *verdict) showLine(repair *prove.Repair, source string) {
	editor, _ := v.bench.drafts.editor(v.bench.id)
	editor.Show(strings.LastIndexByte(source[:repair.Start], '\n') + 1)
}

// apply makes a change to the source that it was proved for, unless that has been edited since.
func (v *verdict) apply(repair *prove.Repair, source string) {
	if v.bench.Draft().Source != source {
		return
	}
	v.repair.applied, v.repair.before, v.repair.after = repair, source, repair.Apply(source)
	v.showLine(repair, source)
	v.bench.replace(v.repair.after)
}

func (v *verdict) drawRepair(f *ui.Frame, r paint.Rect, stepCase ui.Button) {
	text, next := v.offer()
	if next == nil {
		drawStrip(f, r, text, f.Window, stepCase)
		return
	}
	drawStrip(f, r, text, f.Panel.Mix(f.Accent.Fill, 0.12), stepCase, *next)
}

// canUndo reports whether a repair is the last edit.
func (v *verdict) canUndo() bool {
	return v.repair.applied != nil && v.bench.Draft().Source == v.repair.after
}

// drawUndo offers to take back a repair, and takes the room for that off r.
func (v *verdict) drawUndo(f *ui.Frame, r *paint.Rect) {
	repair := &v.repair
	if !v.canUndo() {
		return
	}
	undo := ui.Button{ID: ui.Named("undo-repair"), Label: words.Get("mend.undo"), Click: func() { v.bench.replace(repair.before) }}
	drawStrip(f, r.CutBottom(stripHeight-ui.Tight, 0), words.Get("mend.applied", words.Int(repair.applied.Line)), f.Window, undo)
}

// drawStrip draws a sentence in a box, with buttons from the right.
func drawStrip(f *ui.Frame, r paint.Rect, text string, fill paint.Color, buttons ...ui.Button) {
	f.Round(r, 8, fill)
	row := r.Centre().Box(r.W-2*ui.Tight, buttonHeight)
	for _, button := range buttons {
		f.ButtonRight(&row, button)
	}
	row.CutLeft(ui.Gap, 0)
	style := f.Sans(ui.Body)
	if f.Width(text, style) > row.W {
		style = f.Sans(ui.Small)
	}
	f.Middle(row.Centre().Box(row.W, r.H), text, style)
}
