package labs

import (
	"context"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// forms works out one 8×8 move on an array, on base-3 lines and on bitboards.
type forms struct {
	screen.Idle
	desk    *Desk
	given   *game.Game // the user's, or a lesson's
	example *game.Game // stands in while that has no 8×8 move; made when first needed
	game    *game.Game // the one on screen
	picked  othello.Move
	costs   screen.Job[moveQuestion, formCosts]
}

var formKernels = map[eight.Form]string{eight.Array: "PlayArray", eight.Lines: "PlayLines", eight.Bitboard: "Play64"}

func newForms(desk *Desk, from supplies) lab {
	l := &forms{desk: desk, given: from.game, game: from.game}
	l.given.Watch(func(game.Change) {
		desk.leaveStepper()
		if hasWideMove(l.given.Position()) {
			l.game = l.given
		}
	})
	return l
}

func hasWideMove(p othello.Position) bool { return p.Size == othello.Eight && p.Legal() != 0 }

// exampleEmpties makes the example a middle game, whose lines are well filled.
const exampleEmpties = 34

// Enter takes the given game if the lab can work on it, and otherwise leaves it alone.
func (l *forms) Enter() {
	if hasWideMove(l.given.Position()) {
		l.game = l.given
		return
	}
	if l.example == nil {
		l.example = game.New(l.desk.env, game.Example(exampleEmpties))
		l.example.Watch(func(game.Change) { l.desk.leaveStepper() })
	}
	l.game = l.example
	if !hasWideMove(l.game.Position()) {
		l.loadExample()
	}
}

// move returns the one that the three forms work out: the one picked, or else the first legal one, or Pass.
func (l *forms) move() othello.Move {
	p := l.game.Position()
	switch {
	case p.Size != othello.Eight:
		return othello.Pass
	case p.Legal()&p.Size.Bit(l.picked) != 0:
		return l.picked
	}
	return p.Size.First(p.Legal())
}

func (l *forms) pick(square othello.Move) {
	_, err := l.game.Position().Play(square)
	if !l.desk.env.Refuse(err) {
		l.picked = square
		l.desk.boardChanged()
	}
}

func (l *forms) Board() screen.Board {
	c, move := l.game.Column(), l.move()
	if l.desk.stepper != nil {
		c = l.desk.stepper.Column()
	}
	c.OneSize = l.game == l.example
	if move != othello.Pass && !c.Still {
		c.Probed, c.Status, c.OnMove = move, words.Get("forms.status", move.String()), l.pick
	}
	return c
}

func (l *forms) Bindings() []ui.Binding {
	if l.desk.lesson != nil { // there Enter turns the page
		return nil
	}
	return []ui.Binding{ui.Bind(words.Get("forms.example"), l.loadExample, "Enter")}
}

func (l *forms) loadExample() { l.game.Load(game.Example(exampleEmpties)) }

func (l *forms) setup(kernel *tutorials.Kernel) (step.Setup, *game.Game) {
	return moveQuestion{l.game.Position(), l.move()}.setup(kernel), l.game
}

func (l *forms) shuffled(desk *Desk, _ string) steppable {
	practice := step.PracticeGame(desk.env, othello.Eight)
	return &forms{desk: desk, given: practice, game: practice}
}

func (l *forms) Update() {
	q := moveQuestion{l.game.Position(), l.move()}
	if q.move != othello.Pass {
		l.costs.Ask(l.desk.env.Background, q, func(context.Context) *formCosts { return q.count() })
	}
}

type moveQuestion struct {
	position othello.Position
	move     othello.Move
}

func (q moveQuestion) setup(kernel *tutorials.Kernel) step.Setup {
	return step.Setup{Kernel: kernel, Inputs: []string{kernel.Inputs[0], kernel.Inputs[1], q.move.String()}, On: q.position}
}

// cost is what one move takes, counted in its trace.
type cost struct{ operations, reads int }

type formCosts map[eight.Form]cost

func (q moveQuestion) count() *formCosts {
	costs := formCosts{}
	for form, name := range formKernels {
		run, err := q.setup(tutorials.Find(name)).Start()
		if err != nil {
			panic(err) // the inputs are names of the position's own
		}
		var sum cost
		for _, op := range run.Steps {
			if op.Kind == trace.Index && !op.Result.Type.IsArray() {
				sum.reads++
			} else if op.Kind == trace.Unary || op.Kind == trace.Binary || op.Kind == trace.Library {
				sum.operations++
			}
		}
		costs[form] = sum
	}
	return &costs
}
