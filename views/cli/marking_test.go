package cli

import (
	"io"
	"strings"
	"testing"
)

func TestAtMostIsSaidOnlyWhereItIsTrue(t *testing.T) {
	counting := func(first string) string {
		return "func Count(x uint16) (n uint16) {\n" + first + "\nfor x != 0 { n += x & 1; x >>= 1 }\nreturn\n}"
	}
	check(t,
		transcript{"check|--timeout|10m|count-loop|-", counting(""), 0, []string{"at most 65 operations"}},
		transcript{"check|--timeout|10m|count-loop|-", counting("if x == 0xbeef { n = n + n + n }"), 0, []string{"up to 68 operations"}},
		transcript{"check|--timeout|10m|count-loop|-", counting("for range 5000 {}"), 0,
			[]string{"up to 65 operations on the inputs tried"}},
		transcript{"check|--timeout|10m|count-loop|-", counting("for range 100000 {}"), 0,
			[]string{"Passed. Counting its operations took too long"}},
		transcript{"check|--timeout|10m|count-loop|-|--json", counting("for range 100000 {}"), 0,
			[]string{`"passed":true,"par":65`, `"counted":"none"`}},
	)
}

func TestEveryGivenConditionCounts(t *testing.T) {
	const source = `
func F(x uint8) uint8 { return x }
func G(x uint8) uint8 { return 0 }
func Small(x uint8) bool { return x < 2 }
func Even(x uint8) bool { return x&1 == 0 }
func NotZero(x uint8) bool { return x != 0 }
func Divides(x uint8) bool { return 12%x == 0 }
func Wide(x, y uint8) bool { return true }
`
	check(t,
		transcript{"prove|-|F|G|--given|Small", source, refuted, []string{"Different"}},
		transcript{"prove|-|F|G|--given|Small Even|--json", source, 0, []string{`"covered":"1"`}},
		transcript{"prove|-|F|G|--given|Small|--given|Even|--json", source, 0, []string{`"covered":"1"`}},
		transcript{"prove|-|F|F|--given|NotZero Divides Even|--json", source, 0, []string{`"covered":"4"`}},
		transcript{"prove|-|F|G|--given|Small Wide", source, badInput, []string{"A condition takes the same parameters"}},
		transcript{"prove|-|F|G|--given|Small G", source, badInput, []string{"returns one bool"}},
	)
}

func TestTheTimeLimitRunsFromTheFirstByte(t *testing.T) {
	for line, want := range map[string]string{
		"check lowest-disc -":        "Undecided. The time limit of 20ms ran out",
		"prove - F G":                "Undecided. The time limit of 20ms ran out",
		"check lowest-disc - --json": `{"id":"lowest-disc","passed":false,"par":2,"verdict":"undecided","obstacle":"out-of-time"}`,
		"prove - F G --json":         `{"verdict":"undecided","obstacle":"out-of-time"}`,
	} {
		silent, writer := io.Pipe()
		var out strings.Builder
		status := Run(strings.Fields(line+" --timeout 20ms"), silent, &out, io.Discard, nil)
		if status != undecided || !strings.Contains(out.String(), want) {
			t.Errorf("%s: status %d: %s", line, status, &out)
		}
		if err := writer.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
