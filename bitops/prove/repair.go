package prove

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"bitflip/bitops/internal/edits"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
)

// Subject is the source of a claim's Left.
type Subject struct {
	Text   string
	Open   func(text string) (*lang.Func, error) // reads Left anew from a changed text
	Allows func(text string) bool                // any further rules, such as an exercise's; it may be nil
}

// ChangeKind is what a repair changes.
type ChangeKind string

// The kinds of change.
const (
	OtherOperator ChangeKind = "operator"
	OtherConstant ChangeKind = "constant"
	OtherBrackets ChangeKind = "brackets"
	OtherVariable ChangeKind = "variable"
	AddedMask     ChangeKind = "mask"
)

// Repair is one change to a text that is proved to make a claim hold.
type Repair struct {
	Kind       ChangeKind
	Line       int // from 1
	Start, End int // the bytes of Old
	Old, New   string
}

// Apply returns the repaired text.
func (r *Repair) Apply(text string) string { return text[:r.Start] + r.New + text[r.End:] }

// NewLine returns the repaired line, or lines if the change spans several.
func (r *Repair) NewLine(text string) string {
	repaired := r.Apply(text)
	first, last := edits.Lines(repaired, r.Start, r.Start+len(r.New))
	return repaired[first:last]
}

// ErrUnfinished says that no repair was found, but that there may be one: time ran out, or a change stayed undecided.
var ErrUnfinished = errors.New("the search for a repair did not finish")

// FindRepair looks for a single change to Left, or to what it calls, that makes a claim hold. It changes nothing that
// Right or Given uses. It returns nil and no error if there is none, or if the claim holds as it is.
func FindRepair(ctx context.Context, claim Claim, subject Subject) (*Repair, error) {
	left, err := subject.Open(subject.Text) // a copy of our own, as constants are tried in place
	if err != nil {
		return nil, err
	}
	claim.Left = left
	if err := claim.check(); err != nil {
		return nil, err
	}
	r := &repairer{ctx: ctx, claim: claim, subject: subject, sieve: newSieve(claim), tried: map[edits.Edit]bool{}}
	if !r.sieve.catches(left) {
		result, err := Prove(ctx, claim)
		switch {
		case err != nil || result.Verdict == Equal:
			return nil, err
		case result.Verdict == Undecided:
			return nil, ErrUnfinished
		case !r.sieve.add(result):
			return nil, nil // it is Right that faults
		}
	}
	r.findEditable()
	return r.search()
}

type repairer struct {
	ctx     context.Context
	claim   Claim
	subject Subject
	sieve   *sieve

	editable   []editable
	sharesFile bool // with Right or Given, which may use its named constants
	tried      map[edits.Edit]bool
	unfinished bool
}

// editable is a function that a repair may change.
type editable struct {
	fn   *ir.Func
	body *edits.Body
}

func (r *repairer) findEditable() {
	inText := func(fn *ir.Func) bool { return fn.Span.File != nil && fn.Span.File.Text == r.subject.Text }
	taken := map[int]bool{} // by where they start, as a generic function is lowered more than once
	for _, other := range []*ir.Func{r.claim.Right, r.claim.Given} {
		if other == nil {
			continue
		}
		for _, fn := range other.Reach() {
			if inText(fn) {
				taken[fn.Span.Start], r.sharesFile = true, true
			}
		}
	}
	for _, fn := range r.claim.Left.Reach() {
		if inText(fn) && !taken[fn.Span.Start] {
			taken[fn.Span.Start] = true
			r.editable = append(r.editable, editable{fn, edits.BodyOf(fn)})
		}
	}
}

// search goes through the kinds of change, the likeliest slips first.
func (r *repairer) search() (*Repair, error) {
	listed := func(list func(*edits.Body) []edits.Edit) func(editable) iter.Seq[edits.Edit] {
		return func(in editable) iter.Seq[edits.Edit] { return slices.Values(list(in.body)) }
	}
	for _, round := range []struct {
		kind    ChangeKind
		changes func(editable) iter.Seq[edits.Edit]
	}{
		{OtherOperator, listed((*edits.Body).NearOperators)},
		{OtherConstant, r.constants},
		{OtherBrackets, listed((*edits.Body).Brackets)},
		{OtherVariable, r.variables},
		{AddedMask, r.masks},
		{OtherOperator, listed((*edits.Body).Prefixes)},
		{OtherOperator, listed((*edits.Body).FarOperators)},
	} {
		for _, in := range r.editable {
			for edit := range round.changes(in) {
				if r.ctx.Err() != nil {
					return nil, r.stopped()
				}
				if r.works(edit) {
					return r.repairOf(round.kind, edit), nil
				}
			}
		}
	}
	if r.unfinished || r.ctx.Err() != nil {
		return nil, r.stopped()
	}
	return nil, nil
}

func (r *repairer) stopped() error {
	if errors.Is(r.ctx.Err(), context.Canceled) {
		return r.ctx.Err()
	}
	return ErrUnfinished
}

// works reads the changed text, sifts it on the cases so far, and then tries to prove it. A failed proof adds a case.
func (r *repairer) works(edit edits.Edit) bool {
	if r.tried[edit] {
		return false
	}
	r.tried[edit] = true
	text, claim := edit.Apply(r.subject.Text), r.claim
	left, err := r.subject.Open(text)
	if err != nil || !SameSignature(left, claim.Left) || !r.sieve.passes(left) {
		return false
	}
	if r.subject.Allows != nil && !r.subject.Allows(text) {
		return false
	}
	claim.Left = left
	early, cancel := firstPart(r.ctx)
	defer cancel()
	result, err := Prove(early, claim)
	switch {
	case err != nil || result.Verdict == Undecided:
		r.unfinished = true
	case result.Verdict == Different:
		r.sieve.add(result)
	}
	return err == nil && result.Verdict == Equal
}

func (r *repairer) repairOf(kind ChangeKind, edit edits.Edit) *Repair {
	text := r.subject.Text
	line := strings.Count(text[:edit.Start], "\n") + 1
	return &Repair{Kind: kind, Line: line, Start: edit.Start, End: edit.End, Old: text[edit.Start:edit.End], New: edit.Text}
}

// variables yields the changes of name. Where one variable takes the place of another of its type, that is sifted in place
// first, as reading the source again costs a hundred times as much.
func (r *repairer) variables(in editable) iter.Seq[edits.Edit] {
	loads := map[[2]int][]*ir.Expr{}
	in.fn.Walk(func(*ir.Stmt) {}, func(e *ir.Expr) {
		if e.Kind == ir.Load && e.Span.File == in.fn.Span.File && e.Span.Text() == e.Var.Name {
			place := [2]int{e.Span.Start, e.Span.End}
			loads[place] = append(loads[place], e)
		}
	})
	return func(yield func(edits.Edit) bool) {
		for _, edit := range in.body.Variables() {
			if !r.failsInPlace(in.fn, loads[[2]int{edit.Start, edit.End}], edit.Text) && !yield(edit) {
				return
			}
		}
	}
}

// failsInPlace reports whether a name is known to be wrong for some uses of a variable.
func (r *repairer) failsInPlace(fn *ir.Func, uses []*ir.Expr, name string) bool {
	named := slices.DeleteFunc(slices.Clone(fn.Vars), func(v *ir.Var) bool { return v.Name != name })
	if uses == nil || len(named) != 1 || !named[0].Type.SameShape(uses[0].Type) || fn.Span.File.Language != lang.Go {
		return false // C keeps hidden flags beside a variable
	}
	for _, use := range uses {
		defer func(old *ir.Var) { use.Var = old }(use.Var)
		use.Var = named[0]
	}
	return !r.sieve.passes(r.claim.Left)
}
