package solved

import (
	"path/filepath"
	"runtime"
	"testing"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/step"
)

// runningLine returns the innermost line of the searches' file that is on the stack, or 0.
func runningLine() int {
	stack := make([]uintptr, 8)
	frames := runtime.CallersFrames(stack[:runtime.Callers(1, stack)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if filepath.Base(frame.File) == "methods.go" {
			return frame.Line
		}
	}
	return 0
}

func TestTheLitLineIsTheOneThatRuns(t *testing.T) {
	const events = 3000
	p := othello.Start().After(othello.At(0, 1)).After(othello.At(0, 0)).After(othello.At(1, 0))
	for _, method := range solve.Methods() {
		var lines []int
		method.Search(p, solve.Winner, func(solve.Event) bool {
			lines = append(lines, runningLine())
			return len(lines) < events
		})
		replay := record(searchQuestion{problem{p, solve.Winner}, method})
		excerpt := step.NewExcerpt(solve.Source, searchCode[method].function)
		seen := map[solve.EventKind]bool{}
		for at := 1; at < len(lines); at++ {
			replay.Seek(at)
			seen[replay.Events[at].Kind] = true
			if lit := excerpt.Show(searchMoment(replay, method)); lit != lines[at] {
				t.Fatalf("%s, event %d: line %d is lit, but line %d ran", method, at, lit, lines[at])
			}
		}
		if !seen[savings[method]] {
			t.Errorf("%s saved nothing in %d events", method, len(lines))
		}
	}
}
