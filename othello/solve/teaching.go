package solve

import (
	_ "embed" // for Source

	"bitflip/othello"
)

// Source is the text of the file that holds the methods' searches.
//
//go:embed methods.go
var Source string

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
	root := node{p, &teachingSearch{method: m, scoring: scoring, observe: observe}}
	root.report(Event{Kind: Enter, Alpha: -Unbounded, Beta: Unbounded})
	switch m {
	case AlphaBeta:
		value = alphaBeta(root, -Unbounded, Unbounded)
	case Transposed, Folded:
		root.table = map[uint32]entry{}
		value = withTable(root)
	default:
		value = negamax(root)
	}
	return value, !root.abandoned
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

// node is a position in a teaching search.
type node struct {
	position othello.Position
	*teachingSearch
}

func (n node) report(e Event) int {
	e.Position = n.position
	n.abandoned = n.abandoned || !n.observe(e)
	return e.Value
}

// moves has none once the search is abandoned, which unwinds it.
func (n node) moves() []othello.Move {
	if n.abandoned {
		return nil
	}
	return n.position.Moves()
}

func (n node) try(move othello.Move) node { return n.tryIn(move, -Unbounded, Unbounded) }

// tryIn enters the node after a move, whose window is from alpha to beta.
func (n node) tryIn(move othello.Move, alpha, beta int) node {
	next := node{n.position.After(move), n.teachingSearch}
	next.report(Event{Kind: Enter, Move: move, Alpha: alpha, Beta: beta})
	return next
}

func (n node) score() int {
	return n.report(Event{Kind: Scored, Value: n.scoring.margin(words(n.position))})
}
func (n node) done(best int) int { return n.report(Event{Kind: Searched, Value: best}) }
func (n node) cut(best int) int  { return n.report(Event{Kind: Cut, Value: best}) }
func (n node) key() uint32       { return n.method.Key(n.position) }

func (n node) hit(old entry) int {
	kind := Hit
	if Transposed.Key(old.position) != Transposed.Key(n.position) {
		kind = Mirrored
	}
	return n.report(Event{Kind: kind, Value: old.value, Stored: old.position})
}

func (n node) store(key uint32, value int) int {
	n.table[key] = entry{n.position, value}
	return value
}
