package store

import "bitflip/othello/notation"

// Place is where the user was, and their settings. Each zero value is the default.
type Place struct {
	Tab     string  `json:"tab"`
	View    string  `json:"view"`
	Lab     string  `json:"lab"`
	Draft   string  `json:"draft"`
	Page    string  `json:"page"`
	Light   bool    `json:"light"`
	Still   bool    `json:"still"`
	Plain   bool    `json:"plain"`
	Speed   float64 `json:"speed"`
	Scoring string  `json:"scoring"`
	A1Low   bool    `json:"a1_low"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
}

// Boards is the games: the one on the board, the one of the other size, and the shogi position.
type Boards struct {
	Current Game   `json:"current"`
	Other   Game   `json:"other"`
	Shogi   string `json:"shogi,omitempty"`
}

// Game is a record in GGF, and how many of its moves are on the board.
type Game struct {
	Record string `json:"record"`
	Played int    `json:"played"`
}

// Read returns the game, and whether it is sound.
func (g Game) Read() (notation.Game, bool) {
	reading, err := notation.Read([]byte(g.Record), notation.Options{})
	if err != nil {
		return notation.Game{}, false
	}
	return reading.Games[0], g.Played >= 0 && g.Played <= len(reading.Games[0].Moves)
}

func (b Boards) sound() bool {
	_, current := b.Current.Read()
	_, other := b.Other.Read()
	return b == Boards{} || (current && other)
}
