package shogi

import (
	"cmp"
	"strconv"
	"strings"
)

// SFEN returns the board, the side to move, the hands and the move number.
func (p *Position) SFEN() string {
	var ranks []string
	for row := range boardSize {
		ranks = append(ranks, writeRank(p.cells[row*boardSize:][:boardSize]))
	}
	hands := cmp.Or(p.writeHand(Black)+p.writeHand(White), "-")
	return strings.Join(ranks, "/") + " " + "bw"[p.turn:p.turn+1] + " " + hands + " " + strconv.Itoa(p.number)
}

func writeRank(cells []Piece) string {
	var text []byte
	for i, piece := range cells {
		switch {
		case piece != 0:
			text = append(text, piece.String()...)
		case i > 0 && cells[i-1] == 0:
			text[len(text)-1]++
		default:
			text = append(text, '1')
		}
	}
	return string(text)
}

func (p *Position) writeHand(side Side) (text string) {
	for kind := Rook; kind >= Pawn; kind-- {
		count := p.Hand(side, kind)
		if count > 1 {
			text += strconv.Itoa(count)
		}
		if count > 0 {
			text += side.piece(kind).String()
		}
	}
	return text
}
