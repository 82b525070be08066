package step

import (
	"strings"
	"testing"

	"bitflip/tutorials"
	"bitflip/views/internal/screen"
)

func runFromStart(t *testing.T, name string) *Run {
	t.Helper()
	kernel := tutorials.Find(name)
	run, err := Setup{Kernel: kernel, Inputs: kernel.Inputs, On: tutorials.SizeFor(kernel.Func).Start()}.withMoveNamed().Start()
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestOnlyOneSearchHasAStrip(t *testing.T) {
	for name, want := range map[string]bool{
		"Turn": true, "Turn64": true, "LegalMoves64": true, "PickLowestBit": true, "PickMostFlips": false, "East": false,
	} {
		if runFromStart(t, name).hasStrip() != want {
			t.Errorf("%s should have a strip: %v", name, want)
		}
	}
}

func TestASearchThatOutgrowsItsTraceSaysSoAtTheLastStage(t *testing.T) {
	s := New(screen.Env{}, runFromStart(t, "PickPerfect"), nil)
	s.Run.Last()
	s.refresh()
	if !strings.Contains(s.picture.sentence, "limit of 100,000 steps") {
		t.Errorf("it says %q", s.picture.sentence)
	}
}
