package notation

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"bitflip/othello"
)

const (
	smallStart   = "-----OX--XO----- X"
	smallAfterD3 = "-----OX--XXX---- O"
	smallStuck   = "OOO--XX--XXX---- X"
	smallPassed  = "OOO--OX-OXXX---- X"
)

// ending plays squares from the 8×8 start without any reader.
func ending(squares string) string {
	p := othello.Eight.Start()
	for name := range strings.FieldsSeq(squares) {
		move, _ := othello.ParseSquare(name)
		p = p.After(move)
	}
	return p.String()
}

var coloursAndResults = map[string]string{
	"黒B1 白C1 黒D3 白A1 黒パス 白A3":                    smallPassed,
	"黒ｂ１、白ｃ１、黒ｄ３、白ａ１、ﾊﾟｽ、白ａ３":                    smallPassed,
	"1. ●b1 ○c1 2. ●d3 ○a1 ○a3":                  smallPassed,
	"Black: b1\nWhite: c1\nBlack: d3\nWhite: a1": smallStuck,
	"黒b1 黒c1":           "1:5 wrong-side",
	"白d3":               "1:1 wrong-side",
	"b1 c1 d3 a1 5-3":   smallStuck,
	"b1 c1 d3 a1 (5:3)": smallStuck,
	"b1c1d3a1\n1/2-1/2": smallStuck,
	"b1 c1 1-0\nd3 a1":  "2:1 after-result",
	"b1 c1 1-0 d3 a1":   "1:7 bad-square",
	"d3c3b3":            ending("d3 c3 b3"),
	"d3 c3 a1":          "1:7 illegal-move",
	"d3 d3":             "1:4 illegal-move",
}

func TestColoursAndResultsAmongMoves(t *testing.T) { checkOutcomes(t, coloursAndResults) }

var messages = map[string]string{
	"Look!\nSent 3 May 2026 18:05\nMoves: f5d6c3d3\nAnn (B) 30:34 (W) Bo": ending("f5 d6 c3 d3"),
	"2 wins today, like f5d6c3d3. Not bad?":                               ending("f5 d6 c3 d3"),
	"Game #3: f5 d6\nc3 d3 # won 60%\nBye":                                ending("f5 d6 c3 d3"),
	"棋譜：f5d6c3d3":                                                         ending("f5 d6 c3 d3"),
	"https://example.org/?moves=F5D6C3D3&lang=en":                         ending("f5 d6 c3 d3"),
	"Hello\nagain\n1. f5\n2. d6\n--------------------\nthanks":            ending("f5 d6"),
	"Moves: f5d6c3d3\nand then c4":                                        "2:10 stray-move",
	"Moves: f5d6c3d3 and c4":                                              "1:21 stray-move",
	"Moves: f5d6c3d3\nGame #2: f5f6e6":                                    ending("f5 d6 c3 d3") + ", " + ending("f5 f6 e6"),
	"1. f5 d6\n2. c3 d3\n3. z4":                                           "3:4 bad-square",
	"Moves: f5d6c3d3\n4c":                                                 "2:1 stray-move",
	"After c4 it went f5d6c3d3":                                           "1:7 stray-move",
	"Moves: f5d6c3d3\u04414":                                              "1:16 bad-square",
	"Moves: f5d6c3d3 c 4":                                                 "1:17 bad-square",
	"Hi\nan anti-reversi game: f5d6c3":                                    "2:4 anti-game",
	"White's turn\n-----OX--XO-----":                                      "-----OX--XO----- O",
	"-----OX--XO-----\nSide: white":                                       "-----OX--XO----- O",
	"Moves: f5d6c3dx":                                                     "1:14 bad-square",
	"Moves: f5 d6 c3 oops":                                                "1:17 bad-square",
	"Moves: f5d6c3 z9":                                                    "1:15 bad-square",
	"Hi\nthere\nMoves: f5d6c3a1":                                          "3:14 illegal-move",
	"Start: -----OO--XX----- X\nMoves: b1 a1":                             "2:1 unknown",
	"From 0x0240 0x0420\nMoves: b1 c1":                                    "2:1 unknown",
}

func TestMovesInsideAMessage(t *testing.T) { checkOutcomes(t, messages) }

func TestWhatIsLeftOutIsSaid(t *testing.T) {
	for text, want := range map[string]string{
		"Hi Bo,\nmy game: f5d6c3 was short\n":              "Hi Bo, my game: was short",
		"-----OX--XO-----\nBlack to move\nSaved on Monday": "Saved on Monday",
		"Hi,\nlook\n(;TY[8]B[f5];)\nBye":                   "Hi, look Bye",
		"f5d6c3":                                           "",
	} {
		if reading, err := Read([]byte(text), Options{}); err != nil || reading.LeftOut != want {
			t.Errorf("%q leaves out %q, %v; want %q", text, reading.LeftOut, err, want)
		}
	}
}

var boardsAndMoves = map[string]string{
	smallStart + " d3":                               smallAfterD3,
	smallStart + " b1 c1 d3 a1":                      smallStuck,
	smallStart + "\n1. b1 c1\n2. d3 a1\n5-3":         smallStuck,
	smallStart + "\nMoves: B1C1D3A1":                 smallStuck,
	smallStuck + " -- a3":                            smallPassed,
	smallStuck + " pass":                             "OOO--XX--XXX---- O",
	"-----OX--XO-----\nBlack to move\nd3":            smallAfterD3,
	"X\n-----OX--XO-----\nd3":                        smallAfterD3,
	"----\n-OX-\n-XO-\n----\nX\nd3":                  smallAfterD3,
	smallStart + " d3\n" + smallStart:                smallAfterD3 + ", " + smallStart,
	"abcd\n1----\n2-OX-\n3-XO-\n4----\nMoves: d3":    smallAfterD3,
	"abcd\n1----\n2-OX-\n3-XO-\n4----\nd3 a1":        "6:4 illegal-move",
	smallStart + " d3 a1":                            "1:23 illegal-move",
	smallStart + " d3 oops":                          "1:23 bad-square",
	"-----OX--XO---- X d3":                           "1:1 bad-length",
	"-----OX--XO-----\nWhite to move\nMy own notes":  "-----OX--XO----- O",
	"-----OX--XO-----\nWhite to move\nNext comes d2": "3:1 bad-cell",
}

func TestMovesFollowABoard(t *testing.T) { checkOutcomes(t, boardsAndMoves) }

// passedOver has as many discs as a position with Black to move, so only its remark gives the side.
const passedOver = "--------" + "--------" + "--------" + "---OX---" + "---XO---" + "--------" + "--------" + "-------- O"

var diagrams = map[string]string{
	`  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H
1 - - - - - - - - 1         0:00.000       1 |  |  |  |  |  |  |  |  | 1
2 - - - - - - - - 2    2 discs   4 moves   2 |  |  |  |  |  |  |  |  | 2
3 - - - - . - - - 3                        3 |  |  |  |  |  |  |  |  | 3
4 - - - O * . - - 4  ply  1 (60 empties)   4 |  |  |  |()|##|  |  |  | 4
5 - - . * O - - - 5    White's turn (O)    5 |  |  |  |##|()|  |  |  | 5
6 - - - . - - - - 6                        6 |  |  |  |  |  |  |  |  | 6
7 - - - - - - - - 7    2 discs   4 moves   7 |  |  |  |  |  |  |  |  | 7
8 - - - - - - - - 8         0:00.000       8 |  |  |  |  |  |  |  |  | 8
  A B C D E F G H            WHITE            A  B  C  D  E  F  G  H`: passedOver,
	`  a b c d e f g h
1 . . . . . . . .
2 . . . . . . . .
3 . . . . . . . .   WHITE to move
4 . . . O X . . .   ply 1 60 empties
5 . . . X O . . .   BLACK: 2 WHITE: 2
6 . . . . . . . .
7 . . . . . . . .
8 . . . . . . . .`: passedOver,
	" |abcdefgh\n-+--------\n" +
		"1|........\n2|........\n3|........\n4|...ox...\n5|...xo...\n6|........\n7|........\n8|........\no": passedOver,
	"＋ＡＢＣＤ\n１＋＋＋＋\n２＋○●＋\n３＋●●●\n４＋＋＋＋":                              smallAfterD3,
	"++++\n+○●+\n+●○+\n++++\n白番":                                     "-----OX--XO----- O",
	"++++\n1 ----\n2 -OX-\n3 -XO-\n4 ----\n++++":                     smallStart,
	"a b c d\n1 X X X X\n2 X X X X\n3 X X X X  GAME OVER\n4 X X X O": "XXXXXXXXXXXXXXXO X",
	"a b c d\n1 - - - -  X\n2 - O X -\n3 - X O -\n4 - - - -":         "2:1 bad-row",
	"a b c d\n1 - - - -  ply 2 d3\n2 - O X -\n3 - X O -\n4 - - - -":  "2:12 bad-cell",
}

func TestDiagramsOfOtherPrograms(t *testing.T) { checkOutcomes(t, diagrams) }

var signedAndNamedWords = map[string]string{
	"black = -32768, white = 1": "X--------------O X",
	"-2 1":                      "XXXXXXXXXXXXXXXO X",
	"black = -32769\nwhite = 1": "1:9 too-wide",
	"-1 1024":                   "1:1 overlap",
	"black = B3 | C2\nwhite = othello.B2|othello.C3": smallStart,
	"B3|C2, B2|C3":                    smallStart,
	"white = (d4|e5); black = e4|d5;": ending(""),
	"black = A1, white = 0x0001":      "X--------------O X",
	"black = A1|B1, white = B1":       "1:1 overlap",
	"black = A1|Z9, white = B1":       "1:9 bad-number",
	"576 d3":                          "1:5 bad-number",
}

func TestSignedAndNamedWords(t *testing.T) {
	checkOutcomes(t, signedAndNamedWords)
	const top = 1 << 63
	for _, c := range []struct {
		text         string
		options      Options
		black, white uint64
	}{
		{"-9223372036854775808L, 1L", Options{Size: othello.Eight}, top, 1},
		{"-2 1", Options{Size: othello.Eight}, 1<<64 - 2, 1},
		{"black = A1, white = -9223372036854775808", Options{Size: othello.Eight, A1Low: true}, top, 1},
	} {
		reading, err := Read([]byte(c.text), c.options)
		if err != nil || reading.Games[0].Start.Black != c.black || reading.Games[0].Start.White != c.white {
			t.Errorf("%q reads as %+v, %v", c.text, reading.Games, err)
		}
	}
}

var foreignTexts = map[string]string{
	`{"game": {"moves": "f5d6c3"}}`:           "0:0 json",
	"[\n  {\n    \"m\": \"f5\"\n  }\n]":       "0:0 json",
	`{"black": 576, "white": 1056}`:           smallStart,
	`{"black": 576, "white": 576}`:            "1:1 overlap",
	"c2 b2 b3 d2":                             "1:1 record-size",
	"Moves: c2b2b3d2":                         "1:1 record-size",
	"e4 d4 d5 f4":                             "1:1 record-size",
	"c2":                                      "1:1 illegal-move",
	strings.Repeat("-", 34) + "XO X":          "1:1 record-size",
	strings.Repeat("-", 98) + "XO X":          "1:1 record-size",
	"  a b c d e f\n1 - - - - - -":            "1:1 record-size",
	"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1":         "0:0 chess",
	"1. e4 e5 2. Nf3 Nc6":                     "0:0 chess",
	"手合割：平手\n1 ２六歩(27)":                       "0:0 shogi-game",
	"PI\n+\n+2726FU":                          "0:0 shogi-game",
	"\x89PNG\r\n\x1a\n":                       "0:0 other-file",
	"%PDF-1.7\n":                              "0:0 other-file",
	"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00": "0:0 binary-file",
	"d3 # \x1a":                               smallAfterD3,
	"d\x003\x00":                              smallAfterD3,
}

func TestWhatIsNotReadIsNamed(t *testing.T) {
	checkOutcomes(t, foreignTexts)
	for text := range foreignTexts {
		if SFENs([]byte(text)) != nil {
			t.Errorf("%q is taken for an SFEN", text)
		}
	}
}

func TestRandomBytesAreNeverEchoed(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for length := 64; length < 2000; length++ {
		data := make([]byte, length)
		if _, err := random.Read(data); err != nil {
			t.Fatal(err)
		}
		_, err := Read(data, Options{})
		if fault, refused := errors.AsType[*Error](err); !refused || (fault.Problem != binaryFile && fault.Problem != otherFile) {
			t.Errorf("%d random bytes give %v", length, err)
		}
	}
}

func TestTheGridAgreesWithTheBitboards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		var squares []point
		for p := othello.Eight.Start(); !p.Over(); {
			move := p.Moves()[random.IntN(len(p.Moves()))]
			p = p.After(move)
			if move != othello.Pass {
				row, col := move.RowCol()
				squares = append(squares, point{row, col})
			}
		}
		if !isLegalOn(8, 0, squares) || isLegalOn(8, 0, squares[1:]) && isLegalOn(8, 0, squares[2:]) {
			t.Errorf("the grid misjudges %v", squares)
		}
	}
}

func TestAnSFENInAnAddress(t *testing.T) {
	const want = "4k4/9/9/9/4+B4/9/9/9/4K4 w 2P 6"
	for _, text := range []string{
		"4k4/9/9/9/4+B4/9/9/9/4K4_w_2P_6", "https://example.org/analysis/standard/4k4/9/9/9/4%2BB4/9/9/9/4K4_w_2P_6\n",
	} {
		if got := SFENs([]byte(text)); len(got) != 1 || strings.TrimSpace(got[0]) != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
	if got := SFENs([]byte("____/_wb_/_bw_/____ b")); got != nil {
		t.Errorf("a board gives %q", got)
	}
}
