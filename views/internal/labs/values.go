package labs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"bitflip/bitops/shogi"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// values looks up what a shogi piece is worth, in three ways.
type values struct {
	screen.Idle
	desk *Desk
	game *shogiGame
}

func newValues(desk *Desk, from supplies) lab { return &values{desk: desk, game: from.shogi} }

func (l *values) Board() screen.Board {
	return &shogiColumn{shogiGame: l.game.prepare(), desk: l.desk, asksValue: true}
}

func (l *values) setup(kernel *tutorials.Kernel) (step.Setup, *game.Game) {
	return step.Setup{Kernel: kernel, Inputs: l.game.prepare().inputs(kernel.Name)}, nil
}

func (l *values) shuffled(desk *Desk, kernel string) steppable {
	return &values{desk: desk, game: randomShogiGame(desk.env.Random, kernel)}
}

// middle is the entry of the empty square, and so what is added to a code.
const middle = 15

func value(piece shogi.Piece) int { return shogi.ValueByOffset(int8(piece)) }

func (l *values) Draw(f *ui.Frame, r paint.Rect) {
	g := l.game.prepare()
	l.drawStrip(f, f.Card(r.CutTop(min(r.H*0.42, 200), ui.Gap), ui.Pad, ui.Gap), g)
	if r.H > 340 {
		l.drawBalance(f, f.Card(r.CutBottom(min(r.H-240, 190), ui.Gap), ui.Margin, ui.Gap), g)
	}
	code := int8(g.piece)
	sign := code >> 7
	ways := []struct {
		name  string
		value func(int8) int
		rows  []int8
	}{
		{"Branch", shogi.ValueByBranch, []int8{code, max(code, -code)}},
		{"Abs", shogi.ValueByAbs, []int8{code, sign, code ^ sign, (code ^ sign) - sign}},
		{"Offset", shogi.ValueByOffset, []int8{code, middle, code + middle}},
	}
	for i, way := range ways {
		card := f.Card(r.Column(i, 3, ui.Gap), ui.Pad, ui.Gap)
		button := ui.Button{ID: ui.Named("step." + way.name), Label: words.Get("tab.step"), Click: l.desk.stepping("ValueBy" + way.name)}
		heading(f, card.CutTop(26, ui.Hair), words.Get("values.by-"+way.name), button)
		f.Paragraph(card.CutTop(36, ui.Hair), words.Get("values.about-"+way.name), f.Quiet(ui.Small))
		worth := words.Get("values.worth", words.Int(way.value(code)))
		f.Label(card.CutBottom(22, ui.Hair), worth, f.Bold(ui.Body).In(f.Result.Ink).Righted())
		for j, number := range way.rows {
			fill := f.Input.Fill
			if j == len(way.rows)-1 {
				fill = f.Accent.Fill
			}
			drawByte(f, card.Row(j, 4, ui.Hair), words.Get(fmt.Sprint("values.", way.name, "-", j)), number, fill)
		}
	}
}

// drawByte draws a signed number with its bits in two's complement.
func drawByte(f *ui.Frame, r paint.Rect, label string, number int8, fill paint.Color) {
	r = r.Centre().Box(r.W, min(r.H, 26))
	f.Label(r.CutLeft(50, ui.Tight), label, f.Mono(ui.Tiny).In(f.Muted).Righted())
	f.Label(r.CutRight(26, ui.Hair), strconv.Itoa(int(number)), f.Mono(ui.Small).Righted())
	for bit := range 8 {
		bitview.Bit(f, bitview.Grid{X: r.X, W: r.W, Bits: 8}.Cell(r, bit), uint64(uint8(number)), bit, fill)
	}
}

// drawStrip draws the table's entries as bars. The king's is cut off, being sixteen times any other.
func (l *values) drawStrip(f *ui.Frame, r paint.Rect, g *shogiGame) {
	code := int(g.piece)
	title := words.Get("values.strip", words.Piece(g.piece), words.Signed(code), words.Int(middle+code), words.Int(value(g.piece)))
	f.Label(r.CutTop(22, ui.Hair).Inset(ui.Snug, 0), title, f.Sans(ui.Body))
	labels := r.CutLeft(38, ui.Hair)
	f.Label(labels.CutBottom(15, 0), words.Get("values.entry"), f.Quiet(ui.Tiny))
	f.Label(labels.CutBottom(15, 0), words.Get("values.code"), f.Quiet(ui.Tiny))
	for piece := shogi.Piece(-middle); piece <= middle; piece++ {
		lane, fill := r.Column(middle+int(piece), 2*middle+1, 0), f.Input.Fill
		if piece == g.piece {
			f.Round(lane, 4, f.Raised)
			fill = f.Result.Fill
		}
		f.Add(ui.Region{ID: ui.ID{Name: "entry", Index: middle + int(piece)}, Rect: lane, Set: "entry", Click: func() { g.piece = piece }})
		f.Label(lane.CutBottom(15, 0), strconv.Itoa(middle+int(piece)), f.Mono(ui.Tiny).Centred())
		f.Label(lane.CutBottom(15, ui.Hair), strconv.Itoa(int(piece)), f.Mono(ui.Tiny).In(f.Muted).Centred())
		icon := lane.CutBottom(max(lane.W, 28), ui.Hair) // tall enough for its letter
		if value(piece) > 0 {
			drawPiece(f, icon, piece)
		}
		share := min(float64(value(piece))/float64(value(shogi.Dragon)+100), 1)
		bar := lane.Inset(ui.Hair, 0)
		f.Fill(bar.CutBottom(max(lane.H*share, 1), 0), fill)
		if share == 1 {
			f.Line(lane.At(0, 0.25), lane.At(1, 0.15), 4, f.Panel)
		}
	}
}

// drawBalance says what promotion does to the piece, who is ahead, and what the best captures would swing.
func (l *values) drawBalance(f *ui.Frame, r paint.Rect, g *shogiGame) {
	const mostCaptures = 4
	line := func(text string, click func(), name string) {
		row := r.CutTop(26, ui.Hair)
		if click != nil {
			f.ButtonRight(&row, ui.Button{ID: ui.Named("step." + name), Label: words.Get("tab.step"), Click: click})
		}
		f.Label(row, text, f.Sans(ui.Body))
	}
	stepper := func(kernel string, piece shogi.Piece) func() {
		return func() {
			g.piece = piece
			l.desk.stepping(kernel)()
		}
	}
	if g.piece.CanPromote() {
		promoted := shogi.Piece(shogi.Promoted(int8(g.piece)))
		from, to := words.Signed(int(g.piece)), words.Signed(int(promoted))
		text := words.Get("values.promotion", from, to, words.Piece(promoted), words.Int(value(promoted)))
		line(text, stepper("Promoted", g.piece), "Promoted")
	} else {
		line(words.Get("values.no-promotion"), nil, "")
	}
	line(words.Get("values.material", words.Signed(g.Material())), nil, "")
	captures := slices.DeleteFunc(g.Moves(nil), func(m shogi.Move) bool { return m.Captured() == 0 })
	slices.SortStableFunc(captures, func(a, b shogi.Move) int {
		return cmp.Or(shogi.Exchange(int8(b.Captured()))-shogi.Exchange(int8(a.Captured())), int(a.To()-b.To()))
	})
	captures = slices.CompactFunc(captures, func(a, b shogi.Move) bool { return a.To() == b.To() })
	for _, move := range captures[:min(len(captures), mostCaptures, int(r.H/28))] {
		taken, swing := move.Captured(), shogi.Exchange(int8(move.Captured()))
		square, lost := move.To().String(), value(taken)
		text := words.Get("values.exchange", words.Piece(taken), square, words.Int(lost), words.Int(swing-lost), words.Int(swing))
		line(text, stepper("Exchange", taken), square)
	}
	if len(captures) == 0 {
		line(words.Get("values.no-capture"), nil, "")
	}
}
