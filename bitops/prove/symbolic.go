package prove

import (
	"context"
	"math/big"
	"slices"
)

// maxVariables is the most input bits that diagrams take on.
const maxVariables = 1 << 12

// symbolicResult is what diagrams say about a claim.
type symbolicResult struct {
	obstacle  Obstacle
	tableFull bool  // a larger table might remove the obstacle
	selectors []int // the positions of input bits that should come first
	wide      []int // some positions that a count or an index hangs on, where they are too many for selectors
	covered   *big.Int
	// The lightest input that breaks the claim, and the lightest that outlasts the budget, if any.
	broken, unfinished input
}

// checkSymbolically evaluates a claim on symbolic bits, in a table of so many nodes.
// If that fills up, it tries again for as long as it learns of a better order.
func checkSymbolically(ctx context.Context, claim Claim, nodes int, selectors []int) symbolicResult {
	if claim.inputs().bits > maxVariables {
		return symbolicResult{obstacle: TooLarge}
	}
	for {
		found := checkInOrder(ctx, claim, nodes, selectors)
		if !found.tableFull || len(found.selectors) == len(selectors) || nodes == largeTable {
			return found
		}
		selectors = found.selectors
	}
}

// checkByChooser tries diagrams that start with the arguments that an index hangs on. A move has many bits, but it only
// chooses a square, and the rest is small once that is known. The order is bad if it is data too, so it gets one try.
func checkByChooser(ctx context.Context, claim Claim, wide []int) (Result, error) {
	inputs := claim.inputs()
	chooser := wholeParameters(inputs, wide)
	if len(chooser) == 0 || len(chooser) == inputs.bits {
		return Result{Verdict: Undecided}, nil
	}
	return checkInOrder(ctx, claim, mediumTable, chooser).confirm(ctx, claim)
}

// symbolicChecker is a machine whose variables stand for the bits of a claim's inputs.
type symbolicChecker struct {
	*machine
	inputs             space
	order              []int
	broken, unfinished bit // of the sets found so far, the one with the lightest input
}

func checkInOrder(ctx context.Context, claim Claim, nodes int, selectors []int) (found symbolicResult) {
	inputs := claim.inputs()
	s := &symbolicChecker{inputs: inputs, order: variableOrder(inputs, selectors)}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Obstacle:
			found = symbolicResult{obstacle: cause}
		case tableFull:
			found = symbolicResult{obstacle: TooLarge, tableFull: true, selectors: s.positions(s.selectors), wide: s.positions(s.wide)}
		default:
			panic(cause)
		}
	}()
	s.machine = newMachine(newDiagram(ctx, inputs.bits, nodes))
	for level := range selectors {
		s.selectors = append(s.selectors, level)
	}
	found.covered = s.findCounterexamples(claim)
	found.broken, found.unfinished = s.lightestInput(s.broken), s.lightestInput(s.unfinished)
	return found
}

// findCounterexamples looks for inputs that break a claim, and returns how many it covers.
func (s *symbolicChecker) findCounterexamples(claim Claim) *big.Int {
	args, domain := s.arguments(), one
	if claim.Given != nil {
		given := s.runOn(claim.Given, args, one)
		s.broken = given.faulted
		if s.broken != zero {
			return nil
		}
		s.unfinished = given.unfinished
		domain = s.andNot(s.nonZero(given.results[0]), given.unfinished)
	}
	leftTypes, rightTypes := cellTypes(claim.Left.Results), cellTypes(claim.Right.Results)
	for _, c := range s.cases(args, domain) {
		left := s.runOn(claim.Left, c.args, c.domain)
		right := s.runOn(claim.Right, c.args, c.domain)
		s.note(left)
		s.note(right)
		finished := s.andNot(s.andNot(c.domain, left.unfinished), right.unfinished)
		for i, cell := range left.results {
			for _, differs := range s.differences(cell, right.results[i], leftTypes[i], rightTypes[i]) {
				s.broken = s.lighter(s.broken, s.and(differs, finished))
			}
		}
	}
	return s.count(domain)
}

func (s *symbolicChecker) note(o outcome) {
	s.broken, s.unfinished = s.lighter(s.broken, o.faulted), s.lighter(s.unfinished, o.unfinished)
}

// arguments returns the cells of all parameters, each bit a variable.
func (s *symbolicChecker) arguments() []word {
	bits := make(word, s.inputs.bits)
	for level, position := range s.order {
		bits[position] = s.variable(level)
	}
	return s.inputs.cells(bits)
}

func (s *symbolicChecker) positions(levels []int) []int {
	positions := slices.Clone(levels)
	for i, level := range levels {
		positions[i] = s.order[level]
	}
	return positions
}

func (s *symbolicChecker) lightestInput(set bit) input {
	if set == zero {
		return nil
	}
	return s.inputs.with(s.positions(s.lightest(set)))
}

// confirm turns what diagrams found into a Result. Only the ordinary evaluator can make that Different.
func (f symbolicResult) confirm(ctx context.Context, claim Claim) (Result, error) {
	if f.obstacle != "" {
		return Result{Verdict: Undecided, Method: Diagrams, Obstacle: f.obstacle}, nil
	}
	suspects := slices.DeleteFunc([]input{f.broken, f.unfinished}, func(in input) bool { return in == nil })
	if len(suspects) == 0 {
		return Result{Verdict: Equal, Method: Diagrams, Covered: f.covered}, nil
	}
	slices.SortStableFunc(suspects, func(a, b input) int { return a.weight() - b.weight() })
	c := newConcreteChecker(ctx, claim)
	for _, suspect := range suspects {
		if c.breaks(suspect) {
			c.result.Method, c.result.Fewest = Diagrams, suspect.weight() == suspects[0].weight()
			return c.result, c.err
		}
	}
	return Result{Verdict: Undecided, Method: Diagrams, Obstacle: LongLoop}, nil
}
