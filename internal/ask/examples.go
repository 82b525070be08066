package ask

import (
	"fmt"

	"bitflip/othello/solve"
)

// Example is a ready-made question. Its text means the same in Go and in C.
type Example struct{ ID, Text string }

// AllCorners is the question that Ask starts with.
const AllCorners = "(own & 0x9009) == 0x9009"

// Examples lists the ready-made questions: those on corners, and then one for each solve.Question, under its name.
func Examples() []Example {
	return []Example{
		{"a-corner", "(own & 0x9009) != 0"},
		{"more-corners", "CountFields(own & 0x9009) > CountFields(opp & 0x9009)"},
		{"three-corners", "CountFields(own & 0x9009) >= 3"},
		{"four-corners", AllCorners},
		{string(solve.OnlyOneWins), "CountFields(moves) > 1 && CountFields(winning) == 1"},
		{string(solve.GreedLoses), "value > 0 && CountFields(greedy) == 1 && (greedy & losing) != 0"},
		{string(solve.ForcedPass), "moves == 0 && !over"},
		{string(solve.WipeOut), "own == 0 || opp == 0"},
		{string(solve.TieWithEmpties), "over && value == 0 && empty != 0"},
		{string(solve.Finished), "over"},
	}
}

// WithDiscs returns the question for the positions with so many discs.
func WithDiscs(discs int) string { return fmt.Sprintf("CountFields(own | opp) == %d", discs) }

// EndingIn returns the question for the final positions in which Black has some margin.
func EndingIn(margin int) string {
	if margin == 0 {
		return "over && value == 0"
	}
	return fmt.Sprintf("over && (own == black && value == %d || own == white && value == %d)", margin, -margin)
}
