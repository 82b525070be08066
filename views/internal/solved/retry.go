package solved

import (
	"context"
	"sync"
	"time"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// retryView is an ending played again, against the perfect opponent. It has a game of its own, so the user's stays whole.
type retryView struct {
	screen.Idle
	env      screen.Env
	game     *game.Game
	original notation.Game // the user's game, from the position that is tried again
	scoring  solve.Scoring
	leave    func()
	thinking time.Duration // how long until the opponent moves
	hinted   othello.Position

	known   map[othello.Position]*solve.Verdict
	solving screen.Job[othello.Position, solve.Verdict]
	eight   func() (*solve.Endgame, error) // one table serves the whole ending; making it can outlast a frame
}

// newRetry returns the ending that follows the position on the board. That must be one that can be solved.
func newRetry(a *analysis, leave func()) *retryView {
	original := notation.Game{Start: a.game.Position(), Moves: a.game.Moves()[a.game.Played():]}
	t := &retryView{env: a.env, original: original, scoring: a.scoring, leave: leave, known: map[othello.Position]*solve.Verdict{}}
	t.eight = sync.OnceValues(func() (*solve.Endgame, error) { return solve.NewEndgame(original.Start, t.scoring) })
	t.game = game.From(a.env, original.Start)
	t.game.Watch(t.promptOpponent)
	t.promptOpponent(game.Replaced)
	return t
}

// human returns the user's side: the first that has a move.
func (t *retryView) human() othello.Side {
	start := t.original.Start
	if start.MustPass() {
		return start.Turn.Other()
	}
	return start.Turn
}

func (t *retryView) opponentIsToMove() bool {
	p := t.game.Position()
	return p.Turn != t.human() && !p.Over()
}

func (t *retryView) promptOpponent(game.Change) {
	t.thinking, t.hinted = 0, othello.Position{}
	if t.opponentIsToMove() {
		t.thinking = thinkingTime
	}
}

func (t *retryView) verdict() *solve.Verdict { return t.known[t.game.Position()] }

// Update solves the position on the board, then any before it that the user left too quickly.
func (t *retryView) Update() {
	for played := t.game.Played(); played >= 0; played-- {
		p := t.game.At(played)
		if t.known[p] != nil {
			continue
		}
		t.known[p] = t.solving.Ask(t.env.Background, p, func(ctx context.Context) *solve.Verdict { return t.solve(ctx, p) })
		if t.known[p] == nil {
			return
		}
	}
	t.solving.Stop()
}

func (t *retryView) solve(ctx context.Context, p othello.Position) *solve.Verdict {
	if p.Size == othello.Four {
		return new(solve.NewSolver(t.scoring).Verdict(p))
	}
	solver, err := t.eight()
	if err != nil {
		panic(err) // a retry is offered only from a solved position
	}
	verdict, err := solver.Best(ctx, p)
	if err != nil {
		return nil
	}
	return &verdict
}

// Moving is false while the opponent's move is being solved, as a frame follows the answer.
func (t *retryView) Moving() bool { return t.thinking > 1 || (t.thinking == 1 && t.verdict() != nil) }

func (t *retryView) Tick(dt time.Duration) {
	if t.thinking == 0 {
		return
	}
	t.thinking = max(t.thinking-dt, 1)
	if t.thinking == 1 && t.verdict() != nil {
		t.game.Play(t.verdict().Line[0])
	}
}

func (t *retryView) play(move othello.Move) {
	if !t.opponentIsToMove() {
		t.game.Play(move)
	}
}

func (t *retryView) restart() { t.game.Jump(0) }

func (t *retryView) canHint() bool {
	return t.verdict() != nil && !t.opponentIsToMove() && t.game.Position().Legal() != 0
}

func (t *retryView) hint() { t.hinted = t.game.Position() }

func (t *retryView) Board() screen.Board {
	c := t.game.Column()
	c.OnMove, c.OnRestart, c.OnUndo = t.play, t.restart, func() { t.game.UndoWhile(t.opponentIsToMove) }
	switch {
	case t.opponentIsToMove() && t.verdict() == nil:
		c.Still, c.Status = true, words.Get("retry.solving", words.Side(c.Turn), words.WaitForValue(c.Empties()))
	case t.opponentIsToMove():
		c.Still, c.Status = true, words.Get("match.thinking", words.Side(c.Turn))
	case t.hinted == c.Position && t.canHint():
		c.Probed, c.Status = t.verdict().Line[0], words.Get("retry.hinted", words.Move(t.verdict().Line[0]))
	}
	return c
}

func (t *retryView) Bindings() []ui.Binding {
	keys := []ui.Binding{ui.Bind(words.Get("retry.leave"), t.leave, "Escape")}
	if t.canHint() {
		keys = append(keys, ui.Bind(words.Get("retry.hint"), t.hint, "s"))
	}
	return keys
}
