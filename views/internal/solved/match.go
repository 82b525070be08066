package solved

import (
	"cmp"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/player"
	"bitflip/views/internal/reviewing"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// matchView is the play against an opponent, and the puzzle in hand.
type matchView struct {
	screen.Idle
	*analysis
	yours       func() player.Source
	opponent    opponent
	human       othello.Side
	revealed    bool             // the values are shown
	puzzle      othello.Position // the zero position, which has no move, if there is none
	wantsPuzzle bool             // one is to be set up once the tree is counted
	thinking    time.Duration    // how long until the opponent moves
	onScreen    bool

	picks     screen.Job[turn, pick]
	strengths strengths
	summary   *reviewing.Summary
}

// thinkingTime lets the user see their own move before the reply.
const thinkingTime = 700 * time.Millisecond

func newMatchView(a *analysis, drafts *workbench.Drafts) *matchView {
	t := &matchView{analysis: a, opponent: nobody, yours: func() player.Source { return player.Yours(drafts) }}
	t.summary = reviewing.NewSummary(a.game)
	a.game.Watch(func(change game.Change) {
		t.promptOpponent()
		if change == game.Reviewed { // or else the opponent would leave the line that is being looked at
			t.thinking = 0
		}
	})
	return t
}

// playAgainst starts a game against one of our players, or for "" the learner's. That player has side.
func (t *matchView) playAgainst(id string, side othello.Side) {
	t.game.SetSize(othello.Four)
	t.game.SetOpening(othello.Start())
	t.setMatch(cmp.Or(opponent(id), yourPlayer), side.Other())
}

func (t *matchView) Update() {
	t.updateCensus()
	if t.wantsPuzzle {
		t.nextPuzzle()
	}
	if t.thinking > 0 && t.opponent.runsCode() {
		next := t.turn()
		t.picks.Overtake(t.env.Background, next, next.pick)
	}
	if !t.showsValues() {
		t.strengths.update(t.analysis, t.yours())
	}
}

func (t *matchView) turn() turn { return turn{t.opponent, t.yours(), t.game.Position()} }

// failure returns why the opponent cannot make its move, or nil.
func (t *matchView) failure() error {
	if picked := t.picks.Known(t.turn()); picked != nil && t.opponentIsToMove() {
		return picked.err
	}
	return nil
}

// Moving is false while a slow opponent is waited for, as a frame follows its answer.
func (t *matchView) Moving() bool {
	return t.thinking > 1 || (t.thinking == 1 && t.opponentIsReady())
}

func (t *matchView) Enter() {
	t.onScreen = true
	t.promptOpponent()
}

func (t *matchView) Leave() {
	t.onScreen, t.thinking, t.wantsPuzzle = false, 0, false
	t.picks.Stop()
	t.strengths.yours.Stop()
}

func (t *matchView) Board() screen.Board {
	c := t.game.Column()
	if t.revealed {
		c = t.valuedColumn()
	}
	c.OnMove, c.OnUndo = t.play, func() { t.game.UndoWhile(t.opponentIsToMove) }
	switch {
	case t.thinking > 0:
		c.Status = words.Get("match.thinking", words.Side(c.Turn))
	case t.failure() != nil:
		c.Status, c.Inviting = words.Get("match.move-for-it", words.Side(c.Turn)), true
	case t.puzzle == c.Position && !c.Over():
		c.Status = words.Get("match.puzzle", words.Side(c.Turn))
	}
	return c
}

func (t *matchView) setMatch(against opponent, human othello.Side) {
	t.opponent, t.human, t.puzzle = against, human, othello.Position{}
	t.promptOpponent()
}

func (t *matchView) opponentIsToMove() bool {
	p := t.game.Position()
	inMatch := t.onScreen && t.opponent != nobody && !t.game.Editing() && p.Size == othello.Four
	return inMatch && p.Turn != t.human && !p.Over()
}

func (t *matchView) promptOpponent() {
	t.thinking = 0
	if t.opponentIsToMove() {
		t.thinking = thinkingTime
	}
}

func (t *matchView) opponentIsReady() bool {
	if !t.opponent.runsCode() {
		return t.verdict() != nil
	}
	return t.picks.Known(t.turn()) != nil
}

// Tick has the opponent move once its time is up and its move is known.
func (t *matchView) Tick(dt time.Duration) {
	if t.thinking == 0 {
		return
	}
	t.thinking = max(t.thinking-dt, 1)
	switch {
	case t.thinking > 1 || !t.opponentIsReady():
	case !t.opponent.runsCode():
		t.game.Play(t.solvedMove())
	case t.failure() != nil:
		t.thinking = 0
	default:
		t.game.Play(t.picks.Known(t.turn()).move)
	}
}

// solvedMove is any of the best moves under the scoring in force, unless the opponent slips.
func (t *matchView) solvedMove() othello.Move {
	const slipsOneIn = 2
	verdict := t.verdict()
	choices := slices.Clone(verdict.Choices)
	if t.opponent == perfect || t.env.Random.IntN(slipsOneIn) != 0 {
		choices = slices.DeleteFunc(choices, func(c solve.Choice) bool { return c.Value < verdict.Value })
	}
	return choices[t.env.Random.IntN(len(choices))].Move
}

// showsValues reports whether the game's values take the place of the opponents.
func (t *matchView) showsValues() bool { return t.revealed || t.game.At(len(t.game.Moves())).Over() }

func (t *matchView) toggleValues() { t.revealed = !t.revealed }

func (t *matchView) Bindings() []ui.Binding {
	return []ui.Binding{
		ui.Bind(words.Get("why.key-back"), func() { t.game.Jump(max(t.game.Played()-1, 0)) }, "Left"),
		ui.Bind(words.Get("why.key-next"), func() { t.game.Jump(min(t.game.Played()+1, len(t.game.Moves()))) }, "Right"),
		ui.Bind(words.Get("match.reveal"), t.toggleValues, "s"),
		ui.Bind(words.Get("match.next-puzzle"), t.nextPuzzle, "z"),
	}
}
