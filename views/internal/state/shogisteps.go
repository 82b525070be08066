package state

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/shogi"
)

var lineKernels = []string{shogi.Rank: "RankAttacks", shogi.File: "FileAttacks", shogi.Rising: "RisingAttacks", shogi.Falling: "FallingAttacks"}

// StepLine steps the look-up of the picked piece on the line that is followed.
func (s *Session) StepLine() { s.StepKernel(lineKernels[s.Shogi().Line]) }

// Worked returns the squares that the stepper's stage is about, and whether it runs a kernel that has such stages.
func (s *Session) Worked() (squares shogi.Board, follows bool) {
	if name := s.Run.Kernel.Name; !s.ShowsStepper() || (name != "HorseCaptures" && !slices.Contains(lineKernels, name)) {
		return squares, false
	}
	step := s.Run.Current()
	variables := step.Variables()
	switch last, scanning := variables["last"]; {
	case s.Asking():
	case scanning && slices.Contains(step.Targets, "to"):
		squares[last.Bits/27] = 1 << (last.Bits - step.Result.Bits)
	case scanning && slices.Contains(step.Targets, "captures"):
		squares[last.Bits/27] = uint32(step.Result.Bits)
	case scanning:
		squares[last.Bits/27] = uint32(variables["captures"].Bits)
	case s.Run.AtEnd(): // a look-up ends with the piece's attacks, and a scan with a number
		return squares, s.Run.Kernel.Name == "HorseCaptures"
	default:
		for i, name := range step.Targets { // a word of attacks is named after its third of the board
			if word := slices.IndexFunc([]string{"top", "middle", "bottom"}, func(third string) bool { return strings.HasSuffix(strings.ToLower(name), third) }); word >= 0 {
				squares[word] = uint32(step.Operands[i].Bits)
			}
		}
	}
	return squares, true
}

func (g *Shogi) inputs(kernel string) []string {
	square := strconv.Itoa(int(g.Square))
	switch {
	case kernel == "HorseCaptures":
		enemy := g.Pieces(g.At(g.Square).Side() ^ 1)
		return slices.Concat(hexInputs(g.Lookup(shogi.Rising, g.Square).Word, g.Lookup(shogi.Falling, g.Square).Word), hexInputs(enemy[:]...), []string{square})
	case slices.Contains(lineKernels, kernel):
		return append(hexInputs(g.Lookup(g.Line, g.Square).Word), square)
	case strings.HasPrefix(kernel, "WordBy"):
		return []string{strconv.Itoa(int(max(g.Square, 0)))}
	}
	return []string{strconv.Itoa(int(g.Piece))}
}

func (g *Shogi) shuffle(random *rand.Rand, kernel string) {
	if line := slices.Index(lineKernels, kernel); line >= 0 {
		g.Line = shogi.Line(line)
	}
	for {
		g.stage(randomShogi(random))
		for _, square := range random.Perm(81) {
			if g.suits(kernel, shogi.Square(square)) {
				g.pick(shogi.Square(square))
				return
			}
		}
	}
}

// suits reports whether a kernel has something to say about what stands on a square.
func (g *Shogi) suits(kernel string, square shogi.Square) bool {
	if square == shogi.NoSquare {
		return false
	}
	piece := g.At(square)
	switch {
	case kernel == "HorseCaptures":
		return piece.Kind() == shogi.Horse && slices.ContainsFunc(g.Moves(nil), func(m shogi.Move) bool { return m.From() == square && m.Captured() != 0 })
	case slices.Contains(lineKernels, kernel):
		return piece.Kind() != shogi.Lance && slices.Contains(shogi.Lines(piece.Kind()), g.Line)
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
