package reviewing

import (
	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/why"
	"bitflip/views/internal/words"
)

const mistakeTitle = 26

// mistake is a row of the list of mistakes.
type mistake struct {
	at     int // the moves before it
	number int
	reason string
	place  paint.Rect // within the list
}

func (v *View) drawMistakes(f *ui.Frame, r paint.Rect, known review.Review) {
	found := mistakesOf(known)
	if found == nil {
		drawNoMistake(f, r, known)
		return
	}
	title := r.CutTop(22, ui.Snug)
	f.Label(title, words.Count("reviewing.mistakes", len(found)), f.Bold(ui.Large))
	lost := words.Get("reviewing.lost", words.Int(known.Lost(othello.Black)), words.Int(known.Lost(othello.White)))
	f.Label(title, lost, f.Quiet(ui.Small).Righted())

	var rows []mistake
	height, width := 0.0, r.W-ui.Pad
	for _, at := range found {
		played, best := lines(known, at)
		reason := why.Reason(known.At(at).Position, played, best)
		place := paint.Rect{Y: height, W: width, H: mistakeTitle + f.Height(reason, width-2*ui.Gap, f.Quiet(ui.Small)) + ui.Pad}
		rows, height = append(rows, mistake{at, known.Number(at), reason, place}), place.Bottom()+ui.Tight
		if at == v.game.Played() {
			v.mistakes.follow(place, r.H)
		}
	}
	f.Scroller(r, ui.Named("review.mistakes"), &v.mistakes.offset, height, func(content paint.Rect) {
		for _, row := range rows {
			v.drawMistake(f, row.place.Moved(content.X, content.Y), known.At(row.at), row)
		}
	})
}

func (v *View) drawMistake(f *ui.Frame, r paint.Rect, ply review.Ply, m mistake) {
	f.Round(r, 6, f.Cell)
	if m.at == v.game.Played() {
		f.Outline(r, 6, 1.5, f.Result.Ink)
	} else if f.Pointing(r) {
		f.Outline(r, 6, 1, f.Muted)
	}
	size := ply.Position.Size
	f.Add(ui.Region{
		ID: ui.ID{Name: "review.mistake", Index: m.at}, Rect: r, Squares: size.Bit(ply.Played) | size.Bit(ply.Best),
		Click: func() { v.choose(m.at) },
	})
	r = r.Inset(ui.Gap, ui.Tight)
	title := r.CutTop(mistakeTitle, 0)
	button := title.CutRight(52, ui.Tight).Inset(0, ui.Hair)
	f.Button(button, ui.Button{ID: ui.ID{Name: "review.why", Index: m.at}, Label: words.Get("why.ask"), Click: func() { v.showWhy(m.at) }})
	bitview.Token(f, title.CutLeft(12, ui.Snug).Centre(), 12, ply.Position.Turn)
	text := words.Get("reviewing.mistake", words.Int(m.number), words.Move(ply.Played), words.Int(ply.Loss), words.Move(ply.Best))
	f.Label(title, text, f.Bold(ui.Body))
	f.Paragraph(r, m.reason, f.Quiet(ui.Small))
}

// drawNoMistake claims nothing of the moves that are not solved.
func drawNoMistake(f *ui.Frame, r paint.Rect, known review.Review) {
	title, text := words.Get("reviewing.flawless"), words.Get("reviewing.about-flawless")
	switch first := known.Unsolved(); {
	case first == len(known.Plies):
		title, text = words.Get("reviewing.unsolved"), words.Get("reviewing.about-unsolved")
	case first > 0:
		title, text = words.Get("reviewing.flawless-from", words.Int(known.Number(first))), words.Get("reviewing.about-flawless-from")
	}
	r = r.Centre().Box(r.W-2*ui.Margin, 120)
	f.Label(r.CutTop(28, ui.Snug), title, f.Bold(ui.Heading).Centred())
	f.Paragraph(r, text, f.Quiet(ui.Body).Centred())
}
