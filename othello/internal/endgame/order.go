package endgame

import "bitflip/internal/vector"

// child is the position after a move, with the opponent to move. The one with the lowest Cost is tried first.
type child = vector.Child

// What each feature of a move costs, tuned for the fewest nodes.
const (
	replyCost       = 22
	cornerReplyCost = 12
	riskyReplyCost  = -3 // next to an empty corner
	frontierCost    = 3  // a disc of the mover's next to an empty square
	anchoredCost    = -6 // a disc of the mover's on an edge, in or next to a corner of theirs
	oddQuadrantCost = -4
	xSquareCost     = 12 // diagonally next to an empty corner
)

// provenCost puts first the move that was good enough before, as it may be so again.
const provenCost = -1 << 20

// playAll returns the position after each move.
func (w *worker) playAll(p *child, room *[64]child) []child {
	list := room[:count(p.Moves)]
	if w.vectors {
		vector.Children(p.Own, p.Opp, p.Moves, room)
		return list
	}
	moves := p.Moves
	for i := range list {
		square, move := lowest(moves), moves&-moves
		moves ^= move
		turned := flips(p.Own, p.Opp, square)
		waiter, mover := p.Opp^turned, p.Own^turned^move
		list[i] = child{Own: waiter, Opp: mover, Moves: legalMoves(waiter, mover), Square: int32(square)}
	}
	return list
}

// listMoves puts a cost on each move. The fastest come first: those that
// leave few replies have small trees, and are usually good as well.
func (w *worker) listMoves(p *child, empties, proven int) []child {
	list := w.playAll(p, &w.lists[empties&63])
	empty := ^(p.Own | p.Opp)
	odd, risky := oddQuadrants(empty), nextToEmptyCorners(empty)
	for i := range list {
		c := &list[i]
		move := uint64(1) << (c.Square & 63)
		c.Cost = int32(replyCost*count(c.Moves) +
			cornerReplyCost*count(c.Moves&corners) +
			riskyReplyCost*count(c.Moves&risky) +
			frontierCost*count(c.Opp&around(empty^move)) +
			anchoredCost*count(around(c.Opp&corners)&edges&c.Opp) +
			oddQuadrantCost*count(move&odd) +
			xSquareCost*count(move&risky&^edges))
		if int(c.Square) == proven {
			c.Cost = provenCost
		}
	}
	return list
}

// nextToEmptyCorners returns the squares where a disc may give a corner away.
func nextToEmptyCorners(empty uint64) uint64 { return around(empty&corners) &^ corners }

// bringCheapestFirst is one round of a selection sort: a cut-off usually makes the others needless.
func bringCheapestFirst(list []child) *child {
	at := cheapest(list)
	list[0], list[at] = list[at], list[0]
	return &list[0]
}

// cheapest returns the index of the first move with the lowest cost. It has no branch on a cost, which would often be mispredicted.
func cheapest(list []child) int {
	lowest := int64(list[0].Cost) << 6
	for i := 1; i < len(list); i++ {
		difference := (int64(list[i].Cost)<<6 | int64(i)) - lowest
		lowest += difference & (difference >> 63)
	}
	return int(lowest & 63)
}

func sortByCost(list []child) {
	for i := range list {
		bringCheapestFirst(list[i:])
	}
}
