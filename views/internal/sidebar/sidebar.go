// Package sidebar draws the left column: the board, its two words, the moves and the paste box.
package sidebar

import (
	"math"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Width is the column's.
const Width = 376

// Sidebar is the left column.
type Sidebar struct {
	*state.Session
	pasted   string           // stays in the box until it reads
	scroll   float64          // of the moves
	followed othello.Position // where they last scrolled to
}

// Draw draws the column.
func (s *Sidebar) Draw(f *ui.Frame, r paint.Rect) {
	view := s.Board()
	r = f.Card(r, 16, 10)
	s.drawHeading(f, r.CutTop(26, 2), view)
	s.drawPasteBox(f, r.CutBottom(32, 7).Moved(0, -2))
	s.drawButtons(f, r.CutBottom(30, 8).Moved(0, -2))

	const statusHeight, gaps = 48, 28
	wordsHeight, movesHeight := 136.0, 80.0
	if view.Size == othello.Eight {
		wordsHeight, movesHeight = 188, 54
	}
	rest := wordsHeight + movesHeight + statusHeight + gaps
	board := r.CutTop(min(r.H-rest, r.W-2), 0)
	gap := (r.H - rest + gaps) / 4
	s.drawBoard(f, board, view)
	r.CutTop(gap, 0)
	s.drawStatus(f, r.CutTop(statusHeight, gap), view)
	both := r.CutTop(wordsHeight+gap, gap)
	if view.Size == othello.Eight {
		s.drawOrder(f, both.CutBottom(22, 5))
		s.drawWideWord(f, both.Column(0, 2, 8), othello.Black, view.Black)
		s.drawWideWord(f, both.Column(1, 2, 8), othello.White, view.White)
	} else {
		s.drawWord(f, both.Row(0, 2, gap), othello.Black, view.Black)
		s.drawWord(f, both.Row(1, 2, gap), othello.White, view.White)
	}
	if s.Editing {
		s.drawEditTools(f, r)
	} else {
		s.drawMoves(f, r)
	}
}

// DrawPicture draws the board and its words, without controls.
func (s *Sidebar) DrawPicture(f *ui.Frame, r paint.Rect) {
	view := s.Board()
	r = f.Card(r, 16, 14)
	s.drawHeading(f, r.CutTop(26, 10), view)
	s.drawBoard(f, r.CutTop(r.W, 20), view)
	for side, word := range []uint64{view.Black, view.White} {
		box := r.Column(side, 2, 16)
		row := bitview.Row{Label: othello.Side(side).String(), Value: trace.Value{Type: &lang.Type{Width: view.Size.Cells()}, Bits: word}, Hue: f.Input}
		row.DrawBoard(f, box.CutTop(box.W+22, 2))
		f.Label(box.CutTop(22, 0), words.Hex(view.Size, word), f.Mono(14).Centred())
	}
}

func (s *Sidebar) drawHeading(f *ui.Frame, r paint.Rect, view state.BoardView) {
	black, white := view.Count()
	for _, side := range []othello.Side{othello.White, othello.Black} {
		count := words.Int([]int{black, white}[side])
		if view.Counting {
			count = words.Get("game.counting")
		}
		text := words.Get("game.count", words.Side(side), count)
		f.Label(r.CutRight(f.Width(text, f.Quiet(14)), 5), text, f.Quiet(14))
		bitview.Token(f, r.CutRight(12, 12).Centre(), 12, side)
	}
	title := words.Get("game.to-move", words.Side(view.Turn))
	switch {
	case view.Pending != othello.Pass:
		title = words.Get("game.plays", words.Side(view.Turn), view.Pending.String())
	case view.Still && s.InLesson():
		title = words.Get("game.lesson")
	case view.Over() && f.Exported && s.ShowsStepper():
		title = words.Size(view.Size)
	case view.Over() && !s.Editing && !s.Stepping:
		title = words.Get("game.over")
	}
	f.Label(r, title, f.Bold(17))
}

// drawStatus draws the message under the board. A long one grows up over the board.
func (s *Sidebar) drawStatus(f *ui.Frame, r paint.Rect, view state.BoardView) {
	const size = 13.5
	status, hue := s.Status(), f.Input
	if status.Wrong {
		hue = f.Loss
	} else if s.IsNew() || view.Over() || view.MustPass() {
		hue = f.Accent
	}
	if view.MustPass() && !s.Editing && !view.Still {
		pass := ui.Button{ID: ui.Named("pass"), Label: words.Get("game.pass"), Main: true, Click: func() { s.Play(othello.Pass) }}
		f.ButtonRight(&r, pass)
	}
	if extra := f.Height(status.Text, r.W-24, f.Sans(size)) + 10 - r.H; extra > 0 {
		r.Y, r.H = r.Y-extra, r.H+extra
	}
	f.Callout(r, status.Text, hue, size)
}

func (s *Sidebar) drawMoves(f *ui.Frame, r paint.Rect) {
	heading := r.CutTop(22, 4)
	f.SwitchRight(&heading, ui.Named("explain"), words.Get("game.explain"), s.Explain, func() { s.Explain = !s.Explain })
	f.Label(heading, words.Get("game.moves"), f.Quiet(13))

	labels := []string{words.Get("game.start")}
	for _, move := range s.Game.Moves() {
		labels = append(labels, words.Move(move))
	}
	const height, pitch = 25, 28
	chips, rows := placeChips(f, labels, r.W-10)
	if r.H = pitch*math.Floor((r.H+5)/pitch) - 3; s.followed != s.Game.Position() {
		top := chips[s.Game.Played()].Y * pitch
		s.scroll, s.followed = min(max(s.scroll, top+height-r.H), top), s.Game.Position()
	}
	f.Scroller(r, ui.Named("moves"), &s.scroll, float64(rows)*pitch-3, func(content paint.Rect) {
		for played, chip := range chips {
			button := ui.Button{
				ID: ui.ID{Name: "move", Index: played}, Label: labels[played], Code: true,
				Chosen: played == s.Game.Played(), Disabled: s.GameIsLocked(), Click: func() { s.Jump(played) },
			}
			if played > 0 {
				button.Squares = s.Size().Bit(s.Game.Moves()[played-1])
			}
			f.Button(paint.Rect{X: content.X + chip.X, Y: content.Y + chip.Y*pitch, W: chip.W, H: height}, button)
		}
	})
}

// placeChips flows labels into rows. Each chip's Y is its row's number.
func placeChips(f *ui.Frame, labels []string, room float64) (chips []paint.Rect, rows int) {
	x := 0.0
	for _, label := range labels {
		width := f.Width(label, f.Mono(13.5)) + 14
		if x+width > room {
			x, rows = 0, rows+1
		}
		chips = append(chips, paint.Rect{X: x, Y: float64(rows), W: width})
		x += width + 3
	}
	return chips, rows + 1
}

func (s *Sidebar) drawEditTools(f *ui.Frame, r paint.Rect) {
	f.Label(r.CutTop(22, 4), words.Get("game.side-to-move"), f.Quiet(13))
	row := r.CutTop(28, 0)
	for i, side := range []othello.Side{othello.Black, othello.White} {
		f.Button(row.Column(i, 4, 5), ui.Button{
			ID: ui.ID{Name: "turn", Index: i}, Label: words.Side(side), Chosen: s.Game.Position().Turn == side, Click: func() { s.SetTurn(side) },
		})
	}
	f.ButtonRight(&row, ui.Button{ID: ui.Named("clear"), Label: words.Get("game.clear"), Click: func() { s.SetPosition(othello.Position{Size: s.Size()}) }})
}

func (s *Sidebar) drawButtons(f *ui.Frame, r paint.Rect) {
	edit := words.Get("game.edit")
	if s.Editing {
		edit = words.Get("game.done")
	}
	for i, button := range []ui.Button{
		{ID: ui.Named("undo"), Label: words.Get("game.undo"), Click: s.Undo, Disabled: !s.Game.CanUndo()},
		{ID: ui.Named("redo"), Label: words.Get("game.redo"), Click: s.Redo, Disabled: !s.Game.CanRedo()},
		{ID: ui.Named("new"), Label: words.Get("game.new"), Click: s.NewGame},
		{ID: ui.Named("edit"), Label: edit, Click: s.ToggleEditing, Main: s.Editing},
		{ID: ui.Named("size"), Label: words.Size(s.Size() ^ 1), Click: func() { s.SetSize(s.Size() ^ 1) }},
	} {
		button.Disabled = button.Disabled || s.GameIsLocked()
		f.Button(r.Column(i, 5, 5), button)
	}
}

func (s *Sidebar) drawPasteBox(f *ui.Frame, r paint.Rect) {
	f.Field(r, ui.Field{
		ID: ui.Named("paste"), Value: s.pasted, Placeholder: words.Get("game.paste"), Size: 13, SubmitsPaste: true,
		Change: func(text string) { s.pasted = text },
		Submit: func(text string) bool {
			loaded := s.Load(text)
			if loaded {
				s.pasted = ""
			}
			return loaded
		},
	})
}
