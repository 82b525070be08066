package endgame

// child is the position after a move, with the opponent to move.
type child struct {
	own, opp uint64
	square   int
	cost     int // the lowest is tried first
}

// What each feature of a move costs, tuned for the fewest nodes on random games.
const (
	replyCost       = 18
	cornerReplyCost = 12
	riskyReplyCost  = -3 // next to an empty corner
	frontierCost    = 3  // a disc of the mover's next to an empty square
	anchoredCost    = -6
	oddQuadrantCost = -4
	xSquareCost     = 12 // diagonally next to an empty corner
)

// listMoves puts a cost on each move. The fastest come first: those that
// leave few replies have small trees, and are usually good as well.
func (s *Solver) listMoves(own, opp, moves uint64, empties int) []child {
	list := s.children[empties][:count(moves)]
	empty := ^(own | opp)
	odd, risky := oddQuadrants(empty), nextToEmptyCorners(empty)
	for i := range list {
		square, move := lowest(moves), moves&-moves
		moves ^= move
		turned := flips(own, opp, square)
		waiter, mover := opp^turned, own^turned^move
		replies := legalMoves(waiter, mover)
		cost := replyCost*count(replies) +
			cornerReplyCost*count(replies&corners) +
			riskyReplyCost*count(replies&risky) +
			frontierCost*count(mover&around(empty^move)) +
			anchoredCost*count(around(mover&corners)&edges&mover) + // the start of anchored, which is dearer
			oddQuadrantCost*count(move&odd) +
			xSquareCost*count(move&risky&^edges)
		list[i] = child{own: waiter, opp: mover, square: square, cost: cost}
	}
	return list
}

// bringCheapestFirst is one round of a selection sort: a cut-off usually makes the others needless.
func bringCheapestFirst(list []child) *child {
	cheapest := 0
	for i := 1; i < len(list); i++ {
		if list[i].cost < list[cheapest].cost {
			cheapest = i
		}
	}
	list[0], list[cheapest] = list[cheapest], list[0]
	return &list[0]
}
