package shogi

// Perft counts the ways to play depth more moves.
func (p *Position) Perft(depth int) int {
	if depth <= 0 {
		return 1
	}
	scratch := *p
	return scratch.perft(depth, make([]Move, 0, 8*MaxMoves))
}

// perft stacks each ply's moves in the free end of one buffer.
func (p *Position) perft(depth int, free []Move) (leaves int) {
	moves := p.Moves(free)
	if depth == 1 {
		return len(moves)
	}
	for _, move := range moves {
		p.Do(move)
		leaves += p.perft(depth-1, moves[len(moves):])
		p.Undo(move)
	}
	return leaves
}
