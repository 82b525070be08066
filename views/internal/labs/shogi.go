package labs

import (
	"fmt"
	"strings"

	"bitflip/bitops/shogi"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func shogiSquare(board paint.Rect, square shogi.Square, gap float64) paint.Rect {
	return board.Row(int(square)/9, 9, gap).Column(int(square)%9, 9, gap)
}

// linkShogi ties a box to a square, in whatever form: pointing at one marks them all.
func linkShogi(f *ui.Frame, form string, box paint.Rect, square shogi.Square, click func()) {
	if pointed := f.Pointed(); strings.HasPrefix(pointed.Name, "shogi.") && pointed.Index == int(square) {
		bitview.Mark(f, box.Inset(1, 1))
	}
	f.Add(ui.Region{ID: ui.ID{Name: "shogi." + form, Index: int(square)}, Rect: box, Click: click})
}

// drawPiece draws a wedge in its side's colour that points the way it moves, with its Latin letter.
func drawPiece(f *ui.Frame, box paint.Rect, piece shogi.Piece) {
	fill, ink := f.BlackDisc, f.WhiteDisc
	corners := [5][2]float64{{0.5, 0.04}, {0.82, 0.22}, {0.92, 0.94}, {0.08, 0.94}, {0.18, 0.22}}
	if piece.Side() == shogi.White {
		fill, ink = ink, fill
		for i, corner := range corners {
			corners[i] = [2]float64{1 - corner[0], 1 - corner[1]}
		}
	}
	for i, color := range []paint.Color{f.DiscRim, fill} {
		var points []paint.Point
		for _, corner := range corners {
			points = append(points, box.Inset(float64(i), float64(i)).At(corner[0], corner[1]))
		}
		f.Polygon(color, points...)
	}
	f.Label(box.Moved(0, box.H*(0.05-0.1*float64(piece.Side()))), piece.Kind().String(), f.Bold(box.W*0.42).In(ink).Centred())
}

func (t *Tab) drawShogiColumn(f *ui.Frame, r paint.Rect) {
	g := t.Shogi()
	title, moves := r.CutTop(26, 4), len(g.Moves(nil))
	f.ButtonRight(&title, ui.Button{ID: ui.Named("undo"), Label: words.Get("game.undo"), Disabled: !g.CanUndo(), Click: t.UndoShogi})
	f.MenuRight(&title, ui.Named("presets"), words.Get("lab.examples"), func() (items []ui.Item) {
		for i, sfen := range state.ShogiPresets {
			items = append(items, ui.Item{Label: words.Get(fmt.Sprint("shogi.preset-", i)), Click: func() { t.LoadShogi(sfen) }})
		}
		return append(items, ui.Item{Label: words.Get("shogi.copy"), Click: bitview.Copier(f, t.Session, g.SFEN())})
	})
	f.Label(title, words.Get("game.to-move", words.ShogiSide(g.Turn())), f.Bold(17))
	f.Field(r.CutBottom(30, 8), ui.Field{ID: ui.Named("sfen"), Placeholder: words.Get("shogi.paste"), Size: 13, SubmitsPaste: true, Submit: t.LoadShogi})
	t.drawShogiWords(f, r.CutBottom(124, 8), g)
	if status := r.CutBottom(62, 8); g.Promote != nil {
		for i, move := range g.Promote {
			f.Button(status.Inset(0, 12).Column(i, 2, 6), ui.Button{ID: ui.ID{Name: "promote", Index: btoi(move.Promotes())}, Label: words.Get(fmt.Sprint("shogi.promote-", move.Promotes())), Main: move.Promotes(), Click: func() { t.PlayShogi(move) }})
		}
	} else {
		t.drawStatus(f, status, words.Count([]string{"shogi.status", "shogi.in-check", "shogi.mate", "shogi.mate"}[btoi(g.InCheck())+2*btoi(moves == 0)], moves))
	}
	t.drawHand(f, r.CutTop(32, 2), g, shogi.White)
	t.drawHand(f, r.CutBottom(32, 4), g, shogi.Black)
	t.drawShogiBoard(f, r, g)
}

func (t *Tab) drawShogiBoard(f *ui.Frame, r paint.Rect, g *state.Shogi) {
	side := 9 * f.Snap(min(r.W-16, r.H-16)/9)
	board := r.Centre().Add(-6, 7).Box(side, side)
	f.Round(board.Inset(-1, -1), 3, f.FeltLine)
	var attacks shogi.Board
	worked, follows := t.Worked()
	if follows {
		attacks = worked
	} else if g.Square != shogi.NoSquare {
		attacks = g.Attacks(g.Square)
	}
	for square := range shogi.Square(81) {
		box, name := shogiSquare(board, square, 1), square.String()
		if f.Fill(box, f.Felt); square == g.Square {
			f.Fill(box, f.Accent.Fill)
		}
		if g.At(square) != 0 {
			drawPiece(f, box.Inset(1.5, 1), g.At(square))
		}
		if worked.Has(square) {
			f.Fill(box, f.Result.Fill.Fade(0.55))
		}
		if attacks.Has(square) {
			f.Outline(box, 3, 2, f.Result.Fill)
		}
		if square < 9 {
			f.Label(paint.Rect{X: box.X, Y: box.Y - 16, W: box.W, H: 14}, name[:1], f.Quiet(12).Centred())
		}
		if square%9 == 8 {
			f.Label(box.Moved(box.W/2+9, 0), name[1:], f.Quiet(12).Centred())
		}
		linkShogi(f, "square", box, square, func() { t.ClickShogi(square) })
	}
	for _, move := range g.Picked() {
		if g.At(move.To()) == 0 && !follows {
			f.Round(shogiSquare(board, move.To(), 1).Centre().Box(8, 8), 4, f.FeltInk)
		}
	}
}

func (t *Tab) drawHand(f *ui.Frame, r paint.Rect, g *state.Shogi, side shogi.Side) {
	f.Label(r.CutLeft(44, 2), words.Get("shogi.hand"), f.Quiet(12))
	for kind := shogi.Pawn; kind <= shogi.Rook; kind++ {
		piece, count := kind*(1-2*shogi.Piece(side)), g.Hand(side, kind)
		if count == 0 {
			continue
		}
		box := r.CutLeft(42, 0)
		if piece == g.Drop {
			f.Round(box, 5, f.Accent.Fill.Fade(0.5))
		}
		f.Add(ui.Region{ID: ui.ID{Name: "hand", Index: int(piece)}, Rect: box, TabStop: true, Click: func() { t.PickDrop(piece) }})
		drawPiece(f, box.CutLeft(27, 0).Inset(0, 2), piece)
		f.Label(box, words.Int(count), f.Sans(12))
	}
}

// drawShogiWords draws the occupied squares as their three words.
func (t *Tab) drawShogiWords(f *ui.Frame, r paint.Rect, g *state.Shogi) {
	for i, word := range g.Occupied() {
		row := r.Row(i, 3, 3)
		title := row.CutTop(18, 1)
		bitview.Number(f, t.Session, ui.ID{Name: "occupied", Index: i}, title.CutRight(84, 0), fmt.Sprintf("0x%07x", word), f.Mono(12.5).Righted())
		f.Label(title, words.Get(fmt.Sprint("shogi.word-", i)), f.Quiet(12.5))
		for place := range 27 {
			cell := row.Column(place/9, 3, 6).Column(place%9, 9, 1)
			bitview.Bit(f, cell, uint64(word), 26-place, f.Input.Fill)
			linkShogi(f, "bit", cell, shogi.Square(27*i+place), nil)
		}
	}
}
