package solved

import (
	"context"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// problem is a position under a rule of scoring.
type problem struct {
	position othello.Position
	scoring  solve.Scoring
}

// analysis is what best play makes of a game. All views of that game share one.
type analysis struct {
	env     screen.Env
	game    *game.Game
	scoring solve.Scoring
	anchor  int // how many of the game's moves lie before the drawn tree's root

	verdicts screen.Job[problem, solve.Verdict]
	trees    screen.Job[problem, solve.Tree]
	censuses screen.Job[*solve.Tree, solve.Census]
	endgames endgames
}

func newAnalysis(env screen.Env, g *game.Game) *analysis {
	a := &analysis{env: env, game: g, anchor: g.Played()}
	g.Watch(func(game.Change) { a.anchor = g.Played() })
	return a
}

func (a *analysis) problem() problem { return problem{a.game.Position(), a.scoring} }

// update works out what is not known yet.
func (a *analysis) update() {
	defer a.showEnding()
	if a.game.Size() == othello.Eight {
		a.updateEndgame()
		return
	}
	a.endgames.solving.Stop()
	here, start := a.problem(), problem{a.game.Start(), a.scoring}
	if a.tree() == nil { // the verdict alone comes far sooner
		a.verdicts.Ask(a.env.Background, here, func(context.Context) *solve.Verdict {
			return new(solve.NewSolver(here.scoring).Verdict(here.position))
		})
	}
	a.trees.Ask(a.env.Background, start, func(context.Context) *solve.Tree { return solve.NewTree(start.position, start.scoring) })
}

// updateCensus is update for a view that counts the tree as well.
func (a *analysis) updateCensus() {
	a.update()
	if tree := a.tree(); tree != nil {
		a.censuses.Ask(a.env.Background, tree, func(context.Context) *solve.Census { return tree.Census() })
	}
}

// verdict returns what best play makes of the position, or nil while that is not known.
func (a *analysis) verdict() *solve.Verdict { return a.verdictOf(a.game.Position()) }

// verdictOf is verdict for any position of the game.
func (a *analysis) verdictOf(p othello.Position) *solve.Verdict {
	if p.Size == othello.Eight {
		return a.endgames.known[problem{p, a.scoring}]
	}
	if tree := a.tree(); tree != nil {
		return new(tree.Verdict(p))
	}
	return a.verdicts.Known(problem{p, a.scoring})
}

// tree returns the whole game from the line's start, or nil while that is being worked out and on 8×8.
func (a *analysis) tree() *solve.Tree { return a.trees.Known(problem{a.game.Start(), a.scoring}) }

// census returns the tree's, or nil while that is being worked out.
func (a *analysis) census() *solve.Census { return a.censuses.Known(a.tree()) }

// choices returns a position's moves with their values, best first, or nil if they are not known.
func (a *analysis) choices(p othello.Position) []solve.Choice {
	if verdict := a.endgames.known[problem{p, a.scoring}]; verdict != nil {
		return verdict.Choices
	}
	if tree := a.tree(); tree != nil {
		return tree.Choices(p)
	}
	return nil
}

// follow goes back to some of the game's moves and plays others from there. The drawn tree keeps its root.
func (a *analysis) follow(played int, moves ...othello.Move) {
	anchor := min(a.anchor, played)
	a.game.Rejoin(played, moves...)
	a.keepRoot(anchor)
}

// forward plays the game's next move, or at its end the best one.
func (a *analysis) forward() {
	played, moves := a.game.Played(), a.game.Moves()
	if played < len(moves) {
		a.follow(played, moves[played])
	} else if verdict := a.verdict(); verdict != nil && len(verdict.Line) > 0 {
		a.follow(played, verdict.Line[0])
	}
}

// swapLastMove plays another move in place of the one that led here.
func (a *analysis) swapLastMove(move othello.Move) {
	anchor := min(a.anchor, a.game.Played()-1)
	a.game.SwapLastMove(move)
	a.keepRoot(anchor)
}

// keepRoot puts the drawn tree's root back. It only moves on past 8×8 positions that are not solved.
func (a *analysis) keepRoot(anchor int) {
	a.anchor = anchor
	for ply := anchor; ply < a.game.Played() && a.game.Size() == othello.Eight; ply++ {
		if a.choices(a.game.At(ply)) == nil {
			a.anchor = ply + 1
		}
	}
}

// showEnding moves the drawn tree's root back from a finished game, which alone would be a tree of one node.
func (a *analysis) showEnding() {
	if a.anchor != a.game.Played() || !a.game.Position().Over() {
		return
	}
	if _, missing := a.unsolvedNearby(); !missing {
		a.keepRoot(0)
	}
}

// visit puts another game from the same start on the board, in a way that can be undone.
func (a *analysis) visit(moves []othello.Move) {
	a.game.Load(notation.Game{Start: a.game.Start(), Moves: moves})
}

// valuedColumn returns the game with what each move is worth on its square.
func (a *analysis) valuedColumn() *game.Column {
	c := a.game.Column()
	c.Overlay = a.drawValues
	return c
}

func (a *analysis) drawValues(f *ui.Frame, felt paint.Rect) {
	verdict := a.verdict()
	if verdict == nil {
		return
	}
	for _, choice := range verdict.Choices {
		if choice.Move != othello.Pass {
			bitview.Choice(f, bitview.Square(felt, a.game.Size(), choice.Move), choice.Value, choice.Value == verdict.Value)
		}
	}
}
