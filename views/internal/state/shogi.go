package state

import (
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/shogi"
	"bitflip/othello/notation"
	"bitflip/views/internal/words"
)

// ShogiPresets are positions to start from, as SFEN.
var ShogiPresets = []string{
	"4k4/2g6/2r1p1s1p/9/4+B4/4n1+R2/P1p1P4/7L1/L3K4 b GPn2p 1",
	"startpos",
	"l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
	"R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1",
}

// Shogi is the board of the two shogi labs.
type Shogi struct {
	shogi.Position
	Square  shogi.Square // the piece that is picked, or NoSquare
	Drop    shogi.Piece  // or the one in hand
	Line    shogi.Line   // the line of it that is followed
	Piece   shogi.Piece  // the one whose value is looked up
	Promote []shogi.Move // a move with and without promotion, while the user has yet to choose

	past   []shogi.Position
	staged shogi.Position // the last one that a lesson or Predict set up
	ready  bool
}

// Shogi returns the labs' board. Its tables are built when it is first asked for.
func (s *Session) Shogi() *Shogi {
	g := &s.Labs.shogi
	if !g.ready {
		var unsaved error
		if g.Position, unsaved = shogi.ParseSFEN(s.work.Boards.Shogi); unsaved != nil {
			g.Position, _ = shogi.ParseSFEN(ShogiPresets[0]) // the tests load every preset
		}
		g.ready = true
		g.pickSlider()
	}
	return g
}

// stage sets up a position that is not the user's. Their own stays one Undo away.
func (g *Shogi) stage(p shogi.Position) {
	if g.Position == p {
		return
	}
	if g.own() == &g.Position {
		g.past = append(g.past, g.Position)
	}
	g.Position, g.staged, g.Promote = p, p, nil
}

// own returns the user's position, which a staged one only covers.
func (g *Shogi) own() *shogi.Position {
	if g.Position == g.staged && g.CanUndo() {
		return &g.past[len(g.past)-1]
	}
	return &g.Position
}

// pickSlider picks the most interesting piece that slides, so that the lab has something to show.
func (g *Shogi) pickSlider() {
	g.pickFirst(shogi.Horse, shogi.Dragon, shogi.Rook, shogi.Bishop, shogi.Lance)
}

// pickFirst picks a piece of the side to move, of the first kind that it has.
func (g *Shogi) pickFirst(kinds ...shogi.Piece) {
	g.Square, g.Drop, g.Promote = shogi.NoSquare, 0, nil
	for _, kind := range kinds {
		for square := range shogi.Square(81) {
			if g.At(square).Kind() == kind && g.At(square).Side() == g.Turn() {
				g.pick(square)
				return
			}
		}
	}
}

func (g *Shogi) pick(square shogi.Square) {
	g.Square, g.Drop, g.Piece = square, 0, g.At(square)
	if lines := shogi.Lines(g.Piece.Kind()); lines != nil && !slices.Contains(lines, g.Line) {
		g.Line = lines[0]
	}
}

// Picked returns the legal moves of the piece that is picked.
func (g *Shogi) Picked() []shogi.Move {
	return slices.DeleteFunc(g.Moves(nil), func(m shogi.Move) bool {
		return m.From() != g.Square || (m.From() == shogi.NoSquare && m.Piece() != g.Drop)
	})
}

// ClickShogi moves the picked piece to a square if it can, and otherwise picks what stands there.
func (s *Session) ClickShogi(square shogi.Square) {
	g := s.Shogi()
	moves := slices.DeleteFunc(g.Picked(), func(m shogi.Move) bool { return m.To() != square })
	s.Notice, s.Stepping, g.Promote = Notice{}, false, nil
	switch {
	case g.At(square) != 0 && s.BoardLab() == ValuesLab: // here a click on a piece asks for its value
		g.pick(square)
	case len(moves) == 1:
		s.PlayShogi(moves[0])
	case len(moves) == 2:
		g.Promote = moves
	case square == g.Square:
		g.Square = shogi.NoSquare
	case g.At(square) != 0:
		g.pick(square)
		s.Animate()
	case g.Square != shogi.NoSquare || g.Drop != 0:
		s.Notice = Notice{words.Get("shogi.illegal", square.String()), true}
	}
}

// PickDrop picks a piece in hand.
func (s *Session) PickDrop(piece shogi.Piece) {
	g := s.Shogi()
	g.Square, g.Drop, g.Piece, g.Promote, s.Stepping, s.Notice = shogi.NoSquare, piece, piece, nil, false, Notice{}
}

// PlayShogi makes a legal move.
func (s *Session) PlayShogi(move shogi.Move) {
	g := s.Shogi()
	g.past, g.Promote = append(g.past, g.Position), nil
	g.Do(move)
	g.pick(move.To())
	s.Animate()
}

// CanUndo reports whether there is a move or a load to take back.
func (g *Shogi) CanUndo() bool { return len(g.past) > 0 }

// UndoShogi takes back a move or a load.
func (s *Session) UndoShogi() {
	if g := s.Shogi(); g.CanUndo() {
		g.Position, g.past, s.Stepping, s.Notice = g.past[len(g.past)-1], g.past[:len(g.past)-1], false, Notice{}
		g.staged = shogi.Position{}
		g.pickSlider()
	}
}

var shogiMove = regexp.MustCompile(`^\s*(?:[1-9][a-i]|[A-Z]\*)[1-9][a-i]\+?\s*$`)

// LoadShogi takes an SFEN, a move such as 7g7f or a square to click, and reports whether it could.
func (s *Session) LoadShogi(text string) bool {
	g := s.Shogi()
	s.Notice, s.Stepping = Notice{}, false
	for _, move := range g.Moves(nil) {
		if move.String() == strings.TrimSpace(text) {
			s.PlayShogi(move)
			return true
		}
	}
	for square := range shogi.Square(81) {
		if square.String() == strings.TrimSpace(text) {
			s.ClickShogi(square)
			return true
		}
	}
	if shogiMove.MatchString(text) {
		s.Notice = Notice{words.Get("shogi.illegal-move", strings.TrimSpace(text)), true}
		return false
	}
	p, err := shogi.ParseSFEN(append(notation.SFENs([]byte(text)), text)[0])
	if !s.Refuse(err) {
		g.past, g.Position = append(g.past, g.Position), p
		g.pickSlider()
		s.Animate()
	}
	return err == nil
}
