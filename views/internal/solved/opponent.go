package solved

import (
	"context"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/player"
	"bitflip/views/internal/words"
)

// opponent is who plays the other colour: the ID of one of our players, or one of these.
type opponent string

const (
	nobody     opponent = "nobody"
	fallible   opponent = "fallible"
	perfect    opponent = "perfect"
	yourPlayer opponent = "yours"
)

func opponents() []opponent {
	all := []opponent{nobody, fallible}
	for _, p := range grade.Ours() {
		all = append(all, opponent(p.ID))
	}
	return append(all, yourPlayer)
}

// runsCode reports whether its moves come from a kernel, and not from the solved values.
func (o opponent) runsCode() bool { return o != fallible && o != perfect }

func (o opponent) name() string {
	if p := grade.Find(string(o)); p != nil {
		return words.Player(p)
	}
	return words.Get("match.opponent-" + string(o))
}

// turn is an opponent that is to move.
type turn struct {
	opponent opponent
	yours    player.Source
	position othello.Position
}

// pick is its move, or why it has none.
type pick struct {
	move othello.Move
	err  error
}

// pick runs the opponent's code.
func (t turn) pick(ctx context.Context) *pick {
	p := grade.Find(string(t.opponent))
	if t.opponent == yourPlayer {
		var err error
		p, err = t.yours.Player(ctx)
		if err != nil {
			return &pick{err: err}
		}
	}
	move, err := p.Move(ctx, t.position)
	return &pick{move, err}
}
