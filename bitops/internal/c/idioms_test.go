package c_test

import (
	"testing"
	"testing/fstest"

	"bitflip/bitops/lang"
)

func TestTrueHoldsInADirectiveThroughAMacro(t *testing.T) {
	const text = "#define FAST true\n#define SLOW false\n#if SLOW\n#elif FAST && true\n#define N 2\n#else\n#define N 1\n#endif\n"
	expect(t, lang.C, [][2]string{{text + "int f(void) { return N + FAST + true; }", "4"}})
	expect(t, lang.CPlusPlus, [][2]string{{text + "int f(void) { return N * 10 + sizeof(FAST); }", "21"}})
}

func TestGenericSelection(t *testing.T) {
	expect(t, lang.C, [][2]string{
		{`int f(short s) { return _Generic(s, short: 1, int: 2) * 10 + _Generic(s + s, short: 1, int: 2); }`, "12"},
		{`int f(int i) { return _Generic(i++, unsigned: missing(i), default: 7) + i; }`, "55"},
		{`int f(int i) { return _Generic(i < 1, _Bool: 1, int: 2); }`, "2"},
		{`int f(uint64_t x) { return _Generic(x, unsigned long: 64, unsigned long long: 64, default: 0); }`, "64"},
		{`int f(uint64_t x) { return _Generic(x, unsigned long: 1, unsigned long long: 2); }`, "c-unsupported _Generic"},
		{`int f(char c) { return _Generic(c, signed char: 1, default: 2); }`, "c-unsupported _Generic"},
		{`int f(int i) { return _Generic(i, const int: 1, default: 2); }`, "c-unsupported _Generic"},
	})
}

func TestOnlyOverloadsForTheEnumStandInTheWay(t *testing.T) {
	const types = "enum Cell : int { A1 }; enum Way : int { Up }; using Place = Cell; "
	const f = " int f(Cell c) { return c * 2; }"
	expect(t, lang.CPlusPlus, [][2]string{
		{types + "Way operator*(Way w, int n);" + f, "96"},
		{types + "struct Box { int operator*(Cell c) const; };" + f, "96"},
		{types + "int operator*(Cell c, int n);" + f, "c-overloaded *"},
		{types + "int operator*(const Place &c, int n);" + f, "c-overloaded *"},
		{types + "int operator*(auto c, int n);" + f, "c-overloaded *"},
		{types + "template <class T> int operator*(T c, int n);" + f, "c-overloaded *"},
		{types + "struct Box { friend int operator*(Cell c, int n); };" + f, "c-overloaded *"},
	})
}

func TestANamespaceMakesItCPlusPlus(t *testing.T) {
	expect(t, lang.C, [][2]string{
		{`namespace game { enum Cell { A1 }; int f(int i) { return Cell(i) + sizeof(i < 1); } }`, "49"},
	})
}

func TestRefusalsNameTheTrueCause(t *testing.T) {
	expect(t, lang.C, [][2]string{
		{`int f(int i) { printf("%d", i); return i; }`, "c-library printf"},
		{`int f(int i) { return prinft(i); }`, "c-unknown-name prinft"},
		{`extern int masks[64]; int masks[64]; int f(int i) { return masks[i]; }`, "c-changing masks"},
		{`int f(int i) { __m128i v = _mm_set1_epi32(i); return i; }`, "c-unsupported __m128i"},
		{`constexpr auto n = []() { return 1; }(); int f(void) { return n; }`, "c-syntax-cpp ["},
	})
}

func TestDefinitionsBesideTheirHeader(t *testing.T) {
	folder := fstest.MapFS{
		"bits.h": {Data: []byte("int twice(int); int scaled(int); int far(int); WORD sized(void);" +
			" extern const int odd[]; extern int level;")},
		"bits.c": {Data: []byte(`#define WORD long
			#include "bits.h"
			static int step(int x) { return x * 2; }
			int twice(int x) { return step(x); }
			const int odd[] = {1, 3, 5, 7};
			int level = 1;
			int scaled(int x) { return x * level; }
			WORD sized(void) { return 1; }`)},
		"far.c": {Data: []byte("int far(int x) { return x; }")},
	}
	for text, want := range map[string]string{
		`static int step(int x) { return x + 1; } int f(int i, int j) { return twice(step(i)) + odd[j]; }`: "105",
		`int f(int i) { return far(i); }`:                              "c-no-body far",
		`int f(void) { return sized(); }`:                              "c-no-body sized",
		`int f(void) { return level; }`:                                "c-no-body level",
		`void g(void) { level++; } int f(int i) { return scaled(i); }`: "c-changing level",
	} {
		source := lang.Source{Name: "main.c", Text: "#define WORD int\n#include \"bits.h\"\n" + text, Language: lang.C, Folder: folder}
		if got := outcome(source); got != want {
			t.Errorf("%s\n\tgives %q, want %q", text, got, want)
		}
	}
}

func TestGccsOwnLimitsChooseABranch(t *testing.T) {
	const branches = "\nint f(void) { return 64; }\n#else\nint f(void) { return 32; }\n#endif\n"
	expect(t, lang.C, [][2]string{
		{"#if __LONG_MAX__ > 2147483647" + branches, "64"},
		{"#if __LONG_WIDTH__ == 2 * __INT_WIDTH__ && __INT_WIDTH__ == 32" + branches, "64"},
	})
}
