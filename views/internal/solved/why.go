package solved

import (
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/why"
	"bitflip/views/internal/words"
)

// answer is what takes the tree's place when the user asks why.
type answer struct {
	screen.Screen
	holds func() bool // the game and the rule are still those that it is about
}

func (t *treeView) exit() why.Exit {
	return why.Exit{Label: words.Get("why.leave"), Leave: func() { t.answer = nil }}
}

// beforeMistake returns the verdict before the last move if that move is known to be worse than the best, or else nil.
func (t *treeView) beforeMistake() *solve.Verdict {
	if t.game.Played() == 0 || t.verdict() == nil {
		return nil
	}
	before := t.verdictOf(t.game.At(t.game.Played() - 1))
	if before == nil || before.ValueOf(t.game.LastMove()) == before.Value {
		return nil
	}
	return before
}

func (t *treeView) showMistake() {
	before, after, move := t.beforeMistake(), t.verdict(), t.game.LastMove()
	if before == nil {
		return
	}
	played := why.Line{Moves: slices.Concat([]othello.Move{move}, after.Line), Value: -after.Value}
	best := why.Line{Moves: before.Line, Value: before.Value}
	asked, ply := t.problem(), t.game.Played()
	holds := func() bool {
		return t.problem() == asked && t.game.Played() == ply && t.game.At(ply-1) == before.Position
	}
	soFar := notation.Game{Start: t.game.Start(), Moves: t.game.Moves()[:ply-1]}
	t.answer = &answer{why.NewMistake(t.env, soFar, played, best, t.exit()), holds}
}

// hasStrategy reports whether a side has a win still to force, in a game that is solved whole.
func (t *treeView) hasStrategy() bool {
	return t.tree() != nil && !t.game.Position().Over() && t.verdict().Value != 0
}

func (t *treeView) showStrategy() {
	tree := t.tree()
	if t.hasStrategy() {
		t.answer = &answer{why.NewStrategy(t.env, tree, t.game, t.exit()), func() bool { return t.tree() == tree }}
	}
}

// whyButtons returns the one question that fits the position, if any does. A lesson's tree takes none.
func (t *treeView) whyButtons() []ui.Button {
	switch {
	case t.stepMove == nil:
	case t.beforeMistake() != nil:
		return []ui.Button{{ID: ui.Named("why"), Label: words.Get("why.ask-move", words.Move(t.game.LastMove())), Click: t.showMistake}}
	case t.hasStrategy():
		return []ui.Button{{ID: ui.Named("why"), Label: words.Get("why.ask"), Click: t.showStrategy}}
	}
	return nil
}

func (t *treeView) Update() {
	t.updateCensus()
	if t.answer != nil && !t.answer.holds() {
		t.answer = nil
	}
	if t.answer != nil {
		t.answer.Update()
	}
}

func (t *treeView) Board() screen.Board {
	if t.answer != nil {
		return t.answer.Board()
	}
	return t.valuedColumn()
}

func (t *treeView) Moving() bool { return t.answer != nil && t.answer.Moving() }

func (t *treeView) Tick(dt time.Duration) {
	if t.answer != nil {
		t.answer.Tick(dt)
	}
}

// Leave closes the answer, so that whoever comes back finds the tree and their own game.
func (t *treeView) Leave() { t.answer = nil }
