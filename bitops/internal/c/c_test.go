package c_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

func tabulate(fn *lang.Func) ([][]uint64, error) { return trace.Tabulate(context.Background(), fn) }

// outcome runs f(48, 3), or as many of those as it takes. It returns the results, a fault, or a refusal with its place.
func outcome(source lang.Source) string {
	source.Tabulate = tabulate
	code, err := lang.Open(source)
	var fn *lang.Func
	if err == nil {
		fn, err = code.Func("f")
	}
	if refusal, ok := errors.AsType[*lang.Error](err); ok {
		return strings.TrimSpace(fmt.Sprintf("%s %s", refusal.Problem, refusal.Span.Text()))
	}
	if err != nil {
		return err.Error()
	}
	args := make([]trace.Value, len(fn.Params))
	for i, param := range fn.Params {
		args[i] = trace.Value{Type: param.Type, Bits: []uint64{48, 3}[i%2]}
	}
	run := trace.Record(fn, args...)
	quick, err := trace.Compile(fn).Run(context.Background(), 1<<24, args...)
	if (err != nil) != (run.Fault != nil) || !slices.EqualFunc(quick, run.Results, trace.Value.Equal) {
		return fmt.Sprint("compiled: ", quick, err)
	}
	if run.Fault != nil {
		return string(run.Fault.Cause)
	}
	var results []string
	for _, result := range run.Results {
		results = append(results, fmt.Sprint(result.Int()))
	}
	return strings.Join(results, " ")
}

func expect(t *testing.T, language lang.Language, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := outcome(lang.Source{Text: c[0], Language: language}); got != c[1] {
			t.Errorf("%s\n\tgives %q, want %q", c[0], got, c[1])
		}
	}
}

func TestC(t *testing.T) {
	expect(t, lang.C, [][2]string{
		{`int f(int i, int j) { int r = 0;
			switch (j) { case 1: r++; case 3: r += 2; case 4: r += 4; break; default: r = 9; } return r; }`, "6"},
		{`int f(int i, int j) { switch (i) { default: j++; case 1: j++; } return j; }`, "5"},
		{`int f(int i, int j) { do { if (j) continue; i = 0; } while (0); return i; }`, "48"},
		{`int f(int i, int j) { return j > 2 ? i++ : j--, i + j; }`, "52"},
		{`int f(int i, int j) { return j ? j * f(i, j - 1) : 1; }`, "6"},
		{`int f(int i, int j) { return j == 0 && i++, i; }`, "48"},
		{`struct P { char a; int b[2]; } const t[] = {{1, {2, 3}}, 4, 5, 6, [3].b[1] = 9};
			int f(int i, int j) { return t[j].b[1] * 1000 + t[1].b[1] * 100 + sizeof t; }`, "9648"},
		{`enum E { A, B = 3, C }; int f(enum E e) { return (e - 49 > 0) * 10 + (C - 5 < 0); }`, "11"},
		{`int f(char c) { return sizeof(c < 1) * 100 + sizeof(c ? c : c) * 10 + sizeof c; }`, "441"},
		{`int f(void) { return (-1 < 0u) * 100 + (-1L < 0u) * 10 + (-0x80000000 > 0) + '\xff' + 1; }`, "11"},
		{`void put(int *p, int v) { *p = v; } int f(int i, int j) { int x, y[3]; put(&x, j); put(&y[1], i); return x + y[1]; }`, "51"},
		{`int sum(const int *p, int n) { int s = 0; while (n--) s += p[n]; return s; }
			int f(int i, int j) { static const int t[] = {1, 2, 3, 4}; return sum(t, j); }`, "6"},
		{`static int t[] = {5, 6, 7, 8}; int f(int i, int j) { return t[j] + "0123"[j]; }`, "59"},
		{"#if (2 && 3) + (0 || 5) + (1 && 1 ? 4 : 0) == 6\nint f(void) { return 1; }\n#endif", "1"},
		{`int f(const int *a, int *b) { return *b += *a; }`, "51 51"},
	})
}

func TestCPlusPlus(t *testing.T) {
	expect(t, lang.CPlusPlus, [][2]string{
		{`enum class Side : std::uint8_t { Black, White }; auto f(int i) -> int { return int(Side::White) + sizeof(Side); }`, "2"},
		{`void f(int& a, int& b) { std::swap(a, b); a = std::max(a, 7); }`, "7 48"},
		{`int f(std::uint8_t x) { return std::countl_zero(x) * 1000 + std::rotl(x, 3); }`, "2129"},
		{`enum E : std::uint8_t { A = 200 }; enum F { B = 1ULL << 40, C = 1 }; int f() { return sizeof(A) * 10 + sizeof(C); }`, "18"},
		{`int g(int); int g(long x) { return 1; } int f(int i) { return g(i); }`, "c-overloaded g"},
		{`template <int N> int g(int x) { return N; } int f(int i) { return g<3>(i); }`, "c-template g"},
		{`class B { int x; }; int f(B b) { return 1; }`, "c-class B"},
		{`enum S { A }; int operator|(int, S) { return 0; } int f(int i) { return i | A; }`, "c-overloaded |"},
		{`namespace a { const int N = 1; } namespace b { const int N = 2; int f() { return N; } }`, "c-ambiguous N"},
	})
}

func TestUndefinedBehaviourIsAFault(t *testing.T) {
	expect(t, lang.C, [][2]string{
		{`int f(int i, int j) { int r; if (j == 1) r = 1; return r; }`, "unset"},
		{`int f(int i, int j) { int r[4]; r[0] = 1; return r[j]; }`, "unset"},
		{`int f(int i, int j) { switch (j) { int r = 1; case 3: return r; } return 0; }`, "unset"},
		{`int f(int i, int j) { for (;; j++) { int r; if (j == 3) r = 1; else return r; } }`, "unset"},
		{`int f(int i, int j) { if (i < j) return 1; }`, "no-return"},
		{`int f(int i, int j) { assert(i < j && "in order"); return 0; }`, "assertion"},
		{`int f(int i) { 1 << i; return 0; }`, "shift-range"},
		{`unsigned f(ushort i) { ushort x = -i; return x * x; }`, "overflow"},
		{`int f(int i) { return __builtin_ctz(i - 48); }`, "zero-scan"},
	})
}

func TestWhatIsNotCertainIsRefused(t *testing.T) {
	expect(t, lang.C, [][2]string{
		{`int f(int i) { return i++ + i; }`, "c-unsequenced i"},
		{`int f(int a, int b) { a ^= b ^= a ^= b; return a; }`, "c-unsequenced a"},
		{`void g(int *a, int *b) { *a = *b; } int f(int i) { g(&i, &i); return i; }`, "c-aliased &i"},
		{`int t[2] = {1}; void g(void) { t[0]++; } int f(int i) { return t[0]; }`, "c-changing t"},
		{`struct { int n; } s = {1}; void g(void) { s.n = 2; } int f(int i) { return s.n; }`, "c-changing s"},
		{`int f(int i) { static int calls = 0; return ++calls; }`, "c-changing calls"},
		{`int f(const int *p, int n) { return p[n]; }`, "c-no-length p"},
		{`int f(int i) { int *p = &i; return *p; }`, "c-pointer p"},
		{`int f(int i) { return i * 0.5; }`, "c-floating 0.5"},
		{`int f(int i) { int x = x + 1; return x; }`, "c-circular x"},
		{`int f(int i) { static const int x = f(1); return x; }`, "c-circular x"},
		{`int f(int i) { int a[i]; return 0; }`, "c-not-constant i"},
		{`struct B { int a : 3; }; int f(struct B b) { return b.a; }`, "c-bit-field a : 3"},
		{`int f(int i) { goto end; end: return i; }`, "c-unsupported goto"},
		{"int f(int i) { // a\n /* b */ /* c\n return i; }", "c-unclosed /*"},
		{`int f(u64 i) { return 1; }`, "c-unknown-type u64"},
		{"int f(int i) { int x = 1\n return x; }", "c-semicolon 1"},
		{"int f(int i) { return\u3000i; }", "lookalike"},
	})
}

func TestInputEndsWithinTheLimits(t *testing.T) {
	doubling := "#define M0 1\n"
	for i := 1; i <= 40; i++ {
		doubling += fmt.Sprintf("#define M%d M%d + M%d\n", i, i-1, i-1)
	}
	folder := fstest.MapFS{"self.h": {Data: []byte(`#include "self.h"`)}}
	for _, text := range []string{doubling + "int f(void) { return M40; }", `#include "self.h"`} {
		got := outcome(lang.Source{Name: "main.c", Text: text, Language: lang.C, Folder: folder})
		if !strings.HasPrefix(got, "c-expansion") {
			t.Errorf("%.20q gives %q", text, got)
		}
	}
}

func TestHeadersComeFromTheFolderAlone(t *testing.T) {
	folder := fstest.MapFS{"sub/a.h": {Data: []byte(`#include "b.h"`)}, "sub/b.h": {Data: []byte("#pragma once\nconst int N = 7;")}}
	for include, want := range map[string]string{
		`"sub/a.h"`: "7", `"../sub/a.h"`: "c-unknown-name N", `"/sub/a.h"`: "c-unknown-name N", `<sub/a.h>`: "c-unknown-name N",
	} {
		text := "#include " + include + "\n#include " + include + "\nint f(void) { return N; }"
		if got := outcome(lang.Source{Name: "main.c", Text: text, Language: lang.C, Folder: folder}); got != want {
			t.Errorf("%s gives %q, want %q", include, got, want)
		}
	}
}
