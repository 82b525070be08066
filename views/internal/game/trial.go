package game

import (
	"cmp"
	"errors"
	"slices"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/words"
)

// A trial is a second game, played by a learner's rules. The real game lends it a position and is not touched after that,
// so nothing that saves, writes or solves a game can come upon a trial's moves.

// SetRules starts a trial from the game's position, and returns it. If one is under way, its moves are played again by these
// rules, as far as they allow. A game that is fixed can have a trial too.
func (g *Game) SetRules(set rules.Set) *Game {
	if g.trial == nil {
		g.trial = New(g.env, notation.Game{Start: g.Position()})
		g.trial.opening = g.opening
	}
	t := g.trial
	whole := *cmp.Or(t.uncut, &t.line)
	t.history = history{line: whole, referee: rules.NewReferee(set)}
	t.keepPlayable()
	t.changed(Replaced)
	t.uncut = &whole
	return t
}

// Trial returns the game that is played by a learner's rules, or nil.
func (g *Game) Trial() *Game { return g.trial }

// EndTrial throws the trial away.
func (g *Game) EndTrial() {
	g.trial = nil
	g.env.Hush()
}

// IsTrial reports whether the game is played by a learner's rules.
func (g *Game) IsTrial() bool { return g.referee != nil }

// Rules returns a trial's.
func (g *Game) Rules() rules.Set { return g.referee.Rules() }

// SetShown says whether a trial is on screen. While it is, it takes what is pasted or opened in the real game's place.
func (g *Game) SetShown(shown bool) { g.shown = shown }

// LoadTrial puts a game on a trial's board, as far as the rules allow its moves.
func (g *Game) LoadTrial(record notation.Game) {
	g.replace(record.Start, slices.Clone(record.Moves))
	g.keepPlayable()
	g.changed(Replaced)
	if g.played < len(record.Moves) {
		g.tryMove(record.Moves[g.played]) // to say why it stops here
	} else if g.played > 0 {
		g.turnFrom(g.At(g.played - 1))
	}
}

// keepPlayable cuts the line at the first move that the rules refuse.
func (h *history) keepPlayable() {
	p := h.start
	for ply, move := range h.moves {
		if h.referee.Check(p, move) != nil {
			h.moves, h.played, h.loaded = h.moves[:ply:ply], min(h.played, ply), min(h.loaded, ply)
			return
		}
		p = h.after(p, move)
	}
}

// tryMove reports whether a trial's rules allow a move, and says why if they do not.
func (g *Game) tryMove(move othello.Move) bool {
	p := g.Position()
	moves, err := g.referee.Moves(p), g.referee.Check(p, move)
	switch {
	case err == nil:
	case !errors.Is(err, rules.ErrNotOffered):
		g.changed(Replaced)
		if moves.Err == nil {
			g.failed = move
		}
	case moves.Rule == nil:
		_, err = p.Play(move)
		g.env.Refuse(err)
	case g.referee.Over(p):
		g.env.Warn(words.Get("illegal.game-over"))
	case move == othello.Pass:
		g.env.Warn(words.Get("rules.no-pass", moves.Rule.Title(), words.Side(p.Turn)))
	case moves.Real&p.Size.Bit(move) != 0:
		g.env.Warn(words.Get("rules.wrongly-refused", moves.Rule.Title(), move.String()))
	default:
		g.env.Warn(words.Get("rules.refused", moves.Rule.Title(), move.String()))
	}
	return err == nil
}

// Findings returns what a trial's own rules make of the board: the last move's flips, the legal moves, and both counts.
// A move whose flips failed takes the last one's place.
func (g *Game) Findings() []rules.Finding {
	var all []rules.Finding
	p := g.Position()
	if g.failed != othello.Pass {
		all = append(all, g.referee.Ask(rules.Call{Part: rules.Flips, On: p, Move: g.failed}))
	} else if g.LastMove() != othello.Pass {
		all = append(all, g.referee.Ask(rules.Call{Part: rules.Flips, On: g.At(g.played - 1), Move: g.LastMove()}))
	}
	all = append(all, g.referee.Moves(p))
	if g.referee.Stuck(p) { // the other side's moves decide between a pass and the end
		all = append(all, g.referee.Moves(p.After(othello.Pass)))
	}
	all = append(all, g.referee.Count(p, othello.Black), g.referee.Count(p, othello.White))
	return slices.DeleteFunc(all, func(f rules.Finding) bool { return f.Rule == nil })
}

// strayed reports whether the real rules would have refused one of a trial's moves, or played it otherwise.
func (h *history) strayed(before othello.Position, move othello.Move) bool {
	truly, err := before.Play(move)
	return err != nil || truly != h.after(before, move)
}
