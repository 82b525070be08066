package tutorials

import (
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// Site is a place in the source that has a value: an operand of a step, or its result. All runs of the step share it.
type Site struct {
	span    lang.Span
	kind    trace.Kind
	op      uint8
	operand int
}

// SiteOf returns the site of a step's operand, or with operand -1 of its result.
func SiteOf(step *trace.Step, operand int) Site {
	if step.IsStatement() {
		operand = max(operand, 0)
	}
	return Site{step.Span, step.Kind, uint8(step.Op), operand}
}

func paramSite(fn *lang.Func, i int) Site {
	return Site{span: fn.Header, kind: trace.Enter, operand: i}
}
func resultSite(fn *lang.Func, i int) Site {
	return Site{span: fn.Header, kind: trace.Return, operand: i}
}

// flow joins the sites that hold the same value: where it is made, stored, passed, converted and used.
type flow struct {
	ids     map[Site]int
	parents []int
	steps   []*trace.Step // one run of each step in the source
}

// web returns the number that a site shares with all those joined to it.
func (f *flow) web(site Site) int {
	id, known := f.ids[site]
	if !known {
		id = len(f.parents)
		f.ids[site], f.parents = id, append(f.parents, id)
	}
	for f.parents[id] != id {
		f.parents[id] = f.parents[f.parents[id]]
		id = f.parents[id]
	}
	return id
}

func (f *flow) join(a, b Site) {
	from, to := f.web(a), f.web(b)
	f.parents[from] = to
}

// scope is what a call has stored so far, and the results of its own calls that nothing has taken yet.
type scope struct {
	variables map[string]Site
	returned  []Site
}

// add follows the values of one run.
func (f *flow) add(t *trace.Trace) {
	scopes := map[*trace.Call]*scope{nil: {}}
	for i := range t.Steps {
		step := &t.Steps[i]
		if _, seen := f.ids[SiteOf(step, -1)]; !seen {
			f.steps = append(f.steps, step)
			f.web(SiteOf(step, -1))
		}
		if step.Kind == trace.Enter {
			f.take(t, step, scopes[step.Call.Caller])
			scopes[step.Call] = &scope{variables: map[string]Site{}}
		} else {
			f.take(t, step, scopes[step.Call])
		}
		f.give(step, scopes[step.Call], scopes[step.Call.Caller])
	}
}

// take joins a step's operands to where they come from.
func (f *flow) take(t *trace.Trace, step *trace.Step, in *scope) {
	for i := len(step.Operands) - 1; i >= 0; i-- {
		operand, site := step.Operands[i], SiteOf(step, i)
		f.web(site)
		stored, isVariable := in.variables[operand.Span.Text()]
		switch last := len(in.returned) - 1; {
		case operand.Constant:
		case operand.From >= 0:
			f.join(site, SiteOf(&t.Steps[operand.From], -1))
		case isVariable:
			f.join(site, stored)
		case last >= 0 && strings.Contains(operand.Span.InSource().Text(), "("):
			f.join(site, in.returned[last])
			in.returned = in.returned[:last]
		}
	}
}

// give notes where a step leaves its values.
func (f *flow) give(step *trace.Step, in, caller *scope) {
	fn := step.Call.Func
	for i, operand := range step.Operands {
		site := SiteOf(step, i)
		switch {
		case step.Kind == trace.Enter:
			in.variables[fn.Params[i].Name] = site
		case step.Kind == trace.Assign && i < len(step.Targets):
			in.variables[step.Targets[i]] = site
		case step.Kind == trace.Return:
			f.join(site, resultSite(fn, i))
			caller.returned = append(caller.returned, site)
		case step.Kind == trace.Convert && !operand.Type.IsBool(), step.Kind == trace.Select && i == 1:
			f.join(site, SiteOf(step, -1))
		}
	}
	delete(in.variables, "")
}
