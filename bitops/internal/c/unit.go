package c

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"bitflip/bitops/internal/ir"
)

//go:embed builtins.c.txt
var builtinSource string

var (
	builtinOnce sync.Once
	builtinUnit *unit
)

func builtins() *unit {
	builtinOnce.Do(func() {
		file := &ir.File{Name: "built in", Text: builtinSource, Language: ir.C}
		builtinUnit = newUnit(preprocess(Source{File: file, MaxBytes: len(builtinSource), MaxFiles: 1}), ir.C)
	})
	return builtinUnit
}

// unit is preprocessed source, cut into its top-level declarations.
type unit struct {
	language   ir.Language
	all        []*declaration
	names      map[string][]*declaration // a tag has its keyword and a space in front
	namespaces map[string]bool
	operators  map[string][]overload // that are overloaded somewhere
	packs      bool                  // something changes how structs are laid out
	damage     *Error                // a bracket that is never closed
	prose      *token                // the start of the first sentence between declarations
}

// declaration is one at the top level.
type declaration struct {
	unit       *unit
	place      int // in unit.all
	tokens     []token
	namespaces []string
	function   string  // its name, if it declares one
	body       int     // where a function's starts, or 0
	isType     bool    // the ordinary names that it declares are types
	refusal    Problem // why it cannot be understood, as far as its outline shows
	parse      func() (*syntax, *Error)
}

// packed stands for whatever changes the layout of structs.
const packed = "__packed"

func newUnit(tokens []token, language ir.Language) *unit {
	u := &unit{language: language, names: map[string][]*declaration{}, namespaces: map[string]bool{}, operators: map[string][]overload{}}
	tokens = u.dropAttributes(tokens)
	var open [][]string // the namespaces of each brace that we are in
	for len(tokens) > 0 {
		length, names := openingLength(tokens)
		switch {
		case length > 0:
			open = append(open, names)
			for _, name := range names {
				u.namespaces[name] = true
			}
		case tokens[0].text == "}" && len(open) > 0:
			open, length = open[:len(open)-1], 1
		case tokens[0].text == ";":
			length = 1
		case u.proseLength(tokens) > 0:
			length, u.prose = u.proseLength(tokens), cmp.Or(u.prose, &tokens[0])
		default:
			d := u.cut(tokens)
			d.namespaces, length = slices.Concat(open...), len(d.tokens)
			u.add(d)
		}
		tokens = tokens[length:]
	}
	return u
}

// openingLength measures `namespace a::b {` or `extern "C" {`, or returns 0.
func openingLength(tokens []token) (length int, namespaces []string) {
	if tokens[0].text == "extern" && textAt(tokens, 2) == "{" && tokens[1].kind == stringLiteral {
		return 3, nil
	}
	if tokens[0].text == "inline" {
		length++
	}
	if textAt(tokens, length) != "namespace" {
		return 0, nil
	}
	for length++; isIdentifier(tokens, length) || textAt(tokens, length) == "::"; length++ {
		namespaces = append(namespaces, tokens[length].text)
	}
	if textAt(tokens, length) != "{" {
		return 0, nil
	}
	return length + 1, namespaces
}

// meaningful are the attributes that change what code computes. They stay, and are then not understood.
var meaningful = regexp.MustCompile(`\b(__)?(mode|vector_size|cleanup|optimize|alias|ifunc|scalar_storage_order)(__)?\b`)

// dropAttributes leaves out what only advises the compiler.
func (u *unit) dropAttributes(tokens []token) (kept []token) {
	for i := 0; i < len(tokens); i++ {
		t, end := tokens[i], i
		switch t.text {
		case "__attribute__", "__attribute", "__declspec", "alignas", "_Alignas", "noexcept", "static_assert", "_Static_assert":
			if textAt(tokens, i+1) == "(" {
				end = closer(tokens, i+1)
			}
		case "[":
			if textAt(tokens, i+1) != "[" {
				kept = append(kept, t)
				continue
			}
			end = closer(tokens, i)
		case packed, "inline", "__inline", "__inline__", "__forceinline", "__extension__", "__cdecl", "__fastcall", "__vectorcall",
			"restrict", "__restrict", "__restrict__", "register":
			if textAt(tokens, i+1) == "namespace" {
				kept = append(kept, t)
			}
		default:
			kept = append(kept, t)
			continue
		}
		text := spell(tokens[i : end+1])
		u.packs = u.packs || strings.Contains(text, "pack") || strings.Contains(strings.ToLower(text), "align")
		narrowsEnum := strings.Contains(text, "packed") && endsInEnum(kept)
		if end > i && !strings.HasSuffix(t.text, "assert") && (meaningful.MatchString(text) || narrowsEnum) {
			kept = append(kept, t.as("__attribute__"))
		}
		i = end
	}
	return kept
}

// endsInEnum reports whether the keyword enum has come since the last semicolon.
func endsInEnum(tokens []token) bool {
	for _, t := range slices.Backward(tokens) {
		if t.text == "enum" || t.text == ";" {
			return t.text == "enum"
		}
	}
	return false
}

// cut returns the declaration that tokens start with: up to a semicolon, or to the end of a function's body.
func (u *unit) cut(tokens []token) *declaration {
	d := &declaration{unit: u, tokens: tokens}
	hasParameters, initialises := false, false
	for i := afterTemplate(tokens); i < len(tokens); i++ {
		text := tokens[i].text
		switch {
		case text == ";" || closes(text):
			d.tokens = tokens[:i+1]
			return d
		case text == "=" && textAt(tokens, i-1) != "operator":
			initialises = true
		case opens(text):
			end := closer(tokens, i)
			if !closes(tokens[end].text) || (end == len(tokens)-1 && !balanced(tokens[i:])) {
				u.damage = refuse(Unclosed, tokens[i].span)
			}
			if text == "{" && hasParameters && !initialises {
				d.tokens, d.body = tokens[:end+1], i
				return d
			}
			hasParameters, i = hasParameters || text == "(", end
		}
	}
	return d
}

func balanced(tokens []token) bool {
	depth := 0
	for _, t := range tokens {
		if opens(t.text) {
			depth++
		} else if closes(t.text) {
			depth--
		}
	}
	return depth == 0
}

// afterTemplate returns where a declaration goes on after template<…>, or 0.
func afterTemplate(tokens []token) int {
	if tokens[0].text != "template" || textAt(tokens, 1) != "<" {
		return 0
	}
	depth := 0
	for i := 1; i < len(tokens); i++ {
		depth += map[string]int{"<": 1, ">": -1, ">>": -2}[tokens[i].text]
		if opens(tokens[i].text) {
			i = closer(tokens, i)
		}
		if depth <= 0 || tokens[i].text == ";" {
			return i + 1
		}
	}
	return len(tokens)
}

func (u *unit) add(d *declaration) {
	d.place, u.all = len(u.all), append(u.all, d)
	d.parse = sync.OnceValues(func() (*syntax, *Error) { return parse(d) })
	for _, name := range d.outline() {
		if known := u.names[name]; len(known) == 0 || known[len(known)-1] != d {
			u.names[name] = append(known, d)
		}
	}
	for i, t := range d.tokens {
		if t.text == "operator" {
			symbol := textAt(d.tokens, i+1)
			u.operators[symbol] = append(u.operators[symbol], overload{d, i})
		}
	}
	if d.function == "" {
		d.body = 0
	}
}

// lookup returns the declarations of a name: the unit's own, or else the built-in ones.
func (u *unit) lookup(name string) []*declaration {
	if own := u.names[name]; own != nil {
		return own
	}
	return builtins().names[name]
}

// isType reports whether a typedef at the top level declares a name.
func (u *unit) isType(name string) bool {
	all := u.lookup(name)
	return all != nil && all[0].isType && !all[0].enumerates(name)
}
