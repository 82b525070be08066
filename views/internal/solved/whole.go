package solved

import (
	"io"
	"iter"
	"slices"

	"bitflip/internal/ask"
	"bitflip/othello/solve"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/report"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// wholeView is the whole game, counted: in brief under the tree, and in full where Ask has no question.
type wholeView struct {
	*analysis
	ask func(text string) // opens Ask on a question
}

// exportItems save the position's row, or the row of every position that can follow, for a spreadsheet.
func (t *wholeView) exportItems() []ui.Item {
	export := func(all bool) {
		q := t.problem()
		t.saveCSV(report.Verdicts(q.position, q.scoring, all))
	}
	return []ui.Item{
		{Label: words.Get("whole.export-one"), Click: func() { export(false) }},
		{Label: words.Get("whole.export-all"), Click: func() { export(true) }},
	}
}

func (a *analysis) saveCSV(verdicts iter.Seq[solve.Verdict]) {
	a.env.Files.Save("bitflip.csv", func(w io.Writer) error {
		rows := report.NewCSV(w)
		for verdict := range verdicts {
			rows.Add(verdict)
		}
		return rows.Flush()
	})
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

// drawPage draws the figures, the games by their margin, and the ready-made questions with their counts.
func (t *wholeView) drawPage(f *ui.Frame, r paint.Rect, listPerfect func()) {
	tree, census := t.tree(), t.census()
	figures := f.Card(r.CutLeft(262, ui.Gap), ui.Wide, ui.Gap)
	f.Label(figures.CutTop(22, ui.Hair), words.Get("whole.title"), f.Quiet(ui.Small))
	f.Menu(figures.CutBottom(28, ui.Snug), ui.Named("export"), words.Get("whole.export"), t.exportItems)
	drawFigures(f, figures, append(mainFigures(tree),
		figure{"symmetry", census.UpToSymmetry}, figure{"won", census.Wins}, figure{"drawn", census.Draws}, figure{"lost", census.Losses}))
	t.drawQuestions(f, f.Card(r.CutBottom(172, ui.Gap), ui.Pad, ui.Gap), census, listPerfect)
	t.drawMarginChart(f, f.Card(r, ui.Wide, ui.Gap), census)
}

func (t *wholeView) drawQuestions(f *ui.Frame, r paint.Rect, census *solve.Census, listPerfect func()) {
	const rows = 4
	f.Label(r.CutTop(22, ui.Tight), words.Get("whole.find"), f.Quiet(ui.Small))
	drawn := 0
	draw := func(id string, count int, click func()) {
		box := r.Column(drawn/rows, 2, ui.Snug).Row(drawn%rows, rows, ui.Tight)
		f.Button(box, ui.Button{ID: ui.Named("question." + id), Click: click})
		box = box.Inset(ui.Gap, 0)
		f.Label(box.CutRight(f.Width(words.Int(count), f.Mono(ui.Small)), ui.Tight), words.Int(count), f.Mono(ui.Small))
		f.Label(box, words.Get("question."+id), f.Sans(ui.Body))
		drawn++
	}
	draw("perfect", census.PerfectGames, listPerfect)
	for _, example := range ask.Examples() {
		if question := solve.Question(example.ID); slices.Contains(solve.Questions(), question) {
			draw(example.ID, len(census.Answers[question]), func() { t.ask(example.Text) })
		}
	}
}

func (t *wholeView) drawPerfectGames(f *ui.Frame, r paint.Rect, scroll *float64) {
	const pitch, mostListed = 30, 200
	tree, count := t.tree(), t.census().PerfectGames
	f.Paragraph(r.CutTop(22, ui.Snug).Inset(ui.Tight, 0), words.Count("found.perfect", count), f.Sans(ui.Body))
	f.Scroller(r, ui.Named("found"), scroll, pitch*float64(min(count, mostListed)), func(content paint.Rect) {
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
