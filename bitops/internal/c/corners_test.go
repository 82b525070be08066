package c_test

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"bitflip/bitops/lang"
)

// branch gives 1 where a condition holds after some lines. Each wanted answer is gcc 12's, with -std=c++20 for C++.
func branch(lines, condition, want string) [2]string {
	return [2]string{lines + "\n#if " + condition + "\nint f(void) { return 1; }\n#else\nint f(void) { return 0; }\n#endif\n", want}
}

func TestDirectivesTakeTheBranchThatGccTakes(t *testing.T) {
	expect(t, lang.C, [][2]string{
		branch("", "defined(__has_builtin) && __has_builtin(__builtin_ctzll)", "1"),
		branch("#ifndef __has_builtin\n#define __has_builtin(x) 0\n#endif", "__has_builtin(__builtin_bitreverse8)", "0"),
		branch("#ifndef __has_feature\n#define __has_feature(x) 0\n#endif", "__has_feature(c_atomic)", "0"),
		branch("#define HAS(x) __has_include(x)", "HAS(<stdint.h>) && __has_include(<sys/types.h>)", "1"),
		branch("", `__has_include(<intrin.h>) || __has_include(<bit>) || __has_include("absent.h")`, "0"),
		branch("#include <stdint.h>", "defined BIG_ENDIAN || defined __BIG_ENDIAN || defined __GNUG__", "0"),
		branch("#include <stdlib.h>", "defined BIG_ENDIAN", "1"),
		branch("#include <endian.h>", "BYTE_ORDER == BIG_ENDIAN", "0"),
		branch("#include <stdint.h>", "__GNUC_PREREQ(3, 4) && !__GNUC_PREREQ(12, 3)", "1"),
		branch("#define B\n#ifdef A\n#elifdef B\n#define C\n#endif", "defined C", "1"),
		branch("#define N 1\n#pragma push_macro(\"N\")\n#undef N\n#pragma pop_macro(\"N\")", "N", "c-directive #"),
		{"#define S(x) #x\n#define T(x) S(x)\nint f(void) { return sizeof T(true); }", "c-unsupported T(true)"},
		{"\n\nint f(void) { return __LINE__; }", "c-unsupported __LINE__"},
	})
	expect(t, lang.CPlusPlus, [][2]string{
		branch("", "__GNUG__ >= 4 && __cpp_constexpr >= 201304 && __has_include(<bit>)", "1"),
		branch("", "defined __cpp_lib_bitops", "0"),
		branch("#include <version>", "__cpp_lib_bitops >= 201907L", "1"),
		branch("", "not (defined A or defined B)", "1"),
		{"int f(int i, int j) { return (i xor j) bitand compl 1; }", "50"},
	})
	asks := branch("", `__has_include("here.h")`, "1")
	if got := outcome(lang.Source{Name: "a.c", Text: asks[0], Language: lang.C, Folder: fstest.MapFS{"here.h": {}}}); got != asks[1] {
		t.Errorf("a header that is there gives %q", got)
	}
}

func TestANameIsNotTakenForAnother(t *testing.T) {
	const ownMax = "int max(int a, int b) { return a > b ? a : b; } "
	expect(t, lang.C, [][2]string{
		{"typedef int mask; int f(int mask) { return mask & 3; }", "c-ambiguous mask"},
		{"int f(int i) { { int (i); i = 1; } return i; }", "48"},
		{"enum Side { Black, White }; int f(Side s) { return s - 49 < 0; }", "1"},
		{"enum Side { Black, White }; int f(enum Side s) { return s - 49 < 0; }", "0"},
		{"typedef enum __attribute__((packed)) { A } E; int f(int i) { return (E)(i * 8); }", "c-unsupported __attribute__"},
	})
	expect(t, lang.CPlusPlus, [][2]string{
		{"namespace cfg { const int shift = 1; } int f(int i, int shift) { return i >> cfg::shift; }", "24"},
		{"enum class Side { Black, White = Side::Black + 2 }; int f(int White) { return int(Side::White); }", "2"},
		{"namespace o { using uint = unsigned char; } int f(int i) { return uint(i * 8); }", "c-ambiguous uint"},
		{"namespace o { using uint = unsigned char; } using namespace o; int f(int i) { return uint(i * 8); }", "128"},
		{"const int A = 5; int f() { enum class E { A }; return A; }", "c-unsupported enum class"},
		{"using namespace std; " + ownMax + "long f(long i, long j) { return max(i << 32, j); }", "c-overloaded max"},
		{"using namespace std; namespace my { " + ownMax + "} int f(int i, int j) { return max(i, j); }", "c-overloaded max"},
		{"using namespace std; " + ownMax + "int f(int i, int j) { return max(i, j); }", "48"},
		{ownMax + "long f(long i, long j) { return max(i << 32, j); }", "3"},
		{"int g(const int& a, int& b) { b = 0; return a; } int f(int i, int j) { return g(j ? i : j, i); }", "c-aliased j ? i : j"},
	})
}

func TestEveryWayToChangeAGlobalCounts(t *testing.T) {
	const global, reader = "int g = 1, h = 2; ", " int f(void) { return g; }"
	expect(t, lang.C, [][2]string{
		{global + "extern void set(void) { g = 2; }" + reader, "c-changing g"},
		{global + `void set(void) { asm("" : "=r"(g)); }` + reader, "c-changing g"},
		{"extern int g; " + global + reader, "1"},
	})
	expect(t, lang.CPlusPlus, [][2]string{
		{global + `extern "C" void set() { g = 2; }` + reader, "c-changing g"},
		{global + "int& place() { return g; }" + reader, "c-changing g"},
		{global + "void set() { int& r{g}; r = 2; }" + reader, "c-changing g"},
		{global + "void set(int c) { (c ? g : h) = 2; }" + reader, "c-changing g"},
		{global + "int get(int c) { return (c ? g : h) + 2; }" + reader, "1"},
	})
	for other, want := range map[string]string{"int main(void) { g = 2; }": "c-changing g", "int main(void) { return g; }": "1"} {
		folder := fstest.MapFS{"a.h": {Data: []byte("extern int g;")}, "main.c": {Data: []byte("#include \"a.h\"\n" + other)}}
		got := outcome(lang.Source{Name: "a.c", Text: "#include \"a.h\"\n" + global + reader, Language: lang.C, Folder: folder})
		if got != want {
			t.Errorf("beside %s: got %q, want %q", other, got, want)
		}
	}
}

func TestOnlyTheUseOfAPointerOrFloatFieldIsRefused(t *testing.T) {
	const types = `typedef double real; typedef struct { float x; } Point;
		typedef struct Node { struct Node *next; int me, *p, opp; real score[2]; void (*visit)(int); Point at; } Node; `
	expect(t, lang.C, [][2]string{
		{types + "int f(const Node *n) { return n->me - n->opp; }", "45"},
		{types + "void f(Node *n) { n->me ^= n->opp; }", "51 3"},
		{types + "int g(Node n) { return n.opp; } int f(Node n) { return g(n); }", "3"},
		{types + "int f(Node *n) { return n->score[0]; }", "c-omitted n->score"},
		{types + "int f(Node *n) { return !n->next; }", "c-omitted n->next"},
		{types + "int f(void) { return sizeof(Node[2]); }", "c-partial sizeof(Node[2])"},
		{types + "int f(void) { Node n = {0, 1}; return n.me; }", "c-partial {0, 1}"},
		{types + "void f(Node *a, Node b) { *a = b; }", "c-partial *a = b"},
		{types + "Node f(Node n) { return n; }", "c-partial Node f"},
	})
}

func TestProseBetweenDeclarationsIsPassedOver(t *testing.T) {
	const f = "\nint f(int i) { return i; }"
	expect(t, lang.C, [][2]string{
		{"Counting\n\nWe call f(x), which is short. Here it is:" + f, "48"},
		{"見出し\n\n次のようになる。 // 注" + f, "48"},
		{"unsigned\u3000" + f, "lookalike"},
		{"unsigned ：" + f, "lookalike ："},
		{"uint8_t n = 0 ?\n 1 :\n 2; int f(void) { return n; }", "2"},
		{"UNSIGNED" + f, "c-unknown-type UNSIGNED"},
	})
}

func TestEveryFunctionOfAWholeArticleRuns(t *testing.T) {
	text, err := os.ReadFile("../../../../shared/data/articles/4x4-othello.txt")
	if err != nil {
		t.Skip("the article is not there: ", err)
	}
	code, err := lang.Open(lang.Source{Text: string(text), Language: lang.Detect(string(text)), Tabulate: tabulate})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"isBoardFull", "isBoardFull#2", "numOfBits", "numOfBits#2", "numOfBits#3", "numOfBits#4"}
	if !slices.Equal(code.Names(), want) {
		t.Errorf("it has %q", code.Names())
	}
	for _, name := range want {
		if _, err := code.Func(name); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
