package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
)

func TestAStatusLineNeverWrapsAndLeavesNothingBehind(t *testing.T) {
	const columns = 12
	row, cursor := slices.Repeat([]rune{' '}, columns), 0
	status := statusLine{write: func(text string) {
		for _, char := range text {
			if char == '\r' {
				cursor = 0
				continue
			}
			row[cursor] = char // panics if the line wraps
			cursor++
		}
	}}
	for _, step := range [][2]string{{"Drawing… 10% of it", "Drawing… 1…"}, {"short", "short"}, {"longer…", "longer…"}} {
		status.show(step[0], columns)
		if got := strings.TrimSpace(string(row)); got != step[1] {
			t.Errorf("the terminal shows %q, want %q", got, step[1])
		}
	}
	status.clear()
	if strings.TrimSpace(string(row)) != "" || cursor != 0 {
		t.Errorf("%q is left, with the cursor at %d", string(row), cursor)
	}
}

func TestPerftInPartsCountsTheSameAndReachesItsEnd(t *testing.T) {
	for depth := range 18 { // past the passes and the end of every game
		counter := &leafCounter[othello.Position]{children: othelloChildren, perft: othello.Position.Perft}
		counter.count(othello.Start(), depth, wholeTree)
		done := float64(counter.done.Load()) / wholeTree
		if want := othello.Start().Perft(depth); int(counter.leaves.Load()) != want || done < 0.999 || done > 1 {
			t.Errorf("depth %d: %d leaves, want %d; %v is done", depth, counter.leaves.Load(), want, done)
		}
	}
}

func TestExportSaysWhenItReplacesAFile(t *testing.T) {
	line := "export|" + filepath.Join(t.TempDir(), "count.png") + "|CountFields|7"
	for _, replaces := range []bool{false, true} {
		status, stdout, stderr := run(line, "")
		if status != 0 || stdout != "" || strings.Contains(stderr, "Replaced") != replaces {
			t.Errorf("status %d, %q and %q", status, stdout, stderr)
		}
	}
}

func TestAFileInPlaceOfAPositionIsToldOfTheFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"game.txt", "d3", "startpos"} {
		if err := os.WriteFile(name, []byte("d3 d4"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, command := range []string{"review", "games", "solve", "stats", "perft|2"} {
		check(t, transcript{line: command + "|game.txt", status: badInput, want: []string{"game.txt is a file", "--file"}})
	}
	check(t,
		transcript{line: "solve|--json|d3", want: []string{`"turn":"white"`}},
		transcript{line: "perft|4|startpos", want: []string{"719731"}},
	)
}
