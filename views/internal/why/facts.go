package why

import (
	"math/bits"
	"slices"

	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

// Line is a move and the best play that follows it, passes included. It need not reach the end of the game.
type Line struct {
	Moves []othello.Move
	Value int // the final margin, for the side that makes the first move
}

// line is a Line played out.
type line struct {
	Line
	from   othello.Position
	after  []othello.Position // one for each move
	before []othello.Move     // the game up to from, whose numbering the line goes on with
}

func playOut(from othello.Position, l Line) line {
	played, p := line{Line: l, from: from}, from
	for _, move := range l.Moves {
		p = p.After(move)
		played.after = append(played.after, p)
	}
	return played
}

// reach returns a ply, or the line's last if it is shorter.
func (l line) reach(ply int) int { return min(ply, len(l.Moves)-1) }

func (l line) mover(ply int) othello.Side { return l.after[ply].Turn.Other() }

func corners(size othello.Size) uint64 {
	last := size.Side() - 1
	return size.Bit(othello.At(0, 0)) | size.Bit(othello.At(0, last)) | size.Bit(othello.At(last, 0)) | size.Bit(othello.At(last, last))
}

// cornersTaken returns the corners that a side plays in the line.
func (l line) cornersTaken(side othello.Side) (taken uint64) {
	for ply, move := range l.Moves {
		if l.mover(ply) == side {
			taken |= l.from.Size.Bit(move)
		}
	}
	return taken & corners(l.from.Size)
}

func (l line) passes(side othello.Side) (count int) {
	for ply, move := range l.Moves {
		if move == othello.Pass && l.mover(ply) == side {
			count++
		}
	}
	return count
}

// stable returns the discs of a side that the kernel finds can never flip.
func stable(p othello.Position, side othello.Side) uint64 {
	p.Turn = side
	own, opp := p.Words()
	if p.Size == othello.Eight {
		return eight.Stable64(own, opp)
	}
	return uint64(othello.Stable(uint16(own), uint16(opp)))
}

// fact is something that can be counted in a line.
type fact struct {
	title, text string
	merit       int // more is better for the side that makes the first move
}

// facts returns the same kinds of fact for any line. Stable discs are counted after a ply.
func (l line) facts(ply int) []fact {
	return []fact{l.replyFact(), l.cornerFact(), l.passFact(), l.stableFact(l.reach(ply))}
}

func (l line) replyFact() fact {
	next := l.after[0]
	size, other, replies := next.Size, words.Side(next.Turn), l.replies()
	text := words.Count("why.replies", replies, other)
	open := l.openCorners()
	switch {
	case replies == 0:
		text = words.Get("why.no-reply", other)
	case open != 0:
		text = words.Count("why.open-corners", bits.OnesCount64(open), other, words.Int(replies), tutorials.SquareList(size, open))
	}
	return fact{words.Get("why.title-replies", words.Move(l.Moves[0])), text, -replies - size.Cells()*bits.OnesCount64(open)}
}

// tally makes a fact of a count for each side, the mover's first. key names its title and its sentence for none.
func (l line) tally(key string, count func(othello.Side) (n int, text string)) fact {
	own, ownText := count(l.from.Turn)
	opp, oppText := count(l.from.Turn.Other())
	f := fact{title: words.Get(key + "-title"), text: words.Get("why.both", ownText, oppText), merit: own - opp}
	switch {
	case own == 0 && opp == 0:
		f.text = words.Get(key + "-none")
	case own == 0:
		f.text = words.Get("why.single", oppText)
	case opp == 0:
		f.text = words.Get("why.single", ownText)
	}
	return f
}

func (l line) cornerFact() fact {
	return l.tally("why.corners", func(side othello.Side) (int, string) {
		taken := l.cornersTaken(side)
		return bits.OnesCount64(taken), words.Get("why.corners", words.Side(side), tutorials.SquareList(l.from.Size, taken))
	})
}

func (l line) passFact() fact {
	f := l.tally("why.passes", func(side othello.Side) (int, string) {
		return l.passes(side), words.Count("why.passes", l.passes(side), words.Side(side))
	})
	f.merit = -f.merit
	return f
}

func (l line) stableFact(ply int) fact {
	f := l.tally("why.stable", func(side othello.Side) (int, string) {
		count := bits.OnesCount64(stable(l.after[ply], side))
		return count, words.Get("why.stable", words.Int(count), words.Side(side))
	})
	f.title = words.Get("why.stable-after", f.title, l.mention(ply))
	return f
}

// label numbers a move as the game would.
func (l line) label(ply int) string {
	if l.Moves[ply] == othello.Pass {
		return words.Move(othello.Pass)
	}
	return words.Get("why.move", words.MoveNumber(slices.Concat(l.before, l.Moves[:ply])), words.Move(l.Moves[ply]))
}

// mention is label for use in a sentence.
func (l line) mention(ply int) string {
	if l.Moves[ply] == othello.Pass {
		return words.Get("why.the-pass")
	}
	return l.label(ply)
}

// outcome says how the game ends for the side that makes the first move.
func (l line) outcome() string {
	side := words.Side(l.from.Turn)
	switch {
	case l.Value > 0:
		return words.Get("why.wins", side, words.Int(l.Value))
	case l.Value < 0:
		return words.Get("why.loses", side, words.Int(-l.Value))
	}
	return words.Get("why.draws", side)
}
