package game

import (
	"errors"
	"io/fs"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/gamelist"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Loader reads what is pasted or opened into a game.
type Loader struct {
	List *gamelist.List // of the last file that held several games

	game   *Game
	loaded func()            // hears that the game has been replaced
	shogi  func(string) bool // takes an SFEN instead
	pasted string            // stays in the column's box until it reads
	asked  int               // counts the texts given, so that a slow one cannot replace a later one
}

// NewLoader returns a loader for a game, whose column has a box to paste into from then on.
func NewLoader(g *Game, loaded func(), shogi func(sfen string) bool) *Loader {
	g.loader = &Loader{game: g, loaded: loaded, shogi: shogi}
	g.loader.List = gamelist.New(g.env.Focus, g.loader.pick)
	return g.loader
}

// Load reads a position or a game, and reports whether it could. A long text is read in the background.
func (l *Loader) Load(text string) bool {
	const quickly = 16 << 10
	if len(text) > quickly {
		l.LoadFile([]byte(text), nil)
		return true
	}
	l.asked++
	return l.take(understand([]byte(text), l.options(nil)))
}

// LoadFile reads a file's content in the background. folder is where it lies, or nil.
func (l *Loader) LoadFile(data []byte, folder fs.FS) {
	options := l.options(folder)
	l.takeLater(func() understood { return understand(data, options) })
}

// LoadList takes the records that have been read.
func (l *Loader) LoadList(reading notation.Reading) {
	l.takeLater(func() understood { return understood{Reading: reading}.indexed() })
}

// takeLater reads in the background, and drops the result if another text has been given meanwhile.
func (l *Loader) takeLater(read func() understood) {
	l.asked++
	asked := l.asked
	l.game.env.Say(words.Get("status.reading"))
	l.game.env.Background(func() func() {
		understood := read()
		return func() {
			if asked == l.asked {
				l.take(understood)
			}
		}
	})
}

func (l *Loader) options(folder fs.FS) notation.Options {
	return notation.Options{Size: l.target().Size(), A1Low: l.game.env.Settings.A1Low, Folder: folder}
}

// target is the game that takes what is read.
func (l *Loader) target() *Game {
	if trial := l.game.trial; trial != nil && trial.shown {
		return trial
	}
	return l.game
}

// LoadGame puts a game on the board.
func (l *Loader) LoadGame(record notation.Game) { l.loadNamed(record, notation.Header{}) }

func (l *Loader) loadNamed(record notation.Game, header notation.Header) {
	if l.target().IsTrial() {
		l.target().LoadTrial(record)
		return
	}
	l.game.Load(record)
	l.game.players = [2]string{header.Black, header.White}
	l.loaded()
}

func (l *Loader) pick(record notation.Game, header notation.Header) {
	l.loadNamed(record, header)
	if !l.target().IsTrial() {
		l.game.env.Say(words.Picked(header) + words.Komi(header))
	}
}

func (l *Loader) take(u understood) bool {
	l.List.Close() // a file can be dropped on it, and it would hide the answer
	if u.sfens != nil {
		return l.shogi(u.sfens[0])
	}
	if l.game.env.Refuse(u.err) {
		return false
	}
	if u.archive != nil {
		l.List.Hold(u.archive)
	}
	if gamelist.NeedsChoice(u.Reading) {
		l.game.env.Hush()
		l.List.Show()
		return true
	}
	l.loadNamed(u.Games[0], u.Headers[0])
	if l.target().IsTrial() { // what its rules make of the game matters more than how it was read
		return true
	}
	text := words.Reading(u.Reading)
	if len(u.Games) > 1 {
		text += " " + words.Get("read.first")
	}
	l.game.env.Say(text)
	return true
}

func (l *Loader) drawBox(f *ui.Frame, r paint.Rect) {
	if l.List.HasGames() {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("games"), Label: words.Get("games.return"), Click: l.List.Show})
	}
	f.Field(r, ui.Field{
		ID: ui.Named("paste"), Value: l.pasted, Placeholder: words.Get("game.paste"), Size: ui.Small, SubmitsPaste: true,
		Change: func(text string) { l.pasted = text },
		Submit: func(text string) bool {
			loaded := l.Load(text)
			if loaded {
				l.pasted = ""
			}
			return loaded
		},
	})
}

// understood is what a text turned out to be.
type understood struct {
	notation.Reading
	archive *gamelist.Archive // nil for a single record
	sfens   []string
	err     error
}

func understand(data []byte, options notation.Options) understood {
	return readOnEitherSize(data, options).indexed()
}

func (u understood) indexed() understood {
	if len(u.Games)+len(u.Skipped) > 1 {
		u.archive = gamelist.Index(u.Reading)
	}
	return u
}

func readOnEitherSize(data []byte, options notation.Options) understood {
	reading, err := notation.Read(data, options)
	if options.A1Low && areNarrowWords(reading, err) { // the choice of order is for 8×8 alone
		reading, err = notation.Read(data, notation.Options{})
	}
	if err == nil {
		return understood{Reading: reading}
	}
	if options.Size == othello.Eight { // moves that fit 4×4 leave the board open
		if small, err := notation.Read(data, notation.Options{}); err == nil {
			return understood{Reading: small}
		}
	}
	return understood{sfens: notation.SFENs(data), err: err}
}

// areNarrowWords reports whether a text was taken for two 4×4 words, be they a position or overlapping.
func areNarrowWords(reading notation.Reading, err error) bool {
	if fault, refused := errors.AsType[*notation.Error](err); refused {
		return fault.Problem == notation.Overlap && fault.Size == othello.Four
	}
	return reading.Form == notation.TwoWords && reading.Games[0].Start.Size == othello.Four
}
