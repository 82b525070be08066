package labs

import (
	"bitflip/bitops/magic"
	"bitflip/othello"
	"bitflip/views/internal/words"
)

// whereMagic says where a constant that fails for a piece on a cell does work. Turning or mirroring the board changes
// no piece's moves, so all that an order of bits decides is which bit the piece stands on.
func whereMagic(constant uint64, piece, cell int) string {
	const lastBit, otherRank = 63, 56
	worksOn := func(bit int) bool { return magic.NewSearch(piece, lastBit-bit, 0).Test(constant).IsMagic() }
	name := func(cell int) string { return othello.Eight.AtCell(cell).String() }
	if worksOn(cell) {
		return words.Get("magic.works-low", name(cell), words.Int(cell))
	}
	if inChess := cell ^ otherRank; worksOn(inChess) {
		return words.Get("magic.works-chess", name(inChess), words.Int(inChess))
	}
	var found []int
	for bit := range lastBit + 1 {
		if worksOn(bit) {
			found = append(found, bit)
		}
	}
	if found == nil {
		return words.Get("magic.works-nowhere")
	}
	return words.Count("magic.works-elsewhere", len(found), words.Int(found[0]), name(lastBit-found[0]), name(found[0]))
}
