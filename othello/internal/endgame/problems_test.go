package endgame

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"
)

const problemsPath = "../../../../shared/data/fforum-1-19.obf"

// problem is a published endgame with each move's value under winner scoring.
type problem struct {
	own, opp uint64
	best     int
	values   map[uint64]int
}

func readProblems(tb testing.TB) []problem {
	tb.Helper()
	text, err := os.ReadFile(problemsPath)
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("%s is absent", problemsPath)
	}
	if err != nil {
		tb.Fatal(err)
	}
	var problems []problem
	for line := range strings.Lines(strings.TrimSpace(string(text))) {
		problems = append(problems, parseProblem(tb, line))
	}
	if len(problems) != 19 {
		tb.Fatalf("read %d problems, want 19", len(problems))
	}
	return problems
}

// parseProblem reads the board, the side to move and moves like "C4:+2".
func parseProblem(tb testing.TB, line string) problem {
	tb.Helper()
	fields := strings.Fields(strings.ReplaceAll(line, ";", " "))
	p := problem{best: belowAll, values: map[uint64]int{}}
	for i, cell := range []byte(fields[0]) {
		if cell == fields[1][0] {
			p.own |= at(i%8, i/8)
		} else if cell != '-' {
			p.opp |= at(i%8, i/8)
		}
	}
	for _, field := range fields[2:] {
		value, err := strconv.Atoi(field[3:])
		if err != nil {
			tb.Fatal(err)
		}
		p.values[at(int(field[0]-'A'), int(field[1]-'1'))] = value
		p.best = max(p.best, value)
	}
	return p
}

func TestEveryPublishedMoveValue(t *testing.T) {
	for i, p := range readProblems(t) {
		s := New(true, count(^(p.own | p.opp)))
		value, move := mustSolve(t, s, p.own, p.opp)
		if reached, legal := p.values[move]; value != p.best || !legal || reached != p.best {
			t.Errorf("problem %d: %+d by %#x, want %+d", i+1, value, move, p.best)
		}
		for move, want := range p.values {
			own, opp := play(p.own, p.opp, move)
			if value, _ := mustSolve(t, s, own, opp); -value != want {
				t.Errorf("problem %d, move %#x: %+d, want %+d", i+1, move, -value, want)
			}
		}
	}
}
