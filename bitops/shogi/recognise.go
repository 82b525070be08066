package shogi

import (
	"slices"
	"strings"
)

// LooksLikeSFEN reports whether a text is meant as an SFEN, sound or not.
func LooksLikeSFEN(text string) bool {
	words := fieldReader{field{text, 1}}
	words.skip("position")
	first := words.next().text
	if first == "sfen" || first == "startpos" {
		return true
	}
	ranks, side := strings.Split(first, "/"), words.next().text
	hasSideAndHand := (side == "b" || side == "w") && words.next().text != ""
	switch {
	case len(ranks) == boardSize:
		return hasSideAndHand || hasShogiLetter(first) || slices.Contains(ranks, "9")
	case hasSideAndHand && len(ranks) > 1 && hasShogiLetter(first):
		return true
	}
	return (hasSideAndHand || len(ranks) > 2) && slices.ContainsFunc(ranks, isShogiRank)
}

// hasShogiLetter passes over B and G, which are also a black disc and columns of an Othello board.
func hasShogiLetter(text string) bool { return strings.ContainsAny(text, "PLNSRKplnsrk") }

func isShogiRank(text string) bool {
	_, squares, err := readRank(field{text, 1})
	return err == nil && squares == boardSize && (text == "9" || hasShogiLetter(text))
}
