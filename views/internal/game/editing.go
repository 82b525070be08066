package game

import (
	"math/bits"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

// Editing reports whether a click places a disc, rather than playing it.
func (g *Game) Editing() bool { return g.editing }

func (g *Game) toggleEditing() {
	g.editing = !g.editing
	g.changed(Replaced)
}

// setPosition starts a line from p.
func (g *Game) setPosition(p othello.Position) {
	if p != g.start || len(g.moves) > 0 {
		g.replace(p, nil)
	}
	g.changed(Replaced)
}

// cycle takes a square from empty to black, to white, and back.
func (g *Game) cycle(square uint64) {
	p := g.Position()
	empty := ^(p.Black | p.White)
	p.Black, p.White = p.Black&^square|empty&square, p.White&^square|p.Black&square
	g.setPosition(p)
}

func (g *Game) setTurn(side othello.Side) {
	p := g.Position()
	if p.Turn != side {
		p.Turn = side
		g.setPosition(p)
	}
}

// spelled returns a word of the board as the user reads and types it, and the reverse.
func (c *Column) spelled(word uint64) uint64 {
	if c.A1Low {
		return c.Size.Reverse(word)
	}
	return word
}

// setWord replaces one colour's discs in the position on screen, and reports whether the other's leave room for them.
func (c *Column) setWord(side othello.Side, word uint64) bool {
	p := c.Position
	if side == othello.Black {
		p.Black = word
	} else {
		p.White = word
	}
	if both := p.Black & p.White; both != 0 {
		c.env.Warn(words.Count("status.overlap", bits.OnesCount64(both), tutorials.SquareList(p.Size, both), words.Side(side.Other())))
		return false
	}
	if p != c.Position {
		c.game.setPosition(p)
	}
	return true
}

// typeWord is setWord for a number as typed.
func (c *Column) typeWord(side othello.Side, text string) bool {
	word, err := tutorials.ParseWord(text, c.Size.Cells())
	return !c.env.Refuse(err) && c.setWord(side, c.spelled(word))
}
