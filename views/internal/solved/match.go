package solved

import (
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (t *matchView) Draw(f *ui.Frame, r paint.Rect) {
	top := r.CutTop(150, ui.Gap)
	t.drawPuzzleOffer(f, f.Card(top.CutRight(top.W*0.36, ui.Gap), ui.Wide, ui.Pad))
	t.drawOpponent(f, f.Card(top, ui.Wide, ui.Pad))
	r = f.Card(r, ui.Margin, ui.Pad)
	heading := r.CutTop(26, ui.Gap)
	f.SwitchRight(&heading, ui.Named("reveal"), words.Get("match.reveal"), t.revealed, t.toggleValues)
	tree, verdict := t.tree(), t.verdict()
	if tree == nil || verdict == nil {
		drawWaiting(f, r)
		return
	}
	margins, mistakes := review(t.game, tree)
	if !t.revealed && !t.game.At(len(t.game.Moves())).Over() {
		f.Label(heading, words.Get("match.review"), f.Bold(ui.Large))
		margins, mistakes = nil, nil
	} else {
		f.Label(heading, words.Verdict(*verdict), f.Bold(ui.Large))
	}
	list := r.CutBottom(150, ui.Pad)
	t.drawGraph(f, r, margins, mistakes)
	t.drawMistakes(f, list, mistakes, margins == nil)
}

func (t *matchView) toggleValues() { t.revealed = !t.revealed }

func (t *matchView) drawOpponent(f *ui.Frame, r paint.Rect) {
	f.Label(r.CutTop(24, ui.Snug), words.Get("match.title"), f.Bold(ui.Large))
	row := r.CutTop(30, ui.Gap)
	f.Label(row.CutLeft(78, 0), words.Get("match.opponent"), f.Quiet(ui.Body))
	for i, opponent := range []opponent{nobody, fallible, perfect} {
		f.Button(row.Column(i, 3, ui.Tight), ui.Button{
			ID: ui.ID{Name: "opponent", Index: i}, Label: words.Get("match.opponent-" + strconv.Itoa(i)),
			Chosen: opponent == t.opponent, Click: func() { t.setMatch(opponent, t.human) },
		})
	}
	row = r.CutTop(30, ui.Snug)
	f.Label(row.CutLeft(78, 0), words.Get("match.you"), f.Quiet(ui.Body))
	for i, side := range []othello.Side{othello.Black, othello.White} {
		f.Button(row.Column(i, 3, ui.Tight), ui.Button{
			ID: ui.ID{Name: "human", Index: i}, Label: words.Side(side), Disabled: t.opponent == nobody,
			Chosen: side == t.human, Click: func() { t.setMatch(t.opponent, side) },
		})
	}
	f.Button(row.Column(2, 3, ui.Tight), ui.Button{ID: ui.Named("new-match"), Label: words.Get("keys.new"), Click: t.game.Restart})
	f.Label(r, words.Get("match.about-"+strconv.Itoa(int(t.opponent))), f.Quiet(ui.Small))
}

func (t *matchView) drawPuzzleOffer(f *ui.Frame, r paint.Rect) {
	f.Label(r.CutTop(24, ui.Tight), words.Get("match.puzzles"), f.Bold(ui.Large))
	f.Button(r.CutBottom(30, ui.Tight), ui.Button{
		ID:       ui.Named("puzzle"),
		Label:    words.Get("match.next-puzzle"),
		Disabled: t.census() == nil,
		Click:    t.nextPuzzle,
	})
	f.Paragraph(r, words.Get("match.about-puzzles"), f.Quiet(ui.Body))
}

// drawGraph draws Black's margin over the game. Without margins it draws the moves alone.
func (t *matchView) drawGraph(f *ui.Frame, r paint.Rect, margins []int, mistakes []mistake) {
	moves := t.game.Moves()
	axis, names := r.CutLeft(84, ui.Gap), r.CutBottom(20, ui.Gap)
	r = r.Inset(0, ui.Gap)
	places := max(len(moves)+1, 13)
	at := func(ply, margin int) paint.Point { return r.Column(ply, places, 0).At(0.5, 0.5-float64(margin)/32) }
	for margin := -16; margin <= 16; margin += 8 {
		y, label := at(0, margin).Y, words.Get("match.level")
		if margin > 0 {
			label = words.Get("match.ahead", words.Side(othello.Black), words.Int(margin))
		} else if margin < 0 {
			label = words.Get("match.ahead", words.Side(othello.White), words.Int(-margin))
		}
		f.Fill(paint.Rect{X: r.X, Y: y, W: r.W, H: 1}, f.Edge)
		f.Label(paint.Rect{X: axis.X, Y: y - 9, W: axis.W, H: 18}, label, f.Quiet(ui.Small).Righted())
	}
	for ply := range len(moves) + 1 {
		lane, name := r.Column(ply, places, 0).Union(names.Column(ply, places, 0)), words.Get("game.start")
		if ply > 0 {
			name = words.Move(moves[ply-1])
		}
		if ply == t.game.Played() {
			f.Outline(lane.Inset(ui.Hair, -ui.Snug), 6, 1.5, f.Result.Ink)
		}
		f.Label(names.Column(ply, places, 0), name, f.Mono(ui.Small).Centred())
		f.Add(ui.Region{ID: ui.ID{Name: "ply", Index: ply}, Rect: lane, Click: func() { t.game.Jump(ply) }})
		if ply > 0 && margins != nil {
			f.Line(at(ply-1, margins[ply-1]), at(ply, margins[ply]), 2.5, f.Accent.Ink)
		}
	}
	for ply, margin := range margins {
		f.Round(at(ply, margin).Box(9, 9), 5, f.Accent.Ink)
	}
	for _, mistake := range mistakes {
		mark := at(mistake.Ply+1, margins[mistake.Ply+1]).Box(34, 20)
		f.Round(mark, 10, f.Loss.Fill)
		f.Label(mark, words.Signed(-mistake.Cost), f.Bold(ui.Small).In(f.OnFill).Centred())
	}
}

func (t *matchView) drawMistakes(f *ui.Frame, r paint.Rect, mistakes []mistake, hidden bool) {
	const rows = 5
	switch {
	case hidden:
		f.Callout(r.CutTop(56, 0), words.Get("match.hidden"), f.Input, ui.Body)
	case mistakes == nil:
		f.Callout(r.CutTop(56, 0), words.Get("match.flawless"), f.Input, ui.Body)
	}
	for i, m := range mistakes {
		row := r.Column(i/rows, max((len(mistakes)+rows-1)/rows, 2), ui.Gap).Row(i%rows, rows, ui.Tight)
		f.Button(row, ui.Button{
			ID:     ui.ID{Name: "mistake", Index: i},
			Chosen: m.Ply == t.game.Played(),
			Click:  func() { t.game.Jump(m.Ply) },
		})
		bitview.Token(f, row.CutLeft(28, 0).Centre(), 12, m.Side)
		text := words.Get("match.mistake", words.Side(m.Side), words.Move(m.Move), words.Int(m.Cost), words.Move(m.Better))
		f.Label(row, text, f.Sans(ui.Body))
	}
}

func (t *matchView) Bindings() []ui.Binding {
	return []ui.Binding{
		ui.Bind(words.Get("keys.back"), func() { t.game.Jump(max(t.game.Played()-1, 0)) }, "Left"),
		ui.Bind(words.Get("keys.next"), func() { t.game.Jump(min(t.game.Played()+1, len(t.game.Moves()))) }, "Right"),
		ui.Bind(words.Get("match.reveal"), t.toggleValues, "s"),
		ui.Bind(words.Get("match.next-puzzle"), t.nextPuzzle, "z"),
	}
}
