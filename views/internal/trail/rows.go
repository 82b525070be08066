// Package trail shows how one bit came to be what it is: a row for each operation, with a note in plain words.
package trail

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

// Row is one link of a trail, ready to be shown.
type Row struct {
	Step   int
	Place  string // its line, or its function if that is in another file
	Source string
	Value  trace.Value // without a type if the step has no single value
	Lit    uint64      // the bits of Value that the note is about
	Note   string
	Wrap   *Wrap // nil unless a shift has carried a disc over an edge
	Quiet  bool  // it only handed the bit on

	naming naming
	masks  bool // it is an AND with a constant
}

// Rows describes a trail through the trace of e, in the order in which it ran.
func Rows(e *tutorials.Explanation, trail trace.Trail) []Row {
	rows := make([]Row, len(trail.Links))
	for i, link := range trail.Links {
		rows[i] = newRow(e, link)
	}
	return rows
}

func newRow(e *tutorials.Explanation, link trace.Link) Row {
	step := &e.Steps[link.Step]
	row := Row{Step: link.Step, Place: place(e, step), Source: source(step), Quiet: link.Quiet}
	if (step.IsStatement() && len(step.Operands) != 1) || step.Result.Type == nil || step.Result.Type.IsArray() {
		row.Note = words.Get("trail.hands-on")
		return row
	}
	row.Value = step.Result
	row.Lit = cmp.Or(link.Bits&row.Value.Bits, link.Bits) & row.Value.Type.Mask()
	row.masks = step.Motion() == trace.Mask && slices.ContainsFunc(step.Operands, func(o trace.Operand) bool { return o.Constant })
	if step.Motion() == trace.Mask && row.Lit&row.Value.Bits == 0 { // of the zeros, those that it has made say the most
		row.Lit = cmp.Or(row.Lit&offered(step), row.Lit)
	}
	isSquares := e.IsSquares(link.Step, -1) && e.Fields(step.Owner) <= 1
	row.naming = naming{size: e.Size, a1Low: e.A1Low, isSquares: isSquares}
	row.Wrap = findWrap(e, link.Step, row.naming, row.Lit&row.Value.Bits)
	isAllNeeded := link.Bits == row.Value.Type.Mask() && !row.naming.isSquares
	isManyZeros := row.Lit&row.Value.Bits == 0 && bits.OnesCount64(row.Lit) > 2
	switch {
	case row.Value.Type.IsBool() || isAllNeeded || isManyZeros || row.Lit == 0:
		row.Lit &= row.Value.Bits
		row.Note = row.summary()
	default:
		row.Note = row.note(step)
	}
	return row
}

func place(e *tutorials.Explanation, step *trace.Step) string {
	file := step.Span.InSource().File
	if file == nil || file != e.Func.Span.InSource().File {
		return words.Whole(step.Call.Func.Name)
	}
	line, _ := step.Span.LineCol()
	return words.Get("trail.line", words.Int(line))
}

// source spells a step with single spaces.
func source(step *trace.Step) string {
	if step.Span.File == nil {
		return ""
	}
	return words.Whole(strings.Join(strings.Fields(step.Span.Text()), " "))
}

// naming says what the bits of a value are called.
type naming struct {
	size      othello.Size
	a1Low     bool
	isSquares bool
}

// square returns the one that a bit stands for, if it stands for any.
func (n naming) square(bit int) (square othello.Move, found bool) {
	switch {
	case !n.isSquares || bit < 0 || bit >= n.size.Cells():
		return othello.Pass, false
	case n.a1Low:
		return n.size.AtCell(bit), true
	}
	return n.size.AtCell(n.size.Cells() - 1 - bit), true
}

// name writes one or two bits out, and counts more than that.
func (n naming) name(word uint64) string {
	count := bits.OnesCount64(word)
	lowest := word & -word
	switch {
	case count > 2 && n.isSquares && word&^n.size.All() == 0:
		return words.Get("trail.squares", words.Int(count))
	case count > 2:
		return words.Get("trail.bits", words.Int(count))
	case count == 2:
		return words.Get("trail.both", n.name(word^lowest), n.name(lowest))
	}
	bit := bits.TrailingZeros64(word)
	if square, found := n.square(bit); found {
		return square.String()
	}
	return words.Get("trail.bit", words.Int(bit))
}

// Few returns the rows that matter most, no more than most of them, in their order.
func Few(rows []Row, most int) []Row {
	few := slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return row.Quiet })
	if len(few) == 0 {
		few = slices.Clone(rows)
	}
	ranks, places := map[int]int{}, map[string]bool{}
	for _, row := range few {
		switch {
		case row.Wrap != nil:
			ranks[row.Step] = 0
		case row.masks && !places[row.Place]:
			ranks[row.Step] = 1
		case !places[row.Place]: // each line is heard once before any is heard twice
			ranks[row.Step] = 2
		case row.isWord():
			ranks[row.Step] = 3
		default:
			ranks[row.Step] = 4
		}
		places[row.Place] = true
	}
	slices.SortFunc(few, func(a, b Row) int { return cmp.Or(ranks[a.Step]-ranks[b.Step], b.Step-a.Step) })
	few = few[:min(len(few), max(most, 1))]
	slices.SortFunc(few, func(a, b Row) int { return a.Step - b.Step })
	return few
}

func (row Row) isWord() bool { return row.Value.Type != nil && !row.Value.Type.IsBool() }
