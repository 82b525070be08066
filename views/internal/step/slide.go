package step

import (
	"context"
	"sync/atomic"
	"time"

	"bitflip/bitops/trace"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/export"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/report"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Slide is a run for export. It shares nothing that changes, so another goroutine can step through it.
type Slide struct{ stepper *Stepper }

// NewSlide runs a kernel. If its arguments are a position, that is on the board.
func NewSlide(kernel *tutorials.Kernel, args []trace.Value, operators bool) Slide {
	p, _, isPosition := Scene(kernel, args)
	run := Setup{Kernel: kernel, On: p}.startOn(args)
	run.Detached = !isPosition || kernel.OffBoard
	run.setGrain(operators)
	return slideOf(run, screen.Settings{}, notation.Game{Start: p})
}

func slideOf(run *Run, settings screen.Settings, record notation.Game) Slide {
	env := screen.Env{Settings: &settings}
	return Slide{New(env, run, game.Fixed(env, record, game.Caption{}))}
}

// slide returns the stepper as it stands.
func (s *Stepper) slide() Slide {
	run, record := *s.Run, notation.Game{}
	run.Quiz = nil
	if s.game == nil || s.game.IsTrial() { // a trial's board would pass for a real one
		run.Detached = true
	} else {
		record = notation.Game{Start: s.game.Start(), Moves: s.game.Moves()[:s.game.Played()]}
	}
	return slideOf(&run, *s.env.Settings, record)
}

// Fault returns why the run stopped early, or nil.
func (s Slide) Fault() *trace.Fault { return s.stepper.Run.Fault }

// Stops implements export.Animation.
func (s Slide) Stops() int { return s.stepper.Run.Len() }

// Pose implements export.Animation.
func (s Slide) Pose(stop int, phase float64) time.Duration {
	run := s.stepper.Run
	run.Seek(stop)
	run.Phase = phase
	return run.ReadingTime()
}

// Draw draws the step, beside the board if that has a part in it.
func (s Slide) Draw(f *ui.Frame, r paint.Rect) {
	if s.stepper.showsCode() {
		column := s.stepper.Column()
		column.Still, column.A1Low = false, s.stepper.Run.A1Low
		column.DrawPicture(f, &r)
	}
	s.stepper.drawPicture(f, r)
}

// Menus implements screen.Screen.
func (s *Stepper) Menus() screen.Menus {
	return screen.Menus{
		File: []ui.Item{
			{Label: words.Get("menu.export-step"), Click: s.exportStep},
			{Label: words.Get("menu.export-animation"), Click: s.exportAnimation},
		},
		Edit: []ui.Item{{Label: words.Get("menu.copy-trace"), Click: s.copyTrace}},
	}
}

func (s *Stepper) exportStep() {
	s.env.Files.SavePicture("step.png", export.Picture(s.env.Settings.Light, s.slide().Draw))
}

func (s *Stepper) exportAnimation() {
	slide, light := s.slide(), s.env.Settings.Light
	s.env.Files.Produce("animation.gif", func(ctx context.Context, percent *atomic.Int64) ([]byte, error) {
		return export.GIF(ctx, light, slide, percent)
	})
}

func (s *Stepper) copyTrace() {
	explanation := s.Run.Explanation
	s.env.Background(func() func() {
		text := report.Trace(explanation)
		return func() {
			s.env.Copy(text)
			s.env.Say(words.Get("status.copied-trace"))
		}
	})
}
