package solved

import (
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (t *matchView) Draw(f *ui.Frame, r paint.Rect) {
	t.drawBar(f, f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug))
	if err := t.failure(); err != nil && t.thinking == 0 {
		text := words.Get("match.failed", words.Error(err))
		f.Callout(r.CutTop(f.Height(text, r.W-2*ui.Pad, f.Sans(ui.Body))+ui.Margin, ui.Gap), text, f.Loss, ui.Body)
	}
	r = f.Card(r, ui.Margin, ui.Pad)
	tree, verdict := t.tree(), t.verdict()
	switch {
	case !t.reviews():
		t.drawLadder(f, r)
	case tree == nil || verdict == nil:
		drawWaiting(f, r)
	default:
		f.Label(r.CutTop(26, ui.Gap), words.Verdict(*verdict), f.Bold(ui.Large))
		margins, mistakes := review(t.game, tree)
		list := r.CutBottom(mistakesHeight(len(mistakes)), ui.Pad)
		t.drawGraph(f, r, margins, mistakes)
		t.drawMistakes(f, list, mistakes)
	}
}

// reviews reports whether the game's values take the place of the opponents.
func (t *matchView) reviews() bool { return t.revealed || t.game.At(len(t.game.Moves())).Over() }

func (t *matchView) toggleValues() { t.revealed = !t.revealed }

func (t *matchView) drawBar(f *ui.Frame, r paint.Rect) {
	f.MenuLeft(&r, ui.Named("opponent"), words.Get("match.against", t.opponent.name()), func() (items []ui.Item) {
		for _, o := range opponents() {
			items = append(items, ui.Item{Label: o.name(), Chosen: o == t.opponent, Click: func() { t.setMatch(o, t.human) }})
		}
		return items
	})
	if t.opponent != nobody {
		f.MenuLeft(&r, ui.Named("human"), words.Get("match.you", words.Side(t.human)), func() (items []ui.Item) {
			for _, side := range []othello.Side{othello.Black, othello.White} {
				choose := func() { t.setMatch(t.opponent, side) }
				items = append(items, ui.Item{Label: words.Side(side), Chosen: side == t.human, Click: choose})
			}
			return items
		})
	}
	f.SwitchRight(&r, ui.Named("reveal"), words.Get("match.reveal"), t.revealed, t.toggleValues)
	f.ButtonRight(&r, ui.Button{ID: ui.Named("puzzle"), Label: words.Get("match.next-puzzle"), Click: t.nextPuzzle})
	isOver := t.game.Position().Over()
	f.ButtonRight(&r, ui.Button{ID: ui.Named("new-match"), Label: words.Get("keys.new"), Main: isOver, Click: t.game.Restart})
}

// drawGraph draws Black's margin over the game.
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
		if ply > 0 {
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

// mistakeRows fills two columns evenly, and leaves the graph the rest of the room.
func mistakeRows(mistakes int) int { return min(max((mistakes+1)/2, 2), 5) }

func mistakesHeight(mistakes int) float64 { return 30 * float64(mistakeRows(mistakes)) }

func (t *matchView) drawMistakes(f *ui.Frame, r paint.Rect, mistakes []mistake) {
	rows := mistakeRows(len(mistakes))
	if mistakes == nil {
		f.Callout(r, words.Get("match.flawless"), f.Input, ui.Body)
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

// mistake is a move that gave something away.
type mistake struct {
	Ply          int // the moves before it
	Side         othello.Side
	Move, Better othello.Move
	Cost         int
}

// review returns Black's margin with best play before each move of the line and after the last, and the mistakes.
func review(g *game.Game, tree *solve.Tree) (margins []int, mistakes []mistake) {
	p := g.Start()
	for ply, move := range g.Moves() {
		best := tree.Choices(p)[0]
		if cost := best.Value + tree.Node(p.After(move)).Value; cost > 0 {
			mistakes = append(mistakes, mistake{ply, p.Turn, move, best.Move, cost})
		}
		margins, p = append(margins, tree.Node(p).ForBlack()), p.After(move)
	}
	return append(margins, tree.Node(p).ForBlack()), mistakes
}
