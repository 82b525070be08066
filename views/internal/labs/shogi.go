package labs

import (
	"fmt"
	"strings"

	"bitflip/bitops/shogi"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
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
	region := ui.Region{ID: ui.ID{Name: "shogi." + form, Index: int(square)}, Rect: box, Click: click}
	if click != nil {
		region.Set = region.ID.Name
	}
	f.Add(region)
}

func kanji(piece shogi.Piece) string { return words.Get(fmt.Sprint("kanji.", int(piece.Kind()))) }

// smallestLettered is the height of the smallest piece on which a letter can be read beside the kanji.
const smallestLettered = 22

// drawPiece draws a wedge in its side's colour that points the way it moves, with its kanji.
// Where there is room, the tip holds the Latin letter for those who cannot read that.
func drawPiece(f *ui.Frame, box paint.Rect, piece shogi.Piece) {
	fill, ink := f.BlackDisc, f.WhiteDisc
	corners := [5][2]float64{{0.5, 0}, {0.86, 0.16}, {0.96, 0.98}, {0.04, 0.98}, {0.14, 0.16}}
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
	at := func(fromTip float64) paint.Rect {
		if piece.Side() == shogi.White {
			fromTip = 1 - fromTip
		}
		return box.At(0.5, fromTip).Box(box.W, box.H)
	}
	if box.H < smallestLettered {
		f.Label(at(0.56), kanji(piece), f.Bold(box.W*0.68).In(ink).Centred())
		return
	}
	f.Label(at(0.27), piece.Kind().String(), f.Bold(box.H*0.3).In(ink).Centred())
	f.Label(at(0.66), kanji(piece), f.Bold(min(box.H*0.52, box.W*0.68)).In(ink).Centred())
}

func (c *shogiColumn) Draw(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, ui.Wide, ui.Gap)
	strip, board := isStrip(r), &r
	if strip {
		board = new(r.CutLeft(r.H, ui.Wide))
	}
	title := r.CutTop(26, ui.Tight)
	if len(c.past) > 0 {
		f.ButtonRight(&title, ui.Button{ID: ui.Named("undo"), Label: words.Get("game.undo"), Click: c.undo})
	}
	f.MenuRight(&title, ui.Named("presets"), words.Get("lab.examples"), func() (items []ui.Item) {
		for i, sfen := range shogiPresets {
			items = append(items, ui.Item{Label: words.Get(fmt.Sprint("shogi.preset-", i)), Click: func() { c.load(sfen) }})
		}
		return append(items, ui.Item{Label: words.Get("shogi.copy"), Click: func() { f.Copy(c.SFEN()) }})
	})
	f.Label(title, words.Get("game.to-move", words.ShogiSide(c.Turn())), f.Bold(ui.Heading))
	if !strip {
		f.Field(r.CutBottom(30, ui.Gap), ui.Field{
			ID:           ui.Named("sfen"),
			Placeholder:  words.Get("shogi.paste"),
			Size:         ui.Small,
			SubmitsPaste: true,
			Submit:       c.load,
		})
		c.drawShogiWords(f, r.CutBottom(124, ui.Gap))
	}
	status := r.CutBottom(62, ui.Gap)
	if c.promote != nil {
		c.drawPromotion(f, status.Inset(0, ui.Pad))
	} else {
		c.desk.drawStatus(f, status, c.status())
	}
	c.drawHand(f, r.CutTop(32, ui.Hair), shogi.White)
	c.drawHand(f, r.CutBottom(32, ui.Tight), shogi.Black)
	c.drawShogiBoard(f, *board)
}

// status says how many moves there are, or why there are few.
func (c *shogiColumn) status() string {
	moves := len(c.Moves(nil))
	switch {
	case moves == 0:
		return words.Get("shogi.mate")
	case c.InCheck():
		return words.Count("shogi.in-check", moves)
	}
	return words.Count("shogi.status", moves)
}

// drawPromotion offers the move in hand with and without promotion.
func (c *shogiColumn) drawPromotion(f *ui.Frame, r paint.Rect) {
	for i, move := range c.promote {
		id := ui.ID{Name: "promote"}
		if move.Promotes() {
			id.Index = 1
		}
		label := words.Get(fmt.Sprint("shogi.promote-", move.Promotes()))
		f.Button(r.Column(i, 2, ui.Snug), ui.Button{ID: id, Label: label, Main: move.Promotes(), Click: func() { c.play(move) }})
	}
}

// DrawCompact implements screen.Compact.
func (c *shogiColumn) DrawCompact(f *ui.Frame, r paint.Rect) { c.drawShogiBoard(f, r) }

func (c *shogiColumn) drawShogiBoard(f *ui.Frame, r paint.Rect) {
	side := 9 * f.Snap(min(r.W-16, r.H-16)/9)
	board := r.Centre().Add(-6, 7).Box(side, side)
	f.Round(board.Inset(-1, -1), 3, f.FeltLine)
	var attacks shogi.Board
	worked, follows := c.worked()
	if follows {
		attacks = worked
	} else if c.square != shogi.NoSquare {
		attacks = c.Attacks(c.square)
	}
	for square := range shogi.Square(81) {
		box, name := shogiSquare(board, square, 1), square.String()
		f.Fill(box, f.Felt)
		if square == c.square {
			f.Fill(box, f.Accent.Fill)
		}
		if c.At(square) != 0 {
			drawPiece(f, box.Inset(1.5, 1), c.At(square))
		}
		if worked.Has(square) {
			f.Fill(box, f.Result.Fill.Fade(0.55))
		}
		if attacks.Has(square) {
			f.Outline(box, 3, 2, f.Result.Fill)
		}
		if square < 9 {
			f.Label(paint.Rect{X: box.X, Y: box.Y - 16, W: box.W, H: 14}, name[:1], f.Quiet(ui.Small).Centred())
		}
		if square%9 == 8 {
			f.Label(box.Moved(box.W/2+9, 0), name[1:], f.Quiet(ui.Small).Centred())
		}
		linkShogi(f, "square", box, square, func() { c.click(square) })
	}
	for _, move := range c.picked() {
		if c.At(move.To()) == 0 && !follows {
			f.Round(shogiSquare(board, move.To(), 1).Centre().Box(8, 8), 4, f.FeltInk)
		}
	}
}

func (c *shogiColumn) drawHand(f *ui.Frame, r paint.Rect, side shogi.Side) {
	const pieceWidth = 26 // with which all seven kinds fit
	f.Label(r.CutLeft(44, ui.Tight), words.Get("shogi.hand"), f.Quiet(ui.Small))
	for kind := shogi.Pawn; kind <= shogi.Rook; kind++ {
		piece, count := kind, c.Hand(side, kind)
		if side == shogi.White {
			piece = -kind
		}
		if count == 0 {
			continue
		}
		number := words.Int(count)
		box := r.CutLeft(pieceWidth+f.Width(number, f.Sans(ui.Small))+1, ui.Hair)
		if piece == c.drop {
			f.Round(box, 5, f.Accent.Fill.Fade(0.5))
		}
		f.Add(ui.Region{ID: ui.ID{Name: "hand", Index: int(piece)}, Rect: box, TabStop: true, Click: func() { c.pickDrop(piece) }})
		drawPiece(f, box.CutLeft(pieceWidth, 0).Inset(0, ui.Hair), piece)
		f.Label(box, number, f.Sans(ui.Small))
	}
}

// drawShogiWords draws the occupied squares as their three words.
func (c *shogiColumn) drawShogiWords(f *ui.Frame, r paint.Rect) {
	for i, word := range c.Occupied() {
		row := r.Row(i, 3, ui.Hair)
		title := row.CutTop(18, 1)
		bitview.Number(f, ui.ID{Name: "occupied", Index: i}, title.CutRight(84, 0), fmt.Sprintf("0x%07x", word), f.Mono(ui.Small).Righted())
		f.Label(title, words.Get(fmt.Sprint("shogi.word-", i)), f.Quiet(ui.Small))
		for place := range 27 {
			cell := row.Column(place/9, 3, ui.Snug).Column(place%9, 9, 1)
			bitview.Bit(f, cell, uint64(word), 26-place, f.Input.Fill)
			linkShogi(f, "bit", cell, shogi.Square(27*i+place), nil)
		}
	}
}
