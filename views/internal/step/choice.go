package step

import (
	"math/bits"
	"slices"

	"bitflip/views/internal/ui"
)

// This file is how the keys choose a bit.

// word is a row on screen, as the keys see it.
type word struct {
	spots    []spot // from the right
	mirrored bool   // it is folded with its lowest bit on the left
}

func bitSpots(at place, width int) (spots []spot) {
	for bit := range width {
		spots = append(spots, spot{place: at, bit: bit})
	}
	return spots
}

// spots lists what can be chosen in a row, from the right.
func (s *sheet) spots(r row) (spots []spot) {
	switch {
	case r.value.Type.IsArray():
		first, end := s.shownCells(r)
		for cell := end - 1; cell >= first; cell-- {
			spots = append(spots, spot{place: r.place, whole: true, cell: cell})
		}
		return spots
	case r.width == 0:
		return []spot{{place: r.place, whole: true}}
	}
	return bitSpots(r.place, r.width)
}

// words lists those of the step on screen, from the top.
func (p *picture) words() (all []word) {
	for _, level := range p.tree {
		width := level.Value.Type.Width
		if level.Step <= p.index {
			all = append(all, word{bitSpots(levelPlace(p.of, level), width), p.of.A1Low && width == 64})
		}
	}
	for _, row := range p.sheet.rows {
		if spots := p.sheet.spots(row); p.tree == nil && spots != nil {
			all = append(all, word{spots, p.of.A1Low && p.sheet.folded && row.width == 64})
		}
	}
	return all
}

// moveChoice chooses the neighbour of the chosen bit, or at first the result's highest 1.
func (in *inquirer) moveChoice(key ui.Key) {
	in.stepper.refresh()
	all := in.stepper.picture.words()
	if all == nil {
		return
	}
	row := slices.IndexFunc(all, func(w word) bool { return in.chosen != nil && slices.Contains(w.spots, in.chosen.spot) })
	if row < 0 {
		in.choose(in.firstChoice(all[len(all)-1].spots))
		return
	}
	across := map[ui.Key]int{"Shift+Left": 1, "Shift+Right": -1}[key]
	if all[row].mirrored {
		across = -across
	}
	column := slices.Index(all[row].spots, in.chosen.spot) + across
	row = min(max(row+map[ui.Key]int{"Shift+Up": -1, "Shift+Down": 1}[key], 0), len(all)-1)
	next := all[row].spots[min(max(column, 0), len(all[row].spots)-1)]
	if next != in.chosen.spot {
		in.choose(next)
	}
}

// firstChoice returns a row's highest 1, or of an array the first cell that is not 0.
func (in *inquirer) firstChoice(spots []spot) spot {
	value := in.stepper.Run.ValueAt(spots[0].step, spots[0].operand)
	if !value.Type.IsArray() {
		return spots[min(max(bits.Len64(value.Bits), 1), len(spots))-1]
	}
	for _, at := range slices.Backward(spots) {
		if value.Cells[at.cell] != 0 {
			return at
		}
	}
	return spots[len(spots)-1]
}
