package gamelist

import (
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/othello/notation"
)

func movesOf(line string) notation.Game {
	game := notation.Game{Start: othello.Eight.Start()}
	for _, name := range strings.Fields(line) {
		move, _ := othello.ParseSquare(name)
		game.Moves = append(game.Moves, move)
	}
	return game
}

func TestTheFilter(t *testing.T) {
	archive := Index(notation.Reading{
		Games: []notation.Game{movesOf("f5 d6 c3"), movesOf("f5 f6 pass e6"), movesOf("d3"), movesOf("f5 d6")},
		Headers: []notation.Header{
			{Black: "Élan", White: "North", Event: "Spring 2021", Result: "40-24"},
			{Black: "north", White: "黒猫"},
			{Black: "C3 engine", Event: "Spring 2022"},
			{},
		},
	})
	for filter, want := range map[string][]int{
		"": {0, 1, 2, 3}, "NORTH": {0, 1}, "north, elan": {0}, "élan": {0}, "猫": {1}, "spring 2022": {2}, "40-24": {0}, "west": {},
		"f5": {0, 1, 3}, "F5D6": {0, 3}, "ｆ５ d6 c3": {0}, "f5 d": {0, 3}, "f5d6c": {0}, "f5f6e6": {1}, "d6": {},
		"f5 north": {0, 1}, "north f5 f6": {1}, "c3": {2}, "f5 d d6": {},
	} {
		if got := archive.matching(filter); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", filter, got, want)
		}
	}
}
