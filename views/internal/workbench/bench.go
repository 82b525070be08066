// Package workbench is a learner's code, what it gives, and whether it is right for every input: as a tab, and as an exercise.
package workbench

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// bench is one open draft. The tab and an exercise each lay its parts out in their own way.
type bench struct {
	screen.Idle
	env      screen.Env
	game     *game.Game
	drafts   *Drafts
	id       draftID
	checker  checker
	inputs   map[string]string // as typed, by parameter
	result   int               // which of several is shown
	stepping stepping
	stepped  buildQuestion // what the stepper shows
	choices  choices
	verdict  verdict
	trails   bitTrails
	view     codeView
	adopt    func(source string) // gives a function that is pasted into one line a draft of its own
}

func newBench(env screen.Env, g *game.Game, drafts *Drafts, id draftID) *bench {
	t := &bench{
		env: env, game: g, drafts: drafts, id: id, inputs: map[string]string{},
		checker: checker{background: env.Background}, stepping: stepping{env: env},
	}
	t.verdict.bench, t.trails.bench = t, t
	t.choices.bench, t.view.seeking = t, t.Draft().Path != ""
	return t
}

var editorID = ui.Named("editor")

// Stepper returns the one that has the editor's place, or nil.
func (t *bench) Stepper() *step.Stepper { return t.stepping.stepper }

// Draft returns the open draft.
func (t *bench) Draft() store.Draft { return t.drafts.get(t.id) }

func (t *bench) question() buildQuestion {
	q := buildQuestion{id: t.id, draft: t.Draft(), size: t.game.Size(), a1Low: t.env.Settings.A1Low}
	if t.id.IsLine() { // its text cannot tell
		q.draft.Language = cmp.Or(q.draft.Language, languageKeys[lang.Go])
	}
	q.exercise = t.drafts.exercise(t.id)
	if q.exercise == nil {
		q.answers = t.drafts.Answers()
	}
	if q.draft.AgainstDraft != "" {
		rival := draftID(q.draft.AgainstDraft)
		q.rival, q.rivalTitle = t.drafts.get(rival), t.drafts.title(rival)
	}
	if q.draft.Path != "" || q.rival.Path != "" {
		q.revision = t.drafts.files.revision
	}
	return q
}

// Update implements screen.Screen.
func (t *bench) Update() {
	q := t.question()
	t.checker.startProof(q)
	t.verdict.takeUpProof() // it may be answered at once, and a case that fails gives the run its inputs
	t.checker.startRun(q, t.setup)
	t.verdict.seekRepair(q)
	t.inspect(t.checker.builds.Known(q))
	switch b := t.checker.builds.Known(q); {
	case b == nil:
	case t.Stepper() == nil:
		t.seekFunction(b)
	case q != t.stepped && t.Stepper().Run.Quiz == nil:
		t.stepped = q
		t.stepAgain(b)
	}
	if t.choices.open != nil && t.choices.open.busy {
		t.env.Pulse()
	}
	t.keepIfPassed()
}

// stepAgain renews the trace of code that has changed on disk. Code that no longer runs is shown with its fault.
func (t *bench) stepAgain(b *build) {
	if b.Err != nil {
		t.backToEditor()
		return
	}
	setup, old := t.setup(b.Kernel), t.Stepper().Run.Setup
	if prove.SameSignature(old.Kernel.Func, b.Kernel.Func) {
		setup.Inputs, setup.On = old.Inputs, old.On
	}
	t.stepping.renew(setup)
}

// Enter puts the caret in the editor.
func (t *bench) Enter() { t.backToEditor() }

// Leave implements screen.Screen. A proof goes on, as its time is short.
func (t *bench) Leave() {
	t.stepping.stop()
	t.choices.close()
}

func (t *bench) backToEditor() {
	t.stepping.stop()
	t.env.Focus(editorID)
}

// Board implements screen.Screen.
func (t *bench) Board() screen.Board {
	if t.Stepper() != nil {
		return t.stepping.board()
	}
	if t.verdict.onBoard() {
		return t.verdict.column()
	}
	return t.game.Column()
}

// Awaited implements screen.Screen.
func (t *bench) Awaited() ui.ID {
	if t.Stepper() != nil {
		return t.Stepper().Awaited()
	}
	return editorID
}

// Menus implements screen.Screen.
func (t *bench) Menus() screen.Menus {
	if t.Stepper() != nil {
		return t.Stepper().Menus()
	}
	return screen.Menus{}
}

// Moving implements screen.Screen.
func (t *bench) Moving() bool { return t.Stepper() != nil && t.Stepper().Moving() }

// Tick implements screen.Screen.
func (t *bench) Tick(dt time.Duration) {
	if t.Stepper() != nil {
		t.Stepper().Tick(dt)
	}
}

// Bindings implements screen.Screen.
func (t *bench) Bindings() []ui.Binding {
	if t.Stepper() != nil {
		return append(t.Stepper().Bindings(), ui.Bind(words.Get("step.edit-own"), t.backToEditor, "Escape"))
	}
	keys := []ui.Binding{ui.Bind(words.Get("bench.step"), t.stepDraft, "Ctrl+Enter")}
	if t.formats() {
		keys = append(keys, ui.Bind(words.Get("bench.format"), t.format, "Ctrl+Shift+f"))
	}
	if !t.id.isFolder() {
		keys = append(keys, ui.Bind(words.Get("bench.save"), t.save, "Ctrl+s"))
	}
	keys = append(keys, ui.Bind(words.Get("editor.key-round"), t.nextRound, "Ctrl+r"))
	if trails := t.trails.attended(); trails != nil {
		keys = append(keys, trails.Bindings()...)
	}
	return append(keys, ui.EditorKeys()...)
}

// setup returns a kernel with the inputs of the bench, or with those of the failing case while that stands.
func (t *bench) setup(kernel *tutorials.Kernel) step.Setup {
	if t.verdict.standsFor(kernel) {
		return t.verdict.failure.setup(kernel, t.game.PositionOn(tutorials.SizeFor(kernel.Func)))
	}
	setup := step.Setup{Kernel: kernel, Inputs: slices.Clone(kernel.Inputs), On: t.game.PositionOn(tutorials.SizeFor(kernel.Func))}
	for i, param := range kernel.Func.Params {
		if typed := t.inputs[param.Name]; typed != "" {
			setup.Inputs[i] = typed
		} else if setup.Inputs[i] == "move" && setup.On.Legal() != 0 {
			setup.Inputs[i] = setup.On.Moves()[0].String()
		}
	}
	return setup
}

// shownInputs returns what the boxes read. A failing case is spelt by its values, as "black" would be taken for the user's own board.
func (t *bench) shownInputs(kernel *tutorials.Kernel) []string {
	setup := t.setup(kernel)
	if !t.verdict.standsFor(kernel) {
		return setup.Inputs
	}
	c := t.verdict.failure
	for i, input := range c.Inputs {
		isNamedWord := setup.Inputs[i] != written(input) && input.Type.Width == c.run.Size.Cells()
		setup.Inputs[i] = written(input)
		if isNamedWord && bits.OnesCount64(input.Bits) == 1 {
			setup.Inputs[i] = c.run.Size.First(c.run.Reordered(input.Bits)).String()
		}
	}
	return setup.Inputs
}

// setInput changes an input, and reports whether it is a value. An empty text brings back the first one.
func (t *bench) setInput(kernel *tutorials.Kernel, param int, text string) bool {
	_, err := kernel.Argument(param, text, t.setup(kernel).On)
	if text != "" && t.env.Refuse(err) {
		return false
	}
	if t.verdict.standsFor(kernel) { // the case becomes the user's own, so that only one input changes
		for i, input := range t.verdict.failure.Inputs {
			t.inputs[kernel.Func.Params[i].Name] = written(input)
		}
		t.verdict.dismissed = true
	}
	t.inputs[kernel.Func.Params[param].Name] = text
	t.env.Hush()
	return true
}

// stepDraft steps the source as it is now, which the checker may not have caught up with.
func (t *bench) stepDraft() {
	q := t.question()
	if t.verdict.stands() && t.verdict.failure.build == t.checker.builds.Known(q) {
		t.stepFailure(t.verdict.failure, 0)
		return
	}
	t.stepping.after(func() func() {
		b := compile(q)
		return func() {
			if b.Err == nil && t.question().draft == q.draft {
				t.stepped = q
				t.stepping.start(t.setup(b.Kernel))
			}
		}
	})
}

// stepFailure steps the inputs on which a proof failed, from one step on. If they are a position, that is on the stepper's board.
func (t *bench) stepFailure(c *failure, index int) {
	t.stepped = t.question()
	t.stepping.startFailure(c.setup(c.build.Kernel, othello.Position{Size: c.run.Size}), c, index)
}
