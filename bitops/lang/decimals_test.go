package lang_test

import (
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

func TestHexWithoutItsPrefixIsNoticed(t *testing.T) {
	tabulate := func(fn *lang.Func) ([][]uint64, error) { return trace.Tabulate(t.Context(), fn) }
	inGo := func(body string) string { return "func f(x uint16) uint16 { " + body + " }" }
	inC := func(body string) string { return "uint16_t f(uint16_t x) { " + body + "; }" }
	for text, want := range map[string]string{
		inGo("return x & 7777"): "7777", inGo("return x &^ 1111 | 0660"): "11110660", inGo("return 8000 >> x"): "8000",
		inGo("mask := uint16(7777); return x & mask"): "7777", inGo("const mask = 6666; return x & mask"): "6666",
		inGo("return 8888"): "8888", inGo("x &= 8421; return x"): "8421",
		inC("return x & 7777u"): "7777", inC("return x & ~1111"): "1111", "#define INNER 6666\n" + inC("return x & INNER"): "6666",
		inC("return x == 9009"): "9009", "uint64_t f(uint64_t x) { return x & 8080808080808080ULL; }": "8080808080808080",

		inGo("return x & 0x7777"): "", inGo("return x*1000 + 7777"): "", inGo("return x % 9999"): "", inGo("return 1000"): "",
		inGo("return x&4095 | 1024 | 2048 | 8191 | 4369 | 1632"): "", inGo("return x&255 ^ 77 ^ 1234"): "",
		inC("return x < 1111 ? x / 1000 : x == 5000"): "", inC("return x & 0777 & 0001"): "",
	} {
		code, err := lang.Open(lang.Source{Text: text, Language: lang.Detect(text), Tabulate: tabulate})
		if err != nil {
			t.Fatal(err)
		}
		fn, err := code.Func("f")
		if err != nil {
			t.Fatal(text, err)
		}
		got := ""
		for _, advice := range lang.Decimals(fn) {
			got += advice.Span.Text()
		}
		if got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}
