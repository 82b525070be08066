package step

import (
	"cmp"
	"time"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Tab is the Step tab: a kernel on the user's game.
type Tab struct {
	screen.Idle
	env      screen.Env
	game     *game.Game
	editCopy func(*tutorials.Kernel)
	shelf    rules.Shelf

	rulebook *rulebook // takes the place of all the rest while Your rules is open; nil otherwise
	chosen   choice    // the rules that it last had

	own       *Stepper
	practice  *Stepper // Predict's, on a game of its own; nil otherwise
	picked    bool     // the user chose the kernel, and a move did not bring it
	picking   bool
	explained bool // a move has been explained before
	onScreen  bool
}

// NewTab returns the tab, on a game's legal moves.
func NewTab(env screen.Env, g *game.Game, shelf rules.Shelf, editCopy func(*tutorials.Kernel)) *Tab {
	t := &Tab{env: env, game: g, editCopy: editCopy, shelf: shelf, own: New(env, nil, g)}
	t.own.Practise, t.own.typesInputs = t.practise, true
	t.followPosition()
	g.Watch(t.follow)
	g.OpenRules = t.OpenRules
	return t
}

// Stepper returns the one on screen.
func (t *Tab) Stepper() *Stepper { return cmp.Or(t.practice, t.own) }

// content is what has the tab's room.
func (t *Tab) content() screen.Screen {
	if t.rulebook != nil {
		return t.rulebook
	}
	return t.Stepper()
}

// OpenRules brings the tab forward, on Your rules.
func (t *Tab) OpenRules() {
	t.env.Show(t)
	if t.rulebook == nil {
		t.own.Leave()
		t.practice, t.picking = nil, false
		t.rulebook = newRulebook(t.env, t.game, t.shelf, t.chosen, t.closeRules)
		t.rulebook.Enter()
	}
}

func (t *Tab) closeRules() {
	t.rulebook.samples.Stop()
	t.chosen, t.rulebook = t.rulebook.chosen, nil
	t.game.EndTrial()
}

// Update implements screen.Screen.
func (t *Tab) Update() { t.content().Update() }

// Moving implements screen.Screen.
func (t *Tab) Moving() bool { return t.content().Moving() }

// Tick implements screen.Screen.
func (t *Tab) Tick(dt time.Duration) { t.content().Tick(dt) }

// Menus implements screen.Screen.
func (t *Tab) Menus() screen.Menus { return t.content().Menus() }

// Awaited implements screen.Screen.
func (t *Tab) Awaited() ui.ID { return t.content().Awaited() }

// Enter implements screen.Screen.
func (t *Tab) Enter() {
	t.onScreen = true
	t.content().Enter()
}

// Leave implements screen.Screen.
func (t *Tab) Leave() {
	t.onScreen = false
	t.content().Leave()
}

// Bindings implements screen.Screen.
func (t *Tab) Bindings() []ui.Binding {
	if t.rulebook != nil {
		return t.rulebook.Bindings()
	}
	if t.practice != nil {
		return append(t.practice.Bindings(), ui.Bind(words.Get("quiz.stop"), t.practice.StopPractice, "Escape"))
	}
	return append(t.own.Bindings(),
		ui.Bind(words.Get("keys.pick"), func() { t.picking = true }, "k"),
		ui.Bind(words.Get("keys.explain"), t.env.Toggle(&t.env.Settings.Explain), "x"),
	)
}

// Board implements screen.Screen.
func (t *Tab) Board() screen.Board {
	if t.rulebook != nil {
		return t.rulebook.Board()
	}
	if t.practice != nil {
		return t.practice.Column()
	}
	c := t.own.Column()
	c.OffersExplain, c.OnRestart = true, t.restart
	c.OnMove = func(move othello.Move) {
		if move != othello.Pass && move == c.Pending {
			t.own.Run.Toggle()
		} else {
			t.play(move)
		}
	}
	if t.isNew() && c.Legal() != 0 {
		c.Status, c.Inviting = words.Get("status.first", c.Moves()[0].String()), true
	}
	return c
}

// IsPlaying reports whether the tab is used as a board alone, with no move explained and no kernel picked.
func (t *Tab) IsPlaying() bool { return !t.env.Settings.Explain && !t.picked }

// isNew reports whether the user has yet to make a move.
func (t *Tab) isNew() bool { return !t.explained && !t.game.CanUndo() && !t.game.CanRedo() }

// Draw implements screen.Screen.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	if t.rulebook != nil {
		t.rulebook.Draw(f, r)
		return
	}
	t.Stepper().DrawWhole(f, r, func(bar paint.Rect) { t.drawBar(f, bar) })
}

func (t *Tab) drawBar(f *ui.Frame, r paint.Rect) {
	run := t.Stepper().Run
	f.ButtonRight(&r, EditButton(func() { t.editCopy(run.Kernel) }))
	picker := r.CutLeft(200, ui.Gap)
	f.Button(picker, ui.Button{ID: ui.Named("kernel"), Label: run.Kernel.Title, Menu: true, Click: func() { t.picking = true }})
	if t.picking {
		t.drawPicker(f, picker)
	}
	if t.practice == nil {
		DrawInputs(f, r, run.Func, run.Inputs, t.env.Notice.Text, t.setInput)
	}
}

// EditButton opens a copy of the kernel on the Workbench.
func EditButton(click func()) ui.Button {
	return ui.Button{ID: ui.Named("edit-copy"), Label: words.Get("step.edit"), Click: click}
}

func (t *Tab) practise() {
	setup, g := Practice(t.env, t.own.Run.Kernel)
	run, err := setup.Start()
	if t.env.Refuse(err) {
		return
	}
	t.env.Hush()
	t.own.Leave()
	t.practice = New(t.env, run, g)
	t.practice.Practise, t.practice.StopPractice = t.practise, func() { t.practice = nil }
}
