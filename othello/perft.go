package othello

import "bitflip/othello/eight"

// Perft counts the ways to play depth more plies. A pass is a ply, and a game
// that ends sooner adds nothing.
func (p Position) Perft(depth int) int {
	if depth <= 0 {
		return 1
	}
	if p.Size == Eight {
		own, opp := p.Words()
		return eight.Bitboard.Perft(own, opp, depth)
	}
	leaves := 0
	for _, move := range p.Moves() {
		leaves += p.After(move).Perft(depth - 1)
	}
	return leaves
}
