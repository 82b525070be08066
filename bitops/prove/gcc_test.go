package prove

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"slices"
	"testing"

	"bitflip/bitops/internal/randomc"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

var (
	cPrograms = flag.Uint64("c-programs", 100, "how many random C programs to hold to gcc")
	cSeed     = flag.Uint64("c-seed", 0, "the seed of the first of them")
)

const (
	programsPerBatch = 100
	choiceBits       = 3 // the variables of a diagram, which choose one of a program's inputs
	inputsPerProgram = 2 << choiceBits
)

func TestRandomCAgreesWithGCC(t *testing.T) {
	if _, err := exec.LookPath("gcc"); err != nil || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("this needs gcc on x86-64 Linux")
	}
	t.Parallel()
	for first, end := *cSeed, *cSeed+*cPrograms; first < end; first += programsPerBatch {
		t.Run(fmt.Sprint("from seed ", first), func(t *testing.T) {
			t.Parallel()
			var b batch
			for seed := first; seed < min(first+programsPerBatch, end); seed++ {
				b.add(t, seed)
			}
			b.compare(t)
		})
	}
}

// batch is programs that gcc compiles together, with their runs and what the tracer made of each.
type batch struct {
	programs         []randomc.Program
	runs             []randomc.Run
	strict, wrapping []*trace.Trace
}

func openC(program randomc.Program, wrapv bool) (*lang.Func, error) {
	tabulate := func(fn *lang.Func) ([][]uint64, error) { return trace.Tabulate(context.Background(), fn) }
	code, err := lang.Open(lang.Source{Name: "random.c", Text: program.Source(), Language: lang.C, Wrapv: wrapv, Tabulate: tabulate})
	if err != nil {
		return nil, err
	}
	return code.Func(program.Name)
}

func (b *batch) add(t *testing.T, seed uint64) {
	program, random := randomc.New(seed), rand.New(rand.NewPCG(seed, 1))
	strict, strictErr := openC(program, false)
	wrapping, wrappingErr := openC(program, true)
	if err := cmp.Or(strictErr, wrappingErr); err != nil {
		t.Errorf("%s is refused: %v%s", program.Name, err, listing(t, program))
		return
	}
	var inputs []input
	for range inputsPerProgram {
		in := input{{randomc.Word(random) & strict.Params[0].Type.Mask()}, {randomc.Word(random) & strict.Params[1].Type.Mask()}, {0}}
		inputs = append(inputs, in)
		b.runs = append(b.runs, randomc.Run{Program: len(b.programs), A: in[0][0], B: in[1][0]})
	}
	b.programs = append(b.programs, program)
	b.strict = append(b.strict, traceAndProve(t, strict, inputs)...)
	b.wrapping = append(b.wrapping, traceAndProve(t, wrapping, inputs)...)
}

// listing shows the source of the first program that fails.
func listing(t *testing.T, program randomc.Program) string {
	if t.Failed() {
		return ""
	}
	return "\n" + program.Source()
}

// traceAndProve returns the tracer's runs, and holds the prover's evaluation to them. That takes several inputs at
// once, as functions of a few variables, so its paths part and merge while words of any width stay small.
func traceAndProve(t *testing.T, fn *lang.Func, inputs []input) (runs []*trace.Trace) {
	m := newMachine(newDiagram(t.Context(), choiceBits, smallTable/8))
	choice, compiled := make(word, choiceBits), trace.Compile(fn)
	for level := range choice {
		choice[level] = m.variable(level)
	}
	for some := range slices.Chunk(inputs, 1<<choiceBits) {
		var cells []word
		for _, in := range some {
			for i, param := range fn.Params {
				cells = append(cells, constant(in[i][0], param.Type.Width))
			}
		}
		m.fuel = maxFuel
		got := m.run(fn, m.element(cells, len(fn.Params), choice), one)
		for i, in := range some {
			run := trace.Record(fn, spaceOf(fn).values(in)...)
			if !m.agrees(got, constant(uint64(i), choiceBits), run) {
				t.Errorf("%s%v: the prover differs from the tracer's %v, %v", fn.Name, in, run.Results, run.Fault)
			}
			holdCompiledTo(t, run, compiled, spaceOf(fn).values(in))
			run.Steps = nil
			runs = append(runs, run)
		}
	}
	return runs
}

func holdCompiledTo(t *testing.T, run *trace.Trace, compiled *trace.Compiled, args []trace.Value) {
	results, err := compiled.Run(t.Context(), 1<<24, args...)
	if fmt.Sprint(err) != fmt.Sprint(run.Fault) || !slices.EqualFunc(results, run.Results, trace.Value.Equal) {
		t.Errorf("%v: compiled, it gives %v, %v; traced, %v, %v", args, results, err, run.Results, run.Fault)
	}
}

func (m *machine) agrees(got outcome, levels word, want *trace.Trace) bool {
	if m.holds(got.unfinished, levels) || m.holds(got.faulted, levels) != (want.Fault != nil) {
		return false
	}
	for i, result := range want.Results {
		for position, b := range got.results[i] {
			if m.holds(b, levels) != (result.Bits>>position&1 != 0) {
				return false
			}
		}
	}
	return true
}

func outcomeOf(run *trace.Trace) randomc.Outcome {
	if run.Fault != nil {
		return randomc.Outcome{Trapped: true}
	}
	return randomc.Outcome{Result: run.Results[0].As(&lang.Type{Width: 64}).Bits, Out: run.Results[1].Bits}
}

func (b *batch) compare(t *testing.T) {
	sanitized, err := randomc.Sanitized(t.Context(), t.TempDir(), b.programs, b.runs)
	if err != nil {
		t.Fatal(err)
	}
	var defined []randomc.Run
	var wrapped []*trace.Trace
	causes := map[trace.Cause]int{}
	for i, run := range b.runs {
		strict, wrapping := b.strict[i], b.wrapping[i]
		b.expect(t, "with the sanitizer", run, strict, sanitized[i])
		if strict.Fault == nil || strict.Fault.Cause != trace.Overflow { // so Wrapv changes nothing
			b.expect(t, "with Wrapv and the sanitizer", run, wrapping, sanitized[i])
		}
		if strict.Fault != nil {
			causes[strict.Fault.Cause]++
		}
		if wrapping.Fault == nil {
			defined, wrapped = append(defined, run), append(wrapped, wrapping)
		}
	}
	outcomes, err := randomc.Wrapping(t.Context(), t.TempDir(), b.programs, defined)
	if err != nil {
		t.Fatal(err)
	}
	for i, run := range defined {
		b.expect(t, "with -fwrapv", run, wrapped[i], outcomes[i])
	}
	t.Logf("%d runs, of which %d end with Wrapv; faults: %v", len(b.runs), len(defined), causes)
	if len(b.programs) == programsPerBatch && (len(defined) < len(b.runs)/2 || len(causes) < 5) {
		t.Error("the programs are too one-sided to show much")
	}
}

func (b *batch) expect(t *testing.T, how string, run randomc.Run, got *trace.Trace, want randomc.Outcome) {
	program := b.programs[run.Program]
	if outcomeOf(got) != want {
		t.Errorf("%s(%#x, %#x) gives %+v, fault %v; %s it is %+v%s",
			program.Name, run.A, run.B, outcomeOf(got), got.Fault, how, want, listing(t, program))
	}
}
