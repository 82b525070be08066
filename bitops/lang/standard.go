package lang

import (
	_ "embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"sync"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

const (
	bitsPath = "math/bits"
	mathPath = "math"
)

//go:embed mathbits.go.txt
var bitsSource string

func mathSource() string {
	const limits = "const MinInt%[1]s, MaxInt%[1]s, MaxUint%[1]s = -1 << (%[2]d - 1), 1<<(%[2]d-1) - 1, 1<<%[2]d - 1\n"
	text := "package math\n" + fmt.Sprintf(limits, "", 64)
	for _, width := range []int{8, 16, 32, 64} {
		text += fmt.Sprintf(limits, fmt.Sprint(width), width)
	}
	return text
}

// A panic whose message does not type-check would not count as a function's end, so the usual makers of messages are declared.
const (
	fmtSource    = "package fmt\nfunc Sprint(...any) string\nfunc Sprintf(string, ...any) string\nfunc Errorf(string, ...any) error"
	errorsSource = "package errors\nfunc New(string) error"
)

func isStandard(path string) bool { return path == bitsPath || path == mathPath }

// The standard packages are checked and lowered once, for all programs.
var (
	standardOnce, funcsOnce sync.Once
	standardProgram         *Program
	standardErr, funcsErr   error
	bitsFuncs               = map[string]*Func{}
)

func standard() (*Program, error) {
	standardOnce.Do(func() { standardProgram, standardErr = checkStandard() })
	return standardProgram, standardErr
}

func checkStandard() (_ *Program, err error) {
	defer unwind.Catch[*Error](&err)
	p := newProgram()
	sources := []*ir.File{
		{Name: bitsPath, Text: bitsSource}, {Name: mathPath, Text: mathSource()},
		{Name: "fmt", Text: fmtSource}, {Name: "errors", Text: errorsSource},
	}
	for _, source := range sources {
		file := unwind.Must(p.parse(source, "", parser.SkipObjectResolution))
		p.packages[source.Name] = types.NewPackage(source.Name, "")
		if source.Name == bitsPath {
			p.files = []*ast.File{file}
		}
		if faults := unwind.Must(p.typeCheck(p.packages[source.Name], nil, []*ast.File{file})); faults != nil {
			return nil, p.mistyped(faults[0])
		}
	}
	return p, nil
}

// standardFuncs returns the functions of math/bits by name.
func standardFuncs() (map[string]*Func, error) {
	funcsOnce.Do(func() {
		defer unwind.Catch[*Error](&funcsErr)
		l := unwind.Must(standard()).newLowering()
		for _, decl := range l.functions() {
			bitsFuncs[decl.Name.Name] = l.instantiate(decl, nil, nil).fn
		}
		l.finish()
	})
	return bitsFuncs, funcsErr
}
