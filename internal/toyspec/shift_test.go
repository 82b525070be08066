package toyspec

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestAShiftAccountsForEveryDisc(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 6 {
		word, mask := uint16(random.Uint32())|1, uint16(random.Uint32())
		for _, after := range []bool{false, true} {
			m := mustLoad(t, fmt.Sprintf("kind='shift';word='%d';mask='%d';masked=true;after=%v", word, mask, after))
			for by := -5; by <= 5; by++ {
				shift := func(x uint16) uint16 { return uint16(uint32(x) << 8 >> (8 + by)) }
				want := shift(word & mask)
				if after {
					want = shift(word) & mask
				}
				got := m.Values(m.Start.With("by", uint64(by)))
				discs := bits.OnesCount64(got["result"].Bits) + bits.OnesCount64(got["lost"].Bits|got["stopped"].Bits)
				if got["result"].Bits != uint64(want) || discs != bits.OnesCount16(word) {
					t.Fatalf("%#x >> %d with %#x, after: %v, gives %v, want %#x", word, by, mask, after, got, want)
				}
			}
		}
	}
}

func TestWrappedDiscsLandOnTheFarSide(t *testing.T) {
	m := mustLoad(t, "kind='shift';word='0xffff'")
	landings := map[int]uint64{0: 0, 1: 0x0888, -1: 0x1110, 2: 0x0ccc, 3: 0x1111, -3: 0x8888, 4: 0, -4: 0, 5: 0x0088, -5: 0x1100}
	for by, want := range landings {
		if got := m.Values(m.Start.With("by", uint64(by)))["wrapped"].Bits; got != want {
			t.Errorf(">> %d wraps onto %#04x, want %#04x", by, got, want)
		}
	}
}
