package labs

import (
	"fmt"
	"math/bits"

	"bitflip/bitops/magic"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// queen follows magic.Rook and magic.Bishop among the pieces to choose from.
const queen = 2

var chessGlyphs = []string{magic.Rook: "♜", magic.Bishop: "♝", queen: "♛"}

func (l *sliders) drawSliderBoard(f *ui.Frame, r paint.Rect) {
	attacks, chosen := l.attacks(), l.chosen()
	name := words.Get(fmt.Sprint("magic.piece-", chosen))
	title := words.Get("magic.board", name, othello.Eight.AtCell(l.cell).String(), words.Int(bits.OnesCount64(attacks)))
	strip := isStrip(r)
	heading, board := cutBoard(&r, 270)
	f.Label(heading, title, f.Bold(ui.Heading))
	l.drawSliderSquares(f, board)
	choose := func(i int) {
		if i == queen {
			l.choose(magic.Rook, true)
		} else {
			l.choose(i, false)
		}
	}
	choices(f, r.CutTop(30, ui.Snug), "piece", chosen, choose, "magic.piece-0", "magic.piece-1", "magic.piece-2")
	either(f, r.CutTop(30, ui.Gap), "tool", l.movesPiece, func(on bool) { l.movesPiece = on }, "magic.blockers", "magic.move")
	l.desk.drawStatus(f, r.CutTop(66, ui.Gap), words.Get("magic.status"))
	row := r.CutTop(30, ui.Gap)
	f.ButtonRight(&row, ui.Button{
		ID:    ui.Named("clear"),
		Label: words.Get("game.clear"),
		Click: func() { l.block(othello.Eight.All(), false) },
	})
	bitview.Number(f, ui.Named("occupied"), row, words.Hex(othello.Eight, l.blockers), f.Mono(ui.Body))
	if strip {
		return
	}
	sizes := words.Get("magic.sizes", words.Int(magic.Entries(magic.Rook)), words.Int(magic.Entries(magic.Bishop)))
	f.Paragraph(r, sizes, f.Quiet(ui.Small))
}

func (l *sliders) Draw(f *ui.Frame, r paint.Rect) {
	bar := f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug)
	either(f, bar.CutLeft(300, ui.Gap), "part", l.searching, l.showSearch, "magic.look-up", "magic.search")
	if l.queen {
		choices(f, bar.CutRight(300, 0), "half", l.piece, func(i int) { l.choose(i, true) }, "magic.half-0", "magic.half-1")
	}
	if l.searching {
		l.drawSearch(f, f.Card(r, ui.Margin, ui.Pad))
		return
	}
	magic.Prepare()
	mask, constant := magic.Mask(l.piece, l.cell), magic.Magic(l.piece, l.cell)
	blockers, width := l.blockers&mask, bits.OnesCount64(mask)
	index := blockers * constant >> (64 - width)

	top := f.Card(r.Row(0, 2, ui.Gap), ui.Wide, ui.Gap)
	heading(f, top.CutTop(28, 0), words.Get("magic.by-magic"), stepButton("magic", l.desk.stepping("ByMagic")))
	f.Label(top.CutTop(20, ui.Hair), words.Get("magic.about-magic", words.Int(width)), f.Quiet(ui.Small))
	l.drawChain(f, top, "magic",
		stage{"magic.masked", blockers, f.Input, mask},
		stage{"magic.times", constant, f.Mask, 0},
		stage{"magic.product", blockers * constant, f.Accent, ^uint64(0) << (64 - width)},
		stage{"magic.shifted", index, f.Accent, 1<<width - 1},
		stage{"magic.attacks", magic.ByMagic(l.blockers, l.piece, l.cell), f.Result, 0})

	bottom := f.Card(r.Row(1, 2, ui.Gap), ui.Wide, ui.Gap)
	heading(f, bottom.CutTop(28, 0), words.Get("magic.by-pext"), stepButton("pext", l.desk.stepping("ByExtract")),
		ui.Button{ID: ui.Named("step.walk"), Label: words.Get("magic.step-walk"), Click: l.desk.stepping("ByWalking")})
	f.Label(bottom.CutTop(20, ui.Hair), words.Get(fmt.Sprint("magic.instruction-", magic.HasInstruction())), f.Quiet(ui.Small))
	l.drawChain(f, bottom, "pext",
		stage{"magic.occupied", l.blockers, f.Input, mask}, stage{"magic.mask", mask, f.Mask, 0},
		stage{"magic.packed", magic.Extract64(l.blockers, mask), f.Accent, 1<<width - 1},
		stage{"magic.attacks", magic.ByInstruction(l.blockers, l.piece, l.cell), f.Result, 0})
}

// stage is one word of a look-up. Its window is the bits that matter.
type stage struct {
	key    string
	word   uint64
	hue    ui.Hue
	window uint64
}

func (l *sliders) drawChain(f *ui.Frame, r paint.Rect, name string, stages ...stage) {
	const gap = 16
	size := 8 * f.Snap(min((r.W+gap)/5-gap, r.H-40)/8)
	r = r.Centre().Box(r.W, size+40)
	for i, s := range stages {
		lane := r.Column(i, len(stages), gap)
		caption := lane.CutTop(18, ui.Hair).Inset(-gap/2, 0)
		f.Label(caption, words.Get(s.key, words.Int(int(s.word&0xffff))), f.Sans(ui.Small).In(s.hue.Ink).Centred())
		number := lane.CutBottom(18, ui.Hair).Inset(-gap/2+2, 0)
		bitview.Number(f, ui.ID{Name: name + ".word", Index: i}, number, words.Hex(othello.Eight, s.word), f.Mono(ui.Tiny).Centred())
		drawFolded(f, ui.ID{Name: name + ".bit", Index: i}, lane.Centre().Box(size, size), s)
		if i > 0 {
			f.Arrow(lane.At(0, 0.5).Add(-gap+4, 0), lane.At(0, 0.5).Add(-4, 0), 1.2, f.Muted)
		}
	}
}

func drawFolded(f *ui.Frame, id ui.ID, box paint.Rect, s stage) {
	for bit := range 64 {
		cell := bitview.Folded(box, 64, bit)
		bitview.Bit(f, cell, s.word, bit, s.hue.Fill)
		if s.window>>bit&1 != 0 {
			f.Outline(cell, 2, 1.2, f.Mask.Ink)
		}
		if isBoard := s.hue == f.Input || s.hue == f.Result || s.key == "magic.mask"; isBoard {
			bitview.Link(f, ui.ID{Name: id.Name, Index: 64*id.Index + bit}, cell, 1<<bit)
		}
	}
}

// chosen returns the piece on the board, which may be the queen.
func (l *sliders) chosen() int {
	if l.queen {
		return queen
	}
	return l.piece
}

func (l *sliders) drawSliderSquares(f *ui.Frame, r paint.Rect) {
	attacks, mask, chosen := l.attacks(), magic.Mask(l.piece, l.cell), l.chosen()
	felt := bitview.Felt(f, r, othello.Eight)
	for square := range othello.Eight.Squares(othello.Eight.All()) {
		box, bit := bitview.Square(felt, othello.Eight, square), othello.Eight.Bit(square)
		if mask&bit != 0 {
			f.Round(box.Inset(ui.Hair, ui.Hair), 4, f.Mask.Fill.Mix(f.OnFill, 0.35))
		}
		if l.blockers&bit != 0 {
			f.Round(box.Inset(box.W/5, box.W/5), box.W, f.BlackDisc)
		}
		if attacks&bit != 0 && !l.desk.asking() {
			f.Outline(box.Inset(box.W/8, box.W/8), box.W, 3, f.Result.Fill)
		}
		if othello.Eight.Cell(square) == l.cell {
			fill := f.WhiteDisc
			if l.movesPiece {
				fill = f.Accent.Fill
			}
			f.Round(box.Inset(ui.Hair, ui.Hair), box.W, fill)
			f.Label(box, chessGlyphs[chosen], f.Mono(box.W*0.85).In(f.OnFill).Centred())
		}
		linkSquare(f, box, square, bit, l.answerOn(square))
	}
}
