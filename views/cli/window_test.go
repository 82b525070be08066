package cli

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"bitflip/othello/notation"
)

// inFolderWith runs the rest of a test in a new folder with some files, given by name.
func inFolderWith(t testing.TB, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFileOpensAsCodeOrAsAGame(t *testing.T) {
	inFolderWith(t, map[string]string{"a.c": "", "game.txt": "d3 d4", "d3": "d3 d4"})
	for arg, want := range map[string]string{"a.c": "code", ".": "code", "game.txt": "d4", "d3": "d3", "absent.c": ""} {
		got := ""
		window := Window{
			OpenCode: func(string) error { got = "code"; return nil },
			Open:     func(game *notation.Game) error { got = game.Moves[len(game.Moves)-1].String(); return nil },
		}
		if status := window.Run([]string{arg}, nil, io.Discard, io.Discard); got != want || (status == 0) != (want != "") {
			t.Errorf("bitflip %s opens %q with status %d, want %q", arg, got, status, want)
		}
	}
	closed := Window{OpenCode: func(string) error { return errors.New("no display") }}
	if status := closed.Run([]string{"a.c"}, nil, io.Discard, io.Discard); status != badInput {
		t.Errorf("without a window the status is %d", status)
	}
}

func TestACourseOpensOnlyFromAFolder(t *testing.T) {
	inFolderWith(t, map[string]string{"a.md": ""})
	for line, want := range map[string]string{"--course .": ".", "--course a.md": "", "--course absent": "", "--course . d3": ""} {
		got := ""
		window := Window{OpenCourse: func(folder string) error { got = folder; return nil }}
		status := window.Run(strings.Fields(line), nil, io.Discard, io.Discard)
		if got != want || (status == 0) != (want != "") {
			t.Errorf("bitflip %s opens %q with status %d, want %q", line, got, status, want)
		}
	}
}

func TestTheOrderOfBitsAndOtherFiles(t *testing.T) {
	inFolderWith(t, map[string]string{
		"a.go": "func F(x uint16) uint16 { return x }\nfunc G(x uint16) uint16 { return x &^ 2 }",
		"b.go": "func Wide(x uint64) uint64 { return x }\nfunc Share(x uint16) uint16 { return x * (x / x) }",
		"c.go": "func F(x uint16) uint16 { return y }",
	})
	check(t,
		transcript{line: "prove|a.go|F|G", status: refuted, want: []string{"x = c4"}},
		transcript{line: "prove|a.go|F|G|--a1|low", status: refuted, want: []string{"x = b1"}},
		transcript{line: "trace|a.go:F|b1|--a1|low", want: []string{"0x0002 (b1)", "Result: 2"}},
		transcript{line: "trace|a.go:F|b1|--a1|up", status: badInput, want: []string{"high or low"}},
		transcript{line: "trace|a.go:F|b1|--lang|rust", status: badInput, want: []string{"c or go"}},
		transcript{line: "prove|a.go|F|b.go:Wide", want: []string{"65,536 inputs", "values that both can take"}},
		transcript{line: "prove|a.go|F|b.go:Share", status: refuted, want: []string{"b.go: Line 2"}},
		transcript{line: "prove|a.go|F|c.go:F", status: badInput, want: []string{"c.go: Line 1", "called y"}},
	)
}
