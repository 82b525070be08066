package magic

// slides is the directions of the rook and of the bishop, as rows down and columns right.
var slides = [2][4][2]int{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}, {{-1, 1}, {1, -1}, {-1, -1}, {1, 1}}}

const tableEntries = 102400 + 5248

// Prepare builds these tables. The first three are by piece and cell.
var (
	relevant     [2][64]uint64 // the mask
	spare        [2][64]uint8  // 64 less the mask's bits
	firstEntry   [2][64]uint64
	magicTable   [tableEntries]uint64
	extractTable [tableEntries]uint64
)

// ByMagic returns the squares that a piece attacks: mask, multiply, shift, look up.
func ByMagic(occupied uint64, piece, cell int) uint64 {
	blockers := occupied & relevant[piece][cell]
	product := blockers * magics[piece][cell]
	index := product >> spare[piece][cell]
	return magicTable[firstEntry[piece][cell]+index]
}

// ByExtract is ByMagic with PEXT's index, which needs a table of its own.
func ByExtract(occupied uint64, piece, cell int) uint64 {
	index := Extract64(occupied, relevant[piece][cell])
	return extractTable[firstEntry[piece][cell]+index]
}

// Extract64 packs the bits of x that mask selects into the low end, as PEXT does.
func Extract64(x, mask uint64) (packed uint64) {
	for place := 0; mask != 0; place++ {
		if (x & mask & -mask) != 0 {
			packed |= 1 << place
		}
		mask &= mask - 1
	}
	return packed
}

// ByWalking follows each ray up to its first blocker.
func ByWalking(occupied uint64, piece, cell int) (attacks uint64) {
	for _, step := range slides[piece] {
		row, col := cell/8+step[0], cell%8+step[1]
		for ; uint(row|col) < 8; row, col = row+step[0], col+step[1] {
			square := uint64(1) << (63 - 8*row - col)
			attacks |= square
			if (occupied & square) != 0 {
				break
			}
		}
	}
	return attacks
}
