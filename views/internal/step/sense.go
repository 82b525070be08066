package step

import (
	"maps"

	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// This file is the switch between squares and a number, for where the code's use of a value misleads.

func canSwitch(e *tutorials.Explanation, at place) bool {
	return e.MayBeSquares(e.ValueAt(at.step, at.operand).Type)
}

// switchSense reads a value the other way from now on.
func (s *Stepper) switchSense(at place) {
	e := s.Run.Explanation
	site := tutorials.SiteOf(&e.Steps[at.step], at.operand)
	corrections := tutorials.Corrections{}
	maps.Copy(corrections, s.Corrections)
	maps.DeleteFunc(corrections, func(other tutorials.Site, _ bool) bool { return e.AreJoined(site, other) })
	corrections[site] = !e.IsSquares(at.step, at.operand)
	s.Corrections, s.corrected = corrections, nil
	s.correct()
	if s.trails.chosen != nil {
		s.trails.chosen = s.trails.inquire(s.trails.chosen.spot)
	}
}

// correct applies the corrections to a run that has not had them.
func (s *Stepper) correct() {
	if len(s.Corrections) > 0 && s.corrected != s.Run.Explanation && s.Run.Quiz == nil {
		s.Run.Explanation = s.Run.Corrected(s.Corrections)
		s.corrected = s.Run.Explanation
	}
}

func (s *Stepper) drawSenseButton(f *ui.Frame, bar *paint.Rect, at place) {
	if s.inline || !canSwitch(s.Run.Explanation, at) {
		return
	}
	label := "step.as-squares"
	if s.Run.IsSquares(at.step, at.operand) {
		label = "step.as-number"
	}
	f.ButtonRight(bar, ui.Button{ID: ui.Named("sense"), Label: words.Get(label), Click: func() { s.switchSense(at) }})
}

// drawSwitch makes a row's label the switch, and returns what to say if it is pointed at.
func (l *layout) drawSwitch(f *ui.Frame, i int) (caption string) {
	row, box := l.rows[i], l.labelBox(i)
	if l.stepper == nil || l.stepper.inline || l.predicts || !canSwitch(l.of, row.place) {
		return ""
	}
	f.Add(ui.Region{ID: ui.ID{Name: "label", Index: i}, Rect: box, Set: "label", Click: func() { l.stepper.switchSense(row.place) }})
	if !f.Pointing(box) && !f.Focused(ui.ID{Name: "label", Index: i}) {
		return ""
	}
	f.Outline(box.Inset(-ui.Tight, 0), 6, 1, f.Edge)
	if row.board {
		return words.Get("step.is-squares")
	}
	return words.Get("step.is-number")
}
