package prove

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/internal/edits"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// maxSmall is the largest count, index or distance that is tried value by value. A larger constant is solved for.
const maxSmall = 128

// maxGuesses is how many solutions for one constant may fail their proof. Each failure rules out more.
const maxGuesses = 24

// site is a constant as the source spells it once, with each expression that it is.
type site struct {
	span   ir.Span
	uses   []*ir.Expr
	isMask bool // it is an operand of a bitwise operator, or too large to be a count
}

// sitesOf lists a function's constants, and then the definitions of those that have names.
func (r *repairer) sitesOf(in editable) (sites []*site) {
	file := in.fn.Span.File
	named := map[string][]*ir.Expr{}
	bitwise := map[*ir.Expr]bool{}
	for _, other := range r.editable {
		other.fn.Walk(func(*ir.Stmt) {}, func(e *ir.Expr) {
			for _, arg := range e.Args {
				bitwise[arg] = e.Op == ir.And || e.Op == ir.Or || e.Op == ir.Xor || e.Op == ir.AndNot
			}
			span := e.Span.InSource()
			if e.Kind != ir.Const || span.File != file || span.Text() != e.Span.Text() && !isMacro(e.Span) {
				return
			}
			named[span.Text()] = append(named[span.Text()], e)
			if other.fn == in.fn {
				sites = append(sites, &site{span, []*ir.Expr{e}, bitwise[e] || magnitude(e) > maxSmall})
			}
		})
	}
	if r.sharesFile {
		return sites
	}
	var definitions []*site
	for _, d := range edits.Definitions(file) {
		at := slices.IndexFunc(sites, func(s *site) bool { return s.span.Text() == d.Name })
		if at >= 0 {
			definitions = append(definitions, &site{d.Number, named[d.Name], sites[at].isMask})
		}
	}
	return append(definitions, sites...)
}

// isMacro reports whether a span is all that a name expands to.
func isMacro(span ir.Span) bool {
	return span.File.Origin != nil && !strings.ContainsAny(span.InSource().Text(), " (+-!")
}

func magnitude(constant *ir.Expr) uint64 {
	value := trace.Value{Type: constant.Type, Bits: constant.Bits}
	if value.Negative() {
		return uint64(-value.Int())
	}
	return value.Bits
}

// constants yields, for each constant, the values for it that get every case so far right.
func (r *repairer) constants(in editable) iter.Seq[edits.Edit] {
	return func(yield func(edits.Edit) bool) {
		sites := r.sitesOf(in)
		for _, s := range sites {
			if !r.otherNames(s, yield) {
				return
			}
		}
		for _, s := range sites {
			solve := r.smallValues
			if s.isMask {
				solve = r.maskValues
			}
			if !r.innerNumbers(in, s, yield) || !solve(s, yield) {
				return
			}
		}
	}
}

// otherNames tries the file's other named constants in the place of one.
func (r *repairer) otherNames(s *site, yield func(edits.Edit) bool) bool {
	const most = 64
	all := edits.Definitions(s.span.File)
	if !slices.ContainsFunc(all, func(d edits.Definition) bool { return d.Name == s.span.Text() }) {
		return true
	}
	for _, d := range all[:min(len(all), most)] {
		value, err := strconv.ParseUint(strings.TrimRight(d.Number.Text(), "uUlL"), 0, 64)
		if err == nil && r.passesWith(s, value) && !yield(edits.Edit{Start: s.span.Start, End: s.span.End, Text: d.Name}) {
			return false
		}
	}
	return true
}

// innerNumbers moves each number in a constant such as 1<<4 - 1 by one, which keeps the way that it was written.
func (r *repairer) innerNumbers(in editable, s *site, yield func(edits.Edit) bool) bool {
	if edits.IsNumber(s.span.Text()) {
		return true
	}
	for _, number := range in.body.Numbers(s.span) {
		value, err := strconv.ParseUint(strings.TrimRight(number.Text(), "uUlL"), 0, 64)
		if err != nil || value > maxSmall {
			continue
		}
		for _, other := range []uint64{value + 1, max(value, 1) - 1} {
			if !yield(edits.Edit{Start: number.Start, End: number.End, Text: edits.Number(number.Text(), other, 0, false)}) {
				return false
			}
		}
	}
	return true
}

// passesWith sifts a value without reading the source again.
func (r *repairer) passesWith(s *site, value uint64) bool {
	for _, use := range s.uses {
		defer func(old uint64) { use.Bits = old }(use.Bits)
		use.Bits = value & use.Type.Mask()
	}
	return r.sieve.passes(r.claim.Left)
}

// smallValues goes through every small number, the nearest first.
func (r *repairer) smallValues(s *site, yield func(edits.Edit) bool) bool {
	const leastNegative = -16
	t := s.uses[0].Type
	old := int64(s.uses[0].Bits)
	if t.Signed {
		old = trace.Value{Type: t, Bits: s.uses[0].Bits}.Int()
	}
	for distance := int64(1); distance <= 2*maxSmall && r.ctx.Err() == nil; distance++ {
		for _, value := range []int64{old - distance, old + distance} {
			inRange := value <= maxSmall && uint64(max(value, 0)) <= t.Mask() && (value >= 0 || (t.Signed && value >= leastNegative))
			if inRange && r.passesWith(s, uint64(value)) && !yield(s.spelled(value)) {
				return false
			}
		}
	}
	return (t.Signed && s.span.File.Language == lang.Go) || r.maskValues(s, yield) // it may be a large factor
}

func (s *site) spelled(value int64) edits.Edit {
	edit := edits.Edit{Start: s.span.Start, End: s.span.End, Text: strconv.FormatInt(value, 10)}
	if s.uses[0].Type.IsBool() {
		edit.Text = strconv.FormatBool(value != 0)
	} else if value >= 0 {
		edit.Text = edits.Number(s.span.Text(), uint64(value), 0, false)
	}
	return edit
}

func (r *repairer) maskValues(s *site, yield func(edits.Edit) bool) bool {
	old := s.uses[0]
	width := max(min(r.wordWidth(), old.Type.Width), (bits.Len64(old.Bits)+7)/8*8)
	return r.solutions(&hole{uses: s.uses, width: min(width, old.Type.Width), near: old.Bits}, func(value uint64) bool {
		return yield(edits.Edit{Start: s.span.Start, End: s.span.End, Text: edits.Number(s.span.Text(), value, width, true)})
	})
}

// wordWidth is that of the words that Left works on, though C computes in int.
func (r *repairer) wordWidth() (width int) {
	for _, v := range slices.Concat(r.claim.Left.Params, r.claim.Left.Results) {
		if t := v.Type.Scalar(); !t.Signed && !t.IsBool() {
			width = max(width, t.Width)
		}
	}
	return cmp.Or(width, 64)
}

// masks yields, for each expression, the masks on it that get every case so far right.
func (r *repairer) masks(in editable) iter.Seq[edits.Edit] {
	var operations, names []*ir.Expr
	targets := map[*ir.Expr]bool{}
	in.fn.Walk(func(s *ir.Stmt) {
		for _, target := range s.Targets {
			targets[target] = true
		}
	}, func(e *ir.Expr) {
		isWord := e.Type != nil && e.Type.Width > 1 && e.Kind != ir.Const && !e.Implicit && !targets[e]
		switch {
		case !isWord || e.Span.File != in.fn.Span.File:
		case e.Kind == ir.Load:
			names = append(names, e)
		default:
			operations = append(operations, e)
		}
	})
	// A mask is most often missing from a shift.
	slices.SortStableFunc(operations, func(a, b *ir.Expr) int { return rankForMask(a) - rankForMask(b) })
	return func(yield func(edits.Edit) bool) {
		for _, e := range slices.Concat(operations, names) {
			width := min(r.wordWidth(), e.Type.Width)
			goesOn := r.solutions(&hole{uses: []*ir.Expr{e}, masks: true, width: width, near: ^uint64(0)}, func(value uint64) bool {
				return yield(in.body.Masked(e.Span, edits.Number("", value, width, true)))
			})
			if !goesOn {
				return
			}
		}
	}
}

func rankForMask(e *ir.Expr) int {
	if e.Op.IsShift() {
		return 0
	}
	return 1
}

// solutions yields values for a hole for as long as each one's failure adds a case.
func (r *repairer) solutions(h *hole, yield func(uint64) bool) bool {
	for range maxGuesses {
		cases := len(r.sieve.examples)
		value, found := solve(r.ctx, r.claim.Left, h, r.sieve.examples)
		if !found {
			return true
		}
		if !yield(value) {
			return false
		}
		if len(r.sieve.examples) == cases {
			return true
		}
	}
	r.unfinished = true
	return true
}
