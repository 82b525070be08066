package labs

import (
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/shogi"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// shogiColumn is a shogi game in the left column.
type shogiColumn struct {
	screen.Idle
	*shogiGame
	desk      *Desk
	asksValue bool // a click on a piece picks it, even where it could be captured
}

func (c *shogiColumn) Cells() int         { return 0 }
func (c *shogiColumn) Click(othello.Move) {}

func (c *shogiColumn) Bindings() []ui.Binding {
	return []ui.Binding{ui.Bind(words.Get("keys.undo"), c.undo, "u", "Ctrl+z")}
}

// click moves the picked piece to a square if it can, and otherwise picks what stands there.
func (c *shogiColumn) click(square shogi.Square) {
	moves := slices.DeleteFunc(c.picked(), func(m shogi.Move) bool { return m.To() != square })
	c.promote = nil
	c.desk.boardChanged()
	switch {
	case c.At(square) != 0 && c.asksValue:
		c.pick(square)
	case len(moves) == 1:
		c.play(moves[0])
	case len(moves) == 2:
		c.promote = moves
	case square == c.square:
		c.square = shogi.NoSquare
	case c.At(square) != 0:
		c.pick(square)
		c.desk.animate()
	case c.square != shogi.NoSquare || c.drop != 0:
		c.desk.env.Warn(words.Get("shogi.illegal", square.String()))
	}
}

func (c *shogiColumn) pickDrop(piece shogi.Piece) {
	c.square, c.drop, c.piece, c.promote = shogi.NoSquare, piece, piece, nil
	c.desk.boardChanged()
}

func (c *shogiColumn) play(move shogi.Move) {
	c.past, c.promote = append(c.past, c.Position), nil
	c.Do(move)
	c.pick(move.To())
	c.positionChanged()
}

// undo takes back a move or a load.
func (c *shogiColumn) undo() {
	last := len(c.past) - 1
	if last < 0 {
		return
	}
	c.Position, c.past = c.past[last], c.past[:last]
	c.pickSlider()
	c.positionChanged()
}

func (c *shogiColumn) positionChanged() {
	c.desk.boardChanged()
	c.desk.animate()
	c.desk.env.Changed()
}

var shogiMove = regexp.MustCompile(`^\s*(?:[1-9][a-i]|[A-Z]\*)[1-9][a-i]\+?\s*$`)

// load takes an SFEN, a move such as 7g7f or a square to click, and reports whether it could.
func (c *shogiColumn) load(text string) bool {
	name := strings.TrimSpace(text)
	for _, move := range c.Moves(nil) {
		if move.String() == name {
			c.play(move)
			return true
		}
	}
	for square := range shogi.Square(81) {
		if square.String() == name {
			c.click(square)
			return true
		}
	}
	if shogiMove.MatchString(text) {
		c.desk.env.Warn(words.Get("shogi.illegal-move", name))
		return false
	}
	p, err := shogi.ParseSFEN(append(notation.SFENs([]byte(text)), text)[0])
	if c.desk.env.Refuse(err) {
		return false
	}
	c.past, c.Position = append(c.past, c.Position), p
	c.pickSlider()
	c.positionChanged()
	return true
}

// worked returns the squares that the stepper's stage is about, and whether it runs a kernel that has such stages.
func (c *shogiColumn) worked() (squares shogi.Board, follows bool) {
	if c.desk.stepper == nil {
		return squares, false
	}
	run := c.desk.stepper.Run
	if name := run.Kernel.Name; name != "HorseCaptures" && !slices.Contains(lineKernels, name) {
		return squares, false
	}
	current := run.Current()
	variables := current.Variables()
	last, scanning := variables["last"]
	switch {
	case c.desk.asking():
	case scanning && slices.Contains(current.Targets, "to"):
		squares[last.Bits/27] = 1 << (last.Bits - current.Result.Bits)
	case scanning && slices.Contains(current.Targets, "captures"):
		squares[last.Bits/27] = uint32(current.Result.Bits)
	case scanning:
		squares[last.Bits/27] = uint32(variables["captures"].Bits)
	case run.AtEnd(): // a look-up ends with the piece's attacks, and a scan with a number
		return squares, run.Kernel.Name == "HorseCaptures"
	default:
		for i, name := range current.Targets { // a word of attacks is named after its third of the board
			for word, third := range []string{"top", "middle", "bottom"} {
				if strings.HasSuffix(strings.ToLower(name), third) {
					squares[word] = uint32(current.Operands[i].Bits)
				}
			}
		}
	}
	return squares, true
}
