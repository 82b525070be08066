package tutorials

import (
	"strings"

	"bitflip/bitops/trace"
	"bitflip/othello"
)

// sideOf returns the colour that a call knows as own. A player that looks ahead changes sides, as in LegalMoves(opp, own).
func (e *Explanation) sideOf(call *trace.Call) othello.Side {
	side := e.mover
	for ; call.Caller != nil; call = call.Caller {
		args := e.Steps[call.First].Operands
		if len(args) >= 2 && namesOnly(args[0], "opp", "own") && namesOnly(args[1], "own", "opp") {
			side = side.Other()
		}
	}
	return side
}

func namesOnly(arg trace.Operand, name, other string) bool {
	text := strings.ToLower(arg.Span.Text())
	return strings.Contains(text, name) && !strings.Contains(text, other)
}
