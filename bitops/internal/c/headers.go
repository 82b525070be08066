package c

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"bitflip/bitops/internal/ir"
)

// input is the file or one of its headers, as logical lines.
type input struct {
	lines    [][]token
	includes map[int]int     // the input that a line includes
	found    map[string]bool // the quoted headers that it names and that exist
}

func isDirective(line []token, name string) bool {
	return line[0].text == "#" && textAt(line, 1) == name
}

// reader gathers a file and the headers that it may include.
type reader struct {
	source Source
	inputs []*input
	known  map[string]int // by path; -1 if there is no such file
	bytes  int
}

func readInputs(source Source) []*input {
	r := &reader{source: source, known: map[string]int{path.Clean(source.File.Name): 0}}
	r.add(source.File, ir.Span{})
	return r.inputs
}

func (r *reader) add(file *ir.File, includedAt ir.Span) {
	r.bytes += len(file.Text)
	if r.bytes > r.source.MaxBytes || len(r.inputs) == r.source.MaxFiles {
		panic(&Error{Problem: TooMuchInput, Span: includedAt})
	}
	in := &input{includes: map[int]int{}, found: map[string]bool{}}
	r.inputs = append(r.inputs, in)
	tokens := lex(file)
	checkLastComment(file, tokens)
	for i, t := range tokens {
		if file.Language == ir.CPlusPlus && operatorWords[t.text] != "" {
			tokens[i] = t.as(operatorWords[t.text])
		}
	}
	for start, end := 0, 1; start < len(tokens); end++ {
		if end == len(tokens) || tokens[end].startsLine {
			in.lines, start = append(in.lines, tokens[start:end]), end
		}
	}
	for i, line := range in.lines {
		if line[0].text == "#" {
			r.findHeaders(file, in, i)
		}
	}
}

// findHeaders looks for those that a directive includes, or asks about.
func (r *reader) findHeaders(file *ir.File, in *input, index int) {
	line := in.lines[index]
	for i, t := range line {
		isIncluded := i == 2 && isDirective(line, "include")
		if t.kind != stringLiteral || (!isIncluded && textAt(line, i-2) != "__has_include") {
			continue
		}
		header := r.find(file, t)
		if header < 0 {
			continue
		}
		in.found[path.Clean(strings.Trim(t.text, `"`))] = true
		if isIncluded {
			in.includes[index] = header
		}
	}
}

// find returns the input for a quoted include, or -1. It looks beside the including file, and then at the folder's top.
func (r *reader) find(from *ir.File, quoted token) int {
	name := strings.Trim(quoted.text, `"`)
	if r.source.Folder == nil || path.IsAbs(name) {
		return -1
	}
	for _, candidate := range []string{path.Join(path.Dir(from.Name), name), path.Clean(name)} {
		if _, tried := r.known[candidate]; !tried {
			r.read(candidate, from.Language, quoted.span)
		}
		if r.known[candidate] >= 0 {
			return r.known[candidate]
		}
	}
	return -1
}

// read takes a header that cannot be read for an empty one: it matters only if the function needs a name from it.
func (r *reader) read(name string, language ir.Language, includedAt ir.Span) {
	r.known[name] = -1
	text, err := readAtMost(r.source.Folder, name, r.source.MaxBytes-r.bytes+1)
	if err != nil {
		return
	}
	r.known[name] = len(r.inputs)
	r.add(&ir.File{Name: name, Text: text, Language: language}, includedAt)
}

func readAtMost(folder fs.FS, name string, bytes int) (string, error) {
	if !fs.ValidPath(name) {
		return "", fs.ErrInvalid
	}
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(file, int64(bytes)))
	return string(text), errors.Join(err, file.Close())
}
