package store

import (
	"os"
	"reflect"
	"slices"

	"bitflip/othello/notation"
)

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

	OfferDismissed bool `json:"offer_dismissed,omitempty"` // of the first lesson
}

// Boards is the games: the one on the board, the one of the other size, and the shogi position.
type Boards struct {
	Current Game   `json:"current"`
	Other   Game   `json:"other"`
	Earlier []Game `json:"earlier,omitempty"` // what Undo leads back to, oldest first
	Shogi   string `json:"shogi,omitempty"`
}

// Game is a record in GGF, and how many of its moves are on the board.
type Game struct {
	Record string `json:"record"`
	Played int    `json:"played"`
	Black  string `json:"black,omitempty"` // the players, if its file named them
	White  string `json:"white,omitempty"`
}

// Read returns the game, and whether it is sound.
func (g Game) Read() (notation.Game, bool) {
	reading, err := notation.Read([]byte(g.Record), notation.Options{})
	if err != nil {
		return notation.Game{}, false
	}
	return reading.Games[0], g.Played >= 0 && g.Played <= len(reading.Games[0].Moves)
}

// valid reports whether each game can be read, or else is missing.
func (b Boards) valid() bool {
	return !slices.ContainsFunc(append([]Game{b.Current, b.Other}, b.Earlier...), func(g Game) bool {
		_, valid := g.Read()
		return g.Record != "" && !valid
	})
}

// MostEarlier is how many earlier games are kept.
const MostEarlier = 30

// mergeBoards takes the boards of the window that has changed them. If both have, the other's game can be reached by Undo.
func mergeBoards(base, mine, theirs Boards) Boards {
	if theirs.Current.Record == "" {
		return mine
	} else if reflect.DeepEqual(mine, base) {
		return theirs
	}
	var foreign []Game
	for _, game := range append(slices.Clone(theirs.Earlier), theirs.Current) {
		if game != base.Current && game != mine.Current && !slices.Contains(base.Earlier, game) && !slices.Contains(mine.Earlier, game) {
			foreign = append(foreign, game)
		}
	}
	mine.Earlier = slices.Concat(mine.Earlier, foreign[max(len(foreign)-MostEarlier, 0):])
	return mine
}

// WindowSize returns the saved size, or zeros. Unlike Load it changes nothing, whatever the file holds.
func (f *File) WindowSize() (width, height int) {
	data, err := os.ReadFile(f.path)
	if err != nil {
		return 0, 0
	}
	work, err := decode(data)
	if err != nil {
		return 0, 0
	}
	return work.Place.Width, work.Place.Height
}
