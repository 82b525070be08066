package course

import (
	"strings"
	"testing"
)

func TestEveryExercisePageIsAPart(t *testing.T) {
	for _, page := range Pages() {
		if page.setsPart() && (page.Part() == nil || page.Part().Name == "") {
			t.Errorf("%s is no part", page.ID)
		}
	}
}

func TestAFaultyPartIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		`part = [{ page = "sets/none" }]`:                       "sets/none: no such page",
		`part = [{ page = "sets/set" }, { page = "sets/set" }]`: "listed twice",
		`part = [{ page = "sets/set", runs = "away" }]`:         `cannot run as "away"`,
		`part = [{ page = "sets/set", runs = "player" }]`:       `cannot run as "player"`,
		`part = [{ page = "sets/set", nam = "Set" }]`:           "unknown-key",
	} {
		_, err := readParts(text)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
