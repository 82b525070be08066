package prove

import (
	"context"
	"encoding/binary"
	"slices"

	"bitflip/bitops/internal/circuit"
	"bitflip/bitops/internal/ir"
)

// checkForm decides a claim whose sides come out as the same gates. They may still fault or never end, so diagrams are
// made of just the gates that tell where they do, and of the condition.
func checkForm(ctx context.Context, claim Claim) (Result, error) {
	found := symbolicResult{obstacle: TooLarge}
	attempt(func() { found = compareGates(ctx, claim) })
	result, err := found.confirm(ctx, claim)
	result.Method = SameForm
	return result, err
}

func compareGates(ctx context.Context, claim Claim) symbolicResult {
	const firstProbes, maxTries = 64, 12
	inputs := claim.inputs()
	probed := probeInputs(inputs, firstProbes)
	for range maxTries {
		c := wire(ctx, claim, layout{probed: probed, inOrder: true})
		if c.differs != zero {
			return symbolicResult{obstacle: TooLarge}
		}
		t := newTranslator(ctx, c.wiring.circuit, inputs)
		unfinished := t.lightestInput(t.translate(circuit.Wire(c.unfinished)))
		if unfinished == nil {
			faulted, domain := t.translate(circuit.Wire(c.faulted)), t.translate(circuit.Wire(c.domain))
			return symbolicResult{broken: t.lightestInput(faulted), covered: t.count(domain)}
		}
		probed = append(probed, inputs.positions(unfinished)) // so that its loop is unrolled further
	}
	return symbolicResult{obstacle: LongLoop}
}

// translator makes diagrams of a circuit's wires.
type translator struct {
	*symbolicChecker
	gates *circuit.Circuit
	done  map[circuit.Wire]bit
}

func newTranslator(ctx context.Context, gates *circuit.Circuit, inputs space) *translator {
	m := newMachine(newDiagram(ctx, inputs.bits, mediumTable))
	s := &symbolicChecker{machine: m, inputs: inputs, order: variableOrder(inputs, nil)}
	t := &translator{s, gates, map[circuit.Wire]bit{circuit.False: zero}}
	for level, position := range s.order {
		t.done[gates.Input(position)] = s.variable(level)
	}
	return t
}

func (t *translator) translate(w circuit.Wire) bit {
	if w.Inverted() {
		return t.not(t.translate(w.Not()))
	}
	b, done := t.done[w]
	if done {
		return b
	}
	g := t.gates.Gate(w)
	switch x := t.translate(g.X); {
	case g.Kind == circuit.Xor:
		b = t.xor(x, t.translate(g.Y))
	case x == zero: // the other arm may have no small diagram
		b = t.translate(g.Z)
	default:
		b = t.pick(x, t.translate(g.Y), t.translate(g.Z))
	}
	t.done[w] = b
	return b
}

// maxChain is the most operands of one operator that are put in order together.
const maxChain = 16

// operandOrder makes a*b*c and c*(b*a) the same gates, by always taking operands in the order that they were first seen.
type operandOrder struct {
	ranks  map[string]int
	chains map[link][]operand // what the results so far were made of
}

type operand struct {
	word
	rank int
}

// operator tells a signed min from an unsigned one, with which it does not associate.
type operator struct {
	op     ir.Op
	signed bool
}

type link struct {
	operator
	rank int
}

func newOperandOrder() *operandOrder {
	return &operandOrder{ranks: map[string]int{}, chains: map[link][]operand{}}
}

func commutes(op ir.Op) bool {
	return op == ir.Add || op == ir.Mul || op == ir.And || op == ir.Or || op == ir.Xor || op == ir.Min || op == ir.Max
}

// rank numbers a word, and reports whether it is new.
func (o *operandOrder) rank(w word) (operand, bool) {
	key := make([]byte, 0, 4*len(w))
	for _, b := range w {
		key = binary.LittleEndian.AppendUint32(key, uint32(b))
	}
	rank, seen := o.ranks[string(key)]
	if !seen {
		rank = len(o.ranks)
		o.ranks[string(key)] = rank
	}
	return operand{w, rank}, !seen
}

func (o *operandOrder) chain(op operator, x operand) []operand {
	if chain, ok := o.chains[link{op, x.rank}]; ok {
		return chain
	}
	return []operand{x}
}

// combine returns x op y, which apply works out, for an operator that commutes and associates.
func (o *operandOrder) combine(op operator, x, y word, apply func(x, y word) word) word {
	first, _ := o.rank(x)
	second, _ := o.rank(y)
	chain := slices.Concat(o.chain(op, first), o.chain(op, second))
	if len(chain) > maxChain {
		chain = []operand{first, second}
	}
	slices.SortFunc(chain, func(a, b operand) int { return a.rank - b.rank })
	result := chain[0].word
	for _, next := range chain[1:] {
		result = apply(result, next.word)
	}
	// A word that was an operand before stays one, or else the same code could give other gates the second time.
	if ranked, isNew := o.rank(result); isNew {
		o.chains[link{op, ranked.rank}] = chain
	}
	return result
}

// operateInOrder is operate for an operator that commutes. An overflow depends on the order that was written.
func (m *machine) operateInOrder(s *state, e *ir.Expr, x, y word) word {
	if mayOverflow(e) {
		m.operate(s, e, x, y)
	}
	wrapping := *e
	wrapping.Checked = false
	op := operator{e.Op, e.Type.Signed && (e.Op == ir.Min || e.Op == ir.Max)}
	return m.operands.combine(op, x, y, func(x, y word) word { return m.operate(s, &wrapping, x, y) })
}
