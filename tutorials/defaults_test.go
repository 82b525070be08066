package tutorials

import (
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
)

func ownKernel(source string) *Kernel { return Own(must(must(Parse("", source)).Func("F"))) }

func TestDefaultInputsFollowTheNames(t *testing.T) {
	for params, want := range map[string]string{
		"me, opp uint16":                   "own opp",
		"O, P uint64":                      "opp own",
		"theirs, mine, x uint64":           "opp own move",
		"player, x uint16":                 "own opp",
		"x, oppDiscs uint16":               "own opp",
		"w, b uint16":                      "white black",
		"white, x uint16":                  "white black",
		"a, b, c, d, e, f uint16":          "black white move both 4660 4661",
		"me, mine uint16":                  "own opp",
		"square, n, m int, my_bits uint64": "move 3 2 own",
	} {
		if got := strings.Join(ownKernel("func F("+params+") bool { return true }").Inputs, " "); got != want {
			t.Errorf("F(%s) gets %s, want %s", params, got, want)
		}
	}
	if got := wordCalled("b.me") + wordCalled("s->theirs") + wordCalled("me.count"); got != "ownopp" {
		t.Errorf("fields get %q", got)
	}
}

func TestWithA1LowSquaresAreNamedFromBit0(t *testing.T) {
	kernel := ownKernel("func F(x uint16) uint16 { return x << 1 }")
	kernel.A1Low = true
	e := kernel.Explain(must(kernel.Arguments([]string{"a1|0x10"}, othello.Start())), othello.Black)
	last := len(e.Steps) - 1
	if e.Results[0].Bits != 0x22 || !strings.Contains(e.Sentence(last), "0x0022 (b1 and b2)") {
		t.Errorf("got %v: %s", e.Results, e.Sentence(last))
	}
	if got := SquareList(othello.Four, e.Squares(last)); got != "b1 and b2" {
		t.Errorf("the rings are on %s", got)
	}
}

func TestFieldSumsAreFoundByTheirValues(t *testing.T) {
	const pairs, nibbles = "x -= x >> 1 & 0x5555; ", "y := x&0x3333 + x>>2&0x3333; "
	for _, test := range []struct {
		body, input string
		want        []int
	}{
		{pairs + nibbles + "y = (y + y>>4) & 0x0f0f; return int(y+y>>8) & 31", "0x8462", []int{2, 4, 8, 16}},
		{pairs + nibbles + "y = (y + y>>4) & 0x0f0f; return int(y+y>>8) & 31", "0", []int{2, 4, 8, 16}},
		{pairs + nibbles + "y = (y + y>>4) & 0x0f0f; return int(y+y>>8) & 15", "1", []int{2, 4, 8}},
		{"x &= 1; x &= 3; x |= 0; return int(x)", "1", nil},
		{"x >>= 1; x >>= 1; x >>= 1; return int(x)", "0", nil},
	} {
		kernel := ownKernel("func F(x uint16) int { " + test.body + " }")
		e := kernel.Explain(must(kernel.Arguments([]string{test.input}, othello.Start())), othello.Black)
		var sizes []int
		for i := range e.Steps {
			if size := e.Fields(i); size > 0 && len(e.Sums(i)) == len(test.want)+1 {
				sizes = append(sizes, size)
			}
		}
		if !slices.Equal(sizes, test.want) || len(e.sums) != len(test.want) {
			t.Errorf("%s on %s has fields of %v, want %v", test.body, test.input, sizes, test.want)
		}
	}
}
