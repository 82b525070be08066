package step

import (
	"go/scanner"
	"go/token"
	"regexp"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// meaningKeys name the signs and words of Go that the catalogue explains.
var meaningKeys = map[string]string{
	"<<": "left", ">>": "right", "&": "and", "|": "or", "^": "xor", "&^": "and-not", "unary ^": "not", "unary !": "opposite",
	"%": "remainder", "==": "equal", "!=": "unequal", "<=": "at-most", ">=": "at-least", "&&": "both", "||": "either",
	":=": "name", "=": "store", "++": "up", "--": "down", "func": "func", "return": "return", "if": "if", "else": "else",
	"for": "for", "range": "range", "var": "var", "bool": "bool", "int": "int",
}

var sizedType = regexp.MustCompile(`^(u?)int(8|16|32|64)$`)

// term is a sign or a word in some code, by its bytes in the file, and what it means.
type term struct {
	start, end int
	meaning    string
}

// termsOf finds those that have a meaning to tell. C has none, as its signs cannot be told apart without its declarations.
func termsOf(source lang.Span) (terms []term) {
	if tutorials.LanguageOf(source) != lang.Go {
		return nil
	}
	var tokens scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source.Text()))
	tokens.Init(file, []byte(source.Text()), nil, 0)
	afterValue := false
	for at, kind, text := tokens.Scan(); kind != token.EOF; at, kind, text = tokens.Scan() {
		if kind.IsOperator() {
			text = kind.String()
		}
		start, meaning := source.Start+file.Offset(at), meaningOf(text)
		if kind.IsOperator() && !afterValue {
			meaning = meaningOf("unary " + text)
		}
		if meaning != "" {
			terms = append(terms, term{start, start + len(text), meaning})
		}
		afterValue = kind.IsLiteral() || kind == token.RPAREN || kind == token.RBRACK || kind == token.RBRACE
	}
	return terms
}

func meaningOf(text string) string {
	operator, updates := strings.CutSuffix(text, "=")
	sized := sizedType.FindStringSubmatch(text)
	switch {
	case meaningKeys[text] != "":
		return words.Get("term." + meaningKeys[text])
	case sized != nil && sized[1] == "u":
		return words.Get("term.unsigned", sized[2])
	case sized != nil:
		return words.Get("term.signed", sized[2])
	case updates:
		return strings.TrimSpace(words.Get("term.update", operator, meaningOf(operator)))
	}
	return ""
}

// offerMeanings makes the terms in a row of the line answer to the pointer and the keys. x gives the place of a column.
func (l *sourceLine) offerMeanings(f *ui.Frame, row paint.Rect, x func(column int) float64) {
	place := func(offset int) float64 { return x(l.indent + ui.Columns(l.span.File.Text[l.span.Start:offset])) }
	for _, t := range l.terms {
		box := paint.Rect{X: place(t.start), Y: row.Y, W: place(t.end) - place(t.start), H: row.H}
		if !row.Contains(box.Centre()) { // it is on another row of a wrapped line
			continue
		}
		id := ui.ID{Name: "meaning", Index: t.start}
		f.Add(ui.Region{ID: id, Rect: box, Set: "meaning"})
		if f.Focused(id) || (f.Pointed() == id && f.Pointing(box)) {
			f.Outline(box.Inset(-ui.Hair, 0), 4, 1.2, f.Pointer.Ink)
			f.Tip(box, t.meaning)
		}
	}
}
