package state

import (
	"math/bits"
	"math/rand/v2"

	"bitflip/bitops"
)

// Adders is the inputs of the adders' lab.
type Adders struct {
	Bits [3]uint8 // two, and a carry in
	X, Y uint16
}

func (a *Adders) inputs(kernel string) []string {
	switch kernel {
	case "HalfAdd":
		return hexInputs(a.Bits[:2]...)
	case "FullAdd":
		return hexInputs(a.Bits[:]...)
	}
	return hexInputs(a.X, a.Y)
}

// shuffle keeps the words to a byte, which can be added in the head.
func (a *Adders) shuffle(random *rand.Rand, _ string) {
	for i := range a.Bits {
		a.Bits[i] = uint8(random.IntN(2))
	}
	a.X, a.Y = uint16(1+random.IntN(255)), uint16(1+random.IntN(255))
}

// Gathering is the multiply lab: some discs on 4×4, the squares wanted, and a factor to gather them with.
type Gathering struct {
	Discs, Mask, Factor uint16
	PlacesDiscs         bool // a click on the board toggles a disc, and not the mask
}

// Fit is how well a factor gathers a mask.
type Fit string

// The fits.
const (
	AsPEXT    Fit = "pext"     // every pattern gives what PEXT gives
	Shuffled  Fit = "shuffled" // every pattern gives a number of its own
	Colliding Fit = "colliding"
)

// Fit tries every pattern of discs under the mask. For Colliding it also returns two that give one number.
func (g Gathering) Fit() (fit Fit, clash [2]uint16) {
	fit = AsPEXT
	seen := make([]uint16, 1<<bits.OnesCount16(g.Mask)) // by index; only the empty pattern is 0, and it gives 0
	for discs := g.Mask & -g.Mask; discs != 0; discs = (discs - g.Mask) & g.Mask {
		index := bitops.Gather(discs, g.Mask, g.Factor)
		if index == 0 || seen[index] != 0 {
			return Colliding, [2]uint16{seen[index], discs}
		}
		if seen[index] = discs; index != bitops.Extract(discs, g.Mask) {
			fit = Shuffled
		}
	}
	return fit, clash
}

func (g *Gathering) click(square uint16) {
	if g.PlacesDiscs {
		g.Discs ^= square
	} else {
		g.Mask ^= square
	}
}

func (g *Gathering) inputs(kernel string) []string {
	switch kernel {
	case "Extract":
		return hexInputs(g.Discs, g.Mask)
	case "MultiplyByShifts":
		return hexInputs(g.Discs&g.Mask, g.Factor)
	}
	return hexInputs(g.Discs, g.Mask, g.Factor)
}

// shuffle keeps the mask and the factor, which belong together.
func (g *Gathering) shuffle(random *rand.Rand, _ string) {
	for g.Discs = 0; g.Discs&g.Mask == 0 && g.Mask != 0; {
		g.Discs = uint16(random.Uint32())
	}
}
