// Package labs is the Labs tab, in which each lab is one technique to play with.
package labs

import (
	"slices"

	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// lab is what a lab does for itself. Its Desk puts the stepper in its place when a kernel is stepped.
type lab interface{ screen.Screen }

// steppable is a lab with kernels, which go by their names.
type steppable interface {
	lab
	// setup returns a kernel on the lab's board, and the game that this is if it is one.
	setup(kernel *tutorials.Kernel) (step.Setup, *game.Game)
	// shuffled returns another such lab for a desk, with something random on which the kernel has work to do.
	shuffled(desk *Desk, kernel string) steppable
}

// supplies are what a lab may be made from.
type supplies struct {
	game    *game.Game
	shogi   *shogiGame
	setting string // that a lesson asks for
}

type entry struct {
	id       string // in the saved file, in lessons, and in the catalogue after "lab."
	open     func(*Desk, supplies) lab
	settings func() []string // nil if a lesson can ask for none
}

// table lists the labs in order.
var table = []entry{
	{"forms", newForms, nil},
	{"race", newRace, heatIDs},
	{"adders", newAdders, nil},
	{"multiply", newMultiply, nil},
	{"magic", newSliders, func() []string { return []string{searchSetting} }},
	{"shogi", newRotation, func() []string { return []string{fileSetting} }},
	{"values", newValues, nil},
}

// IDs names the labs, in order.
func IDs() (ids []string) {
	for _, row := range table {
		ids = append(ids, row.id)
	}
	return ids
}

// Tab is the Labs tab.
type Tab struct {
	*Desk // the open one
	env   screen.Env
	desks []*Desk
	shogi *shogiGame
}

// NewTab returns the tab. Some of its labs work on the user's game.
func NewTab(env screen.Env, g *game.Game, editCopy func(*tutorials.Kernel)) *Tab {
	t := &Tab{env: env, shogi: &shogiGame{}}
	for _, row := range table {
		desk := newDesk(env, row, supplies{game: g, shogi: t.shogi})
		desk.editCopy = editCopy
		t.desks = append(t.desks, desk)
	}
	t.Desk = t.desks[0]
	return t
}

func (t *Tab) find(id string) *Desk { return t.desks[max(slices.Index(IDs(), id), 0)] }

func (t *Tab) open(desk *Desk) {
	t.Leave()
	t.Desk = desk
	t.env.Hush()
	t.env.Changed()
	desk.Enter()
	desk.animate()
}

// LoadShogi brings a shogi lab forward with a position, and reports whether it could be read.
func (t *Tab) LoadShogi(sfen string) bool {
	t.env.Show(t)
	if _, hasShogi := t.Board().(*shogiColumn); !hasShogi {
		t.open(t.find("shogi"))
	}
	return t.Board().(*shogiColumn).load(sfen)
}

// Bindings implements screen.Screen.
func (t *Tab) Bindings() []ui.Binding {
	next := t.desks[(slices.Index(t.desks, t.Desk)+1)%len(t.desks)]
	return append(t.Desk.Bindings(), ui.Bind(words.Get("keys.lab"), func() { t.open(next) }, "v"))
}

// Draw implements screen.Screen.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	bar := f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug)
	for _, desk := range t.desks {
		key := "lab." + desk.id
		f.ButtonLeft(&bar, ui.Button{ID: ui.Named(key), Label: words.Get(key), Chosen: desk == t.Desk, Click: func() { t.open(desk) }})
	}
	t.Desk.Draw(f, r)
}

// Save implements screen.Saver.
func (t *Tab) Save(work *store.Work) { work.Place.Lab, work.Boards.Shogi = t.id, t.shogi.sfen() }

// Restore implements screen.Saver.
func (t *Tab) Restore(work store.Work) {
	t.Desk = t.find(work.Place.Lab)
	*t.shogi = shogiGame{saved: work.Boards.Shogi}
}
