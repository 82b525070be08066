package othello

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"bitflip/othello/internal/reference"
)

func slow(p Position) reference.Board { return reference.Board{Cells: p.Board(), Turn: "XO"[p.Turn]} }

func agreeWithReference(t *testing.T, p Position) {
	t.Helper()
	board := slow(p)
	mover, other := p.Words()
	own, opp := uint16(mover), uint16(other)
	for cell := range 16 {
		move := At(cell/4, cell%4)
		var want uint16
		for _, flipped := range board.Flips(cell) {
			want |= A1 >> flipped
		}
		if got := Flips(own, opp, uint16(Four.Bit(move))); board.Cells[cell] == '-' && got != want {
			t.Fatalf("%s%s flips %016b, want %016b", board, move, got, want)
		}
		square := uint16(Four.Bit(move))
		mine, theirs := PlayAndUndo(own, opp, square)
		if board.Cells[cell] == '-' && (FlipsByWalking(own, opp, square) != want || mine != own || theirs != opp) {
			t.Fatalf("%s%s is walked or undone wrongly", board, move)
		}
		if next, err := p.Play(move); (err == nil) != (want != 0) || (err == nil && next != p.After(move)) {
			t.Fatalf("%splaying %s gives %s%v", board, move, slow(next), err)
		}
	}
	var children []reference.Board
	for _, move := range p.Moves() {
		children = append(children, slow(p.After(move)))
	}
	if want := board.Children(); !slices.Equal(children, want) || p.Over() != (want == nil) {
		t.Fatalf("%shas children %v, want %v", board, children, want)
	}
}

func TestRulesOnEveryReachablePosition(t *testing.T) {
	boards := slow(Start()).Values(true)
	if len(boards) != 62789 {
		t.Fatalf("%d positions, want 62789", len(boards))
	}
	for board := range boards {
		p := Position{}
		p.Black, p.White = board.Words()
		if board.Turn == 'O' {
			p.Turn = White
		}
		agreeWithReference(t, p)
	}
}

func TestRulesOnBoardsThatNoGameReaches(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		discs, colour := uint64(random.Uint32()|random.Uint32()&random.Uint32())&0xffff, uint64(random.Uint32())
		agreeWithReference(t, Position{discs & colour, discs &^ colour, Side(random.IntN(2)), Four})
	}
}

func TestPerft(t *testing.T) {
	for i, want := range []int{4, 12, 44, 128, 424, 1256, 3624, 9112, 20032, 36412, 50268, 55112, 31396, 12920, 3416, 612, 48, 0} {
		if got := Start().Perft(i + 1); got != want {
			t.Errorf("perft %d = %d, want %d", i+1, got, want)
		}
	}
}

func TestFullBoardTests(t *testing.T) {
	for discs := range 1 << 16 {
		p := Position{Black: uint64(discs) & 0x5a3c, White: uint64(discs) &^ 0x5a3c}
		black, white := uint16(p.Black), uint16(p.White)
		want := discs == 0xffff
		if Full(black, white) != want || FullRepaired(black, white) != want || FullByLoop([16]uint8(p.Cells())) != want {
			t.Fatalf("%sa test misses that full is %v", slow(p), want)
		}
		if FullAsInC(black, white) {
			t.Fatalf("%sthe C version should never be true", slow(p))
		}
	}
}

func TestObjections(t *testing.T) {
	for _, test := range []struct {
		position Position
		move     Move
		want     Objection
	}{
		{Start(), At(0, 0), FlipsNothing},
		{Start(), At(1, 1), Occupied},
		{Start(), Pass, HasMove},
		{Position{Black: A1}, At(0, 1), GameOver},
		{Position{Black: A1}, Pass, GameOver},
	} {
		var illegal *IllegalMoveError
		next, err := test.position.Play(test.move)
		if !errors.As(err, &illegal) || illegal.Objection != test.want || next != test.position {
			t.Errorf("%s%s: got %v, want %s", slow(test.position), test.move, err, test.want)
		}
	}
}

func TestSquareNamesRoundTrip(t *testing.T) {
	for square := range Eight.Squares(Eight.All()) {
		if got, ok := ParseSquare(square.String()); !ok || got != square {
			t.Errorf("%s reads as %s", square, got)
		}
	}
	for _, name := range []string{"", "i1", "a9", "a0", "a11", "11"} {
		if _, ok := ParseSquare(name); ok {
			t.Errorf("%q was taken for a square", name)
		}
	}
}

func TestStepsOnEveryWord(t *testing.T) {
	for word := range 1 << 16 {
		var east, near uint16
		for from := range Four.Squares(uint64(word)) {
			row, col := from.RowCol()
			for to := range Four.Squares(0xffff) {
				if r, c := to.RowCol(); to != from && max(r-row, row-r, c-col, col-c) == 1 {
					near |= uint16(Four.Bit(to))
					if r == row && c > col {
						east |= uint16(Four.Bit(to))
					}
				}
			}
		}
		if East(uint16(word)) != east || Neighbours(uint16(word)) != near {
			t.Fatalf("%s", slow(Position{Black: uint64(word)}))
		}
	}
}
