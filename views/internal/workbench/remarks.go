package workbench

import (
	"errors"
	"slices"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// remark is a message about a place in the source.
type remark struct {
	text string
	span lang.Span
	hue  ui.Hue
	fix  *fix // nil if none is on offer
}

// fix is a button that mends the source.
type fix struct {
	label string
	apply func(source string) string
}

// remarks lists what there is to say about a build, the most useful first.
func (t *bench) remarks(f *ui.Frame, b *build) (all []remark) {
	if b == nil {
		return nil
	}
	if fault, ok := errors.AsType[*lang.Error](b.Err); ok && b.owns(fault.Span) {
		line, _ := fault.Span.LineCol()
		habit := slices.IndexFunc(b.Advice, func(a lang.Advice) bool {
			at, _ := a.Span.LineCol()
			if a.Habit == lang.Braces { // the parser may read on into the next line
				return at == line || at == line-1
			}
			return at == line && (a.Habit != lang.Grouping || words.IsTypeClash(fault))
		})
		r := remark{text: words.Error(fault), span: fault.Span, hue: f.Loss}
		if fault.Problem == lang.Lookalike {
			r.fix = &fix{words.Get("bench.retype"), lang.Retype}
		} else if habit >= 0 {
			r.text, r.span = words.Advice(b.Advice[habit]), b.Advice[habit].Span
			if b.Advice[habit].Habit == lang.Grouping { // the advice alone would not say why the code is refused
				r.text = words.GroupingClash(fault, b.Advice[habit])
			}
		}
		return []remark{r}
	}
	if b.Err != nil {
		return []remark{{text: b.explain(b.Err), span: spanOf(b.Err), hue: f.Loss}}
	}
	if forbidden, ok := errors.AsType[*course.ForbiddenError](b.Objection); ok {
		all = append(all, remark{text: words.Error(forbidden), span: forbidden.Span, hue: f.Loss})
	}
	if outcome := t.outcome(); outcome != nil && !b.ID.IsLine() {
		if fault, ok := errors.AsType[*trace.Fault](outcome.Err); ok {
			all = append(all, remark{text: b.explain(fault), span: fault.Span, hue: f.Loss})
		}
	}
	if grouping, isCause := t.verdict.groupingRemark(f); isCause {
		all = append(all, grouping)
	}
	return t.withAdvice(f, b, all)
}

// withAdvice adds what may be amiss in code that runs. How C would group it is no fault, so only a lone expression is told.
func (t *bench) withAdvice(f *ui.Frame, b *build, all []remark) []remark {
	isProved := t.checker.isProved(b)
	for _, advice := range b.Advice[:min(len(b.Advice), 20)] {
		if b.ID.IsLine() { // its place is in the function around the line
			advice.Span = lang.Span{}
		}
		r := remark{text: words.Advice(advice), span: advice.Span, hue: f.Accent}
		switch {
		case isProved && advice.Habit == lang.Shadow:
			r.text = words.Get("habit.aside", r.text)
			all = append(all, r)
		case isProved:
		case advice.Habit == lang.Shadow: // it is the likely cause of any fault
			r.hue = f.Loss
			all = slices.Insert(all, 0, r)
		default:
			r.fix = prefixFix(advice)
			all = append(all, r)
		}
	}
	return all
}

// prefixFix offers the 0x that a number lacks.
func prefixFix(advice lang.Advice) *fix {
	span := advice.Span
	if advice.Habit != lang.Decimal || span.File == nil {
		return nil
	}
	return &fix{words.Get("editor.add-prefix", advice.C), func(source string) string {
		if source != span.File.Text { // it has been edited since
			return source
		}
		return source[:span.Start] + "0x" + source[span.Start:]
	}}
}

// spanOf returns the source that an error is about, if there is any.
func spanOf(err error) lang.Span {
	if fault, ok := errors.AsType[*lang.Error](err); ok {
		return fault.Span.InSource()
	}
	if fault, ok := errors.AsType[*trace.Fault](err); ok {
		return fault.Span.InSource()
	}
	return lang.Span{}
}

// explain puts an error into words, and names its file if that is not the draft's own.
func (b *build) explain(err error) string {
	span := spanOf(err)
	if b.owns(span) || span.File.Name == "" {
		return words.Error(err)
	}
	return words.Get("file.in", words.Plain(span.File.Name, 40), words.Error(err))
}
