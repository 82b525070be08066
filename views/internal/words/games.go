package words

import (
	"cmp"
	"slices"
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

// Opening gives a game's first moves, or describes its position if it has none.
func Opening(game notation.Game, most int) string {
	if len(game.Moves) == 0 {
		return Length(game)
	}
	return Line(game.Moves[:min(len(game.Moves), most)])
}

// OpeningHeading is the heading over Opening for a file's games.
func OpeningHeading(reading notation.Reading) string {
	if reading.Form == notation.BoardString {
		return Get("games.position")
	}
	return Get("games.opening")
}

// MissingNames says how to get the names of a WTHOR archive that came without them. It is empty for any other file.
func MissingNames(reading notation.Reading) string {
	hasPlayer := func(header notation.Header) bool { return header.Black != "" || header.White != "" }
	if reading.Form != "wthor" || slices.ContainsFunc(reading.Headers, hasPlayer) {
		return ""
	}
	return Get("games.no-names")
}

// Length says how many discs were played, and whether that ended the game. Of a bare position it says who is to move.
func Length(game notation.Game) string {
	switch {
	case len(game.Moves) == 0 && game.Start.Over():
		return Get("games.ended")
	case len(game.Moves) == 0:
		return Count("games.turn", game.Start.Empties(), Side(game.Start.Turn))
	}
	return Count("games.over-"+strconv.FormatBool(game.End().Over()), movesPlayed(game))
}

// movesPlayed counts as players do, without the passes.
func movesPlayed(game notation.Game) int { return game.Start.Empties() - game.End().Empties() }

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
