// Package magic finds the squares that a rook or a bishop attacks on 8×8: by walking, by a magic
// multiply and by PEXT. Cell 0, a1, is the top bit.
package magic

import (
	"embed"
	"math/bits"
	"sync"

	"bitflip/bitops/lang"
)

// Kernels is the source of this package's kernels.
//
//go:embed attacks.go magics.go
var Kernels embed.FS

// The sliders, as the kernels' parameter piece.
const (
	Rook = iota
	Bishop
)

// Mask returns the squares whose occupancy matters. The last of each ray is attacked whether it is occupied or not.
func Mask(piece, cell int) (mask uint64) {
	onBoard := func(row, col int) bool { return uint(row|col) < 8 }
	for _, step := range slides[piece] {
		row, col := cell/8+step[0], cell%8+step[1]
		for onBoard(row, col) && onBoard(row+step[0], col+step[1]) {
			mask |= 1 << (63 - 8*row - col)
			row, col = row+step[0], col+step[1]
		}
	}
	return mask
}

// Occupancies lists every subset of a mask, in the order of their PEXT indexes.
func Occupancies(mask uint64) []uint64 {
	all := []uint64{0}
	for subset := mask & -mask; subset != 0; subset = (subset - mask) & mask {
		all = append(all, subset)
	}
	return all
}

// Magic returns the constant that ByMagic uses.
func Magic(piece, cell int) uint64 { return magics[piece][cell] }

// Entries returns the size of one piece's tables for all squares, by either method.
func Entries(piece int) (entries int) {
	for cell := range 64 {
		entries += 1 << bits.OnesCount64(Mask(piece, cell))
	}
	return entries
}

var buildTables = sync.OnceFunc(func() {
	next := uint64(0)
	for piece := range relevant {
		for cell := range 64 {
			mask := Mask(piece, cell)
			relevant[piece][cell], spare[piece][cell], firstEntry[piece][cell] = mask, uint8(64-bits.OnesCount64(mask)), next
			for i, occupied := range Occupancies(mask) {
				attacks := ByWalking(occupied, piece, cell)
				extractTable[firstEntry[piece][cell]+uint64(i)] = attacks
				magicTable[firstEntry[piece][cell]+occupied*magics[piece][cell]>>spare[piece][cell]] = attacks
				next++
			}
		}
	}
})

// Prepare builds the tables, if that has not been done. ByMagic, ByExtract and ByInstruction need them.
func Prepare() { buildTables() }

// Tables returns the tables that the kernels read but do not spell out.
func Tables() lang.Tables {
	return lang.Tables{
		"relevant": lang.Bind(Prepare, &relevant), "spare": lang.Bind(Prepare, &spare), "firstEntry": lang.Bind(Prepare, &firstEntry),
		"magicTable": lang.Bind(Prepare, &magicTable), "extractTable": lang.Bind(Prepare, &extractTable),
	}
}

// HasInstruction reports whether ByInstruction runs the processor's PEXT, and not Extract64.
func HasInstruction() bool { return hasPEXT }

// ByInstruction is ByExtract with the processor's PEXT, where there is one.
func ByInstruction(occupied uint64, piece, cell int) uint64 {
	if !hasPEXT {
		return ByExtract(occupied, piece, cell)
	}
	return extractTable[firstEntry[piece][cell]+pext(occupied, relevant[piece][cell])]
}
