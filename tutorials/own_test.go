package tutorials

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

func TestACopyStandsAloneAndReadsTheSameInC(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, kernel := range Kernels() {
		program, err := Parse("", kernel.Source())
		if err != nil {
			t.Fatalf("%v in\n%s", err, kernel.Source())
		}
		fn, args := must(program.Func(kernel.Name)), randomArgs(random, kernel)
		if got, want := fmt.Sprint(trace.Record(fn, args...).Results), callCompiled(compiled[kernel.Name], args); got != want {
			t.Errorf("the copy of %s gives %s, want %s", kernel.Name, got, want)
		}
		for _, advice := range lang.Groupings(fn) {
			t.Errorf("%s needs parentheses: %s", kernel.Name, advice.Go)
		}
	}
}

func TestEveryKernelFitsTheNarrowestWindow(t *testing.T) {
	const columns = 84
	for span, notes := range shipped().functions {
		for line := range strings.Lines(must(shipped().program.Func(notes.Name)).Span.Text()) {
			if width := len([]rune(strings.ReplaceAll(strings.TrimRight(line, "\n"), "\t", "    "))); width > columns {
				t.Errorf("%s: %d columns: %s", span.File.Name, width, line)
			}
		}
	}
}
