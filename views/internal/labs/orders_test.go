package labs

import (
	"strings"
	"testing"

	"bitflip/bitops/magic"
)

func TestAConstantIsTriedInEveryOrder(t *testing.T) {
	const b1 = 1
	onBit := func(bit int) uint64 { return magic.Magic(magic.Rook, 63-bit) }
	for constant, want := range map[uint64]string{
		onBit(1):  "b1 is bit 1.",
		onBit(57): "called b8, and is bit 57.",
		onBit(0):  "bit 0, which is h8 on this board and a1 in",
		1:         "on every square",
	} {
		if got := whereMagic(constant, magic.Rook, b1); !strings.Contains(got, want) {
			t.Errorf("%#x: %s", constant, got)
		}
	}
}
