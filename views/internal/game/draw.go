package game

import (
	"slices"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Draw draws the column. A game that cannot be changed has no controls.
func (c *Column) Draw(f *ui.Frame, r paint.Rect) {
	const statusHeight, gaps = 48, 28
	g := c.game
	r = f.Card(r, ui.Wide, ui.Gap)
	c.drawHeading(f, r.CutTop(26, ui.Hair))
	if g.loader != nil {
		g.loader.drawBox(f, r.CutBottom(32, ui.Snug).Moved(0, -2))
	}
	if g.IsTrial() {
		c.drawTrialBanner(f, r.CutBottom(32, ui.Snug).Moved(0, -2))
	}
	if c.Footer != nil {
		c.Footer.Draw(f, r.CutBottom(c.Footer.Height, ui.Gap).Moved(0, -2))
	}
	wordsHeight, movesHeight := 136.0, 80.0
	if c.Size == othello.Eight {
		wordsHeight, movesHeight = 188, 54
	}
	if g.fixed == nil {
		c.drawButtons(f, r.CutBottom(30, ui.Gap).Moved(0, -2))
	}
	if g.fixed != nil || (c.Unlisted && !g.editing) {
		movesHeight = 0
	}
	rest := wordsHeight + movesHeight + statusHeight + gaps
	c.DrawBoard(f, r.CutTop(min(r.H-rest, r.W-2), 0))
	gap := (r.H - rest + gaps) / 4
	if g.fixed == nil { // the list of moves takes what is left; without it, the parts spread down the column
		gap = min(gap, ui.Margin)
	} else {
		gap = min(gap, 2*ui.Margin)
	}
	r.CutTop(gap, 0)
	c.drawStatus(f, r.CutTop(statusHeight, gap))
	c.drawWords(f, r.CutTop(wordsHeight+gap, gap), gap)
	switch {
	case g.fixed != nil:
	case g.editing:
		c.drawEditTools(f, r)
	case !c.Unlisted:
		c.drawMoves(f, r)
	}
}

func (c *Column) drawWords(f *ui.Frame, r paint.Rect, gap float64) {
	if c.Size == othello.Eight {
		c.drawOrder(f, r.CutBottom(22, ui.Tight))
		c.drawWideWord(f, r.Column(0, 2, ui.Gap), othello.Black, c.Black)
		c.drawWideWord(f, r.Column(1, 2, ui.Gap), othello.White, c.White)
		return
	}
	c.drawWord(f, r.Row(0, 2, gap), othello.Black, c.Black)
	c.drawWord(f, r.Row(1, 2, gap), othello.White, c.White)
}

// DrawPicture draws the board and its words, without controls, and takes their room off the left of slide.
func (c *Column) DrawPicture(f *ui.Frame, slide *paint.Rect) {
	r := f.Card(slide.CutLeft(screen.BoardWidth, ui.Pad), ui.Wide, ui.Pad)
	c.drawHeading(f, r.CutTop(26, ui.Gap))
	c.DrawBoard(f, r.CutTop(r.W, ui.Margin))
	for side, word := range []uint64{c.Black, c.White} {
		box := r.Column(side, 2, ui.Wide)
		value := trace.Value{Type: &lang.Type{Width: c.Size.Cells()}, Bits: word}
		bitview.Row{Label: othello.Side(side).String(), Value: value, Hue: f.Input}.DrawBoard(f, box.CutTop(box.W+22, ui.Hair))
		f.Label(box.CutTop(22, 0), words.Hex(c.Size, c.spelled(word)), f.Mono(ui.Body).Centred())
	}
}

func (c *Column) drawHeading(f *ui.Frame, r paint.Rect) {
	for _, side := range []othello.Side{othello.White, othello.Black} {
		text, style := words.Get("game.count", words.Side(side), c.score(side)), f.Quiet(ui.Body)
		if c.game.IsTrial() && c.game.referee.Count(c.Position, side).Wrong() {
			text, style = c.score(side), f.Bold(ui.Body).In(f.Loss.Ink)
		}
		f.Label(r.CutRight(f.Width(text, style), ui.Tight), text, style)
		bitview.Token(f, r.CutRight(12, ui.Pad).Centre(), 12, side)
	}
	f.Label(r, c.title(), f.Bold(ui.Heading))
}

func (c *Column) title() string {
	switch {
	case c.Pending != othello.Pass:
		return words.Get("game.plays", words.Side(c.Turn), c.Pending.String())
	case c.Title != "":
		return c.Title
	case c.Over() && c.game.fixed != nil: // it is some code's input, and no game that anyone has played
		return words.Size(c.Size)
	case c.Over() && !c.game.editing:
		return words.Get("game.over")
	}
	return words.Get("game.to-move", words.Side(c.Turn))
}

// drawStatus draws the message under the board. A long one is set smaller, and only then grows up over the board.
func (c *Column) drawStatus(f *ui.Frame, r paint.Rect) {
	status, hue := c.status(), f.Input
	if status.Wrong {
		hue = f.Loss
	} else if c.Inviting || (!c.Still && c.Legal() == 0) {
		hue = f.Accent
	}
	if c.MustPass() && !c.game.editing && !c.Still {
		pass := func() { c.OnMove(othello.Pass) }
		f.ButtonRight(&r, ui.Button{ID: ui.Named("pass"), Label: words.Get("game.pass"), Main: true, Click: pass})
	}
	if c.Over() && c.OnReview != nil && c.game.played > 0 && !c.game.editing {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("review"), Label: words.Get("reviewing.offer"), Main: true, Click: c.OnReview})
	}
	const spare = ui.Tight // of the gap below
	size := float64(ui.Body)
	overflow := func() float64 { return f.Height(status.Text, r.W-24, f.Sans(size)) + ui.Snug - r.H }
	if overflow() > 0 {
		size = ui.Small
	}
	extra := max(overflow(), 0)
	r.Y, r.H = r.Y-max(extra-spare, 0), r.H+extra
	f.Callout(r, status.Text, hue, size)
}

func (c *Column) drawEditTools(f *ui.Frame, r paint.Rect) {
	g := c.game
	f.Label(r.CutTop(22, ui.Tight), words.Get("game.side-to-move"), f.Quiet(ui.Small))
	row := r.CutTop(28, 0)
	for i, side := range []othello.Side{othello.Black, othello.White} {
		f.Button(row.Column(i, 4, ui.Tight), ui.Button{
			ID: ui.ID{Name: "turn", Index: i}, Label: words.Side(side), Chosen: g.Position().Turn == side,
			Click: func() { g.setTurn(side) },
		})
	}
	clearBoard := func() { g.setPosition(othello.Position{Size: g.Size()}) }
	f.ButtonRight(&row, ui.Button{ID: ui.Named("clear"), Label: words.Get("game.clear"), Click: clearBoard})
}

func (c *Column) drawButtons(f *ui.Frame, r paint.Rect) {
	g, edit := c.game, words.Get("game.edit")
	if g.editing {
		edit = words.Get("game.done")
	}
	buttons := []ui.Button{
		{ID: ui.Named("new"), Label: words.Get("game.new"), Click: c.OnRestart},
		{ID: ui.Named("edit"), Label: edit, Click: g.toggleEditing, Main: g.editing},
		{ID: ui.Named("size"), Label: words.Size(g.Size() ^ 1), Click: func() { g.SetSize(g.Size() ^ 1) }},
		{ID: ui.Named("undo"), Label: words.Get("game.undo"), Click: c.OnUndo, Disabled: !g.CanUndo()},
		{ID: ui.Named("redo"), Label: words.Get("game.redo"), Click: g.Redo, Disabled: !g.CanRedo()},
	}
	if g.anchored {
		buttons = slices.DeleteFunc(buttons, func(b ui.Button) bool { return b.ID == ui.Named("edit") })
	}
	if c.OneSize || g.anchored {
		buttons = slices.DeleteFunc(buttons, func(b ui.Button) bool { return b.ID == ui.Named("size") })
	}
	for i, button := range buttons {
		if !button.Disabled { // its place stays free, lest one click too many land on a neighbour
			f.Button(r.Column(i, len(buttons), ui.Tight), button)
		}
	}
}
