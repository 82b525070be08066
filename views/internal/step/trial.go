package step

import (
	"context"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Trial is a game by a learner's rules, with a stepper on the call that its board comes from.
type Trial struct {
	screen.Idle
	env     screen.Env
	game    *game.Game
	stepper *Stepper // nil until there is a run
	shown   asked    // by the stepper
	picked  *rules.Part
	runs    screen.Job[asked, Run]
}

// asked is a call to one rule.
type asked struct {
	rules.Call
	rule *rules.Rule
}

// NewTrial returns the screen for the game that SetRules has returned.
func NewTrial(env screen.Env, trial *game.Game) *Trial {
	t := &Trial{env: env, game: trial}
	trial.Watch(func(game.Change) { t.picked = nil })
	return t
}

// finding returns what there is to say of one part: what it gets wrong, or else its first answer.
func (t *Trial) finding(part rules.Part) (finding rules.Finding, found bool) {
	return mostTelling(slices.DeleteFunc(t.game.Findings(), func(f rules.Finding) bool { return f.Part != part }))
}

func mostTelling(findings []rules.Finding) (finding rules.Finding, found bool) {
	if len(findings) == 0 {
		return rules.Finding{}, false
	}
	at := slices.IndexFunc(findings, func(f rules.Finding) bool { return f.Err != nil })
	if at < 0 {
		at = max(slices.IndexFunc(findings, rules.Finding.Wrong), 0)
	}
	return findings[at], true
}

// subject returns the call to be stepped.
func (t *Trial) subject() asked {
	finding, found := mostTelling(t.game.Findings())
	if t.picked != nil {
		finding, found = t.finding(*t.picked)
	}
	if found {
		return asked{finding.Call, finding.Rule}
	}
	p := t.game.Position()
	flips, move := t.game.Rules()[p.Size][rules.Flips], p.Size.First(t.game.Column().Legal())
	if flips == nil || move == othello.Pass {
		return asked{rules.Call{Part: rules.Moves, On: p}, rules.RealMoves(p.Size)}
	}
	return asked{rules.Call{Part: rules.Flips, On: p, Move: move}, flips} // no move has been made yet
}

// Update implements screen.Screen.
func (t *Trial) Update() {
	next := t.subject()
	if next.rule.Err != nil {
		t.stepper, t.shown = nil, asked{}
		return
	}
	run := t.runs.Overtake(t.env.Background, next, func(context.Context) *Run {
		kernel := next.rule.Kernel
		return Setup{Kernel: kernel, Inputs: kernel.Inputs, On: next.On}.startOn(next.rule.Arguments(next.Call))
	})
	if run == nil || next == t.shown {
		return
	}
	run.Last()
	if t.stepper == nil {
		t.stepper = New(t.env, run, t.game)
	}
	t.stepper.Run, t.shown = run, next
}

// Column returns the trial's board. Until the stepper is at its end, that is as the code finds it.
func (t *Trial) Column() *game.Column {
	c := t.game.Column()
	if t.stepper == nil || t.shown != t.subject() || t.game.Editing() {
		return c
	}
	isAhead := t.shown.Part == rules.Flips && t.shown.On == c.Position
	if isAhead {
		c.Probed = t.shown.Move
	}
	if t.stepper.Run.AtEnd() {
		return c
	}
	c.Overlay = t.stepper.drawCode
	if t.shown.Part == rules.Flips && !isAhead {
		c.Position, c.Last, c.Pending, c.Turning = t.shown.On, othello.Pass, t.shown.Move, 0
		c.Status = words.Get("status.waiting", t.shown.Move.String())
		c.OnMove = func(othello.Move) { t.stepper.Run.Last() }
	}
	return c
}

// Board implements screen.Screen.
func (t *Trial) Board() screen.Board { return t.Column() }

// Enter implements screen.Screen.
func (t *Trial) Enter() { t.game.SetShown(true) }

// Leave implements screen.Screen.
func (t *Trial) Leave() {
	t.game.SetShown(false)
	if t.stepper != nil {
		t.stepper.Leave()
	}
}

// Moving implements screen.Screen.
func (t *Trial) Moving() bool { return t.stepper != nil && t.stepper.Moving() }

// Tick implements screen.Screen.
func (t *Trial) Tick(dt time.Duration) {
	if t.stepper != nil {
		t.stepper.Tick(dt)
	}
}

// Bindings implements screen.Screen.
func (t *Trial) Bindings() []ui.Binding {
	if t.stepper == nil {
		return nil
	}
	return t.stepper.Bindings()
}

// Menus implements screen.Screen.
func (t *Trial) Menus() screen.Menus {
	if t.stepper == nil {
		return screen.Menus{}
	}
	return t.stepper.Menus()
}

// Draw draws the stepper, or says why there is nothing to step.
func (t *Trial) Draw(f *ui.Frame, r paint.Rect) {
	if t.stepper != nil {
		t.stepper.Draw(f, r)
		return
	}
	text := words.Get("status.reading")
	if next := t.subject(); next.rule.Err != nil {
		text = rules.Finding{Call: next.Call, Rule: next.rule, Err: next.rule.Err}.Sentence()
	}
	f.Paragraph(f.Card(r, ui.Margin, ui.Margin), text, f.Sans(ui.Large))
}
