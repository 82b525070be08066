// Package shell is the window's content: the tabs, menus, keys and autosave. It knows the screens by their contract,
// and only tabs.go by their names.
package shell

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"bitflip/bitops/lang"
	"bitflip/othello/notation"
	"bitflip/views/internal/chooser"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Host is what the shell needs from the system, or from a test.
type Host struct {
	Clipboard  ui.Clipboard
	Background screen.Background
	Post       func(func()) // runs a change on the UI thread, from any goroutine
	Random     *rand.Rand
	Quit       func() // ends the program without a question
}

// Shell is the window's content.
type Shell struct {
	Surface *ui.Surface
	Saving  *Autosave

	env     screen.Env
	tabs    []tab
	current tab
	routes  routes
	chooser *chooser.Chooser
	quitter quitter
	about   aboutBox
	helping bool
	pulsing bool
	column  ui.Key // the letter of a square whose number is still to be typed
}

// New returns the window's content, on a new game.
func New(host Host) *Shell {
	s := &Shell{}
	s.Surface = ui.NewSurface(s, host.Clipboard)
	s.Surface.Canvas.Least = paint.Rect{W: tightWidth, H: tightHeight}
	s.Surface.Update = s.update
	s.Surface.Awaiting = func() ui.ID { return s.current.Awaited() }
	s.Surface.Copied = func(text string) { s.env.Say(words.Get("status.copied", text)) }

	notices := &screen.Notices{}
	s.chooser = chooser.New(host.Background, s.Surface.RequestFocus)
	s.Saving = &Autosave{notices: notices, background: host.Background}
	s.env = screen.Env{
		Notices: notices, Settings: &screen.Settings{Explain: true, Speed: 1}, Files: screen.NewFiles(s.chooser, notices, host.Background),
		Background: host.Background, Post: host.Post, Random: host.Random,
		Changed: s.Saving.changed, Focus: s.Surface.RequestFocus, Show: s.show, Copy: host.Clipboard.SetContent, Pulse: s.pulse,
	}
	s.quitter = quitter{env: s.env, saving: s.Saving, quit: host.Quit}
	s.tabs, s.routes = openTabs(s.env, func() screen.Screen { return s.current.Screen })
	s.Saving.savers = []screen.Saver{s.env.Settings, s.routes.game, s.routes.offer}
	for _, tab := range s.tabs {
		if saver, saves := tab.Screen.(screen.Saver); saves {
			s.Saving.savers = append(s.Saving.savers, saver)
		}
	}
	s.Saving.savers = append(s.Saving.savers, frontTab{s})
	s.current = s.tabs[0]
	s.current.Enter()
	return s
}

// Greet shows the welcome, if this is a first launch.
func (s *Shell) Greet() {
	if s.Saving.isNew {
		s.show(s.routes.welcome.Screen)
	}
}

// show brings a tab or the welcome to the front.
func (s *Shell) show(wanted screen.Screen) {
	all := append([]tab{s.routes.welcome}, s.tabs...)
	next := all[slices.IndexFunc(all, func(t tab) bool { return t.Screen == wanted })]
	before := s.frontBoard()
	s.current.Leave()
	s.current = next
	s.current.Enter()
	if !s.routes.game.ShownIn(before) || !s.routes.game.ShownIn(s.frontBoard()) {
		s.env.Hush() // what was said of one board would stand under another
	}
	s.env.Changed()
}

func (s *Shell) frontBoard() screen.Board { return screen.BoardOf(s.current.Screen) }

// frontTab is the shell's own part of the saved file.
type frontTab struct{ shell *Shell }

func (f frontTab) Save(work *store.Work) { work.Place.Tab = f.shell.current.id }

func (f frontTab) Restore(work store.Work) {
	saved := slices.IndexFunc(f.shell.tabs, func(t tab) bool { return t.id == work.Place.Tab })
	f.shell.show(f.shell.tabs[max(saved, 0)].Screen)
}

// pulse has a frame drawn a little later, to show progress without taking a processor from the work.
func (s *Shell) pulse() {
	const interval = 150 * time.Millisecond
	if s.pulsing {
		return
	}
	s.pulsing = true
	due := time.Now().Add(interval)
	s.env.Background(func() func() {
		time.Sleep(time.Until(due))
		return func() { s.pulsing = false }
	})
}

func (s *Shell) update() {
	s.routes.course.Update() // on any tab, as the Workbench marks its exercises too
	s.current.Update()
	if s.env.Files.Exporting() != nil {
		s.pulse()
	}
}

// Moving reports whether Tick has anything to do.
func (s *Shell) Moving() bool { return s.current.Moving() || s.frontBoard().Moving() }

// Tick lets time pass.
func (s *Shell) Tick(dt time.Duration) {
	s.current.Tick(dt)
	s.frontBoard().Tick(dt)
	s.Surface.Invalidate()
}

// Notices returns the message that is on screen, to be replaced.
func (s *Shell) Notices() *screen.Notices { return s.env.Notices }

// LoadGame puts a game on the user's board.
func (s *Shell) LoadGame(record notation.Game) { s.routes.loader.LoadGame(record) }

// LoadList opens the list of a file's games.
func (s *Shell) LoadList(reading notation.Reading) { s.routes.loader.LoadList(reading) }

// OpenCourse shows the course in a teacher's folder beside ours.
func (s *Shell) OpenCourse(folder string) { s.routes.course.Open(folder) }

// TakePath opens code or a folder on the Workbench, and reads any other file as a position, a game or a list of games.
func (s *Shell) TakePath(path string) {
	info, err := os.Stat(path)
	if s.env.Refuse(err) {
		return
	}
	if _, isCode := lang.LanguageOf(path); isCode || !info.Mode().IsRegular() {
		s.routes.takeSource(path)
		return
	}
	file, err := os.Open(path)
	if s.env.Refuse(err) {
		return
	}
	folder := os.DirFS(filepath.Dir(path))
	s.env.Files.Read(file, notation.MaxSize, func(data []byte) { s.routes.loader.LoadFile(data, folder) })
}

// Palette returns the colours of the theme in force.
func (s *Shell) Palette() *ui.Palette { return ui.Theme(s.env.Settings.Light) }

// Draw draws the window.
func (s *Shell) Draw(f *ui.Frame) {
	f.Fill(f.View(), f.Window)
	bar := f.View().Inset(ui.Pad, ui.Hair)
	s.drawMenuBar(f, bar.CutTop(menuBarHeight, 0))
	s.drawContent(f, contentArea(f.View()))
	if s.helping {
		s.drawHelp(f)
	}
	s.routes.loader.List.Draw(f)
	s.routes.glossary.Draw(f)
	s.about.draw(f)
	s.quitter.draw(f)
	s.chooser.Draw(f)
	if export := s.env.Files.Exporting(); export != nil {
		drawExport(f, export)
	}
}

// drawContent draws the tabs, and the screen in front with its board.
func (s *Shell) drawContent(f *ui.Frame, r paint.Rect) {
	const tabsHeight = 34
	f.Cells = s.frontBoard().Cells()
	column, tabs := s.current.Board(), r
	left := tabs.CutLeft(screen.BoardWidth, ui.Pad)
	if column != nil {
		column.Draw(f, left)
		r = tabs
	}
	r.CutTop(tabsHeight, ui.Snug)
	s.drawTabs(f, tabs.CutTop(tabsHeight, 0))
	s.current.Draw(f, r)
}

func (s *Shell) drawTabs(f *ui.Frame, r paint.Rect) {
	tabs := s.tabs
	if s.current == s.routes.welcome { // its ways in say what a newcomer cannot tell from the tabs' names
		tabs = nil
	}
	for _, tab := range tabs {
		label, style := tab.title(), f.Quiet(ui.Large)
		box := r.CutLeft(f.Width(label, f.Bold(ui.Large))+32, ui.Tight)
		if f.Pointing(box) {
			style = f.Sans(ui.Large)
		}
		if tab == s.current {
			style = f.Bold(ui.Large)
			f.Round(paint.Rect{X: box.X + 6, Y: box.Bottom() - 4, W: box.W - 12, H: 3}, 1.5, f.Accent.Ink)
		}
		f.Label(box.Moved(0, -1), label, style.Centred())
		f.Add(ui.Region{ID: ui.Named("tab." + tab.id), Rect: box, TabStop: true, Click: func() { s.show(tab.Screen) }})
	}
	if f.Exported {
		return
	}
	r = r.Inset(0, ui.Hair)
	f.ButtonRight(&r, ui.Button{ID: ui.Named("help"), Label: words.Get("shell.keys"), Click: func() { s.helping = true }})
	r.W -= ui.Gap
	settings := s.env.Settings
	f.SwitchRight(&r, ui.Named("light"), words.Get("shell.light"), settings.Light, s.env.Toggle(&settings.Light))
	f.SwitchRight(&r, ui.Named("motion"), words.Get("shell.motion"), !settings.Still, s.env.Toggle(&settings.Still))
}
