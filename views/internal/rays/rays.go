// Package rays shows why a move captures or does not: the line that it looks along in each direction, and what ends it.
package rays

import (
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Ending is what a ray meets behind the opponent's discs.
type Ending string

// The endings.
const (
	Own   Ending = "own"
	Empty Ending = "empty"
	Edge  Ending = "edge"
)

// Ray is what a move sees in one direction.
type Ray struct {
	tutorials.Ray
	Size   othello.Size
	Move   othello.Move
	Run    uint64 // the opponent's discs in an unbroken line from the move
	Flips  uint64 // what the kernel captures this way: the run, or nothing
	Ending Ending
	End    othello.Move // the square behind the run; Pass at the edge
}

// Explain traces the kernel of that name, or its twin for 8×8, on the mover's discs, the opponent's and any more words.
func Explain(name string, p othello.Position, more ...uint64) *tutorials.Explanation {
	kernel := tutorials.FindFor(p.Size, name)
	own, opp := p.Words()
	var args []trace.Value
	for i, word := range slices.Concat([]uint64{own, opp}, more) {
		args = append(args, trace.Value{Type: kernel.Func.Params[i].Type, Bits: word})
	}
	return kernel.Explain(args, p.Turn)
}

// From returns the eight rays of a move on an empty square, legal or not.
func From(p othello.Position, move othello.Move) (all []Ray) {
	for _, traced := range Explain("Flips", p, p.Size.Bit(move)).Rays {
		ray := Ray{Ray: traced, Size: p.Size, Move: move, Flips: traced.Call.Results[0].Bits}
		ray.look(p)
		all = append(all, ray)
	}
	return all
}

// look finds the run as the eye does. The kernel's own stops short of the edge, where its mask hides the discs.
func (r *Ray) look(p othello.Position) {
	own, opp := p.Words()
	r.Ending, r.End = Edge, othello.Pass
	row, col := r.Move.RowCol()
	for n := 1; r.Size.Has(row+n*r.Rows, col+n*r.Cols); n++ {
		square := othello.At(row+n*r.Rows, col+n*r.Cols)
		switch {
		case opp&r.Size.Bit(square) != 0:
			r.Run |= r.Size.Bit(square)
		case own&r.Size.Bit(square) != 0:
			r.Ending, r.End = Own, square
			return
		default:
			r.Ending, r.End = Empty, square
			return
		}
	}
}
