package vector

import "golang.org/x/sys/cpu"

func hasInstructions() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT }

// Children plays each of some legal moves, lowest bit first, and fills all but the Cost of one Child for each.
//
//go:noescape
func Children(own, opp, moves uint64, list *[64]Child)

// Last tells whether the value of a position with MinLast to MaxLast empty squares exceeds alpha. Above alpha the value is at
// least the bound, and otherwise at most. Squares of odd are tried first. Squares left empty count for the winner if prize is 1.
//
//go:noescape
func Last(own, opp, odd uint64, alpha, prize int) (bound, nodes int)

// Index adds up what each row holds of own, and twice that for opp.
//
//go:noescape
func Index(own, opp uint64, rows *RowIndexes, sum *Indexes)
