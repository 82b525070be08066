package c

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"bitflip/bitops/internal/ir"
)

// Whether a global keeps its first value is told from names alone, as the code that uses it need not be understood.

var changers = wordSet("= += -= *= /= %= &= |= ^= <<= >>= ++ --")

// mayChange returns a place in some declarations that may change a variable, or nil. It goes by names alone.
func (u *unit) mayChange(within []*declaration, declared token, dimensions int) *token {
	for _, d := range within {
		announces := d.body == 0 && d.announces()
		if announces && (u.language != ir.CPlusPlus || d.function == "") {
			continue
		}
		for i, t := range d.tokens {
			if t.text != declared.text || t.span == declared.span {
				continue
			}
			// In C++, int n(next(k)); has the outline of a prototype, and runs before main.
			isOther := textAt(d.tokens, i-1) == "." || textAt(d.tokens, i-1) == "->" || (announces && followsType(d.tokens, i))
			if !isOther && u.changes(d.tokens, i, dimensions) {
				return &d.tokens[i]
			}
		}
	}
	return nil
}

// followsType reports whether a name stands where a parameter's would.
func followsType(tokens []token, at int) bool {
	for at--; textAt(tokens, at) == "*" || textAt(tokens, at) == "&"; {
		at--
	}
	return isIdentifier(tokens, at)
}

// namesReference reports whether some typedef may stand for a reference, which can then be bound without an &.
func (u *unit) namesReference() bool {
	return slices.ContainsFunc(u.all, func(d *declaration) bool { return d.isType && d.has("&") })
}

// changes reports whether a use of a variable assigns to it, or hands it to something that could.
func (u *unit) changes(tokens []token, at, dimensions int) bool {
	before, after, indexes := aroundPlace(tokens, at)
	prefix, suffix := textAt(tokens, before), textAt(tokens, after)
	endsValue := before > 0 && (isName(tokens[before-1]) || tokens[before-1].kind == number || tokens[before-1].text == "]")
	isArgument := (prefix == "(" || prefix == "," || prefix == "{") && (suffix == ")" || suffix == "," || suffix == "}")
	switch {
	case prefix == "sizeof":
		return false
	case indexes < dimensions || changers[suffix] || prefix == "++" || prefix == "--" || (prefix == "&" && !endsValue):
		return true
	case before >= 0 && tokens[before].kind == stringLiteral: // an operand of assembly
		return true
	case u.language != ir.CPlusPlus:
		return false
	}
	standsAlone := (prefix == "=" || prefix == "return") && (suffix == ";" || suffix == ",")
	return isArgument || prefix == ">>" || (standsAlone && u.namesReference()) || mayBindReference(tokens, before, after)
}

// mayBindReference reports whether C++ may use the place between two tokens as more than a value.
func mayBindReference(tokens []token, before, after int) bool {
	prefix, suffix := textAt(tokens, before), textAt(tokens, after)
	switch prefix {
	case "=":
		return strings.HasPrefix(textAt(tokens, before-2), "&") && (suffix == ";" || suffix == "," || suffix == "}")
	case "return":
		parameters := slices.IndexFunc(tokens, func(t token) bool { return t.text == "(" })
		return suffix == ";" && slices.ContainsFunc(tokens[:max(parameters, 0)], func(t token) bool { return t.text == "&" })
	case "?":
		return suffix == ":" && isAssignedGroup(tokens, after)
	}
	return prefix == ":" && isAssignedGroup(tokens, after)
}

// isAssignedGroup reports whether the brackets around an index are changed as a whole, as in (c ? a : b) = 1.
func isAssignedGroup(tokens []token, at int) bool {
	for at < len(tokens) && tokens[at].text != ";" && !closes(tokens[at].text) {
		at = closer(tokens, at) + 1
	}
	return textAt(tokens, at) == ")" && changers[textAt(tokens, at+1)]
}

// aroundPlace returns the tokens before and after a name with its qualifiers, indexes, fields and brackets.
func aroundPlace(tokens []token, at int) (before, after, indexes int) {
	before, after = at-1, at+1
	for {
		isCall := isIdentifier(tokens, before-1) && !keywords[tokens[before-1].text]
		switch {
		case textAt(tokens, before) == "::" && before > 0 && isName(tokens[before-1]):
			before -= 2
		case textAt(tokens, before) == "::":
			before--
		case textAt(tokens, after) == "[":
			after, indexes = closer(tokens, after)+1, indexes+1
		case textAt(tokens, after) == ".":
			after += 2
		case textAt(tokens, before) == "(" && textAt(tokens, after) == ")" && !isCall:
			before, after = before-1, after+1
		default:
			return before, after, indexes
		}
	}
}

// changeBeside returns a place that may change an extern variable in another source file beside its definition, or nil.
func (p *Program) changeBeside(definition *declaration, name token, dimensions int) *token {
	if p.source.Folder == nil {
		return nil
	}
	own := path.Clean(definition.file().Name)
	for _, file := range p.sourcesIn(path.Dir(own), name.span) {
		if file.Name == own || !strings.Contains(file.Text, name.text) {
			continue
		}
		whole := &declaration{tokens: lex(file), body: 1}
		if change := definition.unit.mayChange([]*declaration{whole}, name, dimensions); change != nil {
			return change
		}
	}
	return nil
}

// sourcesIn returns the source files of a folder, without the opened one. One that cannot be read is refused.
func (p *Program) sourcesIn(folder string, wantedAt ir.Span) []*ir.File {
	if files, known := p.neighbours[folder]; known {
		return files
	}
	entries, err := fs.ReadDir(p.source.Folder, folder)
	if err != nil {
		panic(refuse(Changing, wantedAt))
	}
	var files []*ir.File
	room, endings := p.source.MaxBytes, slices.Concat(sourceEndings[ir.C], sourceEndings[ir.CPlusPlus])
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if entry.IsDir() || !slices.Contains(endings, path.Ext(name)) || name == path.Clean(p.source.File.Name) {
			continue
		}
		text, err := readAtMost(p.source.Folder, name, room+1)
		if err != nil {
			panic(refuse(Changing, wantedAt))
		}
		room -= len(text)
		if room < 0 || len(files) == p.source.MaxFiles {
			panic(&Error{Problem: TooMuchInput, Span: wantedAt.InSource()})
		}
		files = append(files, &ir.File{Name: name, Text: text, Language: p.unit.language})
	}
	p.neighbours[folder] = files
	return files
}
