package trace

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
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
			choices := []uint64{
				random.Uint64(), random.Uint64(), random.Uint64N(70), random.Uint64N(3) - 1, 1<<(t.Width-1) - random.Uint64N(2),
			}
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

var (
	programs  = flag.Uint64("programs", 300, "how many random programs to hold to the compiler")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first of them")
)

func TestRandomProgramsRunAsTheCompilerRunsThem(t *testing.T) {
	t.Parallel()
	const batch = 500
	var total tally
	end := *firstSeed + *programs
	for first := *firstSeed; first < end; first += batch {
		count := holdToCompiler(t, []unit{randomUnit(t, first, min(first+batch, end))}, 12)
		total = tally{total.funcs + count.funcs, total.runs + count.runs, total.faults + count.faults}
	}
	t.Logf("%d programs agree on %d runs, %d of them faults", total.funcs, total.runs, total.faults)
	if total.funcs != int(*programs) || total.faults == 0 || total.faults > total.runs/2 {
		t.Errorf("the programs test too little: %+v", total)
	}
}

func randomUnit(t *testing.T, first, end uint64) unit {
	u := unit{origin: "random", source: randomkernel.Shared + randomkernel.Tables}
	random := rand.New(rand.NewPCG(first, 2))
	for seed := first; seed < end; seed++ {
		name := fmt.Sprint("f", seed)
		source := randomkernel.Func(name, seed, randomkernel.Types[seed%10], randomkernel.Types[seed/10%10])
		fn := parse(t, source+randomkernel.Shared, name)
		if seed%2 == 0 {
			source = randomkernel.PackageFunc(name, seed, randomkernel.Types[seed/2%10], randomkernel.Types[seed/20%10])
			fn = function(t, open(t, source+randomkernel.Shared+randomkernel.Tables), name)
		}
		args := randomArgs(random, fn)
		run, recorded := Run(fn, 1<<20, args...), Record(fn, args...)
		if ending(run) != ending(recorded) {
			t.Fatalf("%v: Run gives %s, Record %s\n%s", args, ending(run), ending(recorded), source)
		}
		u.source += source
		u.funcs = append(u.funcs, fn)
	}
	return u
}

// corners are where the specification is subtle, or the checker leaves something open.
const corners = `
func row(x uint8) [1]uint8 { return [1]uint8{1 / x} }
func RangeCall(x uint8) uint8 { for range row(x) {}; return x }
func RangeKeyCall(x uint8) (n int) { for i := range row(x) { n += i + 1 }; return }
func RangeSkipped(x uint8) (n int) { var g [2][3]int; for range g[x] { n++ }; return }
func RangeMin(x uint8) (n int) { var g [2][3]int; for range g[min(x)] { n++ }; return }
func RangeBlank(x uint8) (n int) { var g [2][3]int; for i, _ := range g[x] { n += i }; return }
func RangeRune(x uint8) (n int32) { for i := range 'a' { n += i << 28 >> 28 }; return }
func RangeTyped(x uint8) (n int8) { for n = range 100 << (x & 1) {}; return }
func Count(x uint8) uint64 { return 1 << (1<<x - 2) }
func CountSign(x uint8) uint64 { return 1 << ((1<<x - 2) >> 63 & 2) }
func CountDivided(x uint8) uint64 { return 1 << (-(1 << x) / 3 & 63) }
func CountAssigned(x uint8) uint64 { n := uint64(1); n <<= ^(1 << x) % 61; return n }
func CountFloat(x uint8) uint64 { return 1 << ((1.0<<x - 2) / 3 / 1e18) }
func CountInMin(x uint8) uint64 { return 1 << min(1<<x-2, 5) }
func CountInIndex(x uint8) uint64 { return 1 << [2]uint{3, 4}[(1<<x-2)>>63&2] }
func CountOfCount(x uint8) uint64 { return 1 << (1 << (1<<(x&1) - 2)) }
func Compared(x uint8) bool { return 1<<x-2 < 0 }
`

func TestCornersRunAsTheCompilerRunsThem(t *testing.T) {
	t.Parallel()
	u := unit{origin: "corners", source: corners}
	for _, name := range regexp.MustCompile(`func (\w+)`).FindAllStringSubmatch(corners, -1) {
		u.funcs = append(u.funcs, parse(t, corners, name[1]))
	}
	holdToCompiler(t, []unit{u}, 200)
}
