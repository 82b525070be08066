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
		if habit >= 0 && !hasLookalike(b) {
			return []remark{{words.Advice(b.Advice[habit]), b.Advice[habit].Span, f.Loss}}
		}
		return []remark{{words.Error(fault), fault.Span, f.Loss}}
	}
	if b.Err != nil {
		return []remark{{b.explain(b.Err), spanOf(b.Err), f.Loss}}
	}
	if forbidden, ok := errors.AsType[*course.ForbiddenError](b.Objection); ok {
		all = append(all, remark{words.Error(forbidden), forbidden.Span, f.Loss})
	}
	if outcome := t.checker.outcome(); outcome != nil && !b.ID.IsLine() {
		if fault, ok := errors.AsType[*trace.Fault](outcome.Err); ok {
			all = append(all, remark{b.explain(fault), fault.Span, f.Loss})
		}
	}
	for _, advice := range b.Advice[:min(len(b.Advice), 20)] {
		if b.ID.IsLine() { // its place is in the function around the line
			advice.Span = lang.Span{}
		}
		text := words.Advice(advice)
		switch {
		case t.checker.isProved(b):
			all = append(all, remark{words.Get("habit.aside", text), advice.Span, f.Accent})
		case advice.Habit == lang.Shadow: // it is the likely cause of any fault
			all = slices.Insert(all, 0, remark{text, advice.Span, f.Loss})
		default:
			all = append(all, remark{text, advice.Span, f.Accent})
		}
	}
	return all
}

// hasLookalike reports whether a build's fault is a character that Retype replaces.
func hasLookalike(b *build) bool {
	fault, ok := errors.AsType[*lang.Error](b.Err)
	return ok && fault.Problem == lang.Lookalike && b.owns(fault.Span)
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
