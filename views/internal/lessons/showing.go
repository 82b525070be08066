package lessons

import (
	"slices"
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/rays"
	"bitflip/views/internal/reason"
	"bitflip/views/internal/ui"
)

// drawMissOnBoard draws why the marked square fails.
func (p picture) drawMissOnBoard(f *ui.Frame, felt paint.Rect) {
	miss, size := p.work.miss, p.Position.Size
	box := bitview.Square(felt, size, size.First(1<<miss.Bit))
	for _, ray := range miss.Rays {
		ray.Draw(f, felt, p.work.phase())
	}
	if miss.From != othello.Pass {
		drawWay(f, bitview.Square(felt, size, miss.From), box, p.work.phase())
	}
	for worth := 0; miss.Digit && worth < 4; worth++ {
		bit := miss.Bit&^3 + worth
		cell := bitview.Square(felt, size, size.First(1<<bit))
		tag := cell.Centre().Box(cell.W*0.55, cell.W*0.4)
		f.Round(tag, 4, f.Accent.Fill)
		f.Label(tag, strconv.Itoa(1<<worth), f.Bold(tag.H*0.7).In(f.OnFill).Centred())
	}
	f.Outline(box.Inset(1, 1), 6, 5.5, f.OnFill) // so that the ring shows on a painted square
	f.Outline(box.Inset(1, 1), 6, 3.5, f.Loss.Fill)
	badge := box.At(0.86, 0.14).Box(box.W*0.3, box.W*0.3)
	f.Round(badge.Inset(-ui.Hair, -ui.Hair), badge.W, f.OnFill)
	rays.Stop(f, badge.Centre(), badge.W)
}

// drawWay draws an arrow between two squares, grown to a phase.
func drawWay(f *ui.Frame, from, to paint.Rect, phase float64) {
	tip := from.Centre().Toward(to.Centre(), max(paint.Ease(phase), 0.05))
	rays.Arrow(f, from.Centre(), tip, max(from.W/24, 2.5), f.Accent.Fill)
}

// drawMissInRows joins the marked bit to those that decide it.
func (p picture) drawMissInRows(f *ui.Frame, cells stack) {
	miss := p.work.miss
	marked := cells.at(len(p.Rows), miss.Bit)
	lowest := 0
	for _, source := range miss.Sources {
		lowest = max(lowest, source.Row)
	}
	for _, source := range miss.Sources {
		cell := cells.at(source.Row, source.Bit)
		f.Outline(cell.Inset(-ui.Hair, -ui.Hair), 5, 2.5, f.Accent.Ink)
		if source.Row == lowest && (source.Bit != miss.Bit || lowest == len(p.Rows)-1) {
			f.Line(cell.At(0.5, 1).Add(0, ui.Hair), marked.At(0.5, 0).Add(0, -ui.Hair), 2.5, f.Accent.Ink)
		}
	}
	if miss.Carried {
		bitview.Carry(f, cells.at(len(p.Rows), miss.Bit-1), marked, true)
	}
}

// drawPlayOnBoard draws the rays that capture, and the discs that travel.
func (p picture) drawPlayOnBoard(f *ui.Frame, felt paint.Rect) {
	size, phase := p.Position.Size, p.work.phase()
	for _, ray := range p.work.play.Rays {
		ray.Draw(f, felt, min(2*phase, 1))
	}
	if !p.work.isSquares(p.Prepared) {
		return
	}
	box := func(bit int) paint.Rect { return bitview.Square(felt, size, size.First(1<<bit)) }
	moved := slices.DeleteFunc(slices.Clone(p.work.play.Trips), func(trip reason.Trip) bool { return trip.From.Bit == trip.To })
	for _, trip := range moved {
		if p.carriesDiscs(trip.From.Row) {
			from := box(trip.From.Bit)
			side := from.W * game.DiscSize
			f.Round(from.Centre().Toward(box(trip.To).Centre(), paint.Ease(phase)).Box(side, side), side, f.BlackDisc)
		}
	}
	for _, trip := range moved {
		drawWay(f, box(trip.From.Bit), box(trip.To), phase)
	}
}

// carriesDiscs reports whether the 1s of a row are the only discs on the board, and so can be seen to travel as discs.
func (p picture) carriesDiscs(row int) bool {
	return p.Position.White == 0 && p.Rows[row].Value.Bits == p.Position.Black
}

// drawPlayInRows lets each 1 travel down to its place in the answer.
func (p picture) drawPlayInRows(f *ui.Frame, cells stack) {
	for _, trip := range p.work.play.Trips {
		from, to := cells.at(trip.From.Row, trip.From.Bit), cells.at(len(p.Rows), trip.To)
		if trip.From.Bit != trip.To && trip.From.Row == len(p.Rows)-1 {
			f.Line(from.At(0.5, 1).Add(0, ui.Hair), to.At(0.5, 0).Add(0, -ui.Hair), 2, f.Accent.Ink)
		}
		if p.work.moving() {
			bitview.One(f, from.Centre().Toward(to.Centre(), paint.Ease(p.work.phase())).Box(to.W, to.H), f.Accent.Fill)
		}
	}
}

// drawDisc draws what stands on a square, as far as a right answer has played out.
func (p picture) drawDisc(f *ui.Frame, disc paint.Rect, square othello.Move) {
	play, bit := p.work.play, p.Position.Size.Bit(square)
	side := othello.Black
	if p.Position.White&bit != 0 {
		side = othello.White
	}
	switch {
	case square == play.Move:
		f.Round(disc, disc.W, bitview.DiscColor(f, play.Mover))
	case play.Flips()&bit != 0:
		bitview.Turning(f, disc, play.Mover, 2*p.work.phase()-1)
	case (p.Position.Black|p.Position.White)&bit == 0:
	case p.hasLeft(bit):
		f.Outline(disc, disc.W, 1.5, f.DiscRim)
	default:
		f.Round(disc, disc.W, bitview.DiscColor(f, side))
	}
}

// hasLeft reports whether a disc has travelled from its square, or been dropped on the way.
func (p picture) hasLeft(bit uint64) bool {
	var travels, stays bool
	for _, trip := range p.work.play.Trips {
		if p.carriesDiscs(trip.From.Row) && p.work.isSquares(p.Prepared) {
			travels = travels || trip.From.Bit != trip.To
			stays = stays || (trip.From.Bit == trip.To && bit == 1<<trip.To)
		}
	}
	return travels && !stays
}
