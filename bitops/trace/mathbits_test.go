package trace

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"bitflip/bitops/lang"
)

var realBits = map[string]reflect.Value{
	"OnesCount":       reflect.ValueOf(bits.OnesCount),
	"OnesCount8":      reflect.ValueOf(bits.OnesCount8),
	"OnesCount16":     reflect.ValueOf(bits.OnesCount16),
	"OnesCount32":     reflect.ValueOf(bits.OnesCount32),
	"OnesCount64":     reflect.ValueOf(bits.OnesCount64),
	"Len":             reflect.ValueOf(bits.Len),
	"Len8":            reflect.ValueOf(bits.Len8),
	"Len16":           reflect.ValueOf(bits.Len16),
	"Len32":           reflect.ValueOf(bits.Len32),
	"Len64":           reflect.ValueOf(bits.Len64),
	"LeadingZeros":    reflect.ValueOf(bits.LeadingZeros),
	"LeadingZeros8":   reflect.ValueOf(bits.LeadingZeros8),
	"LeadingZeros16":  reflect.ValueOf(bits.LeadingZeros16),
	"LeadingZeros32":  reflect.ValueOf(bits.LeadingZeros32),
	"LeadingZeros64":  reflect.ValueOf(bits.LeadingZeros64),
	"TrailingZeros":   reflect.ValueOf(bits.TrailingZeros),
	"TrailingZeros8":  reflect.ValueOf(bits.TrailingZeros8),
	"TrailingZeros16": reflect.ValueOf(bits.TrailingZeros16),
	"TrailingZeros32": reflect.ValueOf(bits.TrailingZeros32),
	"TrailingZeros64": reflect.ValueOf(bits.TrailingZeros64),
	"RotateLeft":      reflect.ValueOf(bits.RotateLeft),
	"RotateLeft8":     reflect.ValueOf(bits.RotateLeft8),
	"RotateLeft16":    reflect.ValueOf(bits.RotateLeft16),
	"RotateLeft32":    reflect.ValueOf(bits.RotateLeft32),
	"RotateLeft64":    reflect.ValueOf(bits.RotateLeft64),
	"Reverse":         reflect.ValueOf(bits.Reverse),
	"Reverse8":        reflect.ValueOf(bits.Reverse8),
	"Reverse16":       reflect.ValueOf(bits.Reverse16),
	"Reverse32":       reflect.ValueOf(bits.Reverse32),
	"Reverse64":       reflect.ValueOf(bits.Reverse64),
	"ReverseBytes":    reflect.ValueOf(bits.ReverseBytes),
	"ReverseBytes16":  reflect.ValueOf(bits.ReverseBytes16),
	"ReverseBytes32":  reflect.ValueOf(bits.ReverseBytes32),
	"ReverseBytes64":  reflect.ValueOf(bits.ReverseBytes64),
	"Add":             reflect.ValueOf(bits.Add), "Add32": reflect.ValueOf(bits.Add32), "Add64": reflect.ValueOf(bits.Add64),
	"Sub": reflect.ValueOf(bits.Sub), "Sub32": reflect.ValueOf(bits.Sub32), "Sub64": reflect.ValueOf(bits.Sub64),
	"Mul": reflect.ValueOf(bits.Mul), "Mul32": reflect.ValueOf(bits.Mul32), "Mul64": reflect.ValueOf(bits.Mul64),
	"Div": reflect.ValueOf(bits.Div), "Div32": reflect.ValueOf(bits.Div32), "Div64": reflect.ValueOf(bits.Div64),
	"Rem": reflect.ValueOf(bits.Rem), "Rem32": reflect.ValueOf(bits.Rem32), "Rem64": reflect.ValueOf(bits.Rem64),
}

func callReal(fn reflect.Value, args []Value) (ending string) {
	defer func() {
		if recover() != nil {
			ending = "fault"
		}
	}()
	var in []reflect.Value
	for i, arg := range args {
		in = append(in, reflect.ValueOf(arg.Bits).Convert(fn.Type().In(i)))
	}
	var results []string
	for _, result := range fn.Call(in) {
		results = append(results, fmt.Sprint(result))
	}
	return fmt.Sprint(results)
}

func checkAgainstReal(t *testing.T, name string, fn *lang.Func) {
	t.Helper()
	random, compiled := rand.New(rand.NewPCG(3, 4)), Compile(fn)
	for range 1000 {
		args := randomArgs(random, fn)
		if strings.HasPrefix(name, "Add") || strings.HasPrefix(name, "Sub") {
			args[2].Bits &= 1 // any other carry is undefined
		}
		run := Run(fn, 1<<20, args...)
		if got, want := ending(run), callReal(realBits[name], args); got != want {
			t.Fatalf("%s%v gives %s, want %s", name, args, got, want)
		}
		holdCompiledTo(t, run, compiled, args)
	}
}

func TestMathBitsIsTheRealOne(t *testing.T) {
	t.Parallel()
	for name, compiled := range realBits {
		var params, args, results []string
		for in := range compiled.Type().Ins() {
			args = append(args, fmt.Sprint("a", len(args)))
			params = append(params, args[len(args)-1]+" "+in.Name())
		}
		for out := range compiled.Type().Outs() {
			results = append(results, out.Name())
		}
		signature := fmt.Sprintf("(%s) (%s)", strings.Join(params, ","), strings.Join(results, ","))
		source := fmt.Sprintf("func F%s { return bits.%s(%s) }", signature, name, strings.Join(args, ","))
		checkAgainstReal(t, name, parse(t, source, "F"))
	}
}

func TestTheSourceOfMathBitsRunsUnchanged(t *testing.T) {
	t.Parallel()
	// The real package gets these two from the runtime.
	source, fset := "var overflowError, divideError error\n", token.NewFileSet()
	for _, name := range []string{"bits.go", "bits_tables.go"} {
		text, err := os.ReadFile(filepath.Join(build.Default.GOROOT, "src", "math", "bits", name))
		if err != nil {
			t.Fatal(err)
		}
		file, err := parser.ParseFile(fset, name, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		source += string(text[fset.Position(file.Name.End()).Offset:])
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.IsExported() && !realBits[fn.Name.Name].IsValid() {
				t.Errorf("math/bits has a function %s that is not tested", fn.Name)
			}
		}
	}
	for name := range realBits {
		checkAgainstReal(t, name, parse(t, source, name))
	}
}
