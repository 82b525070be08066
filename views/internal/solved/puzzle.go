package solved

import (
	"math/bits"
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/words"
)

// play takes the user's move. In a puzzle only the right one is played.
func (t *matchView) play(move othello.Move) {
	_, err := t.game.Position().Play(move)
	if t.env.Refuse(err) || t.thinking > 0 {
		return
	}
	verdict := t.verdict()
	if t.game.Position() != t.puzzle || verdict == nil {
		t.game.Play(move)
		return
	}
	value := verdict.ValueOf(move)
	if value < verdict.Value {
		t.env.Warn(words.Get("match.wrong", words.Move(move), words.Signed(value)))
		return
	}
	t.puzzle = othello.Position{}
	t.game.Play(move)
	t.env.Say(words.Get("match.right", words.Move(move), words.Int(value)))
}

// nextPuzzle sets up a position in which only one of several moves wins.
func (t *matchView) nextPuzzle() {
	const leastMoves, mostDiscs = 3, 12
	census := t.census()
	t.wantsPuzzle = census == nil
	if t.wantsPuzzle {
		return
	}
	puzzles := slices.DeleteFunc(slices.Clone(census.Answers[solve.OnlyOneWins]), func(n *solve.Node) bool {
		return bits.OnesCount64(n.Position.Legal()) < leastMoves || bits.OnesCount64(n.Position.Black|n.Position.White) > mostDiscs
	})
	if len(puzzles) == 0 {
		t.env.Warn(words.Get("match.no-puzzle"))
		return
	}
	puzzle := puzzles[t.env.Random.IntN(len(puzzles))]
	t.visit(puzzle.Route())
	if t.opponent == nobody {
		t.opponent = perfect
	}
	t.setMatch(t.opponent, puzzle.Position.Turn)
	t.puzzle, t.revealed = puzzle.Position, false
}
