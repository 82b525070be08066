package tutorials

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"bitflip/bitops"
	"bitflip/bitops/lang"
	"bitflip/bitops/magic"
	"bitflip/bitops/shogi"
	"bitflip/bitops/trace"
	"bitflip/internal/players"
	"bitflip/othello"
	"bitflip/othello/eight"
)

var compiled = map[string]reflect.Value{
	"Turn": reflect.ValueOf(othello.Turn), "Play": reflect.ValueOf(othello.Play),
	"Flips": reflect.ValueOf(othello.Flips), "LegalMoves": reflect.ValueOf(othello.LegalMoves),
	"CountLoop": reflect.ValueOf(bitops.CountLoop), "CountLowest": reflect.ValueOf(bitops.CountLowest),
	"CountFields": reflect.ValueOf(bitops.CountFields), "CountTuned": reflect.ValueOf(bitops.CountTuned),
	"CountBoth":  reflect.ValueOf(bitops.CountBoth),
	"FullByLoop": reflect.ValueOf(othello.FullByLoop), "Full": reflect.ValueOf(othello.Full),
	"FullAsInC": reflect.ValueOf(othello.FullAsInC), "FullRepaired": reflect.ValueOf(othello.FullRepaired),
	"MirrorColumns": reflect.ValueOf(bitops.MirrorColumns), "MirrorRows": reflect.ValueOf(bitops.MirrorRows),
	"CountLoop64":       reflect.ValueOf(bitops.CountLoop64),
	"CountLowest64":     reflect.ValueOf(bitops.CountLowest64),
	"CountFields64":     reflect.ValueOf(bitops.CountFields64),
	"CountMultiply64":   reflect.ValueOf(bitops.CountMultiply64),
	"Turn64":            reflect.ValueOf(eight.Turn64),
	"Play64":            reflect.ValueOf(eight.Play64),
	"Flips64":           reflect.ValueOf(eight.Flips64),
	"LegalMoves64":      reflect.ValueOf(eight.LegalMoves64),
	"PlayArray":         reflect.ValueOf(eight.PlayArray),
	"PlayLines":         reflect.ValueOf(eight.PlayLines),
	"FlipsByLines":      reflect.ValueOf(eight.FlipsByLines),
	"HalfAdd":           reflect.ValueOf(bitops.HalfAdd),
	"FullAdd":           reflect.ValueOf(bitops.FullAdd),
	"RippleAdd":         reflect.ValueOf(bitops.RippleAdd),
	"MultiplyByShifts":  reflect.ValueOf(bitops.MultiplyByShifts),
	"Gather":            reflect.ValueOf(bitops.Gather),
	"Extract":           reflect.ValueOf(bitops.Extract),
	"ByWalking":         reflect.ValueOf(magic.ByWalking),
	"ByMagic":           reflect.ValueOf(magic.ByMagic),
	"ByExtract":         reflect.ValueOf(magic.ByExtract),
	"RankAttacks":       reflect.ValueOf(shogi.RankAttacks),
	"FileAttacks":       reflect.ValueOf(shogi.FileAttacks),
	"RisingAttacks":     reflect.ValueOf(shogi.RisingAttacks),
	"FallingAttacks":    reflect.ValueOf(shogi.FallingAttacks),
	"HorseCaptures":     reflect.ValueOf(shogi.HorseCaptures),
	"WordByBranches":    reflect.ValueOf(shogi.WordByBranches),
	"WordByDivision":    reflect.ValueOf(shogi.WordByDivision),
	"WordByTable":       reflect.ValueOf(shogi.WordByTable),
	"WordByComparisons": reflect.ValueOf(shogi.WordByComparisons),
	"ValueByBranch":     reflect.ValueOf(shogi.ValueByBranch),
	"ValueByAbs":        reflect.ValueOf(shogi.ValueByAbs),
	"ValueByOffset":     reflect.ValueOf(shogi.ValueByOffset),
	"Promoted":          reflect.ValueOf(shogi.Promoted),
	"Exchange":          reflect.ValueOf(shogi.Exchange),
	"Stable":            reflect.ValueOf(othello.Stable),
	"Stable64":          reflect.ValueOf(eight.Stable64),
	"Transpose":         reflect.ValueOf(bitops.Transpose),
	"Has":               reflect.ValueOf(bitops.Has),
	"Set":               reflect.ValueOf(bitops.Set),
	"Clear":             reflect.ValueOf(bitops.Clear),
	"Toggle":            reflect.ValueOf(bitops.Toggle),
	"LowestDisc":        reflect.ValueOf(bitops.LowestDisc),
	"Visit":             reflect.ValueOf(bitops.Visit),
	"CountMultiply":     reflect.ValueOf(bitops.CountMultiply),
	"CountInstruction":  reflect.ValueOf(bitops.CountInstruction),
	"StartWords":        reflect.ValueOf(othello.StartWords),
	"Empty":             reflect.ValueOf(othello.Empty),
	"EastWrapping":      reflect.ValueOf(othello.EastWrapping),
	"East":              reflect.ValueOf(othello.East),
	"Neighbours":        reflect.ValueOf(othello.Neighbours),
	"PlayAndUndo":       reflect.ValueOf(othello.PlayAndUndo),
	"FlipsByWalking":    reflect.ValueOf(othello.FlipsByWalking),
	"PickLowestBit":     reflect.ValueOf(players.PickLowestBit),
	"PickCornerFirst":   reflect.ValueOf(players.PickCornerFirst),
	"PickMostFlips":     reflect.ValueOf(players.PickMostFlips),
	"PickFewestReplies": reflect.ValueOf(players.PickFewestReplies),
	"PickPerfect":       reflect.ValueOf(players.PickPerfect),
	"Canonical":         reflect.ValueOf(othello.Canonical),
}

func callCompiled(fn reflect.Value, args []trace.Value) string {
	in := make([]reflect.Value, len(args))
	for i, arg := range args {
		in[i] = reflect.New(fn.Type().In(i)).Elem()
		for j, cell := range arg.Cells {
			in[i].Index(j).Set(reflect.ValueOf(cell).Convert(in[i].Type().Elem()))
		}
		if arg.Cells == nil {
			in[i].Set(reflect.ValueOf(arg.Bits).Convert(in[i].Type()))
		}
	}
	var results []string
	for _, result := range fn.Call(in) {
		results = append(results, fmt.Sprint(result))
	}
	return fmt.Sprint(results)
}

// randomArgs gives a kernel a random position and square, or now and then any bits at all.
func randomArgs(random *rand.Rand, kernel *Kernel) (args []trace.Value) {
	size := SizeFor(kernel.Func)
	discs, colour := (random.Uint64()|random.Uint64()>>1)&size.All(), random.Uint64()
	if random.IntN(8) == 0 {
		discs = size.All()
	}
	isSearch := kernel.Name == "PickPerfect"
	for isSearch && bits.OnesCount64(discs) < 13 { // or else it outgrows a trace
		discs |= 1 << random.IntN(size.Cells())
	}
	p, wild := othello.Position{Black: discs & colour, White: discs &^ colour, Size: size}, random.IntN(4) == 0 && !isSearch
	for i, param := range kernel.Func.Params {
		input := kernel.Inputs[i]
		if input == "move" && random.IntN(2) == 0 {
			input = size.AtCell(random.IntN(size.Cells())).String()
		}
		arg := must(ParseInput(input, param.Type, p))
		if wild && isWord(param.Type, size) {
			arg.Bits = random.Uint64() & param.Type.Mask()
		}
		switch t := param.Type; {
		case param.Name == "piece" && t.Width == 8:
			arg.Bits = uint64(uint8(random.IntN(31) - 15))
		case param.Name == "piece":
			arg.Bits = random.Uint64N(2)
		case param.Name == "square" && kernel.OffBoard:
			arg.Bits = random.Uint64N(81)
		case kernel.OffBoard:
			arg.Bits = random.Uint64() & t.Mask() >> (5 * (64 - t.Width) / 32)
		}
		args = append(args, arg)
	}
	return args
}

func TestTracesEqualTheCompiledKernels(t *testing.T) {
	magic.Prepare()
	shogi.Prepare()
	for _, kernel := range Kernels() {
		t.Run(kernel.Name, func(t *testing.T) {
			t.Parallel()
			fn, listed := compiled[kernel.Name]
			if !listed {
				t.Fatal("add the compiled function to this test's table")
			}
			random, runs := rand.New(rand.NewPCG(3, 4)), 2000
			oneWord := len(kernel.Func.Params) == 1 && kernel.Func.Params[0].Type.Width == 16
			if oneWord {
				runs = 1 << 16
			}
			if kernel.Group == "Players" { // their traces are long, and internal/grade compares them too
				runs = 100
			}
			for run := range runs {
				args := randomArgs(random, kernel)
				if oneWord {
					args[0].Bits = uint64(run)
				}
				recorded := trace.Record(kernel.Func, args...)
				if got, want := fmt.Sprint(recorded.Results), callCompiled(fn, args); got != want {
					t.Fatalf("%v traces to %s (%v), but compiles to %s", args, got, recorded.Fault, want)
				}
			}
		})
	}
}

func TestEverySentenceIsSaidAndWellFormed(t *testing.T) {
	said := map[lang.Span]bool{}
	random := rand.New(rand.NewPCG(5, 6))
	for _, kernel := range Kernels() {
		for run := range 60 {
			e := Explain(kernel.Func, randomArgs(random, kernel), othello.Side(run%2))
			for i, step := range e.Steps {
				said[step.Span] = true
				if s := e.Sentence(i); strings.TrimRight(s, ".?") == s || strings.Contains(s, "template") || strings.Contains(s, " .") {
					t.Fatalf("%s, %s: %q", kernel.Name, step.Span.Text(), s)
				}
			}
			for _, stage := range e.Stages {
				if stage.Pace != Quick && stage.Pace != Normal && stage.Pace != Dwell {
					t.Fatalf("%s has the pace %q", kernel.Name, stage.Pace)
				}
			}
		}
	}
	for span := range shipped().stages {
		if !said[span] {
			t.Errorf("no run reached %q in %s", span.Text(), span.File.Name)
		}
	}
}

func TestAKernelWithoutItsSentencesIsRefused(t *testing.T) {
	const twice = "package new\nfunc Twice(x uint16) uint16 { y := x << 1; return y }"
	source := lang.Package{Path: "new", Files: fstest.MapFS{"new.go": {Data: []byte(twice)}}}
	const start = "[[function]]\nname = 'Twice'\nintro = 'Go.'\n[[function.stage]]\ncode = 'y := x'\nsay = 'Shift.'\n"
	for notes, complete := range map[string]bool{
		"":    false,
		start: false,
		start + "[[function.stage]]\ncode = 'return x'\nsay = 'Stale.'": false,
		start + "[[function.stage]]\ncode = 'return y'\nsay = 'Done.'":  true,
	} {
		_, err := loadCatalogue(fstest.MapFS{"kernels/new.toml": {Data: []byte(notes)}}, source)
		if mismatch := new(CatalogueError); errors.As(err, &mismatch) == complete {
			t.Errorf("notes %q: got %v", notes, err)
		}
	}
}

func explainOn(name string, p othello.Position, move string) *Explanation {
	kernel := Find(name)
	var args []trace.Value
	for i, input := range kernel.Inputs {
		args = append(args, must(ParseInput(strings.Replace(input, "move", move, 1), kernel.Func.Params[i].Type, p)))
	}
	return Explain(kernel.Func, args, p.Turn)
}

func TestTheFirstMoveReadsWell(t *testing.T) {
	e := explainOn("Turn", othello.Start(), "b1")
	var dwelt []string
	for _, stage := range e.Stages {
		t.Log(e.Sentence(stage.Step))
		if stage.Pace == Dwell {
			dwelt = append(dwelt, e.Sentence(stage.Step))
		}
	}
	want := []string{
		"Is the square south of b1 a white disc? Yes: b2 starts a run of discs to capture.",
		"One more square south: b3 is not white, so the run stays b2.",
		"Does a black disc close the run? Yes: b3 stands right behind b2. So the & does not give 0, and the run is kept.",
		"b2 is trapped between b1 and b3, so it flips.",
	}
	if !reflect.DeepEqual(dwelt[:4], want) {
		t.Errorf("dwells on %q", dwelt)
	}
	var compass []string
	for _, ray := range e.Rays {
		compass = append(compass, fmt.Sprint(ray.Compass, ray.Rows, ray.Cols))
	}
	if got := strings.Join(compass, ","); got != "W0 -1,E0 1,N-1 0,S1 0,NE-1 1,SW1 -1,NW-1 -1,SE1 1" {
		t.Errorf("rays %s", got)
	}
}

func TestParseInput(t *testing.T) {
	word, signed := &lang.Type{Name: "uint16", Width: 16}, &lang.Type{Name: "int8", Width: 8, Signed: true}
	for _, test := range []struct {
		text string
		t    *lang.Type
		want string
	}{
		{"black", word, "576"}, {"B3 | c2", word, "576"}, {"move", word, "16384"}, {"0b11", word, "3"}, {"0xffffULL", word, "65535"},
		{"65536", word, ""}, {"-1", word, "65535"}, {"-32769", word, ""}, {"1 2", word, ""}, {"", word, ""}, {"e5", word, ""},
		{"-128", signed, "-128"}, {"0xff", signed, "-1"}, {"128", signed, ""}, {"-129", signed, ""}, {"black", signed, ""},
		{"[1 -2]", &lang.Type{Elem: signed, Len: 2}, "[1 -2]"}, {"1", &lang.Type{Elem: signed, Len: 2}, ""},
		{"true", &lang.Type{Width: 1}, "true"}, {"1", &lang.Type{Width: 1}, ""},
	} {
		value, err := ParseInput(test.text, test.t, othello.Start())
		if (err != nil) != (test.want == "") || (err == nil && value.String() != test.want) {
			t.Errorf("%q as %s: got %v, %v; want %q", test.text, test.t.Name, value, err, test.want)
		}
	}
}
