package words

import "bitflip/othello/solve"

// WaitForValue says how long the value of an 8×8 position usually takes here.
// A review back to that position takes about as long, as the later moves fill the table.
func WaitForValue(empties int) string { return roughly(solve.UsualWait(empties)) }

// WaitForAllMoves is WaitForValue for the value of each of its moves.
func WaitForAllMoves(empties int) string {
	const times = 5 // the median over tournament positions
	return roughly(times * solve.UsualWait(empties))
}
