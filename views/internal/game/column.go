package game

import (
	"time"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Column is a game as one frame shows it, and is a screen.Board. The screen that puts it there changes what it needs to.
type Column struct {
	othello.Position              // may lag the game while a move is explained
	Last             othello.Move // the move that led here, or Pass
	Probed           othello.Move // a square that code is asked about, or Pass
	Pending          othello.Move // the move being worked out, or Pass
	Turning          uint64
	Phase            float64 // of the turning
	Counting         bool    // the new score is not known yet
	Still            bool    // no move can be played, so none is marked
	Guess            *Guess  // nil unless a click paints
	Title, Status    string  // in place of the usual ones
	Inviting         bool    // the status is the thing to do next
	OffersExplain    bool    // it has the switch for stepping through each move
	Unnumbered       bool    // its squares do not show their bits' numbers
	OneSize          bool    // the screen has no use for the other size of board
	Unlisted         bool    // the screen lists the moves itself
	A1Low            bool    // its words are spelt with a1 at bit 0

	Footer    *Footer // nil unless the screen has something of its own at the bottom
	Overlay   func(f *ui.Frame, felt paint.Rect)
	OnMove    func(othello.Move)
	OnUndo    func()
	OnRestart func()
	OnReview  func() // its button is absent if this is nil
	OnLeave   func() // ends a trial; its button is absent if this is nil

	game *Game
	env  screen.Env
}

// Footer is a screen's own part of a column.
type Footer struct {
	Height float64
	Draw   func(*ui.Frame, paint.Rect)
}

// Guess is squares that are painted on the board.
type Guess struct {
	Squares, Wrong uint64
	Paint          func(square uint64, on bool) // nil once it is settled
}

// Column returns the game as it stands.
func (g *Game) Column() *Column {
	c := &Column{
		Position: g.Position(), Last: g.LastMove(), Turning: g.turning, Phase: g.env.Settings.Motion(g.turnPhase),
		OnMove: func(move othello.Move) { g.Play(move) }, OnUndo: g.Undo, OnRestart: g.Restart, OnReview: g.OpenReview,
		A1Low: g.env.Settings.A1Low && g.Size() == othello.Eight,
		game:  g, env: g.env,
	}
	if g.fixed != nil {
		c.Still, c.Title, c.Status = true, g.fixed.Title, g.fixed.Status
		c.OnMove = func(othello.Move) {
			if c.Footer == nil { // else the status is in sight already, and a notice would outlast the case that it speaks of
				g.env.Say(g.fixed.Status)
			}
		}
	}
	return c
}

// ShownIn reports whether a board is this game's column, or its trial's.
func (g *Game) ShownIn(board screen.Board) bool {
	column, isColumn := board.(*Column)
	return isColumn && (column.game == g || column.game == g.trial)
}

// Cells implements screen.Board. It hides the position's own.
func (c *Column) Cells() int { return c.Size.Cells() }

func (c *Column) paints() bool { return c.Guess != nil && c.Guess.Paint != nil }

// Click is a click on a square: an edit, a guess, a move, or a question why it is none.
func (c *Column) Click(square othello.Move) {
	bit := c.Size.Bit(square)
	switch {
	case bit == 0:
	case c.game.editing:
		c.game.cycle(bit)
	case c.paints():
		c.Guess.Paint(bit, c.Guess.Squares&bit == 0)
	default:
		c.OnMove(square)
	}
}

// Moving implements screen.Board.
func (c *Column) Moving() bool { return c.game.turning != 0 }

// Tick implements screen.Board.
func (c *Column) Tick(dt time.Duration) {
	const turnTime = 350 * time.Millisecond
	c.game.turnPhase += float64(dt) / float64(turnTime)
	if c.game.turnPhase >= 1 {
		c.game.turning = 0
	}
}

// status is the line under the board: the notice, or else what the user can do now.
func (c *Column) status() screen.Notice {
	mover, other := words.Side(c.Turn), words.Side(c.Turn.Other())
	black, white := c.Count()
	var text string
	switch {
	case c.env.Notice.Text != "":
		return c.env.Notice
	case c.game.editing:
		text = words.Get("status.editing")
	case c.paints():
		text = words.Get("lesson.board-paints")
	case c.Status != "":
		text = c.Status
	case c.game.IsTrial():
		return c.trialStatus()
	case c.game.trial != nil && c.game.OpenRules != nil && !c.Over() && !c.MustPass():
		text = words.Get("rules.waiting")
	case c.Over() && black == white:
		text = words.Get("status.drawn", words.Int(black), words.Int(white))
	case c.Over() && black > white:
		text = words.Get("status.won", words.Side(othello.Black), words.Int(black), words.Int(white))
	case c.Over():
		text = words.Get("status.won", words.Side(othello.White), words.Int(black), words.Int(white))
	case c.MustPass():
		text = words.Get("status.must-pass", mover, other)
	default:
		text = words.Get("status.choose", mover, tutorials.SquareList(c.Size, c.Legal()))
	}
	return screen.Notice{Text: text}
}
