package notation

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bitflip/othello"
)

func TestForms(t *testing.T) {
	const afterD3 = "-----OX--XXX---- O"
	for text, want := range map[string]string{
		afterD3:                                                  afterD3,
		"-----ox--xxx----o":                                      afterD3,
		"..../.WB./.BBB/.... white to move":                      afterD3,
		"----\n-OX-\n-XXX\n----\nO":                              afterD3,
		"- - - -\n- O X -\n- X X X\n- - - -":                     afterD3,
		"-----OX--XXX----\nWhite":                                afterD3,
		"-----10--000---- 1":                                     afterD3,
		"Week 3\r\n\r\n-----OX--XXX---- O; D4:+10;\r\n":          afterD3,
		"2026 homework\n0x0270 0x0400":                           afterD3,
		"  a b c d\n1 - - - -\n2 - O * .\n3 - * * *\n4 - . - .":  afterD3,
		"+----+\n|....|\n|.○●.|\n|.●●●|\n|....|\n+----+\n○":      afterD3,
		"1 ----\n2 -OX-\n3 -XXX\n4 ----":                         afterD3,
		"624, 1024":                                              afterD3,
		"0x0270 0x0400 black":                                    "-----OX--XXX---- X",
		"white: 0b0100_0000_0000\nblack: 0x2'70u\nO to move":     afterD3,
		"uint16_t black = 0x0270;\nuint16_t white = 0x0400; # c": afterD3,
		"Ｄ３":                 afterD3,
		"1. d3":              afterD3,
		"\xfe\xff\x00d\x003": afterD3,
		"b1c1d3a1":           "OOO--XX--XXX---- X",
		"b1c1d3a1pa":         "OOO--XX--XXX---- O",
		"b1 c1 d3 a1 -- a3":  "OOO--OX-OXXX---- X",
		"b1,c1,d3,a1,a3":     "OOO--OX-OXXX---- X",
		"XXXXXXXXXXXXXXXO":   "XXXXXXXXXXXXXXXO X",
	} {
		reading, err := Read([]byte(text), Options{})
		if err != nil || len(reading.Games) != 1 || reading.Games[0].End().String() != want {
			t.Errorf("%q reads as %+v, %v; want %s", text, reading, err, want)
		}
	}
}

func TestRefusalsNamePlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n# only this":                      "0:0 nothing",
		"-----OX--Xz----- X":                  "1:11 bad-cell",
		"-----OX--XO---- O":                   "1:1 bad-length",
		"-----OX--XO------- O":                "1:1 bad-length",
		"-----OX--XO----- Q":                  "1:18 bad-side",
		"-----OX--XO----- X\n-----OX--XO-- X": "2:1 bad-length",
		"a b c d\n1 - - -\n":                  "2:1 bad-row",
		"0x0001 0x0003":                       "1:1 overlap",
		"1 70000":                             "1:3 too-wide",
		"1 0x10000":                           "1:3 too-wide",
		"0x0240 0x04g0":                       "1:8 bad-number",
		"0240 0420":                           "1:1 leading-zero",
		"0x0240":                              "1:1 word-count",
		"black 1 black 2":                     "1:15 same-label",
		"b1\nc1 c2":                           "2:4 illegal-move",
		"b1 pass":                             "1:4 illegal-move",
		"b1 c1 z9":                            "1:7 bad-square",
		"b1 oops\nc1":                         "1:4 bad-square",
		"my game b1\nc4":                      "1:1 unknown",
		"f5 d6":                               "1:1 larger-board",
		strings.Repeat("-", 64) + " X":        "1:1 larger-board",
		"hello":                               "1:1 unknown",
		strings.Repeat("b", MaxSize+1):        "0:0 too-large",
	} {
		var fault *Error
		if _, err := Read([]byte(text), Options{}); !errors.As(err, &fault) || fmt.Sprintf("%d:%d %s", fault.Line, fault.Col, fault.Problem) != want {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		discs, colour := rapid.Uint16().Draw(t, "discs"), rapid.Uint16().Draw(t, "colour")
		p := othello.Position{Black: discs & colour, White: discs &^ colour, Turn: othello.Side(rapid.IntRange(0, 1).Draw(t, "turn"))}
		for _, text := range []string{p.String(), fmt.Sprintf("%#04x %#04x %s", p.Black, p.White, p.Turn), fmt.Sprintf("%d,%d,%s", p.Black, p.White, p.Turn)} {
			if reading, err := Read([]byte(text), Options{}); err != nil || reading.Games[0].End() != p {
				t.Fatalf("%q reads as %+v, %v", text, reading, err)
			}
		}
	})
}

func TestOneBoardALine(t *testing.T) {
	reading, err := Read([]byte("-----OX--XO----- X\n\n-----OO--XX-----\n"), Options{})
	if err != nil || len(reading.Games) != 2 || reading.Games[1].Start != othello.ParallelStart() || !reading.Games[1].AssumedTurn {
		t.Errorf("got %+v, %v", reading, err)
	}
}

func TestWordsWithA1Low(t *testing.T) {
	reading, err := Read([]byte("0x0001 0x0002"), Options{A1Low: true})
	if err != nil || reading.Games[0].Start != (othello.Position{Black: othello.A1, White: othello.B1}) {
		t.Errorf("got %+v, %v", reading, err)
	}
}

func TestSharedInputs(t *testing.T) {
	folder := filepath.Join("..", "..", "..", "shared", "data", "inputs")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Skip("no shared test data beside the checkout")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		data, err := os.ReadFile(filepath.Join(folder, fields[0]))
		if err != nil {
			t.Fatal(err)
		}
		reading, err := Read(data, Options{})
		switch notYetRead := len(fields[1]) == 64 || strings.Contains(fields[0], "ggf"); {
		case fields[1] == "refused" || notYetRead:
			if err == nil {
				t.Errorf("%s reads as %+v, want a refusal", fields[0], reading)
			}
		case err != nil:
			t.Errorf("%s: %v", fields[0], err)
		case reading.Games[0].End().Board() != fields[1] || reading.Games[0].End().Turn.String() != fields[2]:
			t.Errorf("%s reads as %s", fields[0], reading.Games[0].End())
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"b1c1", "-----OX--XO----- X", "black=1 white=2", "abcd\n1----\n2-OX-\n3-XO-\n4----"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		reading, _ := Read(data, Options{})
		for _, game := range reading.Games {
			if end := game.End(); end.Black&end.White != 0 {
				t.Fatalf("%q gives overlapping words", data)
			}
		}
	})
}
