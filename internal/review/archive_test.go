package review

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"bitflip/othello/notation"
	"bitflip/othello/solve"
)

var wholeArchive = flag.Bool("whole-archive", false, "review all twelve games of 1977, not only the quickest")

// A WTHOR record holds Black's discs with best play from the number of empty squares in the file's header.
func TestTheGamesOf1977HaveTheArchivesValues(t *testing.T) {
	const headerSize, recordSize, depthAt, bestDiscsAt = 16, 68, 14, 7
	quickest := []int{3, 7, 8}
	data, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "data", "archives", "WTH_1977.wtb"))
	if err != nil {
		t.Skip("no shared test data beside the checkout")
	}
	reading, err := notation.Read(data, notation.Options{})
	empties := int(data[depthAt])
	if err != nil || len(reading.Games) != 12 || empties != 24 {
		t.Fatalf("%d games, scored at %d empty squares: %v", len(reading.Games), empties, err)
	}
	for i, game := range reading.Games {
		if !*wholeArchive && !slices.Contains(quickest, i+1) {
			continue
		}
		began, reviewer := time.Now(), New(game, solve.Winner, empties)
		known := solved(t, reviewer, empties)
		first, want := known.At(known.Unsolved()), 2*int(data[headerSize+recordSize*i+bestDiscsAt])-64
		if first.Position.Empties() != empties || first.ForBlack() != want {
			t.Errorf("game %d is worth %+d to Black at %d empty squares, want %+d", i+1, first.ForBlack(), first.Position.Empties(), want)
		}
		t.Logf("game %d: %+d, from %d nodes in %.1f s", i+1, first.ForBlack(), reviewer.Nodes(), time.Since(began).Seconds())
	}
}
