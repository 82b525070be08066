package reviewing

import "testing"

func TestTheScaleFitsTheValuesAndKeepsTheDrawOnlyIfItIsNear(t *testing.T) {
	for _, c := range []struct {
		margins []int
		want    scale
	}{
		{nil, scale{-4, 4}},
		{[]int{0, 0}, scale{-4, 4}},
		{[]int{-10, 6}, scale{-12, 8}},
		{[]int{-10, -16}, scale{-16, 4}},
		{[]int{44, 50, 46}, scale{40, 52}},
		{[]int{-44, -50, -46}, scale{-52, -40}},
		{[]int{64, 64}, scale{60, 64}},
		{[]int{-64}, scale{-64, -60}},
	} {
		if got := scaleFor(c.margins); got != c.want {
			t.Errorf("%v has the scale %v, want %v", c.margins, got, c.want)
		}
	}
}
