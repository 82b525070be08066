package tutorials

import (
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
)

// Senses tells the sets of squares in a trace from the numbers. A word as wide as the board is a set of squares,
// unless the code computes it or uses it as a number.
type Senses struct {
	trace    *trace.Trace
	fn       *lang.Func
	size     othello.Size
	flow     *flow
	webs     map[Site]int
	numbers  map[Site]bool
	declared map[Site]bool // squares by a correction, whatever their type
	promoted []bool        // by step
}

// Corrections is what a user has said of some sites: true for squares, and false for a number.
type Corrections map[Site]bool

// SensesOf works out the senses in a run of fn.
// A run of a learner's code need not be recorded, if only parameters and results are asked about.
func SensesOf(fn *lang.Func, t *trace.Trace) *Senses {
	s := &Senses{trace: t, fn: fn, size: SizeFor(fn), flow: &flow{ids: map[Site]int{}}}
	s.flow.add(t)
	if shipped().functions[fn.Header] == nil { // other inputs reach the code that this run went round
		for _, other := range probeRuns(fn, 2) {
			s.flow.add(other)
		}
	}
	s.settle(nil)
	return s
}

// IsSquares reports whether a step's operand, or with operand -1 its result, is a set of squares.
// In a word that C has widened, the low bits are.
func (s *Senses) IsSquares(index, operand int) bool {
	step := &s.trace.Steps[index]
	if step.IsStatement() {
		operand = max(operand, 0)
	}
	if operand >= len(step.Operands) {
		return false
	}
	value, from := step.Result, index
	if operand >= 0 {
		value, from = step.Operands[operand].Value, step.Operands[operand].From
	}
	return s.isSquares(SiteOf(step, operand), value.Type, from >= 0 && s.promoted[from])
}

// ParamIsSquares is IsSquares for a parameter of the function.
func (s *Senses) ParamIsSquares(i int) bool {
	return s.isSquares(paramSite(s.fn, i), s.fn.Params[i].Type, false)
}

// ResultIsSquares is IsSquares for a result of the function.
func (s *Senses) ResultIsSquares(i int) bool {
	return s.isSquares(resultSite(s.fn, i), s.fn.Results[i].Type, false)
}

func (s *Senses) isSquares(site Site, t *lang.Type, promoted bool) bool {
	return !s.isOffBoard() && !s.numbers[site] && (promoted || isWord(t, s.size) || (s.declared[site] && s.MayBeSquares(t)))
}

func (s *Senses) isOffBoard() bool {
	notes := shipped().functions[s.fn.Header]
	return notes != nil && notes.offBoard
}

// MayBeSquares reports whether a correction can make squares of a type's values.
func (s *Senses) MayBeSquares(t *lang.Type) bool {
	return holdsSquares(t, s.size) && t.Width <= 2*s.size.Cells() && !s.isOffBoard()
}

// Corrected returns the explanation as it is with some corrections, which also reach the values that follow from them.
func (e *Explanation) Corrected(corrections Corrections) *Explanation {
	changed, senses := *e, *e.Senses
	senses.settle(corrections)
	changed.Senses = &senses
	return &changed
}

// AreJoined reports whether two sites hold the same value, so that a correction of one is a correction of both.
func (s *Senses) AreJoined(a, b Site) bool {
	web, known := s.webs[a]
	other, alsoKnown := s.webs[b]
	return known && alsoKnown && web == other
}

func (s *Senses) settle(corrections Corrections) {
	w := weigh(s.flow, s.size, corrections)
	s.webs, s.numbers, s.declared = map[Site]int{}, map[Site]bool{}, map[Site]bool{}
	for site := range s.flow.ids {
		web := s.flow.web(site)
		s.webs[site] = web
		s.numbers[site], s.declared[site] = w.number[web], w.settled[web] && w.squares[web]
	}
	s.findPromoted()
}
