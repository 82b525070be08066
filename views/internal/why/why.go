// Package why explains a solved position: why a move is worse than the best, and how the winner forces the win.
// It states only what it counts.
package why

import (
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Exit is the button that leads away from a part. It is absent if Leave is nil.
type Exit struct {
	Label string
	Leave func()
}

func (e Exit) draw(f *ui.Frame, row *paint.Rect) {
	if e.Leave != nil && !f.Exported {
		f.ButtonRight(row, ui.Button{ID: ui.Named("leave"), Label: e.Label, Click: e.Leave})
	}
}

func (e Exit) bindings() []ui.Binding {
	if e.Leave == nil {
		return nil
	}
	return []ui.Binding{ui.Bind(e.Label, e.Leave, "Escape")}
}

// The two lines of a Mistake.
const (
	playedLine = iota
	bestLine
)

// Mistake shows a move beside the best one, on either size of board. It has a board of its own.
type Mistake struct {
	screen.Idle
	env   screen.Env
	exit  Exit
	lines [2]line

	line, ply int         // the move that is on the big board
	board     *game.Game  // with that move made
	stepper   *step.Aside // nil unless its stable discs are being stepped
}

// NewMistake compares two lines from the end of a game. Each has at least its first move, and played is worth less.
func NewMistake(env screen.Env, before notation.Game, played, best Line, exit Exit) *Mistake {
	m := &Mistake{env: env, exit: exit}
	for i, l := range []Line{played, best} {
		m.lines[i] = playOut(before.End(), l)
		m.lines[i].before = slices.Clone(before.Moves)
	}
	m.choose(playedLine, 1)
	return m
}

func (m *Mistake) choose(which, ply int) {
	l := m.lines[which]
	m.line, m.ply = which, l.reach(max(ply, 0))
	status := words.Get("why.board", words.Move(l.Moves[0]))
	caption := game.Caption{Title: words.Get("why.board-title", l.mention(m.ply)), Status: status}
	m.board = game.Fixed(m.env, notation.Game{Start: l.from, Moves: l.Moves[:m.ply+1]}, caption)
	m.env.Hush()
}

func (m *Mistake) stepStable(side othello.Side) {
	p := m.board.Position()
	kernel := *tutorials.FindFor(p.Size, "Stable")
	kernel.Inputs = []string{side.String(), side.Other().String()}
	run, err := step.Setup{Kernel: &kernel, Inputs: kernel.Inputs, On: p}.Start()
	if !m.env.Refuse(err) {
		m.stepper = &step.Aside{Stepper: step.New(m.env, run, m.board), BackLabel: words.Get("why.back"), GoBack: m.stopStepping}
	}
}

func (m *Mistake) stopStepping() { m.stepper = nil }

// Board implements screen.Screen.
func (m *Mistake) Board() screen.Board {
	if m.stepper != nil {
		return m.stepper.Board()
	}
	c := m.board.Column()
	c.Overlay = func(f *ui.Frame, felt paint.Rect) { markStable(f, felt, c.Position) }
	c.Footer = &game.Footer{Height: 92, Draw: m.drawFooter}
	return c
}

func (m *Mistake) drawFooter(f *ui.Frame, r paint.Rect) {
	buttons := r.CutBottom(30, ui.Snug)
	f.Paragraph(r, words.Get("why.about-stable"), f.Quiet(ui.Small))
	for i, side := range []othello.Side{othello.Black, othello.White} {
		f.Button(buttons.Column(i, 2, ui.Tight), ui.Button{
			ID: ui.Named("stable." + side.String()), Label: words.Get("why.step", words.Side(side)), Click: func() { m.stepStable(side) },
		})
	}
}

// markStable draws a square on each disc that is found never to flip, in the other side's colour.
func markStable(f *ui.Frame, felt paint.Rect, p othello.Position) {
	for _, side := range []othello.Side{othello.Black, othello.White} {
		for square := range p.Size.Squares(stable(p, side)) {
			box := bitview.Square(felt, p.Size, square)
			f.Outline(box.Centre().Box(box.W*0.46, box.W*0.46), 0, max(box.W/24, 1), bitview.DiscColor(f, side.Other()))
		}
	}
}

// Bindings implements screen.Screen.
func (m *Mistake) Bindings() []ui.Binding {
	if m.stepper != nil {
		return m.stepper.Bindings()
	}
	return append(m.exit.bindings(),
		ui.Bind(words.Get("why.key-next"), func() { m.choose(m.line, m.ply+1) }, "Right"),
		ui.Bind(words.Get("why.key-back"), func() { m.choose(m.line, m.ply-1) }, "Left"),
		ui.Bind(words.Get("why.key-other"), func() { m.choose(1-m.line, m.ply) }, "Up", "Down"),
		ui.Bind(words.Get("why.key-first"), func() { m.choose(m.line, 0) }, "Home"),
		ui.Bind(words.Get("why.key-last"), func() { m.choose(m.line, len(m.lines[m.line].Moves)) }, "End"),
	)
}

// Menus implements screen.Screen.
func (m *Mistake) Menus() screen.Menus {
	if m.stepper != nil {
		return m.stepper.Menus()
	}
	return screen.Menus{}
}

// Moving implements screen.Screen.
func (m *Mistake) Moving() bool { return m.stepper != nil && m.stepper.Moving() }

// Tick implements screen.Screen.
func (m *Mistake) Tick(dt time.Duration) {
	if m.stepper != nil {
		m.stepper.Tick(dt)
	}
}

// Leave implements screen.Screen.
func (m *Mistake) Leave() {
	if m.stepper != nil {
		m.stepper.Leave()
	}
}
