package state

import (
	"math/rand/v2"
	"strconv"

	"bitflip/tutorials"
)

// labBoard is what a lab has in the Othello board's place. It feeds the lab's kernels, which go by their names.
type labBoard interface {
	inputs(kernel string) []string
	// shuffle sets up something random on which the kernel has work to do.
	shuffle(random *rand.Rand, kernel string)
}

// labBoard returns the lab's board that is on screen.
func (s *Session) labBoard() labBoard {
	switch s.BoardLab() {
	case AddersLab:
		return &s.Labs.Adders
	case MultiplyLab:
		return &s.Labs.Gathering
	case MagicLab:
		return &s.Labs.Sliders
	}
	return s.Shogi()
}

// StepKernel puts a kernel on the stepper, in the lab's place and on the lab's own board.
func (s *Session) StepKernel(name string) {
	s.Stepping = !s.Refuse(s.start(Run{Kernel: tutorials.Find(name), Inputs: s.labBoard().inputs(name), on: s.Game.Position()}, 0))
}

// hexInputs writes words as a kernel's inputs.
func hexInputs[Word uint8 | uint16 | uint32 | uint64](all ...Word) (inputs []string) {
	for _, word := range all {
		inputs = append(inputs, "0x"+strconv.FormatUint(uint64(word), 16))
	}
	return inputs
}
