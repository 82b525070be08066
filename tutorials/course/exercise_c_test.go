package course

import (
	"errors"
	"fmt"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/tutorials"
)

// judged returns the objection to an answer, or else its verdict and cost.
func judged(t *testing.T, id, source string) string {
	t.Helper()
	exercise := FindExercise(id)
	code, err := tutorials.Open(t.Context(), lang.Source{Text: source, Language: lang.Detect(source)})
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	fn, err := code.Func(exercise.Function())
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	claim, err := exercise.Claim(fn)
	if forbidden, ok := errors.AsType[*ForbiddenError](err); ok {
		return "no " + forbidden.Symbol
	}
	if errors.As(err, new(*prove.SignatureError)) {
		return "signature"
	}
	result, err := prove.Prove(t.Context(), claim)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	if result.Verdict != prove.Equal {
		return string(result.Verdict)
	}
	return fmt.Sprint("equal ", Count(t.Context(), claim))
}

func TestAnswersInC(t *testing.T) {
	const full, single = "bool IsFull(ushort b, ushort w) ", "int IsSingle(ushort x) "
	for _, test := range [][3]string{
		{"full-board", full + "{ return (b | w) == 0xffff; /* not ~ */ }", "equal {2 all}"},
		{"full-board", "int IsFull(long b, unsigned w) { return (b | w) == 0xffff; }", "equal {2 all}"},
		{"full-board", "bool IsFull(uint8_t b, uint8_t w) { return false; }", "signature"},
		{"full-board", "bool IsFull(short b, short w) { return false; }", "signature"},
		{"full-board", full + "{ return (ushort)~(b | w) == 0; }", "no ~"},
		{"full-board", "#define ALL ((ushort)~0)\n" + full + "{ return (b | w) == ALL; }", "no ~"},
		{"full-board", full + "{ return (b | w) == 0xffff ? 1 : 0; }", "no if"},
		{"full-board", full + "{ return !((b | w) ^ 0xffff); }", "equal {3 all}"},
		{"full-board", full + "{ return Full(b, w); }", "no Full"},
		{"full-board", "func IsFull(b, w uint16) bool { return Full(b, w) }", "no Full"},
		{"full-board", "bool Full(ushort x) { return x == 0xffff; }\n" + full + "{ return Full(b | w); }", "equal {2 all}"},
		{"full-board", "func IsFull(b, w uint32) bool { return b|w == 0xffff }", "signature"},
		{"empty-squares", "ushort Vacant(ushort b, ushort w) { return ~(b | w); }", "equal {2 all}"},
		{"empty-squares", "int Vacant(ushort b, ushort w) { return ~(b | w); }", "different"},
		{"empty-squares", "ushort Vacant(ushort b, ushort w) { b |= w; b++; b--; return ~b; }", "no +"},
		{"empty-squares", "ushort Vacant(ushort b, ushort w) { ushort x; x = b | w; return ~x; }", "equal {2 all}"},
		{"square-at", "ushort SquareAt(int row, int col) { return 0x8000 >> (4 * row + col); }", "equal {3 all}"},
		{"square-at", "ushort SquareAt(bool row, int col) { return 0x8000 >> (4 * row + col); }", "signature"},
		{"exactly-one", single + "{ return x && (x & (x - 1)) == 0; }", "equal {5 all}"},
		{"exactly-one", single + "{ return __builtin_popcount(x) == 1; }", "no bits"},
		{"exactly-one", single + "{ int n = 0; do n += x & 1; while (x >>= 1); return n == 1; }", "no for"},
		{"step-west", "ushort West(ushort x) { switch (x) { case 0: return 0; } return x << 1 & 0xeeee; }", "no if"},
	} {
		if got := judged(t, test[0], test[1]); got != test[2] {
			t.Errorf("%s\ngot %s, want %s", test[1], got, test[2])
		}
	}
}
