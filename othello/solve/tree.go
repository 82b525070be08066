package solve

import (
	"iter"
	"slices"

	"bitflip/othello"
)

// Node is a position and what lies below it. A pass is a node, and a finished game has no children.
type Node struct {
	Position othello.Position
	Value    int
	Nodes    int // in its subtree, itself included
	Games    Outcomes
	Orders   int // how many orders of moves lead here from the root

	arrivals []arrival
}

// Outcomes counts complete games.
type Outcomes struct{ BlackWins, Draws, WhiteWins int }

// Total returns the number of games.
func (o Outcomes) Total() int { return o.BlackWins + o.Draws + o.WhiteWins }

func (o *Outcomes) add(other Outcomes) {
	o.BlackWins, o.Draws, o.WhiteWins = o.BlackWins+other.BlackWins, o.Draws+other.Draws, o.WhiteWins+other.WhiteWins
}

// arrival is a move into a node.
type arrival struct {
	from *Node
	move othello.Move
}

// ForBlack returns the value as Black's margin.
func (n *Node) ForBlack() int {
	if n.Position.Turn == othello.White {
		return -n.Value
	}
	return n.Value
}

// Routes yields each order of moves that leads here from the root.
func (n *Node) Routes() iter.Seq[[]othello.Move] {
	return func(yield func([]othello.Move) bool) { n.routes(nil, yield) }
}

func (n *Node) routes(after []othello.Move, yield func([]othello.Move) bool) bool {
	if n.arrivals == nil {
		return yield(after)
	}
	return !slices.ContainsFunc(n.arrivals, func(a arrival) bool { return !a.from.routes(append([]othello.Move{a.move}, after...), yield) })
}

// Route returns one order of moves that leads here from the root.
func (n *Node) Route() []othello.Move {
	if n.arrivals == nil {
		return nil
	}
	return append(n.arrivals[0].from.Route(), n.arrivals[0].move)
}

// Tree is the whole game from one position. Each position is held once, however
// often it occurs. Nothing in it changes once NewTree returns.
type Tree struct {
	Root    *Node
	Scoring Scoring

	nodes map[othello.Position]*Node
	order []*Node // parents before their children
}

// NewTree analyses every position that can follow from root.
func NewTree(root othello.Position, scoring Scoring) *Tree {
	t := &Tree{Scoring: scoring, nodes: map[othello.Position]*Node{}}
	t.Root = t.visit(root)
	slices.Reverse(t.order)
	t.Root.Orders = 1
	for _, node := range t.order {
		for _, a := range node.arrivals {
			node.Orders += a.from.Orders
		}
	}
	return t
}

func (t *Tree) visit(p othello.Position) *Node {
	if node := t.nodes[p]; node != nil {
		return node
	}
	node := &Node{Position: p, Value: belowAll, Nodes: 1}
	for _, move := range p.Moves() {
		child := t.visit(p.After(move))
		child.arrivals = append(child.arrivals, arrival{node, move})
		node.Value = max(node.Value, -child.Value)
		node.Nodes += child.Nodes
		node.Games.add(child.Games)
	}
	if node.Nodes == 1 {
		node.Value = t.Scoring.margin(words(p))
		switch {
		case node.ForBlack() > 0:
			node.Games.BlackWins = 1
		case node.ForBlack() < 0:
			node.Games.WhiteWins = 1
		default:
			node.Games.Draws = 1
		}
	}
	t.nodes[p], t.order = node, append(t.order, node)
	return node
}

// Node returns the node of a position, or nil if no game from the root reaches it.
func (t *Tree) Node(p othello.Position) *Node { return t.nodes[p] }

// Len returns the number of different positions.
func (t *Tree) Len() int { return len(t.order) }

// All yields each position once, parents before their children.
func (t *Tree) All() iter.Seq[*Node] { return slices.Values(t.order) }

func (t *Tree) value(p othello.Position) int { return t.nodes[p].Value }

// Choices returns the moves of a position in the tree, best first.
func (t *Tree) Choices(p othello.Position) []Choice { return choices(p, t.value) }

// Verdict is Solver.Verdict for a position in the tree.
func (t *Tree) Verdict(p othello.Position) Verdict { return verdict(p, t.Scoring, t.value) }

// PerfectGames yields each game from the root in which neither side gives anything away.
func (t *Tree) PerfectGames() iter.Seq[[]othello.Move] {
	return func(yield func([]othello.Move) bool) { t.perfect(t.Root.Position, nil, yield) }
}

func (t *Tree) perfect(p othello.Position, before []othello.Move, yield func([]othello.Move) bool) bool {
	all := t.Choices(p)
	if all == nil {
		return yield(slices.Clone(before))
	}
	return !slices.ContainsFunc(all, func(c Choice) bool {
		return c.Value == all[0].Value && !t.perfect(p.After(c.Move), append(before, c.Move), yield)
	})
}
