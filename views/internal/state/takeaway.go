package state

import (
	"context"
	"io"
	"sync/atomic"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
)

// Task is an export that is being made, and holds the window until it is done or cancelled.
type Task struct {
	Percent atomic.Int64
	Cancel  func()
}

// Produce makes a file's content in the background, and then asks where to save it.
func (s *Session) Produce(suggested string, produce func(context.Context, *atomic.Int64) ([]byte, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	task := &Task{Cancel: func() {
		cancel()
		s.task = nil
	}}
	s.task = task
	s.background(func() func() {
		data, err := produce(ctx, &task.Percent)
		return func() {
			if s.task == task {
				if task.Cancel(); !s.Refuse(err) {
					s.saveBytes(suggested, data)
				}
			}
		}
	})
}

// Task returns the export under way, or nil.
func (s *Session) Task() *Task {
	if s.task != nil {
		s.pulse()
	}
	return s.task
}

func (s *Session) saveBytes(suggested string, data []byte) {
	s.save(suggested, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Written returns the game, as far as it is on the board, in some form.
func (s *Session) Written(form notation.Form) string {
	options := notation.Options{A1Low: s.A1Low && s.Size() == othello.Eight}
	return notation.Write(notation.Game{Start: s.Game.start, Moves: s.Game.moves[:s.Game.played]}, form, options)
}

// SaveGame asks where to write the game in some form.
func (s *Session) SaveGame(form notation.Form) {
	name := "game.txt"
	if form == notation.GGF {
		name = "game.ggf"
	}
	s.saveBytes(name, []byte(s.Written(form)))
}

// Frozen returns a session on the same run and board, for another goroutine to step through.
func (s *Session) Frozen() *Session {
	frozen := &Session{Settings: s.Settings, Tab: StepTab, Game: Game{line: s.Game.line}, Run: s.Run}
	frozen.Run.Stepper = new(*s.Run.Stepper)
	frozen.Run.Quiz, frozen.Run.Detached = nil, s.Run.Detached || s.HasOwnBoard()
	return frozen
}

// Showing returns a session with no window, on a run of a kernel. If its arguments are a position, that is on the board.
func Showing(kernel *tutorials.Kernel, args []trace.Value, operators bool) *Session {
	p, _, isPosition := Scene(kernel, args)
	s := &Session{Tab: StepTab, Game: Game{line: line{start: p}}, Run: Run{Kernel: kernel, Detached: !isPosition || kernel.OffBoard}}
	s.Run.Stepper = newStepper(tutorials.Explain(kernel.Func, args, p.Turn), 0)
	s.Run.setGrain(operators)
	return s
}
