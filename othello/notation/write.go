package notation

import (
	"fmt"
	"strings"

	"bitflip/othello"
)

// The forms that only Write tells apart; Read takes both for TwoWords.
const (
	GoWords Form = "go"
	CWords  Form = "c"
)

// Write returns a game in a form that Read takes back. All but MoveList and GGF give only where it ends.
// A MoveList says nothing of its start, so for any but the standard one GGF is written in its place.
func Write(g Game, form Form, options Options) string {
	p := g.End()
	black, white := p.Black, p.White
	if options.A1Low {
		black, white = p.Size.Reverse(black), p.Size.Reverse(white)
	}
	width, turn := p.Size.Cells(), p.Turn.String()+" to move"
	switch {
	case form == Diagram:
		text := "  " + spaced("abcdefgh"[:p.Size.Side()]) + "\n"
		for i, row := range rows(p) {
			text += fmt.Sprintf("%d %s\n", i+1, spaced(row))
		}
		return text + turn + "\n"
	case form == GoWords:
		return fmt.Sprintf("const black uint%d = %#0*x\nconst white uint%[1]d = %#0[2]*[4]x // %s\n", width, width/4, black, white, turn)
	case form == CWords:
		suffix := [...]string{"U", "ULL"}[p.Size]
		return fmt.Sprintf("uint%d_t black = %#0*x%s;\nuint%[1]d_t white = %#0[2]*[5]x%[4]s; /* %[6]s */\n",
			width, width/4, black, suffix, white, turn)
	case form == MoveList && g.Start == p.Size.Start() && len(g.Moves) > 0 && sizeOfMoves(fmt.Sprint(g.Moves), othello.Four) == p.Size:
		return writeMoves(g.Moves)
	case form == MoveList || form == GGF:
		return writeGGF(g)
	}
	return p.String()
}

// writeMoves leaves passes out, as other programs expect. Only one that ends the list is written, or the side to move would be lost.
func writeMoves(moves []othello.Move) string {
	var names []string
	for i, move := range moves {
		if move != othello.Pass {
			names = append(names, move.String())
		} else if i == len(moves)-1 {
			names = append(names, "pa")
		}
	}
	return strings.Join(names, " ")
}

func spaced(cells string) string { return strings.Join(strings.Split(cells, ""), " ") }

func rows(p othello.Position) (all []string) {
	for board, side := p.Board(), p.Size.Side(); board != ""; board = board[side:] {
		all = append(all, board[:side])
	}
	return all
}

func writeGGF(g Game) string {
	p := g.Start
	board := strings.ReplaceAll(strings.Join(rows(p), " ")+" "+"XO"[p.Turn:p.Turn+1], "X", "*")
	text := fmt.Sprintf("(;GM[Othello]TY[%d]BO[%[1]d %s]", p.Size.Side(), board)
	for _, move := range g.Moves {
		text += fmt.Sprintf("%c[%.2s]", "BW"[p.Turn], strings.ToUpper(move.String()))
		p = p.After(move)
	}
	return text + ";)\n"
}
