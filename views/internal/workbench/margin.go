package workbench

import (
	"fmt"

	"bitflip/bitops/trace"
	"bitflip/views/internal/gloss"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawMargin draws each line's value at its right end.
func (in *inspector) drawMargin(f *ui.Frame, page ui.Page) {
	for number, free := range page.Margins() {
		free.CutLeft(ui.Margin, 0)
		free.CutRight(ui.Tight, 0)
		line, ran := in.shown.Line(number, in.moment)
		if ran {
			in.drawLine(f, page, free, number, line)
		} else if number == in.shown.Header && in.fails {
			drawIfRoom(f, &free, words.Get("editor.on-counterexample"), f.Quiet(ui.Small))
		}
	}
}

// drawIfRoom draws text at the right end of a row and takes that off the row, unless it is too long.
func drawIfRoom(f *ui.Frame, row *paint.Rect, text string, style paint.Style) {
	if width := f.Width(text, style) + 1; text != "" && width <= row.W {
		f.Label(row.CutRight(width, ui.Gap), text, style.Righted())
	}
}

func (in *inspector) hueOf(f *ui.Frame, line gloss.Line) ui.Hue {
	switch {
	case line.Kind == trace.Test:
		return ui.Hue{Fill: f.Muted, Ink: f.Muted}
	case line.IsResult && in.fails:
		return f.Loss
	case line.IsResult:
		return f.Result
	}
	return f.Accent
}

// drawLine gives way to long code: first the names go, then the digits beside a board, and then all.
func (in *inspector) drawLine(f *ui.Frame, page ui.Page, free paint.Rect, number int, line gloss.Line) {
	hue, when, side := in.hueOf(f, line), whenText(line.When), free.H-ui.Hair
	if when != "" { // a value from a loop is never shown without its round
		free.CutLeft(f.Width(when, f.Quiet(ui.Tiny))+1, ui.Gap)
	}
	style := f.Mono(ui.Small).In(hue.Ink)
	for _, detail := range []detail{withNames, withDigits, boardsOnly} {
		labels, width := make([]string, len(line.Values)), 0.0
		for i, value := range line.Values {
			labels[i] = in.shown.label(line, value, detail)
			width += f.Width(labels[i], style) + 1 + side + 2*ui.Gap
		}
		if width > free.W {
			continue
		}
		all := free.CutRight(width, 0)
		row := all
		for i, value := range line.Values {
			f.Label(row.CutLeft(f.Width(labels[i], style)+1+ui.Gap, ui.Gap), labels[i], style.Righted())
			board := row.CutLeft(side, 0)
			if value.IsSquares {
				in.shown.drawBoard(f, board.Centre().Box(side, side), value.Bits, hue.Ink)
			}
		}
		if when != "" {
			all = all.Union(paint.Rect{X: all.X - f.Width(when, f.Quiet(ui.Tiny)) - 1, Y: all.Y, W: 1, H: all.H})
			f.Label(all, when, f.Quiet(ui.Tiny))
		}
		in.addLine(f, page, all, number, line)
		return
	}
}

// addLine makes a line's value answer to the pointer: with a larger picture, its squares on the big board, and its next run.
func (in *inspector) addLine(f *ui.Frame, page ui.Page, r paint.Rect, number int, line gloss.Line) {
	value := line.Values[len(line.Values)-1]
	region, hint := ui.Region{ID: ui.ID{Name: "margin", Index: number}, Rect: r}, ""
	if value.IsSquares {
		region.Squares = f.Linked(in.shown.size.Cells(), in.shown.squares(value.Bits))
	}
	if line.Times > 1 {
		hint = words.Get("editor.next-run", words.Int(line.Time), words.Int(line.Times))
		region.Click = func() {
			in.nextRun(number)
			f.Focus(editorID)
		}
	}
	f.Add(region)
	if f.Pointed() == region.ID && (value.IsSquares || hint != "") {
		c := card{title: nameOf(line, value), value: &value, note: hint, hue: in.hueOf(f, line)}
		in.shown.drawCard(f, c, func(w, h float64) paint.Rect {
			top := max(min(r.Centre().Y-h/2, page.Rect().Bottom()-h), page.Rect().Y)
			return paint.Rect{X: r.X - ui.Gap - w, Y: top, W: w, H: h}
		})
	}
}

// detail is how much is written beside a line.
type detail int

const (
	withNames detail = iota
	withDigits
	boardsOnly
)

func (run *inspected) label(line gloss.Line, value gloss.Value, detail detail) string {
	switch {
	case detail == boardsOnly && value.IsSquares:
		return ""
	case detail == withNames && line.Kind != trace.Test:
		return nameOf(line, value) + " " + run.digits(value)
	}
	return run.digits(value)
}

func nameOf(line gloss.Line, value gloss.Value) string {
	switch {
	case value.Name != "":
		return words.Plain(value.Name, 16)
	case line.Kind == trace.Test:
		return words.Get("editor.condition")
	}
	return words.Get("editor.result")
}

// digits writes squares in hex, as wide as the board unless bits lie beyond it, field sums in hex too, and a number in decimal.
func (run *inspected) digits(value gloss.Value) string {
	const largestCount = 1 << 20 // above it, decimal digits tell nobody anything
	switch {
	case value.IsSquares && value.Bits&^run.size.All() == 0:
		return fmt.Sprintf("0x%0*x", run.size.Cells()/4, value.Bits)
	case value.IsSquares || (!value.Type.Signed && (value.IsFields || value.Bits > largestCount)):
		return value.Hex()
	}
	return value.String()
}

func whenText(when gloss.When) string {
	round, call := words.Int(when.Round), words.Int(when.Call)
	switch {
	case when.Round > 0 && when.Call > 0:
		return words.Get("editor.call-round", call, round)
	case when.Round > 0:
		return words.Get("editor.round", round)
	case when.Call > 0:
		return words.Get("editor.call", call)
	}
	return ""
}

// squares returns the board's bits of a word, with a1 at the top.
func (run *inspected) squares(word uint64) uint64 {
	if run.a1Low {
		return run.size.Reverse(word)
	}
	return word & run.size.All()
}

// drawBoard draws a word as one tile, so that the boards of neighbouring lines stay apart. If there is room, lines part its squares.
func (run *inspected) drawBoard(f *ui.Frame, r paint.Rect, word uint64, ink paint.Color) {
	across := run.size.Side()
	pitch := f.Snap(r.W / float64(across))
	if pitch < ui.Tight { // whole pixels would shrink the board too much
		pitch = r.W / float64(across)
	}
	r = r.Centre().Box(pitch*float64(across), pitch*float64(across))
	r.X, r.Y = f.Snap(r.X), f.Snap(r.Y)
	empty, shown, gap := f.Window.Mix(f.Edge, 0.55), run.squares(word), 0.0
	if r.W < 2*ui.Margin {
		f.Fill(r, empty)
	} else {
		shown, gap = run.size.All(), 1
	}
	for square := range run.size.Squares(shown) {
		row, column := square.RowCol()
		box, color := r.Row(row, across, 0).Column(column, across, 0), empty
		if run.squares(word)&run.size.Bit(square) != 0 {
			color = ink
		}
		box.W, box.H = box.W-gap, box.H-gap
		f.Fill(box, color)
	}
}
