package labs

import (
	"fmt"
	"slices"

	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/words"
)

// Lesson is what a lesson's page asks of a lab.
type Lesson struct {
	Lab, Setting string
	Beside       bool              // only its board is shown
	Kernel       *tutorials.Kernel // stepped on that board, if not nil
	Inputs       []string          // for Kernel, in place of the board's
	Asks         bool              // Kernel's results are hidden
}

// Check returns an error unless there is such a lab with such a setting.
func (l Lesson) Check() error {
	i := slices.Index(IDs(), l.Lab)
	if i < 0 {
		return fmt.Errorf("no lab is called %q", l.Lab)
	}
	settings := table[i].settings
	if l.Setting != "" && (settings == nil || !slices.Contains(settings(), l.Setting)) {
		return fmt.Errorf("the lab %s has no setting %q", l.Lab, l.Setting)
	}
	return nil
}

// Open makes a lab of the page's own, as its text describes it.
func (l Lesson) Open(env screen.Env, g *game.Game) *Desk {
	d := &Desk{id: l.Lab, env: env, lesson: &l}
	d.lab = table[slices.Index(IDs(), l.Lab)].open(d, supplies{game: g, shogi: &shogiGame{}, setting: l.Setting})
	if d.holdsKernel() {
		d.phase = 1
		d.followBoard()
	}
	return d
}

// holdsKernel reports whether a lesson keeps the stepper in the lab's place for good.
func (d *Desk) holdsKernel() bool { return d.lesson != nil && d.lesson.Kernel != nil }

// followBoard starts the lesson's kernel again if the learner has changed the board under it.
func (d *Desk) followBoard() {
	kernel := d.lesson.Kernel
	column, isShogi := d.lab.Board().(*shogiColumn)
	if isShogi && !column.suits(kernel.Name, column.square) {
		*column.shogiGame = shogiGame{}
		column.prepare()
		d.env.Say(words.Get("lesson.lab-is-fixed"))
	}
	setup, g := d.lab.(steppable).setup(kernel)
	setup.Asks = d.lesson.Asks
	if d.lesson.Inputs != nil {
		setup.Inputs = d.lesson.Inputs
	}
	if d.stepper == nil || !slices.Equal(d.stepper.Run.Inputs, setup.Inputs) {
		d.start(setup, g)
	}
}
