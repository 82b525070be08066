package labs

import (
	"math/bits"

	"bitflip/bitops"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
)

// multiply gathers scattered bits with one multiplication.
type multiply struct {
	screen.Idle
	desk        *Desk
	gathering   gathering
	placesDiscs bool // a click on the board paints a disc, and not the mask
}

// gathering is some discs on 4×4, the squares wanted, and a factor to gather them with.
type gathering struct{ discs, mask, factor uint16 }

func newMultiply(desk *Desk, _ supplies) lab { return &multiply{desk: desk, gathering: gatherings[0]} }

func (l *multiply) Board() screen.Board {
	toggle := func(square othello.Move) { l.paint(square, uint64(*l.painted())&othello.Four.Bit(square) == 0) }
	return column{cells: othello.Four.Cells(), draw: l.drawGatherBoard, squares: l.drawGatherSquares, click: toggle}
}

// painted returns the word that a click on the board changes.
func (l *multiply) painted() *uint16 {
	if l.placesDiscs {
		return &l.gathering.discs
	}
	return &l.gathering.mask
}

func (l *multiply) paint(square othello.Move, on bool) {
	*l.painted() = bitview.Painted(*l.painted(), uint16(othello.Four.Bit(square)), on)
	l.desk.boardChanged()
}

func (l *multiply) setup(kernel *tutorials.Kernel) (step.Setup, *game.Game) {
	g := l.gathering
	inputs := hexInputs(g.discs, g.mask, g.factor)
	switch kernel.Name {
	case "Extract":
		inputs = hexInputs(g.discs, g.mask)
	case "MultiplyByShifts":
		inputs = hexInputs(g.discs&g.mask, g.factor)
	}
	return step.Setup{Kernel: kernel, Inputs: inputs}, nil
}

// shuffled keeps the mask and the factor, which belong together.
func (l *multiply) shuffled(desk *Desk, _ string) steppable {
	g := l.gathering
	g.discs = 0
	for g.discs&g.mask == 0 && g.mask != 0 {
		g.discs = uint16(desk.env.Random.Uint32())
	}
	return &multiply{desk: desk, gathering: g}
}

// fit is how well a factor gathers a mask.
type fit string

// The fits.
const (
	asPEXT    fit = "pext"     // every pattern gives what PEXT gives
	reordered fit = "shuffled" // every pattern gives a number of its own
	colliding fit = "colliding"
)

// fit tries every pattern of discs under the mask. For colliding it also returns two that give one number.
func (g gathering) fit() (verdict fit, clash [2]uint16) {
	verdict = asPEXT
	seen := make([]uint16, 1<<bits.OnesCount16(g.mask)) // by index; only the empty pattern is 0, and it gives 0
	for discs := g.mask & -g.mask; discs != 0; discs = (discs - g.mask) & g.mask {
		index := bitops.Gather(discs, g.mask, g.factor)
		if index == 0 || seen[index] != 0 {
			return colliding, [2]uint16{seen[index], discs}
		}
		seen[index] = discs
		if index != bitops.Extract(discs, g.mask) {
			verdict = reordered
		}
	}
	return verdict, clash
}
