package words

import (
	"strconv"

	"bitflip/bitops/shogi"
	"bitflip/othello"
)

// ShogiSide names a player.
func ShogiSide(side shogi.Side) string { return Side(othello.Side(side)) }

// Piece names a kind of piece.
func Piece(piece shogi.Piece) string { return Get("piece." + strconv.Itoa(int(piece.Kind()))) }

func sfenError(e *shogi.SFENError) string {
	message := Get("sfen."+string(e.Problem), Quote(e.Text), Int(e.Number))
	if e.Col == 0 {
		return message
	}
	return Get("error.at", Int(1), Int(e.Col), message)
}
