package cli

import (
	"os"
	"testing"
)

func TestTheFilesThatOnceGaveWrongAnswers(t *testing.T) {
	const folder = "../../../shared/data/code/faults"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the shared test data is absent")
	}
	t.Chdir(folder)
	check(t,
		transcript{line: "prove|range-call.go|F|G", status: 1, want: []string{"x = 0", "divides by zero"}},
		transcript{line: "check|count-loop|range-call-check.go", status: 1, want: []string{"panics"}},
		transcript{line: "prove|shift-count.go|P|Q", status: 1, want: []string{"x = 0"}},
		transcript{line: "prove|shift-count.go|F|G", want: []string{"Proved", "256 inputs"}},
		transcript{line: "check|count-loop|par-budget.go", want: []string{"65 operations"}},
		transcript{line: "prove|given.go|F|G|--given|Z E", want: []string{"Proved"}},
		transcript{line: "check|lowest-disc|type-chain-2000.go", status: 2, want: []string{"Line 201", "nests deeper"}},
		transcript{line: "check|lowest-disc|nbsp.go", status: 2, want: []string{"non-breaking space"}},
	)
}
