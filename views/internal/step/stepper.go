// Package step is the stepper, which shows a kernel's source, the bits of the running step, and the controls that
// move through its trace. The Step tab is one on the user's game; other screens make their own.
package step

import (
	"slices"
	"time"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Stepper shows a run. As a screen.Screen it has its compact form, for lessons.
type Stepper struct {
	screen.Idle
	Run *Run
	// Practise starts Predict, and StopPractice ends it. Their buttons are absent where they are nil.
	Practise, StopPractice func()
	// Corrections is where the user has switched between squares and a number. It outlasts the run.
	Corrections tutorials.Corrections

	env         screen.Env
	game        *game.Game // nil where a lab's board stands beside it
	typesInputs bool       // the user can, so a hint tells of it
	inline      bool       // it only lends its trails to another screen, which has its own reading of squares and numbers
	picture     picture
	marking     marking
	scroll      float64 // of the source

	corrected *tutorials.Explanation // the last to have had the corrections
	trails    inquirer

	measured *tutorials.Explanation
	tallest  float64 // of its stages
}

// New returns a stepper on a run, beside a game that may be nil.
func New(env screen.Env, run *Run, g *game.Game) *Stepper {
	s := &Stepper{Run: run, env: env, game: g}
	s.trails.stepper, s.trails.stepTo = s, s.ShowStep
	return s
}

// Moving implements screen.Screen.
func (s *Stepper) Moving() bool { return s.Run.Moving() }

// Tick implements screen.Screen.
func (s *Stepper) Tick(dt time.Duration) { s.Run.Tick(s.env.Settings.Paced(dt)) }

// Leave pauses.
func (s *Stepper) Leave() { s.Run.Seek(s.Run.At) }

// Awaited is the box for a guess, while one is asked for.
func (s *Stepper) Awaited() ui.ID {
	question := s.Run.Question()
	if question == nil || question.Result.Type.IsBool() {
		return ui.ID{}
	}
	return GuessID
}

// picture is what is worked out once for a step, and then drawn on each frame of its animation.
type picture struct {
	of       *tutorials.Explanation
	index    int
	sentence string
	scroll   float64 // of the sentence
	sheet    sheet
	tree     []tutorials.Level
	listing  listing

	outer      listing      // of the function that was called first
	pointerWas *paint.Point // when the step came. Left there, it points at nothing, so no trail hides the source
}

func (s *Stepper) refresh() (changed bool) {
	s.correct()
	e, index := s.Run.Explanation, s.Run.Index()
	changed = s.picture.of != e || s.picture.index != index
	if changed {
		s.picture = picture{
			of: e, index: index, sentence: e.Sentence(index), sheet: newSheet(e, index), tree: e.Sums(index),
			listing: newListing(e, index), outer: listing{lines: sourceLines(e, e.Steps[0].Call)},
		}
	}
	if changed && e.Fault != nil && s.Run.isAtLastStop() {
		s.picture.sentence = words.Error(words.Elsewhere(words.FileOf(e.Func.Span), e.Fault))
	}
	s.picture.sheet.stepper, s.picture.sheet.ringed = s, 0
	if s.marking.step == index {
		s.picture.sheet.ringed = s.marking.bits
	}
	if s.trails.chosen != nil && (s.trails.chosen.of != e || s.marking.step != index) {
		s.trails.letGo()
	}
	s.picture.sheet.predicts = s.Run.Quiz != nil
	return changed
}

// DrawWhole draws the stepper with all the room of a tab. bar draws the row above its source.
func (s *Stepper) DrawWhole(f *ui.Frame, r paint.Rect, bar func(paint.Rect)) {
	moved := s.refresh()
	s.drawTransport(f, r.CutBottom(50, ui.Gap))
	top := r.Y
	source := f.Card(r.CutTop(s.sourceHeight(f, r), ui.Gap), ui.Pad, ui.Gap)
	bar(source.CutTop(30, ui.Tight))
	s.drawListing(f, source, moved)
	if s.Run.hasStrip() && s.picture.tree == nil && s.Run.Quiz == nil {
		s.drawStrip(f, r.CutBottom(104, ui.Gap))
	}
	s.drawStage(f, r, top)
}

// drawPicture draws the source, the step and the strip, without controls.
func (s *Stepper) drawPicture(f *ui.Frame, r paint.Rect) {
	const lines = 9
	moved, top := s.refresh(), r.Y
	s.drawListing(f, f.Card(r.CutTop(38+lines*codeLine, ui.Gap), ui.Pad, ui.Gap), moved)
	if s.Run.hasStrip() && s.picture.tree == nil {
		s.drawStrip(f, r.CutBottom(104, ui.Gap))
	}
	s.drawStage(f, r, top)
}

// DrawInPlace draws the stepper where something else was, under a button that leads back there and perhaps others.
func (s *Stepper) DrawInPlace(f *ui.Frame, r paint.Rect, back string, leave func(), others ...ui.Button) {
	bar := r.CutTop(30, ui.Gap)
	f.ButtonLeft(&bar, ui.Button{ID: ui.Named("leave"), Label: back, Click: leave})
	for _, button := range others {
		f.ButtonRight(&bar, button)
	}
	f.Label(bar.Inset(ui.Gap, 0), s.Run.Kernel.Summary, f.Quiet(ui.Body))
	s.Draw(f, r)
}

// Draw draws the stepper in less room, without the choice of kernel and inputs.
func (s *Stepper) Draw(f *ui.Frame, r paint.Rect) {
	const listingChrome = 38
	moved, top := s.refresh(), r.Y
	s.drawTransport(f, r.CutBottom(50, ui.Gap))
	lines := min(max(int((r.H-s.stageHeight()-listingChrome)/codeLine), 3), s.picture.listing.rowsIn(f, r.W-2*ui.Pad))
	s.drawListing(f, f.Card(r.CutTop(listingChrome+codeLine*float64(lines), ui.Gap), ui.Pad, ui.Gap), moved)
	s.drawStage(f, r, top)
}

// stageHeight is the room that the run's tallest stage needs. It is the same for all of them, so that the source stands still.
func (s *Stepper) stageHeight() float64 {
	const chrome, rowHeight, tallest, mostLookedAt = 124, 40, 330, 100
	if e := s.Run.Explanation; s.measured != e {
		s.measured, s.tallest = e, 0
		for _, stage := range e.Stages[:min(len(e.Stages), mostLookedAt)] {
			if sheet := newSheet(e, stage.Step); sheet.folded || e.Fields(stage.Step) > 0 {
				s.tallest = tallest
			} else {
				s.tallest = min(max(s.tallest, chrome+rowHeight*float64(max(len(sheet.rows), 3))), tallest)
			}
		}
	}
	return s.tallest
}

// drawStage draws the sentence and the bits of the running step. A trail may cover what is above it, up to top.
func (s *Stepper) drawStage(f *ui.Frame, card paint.Rect, top float64) {
	r := f.Card(card, ui.Margin, ui.Gap)
	s.trails.pointed = nil
	if s.Run.Question() != nil {
		s.drawQuestion(f, r)
		return
	}
	s.picture.drawSentence(f, r.CutTop(46, ui.Hair), s.picture.sentence)
	footer := r.CutBottom(16, ui.Tight).Moved(0, 3)
	var caption string
	taken := r
	if s.picture.tree != nil {
		caption = s.drawTree(f, r)
	} else {
		taken = s.picture.sheet.extent(f, r)
		caption = s.picture.sheet.draw(f, r, s.env.Settings.Motion(s.Run.Phase))
	}
	if caption != "" {
		f.Label(footer, caption, f.Sans(ui.Small).In(f.Pointer.Ink))
	} else {
		f.Hint(footer, words.Get(s.hint()))
	}
	above := paint.Rect{X: card.X, Y: top, W: card.W, H: r.Y - ui.Snug - top}
	s.trails.draw(f, above, paint.Rect{X: card.X + ui.Gap, Y: taken.Bottom(), W: card.W - 2*ui.Gap, H: r.Bottom() - taken.Bottom()})
}

// hint returns the key of the line that explains the marks in the picture.
func (s *Stepper) hint() string {
	key := "step.hint"
	switch {
	case s.Run.Detached && s.typesInputs:
		key = "step.hint-typed"
	case s.Run.Quiz != nil:
		key = "step.hint-quiz"
	case s.typesInputs && s.Run.At == 0 && s.Run.hasStrip():
		key = "step.hint-start-rays"
	case s.typesInputs && s.Run.At == 0:
		key = "step.hint-start"
	case s.game != nil && s.game.IsTrial() && s.Run.AtEnd():
		key = "rules.hint"
	case s.game == nil || s.game.Editing() || s.Run.Detached || s.Run.Squares(s.Run.Index()) == 0:
		key = "step.hint-ringless"
	}
	rows := s.picture.sheet.rows
	switch {
	case slices.ContainsFunc(rows, func(r row) bool { return r.index != 0 }):
		return "step.hint-index"
	case slices.ContainsFunc(rows, func(r row) bool { return r.op != nil && tutorials.SignFill(r.op) != 0 }):
		return "step.hint-sign"
	case s.picture.tree == nil && s.picture.sheet.widens():
		return "step.hint-widened"
	case s.Run.A1Low && s.picture.sheet.folded:
		key = "step.hint-low"
	}
	for _, row := range rows {
		switch {
		case row.op == nil || s.picture.tree != nil:
		case row.op.Motion() == trace.Ripple && carries(row.op) != 0:
			return "step.hint-carried"
		case s.Run.Quiz == nil && row.op.Motion() == trace.Mask && row.value.Bits != rows[min(row.from[0], row.from[1])].value.Bits:
			key = "step.hint-struck"
		}
	}
	return key
}

// Bindings implements screen.Screen.
func (s *Stepper) Bindings() []ui.Binding {
	if s.Run.Quiz != nil {
		return s.quizKeys()
	}
	keys := append(TransportKeys(s.env, &s.Run.Playhead),
		ui.Bind(words.Get("keys.into"), s.Run.Into, "Down"),
		ui.Bind(words.Get("keys.out"), s.Run.Out, "Up"),
	)
	return append(keys, s.trails.keys()...)
}

// short writes a statement's operand where there is room for only one form of it.
func short(e *tutorials.Explanation, index, operand int) string {
	switch value := e.ValueAt(index, operand); {
	case value.Type.IsArray():
		return value.Type.Name
	case value.Type.Signed || e.ReadsInDecimal(index, operand):
		return value.String()
	case e.Size == othello.Eight && e.IsSquares(index, operand): // sixteen digits each would not fit
		return words.Squares(e.Size, e.Reordered(value.Bits), 2)
	default:
		return value.Hex()
	}
}
