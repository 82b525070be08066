package labs

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/shogi"
)

// shogiPresets are positions to start from, as SFEN.
var shogiPresets = []string{
	"4k4/2g6/2r1p1s1p/9/4+B4/4n1+R2/P1p1P4/7L1/L3K4 b GPn2p 1",
	"startpos",
	"l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
	"R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1",
}

// shogiGame is the board of the two shogi labs. Its zero value is the first preset, once prepare has run.
type shogiGame struct {
	shogi.Position
	square  shogi.Square // the piece that is picked, or NoSquare
	drop    shogi.Piece  // or the one in hand
	line    shogi.Line   // the line of it that is followed
	piece   shogi.Piece  // the one whose value is looked up
	promote []shogi.Move // a move with and without promotion, while the user has yet to choose

	past  []shogi.Position
	saved string // the position until it is ready
	ready bool
}

// prepare sets the position up when it is first needed, as that builds the tables of attacks.
func (g *shogiGame) prepare() *shogiGame {
	if g.ready {
		return g
	}
	for _, sfen := range []string{g.saved, shogiPresets[0]} {
		p, err := shogi.ParseSFEN(sfen)
		if err == nil {
			g.Position = p
			break
		}
	}
	g.ready = true
	g.pickSlider()
	return g
}

func (g *shogiGame) sfen() string {
	if g.ready {
		return g.SFEN()
	}
	return g.saved
}

// pickSlider picks the most interesting piece that slides, so that the lab has something to show.
func (g *shogiGame) pickSlider() {
	g.pickFirst(shogi.Horse, shogi.Dragon, shogi.Rook, shogi.Bishop, shogi.Lance)
}

// pickFirst picks a piece of the side to move, of the first kind that it has.
func (g *shogiGame) pickFirst(kinds ...shogi.Piece) {
	g.square, g.drop, g.promote = shogi.NoSquare, 0, nil
	for _, kind := range kinds {
		for square := range shogi.Square(81) {
			if g.At(square).Kind() == kind && g.At(square).Side() == g.Turn() {
				g.pick(square)
				return
			}
		}
	}
}

func (g *shogiGame) pick(square shogi.Square) {
	g.square, g.drop, g.piece = square, 0, g.At(square)
	if lines := shogi.Lines(g.piece.Kind()); lines != nil && !slices.Contains(lines, g.line) {
		g.line = lines[0]
	}
}

// picked returns the legal moves of the piece that is picked.
func (g *shogiGame) picked() []shogi.Move {
	return slices.DeleteFunc(g.Moves(nil), func(m shogi.Move) bool {
		return m.From() != g.square || (m.From() == shogi.NoSquare && m.Piece() != g.drop)
	})
}

var lineKernels = []string{
	shogi.Rank:    "RankAttacks",
	shogi.File:    "FileAttacks",
	shogi.Rising:  "RisingAttacks",
	shogi.Falling: "FallingAttacks",
}

func (g *shogiGame) inputs(kernel string) []string {
	square := strconv.Itoa(int(g.square))
	switch {
	case kernel == "HorseCaptures":
		enemy := g.Pieces(g.At(g.square).Side() ^ 1)
		rising, falling := g.Lookup(shogi.Rising, g.square), g.Lookup(shogi.Falling, g.square)
		return slices.Concat(hexInputs(rising.Word, falling.Word), hexInputs(enemy[:]...), []string{square})
	case slices.Contains(lineKernels, kernel):
		return append(hexInputs(g.Lookup(g.line, g.square).Word), square)
	case strings.HasPrefix(kernel, "WordBy"):
		return []string{strconv.Itoa(int(max(g.square, 0)))}
	}
	return []string{strconv.Itoa(int(g.piece))}
}

// suits reports whether a kernel has something to say about what stands on a square.
func (g *shogiGame) suits(kernel string, square shogi.Square) bool {
	if square == shogi.NoSquare {
		return false
	}
	piece := g.At(square)
	switch {
	case kernel == "HorseCaptures":
		captures := func(m shogi.Move) bool { return m.From() == square && m.Captured() != 0 }
		return piece.Kind() == shogi.Horse && slices.ContainsFunc(g.Moves(nil), captures)
	case slices.Contains(lineKernels, kernel):
		return piece.Kind() != shogi.Lance && slices.Contains(shogi.Lines(piece.Kind()), g.line)
	case kernel == "Promoted":
		return piece.CanPromote()
	}
	return piece != 0 && piece.Kind() != shogi.King
}

// randomShogi plays at random for long enough that pieces have met.
func randomShogi(random *rand.Rand) shogi.Position {
	const plies = 100
	p := shogi.Start()
	for range plies {
		if moves := p.Moves(nil); len(moves) > 0 {
			p.Do(moves[random.IntN(len(moves))])
		}
	}
	return p
}

// randomShogiGame returns a position with a piece picked on which a kernel has work to do.
func randomShogiGame(random *rand.Rand, kernel string) *shogiGame {
	g := &shogiGame{ready: true, line: shogi.Line(max(slices.Index(lineKernels, kernel), 0))}
	for {
		g.Position = randomShogi(random)
		for _, square := range random.Perm(81) {
			if g.suits(kernel, shogi.Square(square)) {
				g.pick(shogi.Square(square))
				return g
			}
		}
	}
}
