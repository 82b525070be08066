// Package randomc writes random C programs for the evaluators' tests, and runs them with gcc.
//
// A program has two spellings. The plain one is what people write. In the opaque one, each value passes through a
// volatile variable, so that gcc cannot fold away an operation before its sanitizer sees it, and what the sanitizer does
// not look for, such as an unset variable, traps. Text between ‹ and › is in the plain one only, and between « and » in
// the opaque one.
package randomc

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// types leans towards the narrow ones, where promotions bite.
var types = []string{
	"char", "signed char", "unsigned char", "int8_t", "uint8_t", "short", "unsigned short", "ushort", "int16_t", "word", "small",
	"int", "unsigned", "int32_t", "uint32_t", "long", "unsigned long", "long long", "uint64_t", "bool", "enum side", "size_t",
}

// shared declares what the programs refer to.
const shared = `
typedef uint16_t word;
typedef signed char small;
enum side { NONE, BLACK = 3, WHITE, WALL = 1 << 7 };
enum { BACK = -2, STILL };
typedef struct { uint8_t low; short high; unsigned char row[4]; } record;
struct nest { record inner; long wide; };

#define LIMIT 5
#define BIT(n) «V»(1u << «V»(n))
#define LARGER(a, b) «V»((a) > (b) ? (a) : (b))
#define LOOSE(a, b) a ^ b & 0x5a
#define GLUE(a, b) a##b
#define TRADE(a, b) do { (a) ^= (b); (b) ^= (a); (a) ^= (b); } while (0)
#if defined(LIMIT) && LIMIT > 4 && -1 > 0u
#define CHOSEN 0x81
#else
#define CHOSEN 7
#endif

static const unsigned char table[8] = {3, 0, 255, 17, [5] = 128, 64, 9};
static const short square[][2] = {{-32768, 32767}, {1}, -1, WALL, {BACK, 'a'}};
static const record origin = {.high = -300, .row = {1, 200}};
static const char digits[] = "01\377\x80z\n";
static const unsigned short scale = 0x8001;

static small narrow(small x) { return x; }
static int mean(int a, int b) { return «V»(a + b) / 2; }
static unsigned gcd(uint8_t a, uint8_t b) { return b ? gcd(b, a % b) : a; }
static int sign(long x) { if (x > 0) return 1; else if (x < 0) return -1; «__builtin_trap();» }
static record turned(record r) { r.row[0] = r.row[3]; r.low = ~r.low; r.high >>= 1; return r; }
static void stir(record *r, short by) { r->high ^= by; (*r).row[by & 3]++; }
static void fill(unsigned char row[4], int with) { for (int i = 0; i < 4; i++) row[i] ^= with >> i; }
static int pop(word *w) { word low = *w & -*w; *w ^= low; return low; }
`

// Program is one function, "T Name(A a, B b, uint64_t *out)", whose *out depends on all of its variables.
type Program struct {
	Name string
	text string
}

// Source returns the program as a file of its own.
func (p Program) Source() string { return plain(shared + p.text) }

func plain(text string) string  { return without(text, '«', '»') }
func opaque(text string) string { return without(text, '‹', '›') }

// without drops the text between two marks, and the marks of the other spelling.
func without(text string, opening, closing rune) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch r {
		case opening:
			depth++
		case closing:
			depth--
		}
		if depth > 0 || strings.ContainsRune("‹›«»", r) {
			return -1
		}
		return r
	}, text)
}

// writer holds what is in scope at the place in hand.
type writer struct {
	random    *rand.Rand
	variables []string // that may be read and changed
	counters  []string // that may only be read
	reserved  string   // a variable that the expression in hand may change once, and uses nowhere else
	names     int
	inLoop    bool
}

// New returns the program of a seed.
func New(seed uint64) Program {
	w := &writer{random: rand.New(rand.NewPCG(seed, 14)), variables: []string{"a", "b"}}
	name := fmt.Sprint("f", seed)
	lines := []string{
		fmt.Sprintf("%s %s(%s a, %s b, uint64_t *out) {", w.typeName(), name, w.typeName(), w.typeName()),
		"word w = a ^ " + w.literal() + ";",
		w.typeName() + " cells[4] = {a, " + w.literal() + ", b};",
		"struct nest n = " + w.pick("{{a, b, {1, a}}, b}", "{.wide = a, .inner.high = b}", "{origin, a}", "{a, b, 3, 4}", "{0}") + ";",
		"record r = " + w.pick("origin", "n.inner", "{b, a}", "turned(n.inner)") + ";",
		w.typeName() + " maybe«, maybe_set = 0»;",
		"if (" + w.pick("a != 1", "b != 2", "a | b", "a <= b") + ") { maybe = b; «maybe_set = 1;» }",
	}
	w.variables = append(w.variables, "w")
	for range 2 + w.random.IntN(3) {
		lines = append(lines, w.declaration(), w.stmt(2))
	}
	parts := []string{"cells[0]", "cells[1]", "cells[2]", "cells[3]", "n.wide", "n.inner.high", "n.inner.row[1]", "r.low", "r.high"}
	lines = append(lines, "for (int i = 0; i < 4; ++i) *out = *out * 3 ^ r.row[i];")
	for _, part := range append(parts, w.variables...) {
		lines = append(lines, "*out = (*out << 5 | *out >> 59) ^ "+part+";")
	}
	lines = append(lines, "return "+w.fullExpr(3)+";")
	return Program{name, strings.Join(lines, "\n\t") + "\n}\n"}
}

func (w *writer) pick(choices ...string) string { return choices[w.random.IntN(len(choices))] }
func (w *writer) oneIn(n int) bool              { return w.random.IntN(n) == 0 }
func (w *writer) typeName() string              { return w.pick(types...) }

func (w *writer) newName() string {
	w.names++
	return fmt.Sprint("v", w.names)
}

// Word draws an argument, often at the edge of some type's range. The caller cuts it to its type.
func Word(random *rand.Rand) uint64 {
	edge := uint64(1) << []int{7, 8, 15, 16, 31, 32, 63}[random.IntN(7)]
	small := random.Uint64N(9) - 3
	words := []uint64{small, small, random.Uint64N(70), edge + small, -edge, edge - 1, random.Uint64(), random.Uint64() & (edge - 1)}
	return words[random.IntN(len(words))]
}
