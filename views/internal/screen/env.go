package screen

import (
	"math/rand/v2"
	"slices"
	"time"

	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Env is what the window lends to a screen. It holds no screen's state.
type Env struct {
	*Notices
	Settings   *Settings
	Files      *Files
	Background Background
	Random     *rand.Rand

	Changed func()       // something that is saved has changed
	Focus   func(ui.ID)  // gives the keys to a box of the next frame
	Show    func(Screen) // brings a tab to the front
	Copy    func(string) // puts text on the clipboard
	Pulse   func()       // has a frame drawn a little later, to show progress
	Post    func(func()) // runs a change on the UI thread; it alone may be called from any goroutine
}

// Settings are the user's choices. Whoever changes one calls Env.Changed.
type Settings struct {
	Light   bool
	Still   bool // no motion
	Explain bool // each move is stepped through
	Speed   float64
	A1Low   bool // 8×8 words are read and written with a1 at bit 0
}

// Toggle returns a click that turns a setting on or off.
func (e Env) Toggle(setting *bool) func() {
	return func() {
		*setting = !*setting
		e.Changed()
	}
}

// speeds are the choices, slowest first.
var speeds = []float64{0.25, 0.5, 1, 2, 4}

// ChangeSpeed goes some choices faster or slower; with wrap, the fastest leads to the slowest.
func (e Env) ChangeSpeed(by int, wrap bool) {
	at := slices.Index(speeds, e.Settings.Speed) + by
	if wrap {
		at %= len(speeds)
	}
	e.Settings.Speed = speeds[min(max(at, 0), len(speeds)-1)]
	e.Changed()
}

// Paced returns how much of an animation passes in some real time.
func (s *Settings) Paced(dt time.Duration) time.Duration { return time.Duration(float64(dt) * s.Speed) }

// Motion returns how much of an animation to draw: all of it at once if motion is off.
func (s *Settings) Motion(phase float64) float64 {
	if s.Still {
		return 1
	}
	return phase
}

// Save implements Saver.
func (s *Settings) Save(work *store.Work) {
	p := &work.Place
	p.Light, p.Still, p.Plain, p.Speed, p.A1Low = s.Light, s.Still, !s.Explain, s.Speed, s.A1Low
}

// Restore implements Saver.
func (s *Settings) Restore(work store.Work) {
	p := work.Place
	*s = Settings{Light: p.Light, Still: p.Still, Explain: !p.Plain, Speed: 1, A1Low: p.A1Low}
	if slices.Contains(speeds, p.Speed) {
		s.Speed = p.Speed
	}
}

// Notice is a message about the last thing that the user did.
type Notice struct {
	Text  string
	Wrong bool
}

// Warning returns a notice that something went wrong.
func Warning(text string) Notice { return Notice{Text: text, Wrong: true} }

// Notices holds the one notice that is on screen.
type Notices struct{ Notice Notice }

// Say shows a message.
func (n *Notices) Say(text string) { n.Notice = Notice{Text: text} }

// Warn shows a message that something went wrong.
func (n *Notices) Warn(text string) { n.Notice = Warning(text) }

// Hush takes the message away.
func (n *Notices) Hush() { n.Notice = Notice{} }

// Refuse shows why something could not be done, and reports whether err is such a reason.
func (n *Notices) Refuse(err error) bool {
	if err != nil {
		n.Warn(words.Error(err))
	}
	return err != nil
}
