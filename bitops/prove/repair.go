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
		result, err := glance(ctx, claim) // any counterexample will do, and Prove goes far for the lightest
		if err == nil && result.Verdict == Undecided {
			result, err = Prove(ctx, claim)
		}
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
	hard       []*Repair // that pass the sieve, and that a glance does not decide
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
				if r.tried[edit] {
					continue
				}
				r.tried[edit] = true
				switch r.judge(edit, glance) {
				case Equal:
					return r.repairOf(round.kind, edit), nil
				case Undecided:
					r.hard = append(r.hard, r.repairOf(round.kind, edit))
				}
			}
		}
	}
	return r.proveHard()
}

// proveHard comes last, so that a change that is slow to decide does not stand before one that is quick.
func (r *repairer) proveHard() (*Repair, error) {
	for _, repair := range r.hard {
		if r.ctx.Err() != nil {
			break
		}
		switch r.judge(edits.Edit{Start: repair.Start, End: repair.End, Text: repair.New}, Prove) {
		case Equal:
			return repair, nil
		case Undecided:
			r.unfinished = true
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

// judge reads the changed text, sifts it on the cases so far, and then tries to prove it. A failed proof adds a case.
func (r *repairer) judge(edit edits.Edit, prove func(context.Context, Claim) (Result, error)) Verdict {
	text, claim := edit.Apply(r.subject.Text), r.claim
	left, err := r.subject.Open(text)
	if err != nil || !SameSignature(left, claim.Left) || !r.sieve.passes(left) {
		return Different
	}
	if r.subject.Allows != nil && !r.subject.Allows(text) {
		return Different
	}
	claim.Left = left
	result, err := prove(r.ctx, claim)
	if err != nil {
		return Undecided
	}
	if result.Verdict == Different {
		r.sieve.add(result)
	}
	return result.Verdict
}

// glance is the quick part of Prove, the cheapest step first. A change that passes the sieve is most often right, and a
// search cannot show that, so the longer one comes last.
func glance(ctx context.Context, claim Claim) (Result, error) {
	found := checkSymbolically(ctx, claim, smallTable, nil)
	if !found.tableFull {
		return found.confirm(ctx, claim)
	}
	for _, step := range []func() (Result, error){
		func() (Result, error) { return checkByChooser(ctx, claim, found.wide) },
		func() (Result, error) { return checkForm(ctx, claim) },
		func() (Result, error) { return search(ctx, claim, effort{light: 50, samples: 200}) },
		func() (Result, error) {
			return checkSymbolically(ctx, claim, mediumTable, found.selectors).confirm(ctx, claim)
		},
	} {
		result, err := step()
		if err != nil || result.Verdict != Undecided {
			return result, err
		}
	}
	return search(ctx, claim, effort{light: 200, samples: 2000})
}

func (r *repairer) repairOf(kind ChangeKind, edit edits.Edit) *Repair {
	text := r.subject.Text
	line := strings.Count(text[:edit.Start], "\n") + 1
	return &Repair{Kind: kind, Line: line, Start: edit.Start, End: edit.End, Old: text[edit.Start:edit.End], New: edit.Text}
}
