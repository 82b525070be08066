package step

import (
	"math/bits"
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

// spot is one bit of a trace.
type spot struct {
	place
	bit int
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

func inquire(e *tutorials.Explanation, at spot) *inquiry {
	found := e.Trail(at.step, at.operand, at.bit)
	return &inquiry{spot: at, of: e, links: found.Links, rows: trail.Rows(e, found)}
}

// point notes the bit under the pointer in the frame being drawn.
func (s *Stepper) point(at spot) {
	if s.lastPointed == nil || s.lastPointed.spot != at || s.lastPointed.of != s.Run.Explanation {
		s.lastPointed = inquire(s.Run.Explanation, at)
	}
	s.pointed = s.lastPointed
}

// choose keeps a bit's trail open, or closes it if it is. Predict has its own way through the steps.
func (s *Stepper) choose(at spot) {
	switch {
	case s.Run.Quiz != nil:
	case s.chosen != nil && s.chosen.spot == at:
		s.letGo()
	default:
		s.Run.Seek(s.Run.At)
		s.chosen, s.marking = inquire(s.Run.Explanation, at), marking{step: s.Run.Index()}
		s.chosen.takesKeys = true
	}
}

func (s *Stepper) letGo() { s.chosen = nil }

// follow goes to a step of the chosen bit's trail, and closes that so as to show the step's source.
func (s *Stepper) follow(step int) {
	if s.chosen == nil {
		return
	}
	link := slices.IndexFunc(s.chosen.links, func(link trace.Link) bool { return link.Step == step })
	s.ShowStep(step, s.chosen.links[link].Bits)
	s.letGo()
}

// word is a row of bits on screen, as the keys see it.
type word struct {
	place
	width int
}

// words lists those of the step on screen, from the top.
func (p *picture) words() (all []word) {
	for _, level := range p.tree {
		if level.Step <= p.index {
			all = append(all, word{levelPlace(p.of, level), level.Value.Type.Width})
		}
	}
	for _, row := range p.sheet.rows {
		if p.tree == nil && !row.value.Type.IsArray() {
			all = append(all, word{row.place, max(row.width, 1)})
		}
	}
	return all
}

// moveChoice chooses the neighbour of the chosen bit, or at first the result's highest 1.
func (s *Stepper) moveChoice(key ui.Key) {
	s.refresh()
	all := s.picture.words()
	if all == nil {
		return
	}
	row := slices.IndexFunc(all, func(w word) bool { return s.chosen != nil && w.place == s.chosen.place })
	if row < 0 {
		last := all[len(all)-1]
		s.choose(spot{last.place, min(max(bits.Len64(s.Run.ValueAt(last.step, last.operand).Bits), 1), last.width) - 1})
		return
	}
	across := map[ui.Key]int{"Shift+Left": 1, "Shift+Right": -1}[key]
	if s.Run.A1Low && all[row].width == 64 { // folded, its lowest bit is on the left
		across = -across
	}
	row = min(max(row+map[ui.Key]int{"Shift+Up": -1, "Shift+Down": 1}[key], 0), len(all)-1)
	next := spot{all[row].place, min(max(s.chosen.bit+across, 0), all[row].width-1)}
	if next != s.chosen.spot {
		s.choose(next)
	}
}

func (s *Stepper) inquiryKeys() []ui.Binding {
	keys := []ui.Binding{{
		Keys: []ui.Key{"Shift+Left", "Shift+Right", "Shift+Up", "Shift+Down"}, Shown: words.Get("step.choose-keys"),
		Help: words.Get("step.choose"), Do: s.moveChoice,
	}}
	if s.chosen != nil {
		keys = append(keys, ui.Bind(words.Get("step.let-go"), s.letGo, "Escape"))
	}
	return keys
}

var inquiryID = ui.Named("inquiry")

// closesOn takes Esc, which would otherwise only drop the focus.
func (s *Stepper) closesOn(key ui.Key) bool {
	if key == "Escape" {
		s.letGo()
	}
	return key == "Escape"
}

// drawInquiry lays the trail over the stepper, clear of its bits: in the room under them, or else in that above.
func (s *Stepper) drawInquiry(f *ui.Frame, above, below paint.Rect) {
	const heading, chrome = 28, 28 + 2*ui.Gap + ui.Hair
	if s.picture.pointerWas == nil {
		s.picture.pointerWas = new(f.PointerAt())
	}
	shown := s.chosen
	if shown == nil && s.pointed != nil && len(s.pointed.rows) > 0 && f.PointerAt() != *s.picture.pointerWas {
		shown = s.pointed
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
		ID: inquiryID, Rect: box, TabStop: shown == s.chosen, Key: s.closesOn,
		Drag: func(_, _ paint.Point, _ bool) {}, Scroll: func(paint.Point, float64, float64) {}, // nothing under it may answer
	})
	bar := inside.CutTop(heading, ui.Hair)
	if shown == s.chosen {
		f.ButtonRight(&bar, ui.Button{ID: ui.Named("let-go"), Label: words.Get("step.let-go"), Click: s.letGo})
		s.drawSenseButton(f, &bar, shown.place)
	} else if s.Run.Quiz == nil {
		hint := words.Get("step.keep")
		f.Hint(bar.CutRight(f.Width(hint, f.Quiet(ui.Small))+ui.Tight, ui.Gap), hint)
	}
	f.Label(bar.Inset(ui.Tight, 0), shown.title(), f.Bold(ui.Body))
	shown.view.Draw(f, inside, "trail", shown.rows, s.follow)
	if shown.takesKeys { // so that Tab leads into it, and not through the whole window
		f.Focus(inquiryID)
		shown.takesKeys = false
	}
}

func (q *inquiry) title() string {
	value := q.of.ValueAt(q.step, q.operand)
	if value.Type.IsBool() {
		return words.Get("step.trail-bool", value.String())
	}
	return words.Get("step.trail", words.Int(int(value.Bits>>q.bit&1)), bitNames(q.of, 1<<q.bit, q.of.IsSquares(q.step, q.operand)))
}
