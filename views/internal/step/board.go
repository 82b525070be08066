package step

import (
	"math/bits"
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Board implements screen.Screen, for a stepper that has a game.
func (s *Stepper) Board() screen.Board { return s.Column() }

// Column returns the stepper's game as the running step finds it. It lags the game while a move is explained.
func (s *Stepper) Column() *game.Column {
	run, c := s.Run, s.game.Column()
	if run.Question() != nil && run.Size == c.Size && run.AnswerForm() == Word {
		c.Guess, c.Still = &game.Guess{Squares: run.Quiz.Guess, Wrong: run.Quiz.Wrong, Paint: run.Quiz.Paint}, true
	}
	if s.showsCode() {
		c.Overlay, c.Probed = s.drawCode, run.probed(c.Size)
	}
	if run.move != othello.Pass {
		s.lagBehind(c)
	}
	return c
}

// showsCode reports whether the squares of the running step may be drawn on the board.
func (s *Stepper) showsCode() bool {
	return s.game != nil && !s.Run.Detached && !s.game.Editing() && s.Run.Question() == nil
}

// probed returns the square that the kernel is asked about, or Pass.
func (r *Run) probed(size othello.Size) othello.Move {
	entry := &r.Steps[0]
	if cell, given := entry.Variables()["cell"]; given && cell.Bits < uint64(size.Cells()) {
		return size.AtCell(int(cell.Bits))
	}
	switch i := slices.Index(r.Kernel.Inputs, "move"); {
	case i < 0:
	case r.IsSquares(0, i):
		return size.First(r.Reordered(entry.Operands[i].Bits))
	case r.Kernel.IsIndex(i) && entry.Operands[i].Bits < uint64(size.Cells()):
		return size.AtCell(int(entry.Operands[i].Bits))
	}
	return othello.Pass
}

// lagBehind shows as much of the move as the code has worked out.
func (s *Stepper) lagBehind(c *game.Column) {
	run, step := s.Run, s.Run.Index()
	if step < run.Turns {
		c.Position, c.Last, c.Pending, c.Turning = run.On, othello.Pass, run.move, 0
	} else {
		c.Counting = step < run.Counts
	}
	if step == run.Turns {
		c.Turning, c.Phase = run.On.Black&c.White|run.On.White&c.Black, s.env.Settings.Motion(run.Phase)
	}
	switch {
	case c.Pending == othello.Pass && !c.Counting:
	case run.Playing:
		c.Status = words.Get("status.playing", run.move.String())
	default:
		c.Status = words.Get("status.waiting", run.move.String())
	}
}

// FollowDiscs moves the discs of p as one of our kernels assigns to the parameters that they were given in.
func (r *Run) FollowDiscs(p *othello.Position) {
	if r.Detached || r.Kernel.IsOwn() || *p != r.On {
		return
	}
	discs := map[string]*uint64{"black": &p.Black, "white": &p.White, "own": &p.Black, "opp": &p.White}
	if p.Turn == othello.White {
		discs["own"], discs["opp"] = discs["opp"], discs["own"]
	}
	shown := r.Steps[:r.Index()+1]
	if r.Question() != nil {
		shown = shown[:r.Index()]
	}
	for i := range shown {
		for j, name := range shown[i].Targets {
			if shown[i].Call.Caller == nil && discs[name] != nil && slices.Contains(r.Inputs, name) {
				*discs[name] = shown[i].Operands[j].Bits
			}
		}
	}
}

// drawCode rings the squares that the running step produces, and draws the ray that it follows.
func (s *Stepper) drawCode(f *ui.Frame, felt paint.Rect) {
	size := s.game.Size()
	pitch := felt.W / float64(size.Side())
	for square := range size.Squares(s.Run.Squares(s.Run.Index())) {
		ring := pitch*game.DiscSize + 6
		f.Outline(bitview.Square(felt, size, square).Centre().Box(ring, ring), ring, 3.5, f.Result.Fill)
	}
	ray := s.Run.RayAt(s.Run.Index())
	if ray == nil {
		return
	}
	for square := range size.Squares(ray.From) {
		// A lone ray runs to the edge. Many at once, or one that leaves the board, are kept short.
		length := 0.42
		row, col := square.RowCol()
		if bits.OnesCount64(ray.From) == 1 {
			for n := 1; size.Has(row+n*ray.Rows, col+n*ray.Cols); n++ {
				length = float64(n)
			}
		} else if size.Has(row+ray.Rows, col+ray.Cols) {
			length = 0.75
		}
		from := bitview.Square(felt, size, square).Centre()
		to := from.Add(float64(ray.Cols)*pitch*length, float64(ray.Rows)*pitch*length)
		f.Arrow(from, to, 5.5, f.OnFill.Fade(0.5))
		f.Arrow(from, to, 3, f.Accent.Fill)
	}
}

// Scene reads a kernel's inputs as Black's discs, White's and a move, if they can be that.
func Scene(kernel *tutorials.Kernel, inputs []trace.Value) (p othello.Position, move uint64, ok bool) {
	var words [3]uint64
	for i, input := range inputs[:min(len(inputs), len(words))] {
		p.Size = othello.SizeOf(inputs[0].Type.Width)
		if input.Type.Width != p.Size.Cells() || input.Type.Signed {
			break
		}
		if i == 1 && kernel.Inputs[i] == "move" { // there is no second colour
			words[2] = kernel.Reordered(p.Size, input.Bits)
			break
		}
		words[i], ok = kernel.Reordered(p.Size, input.Bits), true
	}
	p.Black, p.White = words[0], words[1]
	return p, words[2], ok && words[0]&words[1] == 0
}
