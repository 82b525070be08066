package bitops

import (
	"math/bits"
	"testing"
)

func TestPopcountsOnEveryWord(t *testing.T) {
	counts := map[string]func(uint16) uint16{
		"loop":        CountLoop,
		"lowest":      CountLowest,
		"fields":      CountFields,
		"tuned":       CountTuned,
		"multiply":    CountMultiply,
		"instruction": CountInstruction,
		"both, black": func(x uint16) uint16 { n, _ := CountBoth(x, x*31+7); return n },
		"both, white": func(x uint16) uint16 { _, n := CountBoth(x*31+7, x); return n },
	}
	for name, count := range counts {
		for x := range 1 << 16 {
			if got, want := int(count(uint16(x))), bits.OnesCount16(uint16(x)); got != want {
				t.Fatalf("%s(%016b) = %d, want %d", name, x, got, want)
			}
		}
	}
}

func TestMirrorsOnEveryWord(t *testing.T) {
	mirrors := map[string]struct {
		kernel func(uint16) uint16
		target func(row, col int) int
	}{
		"columns":   {MirrorColumns, func(row, col int) int { return row*4 + 3 - col }},
		"rows":      {MirrorRows, func(row, col int) int { return (3-row)*4 + col }},
		"transpose": {Transpose, func(row, col int) int { return col*4 + row }},
	}
	for name, mirror := range mirrors {
		for x := range 1 << 16 {
			var want uint16
			for i := range 16 {
				if x&(0x8000>>i) != 0 {
					want |= 0x8000 >> mirror.target(i/4, i%4)
				}
			}
			if got := mirror.kernel(uint16(x)); got != want {
				t.Fatalf("%s(%016b) = %016b, want %016b", name, x, got, want)
			}
		}
	}
}

func TestSingleBitsOnEveryWord(t *testing.T) {
	for word := range 1 << 16 {
		x, square := uint16(word), uint16(1)<<(word%13)
		has := x/square%2 == 1
		with, without := x+square, x
		if has {
			with, without = x, x-square
		}
		if Has(x, square) != has || Set(x, square) != with || Clear(x, square) != without || Toggle(x, square) != with+without-x {
			t.Fatalf("%016b and %016b", x, square)
		}
		if LowestDisc(x) != 1<<bits.TrailingZeros16(x) || Visit(x) != bits.Len16(x)-1 {
			t.Fatalf("scanning %016b", x)
		}
	}
}

func TestArithmeticFromBits(t *testing.T) {
	for n := range uint8(8) {
		a, b, in := n&1, n>>1&1, n>>2
		half, halfCarry := HalfAdd(a, b)
		if sum, carry := FullAdd(a, b, in); 2*carry+sum != a+b+in || 2*halfCarry+half != a+b {
			t.Errorf("%d + %d + %d", a, b, in)
		}
	}
	for word := range 1 << 16 {
		x, y := uint16(word), uint16(word*40503)
		column := x>>15&1<<3 | x>>11&1<<2 | x>>7&1<<1 | x>>3&1
		if RippleAdd(x, y) != x+y || MultiplyByShifts(x, y) != x*y || Extract(x, 0x8888) != column ||
			Gather(x, 0x8888, 0x0249) != column || Gather(x, 0x8421, 0x1111) != Extract(x, 0x8421) {
			t.Fatalf("%016b and %016b", x, y)
		}
	}
}
