package workbench

import (
	"cmp"
	"math/bits"
	"slices"

	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/step"
	"bitflip/views/internal/trail"
	"bitflip/views/internal/words"
)

// failure is a counterexample, with the trail of one bit that is wrong in it.
type failure struct {
	prove.Result
	build *build
	run   *tutorials.Explanation

	position   othello.Position
	move       uint64
	isPosition bool

	// The rest is unset if either side faults.
	mine, expected trace.Value // the first results that differ, or of arrays the first cells
	where          string      // names that result or cell, if there are several
	isSquares      bool
	bit            int // the one that rows follow
	rows           []trail.Row
	trails         *step.Inline // of any bit of mine; nil for a cell of an array
}

func newFailure(b *build, result prove.Result) *failure {
	c := &failure{Result: result, build: b, run: b.Kernel.Explain(result.Inputs, othello.Black)}
	c.position, c.move, c.isPosition = step.Scene(b.Kernel, result.Inputs)
	if c.faults() {
		return c
	}
	index, cell := c.findDifference()
	if c.run.Fault != nil || c.isNumber() { // too long to be recorded, or with no bit worth following
		return c
	}
	c.isSquares = c.mine.Type.Width == c.run.Size.Cells() && c.run.IsSquares(len(c.run.Steps)-1, index) && !c.expected.Type.IsBool()
	c.followWrongBit(index, cell)
	c.trails = step.NewResult(c.run, index)
	return c
}

func (c *failure) faults() bool { return c.Left.Fault != nil || c.Right.Fault != nil }

func (c *failure) isNumber() bool { return c.build.Exercise != nil && c.build.Exercise.Number }

// findDifference sets the values that differ, and returns their place among the results.
func (c *failure) findDifference() (index, cell int) {
	for c.Left.Results[index].SameNumbers(c.Right.Results[index]) {
		index++
	}
	mine, expected := c.Left.Results[index], c.Right.Results[index]
	for cellOf(mine, cell).SameNumbers(cellOf(expected, cell)) {
		cell++
	}
	c.mine, c.expected = cellOf(mine, cell), cellOf(expected, cell)
	name := cmp.Or(words.Plain(c.run.Func.Results[index].Output, 20), words.Get("bench.result-n", words.Int(index+1)))
	if mine.Type.IsArray() {
		c.where = words.Get("case.cell", words.Int(cell), name)
	} else if len(c.Left.Results) > 1 {
		c.where = name
	}
	return index, cell
}

func cellOf(v trace.Value, cell int) trace.Value {
	if !v.Type.IsArray() {
		return v
	}
	return trace.Value{Type: v.Type.Scalar(), Bits: v.Cells[cell]}
}

// wrongBits marks where the result differs from the expected one, in its own width.
func (c *failure) wrongBits() uint64 { return c.mine.Bits ^ c.expected.As(c.mine.Type).Bits }

// followWrongBit prefers a 1 too many to a missing one, as it has more of a story, and of those one that has wrapped.
func (c *failure) followWrongBit(index, cell int) {
	const mostTried = 8
	sign := uint64(1) << (c.mine.Type.Width - 1) // the same bits can stand for another number
	extra := c.wrongBits() & c.mine.Bits
	rowsOf := func(bit int) []trail.Row { return trail.Rows(c.run, c.run.ResultTrail(index, cell, bit)) }
	c.bit = bits.TrailingZeros64(cmp.Or(extra, c.wrongBits(), sign))
	c.rows = rowsOf(c.bit)
	for range mostTried {
		extra &= extra - 1
		if extra == 0 || wrapIn(c.rows) != nil {
			return
		}
		if rows := rowsOf(bits.TrailingZeros64(extra)); wrapIn(rows) != nil {
			c.bit, c.rows = bits.TrailingZeros64(extra), rows
		}
	}
}

// wrapIn returns the first row that is a wrap, or nil.
func wrapIn(rows []trail.Row) *trail.Row {
	if i := slices.IndexFunc(rows, func(row trail.Row) bool { return row.Wrap != nil }); i >= 0 {
		return &rows[i]
	}
	return nil
}

// opening returns the step that is best looked at first, and the key of the button that leads there.
func (c *failure) opening() (index int, label string) {
	switch wrap := wrapIn(c.rows); {
	case c.Left.Fault != nil:
		return len(c.run.Steps) - 1, "case.step-fault"
	case wrap != nil:
		return wrap.Step, "case.step-wrap"
	case len(c.rows) > 0:
		return trail.Few(c.rows, trail.Most)[0].Step, "proof.step"
	}
	return 0, "proof.step"
}

// isStarter reports whether the code is an exercise's as it was handed out. Nobody has slipped in that.
func (c *failure) isStarter() bool {
	return c.build.Exercise != nil && c.build.Source == c.build.Exercise.Starter()
}

// squares returns some bits of the result with a1 at the top, or none if the result is no set of squares.
func (c *failure) squares(word uint64) uint64 {
	if !c.isSquares {
		return 0
	}
	return c.run.Reordered(word)
}

// spelled writes a result by its squares if they are few, and else as a number.
func (c *failure) spelled(v trace.Value) string {
	const mostSquares, mostDecimal = 3, 255
	switch {
	case v.Type.IsBool() || c.isNumber():
		return v.String()
	case c.isSquares && v.Bits == 0:
		return words.Get("case.no-square")
	case c.isSquares && v.Type.Width == c.mine.Type.Width && !v.Type.Signed && bits.OnesCount64(v.Bits) <= mostSquares:
		return words.Squares(c.run.Size, c.squares(v.Bits), mostSquares)
	case v.Type.Signed || (!c.isSquares && max(c.mine.Bits, c.expected.Bits) <= mostDecimal):
		return v.String()
	}
	return v.Hex()
}

// difference says what the code gives and what it should.
func (c *failure) difference() string {
	switch {
	case c.Left.Fault != nil:
		return words.Get("case.faults")
	case c.Right.Fault != nil:
		return words.Get("case.rival-faults")
	case c.where != "":
		return words.Get("case.differs-in", c.where, c.spelled(c.mine), c.spelled(c.expected))
	}
	return words.Get("case.differs", c.spelled(c.mine), c.spelled(c.expected))
}

// lead says which bit the rows follow.
func (c *failure) lead() string {
	name := words.Get("trail.bit", words.Int(c.bit))
	if c.isSquares {
		name = c.run.Size.First(c.squares(1 << c.bit)).String()
	}
	switch {
	case len(c.rows) == 0:
		return ""
	case c.mine.Type.IsBool():
		return words.Get("case.why")
	case c.mine.Bits>>c.bit&1 != 0:
		return words.Get("case.why-one", name)
	}
	return words.Get("case.why-zero", name)
}

// setup returns a kernel on the failing inputs. Unless those are a position, their names go by another one.
func (c *failure) setup(kernel *tutorials.Kernel, otherwise othello.Position) step.Setup {
	setup := step.Setup{Kernel: kernel, Inputs: make([]string, len(c.Inputs)), On: otherwise}
	for i, input := range c.Inputs {
		setup.Inputs[i] = written(input)
		if c.isPosition {
			setup.On, setup.Inputs[i] = c.position, spell(kernel, i, input, c.position)
		}
	}
	return setup
}

// spell writes an input by its usual name or as a square where p allows that, so that the board is seen to be what the code sees.
func spell(kernel *tutorials.Kernel, param int, input trace.Value, p othello.Position) string {
	name := kernel.Inputs[param]
	if name == "move" {
		name = p.Size.First(kernel.Reordered(p.Size, input.Bits)).String()
	}
	named, err := kernel.Argument(param, name, p)
	if err == nil && named.Equal(input) {
		return name
	}
	return written(input)
}

// written returns a value as it would be typed: in hex, unless it has a sign.
func written(value trace.Value) string {
	if value.Type.Signed {
		return value.String()
	}
	return value.Hex()
}
