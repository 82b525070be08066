package why

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/words"
)

// trueClauses plays a line out move by move, and returns every clause that is true of it.
func trueClauses(p othello.Position, l Line) []string {
	isCorner := func(move othello.Move) bool { return slices.Contains([]string{"a1", "d1", "a4", "d4"}, move.String()) }
	times := func(count int, one, many string) string {
		if count == 1 {
			return one
		}
		return fmt.Sprintf(many, count)
	}
	mover, other := p.Turn, words.Side(p.Turn.Other())
	replies := slices.DeleteFunc(p.After(l.Moves[0]).Moves(), func(move othello.Move) bool { return move == othello.Pass })
	clauses := []string{other + times(len(replies), " has one reply", " has %d replies")}
	if len(replies) == 0 {
		clauses = []string{other + " has no reply"}
	}
	var open []string
	for _, move := range slices.DeleteFunc(replies, func(move othello.Move) bool { return !isCorner(move) }) {
		open = append(open, move.String())
	}
	switch last := len(open) - 1; last {
	case -1:
		clauses = append(clauses, other+" cannot take a corner at once")
	case 0:
		clauses = append(clauses, other+" can take the corner "+open[0])
	default:
		clauses = append(clauses, other+" can take one of the corners "+strings.Join(open[:last], ", ")+" and "+open[last])
	}

	var corners, passes [2]int
	for _, move := range l.Moves {
		if move == othello.Pass {
			passes[p.Turn]++
		} else if isCorner(move) {
			corners[p.Turn]++
		}
		p = p.After(move)
	}
	both := func(counts [2]int, none, one, many string) string {
		var parts []string
		for _, side := range []othello.Side{mover, mover.Other()} {
			if counts[side] > 0 {
				parts = append(parts, words.Side(side)+times(counts[side], one, many))
			}
		}
		return cmp.Or(strings.Join(parts, " and "), none)
	}
	result := map[int]string{-1: fmt.Sprint(" loses by ", -l.Value), 0: " draws", 1: fmt.Sprint(" wins by ", l.Value)}
	return append(clauses,
		both(corners, "nobody takes a corner", " takes one corner", " takes %d corners"),
		both(passes, "nobody passes", " must pass once", " must pass %d times"),
		words.Side(mover)+result[cmp.Compare(l.Value, 0)],
	)
}

func TestAReasonIsTrueOfBothLinesAndTellsThemApart(t *testing.T) {
	solver, random, mistakes := solve.NewSolver(solve.Winner), rand.New(rand.NewPCG(1, 1)), 0
	for range 300 {
		for p := othello.Start(); !p.Over(); {
			move := p.Moves()[random.IntN(len(p.Moves()))]
			before, after := solver.Verdict(p), solver.Verdict(p.After(move))
			played, best := Line{append([]othello.Move{move}, after.Line...), -after.Value}, Line{before.Line, before.Value}
			if played.Value < best.Value {
				mistakes++
				checkReason(t, p, played, best)
			}
			p = after.Position
		}
	}
	if mistakes < 300 {
		t.Errorf("only %d mistakes were tried", mistakes)
	}
}

func checkReason(t *testing.T, p othello.Position, played, best Line) {
	const (
		atOnce    = "A clue: after %s, %s. After %s, %s."
		inOneLine = "A clue: in one line of best play after %s, %s. In one after %s, %s."
		noClue    = "Corners, replies and passes give no clear clue. With best play after %s, %s. After %s, %s."
	)
	forms := []string{atOnce, atOnce, inOneLine, inOneLine, noClue} // in the order of trueClauses
	reason, others := Reason(p, played, best), trueClauses(p, best)
	for kind, clause := range trueClauses(p, played) {
		if clause != others[kind] && reason == fmt.Sprintf(forms[kind], played.Moves[0], clause, best.Moves[0], others[kind]) {
			checkWeight(t, reason, p, played, best)
			return
		}
	}
	t.Fatalf("at %s, of %v and %v: %s", p, played, best, reason)
}

// checkWeight refuses a clue that is true but says nothing: a few more replies, one pass, or a corner that best play leaves alone.
func checkWeight(t *testing.T, reason string, p othello.Position, played, best Line) {
	more, fewer := bits.OnesCount64(p.After(played.Moves[0]).Legal()), bits.OnesCount64(p.After(best.Moves[0]).Legal())
	if strings.Contains(reason, " has ") && (more < 2*fewer || more-fewer < 2) {
		t.Fatalf("at %s, the replies hardly differ: %s", p, reason)
	}
	if strings.Contains(reason, "must pass") && passBalance(played)-passBalance(best) < 2 {
		t.Fatalf("at %s, the passes hardly differ: %s", p, reason)
	}
	first, _, _ := strings.Cut(reason, ". ")
	_, corners, isOpen := strings.Cut(first, " the corner")
	for ply := 1; ply < len(played.Moves); ply += 2 {
		isOpen = isOpen && !strings.Contains(corners, played.Moves[ply].String())
	}
	if isOpen {
		t.Fatalf("at %s, the opponent takes no such corner in %v: %s", p, played.Moves, reason)
	}
}

// passBalance returns the first mover's passes less the opponent's.
func passBalance(l Line) (balance int) {
	for ply, move := range l.Moves {
		if move == othello.Pass {
			balance += 1 - 2*(ply%2)
		}
	}
	return balance
}
