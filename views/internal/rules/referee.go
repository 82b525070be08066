package rules

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/othello/notation"
)

// Call is one question to a rule. Count is asked about the side to move.
type Call struct {
	Part Part
	On   othello.Position
	Move othello.Move // for Flips
}

// Finding is the answer to a call, beside the real rule's.
type Finding struct {
	Call
	Rule  *Rule       // nil if the real rule gave the answer
	Value trace.Value // as it was returned
	Err   error       // the rule's Err, or a *trace.Fault; there is no Value then
	Got   uint64      // the squares in Value, with a1 at the top; unused for Count
	Real  uint64      // squares, or the number of discs
}

// Extra returns the squares that only the learner's rule gives.
func (f Finding) Extra() uint64 { return f.Got &^ f.Real }

// Missing returns the squares that only the real rule gives.
func (f Finding) Missing() uint64 { return f.Real &^ f.Got }

// Beyond returns the 1s of a result that is wider than the board, where no square is.
func (f Finding) Beyond() uint64 { return f.Value.Bits &^ f.On.Size.All() }

// Wrong reports whether the rule failed, or differs from the real one.
func (f Finding) Wrong() bool {
	switch {
	case f.Err != nil:
		return true
	case f.Part == Count:
		return f.Value.Bits != f.Real
	}
	return f.Got != f.Real || f.Beyond() != 0
}

// Referee runs a set of rules. A call takes at most trace.MaxSteps operations, and so fits into a frame.
// It is not safe for concurrent use.
type Referee struct {
	set      Set
	compiled map[*Rule]*trace.Compiled
	known    map[Call]Finding
}

// NewReferee returns one for a set.
func NewReferee(set Set) *Referee {
	return &Referee{set: set, compiled: map[*Rule]*trace.Compiled{}, known: map[Call]Finding{}}
}

// Rules returns the set.
func (r *Referee) Rules() Set { return r.set }

// Ask answers a call.
func (r *Referee) Ask(call Call) Finding {
	const mostKnown = 4096
	finding, known := r.known[call]
	if known {
		return finding
	}
	if len(r.known) == mostKnown {
		clear(r.known)
	}
	r.known[call] = r.run(call)
	return r.known[call]
}

func (r *Referee) run(call Call) Finding {
	size := call.On.Size
	f := Finding{Call: call, Rule: r.set[size][call.Part], Real: realAnswer(call)}
	if f.Rule == nil {
		f.Value, f.Got = trace.Value{Type: &lang.Type{Width: size.Cells()}, Bits: f.Real}, f.Real
		return f
	}
	if f.Rule.Err != nil {
		f.Err = f.Rule.Err
		return f
	}
	if r.compiled[f.Rule] == nil {
		r.compiled[f.Rule] = trace.Compile(f.Rule.Kernel.Func)
	}
	results, err := r.compiled[f.Rule].Run(context.Background(), trace.MaxSteps, f.Rule.Arguments(call)...)
	if err != nil {
		f.Err = err
		return f
	}
	f.Value, f.Got = results[0], f.Rule.Kernel.Reordered(size, results[0].Bits&size.All())
	return f
}

func realAnswer(call Call) uint64 {
	own, opp := call.On.Words()
	move := call.On.Size.Bit(call.Move)
	switch {
	case call.Part == Moves:
		return call.On.Legal()
	case call.Part == Count:
		return uint64(bits.OnesCount64(own))
	case call.On.Size == othello.Eight:
		return eight.Flips64(own, opp, move)
	}
	return uint64(othello.Flips(uint16(own), uint16(opp), uint16(move)))
}

// Moves asks where the side to move may play.
func (r *Referee) Moves(p othello.Position) Finding { return r.Ask(Call{Part: Moves, On: p}) }

// Count asks how many discs a side has.
func (r *Referee) Count(p othello.Position, side othello.Side) Finding {
	p.Turn = side
	return r.Ask(Call{Part: Count, On: p})
}

// Stuck reports whether the side to move has no move. Code that fails says nothing about that.
func (r *Referee) Stuck(p othello.Position) bool {
	moves := r.Moves(p)
	return moves.Err == nil && moves.Got == 0
}

// Over reports whether neither side can move.
func (r *Referee) Over(p othello.Position) bool { return r.Stuck(p) && r.Stuck(p.After(othello.Pass)) }

// ErrNotOffered is the refusal of a move that the rule for legal moves does not give.
var ErrNotOffered = errors.New("the rules do not offer this move")

// Check returns why a move cannot be made: ErrNotOffered, or the Err of a finding.
func (r *Referee) Check(p othello.Position, move othello.Move) error {
	moves := r.Moves(p)
	switch {
	case moves.Err != nil:
		return moves.Err
	case move == othello.Pass && r.Stuck(p) && !r.Over(p):
		return nil
	case moves.Got&p.Size.Bit(move) == 0:
		return ErrNotOffered
	}
	return r.Ask(Call{Flips, p, move}).Err
}

// After returns the position after a move that Check allows. Only the opponent's discs can turn, so no square gets two.
func (r *Referee) After(p othello.Position, move othello.Move) othello.Position {
	if move == othello.Pass {
		return p.After(move)
	}
	own, opp := p.Words()
	taken := r.Ask(Call{Flips, p, move}).Got&opp | p.Size.Bit(move)
	p.Black, p.White = own|taken, opp&^taken
	if p.Turn == othello.White {
		p.Black, p.White = p.White, p.Black
	}
	p.Turn = p.Turn.Other()
	return p
}

// SampleGames is how many games Sample plays.
const SampleGames = 200

// Sample plays real games at random, the same each time, and returns the shortest start of one that shows the rules to be wrong.
// If they are wrong about a move's flips, that move is the last. It returns nil if it finds none, or ctx ends.
func (r *Referee) Sample(ctx context.Context, size othello.Size) (shortest *notation.Game) {
	random := rand.New(rand.NewPCG(1, 1))
	for range SampleGames {
		var moves []othello.Move
		for p := size.Start(); ctx.Err() == nil && (shortest == nil || len(moves) < len(shortest.Moves)); {
			if r.Moves(p).Wrong() || r.Count(p, othello.Black).Wrong() || r.Count(p, othello.White).Wrong() {
				shortest = &notation.Game{Start: size.Start(), Moves: moves}
				break
			}
			choices := p.Moves()
			if len(choices) == 0 {
				break
			}
			move := choices[random.IntN(len(choices))]
			moves = append(moves, move)
			if move != othello.Pass && r.Ask(Call{Flips, p, move}).Wrong() {
				shortest = &notation.Game{Start: size.Start(), Moves: moves}
				break
			}
			p = p.After(move)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return shortest
}
