package rays

import (
	"math/rand/v2"
	"testing"

	"bitflip/othello"
)

func TestARayCapturesExactlyWhenAnOwnDiscEndsItsRun(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		size := []othello.Size{othello.Four, othello.Eight}[round%2]
		move := size.AtCell(random.IntN(size.Cells()))
		discs, colours := (random.Uint64()|random.Uint64())&size.All()&^size.Bit(move), random.Uint64()
		p := othello.Position{Black: discs & colours, White: discs &^ colours, Turn: othello.Side(random.IntN(2)), Size: size}
		flips := uint64(0)
		for _, ray := range From(p, move) {
			want := uint64(0)
			if ray.Ending == Own {
				want = ray.Run
			}
			if ray.Flips != want {
				t.Fatalf("%v, %v, %s: the run %#x ends at %s, but %#x flips", p, move, ray.Compass, ray.Run, ray.Ending, ray.Flips)
			}
			flips |= ray.Flips
		}
		after := p.After(move)
		if turned := p.Black&after.White | p.White&after.Black; flips != turned {
			t.Fatalf("%v, %v: the rays capture %#x, and the game %#x", p, move, flips, turned)
		}
	}
}
