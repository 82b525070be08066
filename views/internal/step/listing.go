package step

import (
	"go/token"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// listing is the running function's source, with the values that its lines have made so far.
type listing struct {
	lines     []sourceLine
	arguments string
	path      string
	lit       int // the running line

	pathScroll, argumentsScroll float64
}

// sourceLine is a line of a function, or beneath one the expansion of a macro that it uses.
type sourceLine struct {
	ui.Line
	span     lang.Span
	number   int // in its file; 0 for an expansion
	expanded bool
	indent   int // in columns
	values   string
	terms    []term
	from, to int // its running part, in columns
}

// writtenLines returns the lines of a function as they stand in its file.
func writtenLines(source lang.Span) (lines []sourceLine) {
	rest := source
	first, _ := source.LineCol()
	for i, line := range ui.Highlight(source.Text(), tutorials.LanguageOf(source)) {
		text, _, _ := strings.Cut(rest.Text(), "\n")
		span := lang.Span{File: source.File, Start: rest.Start, End: rest.Start + len(text)}
		lines, rest.Start = append(lines, sourceLine{Line: line, number: first + i, span: span}), min(span.End+1, rest.End)
	}
	return lines
}

// sourceLines returns the lines of a call's function.
func sourceLines(e *tutorials.Explanation, call *trace.Call) (lines []sourceLine) {
	source := call.Func.Span
	language, macros := tutorials.LanguageOf(source), expansions(e, call)
	terms := termsOf(source)
	for _, written := range writtenLines(source) {
		for len(terms) > 0 && terms[0].end <= written.span.End {
			written.terms, terms = append(written.terms, terms[0]), terms[1:]
		}
		lines = append(lines, written)
		text := written.span.Text()
		indent := ui.Columns(text) - ui.Columns(strings.TrimSpace(text)) + 3
		for _, macro := range macros {
			if _, usedHere := written.find(macro); usedHere && macro.File != source.File {
				code := ui.Highlight(strings.ReplaceAll(macro.Text(), "\n", " "), language)[0]
				lines = append(lines, sourceLine{Line: code, span: macro, expanded: true, indent: indent})
			}
		}
	}
	return lines
}

// expansions lists the macros that a call computes in, one for each place of use.
func expansions(e *tutorials.Explanation, call *trace.Call) (all []lang.Span) {
	const mostLookedAt = 4000
	for i := call.First; i <= min(call.Last, call.First+mostLookedAt); i++ {
		whole, found := tutorials.Expansion(&e.Steps[i])
		isSame := func(other lang.Span) bool { return other.InSource() == whole.InSource() }
		if found && e.Steps[i].Call == call && !slices.ContainsFunc(all, isSame) {
			all = append(all, whole)
		}
	}
	return all
}

// find returns a span, or the source that it stands for, if that starts in the line.
func (l *sourceLine) find(span lang.Span) (lang.Span, bool) {
	for span.File != nil && span.File != l.span.File && span.File.Origin != nil {
		span = *span.File.Origin
	}
	return span, span.File != nil && span.File == l.span.File && l.span.Start <= span.Start && span.Start <= l.span.End
}

// light marks the part of the line that a span covers, and reports whether there is one.
func (l *sourceLine) light(span lang.Span) bool {
	span, found := l.find(span)
	if found {
		columns := func(end int) int { return l.indent + ui.Columns(span.File.Text[l.span.Start:min(end, l.span.End)]) }
		l.from, l.to = columns(span.Start), columns(span.End)
	}
	return found
}

func newListing(e *tutorials.Explanation, index int) listing {
	step := &e.Steps[index]
	l, lit := listing{lines: sourceLines(e, step.Call)}, step.Span
	if step.Kind == trace.Assign && len(step.Operands) == 1 && l.lineOf(step.Operands[0].Span) >= 0 {
		lit = step.Operands[0].Span
	}
	for i := range l.lines {
		if l.lines[i].light(lit) {
			l.lit = i
		}
	}
	const lookBack = 400 // steps; a long loop has overwritten anything older
	for i := max(step.Call.First, index-lookBack); i <= index; i++ {
		earlier := &e.Steps[i]
		if earlier.Call != step.Call || earlier.Kind != trace.Assign {
			continue
		}
		if line := l.lineOf(earlier.Span); line >= 0 {
			l.lines[line].values = named(e, i, earlier.Targets)
		}
	}
	l.arguments, l.path = arguments(e, step.Call), callPath(step.Call)
	return l
}

// lineOf returns the written line that a span starts in, or -1.
func (l *listing) lineOf(span lang.Span) int {
	return slices.IndexFunc(l.lines, func(line sourceLine) bool {
		_, found := line.find(span)
		return found
	})
}

func arguments(e *tutorials.Explanation, call *trace.Call) string {
	var params []string
	for i, param := range call.Func.Params {
		name, given := param.Name, e.Steps[call.First].Operands[i]
		if as := given.Span.Text(); as != name && token.IsIdentifier(as) && !given.Constant {
			name = words.Get("step.renamed", name, as)
		}
		params = append(params, name)
	}
	if params == nil {
		return ""
	}
	return words.Get("step.called", named(e, call.First, params)) // they may have changed since
}

func callPath(call *trace.Call) string {
	var path []string
	for ; call != nil; call = call.Caller {
		path = append(path, call.Func.Name)
	}
	slices.Reverse(path)
	return strings.Join(path[max(len(path)-5, 0):], " › ")
}

// named lists a statement's operands under their names.
func named(e *tutorials.Explanation, index int, names []string) string {
	var parts []string
	for i, name := range names {
		parts = append(parts, name+" "+short(e, index, i))
	}
	return strings.Join(parts, "  ")
}
