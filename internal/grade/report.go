package grade

import (
	"context"
	"iter"
	"math/bits"

	"bitflip/othello"
	"bitflip/othello/solve"
)

// Report is how well a player plays.
type Report struct {
	Player  *Player
	Choices int     // the positions with two or more moves
	Best    int     // those in which it picks a best one
	Worst   [2]Game // by the player's side

	picks map[*solve.Node]othello.Move
}

// Share returns the part of its choices in which the player picks a best move, from 0 to 1.
func (r *Report) Share() float64 { return float64(r.Best) / float64(r.Choices) }

// Game is the one that ends worst for a player, of all that any opponent can bring about.
// Of the opponent's moves that do equal harm, it has the first in reading order.
type Game struct {
	Margin    int                // the final one, for the player
	Moves     []othello.Move     // from the root, passes included
	Positions []othello.Position // the one before each move, then the last
	Mistake   *Mistake           // the player's first; nil if it makes none
}

// Mistake is a move that is worth less than the best.
type Mistake struct {
	Ply          int // its index in Moves
	Position     othello.Position
	Picked, Best solve.Choice
}

// Of grades a player on every position of a tree. If progress is not nil, it is called from several goroutines.
// The error is a *Failure, or that of ctx.
func Of(ctx context.Context, tree *solve.Tree, p *Player, progress func(done, total int)) (*Report, error) {
	moves, err := picks(ctx, tree, p, progress)
	if err != nil {
		return nil, err
	}
	report := &Report{Player: p, picks: moves}
	for node, move := range moves {
		if bits.OnesCount64(node.Position.Legal()) < 2 {
			continue
		}
		report.Choices++
		if -tree.Node(node.Position.After(move)).Value == node.Value {
			report.Best++
		}
	}
	for _, side := range []othello.Side{othello.Black, othello.White} {
		d := duel{tree: tree, picks: moves, side: side, known: map[*solve.Node]ending{}}
		report.Worst[side] = d.game()
	}
	return report, nil
}

// Picks yields the player's move in each position of the graded tree that has one, fewest discs first.
func (r *Report) Picks(tree *solve.Tree) iter.Seq2[*solve.Node, othello.Move] {
	return func(yield func(*solve.Node, othello.Move) bool) {
		for _, node := range withMoves(tree) {
			if !yield(node, r.picks[node]) {
				return
			}
		}
	}
}

// Ladder grades Ours, in their order.
func Ladder(tree *solve.Tree) (reports []*Report) {
	for _, p := range ours() {
		report, err := Of(context.Background(), tree, p, nil)
		if err != nil {
			panic(err) // each takes its move from LegalMoves
		}
		reports = append(reports, report)
	}
	return reports
}

// duel is a player on one side, against the opponent who knows its every reply.
type duel struct {
	tree  *solve.Tree
	picks map[*solve.Node]othello.Move
	side  othello.Side
	known map[*solve.Node]ending
}

// ending is the player's final margin from a position, and the move that leads toward it.
type ending struct {
	margin int
	move   othello.Move
}

func (d *duel) worst(node *solve.Node) ending {
	if known, found := d.known[node]; found {
		return known
	}
	at := node.Position
	moves, worst := at.Moves(), ending{margin: -node.Value}
	if at.Turn == d.side {
		worst.margin = node.Value
	}
	if at.Turn == d.side && at.Legal() != 0 {
		moves = []othello.Move{d.picks[node]}
	}
	for i, move := range moves {
		margin := d.worst(d.tree.Node(at.After(move))).margin
		if i == 0 || margin < worst.margin {
			worst = ending{margin, move}
		}
	}
	d.known[node] = worst
	return worst
}

func (d *duel) game() Game {
	node := d.tree.Root
	game := Game{Margin: d.worst(node).margin, Positions: []othello.Position{node.Position}}
	for !node.Position.Over() {
		at, move := node.Position, d.worst(node).move
		next := d.tree.Node(at.After(move))
		if game.Mistake == nil && at.Turn == d.side && -next.Value < node.Value {
			picked := solve.Choice{Move: move, Value: -next.Value}
			game.Mistake = &Mistake{Ply: len(game.Moves), Position: at, Picked: picked, Best: d.tree.Choices(at)[0]}
		}
		game.Moves = append(game.Moves, move)
		game.Positions = append(game.Positions, next.Position)
		node = next
	}
	return game
}
