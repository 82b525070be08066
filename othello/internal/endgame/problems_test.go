package endgame

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	easyProblems = "../../../../shared/data/fforum-1-19.obf"
	hardProblems = "../../../../shared/data/fforum-40-59.obf"
)

var hard = flag.Int("hard", 1, "how many of the problems from 40 on to solve")

// problem is a published endgame with each move's value under winner scoring.
type problem struct {
	own, opp uint64
	best     int
	values   map[uint64]int
}

func readProblems(tb testing.TB, path string) []problem {
	tb.Helper()
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("%s is absent", path)
	}
	if err != nil {
		tb.Fatal(err)
	}
	var problems []problem
	for line := range strings.Lines(strings.TrimSpace(string(text))) {
		problems = append(problems, parseProblem(tb, line))
	}
	if len(problems) < 19 {
		tb.Fatalf("read only %d problems", len(problems))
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
	for i, p := range readProblems(t, easyProblems) {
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

func TestHardProblems(t *testing.T) {
	for i, p := range readProblems(t, hardProblems)[:*hard] {
		s, began := New(true, count(^(p.own|p.opp))), time.Now()
		value, move := mustSolve(t, s, p.own, p.opp)
		if reached, listed := p.values[move]; value != p.best || !listed || reached != p.best {
			t.Errorf("problem %d: %+d by %#x, want %+d", 40+i, value, move, p.best)
		}
		t.Logf("problem %d: %+d, %d nodes, %v", 40+i, value, s.Nodes(), time.Since(began))
	}
}
