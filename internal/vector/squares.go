package vector

import "math/bits"

// square is what the assembly looks up for one square. The lanes are for steps of 1, 8, 7 and 9 bits.
type square struct {
	up, down [4]uint64 // the rays toward the top bit and toward bit 0
	quadrant uint64    // the quarter of the board that holds it
	_        [7]uint64 // so that the rays of every square fill one cache line

	// On the last empty square, (own & lines) * gather >> 56 indexes lastFlips. The low byte of an entry
	// counts the discs that own would flip on that line, and the high byte those that the opponent would.
	lines, gather [4]uint64
	lastFlips     [4][256]uint16
}

var squares [64]square

// TableBytes is the size of the rays, which are all that Children looks up.
const TableBytes = len(squares) * 8 * 8

func buildSquares() {
	const (
		everyRow     = 0x01_01_01_01_01_01_01_01 // adds up the rows, in each of which a diagonal has a different bit
		gatherColumn = 1<<56 | 1<<49 | 1<<42 | 1<<35 | 1<<28 | 1<<21 | 1<<14 | 1<<7
	)
	for bit := range squares {
		s, x, y := &squares[bit], bit%8, bit/8
		s.quadrant = 0x0f_0f_0f_0f << (bit & (32 | 4))
		s.gather = [4]uint64{1 << (56 - 8*y), gatherColumn >> x, everyRow, everyRow}
		for lane, step := range [4][2]int{{1, 0}, {0, 1}, {-1, 1}, {1, 1}} {
			s.up[lane], s.down[lane] = ray(x, y, step[0], step[1]), ray(x, y, -step[0], -step[1])
			s.lines[lane] = s.up[lane] | s.down[lane]
			s.buildLastFlips(lane)
		}
	}
}

func ray(x, y, across, up int) (squares uint64) {
	for x, y = x+across, y+up; 0 <= x && x < 8 && 0 <= y && y < 8; x, y = x+across, y+up {
		squares |= 1 << (8*y + x)
	}
	return squares
}

func (s *square) buildLastFlips(lane int) {
	line := s.lines[lane]
	for own := line; ; own = (own - 1) & line { // every subset
		s.lastFlips[lane][own*s.gather[lane]>>56] = uint16(s.flipCount(lane, own) | s.flipCount(lane, line&^own)<<8)
		if own == 0 {
			return
		}
	}
}

// flipCount counts the squares up to the nearest disc of own on each side, as a full line has no gaps.
func (s *square) flipCount(lane int, own uint64) (count int) {
	if ahead := own & s.up[lane]; ahead != 0 {
		count += bits.OnesCount64(s.up[lane] & (ahead&-ahead - 1))
	}
	if behind := own & s.down[lane]; behind != 0 {
		count += bits.OnesCount64(s.down[lane] >> bits.Len64(behind))
	}
	return count
}
