package reviewing

import (
	"math"
	"slices"

	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// plot places the moves and the values. Each move has a lane, across which the value goes from before it to after it.
type plot struct {
	paint.Rect
	scale
	moves  int
	early  int // the first moves, which are not to be solved, and so share a narrow band
	toCome int // moves that are not played yet, for which room is kept
}

// scale is Black's margins at the bottom and at the top of the graph.
type scale struct{ low, high int }

// scaleFor returns round margins that hold all the values. It leaves out a draw that is far off, which would flatten them.
func scaleFor(margins []int) scale {
	const grain, nearDraw = 4, 16
	s := scale{-grain, grain}
	if len(margins) == 0 {
		return s
	}
	least, most := slices.Min(margins), slices.Max(margins)
	for s.low > least {
		s.low -= grain
	}
	for s.high < most {
		s.high += grain
	}
	switch {
	case least > nearDraw:
		s.low = (least - 1) / grain * grain
	case most < -nearDraw:
		s.high = (most + 1) / grain * grain
	}
	return s
}

// marginsOf returns Black's margin at each position that is solved.
func marginsOf(known review.Review) (margins []int) {
	for at := range len(known.Plies) + 1 {
		if known.At(at).Solved {
			margins = append(margins, known.At(at).ForBlack())
		}
	}
	return margins
}

// x returns where a move's lane starts. After the last move comes a lane for the end.
func (p plot) x(move int) float64 {
	const narrowBand = 0.22
	band := p.W * float64(p.early) / float64(p.moves+1)
	if p.early < p.moves {
		band = min(band, p.W*narrowBand)
	}
	if move < p.early {
		return p.X + band*float64(move)/float64(p.early)
	}
	return p.X + band + (p.W-band)*float64(move-p.early)/float64(p.moves+p.toCome+1-p.early)
}

func (p plot) y(margin int) float64 {
	const inset = 10
	return p.Y + inset + (p.H-2*inset)*float64(p.high-margin)/float64(p.high-p.low)
}

func (p plot) lanes(from, to int) paint.Rect {
	return paint.Rect{X: p.x(from), Y: p.Y, W: p.x(to) - p.x(from), H: p.H}
}

func (p plot) moveAt(x float64) (move int) {
	for move < p.moves && p.x(move+1) <= x {
		move++
	}
	return move
}

// drawGraph draws Black's margin over the solved moves, and nothing over the others. It places and scales p.
func (s *Summary) drawGraph(f *ui.Frame, r paint.Rect, known review.Review, p plot) {
	axis, numbers := r.CutLeft(78, ui.Gap), r.CutBottom(16, ui.Tight)
	p.Rect, p.scale = r, scaleFor(marginsOf(known))
	p.drawScale(f, axis)
	unsolved := p.unsolved(known)
	if !unsolved.Empty() {
		f.Round(unsolved, 4, f.Raised)
	}
	p.drawNumbers(f, numbers, known, s.game.Played())
	light := func(move int) { f.Round(p.lanes(move, move+1), 3, f.Text.Fade(0.08)) }
	pointed := f.Pointed()
	switch {
	case f.Pointing(r):
		light(p.moveAt(f.PointerAt().X))
	case slices.Contains([]string{s.name + ".move", s.name + ".mistake"}, pointed.Name) && pointed.Index <= p.moves:
		light(pointed.Index)
	}
	f.Outline(p.lanes(s.game.Played(), s.game.Played()+1), 4, 1.5, f.Result.Ink)
	nameUnsolved(f, unsolved)
	p.drawValues(f, known)
	scrub := func(_, to paint.Point, _ bool) { s.choose(p.moveAt(to.X)) }
	f.Add(ui.Region{ID: ui.Named(s.name + ".graph"), Rect: r, Tracks: true, Drag: scrub})
}

// drawScale rules and names the draw, if it is in range, and the two ends. An end that would crowd the draw has no name.
func (p plot) drawScale(f *ui.Frame, axis paint.Rect) {
	const height = 18
	margins := []int{p.low, p.high}
	if p.low < 0 && p.high > 0 {
		margins = []int{0, p.low, p.high}
	}
	for i, margin := range margins {
		y := p.y(margin)
		if i == 0 || math.Abs(y-p.y(margins[0])) >= height {
			f.Fill(paint.Rect{X: p.X, Y: y, W: p.W, H: 1}, f.Edge)
			f.Label(paint.Rect{X: axis.X, Y: y - height/2, W: axis.W, H: height}, marginName(margin), f.Quiet(ui.Small).Righted())
		}
	}
}

func marginName(forBlack int) string {
	switch {
	case forBlack > 0:
		return words.Get("reviewing.ahead", words.Side(othello.Black), words.Int(forBlack))
	case forBlack < 0:
		return words.Get("reviewing.ahead", words.Side(othello.White), words.Int(-forBlack))
	}
	return words.Get("reviewing.level")
}

// unsolved returns the lanes that have no value.
func (p plot) unsolved(known review.Review) paint.Rect {
	if !known.End.Solved {
		return p.Rect
	}
	return p.lanes(0, known.Unsolved())
}

// nameUnsolved labels the band if it has room, on a ground that the chosen lane's outline does not cross.
func nameUnsolved(f *ui.Frame, band paint.Rect) {
	text, style := words.Get("reviewing.unsolved"), f.Quiet(ui.Small)
	label := band.Centre().Box(f.Width(text, style)+ui.Gap, rowHeight)
	if label.W < band.W {
		f.Fill(label, f.Raised)
		f.Label(label, text, style.Centred())
	}
}

// drawNumbers numbers the chosen lane, and as many others as have room.
func (p plot) drawNumbers(f *ui.Frame, row paint.Rect, known review.Review, chosen int) {
	const width = 24
	box := func(move int) paint.Rect {
		return paint.Point{X: p.lanes(move, move+1).Centre().X, Y: row.Centre().Y}.Box(width, row.H)
	}
	free := 0.0
	for move := range p.moves {
		number := known.Number(move)
		switch {
		case known.At(move).Played == othello.Pass:
		case move == chosen:
			f.Label(box(move), words.Int(number), f.MonoBold(ui.Tiny).In(f.Result.Ink).Centred())
		case move < p.early && move > 0 && number%10 != 0:
		case box(move).X >= free && (chosen == p.moves || box(move).Intersect(box(chosen).Inset(ui.Tight, 0)).Empty()):
			f.Label(box(move), words.Int(number), f.Mono(ui.Tiny).In(f.Muted).Centred())
			free = box(move).Right() - ui.Tight
		}
	}
}

func (p plot) drawValues(f *ui.Frame, known review.Review) {
	point := func(at int) paint.Point { return paint.Point{X: p.x(at), Y: p.y(known.At(at).ForBlack())} }
	for at := known.Unsolved(); at < p.moves; at++ {
		hue := f.Accent
		if known.At(at).Loss > 0 {
			hue = f.Loss
		}
		f.Line(point(at), point(at+1), 2.5, hue.Ink)
	}
	for at := known.Unsolved(); at <= p.moves && known.End.Solved; at++ {
		f.Round(point(at).Box(6, 6), 3, f.Accent.Ink)
	}
	// Where two costs would overlap, the greater is shown.
	mistakes := mistakesOf(known)
	slices.SortStableFunc(mistakes, func(a, b int) int { return known.At(b).Loss - known.At(a).Loss })
	var marks []paint.Rect
	for _, at := range mistakes {
		cost, style := words.Signed(-known.At(at).Loss), f.Bold(ui.Tiny).In(f.OnFill)
		mark := point(at).Toward(point(at+1), 0.5).Box(f.Width(cost, style)+ui.Gap, 16)
		if !slices.ContainsFunc(marks, func(other paint.Rect) bool { return !other.Intersect(mark).Empty() }) {
			marks = append(marks, mark)
			f.Round(mark, 8, f.Loss.Fill)
			f.Label(mark, cost, style.Centred())
		}
	}
}
