package endgame

// Estimates only choose what to try first, so they can cost time but never change a value.

// disc is one disc of margin in an estimate.
const disc = 8

// What each feature is worth to its owner: a least-squares fit to the exact
// values of random games with 12 to 14 empty squares.
const (
	turnWorth       = 32
	moveWorth       = 15
	cornerMoveWorth = 31
	riskyMoveWorth  = -9 // next to an empty corner
	openingWorth    = -5 // an empty square next to an opposing disc
	discWorth       = 2
	frontierWorth   = -10 // a disc next to an empty square
	cornerWorth     = 28
	riskyDiscWorth  = -4
	riskyEdgeWorth  = -9 // on top of riskyDiscWorth
	anchoredWorth   = 12
)

// maxEstimateDepth keeps an estimate short enough not to delay cancelling.
const maxEstimateDepth = 6

// estimateDepth grows with the work that a good choice can save.
func estimateDepth(empties int) int {
	return min(max(empties-minEstimatedEmpties, 0)/2, maxEstimateDepth)
}

// guess returns a likely value within what is known.
func (s *Solver) guess(own, opp uint64, empties int) int {
	known := s.known.find(own, opp)
	lower, upper := int(known.lower), int(known.upper)
	return s.estimate(own, opp, lower*disc, upper*disc, estimateDepth(empties)) / disc
}

// addEstimates makes the moves that look good cheaper.
func (s *Solver) addEstimates(list []child, alpha, empties int) {
	const (
		window      = 28 // in discs; further from alpha than this, how far does not matter
		costPerDisc = 4
	)
	low, high := (-alpha-window)*disc, (-alpha+window)*disc
	for i := range list {
		s.poll()
		if s.cancelled {
			return
		}
		c := &list[i]
		c.cost += costPerDisc * s.estimate(c.own, c.opp, low, high, estimateDepth(empties)) / disc
	}
}

// estimate is a shallow alpha-beta search. Its result lies between alpha and beta.
func (s *Solver) estimate(own, opp uint64, alpha, beta, depth int) int {
	s.nodes++
	moves := legalMoves(own, opp)
	if depth == 0 {
		return min(max(turnWorth+evaluate(own, opp, moves)-evaluate(opp, own, legalMoves(opp, own)), alpha), beta)
	}
	if moves == 0 {
		return -s.estimate(opp, own, -beta, -alpha, depth-1)
	}
	risky := nextToEmptyCorners(^(own | opp))
	for _, group := range [...]uint64{moves & corners, moves &^ (corners | risky), moves & risky} {
		for ; group != 0 && alpha < beta; group &= group - 1 {
			turned, move := flips(own, opp, lowest(group)), group&-group
			alpha = max(alpha, -s.estimate(opp^turned, own^turned^move, -beta, -alpha, depth-1))
		}
	}
	return alpha
}

// evaluate adds up own's features.
func evaluate(own, opp, moves uint64) int {
	empty := ^(own | opp)
	risky := nextToEmptyCorners(empty)
	return moveWorth*count(moves) +
		cornerMoveWorth*count(moves&corners) +
		riskyMoveWorth*count(moves&risky) +
		openingWorth*count(empty&around(opp)) +
		discWorth*count(own) +
		frontierWorth*count(own&around(empty)) +
		cornerWorth*count(own&corners) +
		riskyDiscWorth*count(own&risky) +
		riskyEdgeWorth*count(own&risky&edges) +
		anchoredWorth*count(anchored(own))
}

// nextToEmptyCorners returns the squares where a disc may give a corner away.
func nextToEmptyCorners(empty uint64) uint64 { return around(empty&corners) &^ corners }
