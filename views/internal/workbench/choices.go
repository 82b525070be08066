package workbench

import (
	"context"
	"errors"
	"maps"
	"slices"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// choices are the lists of a bench's functions, rivals and conditions, of which one may be open.
type choices struct {
	bench *bench
	open  *picker
}

func (c *choices) show(p *picker, search func(context.Context)) {
	c.close()
	c.open = p
	p.fill(c.bench.env.Background, search)
	c.bench.env.Focus(filterID)
}

func (c *choices) close() {
	if c.open != nil {
		c.open.cancel()
		c.open = nil
	}
}

// drawButton draws the button of a list at the left of row, and takes that off row.
func (c *choices) drawButton(f *ui.Frame, row *paint.Rect, name, label string, open func()) {
	const widest = 170
	label = ui.Fitted(f, label, widest, f.Bold(ui.Body))
	box := row.CutLeft(f.ButtonWidth(label)+ui.Wide, ui.Gap)
	f.Button(box, ui.Button{ID: ui.Named(name), Label: label, Menu: true, Click: open})
	if c.open != nil && c.open.name == name {
		c.open.draw(f, box, c.close)
	}
}

// survey checks each function of a draft, until ctx ends. A draft that cannot be read has none.
func (l library) survey(ctx context.Context, id draftID, draft store.Draft, found func(name string, fn *lang.Func, err error)) {
	code, err := l.open(ctx, id, draft)
	if err != nil {
		return
	}
	for _, name := range code.Names() {
		fn, err := code.Func(name)
		if ctx.Err() != nil {
			return
		}
		found(name, fn, err)
	}
}

func (c *choices) functions(b *build) {
	t, draft := c.bench, c.bench.Draft()
	p := &picker{name: "function", chosen: option{ID: b.Function}, choose: func(o option) {
		t.revise(func(d *store.Draft) { d.Function = o.ID })
		t.view.seeking = true
		t.backToEditor()
	}}
	for _, name := range b.Functions {
		p.entries = append(p.entries, entry{option: option{ID: name}, label: name})
	}
	drafts := library{answers: t.drafts.Answers()}
	c.show(p, func(ctx context.Context) {
		drafts.survey(ctx, b.ID, draft, func(name string, _ *lang.Func, err error) {
			if err != nil {
				p.put(entry{option: option{ID: name}, label: name, note: cause(err), reason: b.explain(err)})
			}
		})
	})
}

// cause puts an error into words without its place.
func cause(err error) string {
	if fault, ok := errors.AsType[*lang.Error](err); ok && fault.Problem != lang.Lookalike { // which is named by its span
		return words.Error(&lang.Error{Problem: fault.Problem, Detail: fault.Detail})
	}
	return words.Error(err)
}

// rivals lists the kernels that take the same words, the user's own functions, and then the kernels that take others.
func (c *choices) rivals(b *build) {
	t, mine := c.bench, b.Kernel.Func
	p := &picker{name: "rival", chosen: b.Rival, entries: []entry{{label: rivalName(option{})}}, choose: func(o option) {
		t.revise(func(d *store.Draft) { d.Against, d.AgainstDraft = o.ID, string(o.Draft) })
	}}
	var later []entry
	for _, kernel := range tutorials.Kernels() {
		o := option{ID: shippedPrefix + kernel.Name}
		e := entry{option: o, label: rivalName(o), note: kernel.Title}
		switch {
		case !prove.Comparable(mine, kernel.Func):
		case prove.SameSignature(&lang.Func{Params: mine.Params}, &lang.Func{Params: kernel.Func.Params}) && alike(mine, kernel.Func):
			p.put(e)
		default:
			later = append(later, e)
		}
	}
	draft, others := t.Draft(), maps.Clone(t.drafts.saved)
	delete(others, string(b.ID))
	offer := func(from draftID, note string) func(string, *lang.Func, error) {
		return func(name string, fn *lang.Func, err error) {
			if err == nil && prove.Comparable(mine, fn) && (from != "" || name != b.Function) {
				p.put(entry{option: option{ID: name, Draft: from}, label: name, note: note})
			}
		}
	}
	drafts, taught := library{answers: t.drafts.Answers()}, t.drafts.course
	c.show(p, func(ctx context.Context) {
		drafts.survey(ctx, b.ID, draft, offer("", words.Get("picker.here")))
		for _, key := range slices.Sorted(maps.Keys(others)) {
			if id := draftID(key); !id.IsLine() && ctx.Err() == nil {
				drafts.survey(ctx, id, levelled(others[key]), offer(id, id.titleIn(taught)))
			}
		}
		for _, e := range later {
			p.put(e)
		}
	})
}

// alike reports whether two comparable functions both answer yes or no, or both give numbers.
func alike(a, b *lang.Func) bool {
	return len(a.Results) == 0 || a.Results[0].Type.IsBool() == b.Results[0].Type.IsBool()
}

// levelled returns a draft that is not in use as it will be once it has caught up with its file.
func levelled(draft store.Draft) store.Draft {
	if draft.Base == digestOf(draft.Source) {
		if file := readDisk(draft.Path); file.err == nil {
			draft.Source = file.text
		}
	}
	return draft
}

func (c *choices) conditions(b *build) {
	t, draft := c.bench, c.bench.Draft()
	p := &picker{name: "given", chosen: b.Given, choose: func(o option) {
		t.revise(func(d *store.Draft) { d.Given = o.ID })
	}}
	offer := func(id string) { p.put(entry{option: option{ID: id}, label: givenName(option{ID: id})}) }
	for _, condition := range tutorials.Conditions(b.Kernel.Func) {
		offer(string(condition))
	}
	drafts := library{answers: t.drafts.Answers()}
	c.show(p, func(ctx context.Context) {
		drafts.survey(ctx, b.ID, draft, func(name string, fn *lang.Func, err error) {
			if err == nil && name != b.Function && prove.IsCondition(fn, b.Kernel.Func) {
				offer(name)
			}
		})
	})
}
