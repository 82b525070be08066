package sidebar

import (
	"math"
	"math/bits"
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// discSize is a disc's share of its square.
const discSize = 0.72

func (s *Sidebar) drawBoard(f *ui.Frame, r paint.Rect, view state.BoardView) {
	felt := bitview.Felt(f, r, view.Size)
	for square := range view.Size.Squares(view.Size.All()) {
		s.drawSquare(f, felt, square, view)
	}
	if view.ShowsCode {
		s.drawCode(f, felt)
	}
	if s.ShowsValues() && !s.Editing {
		s.drawValues(f, felt)
	}
}

func (s *Sidebar) drawSquare(f *ui.Frame, felt paint.Rect, square othello.Move, view state.BoardView) {
	box := bitview.Square(felt, s.Size(), square)
	bit, centre := view.Size.Bit(square), box.Centre()
	disc := centre.Box(box.W*discSize, box.W*discSize)
	legal := view.Legal()&bit != 0 && view.Pending == othello.Pass && !s.Editing && !view.Still
	if view.Painted&bit != 0 {
		f.Round(box.Inset(3, 3), 6, f.Result.Fill)
	}
	if view.Size == othello.Four {
		f.Write(strconv.Itoa(bits.TrailingZeros64(bit)), box.X+4, box.Y+9, f.Mono(10).In(map[bool]paint.Color{false: f.FeltInk, true: f.OnFill}[view.Painted&bit != 0]))
	}
	switch {
	case (view.Black|view.White)&bit != 0:
		drawDisc(f, disc, square, view)
	case square == view.Pending || square == view.Probed:
		f.Round(disc, disc.W, bitview.DiscColor(f, view.Turn).Fade(0.35))
		f.Outline(disc, disc.W, 3, bitview.DiscColor(f, view.Turn))
	case legal && f.Pointing(box):
		f.Round(disc, disc.W, bitview.DiscColor(f, view.Turn).Fade(0.45))
	case legal:
		f.Round(centre.Box(4+box.W/9, 4+box.W/9), 7, f.FeltInk)
	}
	if view.Wrong&bit != 0 {
		bitview.Strike(f, box.Inset(box.W/10, box.W/10))
	}
	if f.Lit&bit != 0 {
		f.Outline(box.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
	}
	region := ui.Region{ID: ui.Named(square.String()), Rect: box, Squares: bit}
	if view.Paintable {
		region.Drag = func(from, to paint.Point, _ bool) { s.stroke(felt, from, to, view.Painted&bit == 0) }
	} else {
		region.TabStop, region.Click = legal || s.Editing, func() { s.Click(square) }
	}
	f.Add(region)
}

// stroke paints or clears the squares that the pointer has crossed with its button down.
func (s *Sidebar) stroke(felt paint.Rect, from, to paint.Point, paints bool) {
	const stops = 32 // a quick pointer jumps over squares
	view := s.Board()
	if !view.Paintable {
		return
	}
	unchanged := view.Painted
	if paints {
		unchanged ^= view.Size.All()
	}
	for square := range view.Size.Squares(unchanged) {
		for i := range stops {
			if bitview.Square(felt, view.Size, square).Contains(to.Toward(from, float64(i)/stops)) {
				s.Click(square)
				break
			}
		}
	}
}

func drawDisc(f *ui.Frame, disc paint.Rect, square othello.Move, view state.BoardView) {
	side := othello.Black
	if view.White&view.Size.Bit(square) != 0 {
		side = othello.White
	}
	if view.Turning&view.Size.Bit(square) != 0 && view.Phase < 1 {
		turn := math.Cos(paint.Ease(view.Phase) * math.Pi)
		if turn > 0 {
			side = side.Other()
		}
		f.Ellipse(disc.Centre().Box(disc.W*math.Abs(turn), disc.H), bitview.DiscColor(f, side))
		return
	}
	f.Round(disc, disc.W, bitview.DiscColor(f, side))
	if square == view.Last {
		f.Round(disc.Centre().Box(8, 8), 4, f.DiscRim)
	}
}

// drawCode rings the squares that the running step produces, and draws the ray that it follows.
func (s *Sidebar) drawCode(f *ui.Frame, felt paint.Rect) {
	size := s.Size()
	pitch := felt.W / float64(size.Side())
	for square := range size.Squares(s.Run.Squares(s.Run.Index())) {
		ring := pitch*discSize + 6
		f.Outline(bitview.Square(felt, size, square).Centre().Box(ring, ring), ring, 3.5, f.Result.Fill)
	}
	ray := s.Run.RayAt(s.Run.Index())
	if ray == nil {
		return
	}
	for square := range size.Squares(ray.From) {
		// A lone ray runs to the edge. Many at once, or one that leaves the board, are kept short.
		length := 0.42
		if row, col := square.RowCol(); bits.OnesCount64(ray.From) == 1 {
			for n := 1; size.Has(row+n*ray.Rows, col+n*ray.Cols); n++ {
				length = float64(n)
			}
		} else if size.Has(row+ray.Rows, col+ray.Cols) {
			length = 0.75
		}
		from := bitview.Square(felt, s.Size(), square).Centre()
		to := from.Add(float64(ray.Cols)*pitch*length, float64(ray.Rows)*pitch*length)
		f.Arrow(from, to, 5.5, f.OnFill.Fade(0.5))
		f.Arrow(from, to, 3, f.Accent.Fill)
	}
}

func (s *Sidebar) drawValues(f *ui.Frame, felt paint.Rect) {
	verdict := s.Verdict()
	if verdict == nil {
		return
	}
	for _, choice := range verdict.Choices {
		if choice.Move == othello.Pass {
			continue
		}
		pill := bitview.Square(felt, s.Size(), choice.Move)
		scale := min(pill.W/60, 1)
		pill = pill.Centre().Box(52*scale, 32*math.Sqrt(scale))
		if choice.Value == verdict.Value {
			f.Round(pill.Inset(-3.5*scale, -3.5*scale), 20, f.WhiteDisc)
		}
		f.Round(pill, 16, bitview.ValueHue(f, choice.Value).Fill)
		f.Label(pill, words.Signed(choice.Value), f.Bold(16*math.Sqrt(scale)).In(f.OnFill).Centred())
	}
}
