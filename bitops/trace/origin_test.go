package trace

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// Origins are right if they settle the bit: whatever the other bits of the
// operands are, it stays. Slides and ripples must also name no bit too many.
func TestOriginsSettleTheirBit(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	for _, typ := range []string{"uint8", "int8"} {
		for _, expr := range []string{
			"x + y", "x - y", "x * y", "x & y", "x | y", "x ^ y", "x &^ y", "min(x, y)", "-x", "^x",
			"x << 0", "x << 3", "x >> 3", "x >> 7", "x >> 9", "x << 9", "x / 3", "int16(x)", "uint16(x)",
		} {
			fn := parse(t, fmt.Sprintf("func F(x, y %s) int { return int(%s) }", typ, expr), "F")
			results := make([]uint64, 1<<16)
			for n := range results {
				results[n] = Run(fn, 100, Value{Bits: uint64(n & 0xff)}, Value{Bits: uint64(n >> 8)}).Results[0].Bits
			}
			for range 25 {
				n := random.Uint64N(1 << 16)
				step := Record(fn, Value{Bits: n & 0xff}, Value{Bits: n >> 8}).Steps[1]
				for bit := range step.Result.Type.Width {
					origins := append(step.Origins(bit), 0)
					named := origins[0] | origins[1]<<8
					settles := func(kept uint64) bool {
						free := 0xffff &^ kept
						for others := free; others != 0; others = (others - 1) & free {
							if (results[n^others]^results[n])>>bit&1 != 0 {
								return false
							}
						}
						return true
					}
					// A ripple's origins end at the column where its carry starts, or at its own if it receives none.
					if step.Motion() == Ripple && step.Carries()>>bit&1 == 0 {
						if column := uint64(0x0101) << bit; named&^column != 0 || named == 0 {
							t.Fatalf("%s %s at %#04x: bit %d has no carry, but comes from %#04x", typ, expr, n, bit, named)
						}
						continue
					}
					if !settles(named) {
						t.Fatalf("%s %s at %#04x: %#04x does not settle bit %d", typ, expr, n, named, bit)
					}
					lowest := uint64(0x0101) << bits.TrailingZeros8(uint8(named))
					if slices.Contains([]Motion{Slide, Ripple}, step.Motion()) && named != 0 && settles(named&^lowest) {
						t.Fatalf("%s %s at %#04x: bit %d needs less than %#04x", typ, expr, n, bit, named)
					}
				}
			}
		}
	}
}
