package notation

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bitflip/othello"
	"bitflip/othello/solve/plain"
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
		"Ｄ３": afterD3,
		"Club #3\n(;GM[Othello]PB[a#%b]TY[4]\nB[D3/1.0/2];)":    afterD3,
		"White to move\n-----OX--XXX----":                       afterD3,
		"black = 0x0270; // ours\nwhite = 0x0400; /* theirs */": afterD3,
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
		"1 0x10000000000000000":               "1:3 too-wide",
		"0x0240 0x04g0":                       "1:8 bad-number",
		"0240 0420":                           "1:1 leading-zero",
		"0x0240":                              "1:1 word-count",
		"black 1 black 2":                     "1:15 same-label",
		"b1\nc1 c2":                           "2:4 illegal-move",
		"b1 pass":                             "1:4 illegal-move",
		"b1 c1 z9":                            "1:7 bad-square",
		"b1 oops\nc1":                         "1:4 bad-square",
		"my game b1\nc4":                      "1:1 unknown",
		"f5 f5":                               "1:4 illegal-move",
		strings.Repeat("-", 63) + " X":        "1:1 bad-length",
		"(;GM[Chess];)":                       "1:3 record-game",
		"(;TY[4]\nB[b1]B[c1];)":               "2:6 wrong-side",
		"(;TY[4]B[b1]":                        "1:13 unclosed-record",
		"(;TY[4]B[PA];)":                      "1:8 illegal-move",
		"hello":                               "1:1 unknown",
		strings.Repeat("b", MaxSize+1):        "0:0 too-large",
	} {
		var fault *Error
		_, err := Read([]byte(text), Options{})
		if !errors.As(err, &fault) || fmt.Sprintf("%d:%d %s", fault.Line, fault.Col, fault.Problem) != want {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		size := othello.Size(rapid.IntRange(0, 1).Draw(t, "size"))
		discs, colour := rapid.Uint64().Draw(t, "discs")&size.All(), rapid.Uint64().Draw(t, "colour")
		turn := othello.Side(rapid.IntRange(0, 1).Draw(t, "turn"))
		game := Game{Start: othello.Position{Black: discs & colour, White: discs &^ colour, Turn: turn, Size: size}}
		if rapid.Bool().Draw(t, "standard") {
			game.Start = size.Start()
		}
		for n := rapid.IntRange(0, 70).Draw(t, "length"); n > 0 && !game.End().Over(); n-- {
			game.Moves = append(game.Moves, rapid.SampledFrom(game.End().Moves()).Draw(t, "move"))
		}
		readsBack(t, game, Options{A1Low: rapid.Bool().Draw(t, "low")})
	})
}

func TestAnEmptyBoardReadsBack(t *testing.T) { readsBack(t, Game{}, Options{}) }

func readsBack(t rapid.TB, game Game, options Options) {
	for _, form := range []Form{BoardString, Diagram, MoveList, GGF, GoWords, CWords} {
		text := Write(game, form, options)
		reading, err := Read([]byte(text), options)
		if err != nil || reading.Games[0].End() != game.End() {
			t.Fatalf("%q reads as %+v, %v", text, reading, err)
		}
		if (form == GGF || form == MoveList) && !slices.Equal(reading.Games[0].Moves, game.Moves) {
			t.Fatalf("%q reads as the moves %v", text, reading.Games[0].Moves)
		}
	}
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
		switch {
		case fields[1] == "refused":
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
	for _, seed := range []string{
		"b1c1", "f5d6", "(;TY[4]BO[4 -----O*--*O----- *]B[b1];)",
		"-----OX--XO----- X", "black=1 white=2", "abcd\n1----\n2-OX-\n3-XO-\n4----",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		reading, err := Read(data, Options{})
		if err != nil && !errors.As(err, new(*Error)) {
			t.Fatalf("%q gives an error with no place: %v", data, err)
		}
		for _, game := range reading.Games {
			if end := game.End(); end.Black&end.White != 0 {
				t.Fatalf("%q gives overlapping words", data)
			}
		}
	})
}

// BenchmarkLongFiles gives the time for a file ten times as long as another, as a multiple of the other's.
func BenchmarkLongFiles(b *testing.B) {
	for name, text := range map[string][3]string{
		"boards":   {"", "-----OX--XO----- X\n", ""},
		"comments": {"b1\n", "# nothing to see\n", "c1"},
		"tags":     {"(;TY[4]", "PB[somebody] \n", "B[b1];)"},
	} {
		b.Run(name, func(b *testing.B) {
			took := func(lines int) float64 {
				data := []byte(text[0] + strings.Repeat(text[1], lines) + text[2])
				return plain.Best(3, func() {
					if _, err := Read(data, Options{}); err != nil {
						b.Fatal(err)
					}
				}).Seconds()
			}
			b.ReportMetric(took(400_000)/took(40_000), "×time")
		})
	}
}
