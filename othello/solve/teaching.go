package solve

import "bitflip/othello"

// Method is a search written to be read and watched, not to be fast.
type Method string

// The methods.
const (
	Negamax    Method = "negamax"    // every node
	AlphaBeta  Method = "alpha-beta" // stops where the rest cannot matter
	Transposed Method = "table"      // negamax that remembers positions
	Folded     Method = "mirrors"    // and takes mirror images for the same
)

// Methods lists the methods in teaching order.
func Methods() []Method { return []Method{Negamax, AlphaBeta, Transposed, Folded} }

// EventKind is what a search has just done.
type EventKind uint8

// Each Enter is matched by one of the others, which gives the node's value.
const (
	Enter    EventKind = iota
	Scored             // the game is over
	Searched           // all moves have been tried
	Cut                // the rest of the moves cannot matter
	Hit                // the table has this position
	Mirrored           // the table has a mirror image of it
)

// Event is a search's report.
type Event struct {
	Kind        EventKind
	Position    othello.Position
	Move        othello.Move // of an Enter: what led here
	Alpha, Beta int          // of an Enter: the values that matter lie between these
	Value       int
	Stored      othello.Position // of a Hit or Mirrored: the position that filled the entry
}

// Observer hears of each event, and returns false to abandon the search.
type Observer func(Event) bool

// Unbounded is beyond any value: the window from -Unbounded to Unbounded rules nothing out.
const Unbounded = -belowAll

// Key returns what the method's table files p under: the mover's word, then the opponent's.
func (m Method) Key(p othello.Position) uint32 {
	own, opp := p.Words()
	if m == Folded {
		least := othello.Position{Black: own, White: opp}.Canonical()
		own, opp = least.Black, least.White
	}
	return uint32(own)<<16 | uint32(opp)
}

// Search returns the value of p, and whether the observer let it finish.
func (m Method) Search(p othello.Position, scoring Scoring, observe Observer) (value int, finished bool) {
	s := teachingSearch{method: m, scoring: scoring, observe: observe}
	if m == Transposed || m == Folded {
		s.table = map[uint32]entry{}
	}
	value = s.search(p, othello.Pass, -Unbounded, Unbounded)
	return value, !s.abandoned
}

type entry struct {
	position othello.Position
	value    int
}

type teachingSearch struct {
	method    Method
	scoring   Scoring
	observe   Observer
	table     map[uint32]entry // nil for a method without one
	abandoned bool
}

func (s *teachingSearch) report(e Event) int {
	s.abandoned = s.abandoned || !s.observe(e)
	return e.Value
}

func (s *teachingSearch) search(p othello.Position, via othello.Move, alpha, beta int) int {
	s.report(Event{Kind: Enter, Position: p, Move: via, Alpha: alpha, Beta: beta})
	key := s.method.Key(p)
	if known, found := s.table[key]; found {
		hit := Event{Kind: Hit, Position: p, Value: known.value, Stored: known.position}
		if Transposed.Key(known.position) != Transposed.Key(p) {
			hit.Kind = Mirrored
		}
		return s.report(hit)
	}
	result, moves := Event{Kind: Searched, Position: p, Value: belowAll}, p.Moves()
	if len(moves) == 0 {
		result.Kind, result.Value = Scored, s.scoring.margin(words(p))
	}
	for _, move := range moves {
		if s.abandoned || result.Value >= beta {
			result.Kind = Cut
			break
		}
		result.Value = max(result.Value, -s.search(p.After(move), move, -beta, -alpha))
		if s.method == AlphaBeta {
			alpha = max(alpha, result.Value)
		}
	}
	if s.table != nil {
		s.table[key] = entry{p, result.Value}
	}
	return s.report(result)
}
