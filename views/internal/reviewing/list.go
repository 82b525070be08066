package reviewing

import (
	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const rowHeight = 20

// drawList draws every move and then the end: as small boards if few enough, or else as rows.
func (v *View) drawList(f *ui.Frame, r paint.Rect, known review.Review) {
	const columns, mostBoards = 4, 16
	count := len(known.Plies) + 1
	rows := max((count+columns-1)/columns, 3)
	if count <= mostBoards {
		for at := range count {
			v.drawSmallBoard(f, r.Row(at/columns, rows, ui.Hair).Column(at%columns, columns, ui.Hair), known, at)
		}
		return
	}
	pitch := min(max(r.H/float64(rows), rowHeight), 1.6*rowHeight)
	v.list.follow(paint.Rect{Y: pitch * float64(v.game.Played()%rows), H: pitch}, r.H)
	f.Scroller(r, ui.Named("review.moves"), &v.list.offset, pitch*float64(rows), func(content paint.Rect) {
		for at := range count {
			row := content.Inset(ui.Hair, 0).Column(at/rows, columns, ui.Hair).Row(at%rows, rows, 0)
			v.drawEntry(f, row, known, at)
			v.drawName(f, row, known, at)
		}
	})
}

func (v *View) drawSmallBoard(f *ui.Frame, r paint.Rect, known review.Review, at int) {
	v.drawEntry(f, r, known, at)
	v.drawName(f, r.CutBottom(rowHeight+ui.Hair, 0).Centre().Box(86, rowHeight), known, at)
	ply, side := known.At(at), min(r.W-ui.Pad, r.H-ui.Snug)
	board := r.Centre().Add(0, ui.Hair).Box(side, side)
	bitview.Position(f, board, ply.Position, othello.Pass)
	if at < len(known.Plies) && ply.Played != othello.Pass {
		square := bitview.Square(board.Inset(side/40, side/40), ply.Position.Size, ply.Played)
		f.Outline(square.Inset(square.W/10, square.W/10), square.W, 2, f.Result.Fill)
	}
}

// drawEntry draws what lies behind a move, and takes its clicks.
func (v *View) drawEntry(f *ui.Frame, r paint.Rect, known review.Review, at int) {
	if f.Pointing(r) {
		f.Round(r, 5, f.Raised)
	} else if !known.At(at).Solved {
		f.Fill(r, f.Raised.Fade(0.5))
	}
	if at == v.game.Played() {
		f.Outline(r, 5, 1.5, f.Result.Ink)
	}
	region := ui.Region{ID: ui.ID{Name: "review.move", Index: at}, Rect: r, Click: func() { v.choose(at) }}
	if at < len(known.Plies) {
		region.Squares = v.game.Size().Bit(known.At(at).Played)
	}
	f.Add(region)
}

// drawName draws a move's number, colour and square. Under the pointer, a button that steps its flips takes the place of its cost.
func (v *View) drawName(f *ui.Frame, r paint.Rect, known review.Review, at int) {
	if at == len(known.Plies) {
		f.Label(r, words.Get("reviewing.end"), f.Quiet(ui.Small).Centred())
		return
	}
	ply, style, pointed := known.At(at), f.Mono(ui.Small), f.Pointing(r)
	switch {
	case !ply.Solved:
		style = style.In(f.Muted)
	case ply.Loss > 0:
		style = f.MonoBold(ui.Small).In(f.Loss.Ink)
	}
	number := r.CutLeft(19, 3)
	if ply.Played != othello.Pass {
		f.Label(number, words.Int(known.Number(at)), f.Mono(ui.Tiny).In(f.Muted).Righted())
	}
	bitview.Token(f, r.CutLeft(10, 3).Centre(), 9, ply.Position.Turn)
	name := words.Move(ply.Played)
	f.Label(r.CutLeft(f.Width(name, style)+1, ui.Tight), name, style)
	if ply.Played == othello.Pass {
		return
	}
	tail := r.CutLeft(26, 0)
	f.Add(ui.Region{ID: ui.ID{Name: "review.flips", Index: at}, Rect: tail, Click: func() { v.stepFlips(at) }})
	if pointed {
		button := tail.Centre().Box(22, 16)
		f.Round(button, 4, f.Accent.Fill)
		f.Polygon(f.OnFill, button.At(0.35, 0.2), button.At(0.72, 0.5), button.At(0.35, 0.8))
	} else if ply.Loss > 0 {
		f.Label(tail, words.Signed(-ply.Loss), f.Bold(ui.Tiny).In(f.Loss.Ink))
	}
}
