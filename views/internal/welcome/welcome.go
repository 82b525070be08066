// Package welcome is what a newcomer meets: the first screen, and the offer of the lessons.
package welcome

import (
	"math/bits"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Ways are where the first screen leads.
type Ways struct {
	Watch   func(notation.Game) // steps through the game's last move
	Learn   func()
	Explore func()
}

// Screen is the first screen: a game of its own, its two words, and the ways in.
type Screen struct {
	screen.Idle
	env  screen.Env
	ways Ways
	game *game.Game

	played        []othello.Move   // up to the last disc placed, so without a pass after it
	before, after othello.Position // that disc; the same until there is one
	elapsed       time.Duration    // since it
}

// The disc turns first, and then the bits light up, so that the eye can follow both.
const turnTime, lightTime = 600 * time.Millisecond, 400 * time.Millisecond

// New returns the screen.
func New(env screen.Env, ways Ways) *Screen {
	s := &Screen{env: env, ways: ways}
	s.restart()
	return s
}

// Enter starts a new game.
func (s *Screen) Enter() { s.restart() }

func (s *Screen) restart() {
	start := othello.Start()
	s.game = game.New(s.env, notation.Game{Start: start})
	s.played, s.before, s.after = nil, start, start
}

// Board implements screen.Screen. The board is part of the picture.
func (s *Screen) Board() screen.Board { return nil }

// Held implements screen.Holder, so that a square can be typed.
func (s *Screen) Held() screen.Board { return board{of: s} }

// Bindings implements screen.Screen.
func (s *Screen) Bindings() []ui.Binding {
	return []ui.Binding{ui.Bind(words.Get("welcome.watch"), s.watch, "Enter")}
}

// Moving implements screen.Screen.
func (s *Screen) Moving() bool { return s.played != nil && s.elapsed < turnTime+lightTime }

// Tick implements screen.Screen.
func (s *Screen) Tick(dt time.Duration) { s.elapsed += dt }

// phase returns how far a part of the move's animation is.
func (s *Screen) phase(from, length time.Duration) float64 {
	return s.env.Settings.Motion(paint.Clamp01(float64(s.elapsed-from) / float64(length)))
}

func (s *Screen) play(move othello.Move) {
	before := s.game.Position()
	if !s.game.Play(move) {
		return
	}
	s.played, s.before, s.after, s.elapsed = slices.Clone(s.game.Moves()), before, s.game.Position(), 0
	if s.after.MustPass() {
		s.game.Play(othello.Pass)
	}
}

// watch leads to the code behind the last move, or behind a first one if none has been played.
func (s *Screen) watch() {
	record := notation.Game{Start: othello.Start(), Moves: s.played}
	if s.played == nil {
		record.Moves = record.Start.Moves()[:1]
	}
	s.ways.Watch(record)
}

func (s *Screen) flipped() uint64 { return s.before.Black&s.after.White | s.before.White&s.after.Black }

// news says what to do first, or else what the last move did.
func (s *Screen) news() string {
	if s.played == nil {
		return words.Get("welcome.invite")
	}
	changed := bits.OnesCount64(s.before.Black^s.after.Black) + bits.OnesCount64(s.before.White^s.after.White)
	mover, move := words.Side(s.before.Turn), s.played[len(s.played)-1].String()
	return words.Get("welcome.played", mover, move, tutorials.SquareList(othello.Four, s.flipped()), words.Int(changed))
}

// Draw implements screen.Screen.
func (s *Screen) Draw(f *ui.Frame, r paint.Rect) {
	const textWidth = 400
	s.drawText(f, f.Card(r.CutLeft(textWidth, ui.Pad), ui.Margin+ui.Tight, ui.Margin))
	s.drawPicture(f, f.Card(r, ui.Margin+ui.Tight, ui.Wide))
}

func (s *Screen) drawText(f *ui.Frame, r paint.Rect) {
	const wayHeight, roomy = 66, 680
	prose := f.Sans(ui.Large)
	if r.H >= roomy {
		prose = f.Sans(ui.Heading)
	}
	f.Label(r.CutTop(30, ui.Gap), words.Get("welcome.title"), f.Bold(ui.Title))
	for _, key := range []string{"welcome.game", "welcome.words"} {
		text := words.Get(key)
		f.Paragraph(r.CutTop(f.Height(text, r.W, prose), ui.Pad), text, prose)
	}
	watch := way{id: "watch", click: s.watch}
	if s.played != nil {
		watch.id, watch.main = "rewind", true
	}
	ways := r.CutBottom(3*wayHeight+2*ui.Gap, ui.Wide)
	for i, way := range []way{watch, {id: "learn", click: s.ways.Learn}, {id: "explore", click: s.ways.Explore}} {
		way.draw(f, ways.Row(i, 3, ui.Gap))
	}
	s.drawNews(f, r)
}

// drawNews draws the notice, or else the news. A long one grows up over the text.
func (s *Screen) drawNews(f *ui.Frame, r paint.Rect) {
	text, hue := s.news(), f.Accent
	switch notice := s.env.Notice; {
	case notice.Wrong:
		text, hue = notice.Text, f.Loss
	case notice.Text != "":
		text += " " + notice.Text
	}
	height := f.Height(text, r.W-2*ui.Pad, f.Sans(ui.Large)) + 2*ui.Pad
	f.Callout(paint.Rect{X: r.X, Y: r.Bottom() - height, W: r.W, H: height}, text, hue, ui.Large)
}

// way is a button with a line on where it leads.
type way struct {
	id    string // in the catalogue after "welcome."
	click func()
	main  bool
}

func (w way) draw(f *ui.Frame, r paint.Rect) {
	key, title, about := "welcome."+w.id, f.Bold(ui.Large), f.Quiet(ui.Body)
	if w.main {
		title, about = title.In(f.OnFill), about.In(f.OnFill)
	}
	f.Button(r, ui.Button{ID: ui.Named(key), Click: w.click, Main: w.main})
	r = r.Inset(ui.Wide, ui.Pad)
	f.Label(r.Row(0, 2, 0), words.Get(key), title)
	f.Label(r.Row(1, 2, 0), words.Get(key+"-about"), about)
}
