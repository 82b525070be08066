package shogi

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// walk shares nothing with the tables: it steps over the cells by row and column.
func walk(p *Position, line Line, from Square) (reached Board) {
	step := [...][2]int{Rank: {0, 1}, File: {1, 0}, Rising: {-1, 1}, Falling: {1, 1}}[line]
	for _, way := range []int{1, -1} {
		for n := way; ; n += way {
			row, col := int(from)/9+n*step[0], int(from)%9+n*step[1]
			if row < 0 || row > 8 || col < 0 || col > 8 {
				break
			}
			s := row*9 + col
			reached[s/27] |= 1 << (26 - s%27)
			if p.At(Square(s)) != 0 {
				break
			}
		}
	}
	return reached
}

func TestLookupsEqualRayWalking(t *testing.T) {
	Prepare()
	random := rand.New(rand.NewPCG(7, 7))
	for line := range lineCount {
		for from := range Square(squareCount) {
			others := walk(new(Position), line, from)
			for pattern := range 1 << boardSize {
				// Every occupancy of the line, among random pieces that must not matter.
				var p Position
				rest := pattern
				for s := range Square(squareCount) {
					occupied := random.IntN(2)
					if s == from || others.Has(s) {
						occupied, rest = rest&1, rest>>1
					}
					if occupied == 1 {
						p.toggle(Side(random.IntN(2)).piece(Gold), s)
					}
				}
				got := p.Lookup(line, from)
				if got.Attacks != walk(&p, line, from) || got.Index != int(got.Word>>got.Shift&127) {
					t.Fatalf("%s: line %d from %v gives %+v", p.SFEN(), line, from, got)
				}
			}
		}
	}
}

func TestEachBitOfALineIsOneSquare(t *testing.T) {
	for line, want := range map[Line]struct{ bits, squares, bytes int }{
		Rank: {27, 81, 41472}, File: {63, 63, 124416}, Rising: {49, 49, 124416}, Falling: {49, 49, 124416},
	} {
		var seen uint64
		squares := 0
		for s := range Square(squareCount) {
			var mask uint64
			if bit := line.Bit(s); bit >= 0 {
				mask = 1 << bit
				squares++
			}
			seen |= mask
			var p Position
			p.toggle(Gold, s)
			if p.Lookup(line, s).Word != mask {
				t.Errorf("line %d: %v is not bit %d", line, s, line.Bit(s))
			}
		}
		if seen != 1<<want.bits-1 || squares != want.squares || line.Bits() != want.bits || line.TableBytes() != want.bytes {
			t.Errorf("line %d: %d squares in %#x, %d bits, %d bytes", line, squares, seen, line.Bits(), line.TableBytes())
		}
	}
}

func TestLinesOfPieces(t *testing.T) {
	straight, diagonal := []Line{Rank, File}, []Line{Rising, Falling}
	want := map[Piece][]Line{Lance: {File}, Rook: straight, Dragon: straight, Bishop: diagonal, Horse: diagonal}
	for piece := -Dragon; piece <= Dragon; piece++ {
		if got := Lines(piece); !slices.Equal(got, want[piece.Kind()]) {
			t.Errorf("%d slides on %v", piece, got)
		}
	}
}
