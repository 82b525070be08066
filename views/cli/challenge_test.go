package cli

import (
	"strings"
	"testing"
)

func TestCheckRefusesAPageThatTheSolvedGameMarksByName(t *testing.T) {
	for id, want := range map[string]string{"asking/four": "bitflip ask", "unbeaten/proof": "bitflip player", "sets/or": "no exercise"} {
		message := noExercise(id).Error()
		if !strings.Contains(message, id) || !strings.Contains(message, want) {
			t.Errorf("%s: got %q, want %q", id, message, want)
		}
	}
}
