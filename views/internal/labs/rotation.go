package labs

import (
	"fmt"
	"strings"

	"bitflip/bitops/magic"
	"bitflip/bitops/shogi"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// indexBits is how many squares of a line can block: all but its two ends.
const indexBits = 7

// drawRotation follows one line of the picked piece: from the board to a rotated word, to seven bits, to its attacks.
func (t *Tab) drawRotation(f *ui.Frame, r paint.Rect) {
	g := t.Shogi()
	if r.H > 520 {
		t.drawShogiFacts(f, f.Card(r.CutBottom(142, ui.Gap), 20, 10), g)
	}
	r = f.Card(r, 20, 10)
	var lines []shogi.Line
	if g.Square != shogi.NoSquare {
		lines = shogi.Lines(g.At(g.Square).Kind())
	}
	if len(lines) == 0 {
		f.Paragraph(r.Centre().Box(440, 70), words.Get("shogi.pick"), f.Sans(15).Centred())
		return
	}
	title := r.CutTop(28, 4)
	if g.At(g.Square).Kind() == shogi.Horse {
		f.ButtonRight(&title, ui.Button{ID: ui.Named("step.horse"), Label: words.Get("shogi.step-horse"), Click: func() { t.StepKernel("HorseCaptures") }})
	}
	f.ButtonRight(&title, stepButton("line", t.StepLine))
	f.Label(title.CutLeft(130, 6), words.Get("shogi.piece-on", words.Piece(g.At(g.Square)), g.Square.String()), f.Bold(16))
	for _, line := range lines {
		f.ButtonLeft(&title, ui.Button{ID: ui.ID{Name: "line", Index: int(line)}, Label: words.Get(fmt.Sprint("shogi.line-", int(line))), Chosen: line == g.Line, Click: func() { g.Line = line; t.Animate() }})
	}
	about := words.Get(fmt.Sprint("shogi.about-", min(int(g.Line), int(shogi.Rising))))
	if g.At(g.Square).Kind() == shogi.Lance {
		about += " " + words.Get("shogi.lance")
	}
	f.Paragraph(r.CutTop(44, 4), about, f.Sans(14))
	t.drawLookup(f, r, g)
}

func (t *Tab) drawLookup(f *ui.Frame, r paint.Rect, g *state.Shogi) {
	lookup, phase, occupied := g.Lookup(g.Line, g.Square), t.Motion(t.Labs.Phase), g.Occupied()
	seven := r.CutBottom(min(r.H*0.25, 96), 4)
	size := min(r.W/3-22, r.H-44)
	r = r.Centre().Box(r.W, size+44)
	var boards [3]paint.Rect
	for i, caption := range []string{words.Get("shogi.occupied"), words.Get("shogi.rotated", words.Int(g.Line.Bits())), words.Get("shogi.attacks", words.Int(lookup.Index))} {
		lane := r.Column(i, 3, 22)
		f.Label(lane.CutTop(20, 2), caption, f.Sans(13).Centred())
		if boards[i] = lane.CutTop(size, 2).Centre().Box(size, size); i == 1 {
			bitview.Number(f, t.Session, ui.Named("rotated"), lane, fmt.Sprintf("%#0*x", (g.Line.Bits()+3)/4, lookup.Word), f.Mono(12).Centred())
		}
	}
	across := indexBits
	if g.Line == shogi.Rank {
		across = 9
	}
	rotated := boards[1].Centre().Box(size*float64(across)/9, size*float64(g.Line.Bits()/across)/9)
	place := func(bit int) paint.Rect {
		n := g.Line.Bits() - 1 - bit
		return rotated.Row(n/across, g.Line.Bits()/across, 1.5).Column(n%across, across, 1.5)
	}
	strip := seven.Centre().Add(0, 8).Box(indexBits*36, min(34, seven.H-24))
	f.Label(strip.Moved(0, -strip.H/2-13).Inset(-200, 0), words.Get("shogi.seven", words.Int(lookup.Shift), words.Int(lookup.Index)), f.Sans(13).Centred())
	var flying []func()
	for square := range shogi.Square(81) {
		from, bit, value := shogiSquare(boards[0], square, 1.5), g.Line.Bit(square), uint64(btoi(occupied.Has(square)))
		if g.Line == shogi.Rank && square/27 != g.Square/27 {
			bit = -1
		}
		taken, fill := bit >= lookup.Shift && bit < lookup.Shift+indexBits, f.Input.Fill
		if taken {
			fill = f.Accent.Fill
		}
		draw := func(form string, box paint.Rect) {
			if bitview.Bit(f, box, value, 0, fill); taken {
				f.Outline(box, 3, 1.5, f.Accent.Ink)
			}
			linkShogi(f, form, box, square, nil)
		}
		if draw("plain", from); bit < 0 {
			f.Fill(from, f.Panel.Fade(0.6))
		} else {
			flying = append(flying, func() { draw("rotated", between(from, place(bit), phase/0.55)) })
		}
		if taken && phase > 0.55 {
			flying = append(flying, func() {
				draw("index", between(place(bit), strip.Column(lookup.Shift+indexBits-1-bit, indexBits, 3), (phase-0.55)/0.35))
			})
		}
		if result := shogiSquare(boards[2], square, 1.5); phase >= 0.9 {
			bitview.Bit(f, result, uint64(btoi(lookup.Attacks.Has(square))), 0, f.Result.Fill)
			linkShogi(f, "attack", result, square, nil)
		} else {
			bitview.Blank(f, result)
		}
	}
	for _, draw := range flying {
		draw()
	}
}

// between returns a box on its way from one place to another.
func between(from, to paint.Rect, t float64) paint.Rect {
	t = paint.Ease(t)
	return from.Centre().Toward(to.Centre(), t).Box(from.W+(to.W-from.W)*t, from.H+(to.H-from.H)*t)
}

func (t *Tab) drawShogiFacts(f *ui.Frame, r paint.Rect, g *state.Shogi) {
	bytes := 0
	for _, line := range []shogi.Line{shogi.Rank, shogi.File, shogi.Rising, shogi.Falling} {
		bytes += line.TableBytes()
	}
	f.Paragraph(r.CutTop(40, 2), words.Get("shogi.legend"), f.Quiet(13.5))
	f.Paragraph(r.CutTop(40, 6), words.Get("shogi.memory", words.Int(bytes), words.Int(8*(magic.Entries(magic.Rook)+magic.Entries(magic.Bishop)))), f.Quiet(13.5))
	square := max(g.Square, 0)
	r = r.Centre().Box(r.W, 30)
	for _, way := range []string{"Comparisons", "Table", "Division", "Branches"} {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("step." + way), Label: words.Get("contestant.by-" + strings.ToLower(way)), Click: func() { t.StepKernel("WordBy" + way) }})
	}
	f.Label(r, words.Get("shogi.which-word", square.String()), f.Sans(13.5))
}
