package words

import (
	"cmp"
	"strconv"

	"bitflip/othello"
	"bitflip/othello/notation"
)

// Result is a game's result as its file gives it, or else its discs if it was played to the end.
func Result(game notation.Game, header notation.Header) string {
	if header.Result != "" {
		return Plain(header.Result, 20)
	}
	end := game.End()
	if !end.Over() {
		return ""
	}
	black, white := end.Count()
	return Get("games.discs", Int(black), Int(white))
}

// Length says how many discs were played, and whether that ended the game.
func Length(game notation.Game) string {
	played := 0
	for _, move := range game.Moves {
		if move != othello.Pass {
			played++
		}
	}
	return Count("games.over-"+strconv.FormatBool(game.End().Over()), played)
}

// NameOr is a player's name, or else their side's.
func NameOr(side othello.Side, name string) string { return cmp.Or(Plain(name, 40), Side(side)) }

// Picked says which of a file's games has been taken.
func Picked(header notation.Header) string {
	if header.Black == "" && header.White == "" {
		return Get("games.picked", Int(header.Number))
	}
	return Get("games.picked-named", Int(header.Number), NameOr(othello.Black, header.Black), NameOr(othello.White, header.White))
}

// Skipped says which record could not be read, and why.
func Skipped(skip notation.Skip) string {
	return Get("games.skip", Int(skip.Number), Error(skip.Fault))
}
