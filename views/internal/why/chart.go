package why

import (
	"slices"

	"bitflip/internal/strategy"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// chart is a plan laid out with a row for each game and a column for each ply.
type chart struct {
	plan      *strategy.Plan
	fullMoves int     // of the smallest plan that keeps the whole margin
	spots     []*spot // row by row, the root first
}

// spot is a position's place in a chart.
type spot struct {
	*strategy.Plan
	route       []othello.Move
	parent      *spot
	row, column int
}

func newChart(plan *strategy.Plan, fullMoves int, route []othello.Move) *chart {
	c := &chart{plan: plan, fullMoves: fullMoves}
	c.add(&spot{Plan: plan, route: route})
	return c
}

func (c *chart) add(s *spot) {
	c.spots = append(c.spots, s)
	row := s.row
	for _, branch := range s.Branches {
		c.add(&spot{branch.Plan, append(slices.Clip(s.route), branch.Move), s, row, s.column + 1})
		row += branch.Games
	}
}

// nearest returns the spot of a row that is closest to a column, or nil if there is no such row.
func (c *chart) nearest(row, column int) (found *spot) {
	for _, s := range c.spots {
		if s.row == row && (found == nil || s.column <= column) {
			found = s
		}
	}
	return found
}

// at returns the spot in a place, or nil.
func (c *chart) at(row, column int) *spot {
	if s := c.nearest(row, column); s != nil && s.column == column {
		return s
	}
	return nil
}

// leastRow is the height of a row below which the chart scrolls.
const leastRow = 58

// scale is the pitch of a chart's rows and columns, and the side of its boards.
type scale struct{ row, column, board float64 }

func (c *chart) scale(r paint.Rect) scale {
	const marginWidth, largest = 40, 130
	column := min((r.W-marginWidth)/float64(c.plan.Depth+1), largest)
	row := min(max(r.H/float64(c.plan.Games), leastRow), largest+labelHeight)
	return scale{row, column, min(column-ui.Gap, row-labelHeight-ui.Tight)}
}

func (s *Strategy) drawChart(f *ui.Frame, r paint.Rect, c *chart, k scale) {
	place := func(at *spot) paint.Rect {
		return paint.Rect{X: r.X + ui.Tight + k.column*float64(at.column), Y: r.Y + ui.Tight + k.row*float64(at.row), W: k.board,
			H: k.board}
	}
	for _, at := range c.spots[1:] {
		from, to := place(at.parent).At(1, 0.5), place(at).At(0, 0.5)
		if at.row != at.parent.row { // down from under the parent's label
			corner := paint.Point{X: place(at.parent).Centre().X, Y: to.Y}
			f.Line(place(at.parent).At(0.5, 1).Add(0, labelHeight), corner, 1.5, f.Muted)
			from = corner
		}
		f.Line(from, to, 1.5, f.Muted)
	}
	current := s.current()
	for i, at := range c.spots {
		box := place(at)
		if box.Inset(0, -labelHeight).Intersect(f.View()).Empty() {
			continue
		}
		s.drawSpot(f, box, at)
		if at == current && !f.Exported {
			f.Outline(box.Inset(-3, -3), 7, 2.5, f.Result.Ink)
		}
		f.Add(ui.Region{ID: ui.ID{Name: "spot", Index: i}, Rect: box, Click: func() { s.game.Follow(0, at.route...) }})
	}
}

func (s *Strategy) drawSpot(f *ui.Frame, box paint.Rect, at *spot) {
	size, move := min(max(box.W/4.5, ui.Tiny), ui.Body), othello.Pass
	if len(at.route) > 0 {
		move = at.route[len(at.route)-1]
	}
	bitview.Position(f, box, at.Position, move)
	label, style := paint.Rect{X: box.X - ui.Tight, Y: box.Bottom() + ui.Hair, W: box.W + ui.Gap, H: labelHeight - 3},
		f.Mono(size).In(f.Muted)
	if at.parent != nil && move != othello.Pass && at.parent.Position.Turn == s.winner {
		f.Round(label.Centre().Box(2.4*size, label.H), 7, f.Accent.Fill)
		style = f.MonoBold(size).In(f.OnFill)
	}
	if len(at.route) > 0 {
		f.Label(label, words.Move(move), style.Centred())
	}
	if at.Branches == nil {
		f.Write(words.Signed(at.Margin), box.Right()+ui.Snug, box.Centre().Y, f.Bold(ui.Body).In(f.Accent.Ink))
	}
}
