package toyspec

import (
	"bitflip/othello"
	"bitflip/tutorials"
)

// NoSquare is where the handle "square" stands while no disc is placed. Its other choices are cells in reading order.
const NoSquare = -1

// Placed returns the square that a setting puts the new disc on, or Pass.
func (m *Model) Placed(s Setting) othello.Move {
	_, places := s["square"]
	if !places || s.Choice("square") == NoSquare {
		return othello.Pass
	}
	return m.Size().AtCell(s.Choice("square"))
}

func (m *Model) emptyCells() (cells []int) {
	for cell := range m.Bits {
		if (m.Position.Black|m.Position.White)&m.Size().Bit(m.Size().AtCell(cell)) == 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

func buildCapture(m *Model) error {
	if m.Position.Empties() == 0 {
		return refuse("kind", "full-board", "")
	}
	m.addChoice("square", append([]int{NoSquare}, m.emptyCells()...), NoSquare)
	flips, err := m.formula(tutorials.FindFor(m.Size(), "Flips").Name+"(own, opp, move)", Values{"move": m.word(0)})
	m.compute = func(s Setting) Values {
		values, after := Values{"move": m.word(m.Size().Bit(m.Placed(s)))}, m.Position
		flips.store(values, "flips")
		if values["flips"].Bits != 0 {
			after = after.After(m.Placed(s))
		}
		values["blackAfter"], values["whiteAfter"] = m.word(after.Black), m.word(after.White)
		return values
	}
	return err
}
