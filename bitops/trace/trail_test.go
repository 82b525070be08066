package trace

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func loud(t *Trace, trail Trail) (texts []string) {
	for _, link := range trail.Links {
		if !link.Quiet {
			texts = append(texts, t.Steps[link.Step].Span.Text())
		}
	}
	return texts
}

func TestTrailOfAWrap(t *testing.T) {
	fn := parse(t, `func F(own, opp, move uint16) uint16 {
	inner := opp & 0x7777
	run := (move >> 1) & inner
	run |= (run >> 1) & inner
	if (run>>1)&own != 0 {
		return run
	}
	return 0
}`, "F")
	run := Record(fn, Value{Bits: 0x0800}, Value{Bits: 0x1000}, Value{Bits: 0x2000})
	trail := run.ResultTrail(0, 0, 12)
	want := []string{"opp & 0x7777", "move >> 1", "(move >> 1) & inner", "run>>1", "(run>>1)&own", "(run>>1)&own != 0"}
	if got := loud(run, trail); !slices.Equal(got, want) {
		t.Errorf("the trail is %q, want %q", got, want)
	}
	if want := []uint64{0x0800, 0x1000, 0x2000}; !slices.Equal(trail.Inputs, want) {
		t.Errorf("it ends at %#x, want %#x", trail.Inputs, want)
	}
}

// A trail is complete if the input bits that it ends at settle its bit: whatever the others are, that stays.
func TestTrailEndsAtBitsThatSettleIt(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	for _, body := range []string{
		"return x<<3 | y>>2&^x",
		"return (x - y) ^ (x + 3)",
		"r := x; if y&4 != 0 { r = x << 1 }; return r",
		"for i := 0; i < 3; i++ { if y>>i&1 == 0 { continue }; x ^= x << 1 }; return x",
		"for y&3 != 0 { y--; x += 2; if x&8 != 0 { break } }; return x",
		"if x&1 != 0 && y&2 != 0 { return 7 }; return g(y, x)",
		"a := [4]uint8{x, y, 3}; a[3] = x & y; return a[y>>6]",
		"var a [2][2]uint8; a[x&1][y&1] = x; return a[1][0]",
		"switch x & 3 { case 0: y = 1; case 1: y <<= 1 }; return y",
		"return uint8(bits.OnesCount8(x&15)) << (y & 3)",
	} {
		fn := parse(t, "func g(a, b uint8) uint8 { return a>>1 & b }\nfunc F(x, y uint8) uint8 {"+body+"}", "F")
		for range 40 {
			x, y, bit := random.Uint64N(256), random.Uint64N(256), random.IntN(8)
			run := Record(fn, Value{Bits: x}, Value{Bits: y})
			ends := run.ResultTrail(0, 0, bit).Inputs
			for range 40 {
				otherX, otherY := x^random.Uint64N(256)&^ends[0], y^random.Uint64N(256)&^ends[1]
				other := Run(fn, 1000, Value{Bits: otherX}, Value{Bits: otherY})
				if (other.Results[0].Bits^run.Results[0].Bits)>>bit&1 != 0 {
					t.Fatalf("%s: bit %d at %#x, %#x comes from %#x, but changes at %#x, %#x", body, bit, x, y, ends, otherX, otherY)
				}
			}
		}
	}
}
