// Package c lowers C, and the C++ that is C in other words, to the checked form.
//
// modernc.org/cc preprocesses the source. The result is cut into top-level declarations, and each is parsed only when
// the chosen function reaches it, so the rest of a file may hold anything. Names and types are worked out here, as every
// promotion has to become a step. The rules are those of C17 as gcc takes it on x86-64 Linux.
package c

import (
	"errors"
	"io/fs"
	"iter"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// Source is a file, and what it may draw on. lang.Source describes the fields.
type Source struct {
	File     *ir.File
	Folder   fs.FS
	Wrapv    bool
	Kernel   func(name string) *ir.Func // nil if there is none of that name
	Tabulate func(*ir.Func) ([][]uint64, error)

	MaxBytes, MaxFiles int // with its headers
}

// Program is preprocessed source. It is not safe for concurrent use; the functions that it returns are.
type Program struct {
	source  Source
	unit    *unit
	globals map[*declaration]*scope // what each has declared, once it has been lowered
	enums   map[*ir.Type]bool
	folds   bool // arithmetic on constants is worked out beforehand, as in Go
	strict  bool // see Answer

	companions map[string]*unit      // by path
	neighbours map[string][]*ir.File // the other source files, by folder
}

// Open preprocesses a file. The error is an *Error.
func Open(source Source) (p *Program, err error) {
	defer unwind.Catch[*Error](&err)
	u := newUnit(preprocess(source), source.File.Language)
	if u.language == ir.C && u.needsCPlusPlus(source.File.Name) {
		source.File.Language = ir.CPlusPlus
		u = newUnit(preprocess(source), ir.CPlusPlus)
	}
	return &Program{
		source: source, unit: u, folds: true, companions: map[string]*unit{}, neighbours: map[string][]*ir.File{},
		globals: map[*declaration]*scope{}, enums: map[*ir.Type]bool{},
	}, nil
}

// Names lists the functions of the file itself. Where several have one name, the later ones are name#2 and so on.
func (p *Program) Names() (names []string) {
	for name, d := range p.definitions() {
		if d.tokens[0].span.InSource().File == p.source.File {
			names = append(names, name)
		}
	}
	return names
}

// definitions yields the functions of the file, and then those of its headers.
func (p *Program) definitions() iter.Seq2[string, *declaration] {
	return func(yield func(string, *declaration) bool) {
		seen := map[string]int{}
		for _, own := range []bool{true, false} {
			for _, d := range p.unit.all {
				if d.body == 0 || own != (d.tokens[0].span.InSource().File == p.source.File) {
					continue
				}
				name := d.function
				seen[name]++
				if seen[name] > 1 {
					name += "#" + strconv.Itoa(seen[name])
				}
				if !yield(name, d) {
					return
				}
			}
		}
	}
}

// Func returns the function called name. The error is an *Error, or what Tabulate returned.
func (p *Program) Func(name string) (fn *ir.Func, err error) {
	defer unwind.Catch[*Error](&err)
	for candidate, d := range p.definitions() {
		if candidate == name {
			return newLinker(p).chosen(d), nil
		}
	}
	// A bracket that is left open swallows what follows it.
	if p.unit.damage != nil {
		return nil, p.unit.damage
	}
	return nil, &Error{Problem: NoFunction, Detail: name}
}

// Expression wraps source that is one expression in a function. Each name in it to which typeOf gives a type becomes a parameter.
func Expression(source Source, typeOf func(name string) string) (*ir.Func, error) {
	text := source.File
	var params []string
	depth := 0
	for _, t := range lex(text) {
		switch t.text {
		case "(":
			depth++
		case ")":
			depth--
		}
		param := typeOf(t.text) + " " + t.text
		if t.kind == identifier && typeOf(t.text) != "" && !slices.Contains(params, param) {
			params = append(params, param)
		}
		if t.text == ";" || t.text == "#" || t.text == "}" || depth < 0 {
			return nil, &Error{Syntax, t.span, t.text}
		}
	}
	opening := "auto expression(" + strings.Join(params, ", ") + ") {\n\treturn "
	source.File = &ir.File{Text: opening + text.Text + "\n\t;\n}\n", Language: text.Language}
	p, err := Open(source)
	var fn *ir.Func
	if err == nil {
		p.folds = false // its working is what the user wants to see
		fn, err = p.Func("expression")
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		place := func(offset int) int { return min(max(offset-len(opening), 0), len(text.Text)) }
		if fault.Span.Start >= len(opening)+len(text.Text) {
			fault.Problem, fault.Detail = Unfinished, ""
		}
		fault.Span = ir.Span{File: text, Start: place(fault.Span.Start), End: place(fault.Span.End)}
	}
	return fn, err
}
