package game

import (
	"fmt"
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawWideWord draws a 64-bit word: in hex and decimal, and as its bits in rows with each row's byte.
func (c *Column) drawWideWord(f *ui.Frame, r paint.Rect, side othello.Side, word uint64) {
	name, spelled := side.String(), c.spelled(word)
	hex := words.Hex(othello.Eight, spelled)
	heading := r.CutTop(20, ui.Hair)
	f.ButtonRight(&heading, ui.Button{ID: ui.Named(name + ".copy"), Label: words.Get("game.copy"), Click: func() { f.Copy(hex) }})
	f.Label(heading.CutLeft(52, 0), name, f.MonoBold(ui.Large))
	f.Label(heading, "uint64", f.Mono(ui.Small).In(f.Muted))
	hexBox := r.CutTop(22, ui.Hair)
	c.drawNumber(f, hexBox, side, ui.Field{ID: ui.Named(name + ".hex"), Value: hex, Size: ui.Small})
	decimal := strconv.FormatUint(spelled, 10)
	c.drawNumber(f, r.CutTop(20, ui.Hair), side, ui.Field{ID: ui.Named(name + ".decimal"), Value: decimal, Size: ui.Small})
	bytes := r.CutRight(30, ui.Hair)
	for bit := range 64 {
		c.drawWordBit(f, bitview.Folded(r, 64, bit), side, word, bit)
	}
	for row := range 8 {
		squares, place := uint64(0xff)<<(56-8*row), row
		if c.A1Low {
			place = 7 - row
		}
		style := f.Mono(ui.Tiny).In(f.Muted)
		if f.Lit&squares != 0 {
			style = f.MonoBold(ui.Tiny).In(f.Pointer.Ink)
		}
		f.Label(bytes.Row(row, 8, 0), fmt.Sprintf("%02x", uint8(spelled>>(56-8*place))), style.Centred())
		f.Add(ui.Region{ID: ui.ID{Name: name + ".row", Index: row}, Rect: bytes.Row(row, 8, 0), Squares: squares})
	}
	for digit := range 16 {
		linkDigit(f, name, f.FieldChar(hexBox, ui.Small, 2+digit), ui.Small, hex[2+digit:3+digit], digit, c.spelled(0xf<<(60-4*digit)))
	}
}

// drawOrder says which end of a word a1 is, and lets the user change it.
func (c *Column) drawOrder(f *ui.Frame, r paint.Rect) {
	if c.env.Settings.A1Low && !c.A1Low { // an exercise's words keep to its own order
		f.Label(r, words.Get("game.a1-high"), f.Quiet(ui.Body).Centred())
		return
	}
	for i, key := range []string{"game.a1-high", "game.a1-low"} {
		a1Low := i == 1
		choose := func() {
			c.env.Settings.A1Low = a1Low
			c.env.Changed()
			c.env.Say(words.Get("game.order"))
		}
		f.Button(r.Column(i, 2, ui.Gap), ui.Button{
			ID: ui.ID{Name: "order", Index: i}, Label: words.Get(key), Chosen: c.env.Settings.A1Low == a1Low, Click: choose,
		})
	}
}
