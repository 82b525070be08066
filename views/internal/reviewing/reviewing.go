// Package reviewing is Solve's review of the user's game: its moves, the graph of its value, and its mistakes.
package reviewing

import (
	"time"

	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/why"
	"bitflip/views/internal/words"
)

// View is the review. The chosen move is the one that the game is about to make, so the board shows the choice that its player had.
type View struct {
	screen.Idle
	Summary
	env      screen.Env
	scoring  *solve.Scoring
	tryAgain func() // plays on from the board against the perfect opponent
	solver   solver

	aside screen.Screen // a move's flips or a mistake's two lines, in the review's place; nil otherwise
	list  follower
}

// New returns the review of a game, under a rule of scoring that may change.
func New(env screen.Env, g *game.Game, scoring *solve.Scoring, tryAgain func()) *View {
	v := &View{env: env, scoring: scoring, tryAgain: tryAgain, solver: solver{env: env}}
	v.Summary = Summary{game: g, name: "review", onWhy: v.showWhy}
	g.Watch(func(game.Change) {
		v.aside = nil
		v.solver.stopUnlessAbout(g)
	})
	return v
}

// Suits reports whether a game has gone far enough to be reviewed. Fewer moves are an opening, which only leads to a position.
func Suits(g *game.Game) bool {
	end := g.At(len(g.Moves()))
	return len(g.Moves()) > 0 && (end.Over() || end.Empties() <= end.Size.Start().Empties()/2)
}

// Update implements screen.Screen.
func (v *View) Update() {
	before := v.solver.current
	v.solver.update(v.game, *v.scoring)
	if v.solver.current != before {
		v.aside = nil
	}
	if v.aside != nil {
		v.aside.Update()
	}
}

// known returns what is known of the game as it is now, which a gesture may have changed since the last frame.
func (v *View) known() review.Review {
	if s := v.solver.current; s != nil && s.isAbout(v.game) {
		return s.known
	}
	return review.Blank(recordOf(v.game), *v.scoring)
}

// chooseMistake goes to the nearest mistake in a direction, if there is one.
func (v *View) chooseMistake(direction int) {
	plies := v.known().Plies
	for at := v.game.Played() + direction; at >= 0 && at < len(plies); at += direction {
		if plies[at].Loss > 0 {
			v.choose(at)
			return
		}
	}
}

func (v *View) showWhy(at int) {
	known := v.known()
	if known.At(at).Loss == 0 {
		return
	}
	v.choose(at)
	played, best := lines(known, at)
	soFar := notation.Game{Start: v.game.Start(), Moves: v.game.Moves()[:at]}
	v.aside = why.NewMistake(v.env, soFar, played, best, why.Exit{Label: words.Get("reviewing.back"), Leave: v.comeBack})
}

func (v *View) stepFlips(at int) {
	moves := v.game.Moves()
	if at == len(moves) || moves[at] == othello.Pass {
		return
	}
	v.choose(at)
	stepper, err := step.OfMove(v.env, v.game.Position(), moves[at])
	if !v.env.Refuse(err) {
		v.aside = step.Aside{Stepper: stepper, BackLabel: words.Get("reviewing.back"), GoBack: v.comeBack}
	}
}

func (v *View) comeBack() { v.aside = nil }

func (v *View) retry() {
	if v.canRetry() {
		v.tryAgain()
	}
}

// canRetry reports whether the perfect opponent could play on from the board.
func (v *View) canRetry() bool {
	ply := v.known().At(v.game.Played())
	return ply.Solved && !ply.Position.Over()
}

// Bindings implements screen.Screen.
func (v *View) Bindings() []ui.Binding {
	if v.aside != nil {
		return v.aside.Bindings()
	}
	keys := []ui.Binding{
		ui.Bind(words.Get("why.key-next"), func() { v.choose(v.game.Played() + 1) }, "Right"),
		ui.Bind(words.Get("why.key-back"), func() { v.choose(v.game.Played() - 1) }, "Left"),
		ui.Bind(words.Get("reviewing.key-next"), func() { v.chooseMistake(1) }, "Down"),
		ui.Bind(words.Get("reviewing.key-back"), func() { v.chooseMistake(-1) }, "Up"),
		ui.Bind(words.Get("reviewing.key-first"), func() { v.choose(0) }, "Home"),
		ui.Bind(words.Get("reviewing.key-last"), func() { v.choose(len(v.game.Moves())) }, "End"),
		ui.Bind(words.Get("why.key-ask"), func() { v.showWhy(v.game.Played()) }, "y"),
		ui.Bind(words.Get("reviewing.key-step"), func() { v.stepFlips(v.game.Played()) }, "s"),
		ui.Bind(words.Get("reviewing.retry"), v.retry, "z"),
	}
	if v.game.Size() == othello.Eight {
		keys = append(keys,
			ui.Bind(words.Get("reviewing.deeper"), v.solver.deepen, "o"),
			ui.Bind(words.Get("reviewing.stop"), v.solver.stop, "Escape"),
		)
	}
	return keys
}

// Menus implements screen.Screen.
func (v *View) Menus() screen.Menus {
	if v.aside != nil {
		return v.aside.Menus()
	}
	return screen.Menus{}
}

// Moving implements screen.Screen.
func (v *View) Moving() bool { return v.aside != nil && v.aside.Moving() }

// Tick implements screen.Screen.
func (v *View) Tick(dt time.Duration) {
	if v.aside != nil {
		v.aside.Tick(dt)
	}
}

// Leave closes what stands in the review's place. The solving goes on.
func (v *View) Leave() { v.comeBack() }

// Draw implements screen.Screen.
func (v *View) Draw(f *ui.Frame, r paint.Rect) {
	if v.aside != nil {
		v.aside.Draw(f, r)
		return
	}
	known := v.known()
	top := f.Card(r.CutTop(r.H*0.4, ui.Gap), ui.Margin, ui.Pad)
	v.drawHeading(f, top.CutTop(52, ui.Snug), known)
	v.drawGraph(f, top, known, plot{moves: len(known.Plies), early: v.solver.leftAlone(known)})
	v.drawList(f, f.Card(r.CutLeft(max(r.W*0.48, 372), ui.Gap), ui.Gap, ui.Gap), known)
	v.drawMistakes(f, f.Card(r, ui.Pad, ui.Pad), known)
}
