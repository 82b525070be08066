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

// firstBudget is enough for nearly any choice. Only a run that passes it is searched for an endless loop.
const firstBudget = 4_000_000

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
	Word     uint64         // what it returned, unless there is a Fault
	Squares  uint64         // the same with a1 at the top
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
	word, err := s.run(ctx, s.Reordered(own), s.Reordered(opp))
	if fault, ok := errors.AsType[*trace.Fault](err); ok {
		return othello.Pass, &Failure{Position: at, Fault: fault}
	}
	if err != nil {
		return othello.Pass, err
	}
	squares := s.Reordered(word)
	if bits.OnesCount64(squares) != 1 || squares&at.Legal() == 0 {
		return othello.Pass, &Failure{Position: at, Word: word, Squares: squares}
	}
	return othello.Four.First(squares), nil
}

func (s seat) run(ctx context.Context, own, opp uint64) (uint64, error) {
	if s.compiled != nil {
		return uint64(s.compiled(uint16(own), uint16(opp))), nil
	}
	word, err := s.evaluator.Word(ctx, firstBudget, own, opp)
	fault, isFault := errors.AsType[*trace.Fault](err)
	if !isFault || fault.Cause != trace.TooManySteps {
		return word, err
	}
	if endless := s.endlessLoop(own, opp); endless != nil {
		return 0, endless
	}
	return s.evaluator.Word(ctx, Budget, own, opp)
}

// endlessLoop returns the fault of a loop that is shown never to end, or nil. Only the tracer looks for one.
func (s seat) endlessLoop(own, opp uint64) *trace.Fault {
	params := s.Func.Params
	run := trace.Run(s.Func, trace.MaxSteps, trace.Value{Type: params[0].Type, Bits: own}, trace.Value{Type: params[1].Type, Bits: opp})
	if run.Fault == nil || run.Fault.Cause != trace.Endless {
		return nil
	}
	return run.Fault
}

// Reordered turns a word from our order of bits into the player's, and back. Bits beyond the board stay.
func (p *Player) Reordered(word uint64) uint64 {
	if !p.A1Low {
		return word
	}
	board := othello.Four.All()
	return word&^board | othello.Four.Reverse(word&board)
}
