package lang_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"bitflip/bitops/internal/randomc"
	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
)

var cSeeds = []string{
	"bool f(ushort b, ushort w) { return ~(b | w) == 0; }",
	"#define B(n) (1u << (n))\n#if B(1) > 1 && !defined X\nint f(int x) { return B(x) ? x++ : -x; }\n#endif",
	"typedef struct { char a[2]; long b; } s;\nvoid f(s *p, int *q) { s t = {{1}, .b = 2}; *q = sizeof t; *p = t; p->a[*q & 1]--; }",
	"enum e { A, B = 'b' };\nint f(enum e x) { int y; switch (x) { case A: y = 1; default: break; } do y <<= 1; while (0); return y; }",
	"static const short t[][2] = {1, [1] = {2, 3}};\nint g(int);\nint f(int i) { for (;;) return t[i][g(i)]; }\n" +
		"int g(int x) { return !x; }",
	"namespace n { using u = std::uint64_t; constexpr u k = 1'0; }\n" +
		"auto f(n::u &x) noexcept -> int { auto y{x}; x = static_cast<n::u>(int(y)) + n::k; return std::popcount(y); }",
	"#include <assert.h>\nint f(unsigned x) { assert(x); return __builtin_ctz(x), (char)x || \"ab\"[x]; }",
}

// FuzzOpenC holds any text to this: it is refused at a place, or else the tracer and the prover take it without a panic.
func FuzzOpenC(f *testing.F) {
	for _, seed := range append(cSeeds, randomc.New(1).Source()) {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, isCPlusPlus bool) {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		source := lang.Source{Name: "fuzz.c", Text: text, Language: lang.C}
		source.Tabulate = func(fn *lang.Func) ([][]uint64, error) { return trace.Tabulate(ctx, fn) }
		if isCPlusPlus {
			source.Language = lang.CPlusPlus
		}
		code, err := lang.Open(source)
		if err != nil {
			checkPlace(t, err)
			return
		}
		for _, name := range code.Names() {
			fn, err := code.Func(name)
			if err != nil {
				checkPlace(t, err)
				continue
			}
			evaluate(ctx, t, fn)
		}
	})
}

func checkPlace(t *testing.T, err error) {
	if refusal, ok := errors.AsType[*lang.Error](err); ok {
		span := refusal.Span.InSource()
		if span.File != nil && (span.Start < 0 || span.Start > span.End || span.End > len(span.File.Text)) {
			t.Fatalf("%s is placed at %d to %d", refusal.Problem, span.Start, span.End)
		}
	} else if !errors.As(err, new(*trace.Fault)) && !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("the error has no place: %v", err)
	}
}

func evaluate(ctx context.Context, t *testing.T, fn *lang.Func) {
	var zeros []trace.Value
	for _, param := range fn.Params {
		zero := trace.Value{Type: param.Type}
		if param.Type.IsArray() {
			zero.Cells = make([]uint64, param.Type.Cells())
		}
		zeros = append(zeros, zero)
	}
	lang.Uses(fn)
	run := trace.Run(fn, 1000, zeros...)
	if run.Fault == nil && len(run.Results) != len(fn.Results) {
		t.Fatalf("%s gives %v for %d results", fn.Name, run.Results, len(fn.Results))
	}
	if ctx.Err() != nil {
		return
	}
	result, err := prove.Prove(ctx, prove.Claim{Left: fn, Right: fn})
	if err != nil || (result.Verdict == prove.Equal && run.Fault != nil && !run.Fault.IsLimit()) {
		t.Fatalf("%s is %s to itself, but faults with %v: %v", fn.Name, result.Verdict, run.Fault, err)
	}
}
