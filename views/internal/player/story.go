package player

import (
	"slices"

	"bitflip/bitops/trace"
	"bitflip/internal/challenge"
	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// story is the game on view: a player's worst, or the way to a position in which it fails.
type story struct {
	grade.Game                  // with a failure, its last move is a stand-in for the one that could not be made
	failure    *grade.Failure   // nil for a whole game
	stray      *challenge.Stray // if not nil, the game ends with that move
	player     *grade.Player
	side       othello.Side
	ply        int  // the move that the big board is about
	isStale    bool // the code has changed since
}

// story returns nil only for the moment before anything is known.
func (v *View) story() *story {
	g := &v.grader
	var s *story
	switch {
	case g.ground == nil:
		return nil
	case v.ours != nil:
		s = worstGame(g.ground.ladder[slices.Index(grade.Ours(), v.ours)], v.side)
	case g.latest == nil && g.isStale(): // there is nothing of the learner's to show yet
		s = worstGame(g.ground.ladder[0], v.side)
	case g.latest == nil:
		return nil
	case g.latest.failure != nil:
		s = wayTo(g.latest.failure, g.latest.of.player, g.ground.tree.Root.Position)
	case g.latest.stray != nil:
		s = wayToStray(g.latest.stray, g.latest.of.player, g.ground.tree.Root.Position)
	default:
		s = worstGame(g.latest.report, v.side)
	}
	s.isStale = s.isYours() && g.isStale()
	if v.ply != firstMistake {
		s.ply = min(v.ply, len(s.Moves)-1)
	}
	return s
}

func worstGame(report *grade.Report, side othello.Side) *story {
	s := &story{Game: report.Worst[side], player: report.Player, side: side}
	if s.Mistake != nil {
		s.ply = s.Mistake.Ply
	} else {
		s.ply = max(slices.IndexFunc(s.Positions, func(p othello.Position) bool { return p.Turn == side }), 0)
	}
	return s
}

func wayTo(failure *grade.Failure, player *grade.Player, start othello.Position) *story {
	s := &story{failure: failure, player: player, side: failure.Position.Turn, ply: len(failure.Route)}
	s.Positions = []othello.Position{start}
	for i, move := range failure.Route {
		s.Positions = append(s.Positions, s.Positions[i].After(move))
	}
	s.Moves = append(slices.Clone(failure.Route), othello.Pass)
	s.Positions = append(s.Positions, failure.Position)
	return s
}

func wayToStray(stray *challenge.Stray, player *grade.Player, start othello.Position) *story {
	route := stray.Node.Route()
	s := &story{stray: stray, player: player, side: stray.Node.Position.Turn, ply: len(route)}
	s.Moves, s.Positions = append(slices.Clone(route), stray.Picked), []othello.Position{start}
	for i, move := range s.Moves {
		s.Positions = append(s.Positions, s.Positions[i].After(move))
	}
	return s
}

// isWhole reports whether the game is played to its end.
func (s *story) isWhole() bool { return s.failure == nil && s.stray == nil }

func (s *story) isAtStray() bool { return s.stray != nil && s.ply == len(s.Moves)-1 }

// aboutStray says what the player picks, and what it should.
func (s *story) aboutStray() string {
	const mostNamed = 8
	wanted := words.Squares(othello.Four, s.stray.Wanted, mostNamed)
	return words.Get("challenge.stray", words.Side(s.side), words.Move(s.stray.Picked), wanted)
}

func (s *story) isYours() bool { return s.player.ID == "" }

// name returns that of one of ours, and the pronoun for the learner's.
func (s *story) name(pronoun string) string {
	if s.isYours() {
		return pronoun
	}
	return words.Player(s.player)
}

func (s *story) position() othello.Position { return s.Positions[s.ply] }

func (s *story) isAtFailure() bool { return s.failure != nil && s.ply == len(s.Moves)-1 }

// isPlayers reports whether the player is asked for the move on the big board. The way to a failure is anybody's play.
func (s *story) isPlayers() bool {
	if !s.isWhole() {
		return s.isAtFailure() || s.isAtStray()
	}
	return s.position().Turn == s.side && s.Moves[s.ply] != othello.Pass
}

func (s *story) isProof() bool {
	return s.isWhole() && s.isYours() && s.side == othello.White && s.Margin >= 0
}

// failureKind is the end of the keys that tell of the failure.
func (s *story) failureKind() string {
	switch {
	case s.failure.Fault == nil:
		return "illegal"
	case s.failure.Fault.IsLimit():
		return "limit"
	case s.failure.Fault.Cause == trace.Endless:
		return "endless"
	}
	return "fault"
}

// headline says what the game shows. perfect is the worst margin of perfect play as the same colour.
func (s *story) headline(perfect int) (title, note string) {
	who := s.name(words.Get("player.it"))
	side := words.Side(s.side)
	margin := words.Int(max(s.Margin, -s.Margin))
	switch {
	case s.stray != nil:
		title, note = words.Get("challenge.stray-title"), s.aboutStray()
	case s.failure != nil && len(s.failure.Route) == 0:
		title, note = words.Get("player.fails-"+s.failureKind()), words.Get("player.way-none")
	case s.failure != nil:
		title, note = words.Get("player.fails-"+s.failureKind()), words.Count("player.way", len(s.failure.Route))
	case s.isProof() && s.isStale:
		title = words.Get("player.was-proved")
	case s.isProof() && s.Margin == 0:
		title, note = words.Get("player.proved"), words.Get("player.proved-draw")
	case s.isProof():
		title, note = words.Get("player.proved"), words.Get("player.proved-win", margin)
	case s.Margin >= 0:
		title, note = words.Get("player.unbeaten", side, who), words.Get("player.closest", words.Signed(s.Margin))
	case perfect >= 0:
		title, note = words.Get("player.beaten", side, who, margin), words.Get("player.challenge", side)
	default:
		title, note = words.Get("player.beaten", side, who, margin), words.Get("player.hopeless", side, words.Int(-perfect))
	}
	if s.isStale {
		note = words.Get("player.stale-game")
	}
	return title, note
}

func (v *View) drawStory(f *ui.Frame, r paint.Rect) {
	s := v.story()
	if s == nil {
		f.Label(r, words.Get("player.waiting"), f.Quiet(ui.Body).Centred())
		return
	}
	ladder := v.grader.ground.ladder
	title, note := s.headline(ladder[len(ladder)-1].Worst[s.side].Margin)
	if s.isProof() {
		v.moment.drawBanner(f, &r, title, note, s.isStale)
	} else {
		drawHeadline(f, &r, s, title, note)
	}
	if s.failure == nil {
		v.drawMoves(f, r, s)
		return
	}
	if len(s.failure.Route) > 0 {
		v.drawMoves(f, r.CutTop(max(r.H-failureHeight(s.failure), r.H*0.4), ui.Tight), s)
	}
	drawFailure(f, r, s.failure)
}

// drawHeadline takes its room off r.
func drawHeadline(f *ui.Frame, r *paint.Rect, s *story, title, note string) {
	const narrow = 500
	heading, detail := f.Bold(ui.Heading), f.Quiet(ui.Body)
	if r.W < narrow {
		heading, detail = f.Bold(ui.Large), f.Quiet(ui.Small)
	}
	switch {
	case s.isStale:
		heading = heading.In(f.Muted)
	case !s.isWhole():
		heading = heading.In(f.Loss.Ink)
	}
	f.Paragraph(r.CutTop(f.Height(title, r.W, heading), ui.Hair), title, heading)
	f.Paragraph(r.CutTop(f.Height(note, r.W, detail), ui.Gap), note, detail)
}
