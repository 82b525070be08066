package trace

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bitflip/bitops/lang"
)

var wholeSuite = flag.Bool("whole-suite", false, "take Go's tests of fixed bugs and of constant operands too")

func TestGosOwnTestsRunAsTheCompilerRunsThem(t *testing.T) {
	t.Parallel()
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	const compilerTests = "src/cmd/compile/internal/test/"
	patterns := []string{"test/*.go", compilerTests + "testdata/arith_test.go", compilerTests + "testdata/arithBoundary_test.go"}
	if *wholeSuite {
		patterns = []string{"test/*.go", "test/*/*.go", compilerTests + "*.go", compilerTests + "testdata/*.go"}
	}
	var units []unit
	for _, pattern := range patterns {
		paths, err := filepath.Glob(filepath.Join(strings.TrimSpace(string(root)), pattern))
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			u := whatFits(t, path)
			if len(u.funcs) > 0 {
				units = append(units, u)
			}
		}
	}
	if len(units) == 0 {
		t.Skip("this Go installation comes without its tests")
	}
	count := holdToCompiler(t, units, 24)
	t.Logf("%d functions of %d files agree on %d runs, %d of them faults", count.funcs, len(units), count.runs, count.faults)
}

// miscompiled has x>>s | y<<((64-s)&63), which Go 1.26 turns into one double shift on amd64. For s = 0 that gives x, not x|y.
const miscompiled = "check128bitShifts"

// whatFits cuts a file down to the functions of the kernel language, and what they name.
func whatFits(t *testing.T, path string) unit {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	u := unit{origin: path}
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.SkipObjectResolution)
	if err != nil {
		return u // many are wrong on purpose
	}
	homes := homesOf(file)
	sourceOf := func(decls map[int]bool) (source string) {
		for _, i := range slices.Sorted(maps.Keys(decls)) {
			source += string(text[file.Decls[i].Pos()-1:file.Decls[i].End()-1]) + "\n"
		}
		return source
	}
	kept := map[int]bool{}
	for i, decl := range file.Decls {
		decl, isFunc := decl.(*ast.FuncDecl)
		if !isFunc || decl.Recv != nil || decl.Type.Results == nil || len(homes[decl.Name.Name]) != 1 || decl.Name.Name == miscompiled {
			continue
		}
		needed := namedBy(file, homes, i)
		fn := kernelIn(sourceOf(needed), decl.Name.Name)
		if fn != nil && !mustNotCompile(text, file, needed) && !runsAtStart(file, needed) {
			u.funcs = append(u.funcs, fn)
			maps.Copy(kept, needed)
		}
	}
	u.source = sourceOf(kept)
	if _, err := lang.Parse("", u.source); err != nil && len(u.source) < lang.MaxSource {
		u.funcs = nil
	}
	return u
}

func kernelIn(source, name string) *lang.Func {
	program, err := lang.Parse("", source)
	if err != nil {
		return nil
	}
	fn, err := program.Func(name)
	if err != nil {
		return nil
	}
	return fn
}

// mustNotCompile reports whether some declarations are there to be refused, as for an unused variable, which we let pass.
func mustNotCompile(text []byte, file *ast.File, decls map[int]bool) bool {
	heading, _, _ := strings.Cut(string(text), "\n")
	for i := range decls {
		source := string(text[file.Decls[i].Pos()-1 : file.Decls[i].End()-1])
		if strings.HasPrefix(heading, "// errorcheck") && !strings.Contains(heading, "-0") && strings.Contains(source, "ERROR") {
			return true
		}
	}
	return false
}

// runsAtStart reports whether some declarations run code before main does, which may be there to panic.
func runsAtStart(file *ast.File, decls map[int]bool) bool {
	for i := range decls {
		if fn, isFunc := file.Decls[i].(*ast.FuncDecl); isFunc && fn.Name.Name == "init" {
			return true
		}
		group, isGroup := file.Decls[i].(*ast.GenDecl)
		if !isGroup || group.Tok != token.VAR {
			continue
		}
		for node := range ast.Preorder(group) {
			if _, isCall := node.(*ast.CallExpr); isCall {
				return true
			}
		}
	}
	return false
}

// homesOf returns the declarations that introduce each name.
func homesOf(file *ast.File) map[string][]int {
	homes := map[string][]int{}
	for i, decl := range file.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Recv == nil {
					homes[node.Name.Name] = append(homes[node.Name.Name], i)
				}
			case *ast.TypeSpec:
				homes[node.Name.Name] = append(homes[node.Name.Name], i)
			case *ast.ValueSpec:
				for _, name := range node.Names {
					homes[name.Name] = append(homes[name.Name], i)
				}
			}
			_, isGroup := node.(*ast.GenDecl)
			return isGroup
		})
	}
	delete(homes, "_")
	return homes
}

// namedBy returns a declaration and all that it names, directly or not.
func namedBy(file *ast.File, homes map[string][]int, first int) map[int]bool {
	needed := map[int]bool{first: true}
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		for node := range ast.Preorder(file.Decls[queue[0]]) {
			name, isName := node.(*ast.Ident)
			if !isName {
				continue
			}
			for _, home := range homes[name.Name] {
				if !needed[home] {
					needed[home] = true
					queue = append(queue, home)
				}
			}
		}
	}
	return needed
}
