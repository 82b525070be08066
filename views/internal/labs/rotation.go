package labs

import (
	"fmt"
	"strings"

	"bitflip/bitops/magic"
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

// rotation follows a shogi piece's lines through rotated boards.
type rotation struct {
	screen.Idle
	desk *Desk
	game *shogiGame
}

// fileSetting opens the lab on the file of a dragon.
const fileSetting = "file"

func newRotation(desk *Desk, from supplies) lab {
	if from.setting == fileSetting {
		from.shogi.prepare().pickFirst(shogi.Dragon)
		from.shogi.line = shogi.File
	}
	return &rotation{desk: desk, game: from.shogi}
}

func (l *rotation) Board() screen.Board {
	return &shogiColumn{shogiGame: l.game.prepare(), desk: l.desk}
}

func (l *rotation) setup(kernel *tutorials.Kernel) (step.Setup, *game.Game) {
	return step.Setup{Kernel: kernel, Inputs: l.game.prepare().inputs(kernel.Name)}, nil
}

func (l *rotation) shuffled(desk *Desk, kernel string) steppable {
	return &rotation{desk: desk, game: randomShogiGame(desk.env.Random, kernel)}
}

// indexBits is how many squares of a line can block: all but its two ends.
const indexBits = 7

// Draw follows one line of the picked piece: from the board to a rotated word, to seven bits, to its attacks.
func (l *rotation) Draw(f *ui.Frame, r paint.Rect) {
	g := l.game.prepare()
	if r.H > 520 {
		l.drawShogiFacts(f, f.Card(r.CutBottom(142, ui.Gap), ui.Margin, ui.Gap), g)
	}
	r = f.Card(r, ui.Margin, ui.Gap)
	var lines []shogi.Line
	if g.square != shogi.NoSquare {
		lines = shogi.Lines(g.At(g.square).Kind())
	}
	if len(lines) == 0 {
		f.Paragraph(r.Centre().Box(440, 70), words.Get("shogi.pick"), f.Sans(ui.Large).Centred())
		return
	}
	title := r.CutTop(28, ui.Tight)
	if g.At(g.square).Kind() == shogi.Horse {
		f.ButtonRight(&title, ui.Button{
			ID:    ui.Named("step.horse"),
			Label: words.Get("shogi.step-horse"),
			Click: l.desk.stepping("HorseCaptures"),
		})
	}
	f.ButtonRight(&title, stepButton("line", l.desk.stepping(lineKernels[g.line])))
	f.Label(title.CutLeft(130, ui.Snug), words.Get("shogi.piece-on", words.Piece(g.At(g.square)), g.square.String()), f.Bold(ui.Large))
	for _, line := range lines {
		follow := func() {
			g.line = line
			l.desk.animate()
		}
		f.ButtonLeft(&title, ui.Button{
			ID:     ui.ID{Name: "line", Index: int(line)},
			Label:  words.Get(fmt.Sprint("shogi.line-", int(line))),
			Chosen: line == g.line,
			Click:  follow,
		})
	}
	about := words.Get(fmt.Sprint("shogi.about-", min(int(g.line), int(shogi.Rising))))
	if g.At(g.square).Kind() == shogi.Lance {
		about += " " + words.Get("shogi.lance")
	}
	f.Paragraph(r.CutTop(44, ui.Tight), about, f.Sans(ui.Body))
	l.drawLookup(f, r, g)
}

func (l *rotation) drawLookup(f *ui.Frame, r paint.Rect, g *shogiGame) {
	lookup, phase, occupied := g.Lookup(g.line, g.square), l.desk.motion(), g.Occupied()
	seven := r.CutBottom(min(r.H*0.25, 96), ui.Tight)
	size := min(r.W/3-22, r.H-44)
	r = r.Centre().Box(r.W, size+44)
	var boards [3]paint.Rect
	captions := []string{
		words.Get("shogi.occupied"),
		words.Get("shogi.rotated", words.Int(g.line.Bits())),
		words.Get("shogi.attacks", words.Int(lookup.Index)),
	}
	for i, caption := range captions {
		lane := r.Column(i, 3, ui.Margin)
		f.Label(lane.CutTop(20, ui.Hair), caption, f.Sans(ui.Small).Centred())
		boards[i] = lane.CutTop(size, ui.Hair).Centre().Box(size, size)
		if i == 1 {
			bitview.Number(f, ui.Named("rotated"), lane, fmt.Sprintf("%#0*x", (g.line.Bits()+3)/4, lookup.Word), f.Mono(ui.Small).Centred())
		}
	}
	across := indexBits
	if g.line == shogi.Rank {
		across = 9
	}
	rotated := boards[1].Centre().Box(size*float64(across)/9, size*float64(g.line.Bits()/across)/9)
	place := func(bit int) paint.Rect {
		n := g.line.Bits() - 1 - bit
		return rotated.Row(n/across, g.line.Bits()/across, 1.5).Column(n%across, across, 1.5)
	}
	strip := seven.Centre().Add(0, 8).Box(indexBits*36, min(34, seven.H-24))
	shifted := words.Get("shogi.seven", words.Int(lookup.Shift), words.Int(lookup.Index))
	f.Label(strip.Moved(0, -strip.H/2-13).Inset(-200, 0), shifted, f.Sans(ui.Small).Centred())
	var flying []func()
	for square := range shogi.Square(81) {
		from := shogiSquare(boards[0], square, 1.5)
		bit := g.line.Bit(square)
		value := bitOf(occupied.Has(square))
		if g.line == shogi.Rank && square/27 != g.square/27 {
			bit = -1
		}
		taken, fill := bit >= lookup.Shift && bit < lookup.Shift+indexBits, f.Input.Fill
		if taken {
			fill = f.Accent.Fill
		}
		draw := func(form string, box paint.Rect) {
			bitview.Bit(f, box, value, 0, fill)
			if taken {
				f.Outline(box, 3, 1.5, f.Accent.Ink)
			}
			linkShogi(f, form, box, square, nil)
		}
		draw("plain", from)
		if bit < 0 {
			f.Fill(from, f.Panel.Fade(0.6))
		} else {
			flying = append(flying, func() { draw("rotated", between(from, place(bit), phase/0.55)) })
		}
		if taken && phase > 0.55 {
			flying = append(flying, func() {
				draw("index", between(place(bit), strip.Column(lookup.Shift+indexBits-1-bit, indexBits, ui.Hair), (phase-0.55)/0.35))
			})
		}
		result := shogiSquare(boards[2], square, 1.5)
		if phase >= 0.9 {
			bitview.Bit(f, result, bitOf(lookup.Attacks.Has(square)), 0, f.Result.Fill)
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

func (l *rotation) drawShogiFacts(f *ui.Frame, r paint.Rect, g *shogiGame) {
	bytes := 0
	for _, line := range []shogi.Line{shogi.Rank, shogi.File, shogi.Rising, shogi.Falling} {
		bytes += line.TableBytes()
	}
	f.Paragraph(r.CutTop(40, ui.Hair), words.Get("shogi.legend"), f.Quiet(ui.Body))
	magicBytes := 8 * (magic.Entries(magic.Rook) + magic.Entries(magic.Bishop))
	f.Paragraph(r.CutTop(40, ui.Snug), words.Get("shogi.memory", words.Int(bytes), words.Int(magicBytes)), f.Quiet(ui.Body))
	square := max(g.square, 0)
	r = r.Centre().Box(r.W, 30)
	for _, way := range []string{"Comparisons", "Table", "Division", "Branches"} {
		f.ButtonRight(&r, ui.Button{
			ID:    ui.Named("step." + way),
			Label: words.Get("contestant.by-" + strings.ToLower(way)),
			Click: l.desk.stepping("WordBy" + way),
		})
	}
	f.Label(r, words.Get("shogi.which-word", square.String()), f.Sans(ui.Body))
}
