package gamelist

import (
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	numberWidth = 56
	resultWidth = 64
	sideWidth   = 256 // of the chosen game, beside the table
	longestCell = 200 // in characters, which is more than any has room for
)

// Draw draws the list, if it is open.
func (l *List) Draw(f *ui.Frame) {
	if !l.open {
		return
	}
	box := f.View().Centre().Box(1080, 660)
	f.PopUp(box, l.Close, func() {
		r := box.Inset(ui.Margin, ui.Wide)
		title := r.CutTop(30, ui.Pad)
		f.ButtonRight(&title, ui.Button{ID: ui.Named("close"), Label: words.Get("shell.close"), Click: l.Close})
		if l.showsSkipped {
			l.drawSkipped(f, title, r)
		} else {
			l.drawGames(f, title, r)
		}
	})
}

// wording holds the catalogue's keys that depend on what a file holds.
type wording struct{ count, filter, noMatch, open string }

func (a *Archive) wording() wording {
	switch {
	case a.Form == notation.BoardString:
		return wording{"games.boards", "games.filter-boards", "games.no-board", "games.open-board"}
	case a.named:
		return wording{"games.count", "games.filter-named", "games.no-match", "games.open"}
	}
	return wording{"games.count", "games.filter-moves", "games.no-match", "games.open"}
}

func (l *List) drawGames(f *ui.Frame, title, r paint.Rect) {
	keys := l.archive.wording()
	if skipped := len(l.archive.Skipped); skipped > 0 {
		label := words.Count("games.see-skipped", skipped)
		f.ButtonRight(&title, ui.Button{ID: ui.Named("games.skipped"), Label: label, Chosen: true, Wrong: true, Click: l.showSkipped})
	}
	heading := words.Count(keys.count, len(l.archive.Games))
	if len(l.matches) < len(l.archive.Games) {
		heading = words.Get("games.matching", words.Int(len(l.matches)), heading)
	}
	f.Label(title, heading, f.Bold(ui.Heading))
	side := r.CutRight(sideWidth, ui.Margin)
	f.Hint(r.CutBottom(18, ui.Snug), words.Get("games.hint"))
	f.Field(r.CutTop(32, ui.Snug), ui.Field{
		ID: filterID, Value: l.filter, Size: ui.Body, Placeholder: words.Get(keys.filter),
		Change: l.setFilter, Cancel: l.Close, Intercept: l.steer, Submit: func(string) bool { return l.openChosen() },
	})
	l.drawCells(f, cellsOf(r.CutTop(24, 0)), l.archive.headings(), f.Quiet(ui.Small))
	drawRow := func(row int, r paint.Rect) { l.drawCells(f, r, l.archive.cells(l.matches[row]), f.Sans(ui.Body)) }
	l.games.draw(f, r, drawRow, func() { l.openChosen() })
	if len(l.matches) == 0 {
		f.Label(r, words.Get(keys.noMatch), f.Quiet(ui.Body).Centred())
		return
	}
	l.drawChosen(f, side)
}

// cells are the texts of one row.
type cells struct{ number, black, white, result, event, moves string }

func (a *Archive) headings() cells {
	return cells{
		number: words.Get("games.number"), black: words.Side(othello.Black), white: words.Side(othello.White),
		result: words.Get("games.result"), event: words.Get("games.event"), moves: words.OpeningHeading(a.Reading),
	}
}

func (a *Archive) cells(game int) cells {
	header := a.Headers[game]
	return cells{
		number: words.Int(header.Number), black: header.Black, white: header.White,
		result: words.Result(a.Games[game], header), event: header.Event, moves: words.Opening(a.Games[game], longestCell),
	}
}

// drawCells shows the moves where a file has no names to tell its games apart.
func (l *List) drawCells(f *ui.Frame, r paint.Rect, row cells, style paint.Style) {
	f.Label(r.CutLeft(numberWidth, ui.Wide), row.number, style.In(f.Muted).Righted())
	if l.archive.named {
		nameWidth := (r.W - resultWidth) * 0.28
		drawShortened(f, r.CutLeft(nameWidth, ui.Gap), row.black, style)
		drawShortened(f, r.CutLeft(nameWidth, ui.Gap), row.white, style)
	}
	drawShortened(f, r.CutLeft(resultWidth, ui.Gap), row.result, style)
	if l.archive.named {
		drawShortened(f, r, row.event, style.In(f.Muted))
	} else {
		drawShortened(f, r, row.moves, style)
	}
}

// drawShortened cuts a file's text to fit. A label alone would shrink it first, and the rows would look ragged.
func drawShortened(f *ui.Frame, r paint.Rect, text string, style paint.Style) {
	f.Label(r, ui.Fitted(f, text, r.W, style), style)
}

func (l *List) drawChosen(f *ui.Frame, r paint.Rect) {
	chosen := l.matches[l.games.chosen]
	game, header := l.archive.Games[chosen], l.archive.Headers[chosen]
	end := game.End()
	bitview.Position(f, r.CutTop(r.W, ui.Pad), end, lastSquare(game))
	black, white := end.Count()
	drawPlayer(f, r.CutTop(26, 0), othello.Black, header.Black, black)
	drawPlayer(f, r.CutTop(26, ui.Gap), othello.White, header.White, white)
	f.Label(r.CutTop(20, ui.Tight), words.Length(game), f.Quiet(ui.Body))
	r.CutBottom(18, ui.Snug)
	open := ui.Button{ID: ui.Named("games.open"), Label: words.Get(l.archive.wording().open), Main: true, Click: func() { l.openChosen() }}
	f.Button(r.CutBottom(34, ui.Gap), open)
	if l.archive.missingNames != "" {
		f.Paragraph(r.CutBottom(84, ui.Gap), l.archive.missingNames, f.Quiet(ui.Small))
	}
	f.Paragraph(r, words.Quote(header.Event), f.Quiet(ui.Body))
}

func lastSquare(game notation.Game) othello.Move {
	if len(game.Moves) == 0 {
		return othello.Pass
	}
	return game.Moves[len(game.Moves)-1]
}

func drawPlayer(f *ui.Frame, r paint.Rect, side othello.Side, name string, discs int) {
	bitview.Token(f, r.CutLeft(18, ui.Gap).Centre(), 16, side)
	f.Label(r.CutRight(28, ui.Gap), words.Int(discs), f.Bold(ui.Large).Righted())
	drawShortened(f, r, words.NameOr(side, name), f.Sans(ui.Large))
}

func (l *List) drawSkipped(f *ui.Frame, title, r paint.Rect) {
	skipped := l.archive.Skipped
	f.ButtonRight(&title, ui.Button{ID: ui.Named("games.back"), Label: words.Get("games.back"), Click: l.Show})
	f.Label(title, words.Count("games.skipped", len(skipped)), f.Bold(ui.Heading))
	f.Callout(r.CutBottom(76, ui.Gap), words.Skipped(skipped[l.skipped.chosen]), f.Loss, ui.Body)
	f.Add(ui.Region{ID: tableID, Rect: r, TabStop: true, Key: l.skipped.move})
	l.skipped.draw(f, r, func(row int, r paint.Rect) { drawShortened(f, r, words.Skipped(skipped[row]), f.Sans(ui.Body)) }, func() {})
}
