// Package ask settles questions about the solved 4×4 game. A question is a condition in Go or C, which is run on every position.
package ask

import (
	"math/bits"
	"slices"
	"sync"

	"bitflip/bitops/lang"
	"bitflip/othello"
	"bitflip/othello/solve"
)

// Positions is a solved game, made ready for questions. It is safe for concurrent use.
type Positions struct {
	Tree *solve.Tree

	nodes   []*solve.Node              // those with fewer discs first
	columns map[string]func() []uint64 // what each name stands for in each node, worked out when a question first uses it
}

// NewPositions returns the positions of a tree.
func NewPositions(tree *solve.Tree) *Positions {
	var byDiscs [mostDiscs + 1][]*solve.Node
	for node := range tree.All() {
		byDiscs[Discs(node)] = append(byDiscs[Discs(node)], node)
	}
	p := &Positions{Tree: tree, nodes: slices.Concat(byDiscs[:]...), columns: map[string]func() []uint64{}}
	for _, name := range names {
		p.columns[name.text] = sync.OnceValue(func() []uint64 {
			column := make([]uint64, len(p.nodes))
			for i, node := range p.nodes {
				column[i] = name.of(tree, node)
			}
			return column
		})
	}
	return p
}

const mostDiscs = 16

// Discs returns how many discs a position has.
func Discs(node *solve.Node) int { return bits.OnesCount64(node.Position.Black | node.Position.White) }

// spelling is a type in each language.
type spelling struct{ inGo, inC string }

var (
	word   = spelling{"uint16", "uint16_t"}
	number = spelling{"int", "int"}
	truth  = spelling{"bool", "_Bool"}
)

func (s spelling) in(language lang.Language) string {
	if language == lang.Go {
		return s.inGo
	}
	return s.inC
}

// name is something that a question may say of a position.
type name struct {
	text string
	kind spelling
	of   func(*solve.Tree, *solve.Node) uint64
}

var names = []name{
	{"own", word, func(_ *solve.Tree, n *solve.Node) uint64 {
		own, _ := n.Position.Words()
		return own
	}},
	{"opp", word, func(_ *solve.Tree, n *solve.Node) uint64 {
		_, opp := n.Position.Words()
		return opp
	}},
	{"black", word, func(_ *solve.Tree, n *solve.Node) uint64 { return n.Position.Black }},
	{"white", word, func(_ *solve.Tree, n *solve.Node) uint64 { return n.Position.White }},
	{"empty", word, func(_ *solve.Tree, n *solve.Node) uint64 {
		return othello.Four.All() &^ (n.Position.Black | n.Position.White)
	}},
	{"moves", word, func(_ *solve.Tree, n *solve.Node) uint64 { return n.Position.Legal() }},
	{"winning", word, func(t *solve.Tree, n *solve.Node) uint64 { return movesTo(t, n, Win) }},
	{"losing", word, func(t *solve.Tree, n *solve.Node) uint64 { return movesTo(t, n, Loss) }},
	{"greedy", word, greedyMoves},
	{"value", number, func(_ *solve.Tree, n *solve.Node) uint64 { return uint64(n.Value) }},
	{"over", truth, func(_ *solve.Tree, n *solve.Node) uint64 {
		if n.Nodes == 1 {
			return 1
		}
		return 0
	}},
}

// Names lists what a question may name, besides squares and kernels.
func Names() (texts []string) {
	for _, name := range names {
		texts = append(texts, name.text)
	}
	return texts
}

// typeOf returns the type of a name or a square, or "" for any other text.
func typeOf(text string, language lang.Language) string {
	if squareBit(text) != 0 {
		return word.in(language)
	}
	for _, name := range names {
		if name.text == text {
			return name.kind.in(language)
		}
	}
	return ""
}

func squareBit(text string) uint64 {
	square, _ := othello.ParseSquare(text)
	return othello.Four.Bit(square)
}

// column returns the value of a name or a square in each position.
func (p *Positions) column(text string) []uint64 {
	if bit := squareBit(text); bit != 0 {
		return slices.Repeat([]uint64{bit}, len(p.nodes))
	}
	return p.columns[text]()
}

// movesTo returns the moves with which the mover comes to an outcome.
func movesTo(tree *solve.Tree, node *solve.Node, outcome Outcome) (moves uint64) {
	best := OutcomeOf(node.Value)
	if outcome < best { // no move is better than the best
		return 0
	} else if best == Loss {
		return node.Position.Legal()
	}
	for move := range othello.Four.Squares(node.Position.Legal()) {
		if OutcomeOf(-tree.Node(node.Position.After(move)).Value) == outcome {
			moves |= othello.Four.Bit(move)
		}
	}
	return moves
}

// greedyMoves returns the moves that flip the most discs.
func greedyMoves(_ *solve.Tree, node *solve.Node) (moves uint64) {
	own, opp := node.Position.Words()
	most := 0
	for rest := node.Position.Legal(); rest != 0; rest &= rest - 1 {
		move := rest & -rest
		flips := bits.OnesCount16(othello.Flips(uint16(own), uint16(opp), uint16(move)))
		if flips > most {
			most, moves = flips, 0
		}
		if flips == most {
			moves |= move
		}
	}
	return moves
}
