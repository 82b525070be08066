package step

import (
	"slices"

	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/trail"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// This file is the trail of the bit that is pointed at or chosen.

// place is an operand of a step, or with operand -1 its result.
type place struct{ step, operand int }

// spot is one bit of a trace, or all those of a number that is drawn without them.
type spot struct {
	place
	bit   int
	whole bool
	cell  int // of an array
}

// inquiry is the trail of a bit, as worked out once.
type inquiry struct {
	spot
	of    *tutorials.Explanation
	links []trace.Link
	rows  []trail.Row
	view  trail.View

	takesKeys bool
}

func (in *inquirer) inquire(at spot) *inquiry {
	e := in.stepper.Run.Explanation
	var found trace.Trail
	if at.whole {
		found = e.CellTrail(at.step, at.operand, at.cell)
	} else {
		found = e.Trail(at.step, at.operand, at.bit)
	}
	rows := trail.Rows(e, found)
	for i, row := range rows {
		if in.isOneLine && e.Steps[row.Step].Call.Caller == nil {
			rows[i].Place = ""
		}
	}
	return &inquiry{spot: at, of: e, links: found.Links, rows: rows}
}

// inquirer is a stepper's trails: that of the bit under the pointer, and that of the chosen one.
type inquirer struct {
	stepper              *Stepper
	chosen               *inquiry // stays open
	pointed, lastPointed *inquiry
	stepTo               func(step int, ringed uint64) // where a click on a row leads
	isOneLine            bool                          // the function around it is not on screen, so its line numbers would mislead
}

// point notes the bit under the pointer in the frame being drawn.
func (in *inquirer) point(at spot) {
	if in.lastPointed == nil || in.lastPointed.spot != at || in.lastPointed.of != in.stepper.Run.Explanation {
		in.lastPointed = in.inquire(at)
	}
	in.pointed = in.lastPointed
}

// choose keeps a bit's trail open, or closes it if it is. Predict has its own way through the steps.
func (in *inquirer) choose(at spot) {
	switch {
	case in.stepper.Run.Quiz != nil:
	case in.chosen != nil && in.chosen.spot == at:
		in.letGo()
	default:
		in.stepper.Run.Seek(in.stepper.Run.At)
		in.chosen, in.stepper.marking = in.inquire(at), marking{step: in.stepper.Run.Index()}
		in.chosen.takesKeys = true
	}
}

func (in *inquirer) letGo() { in.chosen = nil }

// follow goes to a step of the chosen bit's trail, and closes that so as to show the step's source.
func (in *inquirer) follow(step int) {
	if in.chosen == nil {
		return
	}
	link := slices.IndexFunc(in.chosen.links, func(link trace.Link) bool { return link.Step == step })
	in.stepTo(step, in.chosen.links[link].Bits)
	in.letGo()
}

func (in *inquirer) keys() []ui.Binding {
	keys := []ui.Binding{{
		Keys: []ui.Key{"Shift+Left", "Shift+Right", "Shift+Up", "Shift+Down"}, Shown: words.Get("step.choose-keys"),
		Help: words.Get("step.choose"), Do: in.moveChoice,
	}}
	if in.chosen != nil {
		keys = append(keys, ui.Bind(words.Get("step.let-go"), in.letGo, "Escape"))
	}
	return keys
}

var inquiryID = ui.Named("inquiry")

// closesOn takes Esc, which would otherwise only drop the focus.
func (in *inquirer) closesOn(key ui.Key) bool {
	if key == "Escape" {
		in.letGo()
	}
	return key == "Escape"
}

// draw lays the trail over the stepper, clear of its bits: in the room under them, or else in that above.
func (in *inquirer) draw(f *ui.Frame, above, below paint.Rect) {
	const heading, chrome = 28, 28 + 2*ui.Gap + ui.Hair
	if in.stepper.picture.pointerWas == nil {
		in.stepper.picture.pointerWas = new(f.PointerAt())
	}
	shown := in.chosen
	if shown == nil && in.pointed != nil && len(in.pointed.rows) > 0 && f.PointerAt() != *in.stepper.picture.pointerWas {
		shown = in.pointed
	}
	if shown == nil {
		return
	}
	height := chrome + max(trail.Height(shown.rows), trail.RowHeight)
	box := below.CutBottom(min(height, below.H), 0)
	if box.H < height*0.85 && above.H > box.H {
		box = above.CutTop(min(height, above.H), 0)
	}
	f.Round(box.Inset(-ui.Hair, -ui.Hair).Moved(0, ui.Hair), 12, f.OnFill.Fade(0.3))
	inside := f.Card(box, ui.Pad, ui.Gap)
	f.Outline(box, 10, 1.5, f.Pointer.Ink)
	f.Add(ui.Region{
		ID: inquiryID, Rect: box, TabStop: shown == in.chosen, Key: in.closesOn,
		Drag: func(_, _ paint.Point, _ bool) {}, Scroll: func(paint.Point, float64, float64) {}, // nothing under it may answer
	})
	bar := inside.CutTop(heading, ui.Hair)
	if shown == in.chosen {
		f.ButtonRight(&bar, ui.Button{ID: ui.Named("let-go"), Label: words.Get("step.let-go"), Click: in.letGo})
		in.stepper.drawSenseButton(f, &bar, shown.place)
	} else if in.stepper.Run.Quiz == nil {
		hint := words.Get("step.keep")
		f.Hint(bar.CutRight(f.Width(hint, f.Quiet(ui.Small))+ui.Tight, ui.Gap), hint)
	}
	f.Label(bar.Inset(ui.Tight, 0), shown.title(), f.Bold(ui.Body))
	shown.view.Draw(f, inside, "trail", shown.rows, in.follow)
	if shown.takesKeys { // so that Tab leads into it, and not through the whole window
		f.Focus(inquiryID)
		shown.takesKeys = false
	}
}

func (q *inquiry) title() string {
	value := q.of.ValueAt(q.step, q.operand)
	if value.Type.IsArray() {
		return words.Get("step.trail", cellValue(value, q.cell).String(), cellName(value.Type, q.cell))
	}
	if value.Type.IsBool() || q.whole {
		return words.Get("step.trail-bool", value.String())
	}
	return words.Get("step.trail", words.Int(int(value.Bits>>q.bit&1)), bitNames(q.of, 1<<q.bit, q.of.IsSquares(q.step, q.operand)))
}
