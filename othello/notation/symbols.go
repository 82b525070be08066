package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"bitflip/othello"
)

// twoSymbols refuses a board on which a colour is written in two ways. Text: the rarer symbol; Squares: the first that has it.
const twoSymbols Problem = "two-symbols"

// checkedGame is game for a board as it was drawn. Many programs put * on the legal moves, where others mean a black disc.
// Stars beside another symbol for black are taken for those marks if they fit exactly. Any other mixture is refused.
func (c *cells) checkedGame(size othello.Size, turn *othello.Side, first line) (Game, *Error) {
	drawn := c.symbols[:size.Cells()]
	game := c.game(size, turn)
	odd := oddSymbol(drawn, blackCells+"0")
	if odd != 0 {
		unmarked, fits := withoutMarks(game, squaresOf(drawn, size, '*'))
		if fits {
			game = unmarked
			odd = oddSymbol(drawn, strings.ReplaceAll(blackCells, "*", "0"))
		}
	}
	odd = cmp.Or(odd, oddSymbol(drawn, whiteCells+"1"), smallMark(drawn, game))
	if odd == 0 {
		return game, nil
	}
	fault := first.fault(twoSymbols, 0, string(odd))
	fault.Squares, fault.Size = size.Bit(size.AtCell(slices.Index(drawn, odd))), size
	return Game{}, fault
}

// oddSymbol returns the rarest of a colour's symbols, or 0 if the board uses only one. A capital, as for the last move, is no other.
func oddSymbol(drawn []rune, symbols string) (odd rune) {
	fewest, mixed := len(drawn)+1, false
	for _, symbol := range symbols {
		count := 0
		for _, r := range drawn {
			if r == symbol {
				count++
			}
		}
		if count == 0 {
			continue
		}
		mixed = mixed || odd != 0 && unicode.ToLower(odd) != unicode.ToLower(symbol)
		if count < fewest {
			odd, fewest = symbol, count
		}
	}
	if !mixed {
		return 0
	}
	return odd
}

// smallMark returns a small letter that stands on just the legal moves, or 0.
func smallMark(drawn []rune, game Game) rune {
	for _, letter := range "xobw" {
		if _, fits := withoutMarks(game, squaresOf(drawn, game.Start.Size, letter)); fits {
			return letter
		}
	}
	return 0
}

func squaresOf(drawn []rune, size othello.Size, symbol rune) (squares uint64) {
	for cell, r := range drawn {
		if r == symbol {
			squares |= size.Bit(size.AtCell(cell))
		}
	}
	return squares
}

// withoutMarks empties the marked squares, and reports whether they are then the legal moves.
// Where the text names no side, the marks do, unless they fit both.
func withoutMarks(game Game, marks uint64) (_ Game, fits bool) {
	if marks == 0 {
		return game, false
	}
	game.Start.Black &^= marks
	game.Start.White &^= marks
	if game.AssumedTurn {
		game = newGame(game.Start.Size, game.Start.Black, game.Start.White, nil)
		other := game.Start
		other.Turn = other.Turn.Other()
		game.AssumedTurn = other.Legal() == game.Start.Legal()
		if !game.AssumedTurn && other.Legal() == marks {
			game.Start = other
		}
	}
	return game, game.Start.Legal() == marks
}
