package tutorials

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// This file finds popcounts by field sums in code that has no notes. It goes by values, so the spelling does not
// matter. One run could fit by chance, as a run on 0 fits anything, so runs on other inputs must fit too.

// Level is one row of a popcount's tree: a word that holds a count in each field.
type Level struct {
	Value trace.Value
	Size  int // of a field, in bits
	Step  int
}

// Count returns the number in the field that starts at a bit.
func (l Level) Count(low int) uint64 { return l.Value.Bits >> low & (1<<l.Size - 1) }

// sighting is an integer that a call is given, assigns or returns.
type sighting struct {
	trace.Value
	step int
	span lang.Span
}

const (
	mostSightings = 64 // of one call
	fewestLevels  = 3  // single bits, pairs and nibbles
	probeCount    = 4
	probeBudget   = 2000
)

// sightings lists those of each call in a trace.
func sightings(t *trace.Trace) map[*trace.Call][]sighting {
	all := map[*trace.Call][]sighting{}
	for i := range t.Steps {
		step := &t.Steps[i]
		if step.Kind != trace.Enter && (!step.IsStatement() || len(step.Operands) != 1) {
			continue
		}
		for _, operand := range step.Operands {
			if operand.Type.Width > 1 && len(all[step.Call]) < mostSightings {
				all[step.Call] = append(all[step.Call], sighting{operand.Value, i, step.Span})
			}
		}
	}
	return all
}

func (e *Explanation) findSums() {
	if len(e.Steps) == 0 || e.hasNotes(e.Steps[0].Call) {
		return
	}
	e.sums = map[int][]Level{}
	probes := map[*lang.Func][][]sighting{}
	for call, seen := range sightings(e.Trace) {
		if e.hasNotes(call) || longestChain([][]sighting{seen}) == nil {
			continue
		}
		if probes[call.Func] == nil {
			probes[call.Func] = probe(call.Func)
		}
		var levels []Level
		for depth, at := range longestChain(append([][]sighting{seen}, probes[call.Func]...)) {
			level := Level{seen[at].Value, 1 << depth, seen[at].step}
			if depth > 0 {
				level.Value.Type = levels[0].Value.Type // the last sum is often returned as an int
			}
			levels = append(levels, level)
		}
		for _, level := range levels[min(1, len(levels)):] {
			e.sums[level.Step] = levels
		}
	}
}

// probe returns the sightings of fn in other runs. A run that fails has none.
func probe(fn *lang.Func) [][]sighting {
	runs := make([][]sighting, probeCount)
	for i, t := range probeRuns(fn, probeCount) {
		runs[i] = sightings(t)[t.Steps[0].Call]
	}
	return runs
}

// probeRuns records fn on all 1s and on random words, and leaves out the runs that fail.
func probeRuns(fn *lang.Func, count int) (runs []*trace.Trace) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		var args []trace.Value
		for _, param := range fn.Params {
			arg := trace.Value{Type: param.Type, Bits: random.Uint64()}
			if i == 0 {
				arg.Bits = ^uint64(0)
			}
			switch {
			case param.Type.IsArray():
				arg.Bits, arg.Cells = 0, make([]uint64, param.Type.Cells())
			case param.Type.Signed: // a negative one could overflow
				arg.Bits &= param.Type.Mask() >> 1
			default:
				arg.Bits &= param.Type.Mask()
			}
			args = append(args, arg)
		}
		if trace.Run(fn, probeBudget, args...).Fault == nil {
			runs = append(runs, trace.Record(fn, args...))
		}
	}
	return runs
}

// longestChain returns the places of a word and of its counts in fields of 2, 4 and more bits, the same in every run, or nil.
// For a single run, it only tells whether there may be one.
func longestChain(runs [][]sighting) (longest []int) {
	for first := range runs[0] {
		chain := []int{first}
		for at := first + 1; at < len(runs[0]) && 1<<len(chain) <= runs[0][first].Type.Width; at++ {
			fails := func(run []sighting) bool {
				return at >= len(run) || run[at].span != runs[0][at].span || run[at].step == run[first].step ||
					run[at].Bits != fieldCounts(run[first].Bits, 1<<len(chain))
			}
			adds := func(run []sighting) bool { return run[at].Bits != run[chain[len(chain)-1]].Bits } // x&1 is its own count
			if !slices.ContainsFunc(runs, fails) && (len(runs) == 1 || slices.ContainsFunc(runs, adds)) {
				chain = append(chain, at)
			}
		}
		if len(chain) >= max(fewestLevels, len(longest)+1) {
			longest = chain
		}
	}
	return longest
}

// fieldCounts replaces each field of a word by the number of its 1s.
func fieldCounts(word uint64, size int) (counts uint64) {
	for low := 0; low < 64; low += size {
		counts |= uint64(bits.OnesCount64(word>>low&(1<<size-1))) << low
	}
	return counts
}

// Sums returns the levels of the tree that a statement is part of, those to come included, or nil.
func (e *Explanation) Sums(index int) (levels []Level) {
	if e.sums[index] != nil || e.Fields(index) == 0 {
		return e.sums[index]
	}
	call := e.Steps[index].Call
	for i := call.First; i <= call.Last; i++ {
		step, size := &e.Steps[i], e.Fields(i)
		if size > 1 && levels == nil {
			levels = []Level{{step.Variables()[step.Targets[0]], 1, call.First}}
		}
		if size > 0 {
			levels = append(levels, Level{step.Result, size, i})
		}
	}
	return levels
}

// foundFields is Fields for a statement without notes.
func (e *Explanation) foundFields(statement int) int {
	for _, level := range e.sums[statement] {
		if level.Step == statement {
			return level.Size
		}
	}
	return 0
}
