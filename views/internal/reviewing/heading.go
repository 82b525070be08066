package reviewing

import (
	"cmp"

	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawHeading says who played, how it ended, and how far back it is solved.
func (v *View) drawHeading(f *ui.Frame, r paint.Rect, known review.Review) {
	title := r.CutTop(28, ui.Tight)
	v.drawDepthControl(f, &title)
	result := outcome(known)
	if names := v.game.Players(); names != [2]string{} {
		drawPlayers(f, title, names)
		f.Label(r.CutLeft(f.Width(result, f.Bold(ui.Body))+1, ui.Gap), result, f.Bold(ui.Body))
	} else {
		f.Label(title, result, f.Bold(ui.Heading))
	}
	f.Label(r, v.reach(known), f.Quiet(ui.Small))
}

func drawPlayers(f *ui.Frame, r paint.Rect, names [2]string) {
	const token = 16
	style, room := f.Bold(ui.Heading), r.W/2-token-ui.Gap-ui.Margin
	for i, name := range names {
		side := othello.Side(i)
		name = ui.Fitted(f, cmp.Or(name, words.Side(side)), room, style)
		bitview.Token(f, r.CutLeft(token, ui.Gap).Centre(), token, side)
		f.Label(r.CutLeft(f.Width(name, style)+1, ui.Margin), name, style)
	}
}

func outcome(known review.Review) string {
	end := known.End
	if end.Solved && end.Position.Over() {
		return words.Verdict(solve.Verdict{Position: end.Position, Value: end.Value, End: end.Position})
	}
	if end.Position.Over() {
		return words.Get("game.over")
	}
	return words.Count("reviewing.unfinished", known.Number(len(known.Plies))-1)
}

// reach says which moves are solved, or what is being solved.
func (v *View) reach(known review.Review) string {
	study := v.solver.current
	next, left := known.Next()
	switch {
	case !left:
		return words.Get("reviewing.all-solved")
	case next.Size == othello.Four || study == nil:
		return words.Get("solve.working")
	case study.isUnderWay():
		depth := min(study.depth, study.record.Start.Empties())
		return words.Get("reviewing.solving", words.Int(next.Empties()), words.Int(depth), words.WaitForValue(depth))
	case !known.End.Solved && next.Empties() > solve.MaxEmpties:
		return words.Get("reviewing.too-early", words.Int(solve.MaxEmpties))
	case known.Unsolved() == len(known.Plies):
		return words.Get("reviewing.none-solved")
	}
	first := known.Unsolved()
	return words.Get("reviewing.solved-from", words.Int(known.Number(first)), words.Int(known.At(first).Position.Empties()))
}

func (v *View) drawDepthControl(f *ui.Frame, row *paint.Rect) {
	study := v.solver.current
	switch {
	case study == nil || v.game.Size() == othello.Four:
	case study.isUnderWay():
		f.ButtonRight(row, ui.Button{ID: ui.Named("review.stop"), Label: words.Get("reviewing.stop"), Click: v.solver.stop})
	case study.depths() != nil:
		f.MenuRight(row, ui.Named("review.deeper"), words.Get("reviewing.deeper"), func() (items []ui.Item) {
			for _, depth := range study.depths() {
				items = append(items, ui.Item{
					Label: words.Get("reviewing.depth", words.Int(depth)), Note: words.Get("reviewing.wait", words.WaitForValue(depth)),
					Click: func() { v.solver.solveTo(depth) },
				})
			}
			return items
		})
	}
}
