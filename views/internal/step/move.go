package step

import (
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
)

// OfMove returns a stepper at the start of a legal move's flips, on a board of its own.
func OfMove(env screen.Env, before othello.Position, move othello.Move) (*Stepper, error) {
	run, err := moveSetup("Turn", before, move).Start()
	if err != nil {
		return nil, err
	}
	run.move = move
	run.SeekStep(run.Rays[0].Call.Caller.First)
	return New(env, run, game.Fixed(env, notation.Game{Start: before, Moves: []othello.Move{move}}, game.Caption{})), nil
}
