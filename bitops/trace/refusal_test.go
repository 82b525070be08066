package trace

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"bitflip/bitops/lang"
)

// outcome returns what F gives, or the problem and its detail.
func outcome(code lang.Code) string {
	fn, err := code.Func("F")
	if fault, is := errors.AsType[*lang.Error](err); is {
		return fmt.Sprint(fault.Problem, " ", fault.Detail)
	}
	if err != nil {
		return err.Error()
	}
	return ending(Run(fn, 1<<16))
}

const (
	popper = "; func pop(p *int) int { *p++; return *p }"
	reader = "; var t [2]int; func F() int { return t[0] }"
)

var outcomes = [][2]string{
	{`import "a/b"; func G() { b.C(); var x int = "" }; type T[U any] struct{}; func F() int { return 1 }`, "[1]"},
	{`import "a/b"; const (x = b.C; y = 2; z); func F() int { return z }`, "[2]"},
	{`import "a/b"; const (x = b.C; y); func F() int { return y }`, "imported b.C"},
	{`import "math"; func F() int { return int(math.Sqrt(4)) }`, "imported math.Sqrt"},
	{`import "math/rand/v2"; func F() int { return rand.Int() }`, "imported rand.Int"},
	{`import "fmt"; func F() { _ = fmt.Sprint() }`, "imported fmt.Sprint"},
	{"var powers [2]uint8; func F() uint8 { return powers[1] }", "[2]"},
	{"var powers [2]uint8; func init() { powers[0] = 5 }; func F() uint8 { return powers[1] }", "[0]"},
	{`import "fmt"; func F() int { panic(fmt.Sprint(1)) }`, "fault"},
	{"func g() int { return y }; func F() int { return g() }", "type undefined: y"},
	{"func g() int; func F() int { return g() }", "no-body g"},
	{"func F[T any]() {}", "generic F"},
	{"func g[T any](x T) {}; func F() { g([1]int{}) }", "generic g"},
	{"func F() { x := 1; p := &x; *p = 2 }", "pointer &x"},
	{"func g(p *int) { p = nil }; func F() { x := 1; g(&x) }", "pointer p"},
	{"func F() int { return pop(nil) }" + popper, "unsupported nil"},
	{"type T struct{ p *int }; func F() { var t T; _ = t }", "pointer *int"},
	{"func g(p, q *int) { *p = *q }; func F() { var a [2]int; g(&a[0], &a[1]) }", "aliased a"},
	{"func g(p, q []int) { p[0] = q[0] }; func F() { a := []int{1}; g(a, a) }", "aliased a"},
	{"func F() int { x := 1; return x + pop(&x) }" + popper, "unordered x"},
	{"func F() (x int) { x += pop(&x); return }" + popper, "unordered x"},
	{"func F() (a [3]int) { x := 0; a[x] = pop(&x); return }" + popper, "unordered x"},
	{"func F() (int, int) { x := 0; return pop(&x), x }" + popper, "unordered x"},
	{"func F() { a := []int{1}; b := a; b[0] = 2 }", "slice a"},
	{"func F() { a := []int{1}; a = append(a, 1) }", "slice a"},
	{"func F() { n := 1; _ = make([]int, n) }", "slice make([]int, n)"},
	{"func g(a []int) []int { return a }; func F() { _ = g([]int{1}) }", "slice a"},
	{"func g(b bool) []int { if b { return []int{1} }; return []int{1, 2} }; func F() { g(true) }", "slice []int{1, 2}"},
	{"func G() { t[0]++ }" + reader, "table-written t"},
	{"func G() { t := [2]int{}; t[0]++ }" + reader, "[0]"},
	{"func G() { t[0]++; t := 1 }" + reader, "table-written t"},
	{"func G() []int { return t[:] }" + reader, "table-written t"},
	{"func G() { pop(&t[1]) }" + popper + reader, "table-written t"},
	{"func G() { for t[0] = range 3 {} }" + reader, "table-written t"},
	{"func g(p *[2]int) int { return p[0] }; func G() { g(&t) }" + reader, "[0]"},
	{"func g() { t[0]++ }; func init() { g() }" + reader, "[1]"},
	{"func g() { t[0]++ }; func init() { g() }; func G() { g() }" + reader, "table-written t"},
	{"func G() { t[0]++ }; func init() { G() }" + reader, "table-written t"},
	{"func g() { t[0]++ }; var hook = g" + reader, "unsupported g"},
	{"var hook = func() { t[0]++ }" + reader, "table-written t"},
	{"func g() { t[0]++ }; func init() { go g() }" + reader, "unsupported go"},
	{"var p = &t" + reader, "pointer &t"},
	{"type S int; func (s *S) Add() { *s++ }; var s S; func G() { s.Add() }; func F() S { return s }", "table-written s"},
	{"var s = []int{1}; func G() { u := s; u[0] = 2 }; func F() int { return s[0] }", "table-written s"},
	{"var s = []int{1}; func G() { copy(s, s) }; func F() int { return s[0] }", "table-written s"},
	{"//go:linkname t other.t\nvar t [2]int; func F() int { return t[0] }", "table-written t"},
	{`import "os"; var u [2]int; func init() { os.Clearenv(); t[0] = 4; for { u[0]++ } }` + reader, "[4]"},
	{"func g(p *int) { *p = 1; t[1] = t[0] }; func init() { g(&t[0]) }" + reader, "aliased t"},
	{"var n int; func g() int { n++; return n }; func init() { t[0] = n + g() }" + reader, "unordered n"},
	{"var n int; func G() { n++ }; func init() { t[0] = n + 2 }" + reader, "[2]"},
	{"var n int; func init() { t[0] = 1 / n }" + reader, "1:33: divide-by-zero"},
	{"var u, v [1 << 19]int; func init() { t[0] = u[0] + v[0] }" + reader, "too-many-cells 1048576"},
	{"func Double(x int) int { return x }; func F() int { return Double(3) + Triple(1) }", "[6]"},
}

func TestWhatIsReachedRunsOrIsRefusedByName(t *testing.T) {
	kernels, err := lang.Parse("kernels.go", "func Double(x int) int { return 2 * x }; func Triple(x int) int { return 3 * x }")
	if err != nil {
		t.Fatal(err)
	}
	kernels.Bind(lang.Tables{"powers": lang.Bind(func() {}, &[2]uint8{1, 2})})
	for _, test := range outcomes {
		if got := outcome(openSource(t, lang.Source{Text: test[0], Kernels: kernels})); got != test[1] {
			t.Errorf("%s\ngives %s, not %s", test[0], got, test[1])
		}
	}
}

func TestAFileBringsItsPackage(t *testing.T) {
	const usesK, usesT = "func F() int { return k }", "var t [1]int; func F() int { return t[0] }"
	crowd := []string{usesK}
	for i := range lang.MaxFolderFiles {
		crowd = append(crowd, fmt.Sprint("f", i, ".go"), "package p")
	}
	for _, test := range []struct {
		want  string
		files []string // the chosen one's text, then names and texts
	}{
		{"[1]", []string{usesK, "k_amd64.go", "package p; const k = 1", "k_arm64.go", "package p; const k = 2"}},
		{"[1]", []string{usesK, "k.go", "package p; const k = 1", "l.go", "//go:build !linux\n\npackage p; const k = 2"}},
		{"type undefined: k", []string{usesK, "k_test.go", "package p; const k = 1", "l.go", "package other; const k = 2"}},
		{"type k redeclared in this block", []string{usesK, "k.go", "package p; const k = 1", "l.go", "package p; const k = 2"}},
		{"[3]", []string{usesK + "; const k = 3", "a.go", "package p; const k = 1; func F() {}", "b.go", "package p; func ("}},
		{"[7]", []string{"func F() int { return min(1, 2) }", "a.go", "package p; func min(a, b int) int { return 7 }"}},
		{"[0]", []string{usesT, "a.go", "package p; var t [1]int; func init() { t[0] = 1 }"}},
		{"[6]", []string{usesT + "; func init() { t[0] *= 3 }", "a.go", "package p; func init() { t[0] = 2 }"}},
		{"table-written t", []string{usesT, "a.go", "package p; func G() { t[0] = 2 }"}},
		{"table-written t", []string{usesT, "a_amd64.s", "MOVQ AX, ·t(SB)"}},
		{"syntax expected '}', found 'EOF'", []string{usesT, "a.go", "package p; func G() { t[0] = 2"}},
		{"large-package ", []string{usesT, "a.go", "package p" + strings.Repeat(" ", lang.MaxFolderBytes)}},
		{"large-package ", crowd},
	} {
		folder := fstest.MapFS{"main.go": {Data: []byte("package p; " + test.files[0])}}
		for i := 1; i < len(test.files); i += 2 {
			folder[test.files[i]] = &fstest.MapFile{Data: []byte(test.files[i+1])}
		}
		if got := outcome(openIn(t, folder, "main.go")); got != test.want {
			t.Errorf("%.100q gives %s, not %s", test.files[:3], got, test.want)
		}
	}
}

func TestAnEndlessInitIsRunOnce(t *testing.T) {
	runs := 0
	tabulate := func(fn *lang.Func) ([][]uint64, error) {
		runs++
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		return Tabulate(ctx, fn)
	}
	code := openSource(t, lang.Source{Text: "func init() { for { t[0]++ } }" + reader, Tabulate: tabulate})
	for range 2 {
		if _, err := code.Func("F"); !errors.Is(err, context.DeadlineExceeded) || runs != 1 {
			t.Errorf("got %v after %d runs", err, runs)
		}
	}
}

// FuzzOpen checks that any text ends in functions that run, or in errors.
func FuzzOpen(f *testing.F) {
	for _, test := range outcomes {
		f.Add(test[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		code, err := lang.Open(lang.Source{Text: text, Tabulate: func(fn *lang.Func) ([][]uint64, error) { return Tabulate(ctx, fn) }})
		if err != nil {
			return
		}
		for _, name := range code.Names() {
			if fn, err := code.Func(name); err == nil {
				Run(fn, 5000, randomArgs(rand.New(rand.NewPCG(1, 0)), fn)...)
			}
		}
	})
}
