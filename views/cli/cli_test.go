package cli

import (
	"bytes"
	"errors"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"bitflip/othello/notation"
)

// transcript is a command line, whose arguments are split by |, and what must come of it.
type transcript struct {
	line, stdin string
	status      int
	want        []string // in standard output or standard error
}

func run(line, stdin string) (status int, stdout, stderr string) {
	var out, messages strings.Builder
	args := strings.FieldsFunc(line, func(r rune) bool { return r == '|' })
	noDisplay := func(*notation.Game) error { return errors.New("there is no display") }
	status = Run(append([]string{}, args...), strings.NewReader(stdin), &out, &messages, noDisplay)
	return status, out.String(), messages.String()
}

func check(t *testing.T, transcripts ...transcript) {
	t.Helper()
	for _, test := range transcripts {
		status, stdout, stderr := run(test.line, test.stdin)
		for _, want := range test.want {
			if all := stdout + stderr; status != test.status || !strings.Contains(all, want) || strings.ContainsAny(all, "‹\x1b") {
				t.Errorf("bitflip %s: status %d, want %d and %q in:\n%.2000s", test.line, status, test.status, want, all)
			}
		}
	}
}

func TestSolve(t *testing.T) {
	const afterD3 = `{"board":"-----OX--XXX----","turn":"white","black":"0x0270","white":"0x0400","value":10,` +
		`"moves":{"d4":10,"b4":-12,"d2":-14},"line":["d4","c4","d2","a1","b4","d1","a3","a4","a2"]`
	check(t,
		transcript{line: "", want: []string{"there is no display", "White wins by 10", "mirror images"}},
		transcript{line: "solve|--json|d3", want: []string{afterD3}},
		transcript{line: "solve|-----OX--XXX---- O|--json", want: []string{afterD3}},
		transcript{line: "solve|0x0270|0x0400|--json", want: []string{afterD3, "No side to move was given"}},
		transcript{line: "solve|--scoring|discs", want: []string{"White wins by 8"}},
		transcript{line: "solve|--json|b1c1d3a1", want: []string{`"turn":"black"`, `"moves":{"pass":`, `"line":["pass",`}},
		transcript{line: "solve|--json|b1c1d1a1a3d4", want: []string{`"value":-14,"moves":{},"line":[]`}},
		transcript{line: "solve|--json|--best|d3", want: []string{`"value":10,"line"`}},
		transcript{
			line:  "solve|--json|--file|-",
			stdin: "-----OX--XO----- X\n-----OO--XX----- X\n",
			want:  []string{`"value":-10`, `"value":-4`},
		},
	)
}

func TestKernelsAndTrace(t *testing.T) {
	check(t,
		transcript{line: "kernels", want: []string{"Flips(own, opp, move uint16)"}},
		transcript{
			line: "trace|CountFields|0x8462|--json",
			want: []string{`{"results":["5"],"steps":[{"expr":"x & 0x5555","value":"0x0440"`},
		},
		transcript{line: "trace|flips|b3|b2|b1", want: []string{"0000 0100 0000 0000", "b2 is trapped between b1 and b3", "Result: 1024"}},
	)
}

func TestBadInputIsRefused(t *testing.T) {
	for line, want := range map[string]string{
		"solve|b1 c1 a4":          "Move 3 is not legal",
		"solve|\x1b[31m":          "is not a board",
		"solve|--file|no-such":    "no-such: no such file",
		"solve|--scoring|points":  "winner or discs",
		"trace|Nothing":           "no kernel called",
		"trace|CountFields":       "takes one argument, not 0",
		"trace|CountFields|65536": "does not fit in 16 bits",
	} {
		check(t, transcript{line: line, status: badInput, want: []string{want}})
		if _, stdout, _ := run(line, ""); stdout != "" {
			t.Errorf("bitflip %s printed %q", line, stdout)
		}
	}
}

func TestCountsAndTables(t *testing.T) {
	check(t,
		transcript{
			line: "stats|--json",
			want: []string{`{"positions":62789,"nodes":224821,"games":60060,"black_wins":24632,"draws":5312,"white_wins":30116`},
		},
		transcript{line: "stats|--scoring|discs|-----OO--XX----- X", want: []string{"White wins by 3", "247,345"}},
		transcript{line: "perft|5|--json", want: []string{`{"leaves":424,"seconds":`}},
		transcript{line: "perft|1|d3", want: []string{"3\n"}},
		transcript{line: "perft|deep", status: badInput, want: []string{"is no depth"}},
		transcript{
			line: "solve|--csv|d3",
			want: []string{"board,turn,black,white,value,moves,line,scoring\n" +
				".....OX..XXX....,white,0x0270,0x0400,10,d4:10 b4:-12 d2:-14,d4 c4"},
		},
	)
	_, all, _ := run("solve|--all", "")
	if reading, err := notation.Read([]byte(all), notation.Options{}); err != nil || len(reading.Games) != 62789 {
		t.Errorf("solve --all reads back as %d positions, %v", len(reading.Games), err)
	}
}

func TestOwnCode(t *testing.T) {
	const source = `
func Low(x uint8) uint8 { return x & -x }
func Wrong(x uint8) uint8 { return x & 1 }
func Odd(x uint8) bool { return x%2 == 1 }
func Share(x uint8) uint8 { return x / x }
func One(x uint8) uint8 { return 1 }
func Count(x uint16) uint16 { return uint16(bits.OnesCount16(x)) }
func Halve(x int8) int8 { return x >> 1 }
func Spin(x uint64) uint64 { for x != 1 { x += 2 }; return x }
func Big(x uint64) uint64 { return 1 }
func Two(x, y uint8) uint8 { return x }
`
	own := func(line string, status int, want ...string) transcript {
		return transcript{line, source, status, want}
	}
	check(t,
		own("prove|-|Low|Wrong|--given|Odd", 0, "Proved. The two agree on all 128 inputs"),
		own("prove|-|Count|CountFields|--json", 0, `{"verdict":"equal"`),
		own("prove|-|Share|One", refuted, "x / x divides by zero"),
		own("prove|-|Low|Wrong|--json", refuted, `{"verdict":"different","inputs":["`, `"right":["0"]`),
		own("prove|-|Spin|Big|--timeout|0.3", undecided, "That is not a proof"),
		own("prove|-|Low|Two", badInput, "parameters or results differ"),
		own("prove|-|Low|Nothing", badInput, "no function called Nothing"),
		own("trace|--json|--|-:Halve|-8", 0, `"results":["-4"]`),
		own("trace|--|-:Share|0", badInput, "Line 5, column 36: x / x divides by zero"),
		own("trace|--json|--|-:Spin|2", undecided, "100,000 steps"),
		transcript{"trace|--|-:F|1", "func F(x uint8) uint8 { return ~x }", badInput, []string{"Go has ^"}},
	)
}

func TestCheck(t *testing.T) {
	marked := func(body string, status int, want string) transcript {
		return transcript{"check|lowest-disc|-|--json", "func LowestDisc(d uint16) uint16 { return " + body + " }", status, []string{want}}
	}
	check(t,
		transcript{line: "check|--json", want: []string{`{"id":"lowest-disc","starter":"func LowestDisc(`}},
		transcript{line: "check|lowest-disc", want: []string{"// Allowed: & | ^", "func LowestDisc("}},
		transcript{line: "check|nothing|-", status: badInput, want: []string{"no exercise called"}},
		marked("d & (^d + 1)", 0, `"passed":true,"operations":3,"par":2,"verdict":"equal"`),
		marked("d & 0xff & -d", refuted, `"verdict":"different"`),
		marked("1 << bits.TrailingZeros16(d)", refuted, "to be done without"),
		marked("d &", badInput, "A value is missing"),
	)
}

func TestEightByEight(t *testing.T) {
	const endgame = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXO- X"
	check(t,
		transcript{line: "perft|6|--size|8|--form|lines", want: []string{"8200\n"}},
		transcript{line: "perft|5|f5|--form|array", want: []string{"2050\n"}},
		transcript{line: "perft|5|--form|array", status: badInput, want: []string{"8×8"}},
		transcript{
			line: "solve|--json|" + endgame,
			want: []string{`"white":"0x0000000000000002","value":64,"moves":{"h8":64},"line":["h8"]`},
		},
		transcript{line: "solve|--best|" + endgame, want: []string{"Black wins by 64", "8 X X X X X X O -"}},
		transcript{line: "solve|--size|8", status: undecided, want: []string{"60 empty squares", "30"}},
		transcript{line: "stats|f5", status: badInput, want: []string{"4×4"}},
		transcript{line: "trace|CountFields64|0x20000000000001|--json", want: []string{`"results":["2"]`}},
	)
}

func TestShogiPerft(t *testing.T) {
	check(t,
		transcript{line: "perft|3|startpos", want: []string{"25470\n"}},
		transcript{
			line:  "perft|1|--json|--file|-",
			stdin: "\ufeffMatsuri\r\nposition sfen l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p\r\n",
			want:  []string{`"leaves":207`},
		},
		transcript{line: "perft|1|4k4/9/9/9/9/9/9/9/4K4|b|-|1", want: []string{"5\n"}},
		transcript{line: "perft|1|4k4/9/9/9/9/9/9/9/4K3 b - 1", status: badInput, want: []string{"Rank i has 8 squares"}},
		transcript{line: "solve|startpos", status: badInput, want: []string{"shogi position"}},
	)
}

func TestExportAndVersion(t *testing.T) {
	folder := t.TempDir() + "/"
	check(t,
		transcript{line: "--version", want: []string{"bitflip version 1."}},
		transcript{line: "export|" + folder + "a.png|Flips|b3|b2|b1|--theme|light|--step|3", want: []string{""}},
		transcript{line: "export|" + folder + "a.gif|CountFields|0x8462", want: []string{""}},
		transcript{line: "export|" + folder + "a.jpg|CountFields|1", status: badInput, want: []string{".png or .gif"}},
		transcript{line: "export|" + folder + "b.png|CountFields|1|--step|6", status: badInput, want: []string{"from 1 to 5"}},
		transcript{line: "export|" + folder + "none/b.png|CountFields|1", status: badInput, want: []string{"no such file"}},
	)
	still, err := os.ReadFile(folder + "a.png")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(still))
	if err != nil || picture.Bounds().Dx() != 2560 || color.GrayModel.Convert(picture.At(1, 1)).(color.Gray).Y < 200 {
		t.Errorf("the PNG is not a light slide: %v", err)
	}
	moving, err := os.ReadFile(folder + "a.gif")
	if err != nil {
		t.Fatal(err)
	}
	if film, err := gif.DecodeAll(bytes.NewReader(moving)); err != nil || len(film.Image) < 4*4 {
		t.Errorf("the GIF does not move through four stages: %v", err)
	}
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte("b1 "), len(p))), nil }

func TestInputPastALimitIsRefusedWithLittleMemory(t *testing.T) {
	for line, limit := range map[string]string{
		"solve --file -":      "16 MB",
		"perft 1 --file -":    "16 MB",
		"trace -- -:F":        "256 KB",
		"check lowest-disc -": "256 KB",
	} {
		var before, after runtime.MemStats
		var messages strings.Builder
		runtime.ReadMemStats(&before)
		status := Run(strings.Fields(line), endless{}, io.Discard, &messages, nil)
		runtime.ReadMemStats(&after)
		allocated := (after.TotalAlloc - before.TotalAlloc) >> 20
		if status != badInput || !strings.Contains(messages.String(), limit) || allocated > 200 {
			t.Errorf("%s: status %d after %d MB: %s", line, status, allocated, &messages)
		}
	}
}
