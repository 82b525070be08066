package shogi

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	matsuriSFEN   = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"
	mostMovesSFEN = "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"
	dropMateSFEN  = "7nk/9/7G1/9/9/9/9/9/9 b P 1"
)

func mustParse(t testing.TB, text string) Position {
	t.Helper()
	p, err := ParseSFEN(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

// playRandomGames visits every position of some seeded games.
func playRandomGames(t *testing.T, games int, visit func(p Position, moves []Move)) {
	random := rand.New(rand.NewPCG(9, 81))
	for game := range games {
		p := mustParse(t, []string{startSFEN, matsuriSFEN, mostMovesSFEN, dropMateSFEN}[game%4])
		for range 200 {
			moves := p.Moves(nil)
			visit(p, moves)
			if len(moves) == 0 {
				break
			}
			p.Do(moves[random.IntN(len(moves))])
		}
	}
}

func TestPerftOfWellKnownPositions(t *testing.T) {
	for sfen, counts := range map[string][]int{
		startSFEN:     {1, 30, 900, 25470, 719731, 19861490},
		matsuriSFEN:   {1, 207, 28684, 4809015},
		mostMovesSFEN: {1, 593, 105677, 53393368},
	} {
		p := mustParse(t, sfen)
		for depth, want := range counts {
			if got := p.Perft(depth); got != want {
				t.Errorf("%s: perft %d is %d, want %d", sfen, depth, got, want)
			}
		}
	}
}

func TestPerftOfSharedTable(t *testing.T) {
	const path = "../../../shared/data/shogi-perft.tsv"
	table, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is absent", path)
	} else if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		p := mustParse(t, columns[0])
		for depth := 1; depth <= 3; depth++ {
			if got := strconv.Itoa(p.Perft(depth)); got != columns[depth] {
				t.Errorf("%s: perft %d is %s", row, depth, got)
			}
		}
	}
}

func TestUndoRestoresEveryBoard(t *testing.T) {
	playRandomGames(t, 40, func(p Position, moves []Move) {
		for _, move := range moves {
			after := p
			after.Do(move)
			after.Undo(move)
			if after != p {
				t.Fatalf("%s: undoing %v leaves %s", p.SFEN(), move, after.SFEN())
			}
		}
	})
}

// The pins and checks of the generator against trying each move and looking at the king.
func TestBoardMovesAreThoseThatLeaveTheKingSafe(t *testing.T) {
	playRandomGames(t, 40, func(p Position, moves []Move) {
		if p.InCheck() != kingAttacked(&p, p.Turn()) {
			t.Fatalf("%s: InCheck is %v", p.SFEN(), p.InCheck())
		}
		var generated [squareCount][squareCount]bool
		for _, move := range moves {
			if move.From() != NoSquare {
				generated[move.From()][move.To()] = true
			}
		}
		for from := range Square(squareCount) {
			for to := range Square(squareCount) {
				legal := p.Pieces(p.Turn()).Has(from) && !p.Pieces(p.Turn()).Has(to) && p.Attacks(from).Has(to)
				if legal {
					after := p
					after.Do(p.landing(departure(p.At(from), from), int(to)))
					legal = !kingAttacked(&after, p.Turn())
				}
				if legal != generated[from][to] {
					t.Fatalf("%s: %v%v is legal: %v", p.SFEN(), from, to, legal)
				}
			}
		}
	})
}

func kingAttacked(p *Position, side Side) bool {
	king := Square(slices.Index(p.cells[:], side.piece(King)))
	for from := range Square(squareCount) {
		if p.Pieces(side.other()).Has(from) && p.Attacks(from).Has(king) {
			return true
		}
	}
	return false
}

func TestMovesDescribeThemselves(t *testing.T) {
	type description struct {
		from, to        Square
		piece, captured Piece
		promotes        bool
	}
	for _, c := range []struct {
		sfen, move string
		want       description
	}{
		{"startpos", "7g7f", description{56, 47, Pawn, 0, false}},
		{"startpos moves 7g7f 3c3d 1g1f", "2b8h+", description{16, 64, -Bishop, Bishop, true}},
		{matsuriSFEN, "S*9b", description{NoSquare, 9, -Silver, 0, false}},
	} {
		p := mustParse(t, c.sfen)
		moves := p.Moves(nil)
		found := slices.IndexFunc(moves, func(m Move) bool { return m.String() == c.move })
		if found < 0 {
			t.Fatalf("%s lacks %s", c.sfen, c.move)
		}
		if m := moves[found]; (description{m.From(), m.To(), m.Piece(), m.Captured(), m.Promotes()}) != c.want {
			t.Errorf("%s is %#x, want %+v", c.move, m.code, c.want)
		}
	}
}

func TestMovesAppends(t *testing.T) {
	p := mustParse(t, matsuriSFEN)
	once := p.Moves(nil)
	if twice := p.Moves(slices.Clip(once)); !slices.Equal(twice, slices.Concat(once, once)) {
		t.Errorf("%d moves after %d", len(twice), len(once))
	}
}

func TestGenerationAllocatesNothing(t *testing.T) {
	buffer := make([]Move, 0, MaxMoves)
	for _, sfen := range []string{startSFEN, matsuriSFEN, mostMovesSFEN, dropMateSFEN} {
		p := mustParse(t, sfen)
		if allocations := testing.AllocsPerRun(10, func() { p.Moves(buffer) }); allocations != 0 {
			t.Errorf("%s: %v allocations", sfen, allocations)
		}
	}
}
