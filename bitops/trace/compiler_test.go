package trace

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"bitflip/bitops/internal/randomkernel"
	"bitflip/bitops/lang"
)

func parse(tb testing.TB, source, name string) *lang.Func {
	tb.Helper()
	program, err := lang.Parse("test.go", source)
	if err != nil {
		tb.Fatalf("%v\n%.2000s", err, source)
	}
	fn, err := program.Func(name)
	if err != nil {
		tb.Fatalf("%v\n%.2000s", err, source)
	}
	return fn
}

// randomArgs favours the edges of each type's range.
func randomArgs(random *rand.Rand, fn *lang.Func) (args []Value) {
	for _, param := range fn.Params {
		t := param.Type.Scalar()
		cells := make([]uint64, param.Type.Cells())
		for i := range cells {
			choices := []uint64{random.Uint64(), random.Uint64(), random.Uint64N(70), random.Uint64N(3) - 1, 1<<(t.Width-1) - random.Uint64N(2)}
			cells[i] = choices[random.IntN(len(choices))] & t.Mask()
		}
		if param.Type.IsArray() {
			args = append(args, Value{Type: param.Type, Cells: cells})
		} else {
			args = append(args, Value{Type: t, Bits: cells[0]})
		}
	}
	return args
}

// ending leaves out a fault's cause: Go does not say which of two faults in a statement comes first.
func ending(t *Trace) string {
	if t.Fault != nil && !t.Fault.IsLimit() {
		return "fault"
	}
	return fmt.Sprint(t.Results)
}

const harness = `package main

import ("fmt"; "math/bits")

func show[A, B, R comparable](f func(A, B) R, a A, b B) {
	defer func() {
		if recover() != nil {
			fmt.Println("fault")
		}
	}()
	fmt.Println([]R{f(a, b)})
}
`

func TestRandomProgramsRunAsTheCompilerRunsThem(t *testing.T) {
	t.Parallel()
	type run struct{ call, source, ending string }
	var runs []run
	var functions, calls strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(300) {
		name := fmt.Sprint("f", seed)
		source := randomkernel.Func(name, seed, randomkernel.Types[seed%10], randomkernel.Types[seed/10%10])
		functions.WriteString(source)
		fn := parse(t, source+randomkernel.Shared, name)
		for range 12 {
			args := randomArgs(random, fn)
			call, recorded := fmt.Sprintf("show(%s, %v, %v)\n", name, args[0], args[1]), ending(Record(fn, args...))
			if plain := ending(Run(fn, 1<<20, args...)); plain != recorded {
				t.Fatalf("%sRun gives %s, Record %s\n%s", call, plain, recorded, source)
			}
			calls.WriteString(call)
			runs = append(runs, run{call, source, recorded})
		}
	}
	file := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(file, []byte(harness+randomkernel.Shared+functions.String()+"func main() {\n"+calls.String()+"}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "go", "run", file).CombinedOutput()
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	if err != nil || len(lines) != len(runs) {
		t.Fatalf("%v\n%.2000s", err, output)
	}
	for i, r := range runs {
		if got := strings.TrimSpace(lines[i]); got != r.ending {
			t.Fatalf("%scompiles to %s, but traces to %s\n%s", r.call, got, r.ending, r.source)
		}
	}
	if faults := strings.Count(string(output), "fault"); faults == 0 || faults > len(runs)/2 {
		t.Errorf("%d of %d runs fault", faults, len(runs))
	}
}
