package solved

import (
	"bitflip/othello/solve"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func drawWaiting(f *ui.Frame, r paint.Rect) {
	f.Label(r, words.Get("solve.working"), f.Quiet(ui.Large).Centred())
}

// drawVerdict says who wins, with a best line whose moves can be clicked. Any questions stand beside its title.
func (a *analysis) drawVerdict(f *ui.Frame, r paint.Rect, questions ...ui.Button) {
	r = f.Card(r, ui.Margin, ui.Gap)
	v := a.verdict()
	if v == nil {
		drawWaiting(f, r)
		return
	}
	title := r.CutTop(28, ui.Hair)
	for _, question := range questions {
		f.ButtonRight(&title, question)
	}
	text, bold := words.Verdict(*v), f.Bold(ui.Title)
	if f.Width(text, bold) > title.W-ui.Gap {
		bold = f.Bold(ui.Heading)
	}
	f.Label(title, text, bold)
	line := r.CutTop(28, ui.Hair)
	if len(v.Line) > 0 {
		f.ButtonRight(&line, ui.Button{
			ID:    ui.Named("best-line"),
			Label: words.Get("solve.play-line"),
			Click: func() { a.follow(a.game.Played(), v.Line...) },
		})
	}
	fitting := line.W / float64(len(words.Line(v.Line))+len(v.Line)+1) / 0.62
	style := f.Mono(min(max(fitting, ui.Small), ui.Large)).In(f.Accent.Ink)
	for i, move := range v.Line {
		width := f.Width(words.Move(move), style) + style.Size
		if fitting < ui.Small && width+style.Size > line.W { // the rest comes into view as the line is played
			f.Label(line, words.Get("solve.line-goes-on"), style)
			break
		}
		box := line.CutLeft(width, 0).Moved(-style.Size/2, 0)
		if f.Pointing(box) {
			f.Round(box, 5, f.Raised)
		}
		f.Label(box, words.Move(move), style.Centred())
		f.Add(ui.Region{
			ID:      ui.ID{Name: "line", Index: i},
			Rect:    box,
			Set:     "line",
			Squares: a.game.Size().Bit(move),
			Click:   func() { a.follow(a.game.Played(), v.Line[:i+1]...) },
		})
	}
	f.Label(r, words.Get("solve.rule-"+a.scoring.String())+" "+words.Mirrors(*v), f.Quiet(ui.Small))
}

func (a *analysis) drawScoring(f *ui.Frame, r *paint.Rect) {
	f.MenuRight(r, ui.Named("scoring"), a.scoringName(), a.scoringItems)
}

func (a *analysis) scoringName() string { return words.Get("solve.scoring-" + a.scoring.String()) }

func (a *analysis) scoringItems() (items []ui.Item) {
	for _, scoring := range []solve.Scoring{solve.Winner, solve.Discs} {
		items = append(items, ui.Item{
			Label: words.Get("solve.scoring-" + scoring.String()), Note: words.Get("solve.rule-" + scoring.String()),
			Chosen: scoring == a.scoring, Click: func() {
				a.scoring, a.anchor = scoring, a.game.Played()
				a.env.Changed()
			},
		})
	}
	return items
}
