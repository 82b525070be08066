package labs

import (
	"slices"
	"strings"
	"testing"

	"bitflip/bitops/shogi"
	"bitflip/tutorials"
	"bitflip/views/internal/screen"
)

func TestTheShogiBoardShowsEachCaptureAsItIsFound(t *testing.T) {
	env := screen.Env{Notices: &screen.Notices{}, Settings: &screen.Settings{}}
	desk := Lesson{Lab: "shogi", Beside: true, Kernel: tutorials.Find("HorseCaptures")}.Open(env, nil)
	run := desk.Stepper().Run
	var found []string
	for !run.AtEnd() {
		run.Next()
		worked, _ := desk.Board().(*shogiColumn).worked()
		for square := range shogi.Square(81) {
			if !slices.Contains(run.Current().Targets, "to") || !worked.Has(square) {
				continue
			}
			found = append(found, square.String())
			if sentence := run.Sentence(run.Index()); !strings.Contains(sentence, "can take on "+square.String()) {
				t.Errorf("%s is marked beside %q", square, sentence)
			}
		}
	}
	if want := []string{"3c", "7c", "5f", "7g"}; !slices.Equal(found, want) {
		t.Errorf("it marks %v, want %v", found, want)
	}
}

func TestEveryPresetLoads(t *testing.T) {
	for _, sfen := range shogiPresets {
		if _, err := shogi.ParseSFEN(sfen); err != nil {
			t.Errorf("%s: %v", sfen, err)
		}
	}
}
