package notation

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// outcome returns where each game of a text ends, or the place and cause of its refusal.
func outcome(text string) string {
	reading, err := Read([]byte(text), Options{})
	if fault, refused := errors.AsType[*Error](err); refused {
		return fmt.Sprintf("%d:%d %s", fault.Line, fault.Col, fault.Problem)
	}
	var ends []string
	for _, game := range reading.Games {
		ends = append(ends, game.End().String())
	}
	return strings.Join(ends, ", ")
}

func checkOutcomes(t *testing.T, wanted map[string]string) {
	t.Helper()
	for text, want := range wanted {
		if got := outcome(text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestARecordOfOtherRulesIsRefusedByName(t *testing.T) {
	const board, afterD3 = "BO[4 ---- -O*- -*O- ---- *]", "-----OX--XXX---- O"
	checkOutcomes(t, map[string]string{
		"(;TY[4a]B[d3];)":                  "1:3 anti-game",
		"(;TY[4A];)":                       "1:3 anti-game",
		"(;TY[s8a];)":                      "1:3 anti-game",
		"(;TY[8r20a];)":                    "1:3 anti-game",
		"(;TY[s8kar20];)":                  "1:3 anti-game",
		"(;TY[4]B[d3]TY[4a];)":             "1:13 anti-game",
		"(;TY[s8kr18];)":                   "1:1 no-start",
		"(;TY[88];)":                       "1:3 bad-record",
		"(;TY[4x];)":                       "1:3 bad-record",
		"(;TY[8r20];)":                     "1:1 no-start",
		"(;TY[8]" + board + ";)":           "1:8 bad-record",
		"(;" + board + "TY[8];)":           "1:30 bad-record",
		"(;BO[8 -----O*--*O----- *];)":     "1:3 bad-record",
		"(;TY[8]AB[a1]AW[b1]PL[W])":        "1:8 bad-record",
		"(;TY[6];)":                        "1:3 record-size",
		"(;BO[10 -- *];)":                  "1:3 record-size",
		"(;TY[0];)":                        "1:1 bad-record",
		"(;TY[0]" + board + "B[d3];)":      afterD3,
		"(;TY[4]KM[0.00]B[d3];)":           afterD3,
		"(;TY[s4r4]" + board + "B[d3];)":   afterD3,
		"(;BO[4 -----O*--***---- O]TY[4])": afterD3,
	})
}

func TestAGameWithKomiIsReadAndMarked(t *testing.T) {
	for text, komi := range map[string]bool{
		"(;TY[4k]B[d3];)": true, "(;TY[4]KM[-2.50]B[d3];)": true, "(;TY[4]KB[3//1.0]KW[0]B[d3];)": true, "(;GM[2]SZ[4]KM[2.5];B[d3])": true,
		"(;TY[4]KM[0.00]B[d3];)": false, "(;TY[4]B[d3];)": false,
	} {
		reading, err := Read([]byte(text), Options{})
		if err != nil || reading.Games[0].End().String() != smallAfterD3 || reading.Headers[0].Komi != komi {
			t.Errorf("%s reads as %+v, %v", text, reading, err)
		}
	}
}

func TestMovesAfterABoardArePlayed(t *testing.T) {
	const start, afterD3, stuck = "-----OX--XO----- X", "-----OX--XXX---- O", "OOO--XX--XXX---- X"
	checkOutcomes(t, map[string]string{
		start + ";D3":                    afterD3,
		start + "; 1. b1 c1 2. d3 a1":    stuck,
		start + ";B1C1D3A1PAA3":          "OOO--OX-OXXX---- X",
		start + ";B1C1D3A1A3":            "OOO--OX-OXXX---- X",
		stuck + ";PAA3":                  "OOO--OX-OXXX---- X",
		"-----OX--XO-----; X; D3":        afterD3,
		"-----OX--XO-----; black d3":     afterD3,
		"-----OX--XO-----;D3\nX":         afterD3,
		"----\n-OX-\n-XO-\n---- X;D3":    afterD3,
		start + ";D3\n" + start + ";":    afterD3 + ", " + start,
		start + "; D3:-10; B1:-10;":      start,
		stuck + "; pass:-14;":            stuck,
		start + "; passed on by a pal":   start,
		"-----OX--XO-----; O; D2:+1":     "-----OX--XO----- O",
		"-----OX--XO-----; white's turn": start,
		start + ";D3A1":                  "1:22 illegal-move",
		start + ";D3 oops":               "1:23 bad-square",
	})
}

func TestASideOnItsOwnLineGoesWithItsBoard(t *testing.T) {
	const board = "-----OX--XO-----"
	checkOutcomes(t, map[string]string{
		"O\n" + board + "\nX\n" + board: board + " O, " + board + " X",
		"O\n" + board + "\n" + board:    board + " O, " + board + " X",
		board + "\nO\n" + board + "\nX": board + " O, " + board + " X",
		"O\n" + board + "\nX":           "3:1 bad-length",
	})
}

func TestWrittenMovesHaveNoWordForAPass(t *testing.T) {
	for moves, want := range map[string]string{"b1 c1 d3 a1 pass a3": "b1 c1 d3 a1 a3", "b1 c1 d3 a1 pass": "b1 c1 d3 a1 pa"} {
		reading, err := Read([]byte(moves), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := Write(reading.Games[0], MoveList, Options{}); got != want {
			t.Errorf("%s is written as %q, want %q", moves, got, want)
		}
	}
}

func TestARemarkThatCouldBeAMoveIsCounted(t *testing.T) {
	checkListings(t, map[string]string{
		"b1 # c1\n% d3\n# no square":                "[b1], asides 2",
		"Game #3: f5d6\nc3":                         "[f5 d6 c3]",
		smallStart + "; best is d3":                 "[], asides 1",
		smallStart + "; D3:-10;":                    "[]",
		smallStart + ";Z1C1D3":                      "1:20 bad-square",
		startFEN + " # f5":                          "[], asides 1",
		"abcd\n1----1 then d3\n2-OX-\n3-XO-\n4----": "[], asides 1",
	})
}

func TestRefusingALargeFileTakesLittleMemory(t *testing.T) {
	const size, mostPerByte = 4 << 20, 32 // garbage counts too, and the text is read twice
	for _, shape := range []struct{ first, repeated string }{
		{"", "x\n"}, {"", "x"}, {"", "/"}, {"", "1\n"}, {"", "70000 "}, {"", "70000 70000\n"}, {"", "----\n"},
		{"A title\n", "x\n"}, {"b1\n", ",\n"}, {"a b c d\n", "x\n"}, {"-----OX--XO----- X\n", "x\n"},
		{"(;", "x\n"}, {"startpos\n", "x\n"}, {"startpos\n", "/"},
	} {
		data := []byte(shape.first + strings.Repeat(shape.repeated, size/len(shape.repeated)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(data, Options{})
		SFENs(data)
		runtime.ReadMemStats(&after)
		if perByte := (after.TotalAlloc - before.TotalAlloc) / size; err == nil || perByte > mostPerByte {
			t.Errorf("%q: %d bytes allocated for each one read, refused: %t", shape, perByte, err != nil)
		}
	}
}
