// Package sidebar draws the left column: the board, its two words, the moves and the paste box.
package sidebar

import (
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
	pasted string // stays in the box until it reads
}

// Draw draws the column.
func (s *Sidebar) Draw(f *ui.Frame, r paint.Rect) {
	view := s.Board()
	r = f.Card(r, 16, 10)
	s.drawHeading(f, r.CutTop(26, 2), view)
	s.drawPasteBox(f, r.CutBottom(32, 7).Moved(0, -2))
	s.drawButtons(f, r.CutBottom(30, 8).Moved(0, -2))

	const wordHeight, movesHeight, statusHeight, gaps = 68, 80, 48, 28
	rest := 2*wordHeight + movesHeight + statusHeight + gaps
	board := r.CutTop(min(r.H-float64(rest), r.W-2), 0)
	gap := (r.H - float64(rest) + gaps) / 4
	s.drawBoard(f, board, view)
	r.CutTop(gap, 0)
	s.drawStatus(f, r.CutTop(statusHeight, gap))
	s.drawWord(f, r.CutTop(wordHeight, gap), othello.Black, view.Black)
	s.drawWord(f, r.CutTop(wordHeight, gap), othello.White, view.White)
	if s.Editing {
		s.drawEditTools(f, r)
	} else {
		s.drawMoves(f, r)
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
	case view.Over() && !s.Editing:
		title = words.Get("game.over")
	}
	f.Label(r, title, f.Bold(17))
}

// drawStatus draws the message under the board. A long one grows up over the board.
func (s *Sidebar) drawStatus(f *ui.Frame, r paint.Rect) {
	const size = 13.5
	status, hue := s.Status(), f.Input
	if status.Wrong {
		hue = f.Loss
	} else if s.IsNew() || s.Board().Over() || s.Board().MustPass() {
		hue = f.Accent
	}
	if view := s.Board(); view.MustPass() && !s.Editing {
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
	const height, gap = 25, 3
	chips, rows := placeChips(f, labels, r, 12)
	if rows > 2 {
		chips, _ = placeChips(f, labels, r, 4)
	}
	for played, chip := range chips {
		button := ui.Button{
			ID: ui.ID{Name: "move", Index: played}, Label: labels[played], Code: true,
			Chosen: played == s.Game.Played(), Click: func() { s.Jump(played) },
		}
		if played > 0 {
			button.Squares = uint16(s.Game.Moves()[played-1])
		}
		f.Button(paint.Rect{X: chip.X, Y: r.Y + chip.Y*(height+gap), W: chip.W, H: height}, button)
	}
}

// placeChips flows labels into rows. Each chip's Y is its row's number.
func placeChips(f *ui.Frame, labels []string, r paint.Rect, margin float64) (chips []paint.Rect, rows int) {
	x := r.X
	for _, label := range labels {
		width := f.Width(label, f.Mono(13.5))*min(0.7+margin/40, 1) + margin + 6
		if x+width > r.Right() {
			x, rows = r.X, rows+1
		}
		chips = append(chips, paint.Rect{X: x, Y: float64(rows), W: width})
		x += width + 3
	}
	return chips, rows + 1
}

func (s *Sidebar) drawEditTools(f *ui.Frame, r paint.Rect) {
	f.Label(r.CutTop(22, 4), words.Get("game.side-to-move"), f.Quiet(13))
	row := r.CutTop(30, 0)
	for i, side := range []othello.Side{othello.Black, othello.White} {
		f.Button(row.Column(i, 4, 5), ui.Button{
			ID: ui.ID{Name: "turn", Index: i}, Label: words.Side(side), Chosen: s.Game.Position().Turn == side, Click: func() { s.SetTurn(side) },
		})
	}
	f.ButtonRight(&row, ui.Button{ID: ui.Named("clear"), Label: words.Get("game.clear"), Click: func() { s.SetPosition(othello.Position{}) }})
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
	} {
		f.Button(r.Column(i, 4, 5), button)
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
