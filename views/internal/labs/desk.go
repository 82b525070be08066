package labs

import (
	"cmp"
	"time"

	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Desk is one lab, with its animation and the stepper that can take its place.
type Desk struct {
	id       string
	env      screen.Env
	lab      lab
	phase    float64 // of the lab's animation
	stepper  *step.Stepper
	practice *Desk                   // Predict's, with a lab of its own; nil otherwise
	owner    *Desk                   // whose practice this is, or nil
	editCopy func(*tutorials.Kernel) // nil in a lesson
	lesson   *Lesson                 // nil on the Labs tab
}

func newDesk(env screen.Env, row entry, from supplies) *Desk {
	d := &Desk{id: row.id, env: env, phase: 1}
	d.lab = row.open(d, from)
	return d
}

// front returns the desk that is on screen.
func (d *Desk) front() *Desk { return cmp.Or(d.practice, d) }

// content returns the lab, or the stepper in its place.
func (d *Desk) content() screen.Screen {
	if stepper := d.Stepper(); stepper != nil {
		return stepper
	}
	return d.lab
}

// Stepper returns the one on screen, or nil.
func (d *Desk) Stepper() *step.Stepper { return d.front().stepper }

// Board implements screen.Screen.
func (d *Desk) Board() screen.Board { return d.front().lab.Board() }

// Menus implements screen.Screen.
func (d *Desk) Menus() screen.Menus { return d.content().Menus() }

// Awaited implements screen.Screen.
func (d *Desk) Awaited() ui.ID { return d.content().Awaited() }

// Enter implements screen.Screen.
func (d *Desk) Enter() { d.lab.Enter() }

// Leave implements screen.Screen.
func (d *Desk) Leave() {
	d.content().Leave()
	d.lab.Leave()
	d.leaveStepper()
}

// Update implements screen.Screen.
func (d *Desk) Update() {
	if d.holdsKernel() {
		d.followBoard()
	}
	d.lab.Update()
}

// Moving implements screen.Screen.
func (d *Desk) Moving() bool { return d.phase < 1 || d.content().Moving() }

// Tick implements screen.Screen.
func (d *Desk) Tick(dt time.Duration) {
	const length = 1400 * time.Millisecond
	d.phase = min(d.phase+float64(d.env.Settings.Paced(dt))/float64(length), 1)
	d.content().Tick(dt)
}

// Bindings implements screen.Screen.
func (d *Desk) Bindings() []ui.Binding {
	keys := d.content().Bindings()
	switch {
	case d.holdsKernel():
		return keys
	case d.Stepper() != nil:
		return append(keys, ui.Bind(words.Get("lab.back"), d.leaveStepper, "Escape"))
	}
	return append(keys, ui.Bind(words.Get("keys.replay"), d.animate, " "))
}

// Draw implements screen.Screen.
func (d *Desk) Draw(f *ui.Frame, r paint.Rect) {
	stepper := d.Stepper()
	if stepper == nil || d.holdsKernel() {
		d.content().Draw(f, r)
		return
	}
	var others []ui.Button
	if d.editCopy != nil {
		others = append(others, step.EditButton(func() { d.editCopy(stepper.Run.Kernel) }))
	}
	stepper.DrawInPlace(f, r, words.Get("lab.back"), d.leaveStepper, others...)
}

// animate starts the lab's animation again.
func (d *Desk) animate() { d.phase = 0 }

// motion returns how much of that animation to draw.
func (d *Desk) motion() float64 { return d.env.Settings.Motion(d.phase) }

// asking reports whether a result is hidden in the stepper, so that the board must not show it.
func (d *Desk) asking() bool { return d.stepper != nil && d.stepper.Run.Question() != nil }

// stepping returns a click that puts a kernel on the stepper, in the lab's place and on the lab's own board.
func (d *Desk) stepping(kernel string) func() {
	return func() {
		setup, g := d.lab.(steppable).setup(tutorials.Find(kernel))
		d.start(setup, g)
	}
}

func (d *Desk) start(setup step.Setup, g *game.Game) {
	run, err := setup.Start()
	if d.env.Refuse(err) {
		return
	}
	d.stepper = step.New(d.env, run, g)
	if d.lesson == nil {
		d.stepper.Practise = d.practise
	}
}

// leaveStepper goes back to the lab, as when its board has changed under the run.
func (d *Desk) leaveStepper() {
	if !d.holdsKernel() {
		d.stepper, d.practice = nil, nil
	}
}

// boardChanged clears away what was said and shown of the board as it was. In Predict that is the end of the round.
func (d *Desk) boardChanged() {
	d.env.Hush()
	d.leaveStepper()
	if d.owner != nil {
		d.owner.leaveStepper()
	}
}

// practise runs the stepper's kernel on a random board, with its results hidden. The user's own lab stays as it is.
func (d *Desk) practise() {
	kernel, practice := d.stepper.Run.Kernel, &Desk{id: d.id, env: d.env, phase: 1, owner: d}
	shuffled := d.lab.(steppable).shuffled(practice, kernel.Name)
	practice.lab = shuffled
	setup, g := shuffled.setup(kernel)
	setup.Asks = true
	practice.start(setup, g)
	if practice.stepper == nil {
		return
	}
	practice.stepper.Practise, practice.stepper.StopPractice = d.practise, func() { d.practice = nil }
	d.stepper.Leave()
	d.practice = practice
	d.env.Hush()
}

// drawStatus draws the last message, or else what there is to do.
func (d *Desk) drawStatus(f *ui.Frame, r paint.Rect, usual string) {
	notice, hue := d.env.Notice, f.Input
	if notice.Wrong {
		hue = f.Loss
	}
	if d.owner != nil {
		usual = words.Get("quiz.position")
	}
	f.Callout(r, cmp.Or(notice.Text, usual), hue, ui.Body)
}
