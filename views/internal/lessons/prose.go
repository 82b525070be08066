package lessons

import (
	"slices"
	"strings"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

const proseSize, proseLine = ui.Large, 23.0

// piece is a word, a piece of code or a space, with its place in a text.
type piece struct {
	course.Run
	box     paint.Rect
	style   paint.Style
	listing bool
}

func runStyle(f *ui.Frame, run course.Run) paint.Style {
	style := f.Sans(proseSize)
	switch {
	case run.Code:
		style = f.Mono(ui.Body)
	case run.Strong:
		style = f.Bold(proseSize)
	}
	if run.Term != "" {
		style.Color = f.Accent.Ink
	}
	return style
}

// codeMargins is the room that code takes besides its letters.
const codeMargins = 2 * ui.Snug

// listingSize returns the largest size at which a text's blocks of code keep their lines, or else the smallest that can be read.
func listingSize(f *ui.Frame, text course.Text, width float64) float64 {
	for _, size := range []float64{ui.Body, ui.Small} {
		tooLong := func(run course.Run) bool { return f.Width(run.Text, f.Mono(size))+codeMargins > width }
		if !slices.ContainsFunc(text, func(block course.Block) bool { return block.Code && slices.ContainsFunc(block.Runs, tooLong) }) {
			return size
		}
	}
	return ui.Tiny
}

// flow breaks a text into lines of a width, and returns its pieces and its height.
func flow(f *ui.Frame, text course.Text, width float64) (pieces []piece, height float64) {
	const line, gap = proseLine, 11
	listing := listingSize(f, text, width)
	for i, block := range text {
		if i > 0 && (!block.Code || !text[i-1].Code) {
			height += gap
		}
		left := 0.0
		if block.Item {
			bullet := piece{Run: course.Run{Text: "•"}, box: paint.Rect{X: 4, Y: height, H: line}, style: f.Quiet(proseSize)}
			pieces, left = append(pieces, bullet), 20
		}
		x, word := left, len(pieces) // word is where the pieces since the last space begin
		for _, run := range block.Runs {
			style, parts := runStyle(f, run), strings.SplitAfter(run.Text, " ")
			if block.Code {
				style = f.Mono(listing)
			}
			if (run.Code || block.Code) && f.Width(run.Text, style)+codeMargins <= width-left { // code is broken only if it must be
				parts = []string{run.Text}
			}
			for _, run.Text = range parts {
				box := paint.Rect{X: x, Y: height, W: f.Width(run.Text, style), H: line}
				if run.Code {
					box.W += 6
				}
				pieces, x = append(pieces, piece{run, box, style, block.Code}), box.Right()
				if back := pieces[word].box.X - left; x > width+4 && back > 0 {
					for j := word; j < len(pieces); j++ {
						pieces[j].box = pieces[j].box.Moved(-back, line)
					}
					x, height = x-back, height+line
				}
				if strings.HasSuffix(run.Text, " ") {
					word = len(pieces)
				}
			}
		}
		height += line
	}
	return pieces, height
}

func proseHeight(f *ui.Frame, text course.Text, width float64) float64 {
	_, height := flow(f, text, width)
	return height
}

// drawProse draws a text from the top of r. Its terms open the glossary.
func (g *Glossary) drawProse(f *ui.Frame, r paint.Rect, text course.Text) {
	pieces, height := flow(f, text, r.W)
	var plain strings.Builder
	cut := height > r.H+1
	for _, p := range pieces {
		box := p.box.Moved(r.X, r.Y)
		plain.WriteString(p.Text)
		cut = cut || p.box.Right() > r.W+ui.Pad
		switch {
		case p.listing:
			if p.box.X == 0 {
				f.Fill(paint.Rect{X: r.X, Y: box.Y, W: r.W, H: box.H}, f.Cell)
			}
			f.CodeLine(p.Text, box.X+ui.Snug, box.Centre().Y, p.style.Size)
		case p.Code:
			f.Round(box.Inset(0, ui.Hair), 3, f.Raised)
			f.Write(p.Text, box.X+3, box.Centre().Y, p.style)
		default:
			f.Write(p.Text, box.X, box.Centre().Y, p.style)
		}
		if p.Term != "" {
			f.Fill(paint.Rect{X: box.X, Y: box.Bottom() - 3, W: box.W, H: 1}, f.Accent.Ink)
			f.Add(ui.Region{ID: ui.Named("term." + p.Term), Rect: box, Set: "term", Click: func() { g.term, g.open = p.Term, true }})
		}
	}
	f.Heard(plain.String(), cut)
}
