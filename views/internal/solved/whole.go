package solved

import (
	"io"
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/report"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// wholeView is the whole game, counted and browsed.
type wholeView struct {
	screen.Idle
	*analysis
	browsing selection
	scroll   float64 // of the positions browsed
	show     func()  // makes this the view on screen
	onScreen bool    // and not just its summary under the tree
}

func (t *wholeView) Board() screen.Board { return t.valuedColumn() }
func (t *wholeView) Update()             { t.updateCensus() }
func (t *wholeView) Enter()              { t.onScreen = true }
func (t *wholeView) Leave()              { t.onScreen = false }

// export saves the position's row, or with all the row of every position that can follow, for a spreadsheet.
func (t *wholeView) export(all bool) {
	q := t.problem()
	t.env.Files.Save("bitflip.csv", func(w io.Writer) error {
		rows := report.NewCSV(w)
		for verdict := range report.Verdicts(q.position, q.scoring, all) {
			rows.Add(verdict)
		}
		return rows.Flush()
	})
}

// selection is the positions being browsed: the answers to a question, or a bar of a chart.
type selection struct {
	question solve.Question
	bar      int
}

// The selections that are no solve.Question.
const (
	byDiscs      solve.Question = "discs"
	byMargin     solve.Question = "margin"
	perfectGames solve.Question = "perfect"
)

func (s selection) nodes(census *solve.Census) []*solve.Node {
	switch s.question {
	case byDiscs:
		return census.ByDiscs[s.bar]
	case byMargin:
		return census.ByMargin[s.bar]
	}
	return census.Answers[s.question]
}

func (s selection) size(census *solve.Census) int {
	if s.question == perfectGames {
		return census.PerfectGames
	}
	return len(s.nodes(census))
}

func (t *wholeView) browse(s selection) {
	t.browsing, t.scroll = s, 0
	t.show()
}

// drawSummary draws the whole game in brief, under the tree.
func (t *wholeView) drawSummary(f *ui.Frame, r paint.Rect, tree *solve.Tree) {
	chart := f.Card(r.Column(0, 2, ui.Gap), ui.Wide, ui.Gap)
	if census := t.census(); census != nil {
		t.drawDiscChart(f, chart, census)
	}
	figures := f.Card(r.Column(1, 2, ui.Gap), ui.Wide, ui.Gap)
	f.Label(figures.CutTop(20, 0), words.Get("whole.title"), f.Quiet(ui.Small))
	if rows := mainFigures(tree); figures.H < 20*float64(len(rows)) {
		drawFigures(f, figures.Column(0, 2, ui.Wide), rows[:3])
		drawFigures(f, figures.Column(1, 2, ui.Wide), rows[3:])
	} else {
		drawFigures(f, figures, rows)
	}
}

type figure struct {
	key   string
	count int
}

func mainFigures(tree *solve.Tree) []figure {
	games := tree.Root.Games
	return []figure{
		{"positions", tree.Len()}, {"nodes", tree.Root.Nodes}, {"games", games.Total()},
		{"black-wins", games.BlackWins}, {"draws", games.Draws}, {"white-wins", games.WhiteWins},
	}
}

func drawFigures(f *ui.Frame, r paint.Rect, figures []figure) {
	for i, figure := range figures {
		row, number := r.Row(i, len(figures), 0), words.Int(figure.count)
		f.Label(row.CutRight(f.Width(number, f.Mono(ui.Small)), ui.Tight), number, f.Mono(ui.Small))
		f.Label(row, words.Get("whole."+figure.key), f.Sans(ui.Body))
	}
}

func (t *wholeView) Draw(f *ui.Frame, r paint.Rect) {
	tree, census := t.tree(), t.census()
	if census == nil {
		drawWaiting(f, f.Card(r, 0, 0))
		return
	}
	left := r.CutLeft(262, ui.Gap)
	t.drawQuestions(f, f.Card(left.CutBottom(290, ui.Gap), ui.Pad, ui.Gap), census)
	figures := f.Card(left, ui.Wide, ui.Gap)
	f.Label(figures.CutTop(22, ui.Hair), words.Get("whole.title"), f.Quiet(ui.Small))
	f.Menu(figures.CutBottom(28, ui.Snug), ui.Named("export"), words.Get("whole.export"), func() []ui.Item {
		return []ui.Item{
			{Label: words.Get("whole.export-one"), Click: func() { t.export(false) }},
			{Label: words.Get("whole.export-all"), Click: func() { t.export(true) }},
		}
	})
	drawFigures(f, figures, append(mainFigures(tree),
		figure{"symmetry", census.UpToSymmetry}, figure{"won", census.Wins}, figure{"drawn", census.Draws}, figure{"lost", census.Losses}))
	t.drawDiscChart(f, f.Card(r.CutTop(140, ui.Gap), ui.Wide, ui.Gap), census)
	t.drawMarginChart(f, f.Card(r.CutTop(140, ui.Gap), ui.Wide, ui.Gap), census)
	t.drawBrowser(f, f.Card(r, ui.Pad, ui.Gap), tree, census)
}

func (t *wholeView) drawQuestions(f *ui.Frame, r paint.Rect, census *solve.Census) {
	f.Label(r.CutTop(22, ui.Tight), words.Get("whole.find"), f.Quiet(ui.Small))
	questions := append([]solve.Question{perfectGames}, solve.Questions()...)
	for i, question := range questions {
		row, s := r.Row(i, len(questions), ui.Tight), selection{question: question}
		f.Button(row, ui.Button{ID: ui.Named("question." + string(question)), Chosen: s == t.browsing, Click: func() { t.browse(s) }})
		row = row.Inset(ui.Gap, 0)
		f.Label(row.CutRight(50, ui.Hair), words.Int(s.size(census)), f.Mono(ui.Small).Righted())
		f.Label(row, words.Get("question."+string(question)), f.Sans(ui.Body))
	}
}

func (t *wholeView) drawBrowser(f *ui.Frame, r paint.Rect, tree *solve.Tree, census *solve.Census) {
	const pitch = 82
	s := t.browsing
	number := words.Int(s.bar)
	if s.question == byMargin {
		number = words.Signed(s.bar)
	}
	found := words.Count("found."+string(s.question), s.size(census), number)
	f.Paragraph(r.CutTop(38, ui.Tight).Inset(ui.Tight, 0), found, f.Sans(ui.Body))
	if s.question == perfectGames {
		t.drawPerfectGames(f, r, tree, census.PerfectGames)
		return
	}
	nodes, across := s.nodes(census), int((r.W-10)/pitch)
	f.Scroller(r, ui.Named("found"), &t.scroll, float64((len(nodes)+across-1)/across)*(pitch+14), func(content paint.Rect) {
		first := int(t.scroll/(pitch+14)) * across
		for i := first; i < min(len(nodes), first+across*(int(r.H/pitch)+2)); i++ {
			node := nodes[i]
			row := paint.Rect{X: content.X, Y: content.Y + float64(i/across)*(pitch+14), W: content.W - 10, H: pitch + 14}
			box := row.Column(i%across, across, 0)
			board := box.At(0.5, 0).Add(0, 39).Box(70, 70)
			bitview.Position(f, board, node.Position, othello.Pass)
			if node.Position == t.game.Position() {
				f.Outline(board.Inset(-ui.Hair, -ui.Hair), 7, 2.5, f.Result.Ink)
			}
			caption := box.CutBottom(20, 0)
			bitview.Token(f, caption.Centre().Add(-18, 0), 10, node.Position.Turn)
			style := f.Bold(ui.Small).In(bitview.ValueHue(f, node.Value).Ink)
			f.Write(words.Signed(node.Value), caption.Centre().X-8, caption.Centre().Y, style)
			f.Add(ui.Region{ID: ui.ID{Name: "position", Index: i}, Rect: board, TabStop: true, Click: func() { t.visit(node.Route()) }})
		}
	})
}

func (t *wholeView) drawPerfectGames(f *ui.Frame, r paint.Rect, tree *solve.Tree, count int) {
	const pitch, mostListed = 30, 200
	f.Scroller(r, ui.Named("found"), &t.scroll, pitch*float64(min(count, mostListed)), func(content paint.Rect) {
		i := 0
		for game := range tree.PerfectGames() {
			row := content.CutTop(pitch-4, ui.Tight)
			row.W -= 12
			if row.Y > r.Bottom() {
				break
			}
			f.Button(row, ui.Button{
				ID:     ui.ID{Name: "game", Index: i},
				Label:  words.Line(game),
				Code:   true,
				Chosen: slices.Equal(game, t.game.Moves()),
				Click:  func() { t.visit(game) },
			})
			i++
		}
	})
}

func (t *wholeView) Bindings() []ui.Binding {
	const page = 192
	return []ui.Binding{
		ui.Bind(words.Get("keys.scroll-down"), func() { t.scroll += page }, "Down", "PageDown"),
		ui.Bind(words.Get("keys.scroll-up"), func() { t.scroll -= page }, "Up", "PageUp"),
	}
}
