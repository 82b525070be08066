// Package shell is the whole window as one screen: the left column, the tabs and the keys.
package shell

import (
	"math"

	"bitflip/tutorials/course"
	"bitflip/views/internal/bench"
	"bitflip/views/internal/chooser"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/lessons"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/sidebar"
	"bitflip/views/internal/solved"
	"bitflip/views/internal/state"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// The window's first and least sizes.
const (
	Width, Height       = 1280, 800
	MinWidth, MinHeight = 1024, 700
)

// leastZoom is that of a window of the least size. Below it text gets too small, so the layout gives way first.
const leastZoom = 0.9

// Zoom returns how much larger than designed a window of some size draws. A tiling window manager may ignore
// the least size. The layout can give no more then, so the picture shrinks, and in the end is cropped.
func Zoom(w, h float64) float64 {
	if w < MinWidth || h < MinHeight {
		return max(leastZoom*min(w/MinWidth, h/MinHeight), 0.4)
	}
	return max(math.Floor(min(w/Width, h/Height)*20+1e-6)/20, leastZoom)
}

// page is what a tab shows.
type page interface {
	Draw(*ui.Frame, paint.Rect)
	Bindings() []ui.Binding
}

// Shell is the window's content.
type Shell struct {
	*state.Session
	Surface  *ui.Surface
	Quit     func() // ends the program without a question
	NoFolder error  // why there is nowhere to save, if that is so

	sidebar     sidebar.Sidebar
	labs        *labs.Tab
	solver      *solved.Tab
	chooser     *chooser.Chooser
	lessons     *lessons.Tab
	about       bool
	aboutScroll float64
	pages       map[state.Tab]page
	helping     bool
	unsaved     *unsaved // the question before quitting, while it is asked
	declined    bool     // the offer of the first lesson
	column      ui.Key   // the letter of a square whose number is still to be typed
}

// New returns the window's content for a session.
func New(session *state.Session, clipboard ui.Clipboard) *Shell {
	stepper, solver := &step.Tab{Session: session}, solved.New(session)
	workbench, lab := bench.New(session, stepper), &labs.Tab{Session: session, Stepper: stepper}
	study := &lessons.Tab{Session: session, Stages: map[state.Tab]lessons.Stage{state.StepTab: stepper, state.SolveTab: solver, state.BenchTab: workbench, state.LabsTab: lab}}
	s := &Shell{
		Session: session,
		labs:    lab,
		sidebar: sidebar.Sidebar{Session: session},
		solver:  solver,
		lessons: study,
		Quit:    func() {},
		pages:   map[state.Tab]page{state.StepTab: stepper, state.SolveTab: solver, state.BenchTab: workbench, state.LabsTab: lab, state.LessonsTab: study},
	}
	s.chooser = chooser.New(session)
	s.Files = s.chooser
	s.Surface = ui.NewSurface(s, clipboard)
	s.Surface.Canvas.Least = paint.Rect{W: math.Floor(MinWidth / leastZoom), H: math.Floor(MinHeight / leastZoom)}
	return s
}

// Palette returns the colours of the theme in force.
func (s *Shell) Palette() *ui.Palette { return ui.Theme(s.Light) }

// Draw draws the window.
func (s *Shell) Draw(f *ui.Frame) {
	f.Cells = s.Size().Cells()
	f.Fill(f.View(), f.Window)
	r := f.View().Inset(12, 3)
	r.CutBottom(7, 0)
	s.drawMenuBar(f, r.CutTop(24, 3))
	if left := r.CutLeft(sidebar.Width, 12); s.HasOwnBoard() {
		s.labs.DrawBoard(f, left)
	} else {
		s.sidebar.Draw(f, left)
	}
	s.drawTabs(f, r.CutTop(34, 6))
	if s.IsNew() && !s.HasStudied() && s.Tab == state.StepTab && !s.declined {
		s.drawOffer(f, r.CutTop(40, ui.Gap))
	}
	s.pages[s.Tab].Draw(f, r)
	if s.helping {
		s.drawHelp(f)
	}
	if s.lessons.DrawGlossary(f); s.about {
		s.drawAbout(f)
	}
	if s.unsaved != nil {
		s.drawUnsaved(f)
	}
	s.chooser.Draw(f)
	if task := s.Task(); task != nil {
		drawTask(f, task)
	}
}

// drawOffer offers the first lesson, until the user does anything else.
func (s *Shell) drawOffer(f *ui.Frame, r paint.Rect) {
	f.Round(r, 10, f.Panel.Mix(f.Accent.Fill, 0.14))
	r = r.Inset(8, 6)
	f.ButtonRight(&r, ui.Button{ID: ui.Named("decline"), Label: words.Get("shell.decline"), Click: func() { s.declined = true }})
	f.ButtonRight(&r, ui.Button{ID: ui.Named("first-lesson"), Label: words.Get("lesson.begin"), Click: func() { s.OpenPage(course.Pages()[0]) }})
	f.Label(r.Inset(10, 0), words.Get("shell.offer"), f.Sans(14))
}

func (s *Shell) drawTabs(f *ui.Frame, r paint.Rect) {
	for _, tab := range state.Tabs {
		label, style := words.Get("tab."+string(tab)), f.Quiet(15)
		box := r.CutLeft(f.Width(label, f.Bold(15))+32, 4)
		if f.Pointing(box) {
			style = f.Sans(15)
		}
		if tab == s.Tab {
			style = f.Bold(15)
			f.Round(paint.Rect{X: box.X + 6, Y: box.Bottom() - 4, W: box.W - 12, H: 3}, 1.5, f.Accent.Ink)
		}
		f.Label(box.Moved(0, -1), label, style.Centred())
		f.Add(ui.Region{ID: ui.Named("tab." + string(tab)), Rect: box, TabStop: true, Click: func() { s.Show(tab) }})
	}
	r = r.Inset(0, 3)
	f.ButtonRight(&r, ui.Button{ID: ui.Named("help"), Label: words.Get("shell.keys"), Click: func() { s.helping = true }})
	r.W -= 8
	f.SwitchRight(&r, ui.Named("light"), words.Get("shell.light"), s.Light, func() { s.Light = !s.Light })
	f.SwitchRight(&r, ui.Named("motion"), words.Get("shell.motion"), !s.Still, func() { s.Still = !s.Still })
}
