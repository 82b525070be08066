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
	includes map[int]int // the input that a line includes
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
	in := &input{includes: map[int]int{}}
	r.inputs = append(r.inputs, in)
	tokens := lex(file)
	for start, end := 0, 1; start < len(tokens); end++ {
		if end == len(tokens) || tokens[end].startsLine {
			in.lines, start = append(in.lines, tokens[start:end]), end
		}
	}
	for i, line := range in.lines {
		if !isDirective(line, "include") || len(line) < 3 || line[2].kind != stringLiteral {
			continue
		}
		if header := r.find(file, line[2]); header >= 0 {
			in.includes[i] = header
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
