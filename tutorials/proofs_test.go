package tutorials

import (
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"bitflip/bitops"
	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/solve/plain"
)

// rivalSource does what the kernels do in other ways, and says which inputs are positions.
const rivalSource = `
func apart(own, opp uint16) bool { return own&opp == 0 }
func playable(own, opp, move uint16) bool {
	return own&opp == 0 && move != 0 && move&(move-1) == 0 && move&(own|opp) == 0
}
func playable8(own, opp, move uint64) bool {
	return own&opp == 0 && move != 0 && move&(move-1) == 0 && move&(own|opp) == 0
}
func onD4(own, opp, move uint64) bool { return playable8(own, opp, move) && move == 1<<36 }
func ternary(cells [16]uint8) bool {
	for _, cell := range cells {
		if cell > 2 {
			return false
		}
	}
	return true
}

func count(x uint16) uint16 { return uint16(bits.OnesCount16(x)) }
func countBoth(a, b uint16) (uint16, uint16) { return count(a), count(b) }
func full(black, white uint16) bool { return count(black|white) == 16 }
func never(black, white uint16) bool { return false }
func fullCells(cells [16]uint8) bool {
	discs := 0
	for _, cell := range cells {
		discs += int(min(cell, 1))
	}
	return discs == 16
}

func mirrorColumns(x uint16) (y uint16) { for i := range 16 { y |= x >> i & 1 << (i ^ 3) }; return }
func mirrorRows(x uint16) (y uint16)    { for i := range 16 { y |= x >> i & 1 << (i ^ 12) }; return }
func transpose(x uint16) (y uint16)     { for i := range 16 { y |= x >> i & 1 << (i%4*4 + i/4) }; return }

var steps = [8][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

func walk(own, opp, move uint64, size int) (flips uint64) {
	at := bits.TrailingZeros64(move)
	for _, step := range steps {
		var run uint64
		for row, col := at/size+step[0], at%size+step[1]; min(row, col) >= 0 && max(row, col) < size; row, col = row+step[0], col+step[1] {
			square := uint64(1) << (row*size + col)
			if own&square != 0 {
				flips |= run
			}
			if opp&square == 0 {
				break
			}
			run |= square
		}
	}
	return flips
}
func walk4(own, opp, move uint16) uint16 { return uint16(walk(uint64(own), uint64(opp), uint64(move), 4)) }
func walk8(own, opp, move uint64) uint64 { return walk(own, opp, move, 8) }

func play(own, opp, move uint16) (uint16, uint16) {
	if flips := walk4(own, opp, move); flips != 0 {
		return own + flips + move, opp - flips
	}
	return own, opp
}
func turn(own, opp, move uint16) (uint16, uint16, uint16, uint16) {
	own, opp = play(own, opp, move)
	return own, opp, count(own), count(opp)
}
func legalMoves(own, opp uint16) (moves uint16) {
	for move := uint16(1); move != 0; move <<= 1 {
		if walk4(own, opp, move) != 0 {
			moves |= move
		}
	}
	return moves &^ (own | opp)
}

func library64(x uint64) uint64 { return uint64(bits.OnesCount64(x)) }
func loop64(x uint64) (n uint64) { for i := range 64 { n += x >> i & 1 }; return }
`

// claimAbout names kernels in upper case and rivals in lower case. given may be empty.
func claimAbout(left, right, given string) prove.Claim {
	rivals := must(lang.Parse("rivals.go", rivalSource))
	find := func(name string) *lang.Func {
		switch {
		case name == "":
			return nil
		case token.IsExported(name):
			return Find(name).Func
		}
		return must(rivals.Func(name))
	}
	return prove.Claim{Left: find(left), Right: find(right), Given: find(given)}
}

func TestVariantsAreProvedEqual(t *testing.T) {
	for _, names := range [][3]string{
		{"CountLoop", "count"}, {"CountLowest", "CountLoop"}, {"CountFields", "CountLoop"},
		{"CountTuned", "CountFields"}, {"CountBoth", "countBoth"},
		{"Full", "full"}, {"FullRepaired", "Full"}, {"FullAsInC", "never"}, {"FullByLoop", "fullCells"},
		{"MirrorColumns", "mirrorColumns"}, {"MirrorRows", "mirrorRows"}, {"Transpose", "transpose"},
		{"Flips", "walk4", "playable"}, {"Play", "play", "playable"}, {"Turn", "turn", "playable"}, {"LegalMoves", "legalMoves", "apart"},
		{"CountMultiply", "CountLoop"}, {"CountInstruction", "CountLoop"},
		{"FlipsByWalking", "Flips", "playable"}, {"CountLoop64", "CountFields64"},
		{"CountFields64", "library64"}, {"CountFields64", "loop64"}, {"Flips64", "walk8", "playable8"},
	} {
		t.Run(names[0]+"="+names[1], func(t *testing.T) {
			t.Parallel()
			result := must(prove.Prove(t.Context(), claimAbout(names[0], names[1], names[2])))
			if result.Verdict != prove.Equal || result.Method != prove.Diagrams {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestAProofOfFlipsCoversEveryMoveInEveryPosition(t *testing.T) {
	const otherSquares = 14_348_907 // 3 to the 15th
	if got := must(prove.Prove(t.Context(), claimAbout("Flips", "walk4", "playable"))).Covered; got.Cmp(big.NewInt(16*otherSquares)) != 0 {
		t.Errorf("covers %v", got)
	}
}

func TestFullAsInCFailsOnlyOnAFullBoard(t *testing.T) {
	result := must(prove.Prove(t.Context(), claimAbout("FullAsInC", "Full", "")))
	if result.Verdict != prove.Different || result.Inputs[0].Bits^result.Inputs[1].Bits != 0xffff {
		t.Errorf("got %+v", result)
	}
}

// kernelFiles is the kernels' source, by the names that their spans use.
func kernelFiles() fstest.MapFS {
	all := fstest.MapFS{}
	for dir, from := range map[string]fs.FS{"bitops": bitops.Kernels, "othello": othello.Kernels} {
		for _, name := range must(fs.Glob(from, "*.go")) {
			all[path.Join(dir, name)] = &fstest.MapFile{Data: must(fs.ReadFile(from, name))}
		}
	}
	return all
}

// mutation replaces some source of a kernel or of a function that it calls.
type mutation struct {
	kernel string
	at     lang.Span
	with   string
}

func (m mutation) String() string {
	line, col := m.at.LineCol()
	return fmt.Sprintf("%s with %s for %s at %s:%d:%d", m.kernel, m.with, m.at.Text(), m.at.File.Name, line, col)
}

func (m mutation) files() fstest.MapFS {
	all, text := kernelFiles(), m.at.File.Text
	all[m.at.File.Name].Data = []byte(text[:m.at.Start] + m.with + text[m.at.End:])
	return all
}

func (m mutation) load() (*lang.Func, error) {
	all := m.files()
	program, err := lang.Load(
		lang.Package{Path: "bitflip/bitops", Files: must(all.Sub("bitops"))},
		lang.Package{Path: "bitflip/othello", Files: must(all.Sub("othello"))})
	if err != nil {
		return nil, err
	}
	return program.Func(m.kernel)
}

var mutatedTokens = map[string]string{
	"&": "|", "|": "^", "^": "|", "+": "|", "-": "+", "<<": ">>", ">>": "<<", "==": "!=", "!=": ">", "true": "false", "false": "true",
	"|=": "^=", "^=": "|=", "&=": "^=", "-=": "^=", ">>=": "<<=", "++": "--", "own": "opp", "opp": "own", "black": "white",
}

// mutationsOf lists a change to each operator, number and side's name in a kernel, in random order.
func mutationsOf(kernel string, random *rand.Rand) (mutations []mutation) {
	reach := Find(kernel).Func.Reach()
	if slices.ContainsFunc(reach[1:], func(fn *lang.Func) bool { return token.IsExported(fn.Name) }) {
		reach = reach[:1] // the kernels that it calls have mutants of their own
	}
	for _, fn := range reach {
		var s scanner.Scanner
		body := fn.Span.File.Text[fn.Header.End:fn.Span.End]
		s.Init(token.NewFileSet().AddFile("", 1, len(body)), []byte(body), nil, 0)
		for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
			if text == "" {
				text = tok.String()
			}
			with := mutatedTokens[text]
			if tok == token.INT {
				n := must(strconv.ParseUint(text, 0, 64))
				with = fmt.Sprintf("%#x", n^1<<random.IntN(len(strconv.FormatUint(n, 2))))
			}
			if with != "" {
				start := fn.Header.End + int(pos) - 1
				mutations = append(mutations, mutation{kernel, lang.Span{File: fn.Span.File, Start: start, End: start + len(text)}, with})
			}
		}
	}
	random.Shuffle(len(mutations), func(i, j int) { mutations[i], mutations[j] = mutations[j], mutations[i] })
	return mutations
}

// inputLoops is, for each condition, Go that runs a check on every input that meets it.
var inputLoops = map[string]struct{ args, loop string }{
	"":         {"a", "for n := range 1 << 16 { a := uint16(n); %s }"},
	"apart":    {"a, b", "for a, b := range positions(0xffff) { %s }"},
	"playable": {"a, b, c", "for c := uint16(1); c != 0; c <<= 1 { for a, b := range positions(^c) { %s } }"},
	"ternary":  {"c", "for a, b := range positions(0xffff) { var c [16]uint8; for i := range c { c[i] = uint8(a>>i&1 + b>>i&1*2) }; %s }"},
}

const bruteForceMain = `
func positions(squares uint16) func(func(a, b uint16) bool) {
	return func(yield func(a, b uint16) bool) {
		for a := squares; ; a = (a - 1) & squares {
			for b := squares &^ a; yield(a, b) && b != 0; b = (b - 1) & squares &^ a {
			}
			if a == 0 {
				return
			}
		}
	}
}

var checks []func()

func main() {
	var group sync.WaitGroup
	for _, check := range checks {
		group.Go(check)
	}
	group.Wait()
}
`

// bruteForce has the Go compiler build each mutant, and runs it beside its kernel on every input.
func bruteForce(t *testing.T, survivors []mutation, conditions map[string]string) {
	module := kernelFiles()
	module["go.mod"] = &fstest.MapFile{Data: []byte("module bitflip\ngo 1.26\n")}
	module["main.go"] = &fstest.MapFile{Data: []byte("package main\nimport \"sync\"\n" + bruteForceMain)}
	for i, m := range survivors {
		root, fn, inputs := fmt.Sprint("mutant", i), Find(m.kernel).Func, inputLoops[conditions[m.kernel]]
		for name, file := range m.files() {
			moved := strings.ReplaceAll(string(file.Data), `"bitflip/`, `"bitflip/`+root+"/")
			module[path.Join(root, name)] = &fstest.MapFile{Data: []byte(moved)}
		}
		var got, want, differ []string
		for j := range fn.Results {
			got = append(got, fmt.Sprint("g", j))
			want = append(want, fmt.Sprint("w", j))
			differ = append(differ, fmt.Sprintf("g%[1]d != w%[1]d", j))
		}
		check := fmt.Sprintf("%[1]s := mutant.%[3]s(%[4]s); %[2]s := kernel.%[3]s(%[4]s); if %[5]s { panic(%[6]q) }",
			strings.Join(got, ","), strings.Join(want, ","), m.kernel, inputs.args,
			strings.Join(differ, "||"), m.String()+" was proved, but differs")
		module[root+".go"] = &fstest.MapFile{Data: fmt.Appendf(nil,
			"package main\nimport (kernel \"bitflip/%[1]s\"; mutant \"bitflip/%[2]s/%[1]s\")\n"+
				"func init() { checks = append(checks, func() { %[3]s }) }\n",
			path.Dir(fn.Span.File.Name), root, fmt.Sprintf(inputs.loop, check))}
	}
	run := exec.CommandContext(t.Context(), "go", "run", ".")
	run.Dir = t.TempDir()
	if err := os.CopyFS(run.Dir, module); err != nil {
		t.Fatal(err)
	}
	if output, err := run.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestMutantsAreRefutedOrEqualByBruteForce(t *testing.T) {
	t.Parallel()
	conditions := map[string]string{
		"CountLoop": "", "CountLowest": "", "CountFields": "", "CountTuned": "", "MirrorColumns": "", "MirrorRows": "", "Transpose": "",
		"CountBoth": "apart", "Full": "apart", "FullAsInC": "apart", "FullRepaired": "apart", "LegalMoves": "apart",
		"Flips": "playable", "Play": "playable", "Turn": "playable", "FullByLoop": "ternary",
	}
	var survivors []mutation
	refuted := 0
	for kernel, given := range conditions {
		claim, mutations := claimAbout(kernel, kernel, given), mutationsOf(kernel, rand.New(rand.NewPCG(7, 8)))
		count := 10
		if given == "playable" {
			count = 3 // a survivor has 230 million inputs to run
		}
		for _, m := range mutations[:min(len(mutations), count)] {
			var err error
			claim.Right, err = m.load()
			if err != nil {
				continue // such as ^x turned into |x
			}
			switch result := must(prove.Prove(t.Context(), claim)); result.Verdict {
			case prove.Equal:
				t.Log("proved: ", m)
				survivors = append(survivors, m)
			case prove.Different:
				refuted++
				if fmt.Sprint(result.Right.Results) == callCompiled(compiled[kernel], result.Inputs) || !result.Fewest ||
					(claim.Given != nil && trace.Record(claim.Given, result.Inputs...).Results[0].Bits == 0) {
					t.Errorf("%v: got %+v", m, result)
				}
			default:
				t.Errorf("%v: got %+v", m, result)
			}
		}
	}
	t.Logf("%d refuted, %d proved", refuted, len(survivors))
	bruteForce(t, survivors, conditions)
}

// withoutTheMask is the claim that Flips needs no mask to stop a run at the edge.
func withoutTheMask() prove.Claim {
	claim, mask := claimAbout("Flips", "", "playable"), " & 0x6666"
	at := claim.Left.Span
	at.Start += strings.Index(at.Text(), mask)
	at.End = at.Start + len(mask)
	claim.Right = must(mutation{kernel: "Flips", at: at}.load())
	return claim
}

func TestWithoutItsMaskARunWrapsRoundTheEdge(t *testing.T) {
	result := must(prove.Prove(t.Context(), withoutTheMask()))
	if result.Verdict != prove.Different || !result.Fewest {
		t.Fatalf("got %+v", result)
	}
	own, opp, move := result.Inputs[0].Bits, result.Inputs[1].Bits, result.Inputs[2].Bits
	discs := bitops.CountLoop(uint16(own | opp | move))
	if discs != 3 || opp&0x6666 != 0 || result.Left.Results[0].Bits != 0 || result.Right.Results[0].Bits != opp {
		t.Errorf("own %#04x, opp %#04x, move %#04x", own, opp, move)
	}
}

func BenchmarkProof(b *testing.B) {
	for _, bench := range []struct {
		name  string
		claim prove.Claim
		limit float64 // in plain solves
	}{
		{"Flips", claimAbout("Flips", "walk4", "playable"), 30},
		{"FlipsWithoutMask", withoutTheMask(), 30},
		{"LegalMoves", claimAbout("LegalMoves", "legalMoves", "apart"), 30},
		{"Turn", claimAbout("Turn", "turn", "playable"), 30},
		{"Count64Library", claimAbout("CountFields64", "library64", ""), 150},
		{"Count64Loop", claimAbout("CountFields64", "loop64", ""), 150},
		{"Flips8OneMove", claimAbout("Flips64", "walk8", "onD4"), 150},
	} {
		b.Run(bench.name, func(b *testing.B) {
			proof := func() { must(prove.Prove(b.Context(), bench.claim)) }
			for b.Loop() {
				proof()
			}
			solves := float64(plain.Best(5, proof)) / float64(plain.Time())
			b.ReportMetric(solves, "plain-solves")
			if solves > bench.limit {
				b.Errorf("takes %.0f plain solves; the limit is %.0f", solves, bench.limit)
			}
		})
	}
}
