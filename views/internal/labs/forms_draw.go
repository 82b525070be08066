package labs

import (
	"cmp"
	"math/bits"
	"strconv"
	"strings"

	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// change is a move on an 8×8 board.
type change struct {
	before, after othello.Position
	move          othello.Move
}

func (c change) squares() uint64 {
	return c.before.Black ^ c.after.Black | c.before.White ^ c.after.White
}

func (l *forms) Draw(f *ui.Frame, r paint.Rect) {
	p, move := l.game.Position(), l.move()
	if p.Size != othello.Eight || move == othello.Pass {
		r = f.Card(r, 40, 0).Centre().Box(r.W-80, 90)
		f.Paragraph(r.CutTop(50, ui.Gap), words.Get("forms.no-move"), f.Sans(ui.Large).Centred())
		f.Button(r.Centre().Box(220, 32), ui.Button{
			ID:    ui.Named("example"),
			Label: words.Get("forms.example"),
			Main:  true,
			Click: l.loadExample,
		})
		return
	}
	c := change{p, p.After(move), move}
	if r.H > 560 {
		l.drawCrossings(f, f.Card(r.CutBottom(226, ui.Gap), ui.Wide, ui.Gap), c)
	}
	costs := *cmp.Or(l.costs.Known(moveQuestion{p, move}), &formCosts{})
	for i, form := range eight.Forms() {
		card := f.Card(r.Column(i, 3, ui.Gap), ui.Pad, ui.Gap)
		title := card.CutTop(26, ui.Hair)
		f.ButtonRight(&title, ui.Button{
			ID:    ui.Named("step." + string(form)),
			Label: words.Get("forms.step", move.String()),
			Click: l.desk.stepping(formKernels[form]),
		})
		f.Label(title, words.Get("contestant."+string(form)), f.Bold(ui.Large))
		f.Paragraph(card.CutTop(52, ui.Tight), words.Get("forms.about-"+string(form)), f.Quiet(ui.Small))
		state, tables := form.Bytes()
		figures := card.CutBottom(76, ui.Gap)
		for row, count := range []int{state, tables, costs[form].operations, costs[form].reads} {
			f.Label(figures.Row(row, 4, 0), words.Get("forms.figure-"+strconv.Itoa(row)), f.Sans(ui.Small))
			f.Label(figures.Row(row, 4, 0), words.Int(count), f.Mono(ui.Small).Righted())
		}
		switch form {
		case eight.Array:
			drawCells(f, card, c)
		case eight.Lines:
			drawNumbers(f, card, c)
		case eight.Bitboard:
			drawWords(f, card, c)
		}
	}
}

// drawCells draws the array after the move, with what the move wrote.
func drawCells(f *ui.Frame, r paint.Rect, c change) {
	size := min(r.W, r.H)
	for cell, value := range c.after.Cells() {
		box, square := bitview.Folded(r.Centre().Box(size, size), 64, 63-cell), uint64(1)<<(63-cell)
		drawValue(f, box, strconv.Itoa(int(value)), c.squares()&square != 0, value == 0)
		bitview.Link(f, ui.ID{Name: "cell", Index: cell}, box, square)
	}
}

func drawValue(f *ui.Frame, box paint.Rect, text string, changed, faint bool) {
	fill, style := f.Cell, f.Mono(min(ui.Small, box.H*0.85))
	if changed {
		fill, style.Font, style.Color = f.Result.Fill, paint.MonoBold, f.OnFill
	} else if faint {
		style.Color = f.Muted
	}
	f.Round(box, 3, fill)
	f.Label(box, text, style.Centred())
}

// drawNumbers draws the 38 lines after the move: rows, columns and the two kinds of diagonal.
func drawNumbers(f *ui.Frame, r paint.Rect, c change) {
	before, after := eight.ToLines(c.before.Black, c.before.White), eight.ToLines(c.after.Black, c.after.White)
	var placed [4]int
	seen := map[int]bool{-1: true}
	for cell := range 64 {
		for way, crossing := range eight.Crossings(cell) {
			if seen[crossing.Line] {
				continue
			}
			placed[way]++
			seen[crossing.Line] = true
			box, squares := r.Column(way, 4, ui.Hair).Row(placed[way], 12, 1.5), uint64(0)
			for _, square := range crossing.Squares {
				squares |= square
			}
			number := after[crossing.Line]
			drawValue(f, box, strconv.Itoa(int(number)), number != before[crossing.Line], number == 0)
			if bits.OnesCount64(f.Lit) == 1 && f.Lit&squares != 0 {
				bitview.Mark(f, box)
			}
			f.Add(ui.Region{ID: ui.ID{Name: "number", Index: crossing.Line}, Rect: box, Squares: squares})
		}
	}
	for way := range placed {
		f.Label(r.Column(way, 4, ui.Hair).Row(0, 12, 1.5), words.Get("forms.way-"+strconv.Itoa(way)), f.Quiet(ui.Tiny).Centred())
	}
}

func drawWords(f *ui.Frame, r paint.Rect, c change) {
	sides := []struct{ was, word uint64 }{{c.before.Black, c.after.Black}, {c.before.White, c.after.White}}
	for i, side := range sides {
		was, word := side.was, side.word
		half := r.Row(i, 2, ui.Tight)
		f.Label(half.CutBottom(15, 1), words.Hex(othello.Eight, word), f.Mono(ui.Tiny).Centred())
		size := min(half.H, half.W-60)
		f.Label(half.CutLeft(half.W/2-size/2, 0), othello.Side(i).String(), f.Mono(ui.Small).In(f.Muted))
		for bit := range 64 {
			box := bitview.Folded(half.At(0, 0.5).Add(size/2, 0).Box(size, size), 64, bit)
			drawValue(f, box, strconv.Itoa(int(word>>bit&1)), (word^was)>>bit&1 != 0, word>>bit&1 == 0)
			bitview.Link(f, ui.ID{Name: "word", Index: 64*i + bit}, box, 1<<bit)
		}
	}
}

var exponents = []rune("⁰¹²³⁴⁵⁶⁷")

// drawCrossings spells out the lines through the square that is pointed at, or else through the move.
func (l *forms) drawCrossings(f *ui.Frame, r paint.Rect, c change) {
	square := c.move
	if bits.OnesCount64(f.Lit) == 1 {
		square = othello.Eight.First(f.Lit)
	}
	heading := r.CutTop(26, ui.Hair)
	f.ButtonRight(&heading, ui.Button{
		ID:    ui.Named("play-move"),
		Label: words.Get("forms.play", c.move.String()),
		Click: func() { l.game.Play(c.move) },
	})
	f.Label(heading, words.Get("forms.crossings", square.String()), f.Sans(ui.Body))
	columns := func(row paint.Rect) []paint.Rect {
		return []paint.Rect{row.CutLeft(80, 0), row.CutLeft(150, ui.Pad), row.CutLeft(56, ui.Gap), row.CutLeft(150, ui.Snug), row}
	}
	for i, box := range columns(r.CutTop(20, 0)) {
		f.Label(box, words.Get("forms.column-"+strconv.Itoa(i), square.String(), c.move.String()), f.Quiet(ui.Small))
	}
	before, after := eight.ToLines(c.before.Black, c.before.White), eight.ToLines(c.after.Black, c.after.White)
	flips := eight.FlipsByLines(before, uint8(c.before.Turn)+1, othello.Eight.Cell(square))
	for way, crossing := range eight.Crossings(othello.Eight.Cell(square)) {
		row := r.Row(way, 4, ui.Tight)
		parts := columns(row)
		f.Label(parts[0], words.Get("forms.line-"+strconv.Itoa(way)), f.Sans(ui.Small))
		if crossing.Line < 0 {
			f.Label(parts[1].Union(parts[4]), words.Get("forms.too-short"), f.Quiet(ui.Small))
			continue
		}
		var terms []string
		var turned uint64
		for place, bit := range crossing.Squares {
			digit := func(p othello.Position) int { return bits.OnesCount64(p.Black&bit) + 2*bits.OnesCount64(p.White&bit) }
			was, now := digit(c.before), digit(c.after)
			cell := parts[1].Column(7-place, 8, ui.Hair).Inset(0, ui.Snug)
			drawValue(f, cell, strconv.Itoa(was), place == crossing.Place, was == 0)
			turned |= flips & bit
			if now != was {
				term := words.Signed(now-was) + "·3" + string(exponents[place])
				terms = append([]string{term}, terms...)
			}
		}
		f.Label(parts[2], words.Int(int(before[crossing.Line])), f.Mono(ui.Small))
		f.Paragraph(parts[3].Inset(0, parts[3].H/2-9), words.Squares(othello.Eight, turned, 5), f.Sans(ui.Small))
		sum := words.Get("forms.unchanged")
		if terms != nil {
			sum = strings.Join(terms, " ") + " → " + words.Int(int(after[crossing.Line]))
		}
		f.Middle(parts[4].Centre().Box(parts[4].W, row.H), sum, f.Mono(ui.Small))
	}
}
