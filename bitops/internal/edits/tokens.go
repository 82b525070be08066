// Package edits lists the single changes to the text of a function in Go or C. It goes by tokens, as a slip may have
// changed how the rest groups. Most of its changes are wrong, and many do not compile.
package edits

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/bitops/internal/ir"
)

// Edit replaces a stretch of a file.
type Edit struct {
	Start, End int
	Text       string
}

// Apply returns the changed file.
func (e Edit) Apply(file string) string { return file[:e.Start] + e.Text + file[e.End:] }

type token struct {
	text       string
	start, end int
	startsLine bool
}

// Body is the tokens of a function after its header.
type Body struct {
	file      *ir.File
	tokens    []token
	variables map[string]bool
}

var tokenSyntax = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|\d[\w']*|'(?:\\.|[^'\\\n])*'|[\pL_][\pL\d_]*|` +
	`(?:<<|>>|&\^)=?|&&|\|\||\+\+|--|->|::|[-+*/%&|^<>=!:]=|\S`)

// BodyOf cuts a function into tokens.
func BodyOf(fn *ir.Func) *Body {
	b := &Body{file: fn.Span.File, variables: map[string]bool{}}
	offset, text := fn.Header.End, fn.Span.File.Text
	last := offset
	for _, match := range tokenSyntax.FindAllStringIndex(text[offset:max(fn.Span.End, offset)], -1) {
		t := token{start: offset + match[0], end: offset + match[1]}
		t.text, t.startsLine = text[t.start:t.end], strings.Contains(text[last:t.start], "\n")
		if !strings.HasPrefix(t.text, "//") && !strings.HasPrefix(t.text, "/*") {
			b.tokens, last = append(b.tokens, t), t.end
		}
	}
	return b.withNames(fn)
}

// withNames notes which names stand for values: variables, with their fields, and named constants.
func (b *Body) withNames(fn *ir.Func) *Body {
	for _, v := range fn.Vars {
		for name := range strings.SplitSeq(v.Name, ".") {
			b.variables[name] = true
		}
	}
	fn.Walk(func(*ir.Stmt) {}, func(e *ir.Expr) {
		if e.Kind != ir.Const && e.Kind != ir.Table {
			return
		}
		source := e.Span.InSource()
		for i, t := range b.tokens {
			if source.File == b.file && t.start >= source.Start && t.end <= source.End && isName(t.text) && b.text(i+1) != "(" {
				b.variables[t.text] = true
			}
		}
	})
	return b
}

func (b *Body) text(i int) string {
	if i < 0 || i >= len(b.tokens) {
		return ""
	}
	return b.tokens[i].text
}

func (b *Body) isGo() bool { return b.file.Language == ir.Go }

var keywords = strings.Fields("return if else for while do switch case range var const break continue default sizeof")

func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return (unicode.IsLetter(first) || first == '_') && !slices.Contains(keywords, text)
}

func isNumber(text string) bool { return text != "" && text[0] >= '0' && text[0] <= '9' }

func (b *Body) endsOperand(i int) bool {
	text := b.text(i)
	return isName(text) || isNumber(text) || text == ")" || text == "]"
}

var binaryOperators = strings.Fields("& | ^ &^ + - * / % << >> == != < <= > >= && ||")

func (b *Body) isBinary(i int) bool {
	return slices.Contains(binaryOperators, b.text(i)) && b.endsOperand(i-1)
}

func (b *Body) isUnary(i int) bool {
	text := b.text(i)
	return text == "~" || text == "!" || ((text == "^" || text == "-") && !b.endsOperand(i-1))
}

func (b *Body) startsOperand(i int) bool {
	text, before := b.text(i), b.text(i-1)
	if b.endsOperand(i-1) || before == "." || before == "->" {
		return false
	}
	return isName(text) || isNumber(text) || text == "(" || b.isUnary(i)
}

// closer returns the bracket that closes the one at an index, or else that index.
func (b *Body) closer(at int) int {
	depth := 0
	for i := at; i < len(b.tokens); i++ {
		switch b.text(i) {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		}
		if depth <= 0 {
			return i
		}
	}
	return at
}

func (b *Body) replace(i int, text string) Edit {
	return Edit{b.tokens[i].start, b.tokens[i].end, text}
}

// Lines returns the whole lines that a stretch of text lies in, without the last one's end.
func Lines(text string, start, end int) (first, last int) {
	first, last = strings.LastIndexByte(text[:start], '\n')+1, len(text)
	if length := strings.IndexAny(text[end:], "\r\n"); length >= 0 {
		last = end + length
	}
	return first, last
}

// merge makes one edit of several that are in order and do not overlap.
func (b *Body) merge(all ...Edit) Edit {
	merged := all[0]
	for _, next := range all[1:] {
		merged.Text += b.file.Text[merged.End:next.Start] + next.Text
		merged.End = next.End
	}
	return merged
}
