package reviewing

import (
	"context"
	"slices"

	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
)

// study is one game under one rule of scoring, and how much of it is solved.
type study struct {
	record notation.Game
	known  review.Review
	depth  int // the empty squares that it is to be solved back to
}

func recordOf(g *game.Game) notation.Game {
	return notation.Game{Start: g.Start(), Moves: slices.Clone(g.Moves())}
}

func (s *study) isAbout(g *game.Game) bool {
	return s.record.Start == g.Start() && slices.Equal(s.record.Moves, g.Moves())
}

// isWanted reports whether a position is within the depth that was asked for.
func (s *study) isWanted(p othello.Position) bool { return p.Empties() <= s.depth || p.Over() }

func (s *study) isUnderWay() bool {
	next, left := s.known.Next()
	return left && s.isWanted(next)
}

// depths returns those that the study can still be taken to, the nearest first.
func (s *study) depths() (depths []int) {
	const stride = 2
	next, left := s.known.Next()
	if !left {
		return nil
	}
	most := min(s.record.Start.Empties(), solve.MaxEmpties)
	for depth := next.Empties(); depth <= most; depth++ {
		if depth == most || (depth%stride == 0 && depth >= review.UsualEmpties) {
			depths = append(depths, depth)
		}
	}
	return depths
}

// take keeps a review if it goes further back. A new reviewer first covers old ground.
func (s *study) take(fresh review.Review) {
	if fresh.End.Solved && fresh.Unsolved() <= s.known.Unsolved() {
		s.known = fresh
	}
}

// solver solves the game that is being reviewed in the background, and remembers the last few.
type solver struct {
	env      screen.Env
	current  *study // nil before the first frame
	studies  []*study
	reviewer *review.Reviewer // the one at work on current, or nil; its table goes with it
	job      screen.Job[*review.Reviewer, error]
}

func (s *solver) update(g *game.Game, scoring solve.Scoring) {
	s.collect()
	if wanted := s.studyOf(g, scoring); wanted != s.current {
		s.release()
		s.current = wanted
	}
	if !s.current.isUnderWay() {
		s.release()
		return
	}
	if s.reviewer == nil {
		s.reviewer = review.New(s.current.record, scoring, s.current.depth)
	}
	reviewer, depth := s.reviewer, s.current.depth
	failure := s.job.Ask(s.env.Background, reviewer, func(ctx context.Context) *error {
		return new(reviewer.Solve(ctx, depth, func(review.Review) {}))
	})
	if failure != nil && s.env.Refuse(*failure) {
		s.stop()
		return
	}
	if g.Size() == othello.Eight { // 4×4 is done within a frame or two
		s.env.Pulse()
	}
}

func (s *solver) studyOf(g *game.Game, scoring solve.Scoring) *study {
	const mostKept = 50
	for _, kept := range s.studies {
		if kept.isAbout(g) && kept.known.Scoring == scoring {
			return kept
		}
	}
	fresh := &study{record: recordOf(g), known: review.Blank(recordOf(g), scoring), depth: review.UsualEmpties}
	s.studies = append(s.studies[max(len(s.studies)-mostKept, 0):], fresh)
	return fresh
}

// leftAlone returns how many moves, from the first on, are neither solved nor going to be.
func (s *solver) leftAlone(known review.Review) int {
	count := known.Unsolved()
	for s.current != nil && count > 0 && s.current.isWanted(known.At(count-1).Position) {
		count--
	}
	return count
}

// collect takes up the answers that have arrived.
func (s *solver) collect() {
	if s.reviewer != nil {
		s.current.take(s.reviewer.Review())
	}
}

// release ends the work, and keeps its answers.
func (s *solver) release() {
	s.collect()
	s.job.Forget()
	s.reviewer = nil
}

// stopUnlessAbout frees the cores when the game has become another. The work resumes if it comes back.
func (s *solver) stopUnlessAbout(g *game.Game) {
	if s.current != nil && !s.current.isAbout(g) {
		s.release()
	}
}

func (s *solver) solveTo(depth int) {
	s.release()
	s.current.depth = depth
}

func (s *solver) stop() {
	if s.reviewer != nil {
		s.solveTo(0)
	}
}

// deepen goes to the nearest depth on offer.
func (s *solver) deepen() {
	if s.current == nil || s.current.isUnderWay() {
		return
	}
	if depths := s.current.depths(); depths != nil {
		s.solveTo(depths[0])
	}
}
