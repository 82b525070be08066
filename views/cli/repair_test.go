package cli

import (
	"strings"
	"testing"
)

const eastInC = `uint16_t east(uint16_t own, uint16_t opp, uint16_t move)
{
    uint16_t inner = opp & 0x7777;
    uint16_t run = (move >> 1) & inner;
    run |= (run >> 1) & inner;
    return ((run >> 1) & own) ? run : 0;
}
uint16_t slowly(uint16_t own, uint16_t opp, uint16_t move) {
    int square = __builtin_ctz(move), run = 0;
    while (square % 4 != 0 && opp >> (square - 1) & 1) run |= 1 << --square;
    return square % 4 != 0 && own >> (square - 1) & 1 ? run : 0;
}
bool playable(uint16_t own, uint16_t opp, uint16_t move) { return __builtin_popcount(move) == 1 && !(own & opp) && !(move & (own | opp)); }
`

func TestRepair(t *testing.T) {
	for _, test := range []struct{ line, source, want string }{
		{"prove|-|east|slowly|--given|playable|--json", eastInC, `"repair":{"line":3,"text":"    uint16_t inner = opp & 0x6666;"}`},
		{"prove|-|f|g", "bool f(ushort a, ushort b) { return ~(a|b) == 0; }\nbool g(ushort a, ushort b) { return (a|b) == 0xffff; }",
			"return (~(a|b) & 0xffff) == 0;"},
		{"prove|-|f|g", "bool f(ushort a, ushort b) { return a & b == 0; }\nbool g(ushort a, ushort b) { return !(a & b); }",
			"return (a & b) == 0;"},
		{"prove|-|F|G", "func F(a, b, c, d uint8) uint8 { return a | b | c &^ d }\n" +
			"func G(a, b, c, d uint8) uint8 { return ^d & (a | b | c) }",
			"return (a | b | c) &^ d"},
		{"prove|-|F|G", "func F(x uint16) uint16 { return x << 1 }\nfunc G(x uint16) uint16 { return x & 0x7777 * 2 }",
			"(x << 1) & 0xeeee"},
		{"prove|-|F|G", "func F(x uint16) uint16 { return x & 7777 }\nfunc G(x uint16) uint16 { return x &^ 0x8888 }",
			"change 7777 to 0x7777"},
		{"prove|-|F|G", "func F(x uint64) uint64 { return x & 0x7E }\nfunc G(x uint64) uint64 { return x &^ 0x0123456789abcdef }",
			"x & 0xFEDCBA9876543210"},
		{"prove|-|F|G", "func F(x uint64) uint64 { return (x>>2&0x1999999999999999 + x) % 255 }\n" +
			"func G(x uint64) uint64 { return (x + x>>2&0x3333333333333333) % 255 }", "change 0x1999999999999999 to 0x3333333333333333"},
		{"prove|-|F|G", "func F(x, y uint8) uint8 { return y - x }\nfunc G(x, y uint8) uint8 { return x + ^y + 1 }", "return x - y"},
		{"prove|-|F|G", "func F(x uint8) uint8 { return x }\nfunc G(x uint8) uint8 { return x*x + 7 }", "No single change"},
		// Changing the helper would change G as well.
		{"prove|-|F|G", "func h(x uint8) uint8 { return x & 3 }\nfunc F(x uint8) uint8 { return h(x) }\n" +
			"func G(x uint8) uint8 { return h(x) | x&4 }",
			"No single change"},
	} {
		status, stdout, stderr := run(test.line+"|--repair", test.source)
		stdout = strings.ReplaceAll(stdout, `\u0026`, "&")
		if status != refuted || !strings.Contains(stdout, test.want) {
			t.Errorf("%s\nends with %d and prints\n%s%swant %s", test.source, status, stdout, stderr, test.want)
		}
	}
}
