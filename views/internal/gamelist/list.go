// Package gamelist is the box that lists the games of a file, to pick one.
package gamelist

import (
	"bitflip/othello/notation"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

var (
	filterID = ui.Named("games.filter")
	tableID  = ui.Named("games.table")
)

// NeedsChoice reports whether a reading is of several records, none of which can stand for it. Board strings are a batch instead.
func NeedsChoice(reading notation.Reading) bool {
	isBatch := reading.Form == notation.BoardString || reading.Form == notation.BoardAndMoves
	return len(reading.Skipped) > 0 || len(reading.Games) > 1 && !isBatch
}

// List can stand over any tab. It keeps its file, filter and place while it is closed.
type List struct {
	focus func(ui.ID)
	pick  func(notation.Game, notation.Header)

	archive      *Archive // nil until a file of several games has been read
	open         bool
	filter       string
	matches      []int // indices of games
	games        table
	skipped      table
	showsSkipped bool
}

// New returns a list without a file. pick takes the game that the user opens.
func New(focus func(ui.ID), pick func(notation.Game, notation.Header)) *List {
	return &List{focus: focus, pick: pick}
}

// Hold takes another file's games, and leaves the list closed.
func (l *List) Hold(archive *Archive) {
	*l = List{focus: l.focus, pick: l.pick, archive: archive, skipped: table{rows: len(archive.Skipped)}}
	l.setFilter("")
}

// HasGames reports whether there is a list to go back to.
func (l *List) HasGames() bool { return l.archive != nil }

// Show opens the list as it was left, if it has games.
func (l *List) Show() {
	l.open, l.showsSkipped, l.games.clicked = l.HasGames(), false, false
	if l.open {
		l.focus(filterID)
	}
}

// Bindings has the key that leads back to the list, if there is one.
func (l *List) Bindings() []ui.Binding {
	if !l.HasGames() {
		return nil
	}
	return []ui.Binding{ui.Bind(words.Get("games.return-menu"), l.Show, "Ctrl+l")}
}

// Close takes the list off the screen.
func (l *List) Close() { l.open = false }

func (l *List) showSkipped() {
	l.showsSkipped = true
	l.focus(tableID)
}

func (l *List) setFilter(text string) {
	l.filter, l.matches = text, l.archive.matching(text)
	l.games = table{rows: len(l.matches)}
}

// openChosen hands over the chosen game, and reports whether there is one.
func (l *List) openChosen() bool {
	if len(l.matches) == 0 {
		return false
	}
	l.Close()
	chosen := l.matches[l.games.chosen]
	l.pick(l.archive.Games[chosen], l.archive.Headers[chosen])
	return true
}

// steer lets keys move through the games while the caret is in the filter.
func (l *List) steer(key ui.Key) bool {
	movesCaret := l.filter != "" && (key == "Home" || key == "End")
	return !movesCaret && l.games.move(key)
}
