package c

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/bitops/internal/ir"
)

type tokenKind uint8

const (
	punctuator tokenKind = iota
	identifier
	number
	character
	stringLiteral
	foreign
)

// token is a preprocessing token, with the place that it came from.
type token struct {
	kind       tokenKind
	text       string
	span       ir.Span
	spaced     bool // white space or a comment stands before it
	startsLine bool
	reference  bool // a * that stands for the & of C++
	qualified  bool // a name that stood after ::, and so is not a local one
}

// as returns another token in the same place.
func (t token) as(text string) token {
	t.kind, t.text = punctuator, text
	if isNameChar(rune(text[0])) {
		t.kind = identifier
	}
	return t
}

var longPunctuators = strings.Fields("<<= >>= ... -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= ## ::")

// lex cuts a file into tokens. It never fails: what is wrong with them matters only once they are reached.
func lex(file *ir.File) (tokens []token) {
	text := file.Text
	spaced, startsLine := false, true
	for at := 0; at < len(text); {
		if gap := gapLength(text[at:]); gap > 0 {
			spaced, startsLine = true, startsLine || text[at] == '\n'
			at += gap
			continue
		}
		kind, length := scan(text[at:])
		t := token{kind: kind, text: text[at : at+length], span: ir.Span{File: file, Start: at, End: at + length}}
		t.spaced, t.startsLine = spaced, startsLine
		if kind == number {
			t.text = strings.ReplaceAll(t.text, "'", "")
		}
		tokens = append(tokens, t)
		spaced, startsLine = false, false
		at += length
	}
	return tokens
}

// commentEnd may be split by a backslash at the end of a line.
var commentEnd = regexp.MustCompile(`\*(\\[ \t\r]*\n)*/`)

// gapLength measures the white space, comment or continued line that text starts with.
func gapLength(text string) int {
	switch {
	case strings.IndexByte(" \t\r\n\v\f", text[0]) >= 0:
		return 1
	case text[0] == '\\':
		return spliceLength(text)
	case strings.HasPrefix(text, "\ufeff"):
		return len("\ufeff")
	case strings.HasPrefix(text, "/*"):
		if end := commentEnd.FindStringIndex(text[2:]); end != nil {
			return 2 + end[1]
		}
		return len(text)
	case strings.HasPrefix(text, "//"):
		end := 2
		for end < len(text) && text[end] != '\n' {
			end += max(spliceLength(text[end:]), 1) // a backslash carries the comment on to the next line
		}
		return end
	}
	return 0
}

// spliceLength measures a backslash at the end of a line, with that end.
func spliceLength(text string) int {
	if text[0] != '\\' {
		return 0
	}
	rest := strings.TrimLeft(text[1:], " \t\r")
	if !strings.HasPrefix(rest, "\n") {
		return 0
	}
	return len(text) - len(rest) + 1
}

func isNameChar(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func scan(text string) (kind tokenKind, length int) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case isDigit(text[0]) || (text[0] == '.' && len(text) > 1 && isDigit(text[1])):
		return number, numberLength(text)
	case strings.HasPrefix(text, `R"`) && rawLength(text) > 0:
		return foreign, rawLength(text)
	case isNameChar(first) && !unicode.IsDigit(first):
		return identifier, len(text) - len(strings.TrimLeftFunc(text, isNameChar))
	case first == '"' && quotedLength(text) > 0:
		return stringLiteral, quotedLength(text)
	case first == '\'' && quotedLength(text) > 0:
		return character, quotedLength(text)
	case !strings.ContainsRune("[](){}.&*+-~!/%<>^|?:;=,#", first):
		return foreign, size
	}
	for _, long := range longPunctuators {
		if long[0] == text[0] && strings.HasPrefix(text, long) {
			return punctuator, len(long)
		}
	}
	return punctuator, 1
}

func numberLength(text string) int {
	for end := 1; end < len(text); end++ {
		b := text[end]
		plain := b == '.' || (b < utf8.RuneSelf && isNameChar(rune(b)))
		sign := (b == '+' || b == '-') && strings.IndexByte("eEpP", text[end-1]) >= 0
		separator := b == '\'' && end+1 < len(text) && strings.IndexByte("0123456789abcdefABCDEF", text[end+1]) >= 0
		if !plain && !sign && !separator {
			return end
		}
	}
	return len(text)
}

// quotedLength measures a literal that ends on its own line, or returns 0.
func quotedLength(text string) int {
	for end := 1; end < len(text) && text[end] != '\n'; end++ {
		switch text[end] {
		case '\\':
			end += max(spliceLength(text[end:])-1, 1)
		case text[0]:
			return end + 1
		}
	}
	return 0
}

// rawLength measures a raw string of C++, or returns 0.
func rawLength(text string) int {
	const longestDelimiter = 16
	delimiter, _, opens := strings.Cut(text[2:min(len(text), 3+longestDelimiter)], "(")
	if !opens {
		return 0
	}
	closing := ")" + delimiter + `"`
	if end := strings.Index(text, closing); end >= 0 {
		return end + len(closing)
	}
	return len(text)
}

// textAt returns a token's text, or "" outside the list.
func textAt(tokens []token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].text
}

func isIdentifier(tokens []token, i int) bool {
	return i >= 0 && i < len(tokens) && tokens[i].kind == identifier
}

var closerOf = map[string]string{"(": ")", "[": "]", "{": "}"}

func opens(text string) bool  { return text == "(" || text == "[" || text == "{" }
func closes(text string) bool { return text == ")" || text == "]" || text == "}" }

// closer returns the bracket that closes the one at an index, or else the last token.
func closer(tokens []token, at int) int {
	depth := 0
	for i := at; i < len(tokens); i++ {
		if opens(tokens[i].text) {
			depth++
		} else if closes(tokens[i].text) {
			depth--
		}
		if depth <= 0 {
			return i
		}
	}
	return len(tokens) - 1
}

// join returns the source from one token to another. Inside one macro that is some of its expansion.
func join(first, last ir.Span) ir.Span {
	if first.File != last.File {
		first, last = first.InSource(), last.InSource()
	}
	if first.File != last.File || last.End < first.Start {
		return first
	}
	joined := ir.Span{File: first.File, Start: first.Start, End: last.End}
	if joined.File.Origin != nil && joined.Start == 0 && joined.End == len(joined.File.Text) {
		return *joined.File.Origin
	}
	return joined
}

// checkLastComment refuses a comment that runs to the end of its file, or else the brace before it would take the blame.
func checkLastComment(file *ir.File, tokens []token) {
	at := 0
	if len(tokens) > 0 {
		at = tokens[len(tokens)-1].span.End
	}
	for ; at < len(file.Text); at += gapLength(file.Text[at:]) {
		if inside, isComment := strings.CutPrefix(file.Text[at:], "/*"); isComment && !commentEnd.MatchString(inside) {
			panic(refuse(Unclosed, ir.Span{File: file, Start: at, End: at + len("/*")}))
		}
	}
}
