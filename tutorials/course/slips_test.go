package course

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"math/bits"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bitflip/bitops"
	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/solve/plain"
	"bitflip/tutorials"
)

var slipCount = flag.Int("slips", 200, "how many seeded slips are repaired")

// original is right code in which slips are made.
type original struct {
	source lang.Source
	name   string
	claim  prove.Claim // its Left is the code without a slip
}

func (o original) open(text string) (*lang.Func, error) {
	source := o.source
	source.Text = text
	code, err := tutorials.Open(context.Background(), source)
	if err != nil {
		return nil, err
	}
	return code.Func(o.name)
}

// originals returns the model solutions, and the kernels on 16 bits that open from their package's files.
func originals() (all []original) {
	for _, e := range Exercises() {
		o := original{source: lang.Source{Text: e.Model()}, name: e.Function()}
		o.claim = must(e.Claim(must(o.open(o.source.Text))))
		if !recurses(o.claim.Left) {
			all = append(all, o)
		}
	}
	for _, kernel := range tutorials.Kernels() {
		file := kernel.Func.Span.File
		for _, folder := range []fs.FS{bitops.Kernels, othello.Kernels} {
			o := original{source: lang.Source{Name: path.Base(file.Name), Text: file.Text, Folder: folder}, name: kernel.Func.Name}
			if text, err := fs.ReadFile(folder, o.source.Name); err != nil || string(text) != file.Text {
				continue
			}
			fn, err := o.open(file.Text)
			if err == nil && tutorials.SizeFor(fn) == othello.Four && provedAtOnce(prove.Claim{Left: fn, Right: kernel.Func}) {
				o.claim = prove.Claim{Left: fn, Right: kernel.Func}
				all = append(all, o)
			}
		}
	}
	return all
}

// provedAtOnce leaves out a kernel that faults or recurses on some input, as no repair can be proved for it.
func provedAtOnce(claim prove.Claim) bool {
	return !recurses(claim.Left) && must(prove.Prove(context.Background(), claim)).Verdict == prove.Equal
}

func recurses(root *lang.Func) bool {
	return slices.ContainsFunc(root.Reach(), func(fn *lang.Func) bool {
		return lang.Calls(fn, func(callee *lang.Func) bool { return callee == fn }) != nil
	})
}

// slip changes one token of a function's body: an operator, a number or a variable.
func (o original) slip(random *rand.Rand) (text string, line int) {
	fn, text := o.claim.Left, o.source.Text
	var lexer scanner.Scanner
	body := text[fn.Header.End:fn.Span.End]
	lexer.Init(token.NewFileSet().AddFile("", 1, len(body)), []byte(body), nil, 0)
	var names []string
	for _, v := range fn.Vars {
		if v.Name != "" {
			names = append(names, v.Name)
		}
	}
	type choice struct {
		at       int
		old, new string
	}
	var choices []choice
	for at, kind, literal := lexer.Scan(); kind != token.EOF; at, kind, literal = lexer.Scan() {
		old := cmp.Or(literal, kind.String())
		others := mistakesFor(old, random)
		if kind == token.IDENT && slices.Contains(names, old) {
			others = names
		}
		if others != nil {
			choices = append(choices, choice{fn.Header.End + int(at) - 1, old, others[random.IntN(len(others))]})
		}
	}
	if choices == nil {
		return text, 0
	}
	c := choices[random.IntN(len(choices))]
	return text[:c.at] + c.new + text[c.at+len(c.old):], strings.Count(text[:c.at], "\n") + 1
}

func mistakesFor(old string, random *rand.Rand) []string {
	if number, err := strconv.ParseUint(old, 0, 64); err == nil {
		if strings.HasPrefix(old, "0x") {
			digit := 4 * random.IntN(len(old)-2)
			return []string{fmt.Sprintf("%#x", number^(1+random.Uint64N(15))<<digit), fmt.Sprintf("%#x", number>>1)}
		}
		return []string{fmt.Sprint(number + 1), fmt.Sprint(max(number, 1) - 1), fmt.Sprint(2 * number)}
	}
	for _, group := range []string{"& | ^ &^ +", "<< >>", "- +", "* / %", "== != < <= > >=", "&& ||", "|= &= ^= += =", "<<= >>=", "++ --"} {
		if slices.Contains(strings.Fields(group), old) {
			return strings.Fields(group)
		}
	}
	return nil
}

// slipped is code with a slip that compiles and makes a difference.
type slipped struct {
	original
	text   string
	line   int
	result prove.Result
}

func slips(count int) (all []slipped) {
	random, from, seen := rand.New(rand.NewPCG(11, 12)), originals(), map[string]bool{}
	for len(all) < count {
		s := slipped{original: from[random.IntN(len(from))]}
		s.text, s.line = s.slip(random)
		fn, err := s.open(s.text)
		if err != nil || seen[s.text] || s.text == s.source.Text {
			continue
		}
		seen[s.text], s.claim.Left = true, fn
		s.result = must(prove.Prove(context.Background(), s.claim))
		if s.result.Verdict == prove.Different {
			all = append(all, s)
		}
	}
	return all
}

func (s slipped) repair() (*prove.Repair, error) {
	return prove.FindRepair(context.Background(), s.claim, prove.Subject{Text: s.text, Open: s.open})
}

// confirm runs the repaired code, without the prover, on the counterexample and on inputs near it and at random.
func (s slipped) confirm(t *testing.T, repair *prove.Repair) {
	fn, random := must(s.open(repair.Apply(s.text))), rand.New(rand.NewPCG(13, 14))
	for round := range 1000 {
		args := slices.Clone(s.result.Inputs)
		for i := range args[:min(round, len(args))] {
			if !args[i].Type.IsArray() {
				single, sparse := uint64(1)<<random.IntN(args[i].Type.Width), random.Uint64()&random.Uint64()
				changes := []uint64{0, single, random.Uint64N(16), sparse, random.Uint64()}
				args[i].Bits ^= changes[random.IntN(len(changes))] & args[i].Type.Mask()
			}
		}
		if s.claim.Given != nil && trace.Run(s.claim.Given, 1e6, args...).Results[0].Bits == 0 {
			continue
		}
		got, want := trace.Run(fn, 1e6, args...), trace.Run(s.claim.Right, 1e6, args...)
		if got.Fault != nil || !slices.EqualFunc(got.Results, want.Results, trace.Value.SameNumbers) {
			t.Fatalf("%s with %+v gives %v on %v, want %v", s.name, repair, got.Results, args, want.Results)
		}
	}
}

// trailHoldsLine follows the lowest wrong bit. A fault has no such bit, and counts only if it is on the line.
func (s slipped) trailHoldsLine() (holds, among bool) {
	run := trace.Record(s.claim.Left, s.result.Inputs...)
	onLine := func(span lang.Span) bool {
		line, _ := span.LineCol()
		return line == s.line && span.File.Text == s.text
	}
	if run.Fault != nil {
		return onLine(run.Fault.Span), onLine(run.Fault.Span)
	}
	for i, got := range run.Results {
		want := s.result.Right.Results[i]
		cells, wanted := slices.Concat(got.Cells, []uint64{got.Bits}), slices.Concat(want.Cells, []uint64{want.Bits})
		for cell := range cells {
			if cells[cell] == wanted[cell] {
				continue
			}
			links := run.ResultTrail(i, cell, bits.TrailingZeros64(cells[cell]^wanted[cell])).Links
			for _, link := range links {
				if onLine(run.Steps[link.Step].Span) {
					holds, among = true, among || !link.Quiet
				}
			}
			return holds, among
		}
	}
	return false, false
}

func TestSlipsAreTracedAndRepaired(t *testing.T) {
	t.Parallel()
	all := slips(*slipCount)
	repaired, traced, loud := 0, 0, 0
	for _, s := range all {
		source := strings.TrimSpace(strings.Split(s.text, "\n")[s.line-1])
		repair, err := s.repair()
		if repair != nil {
			s.confirm(t, repair)
			repaired++
		} else {
			t.Logf("no repair (%v): %s: %s", err, s.name, source)
		}
		holds, among := s.trailHoldsLine()
		if holds {
			traced++
		} else {
			t.Logf("not on the trail (fault %v): %s: %s", s.result.Left.Fault, s.name, source)
		}
		if among {
			loud++
		}
	}
	t.Logf("of %d slips, %d are repaired; %d are on the trail, %d on a link that is not quiet", len(all), repaired, traced, loud)
	if 10*min(repaired, traced) < 9*len(all) {
		t.Error("that is fewer than nine in ten")
	}
}

func BenchmarkRepair(b *testing.B) {
	const limit = 150
	all, unit := slips(*slipCount), plain.Time()
	var solves []float64
	for b.Loop() {
		solves = nil
		for _, s := range all {
			if tutorials.SizeFor(s.claim.Left) != othello.Four {
				continue
			}
			taken := float64(plain.Best(1, func() { must(s.repair()) })) / float64(unit)
			solves = append(solves, taken)
			if taken > limit {
				b.Errorf("%s, line %d, takes %.0f plain solves; the limit is %d", s.name, s.line, taken, limit)
			}
		}
	}
	slices.Sort(solves)
	b.Logf("of %d, the median takes %.1f plain solves and the slowest %.0f", len(solves), solves[len(solves)/2], slices.Max(solves))
}
