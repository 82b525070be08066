package lessons

import (
	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawPicture draws a quiz that has no stage, inside a panel: one large board, over the question's rows.
func (p *page) drawPicture(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	picture{prepared, &p.work, p.pickMove}.draw(f, r)
}

// picture is a question as it is drawn, with the learner's work on it.
type picture struct {
	*course.Prepared
	work     *work
	pickMove func(othello.Move)
}

func (p picture) draw(f *ui.Frame, r paint.Rect) {
	const largestBoard, boardAlone = 400, 480
	rows := p.rows(f)
	f.Cells = p.Position.Size.Cells()
	below := 0.0
	switch {
	case p.work.task.Do == course.PickMove:
		below = movesHeight
	case len(rows) > 0:
		below = stackHeight(rows)
	}
	if len(rows) > 0 && (p.work.task.Beside != "" || rows[0].Value.Type.Width < f.Cells) { // they are no words of this board
		p.drawStack(f, r.Centre().Box(r.W, min(below, r.H)), rows)
		return
	}
	if below == 0 {
		p.drawBoard(f, r.Centre().Box(r.W, min(r.H, r.W, boardAlone)))
		return
	}
	side := min(r.H-below-ui.Wide, largestBoard)
	r = r.Centre().Box(r.W, side+ui.Wide+below)
	p.drawBoard(f, r.CutTop(side, ui.Wide))
	if p.work.task.Do == course.PickMove {
		p.drawMoves(f, r)
	} else {
		p.drawStack(f, r, rows)
	}
}

// drawBoard draws the page's discs, and the learner's answer if that is a set of squares.
func (p picture) drawBoard(f *ui.Frame, r paint.Rect) {
	size := p.Position.Size
	felt := bitview.Felt(f, r, size)
	for square := range size.Squares(size.All()) {
		p.drawSquare(f, bitview.Square(felt, size, square), square)
	}
	p.drawPlayOnBoard(f, felt)
	if p.work.Wrong != 0 && p.work.isSquares(p.Prepared) {
		p.drawMissOnBoard(f, felt)
	}
}

func (p picture) drawSquare(f *ui.Frame, box paint.Rect, square othello.Move) {
	position := p.Position
	bit := position.Size.Bit(square)
	painted := p.work.isSquares(p.Prepared) && p.work.Guess&bit != 0
	if painted {
		f.Round(box.Inset(ui.Hair, ui.Hair), 6, f.Result.Fill)
	}
	disc := box.Centre().Box(box.W*game.DiscSize, box.W*game.DiscSize)
	region := ui.Region{ID: ui.Named(square.String()), Rect: box, Squares: bit}
	picks := p.work.task.Do == course.PickMove && !p.work.Solved
	p.drawDisc(f, disc, square)
	if picks && position.Legal()&bit != 0 {
		f.Round(box.Centre().Box(4+box.W/9, 4+box.W/9), box.W, f.FeltInk)
	}
	if p.Mark&bit != 0 {
		drawMark(f, box, square)
	}
	if f.Lit&bit != 0 {
		f.Outline(box.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
	}
	switch {
	case picks:
		region.Set, region.Click = "board", func() { p.pickMove(square) }
	case p.work.paints():
		region.Set = "board"
		region.Group, region.On, region.Paint = "board", painted, func(on bool) { p.work.Paint(bit, on) }
	}
	f.Add(region)
}

// drawMark rings a square that the question speaks of, and names it if there is room.
func drawMark(f *ui.Frame, box paint.Rect, square othello.Move) {
	const smallestNamed = 56
	f.Outline(box.Inset(ui.Hair, ui.Hair), 6, 3, f.Accent.Fill)
	if box.W >= smallestNamed {
		tag := paint.Rect{X: box.Right() - 28, Y: box.Y + ui.Hair, W: 26, H: 18}
		f.Round(tag, 5, f.Accent.Fill)
		f.Label(tag, square.String(), f.MonoBold(ui.Small).In(f.OnFill).Centred())
	}
}

const movesHeight = 170

// drawMoves shows where each move leads, but not what it is worth.
func (p picture) drawMoves(f *ui.Frame, r paint.Rect) {
	position := p.Position
	moves := position.Moves()
	r = r.Centre().Box(min(r.W, movesHeight*float64(len(moves))), r.H)
	for i, move := range moves {
		box := r.Column(i, len(moves), ui.Pad)
		size := min(box.W, box.H-40)
		box = box.Centre().Box(size, size+40)
		f.Button(box.CutBottom(32, ui.Gap), ui.Button{
			ID: ui.Named("pick." + move.String()), Label: words.Move(move), Code: true, Squares: position.Size.Bit(move),
			Click: func() { p.pickMove(move) },
		})
		bitview.Position(f, box, position.After(move), move)
	}
}
