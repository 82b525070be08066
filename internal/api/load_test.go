package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// source is a package as go list describes it.
type source struct {
	ImportPath, Name, Dir string
	GoFiles               []string
	DepOnly, Standard     bool
}

// loader checks the declarations of a package when it is first imported.
type loader struct {
	t       *testing.T
	files   *token.FileSet
	sources map[string]source
	checked map[string]*types.Package
}

// Import leaves out other modules, which are large. A type of theirs in the API would be listed as invalid.
func (l *loader) Import(path string) (*types.Package, error) {
	if pkg := l.checked[path]; pkg != nil {
		return pkg, nil
	}
	s, found := l.sources[path]
	if !found || (s.DepOnly && !s.Standard) {
		return nil, fmt.Errorf("%s is left out", path)
	}
	config := types.Config{Importer: l, IgnoreFuncBodies: true, Error: func(error) {}}
	pkg, err := config.Check(path, l.files, s.parse(l.t, l.files), nil)
	if err != nil && !errors.As(err, new(types.Error)) { // what is left out causes type errors, and the check goes on past them
		return nil, err
	}
	l.checked[path] = pkg
	return pkg, nil
}

// load returns the packages of a module that others can import.
// It checks declarations from source, as compiling would have to build the window's C code.
func load(t *testing.T, root string) (public []*types.Package) {
	t.Helper()
	command := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Name,Dir,GoFiles,DepOnly,Standard", "./...")
	command.Dir = root
	command.Env = append(command.Environ(), "CGO_ENABLED=0")
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go list in %s: %v", root, err)
	}
	l := &loader{t, token.NewFileSet(), map[string]source{}, map[string]*types.Package{"unsafe": types.Unsafe}}
	for sources := json.NewDecoder(bytes.NewReader(output)); sources.More(); {
		var s source
		if err := sources.Decode(&s); err != nil {
			t.Fatal(err)
		}
		l.sources[s.ImportPath] = s // go list gives a package after all that it imports
		if s.DepOnly || s.Name == "main" || slices.Contains(strings.Split(s.ImportPath, "/"), "internal") {
			continue
		}
		pkg, err := l.Import(s.ImportPath)
		if err != nil {
			t.Fatal(err)
		}
		public = append(public, pkg)
	}
	return public
}

func (s source) parse(t *testing.T, files *token.FileSet) (parsed []*ast.File) {
	for _, name := range s.GoFiles {
		file, err := parser.ParseFile(files, filepath.Join(s.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		parsed = append(parsed, file)
	}
	return parsed
}
