// Package grade measures a player of 4×4 Othello against the solved game.
//
// A player is a function of the position alone, so asking it once in every position tells all that it can ever do.
// Its worst game against every possible opponent then follows from the tree.
package grade

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/internal/players"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Budget is how many operations a player may spend on one choice. Plain negamax from the start fits.
const Budget = 250_000_000

// Player is a function that picks moves. It is safe for concurrent use.
type Player struct {
	ID    string // empty for a learner's
	Func  *lang.Func
	A1Low bool // its words have a1 at bit 0

	compiled func(own, opp uint16) uint16 // Func as the Go compiler built it; nil for a learner's
}

var ours = sync.OnceValue(func() []*Player {
	return []*Player{
		{ID: "most-flips", Func: tutorials.Find("PickMostFlips").Func, compiled: players.PickMostFlips},
		{ID: "lowest-bit", Func: tutorials.Find("PickLowestBit").Func, compiled: players.PickLowestBit},
		{ID: "corner-first", Func: tutorials.Find("PickCornerFirst").Func, compiled: players.PickCornerFirst},
		{ID: "fewest-replies", Func: tutorials.Find("PickFewestReplies").Func, compiled: players.PickFewestReplies},
		{ID: "perfect", Func: tutorials.Find("PickPerfect").Func, compiled: players.PickPerfect},
	}
})

// Ours lists Bitflip's players, weakest first.
func Ours() []*Player { return slices.Clone(ours()) }

// Find returns the one of Ours with an id, or nil.
func Find(id string) *Player {
	for _, p := range ours() {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// SignatureError is a function that does not take two 4×4 words and return one.
type SignatureError struct{ Func *lang.Func }

func (e *SignatureError) Error() string { return e.Func.Name + " is no player" }

// Own makes a player of a learner's function. The error is a *SignatureError.
func Own(fn *lang.Func) (*Player, error) {
	takesWords := len(fn.Params) == 2 && holdsWord(fn.Params[0].Type) && holdsWord(fn.Params[1].Type)
	returnsWord := len(fn.Results) == 1 && fn.Results[0].Output == "" && holdsWord(fn.Results[0].Type)
	if !takesWords || !returnsWord {
		return nil, &SignatureError{fn}
	}
	return &Player{Func: fn}, nil
}

// holdsWord allows C's int and unsigned too. A type of 64 bits is for the 8×8 board.
func holdsWord(t *lang.Type) bool { return t.Width == 32 || (t.Width == 16 && !t.Signed) }

// Failure is a position in which a player faults, or picks no legal move.
type Failure struct {
	Position othello.Position
	Route    []othello.Move // from the root of the tree; nil if there was no tree
	Word     uint64         // what it returned, with a1 at the top, unless there is a Fault
	Fault    *trace.Fault
}

func (f *Failure) Error() string {
	if f.Fault != nil {
		return fmt.Sprintf("%v: %v", f.Position, f.Fault)
	}
	return fmt.Sprintf("%v: %#x is no legal move", f.Position, f.Word)
}

// Unwrap returns the Fault, if there is one.
func (f *Failure) Unwrap() error {
	if f.Fault == nil {
		return nil
	}
	return f.Fault
}

// Move returns the player's move in a 4×4 position. Without a legal move it is not asked, and passes.
// The error is a *Failure or that of ctx.
func (p *Player) Move(ctx context.Context, at othello.Position) (othello.Move, error) {
	if at.Legal() == 0 {
		return othello.Pass, nil
	}
	return p.seat().move(ctx, at)
}

// seat is a player for one goroutine.
type seat struct {
	*Player
	evaluator *trace.Compiled // nil for one of ours
}

func (p *Player) seat() seat {
	if p.compiled != nil {
		return seat{Player: p}
	}
	return seat{p, trace.Compile(p.Func)}
}

func (s seat) move(ctx context.Context, at othello.Position) (othello.Move, error) {
	own, opp := at.Words()
	word, err := s.run(ctx, s.reordered(own), s.reordered(opp))
	if fault, ok := errors.AsType[*trace.Fault](err); ok {
		return othello.Pass, &Failure{Position: at, Fault: fault}
	}
	if err != nil {
		return othello.Pass, err
	}
	word = s.reordered(word)
	if bits.OnesCount64(word) != 1 || word&at.Legal() == 0 {
		return othello.Pass, &Failure{Position: at, Word: word}
	}
	return othello.Four.First(word), nil
}

func (s seat) run(ctx context.Context, own, opp uint64) (uint64, error) {
	if s.compiled != nil {
		return uint64(s.compiled(uint16(own), uint16(opp))), nil
	}
	return s.evaluator.Word(ctx, Budget, own, opp)
}

// reordered turns a word from our order of bits into the player's, and back. Bits beyond the board stay.
func (p *Player) reordered(word uint64) uint64 {
	if !p.A1Low {
		return word
	}
	board := othello.Four.All()
	return word&^board | othello.Four.Reverse(word&board)
}
