package reviewing

import (
	"slices"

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

func (s *Summary) drawMistakes(f *ui.Frame, r paint.Rect, known review.Review) {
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
		rows = append(rows, mistake{at, known.Number(at), reason, place})
		height = place.Bottom() + ui.Tight
		if at == s.game.Played() {
			s.mistakes.follow(place, r.H)
		}
	}
	f.Scroller(r, ui.Named(s.name+".mistakes"), &s.mistakes.offset, height, func(content paint.Rect) {
		for _, row := range rows {
			s.drawMistake(f, row.place.Moved(content.X, content.Y), known.At(row.at), row)
		}
	})
}

func (s *Summary) drawMistake(f *ui.Frame, r paint.Rect, ply review.Ply, m mistake) {
	f.Round(r, 6, f.Cell)
	if m.at == s.game.Played() {
		f.Outline(r, 6, 1.5, f.Result.Ink)
	} else if f.Pointing(r) {
		f.Outline(r, 6, 1, f.Muted)
	}
	size := ply.Position.Size
	f.Add(ui.Region{
		ID: ui.ID{Name: s.name + ".mistake", Index: m.at}, Rect: r, Squares: size.Bit(ply.Played) | size.Bit(ply.Best),
		Click: func() { s.choose(m.at) },
	})
	r = r.Inset(ui.Gap, ui.Tight)
	title := r.CutTop(mistakeTitle, 0)
	if s.onWhy != nil {
		button := ui.Button{ID: ui.ID{Name: s.name + ".why", Index: m.at}, Label: words.Get("why.ask"), Click: func() { s.onWhy(m.at) }}
		f.Button(title.CutRight(52, ui.Tight).Inset(0, ui.Hair), button)
	}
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

// mistakesOf returns how many moves come before each mistake.
func mistakesOf(known review.Review) (mistakes []int) {
	for at, ply := range known.Plies {
		if ply.Loss > 0 {
			mistakes = append(mistakes, at)
		}
	}
	return mistakes
}

// lines returns best play after a mistake, and after the better move.
func lines(known review.Review, at int) (played, best why.Line) {
	ply, next := known.At(at), known.At(at+1)
	played = why.Line{Moves: slices.Concat([]othello.Move{ply.Played}, next.Line), Value: ply.Value - ply.Loss}
	return played, why.Line{Moves: ply.Line, Value: ply.Value}
}
