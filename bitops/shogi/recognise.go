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
	// B and b prove nothing: they also stand for black discs.
	hasPieces := strings.ContainsAny(first, "PLNSGRKplnsgrk")
	if hasPieces && (len(ranks) == boardSize || len(ranks) > 1 && hasSideAndHand) {
		return true
	}
	return (len(ranks) > 2 || hasSideAndHand) && slices.ContainsFunc(ranks, func(rank string) bool {
		return rank == "9" || strings.ContainsAny(rank, "PLNSGRKplnsgrk") && isWholeRank(rank)
	})
}

func isWholeRank(text string) bool {
	_, squares, err := readRank(field{text, 1})
	return err == nil && squares == boardSize
}
