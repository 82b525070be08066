package c

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing/fstest"
	"unicode/utf8"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/ir"
)

// cc's preprocessor gives back bare text. To keep the source's places through it, a marker is put in front of each use
// of a macro, and of each run of other tokens. What follows a marker in the output came from that stretch of source.
const markerPrefix = "__bitflip_"

// expansionWork is how many tokens macros may add, which also ends a header that includes itself.
const expansionWork = 1 << 18

// trueNumber is what true expands to, so that an #if takes it for 1 even through a macro. The output gets true back.
const trueNumber = "0000000000000000000000000000001"

//go:embed predefined.h.txt
var predefined string

var abi = sync.OnceValue(func() *cc.ABI {
	abi, err := cc.NewABI("linux", "amd64")
	if err != nil {
		panic(err) // cc knows that one
	}
	return abi
})

var predefinedNames = sync.OnceValue(func() map[string]bool {
	text := predefined + cMacros + cPlusPlusMacros
	for i, s := range supplies {
		text += strings.Join(s.directives(i), "\n") + "\n"
	}
	names, tokens := map[string]bool{"assert": true}, lex(&ir.File{Text: text})
	for i, t := range tokens {
		if t.text == "define" {
			names[textAt(tokens, i+1)] = true
		}
	}
	return names
})

// marker writes the inputs as cc is to see them.
type marker struct {
	macros    map[string]bool // every name that is defined anywhere
	stretches [][]token
	out       strings.Builder
	lines     []ir.Span // where each line of out came from
}

// preprocess returns the tokens of a file with its headers.
func preprocess(source Source) []token {
	inputs := readInputs(source)
	m, tokenCount := &marker{macros: maps.Clone(predefinedNames())}, 0
	mentioned := map[string]bool{} // in a directive
	for _, in := range inputs {
		for _, line := range in.lines {
			tokenCount += len(line)
			for i := 1; i < len(line) && line[0].text == "#"; i++ {
				mentioned[line[i].text] = true
			}
			if isDirective(line, "define") {
				m.macros[textAt(line, 2)] = true
			}
		}
	}
	files, lines := fstest.MapFS{}, map[string][]ir.Span{}
	if mentioned["__has_include"] {
		files = headerStubs(source.File.Language, inputs)
	}
	for i, in := range inputs {
		name := strconv.Itoa(i)
		m.write(in, name)
		files[name], lines[name] = &fstest.MapFile{Data: []byte(m.out.String())}, m.lines
		m.out, m.lines = strings.Builder{}, nil
	}
	dialect := dialectMacros(source.File.Language, mentioned)
	if !m.macros["true"] {
		dialect += "#define true " + trueNumber + "\n"
	}
	config := &cc.Config{
		ABI: abi(), FS: files, FSOnly: true, ExpansionLimit: expansionWork + 16*tokenCount, HasBuiltin: hasBuiltin,
		IncludePaths: []string{".", quotedFolder, systemFolder}, SysIncludePaths: []string{systemFolder},
	}
	var output strings.Builder
	message := guarded(func() error {
		return cc.Preprocess(config, []cc.Source{{Name: "<predefined>", Value: dialect + predefined}, {Name: "0", FS: files}}, &output)
	})
	if message != "" {
		panic(directiveError(message, lines))
	}
	return m.placeTokens(lex(&ir.File{Text: output.String()}))
}

func directiveError(message string, lines map[string][]ir.Span) *Error {
	file, line, text := splitMessage(message)
	fault := &Error{Problem: Directive, Detail: text}
	if line >= 1 && line <= len(lines[file]) {
		fault.Span = lines[file][line-1]
	}
	if strings.Contains(text, "limit") || strings.Contains(text, "too many include") {
		fault.Problem, fault.Detail = Expansion, ""
	}
	return fault
}

func (m *marker) write(in *input, name string) {
	once := slices.ContainsFunc(in.lines, func(line []token) bool { return isDirective(line, "pragma") && textAt(line, 2) == "once" })
	if once {
		m.writeLine(in.lines[0][0], "#ifndef __once_"+name)
		m.writeLine(in.lines[0][0], "#define __once_"+name)
	}
	var text []token // since the last directive
	for i, line := range in.lines {
		if line[0].text != "#" {
			text = append(text, line...)
			continue
		}
		m.writeText(text)
		text = nil
		if header, found := in.includes[i]; found {
			m.writeStretch(line[0], nil) // cc counts only text towards its limit
			m.writeLine(line[0], fmt.Sprintf(`#include "%d"`, header))
		} else {
			m.writeDirective(line)
		}
	}
	m.writeText(text)
	if once {
		m.writeLine(in.lines[0][0], "#endif")
	}
	m.out.WriteString("\n")
}

func (m *marker) writeLine(from token, text string) {
	m.out.WriteString(text + "\n")
	m.lines = append(m.lines, from.span)
}

func (m *marker) writeDirective(line []token) {
	switch name := textAt(line, 1); name {
	case "include", "include_next", "import":
		for _, text := range systemInclude(strings.Trim(spell(line[2:]), `<>"`)) {
			m.writeLine(line[0], text)
		}
	case "if", "elif":
		m.writeLine(line[0], spell(withTruths(line)))
	case "elifdef":
		m.writeLine(line[0], "#elif defined "+spell(line[2:]))
	case "elifndef":
		m.writeLine(line[0], "#elif !defined "+spell(line[2:]))
	case "pragma":
		if textAt(line, 2) == "pack" {
			m.writeText([]token{line[2].as(packed), line[2].as(";")})
		}
		if textAt(line, 2) == "pop_macro" && m.macros[strings.Trim(textAt(line, 4), `"`)] {
			m.writeLine(line[0], "#error "+spell(line[1:]))
		}
	case "warning", "line", "ident", "":
	default:
		m.writeLine(line[0], spell(line))
	}
}

// withTruths puts !! before each bracket around && or ||, to which cc gives the value of an operand and not 1.
func withTruths(line []token) (mended []token) {
	for i, t := range line {
		isCall := i > 2 && line[i-1].kind == identifier
		if t.text == "(" && !isCall && isLogical(line[i+1:max(closer(line, i), i+1)]) {
			mended = append(mended, t.as("!"), t.as("!"))
		}
		mended = append(mended, t)
	}
	return mended
}

func isLogical(expression []token) (logical bool) {
	for i := 0; i < len(expression); i = closer(expression, i) + 1 {
		if text := expression[i].text; text == "?" || text == "," {
			return false
		}
		logical = logical || expression[i].text == "&&" || expression[i].text == "||"
	}
	return logical
}

// foreignPrefix stands for a character that cc would refuse at once, though it may never be reached.
const foreignPrefix = "__foreign_"

// hiddenPrefix keeps cc from giving a name its own meaning: it sees other lines than the source's, and has clang's tests.
const hiddenPrefix = "__hidden_"

// stringOfMacro stands for a string that # has made of a spelling which is not the source's. It is refused if reached.
const stringOfMacro = "__stringified"

var hidden = wordSet("__LINE__ __FILE__ __has_feature __has_extension")

func spell(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		if t.spaced {
			text.WriteByte(' ')
		}
		text.WriteString(spelling(t))
	}
	return strings.TrimLeft(text.String(), " ")
}

func spelling(t token) string {
	switch {
	case t.kind == foreign:
		char, _ := utf8.DecodeRuneInString(t.text)
		return fmt.Sprintf(" %s%d ", foreignPrefix, char)
	case hidden[t.text]:
		return hiddenPrefix + t.text
	case strings.Contains(t.text, "\n"): // a literal that a backslash carries over a line's end
		return strings.NewReplacer("\\\r\n", "", "\\\n", "", "\n", "").Replace(t.text)
	}
	return t.text
}

// writeText writes tokens that are no directive, with their markers. A macro's arguments get none, as they may be pasted.
func (m *marker) writeText(tokens []token) {
	for len(tokens) > 0 {
		length := 1
		if m.macros[tokens[0].text] {
			for textAt(tokens, length) == "(" {
				length = closer(tokens, length) + 1
			}
		} else {
			for length < len(tokens) && !m.macros[tokens[length].text] && !tokens[length].startsLine {
				length++
			}
		}
		m.writeStretch(tokens[0], tokens[:length])
		tokens = tokens[length:]
	}
}

func (m *marker) writeStretch(from token, stretch []token) {
	m.writeLine(from, markerPrefix+strconv.Itoa(len(m.stretches))+" "+spell(stretch))
	m.stretches = append(m.stretches, stretch)
}

// placeTokens takes the markers out of the output, and gives each other token its place.
func (m *marker) placeTokens(output []token) (placed []token) {
	for i, t := range output {
		if t.text == trueNumber {
			output[i] = t.as("true")
		}
		if t.kind == stringLiteral && (strings.Contains(t.text, trueNumber) || strings.Contains(t.text, hiddenPrefix)) {
			output[i] = t.as(stringOfMacro)
		}
		if name := strings.TrimPrefix(t.text, hiddenPrefix); hidden[name] {
			output[i].text = name
		}
	}
	isMarker := func(t token) bool { return strings.HasPrefix(t.text, markerPrefix) }
	for len(output) > 0 {
		index, err := strconv.Atoi(strings.TrimPrefix(output[0].text, markerPrefix))
		if err != nil || !isMarker(output[0]) || index < 0 || index >= len(m.stretches) {
			panic(&Error{Problem: Directive, Detail: output[0].text})
		}
		output = output[1:]
		length := slices.IndexFunc(output, isMarker)
		if length < 0 {
			length = len(output)
		}
		placed = append(placed, placeStretch(m.stretches[index], output[:length])...)
		output = output[length:]
	}
	return placed
}

// placeStretch returns the source's own tokens if the output is the same, and else the output as their expansion.
func placeStretch(source, output []token) []token {
	unchanged := func(a, b token) bool {
		return a.text == b.text || (a.kind == foreign && strings.HasPrefix(b.text, foreignPrefix))
	}
	if slices.EqualFunc(source, output, unchanged) {
		return source
	}
	use := join(source[0].span, source[len(source)-1].span)
	expansion := &ir.File{Name: use.File.Name, Language: use.File.Language, Origin: &use}
	var text strings.Builder
	for i, t := range output {
		if t.spaced && i > 0 {
			text.WriteByte(' ')
		}
		if code, err := strconv.Atoi(strings.TrimPrefix(t.text, foreignPrefix)); err == nil && t.kind == identifier {
			output[i].kind, output[i].text = foreign, string(rune(code))
		}
		output[i].span = ir.Span{File: expansion, Start: text.Len(), End: text.Len() + len(output[i].text)}
		text.WriteString(output[i].text)
	}
	expansion.Text = text.String()
	return output
}
