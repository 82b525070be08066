package engine

import (
	"context"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// opponent is the learner's player. It takes White, the side that can force a win.
type opponent struct {
	draft string
	picks screen.Job[ask, pick]
}

// ask is a position to put to the player as it read at one time.
type ask struct {
	player   workbench.Player
	position othello.Position
}

type pick struct {
	move othello.Move
	err  error
}

func (a ask) answer(ctx context.Context) *pick {
	fn, err := a.player.Func(ctx)
	if err != nil {
		return &pick{err: err}
	}
	player, err := grade.Own(fn)
	if err != nil {
		return &pick{err: err}
	}
	move, err := player.Move(ctx, a.position)
	return &pick{move, err}
}

// waits reports whether it is the turn of the learner's player.
func (m *match) waits() bool { return m.opponent != nil && m.position.Turn == othello.White }

// reply has the learner's player move, once the last discs have turned.
func (m *match) reply() {
	r := m.reading()
	if !m.waits() || r == nil || r.over() {
		return
	}
	a := ask{m.drafts.BuiltPlayer(m.opponent.draft), m.position}
	picked := m.opponent.picks.Ask(m.env.Background, a, a.answer)
	switch {
	case picked == nil || m.Moving():
	case picked.err != nil:
		m.refusal = words.Get("engine.stopped", words.Error(picked.err))
	default:
		m.play(r, picked.move)
	}
}
