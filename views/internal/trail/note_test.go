package trail

import (
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

func TestOnlyAKnownMaskClears(t *testing.T) {
	for expression, want := range map[string]uint64{"x & 6": 3, "6 & y": 5, "x &^ y": 3, "x & y": 0, "6 &^ y": 0} {
		program, err := lang.Parse("", "func F(x, y uint8) uint8 { return "+expression+" }")
		if err != nil {
			t.Fatal(err)
		}
		fn, err := program.Func("F")
		if err != nil {
			t.Fatal(err)
		}
		step := trace.Record(fn, trace.Value{Bits: 3}, trace.Value{Bits: 5}).Steps[1]
		if got := offered(&step); got != want {
			t.Errorf("%s offers %d, want %d", expression, got, want)
		}
	}
}
