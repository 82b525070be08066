package lang

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"bitflip/bitops/internal/randomkernel"
)

// lowerAll returns the first error in a source or in any of its functions.
func lowerAll(source string) error {
	program, err := Parse("test.go", source)
	if err != nil {
		return err
	}
	for _, name := range program.Names() {
		fn, err := program.Func(name)
		if err != nil {
			return err
		}
		fn.Reach()
		fn.Stages()
	}
	return nil
}

// series declares names 1 to n, each from the one before.
func series(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i+1, i)
	}
	return text.String()
}

var refused = []struct {
	name, source string
	want         Problem
}{
	{"unclosed", "func F() {", Syntax},
	{"not UTF-8", "func F() { \xff }", Syntax},
	{"mixed types", "func F(x uint8, y int8) uint8 { return x + y }", Mistyped},
	{"constant division by zero", "func F(x int) int { return x / 0 }", Mistyped},
	{"os", `import "os"; func F() { os.Exit(1) }`, BadImport},
	{"unsafe", `import "unsafe"`, BadImport},
	{"cgo", `import "C"`, BadImport},
	{"our own package", `import . "bitflip/bitops"`, BadImport},
	{"goroutine", "func F() { go F() }", Unsupported},
	{"goto", "func F() { again: goto again }", Unsupported},
	{"closure", "func F() { func() {}() }", Unsupported},
	{"print", "func F() { println(1) }", Unsupported},
	{"rune in a shift count", "func F(x uint) uint { return x << ('a' << x) }", Untyped},
	{"negative in a shift count", "func F(x uint) uint { return x << (1<<x + -1) }", Untyped},
	{"too large in a shift count", "func F(x uint) uint { return x << (1<<x + 1<<64) }", Untyped},
	{"text like a harmless message", `func F() { for a, b := range len("and not used") {} }`, Mistyped},
	{"float", "func F(x float64) {}", BadType},
	{"slice", "func F(x []int) {}", Slice},
	{"empty array", "func F(x [0]int) {}", BadType},
	{"table written", "var t [2]int; func F() { t[0]++ }", TableWritten},
	{"table computed", "var t = [1]int{one()}; func one() int { return 1 }; func F() int { return t[0] }", TableComputed},
	{"long source", strings.Repeat(" ", MaxSource+1), TooLong},
	{"huge shift", "const c = 1 << 10000000000", Mistyped},
	{"huge literal", "const c = " + strings.Repeat("9", 200_000), Mistyped},
	{"squared constants", "const c0 = 3\n" + series(60, "const c%d = c%[2]d * c%[2]d"), Mistyped},
	{"doubled strings", "const s0 = `ab`\n" + series(60, "const s%d = s%[2]d + s%[2]d"), TooComplex},
	{"doubled structs", "type t0 int\n" + series(60, "type t%d struct{ a, b t%d }"), TooComplex},
	{"huge array", "func F() { var a [1 << 40]int }", TooManyCells},
	{"huge table", "var t [1 << 12][1 << 12]int; func F() int { return t[0][0] }", TooManyCells},
	{"huge index in a literal", "func F() { _ = [...]int{1 << 30: 1} }", TooManyCells},
	{"many arrays", "func F() { var a, b, c [400000]int }", TooManyCells},
	{"parentheses", "const c = " + strings.Repeat("(", 50_000) + "1" + strings.Repeat(")", 50_000), TooDeep},
	{"blocks", "func F() " + strings.Repeat("{", 201) + strings.Repeat("}", 201), TooDeep},
	{"prefixes", "func F(x int) int { return " + strings.Repeat("^", 50_000) + "x }", TooDeep},
	{"long sum", "func F(x int) int { return x" + strings.Repeat("+x", 50_000) + " }", TooDeep},
	{"else if", "func F(x bool) { " + strings.Repeat("if x {} else ", 5000) + "{} }", TooDeep},
	{"chain of types", "type t0 int\n" + series(2000, "type t%d [1]t%d"), TooDeep},
	{"many types", series(2000, "type t%d [%d]int"), TooComplex},
	{"tangled calls", "func f0() { f1000() }\n" + series(1000, "func f%d() { f%d(); f500() }"), TooComplex},
	{"repeated constant", "const (a = " + strings.Repeat("(1+1+1+1)+", 300) + "1\n" + strings.Repeat("_\n", 3000) + ")", TooComplex},
	{"shared type", "var " + strings.Repeat("_, ", 3000) + "z [" + strings.Repeat("(1+1+1+1)+", 300) + "1]int", TooComplex},
	{"array of arrays", "type t0 int\n" + series(300, "type t%d [1]t%d") + "func F(x t300) {}", TooDeep},
}

func TestBadSourceIsRefusedInBoundedMemory(t *testing.T) {
	for _, test := range refused {
		t.Run(test.name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := lowerAll(test.source)
			runtime.ReadMemStats(&after)
			if fault := new(Error); !errors.As(err, &fault) || fault.Problem != test.want {
				t.Errorf("got %.200v, want %s", err, test.want)
			}
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 64<<20 {
				t.Errorf("allocates %d MB", allocated>>20)
			}
		})
	}
}

// corners is sound Go that a lowering might trip over.
var corners = []string{
	"func F() {}",
	"package any\nimport b \"math/bits\"\nfunc F(x uint) int { return b.Len(x) }",
	"import . \"math/bits\"\nfunc F(x uint) int { return Len(x) + UintSize }",
	"func F(_, _ int) (_ int, b bool) { var _, c int; _, b = c, !b; return }",
	"func F(x int) int { return " + strings.Repeat("(", 190) + "x" + strings.Repeat(")", 190) + " }",
	"func F(x uint) uint8 { return 1.0<<x + 'a' + uint8(2<<x>>1.0) }",
	"func F(x int) bool { var a [2]int; return a[1.0<<x] == 0 || 1<<x == 2 }",
	"func F(a [3]int) (n int) { for range a { n++ }; for a[0] = range 2 {}; for _, a[1] = range a {}; for _ = range len(a) {}; return }",
	"func two() (int, int) { return 1, 2 }\nfunc F(a, b int) (int, int) { two(); (two()); var c, d = two(); return F((two())) }",
	"type flag bool\nfunc F(x int) flag { switch y := x; { case y > 0: fallthrough; default: }; switch flag(true) {}; return x > 0 }",
	"const (a = 1 << iota; b)\nvar t, u = [...]uint8{b: 1}, 2\n" +
		"func F(x int) uint8 { type w uint8; const k = 1; return t[x] + uint8(w(u)) + min(t[0]) }",
	"func F(x int) int { outer: for { switch { case x > 0: break outer; default: x++; continue } }; return +x }",
}

func TestCornersOfGoAreAccepted(t *testing.T) {
	for _, source := range corners {
		if err := lowerAll(source); err != nil {
			t.Errorf("%s: %v", source, err)
		}
	}
}

// FuzzParse checks that any text ends in functions, or in an Error that lies within it.
func FuzzParse(f *testing.F) {
	for _, test := range refused {
		f.Add(test.source[:min(len(test.source), 300)])
	}
	for _, source := range corners {
		f.Add(source)
	}
	f.Add(randomkernel.Func("F", 1, "uint16") + randomkernel.Shared)
	f.Fuzz(func(t *testing.T, source string) {
		if err := lowerAll(source); err != nil {
			var fault *Error
			if !errors.As(err, &fault) {
				t.Fatalf("%T: %v", err, err)
			}
			fault.Span.Text()
			fault.Span.LineCol()
		}
	})
}
