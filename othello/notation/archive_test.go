package notation

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bitflip/othello"
	"bitflip/othello/solve/plain"
)

// listing returns each record's number with its moves and header, or with the place and cause of its refusal.
func listing(data []byte, options Options) string {
	reading, err := Read(data, options)
	if fault, refused := errors.AsType[*Error](err); refused {
		return placed(fault)
	}
	rows := make([]string, len(reading.Games)+len(reading.Skipped))
	for i, h := range reading.Headers {
		rows[h.Number-1] = fmt.Sprint(reading.Games[i].Moves)
		if h != (Header{Number: h.Number}) {
			rows[h.Number-1] += strings.Join([]string{h.Black, h.White, h.Event, h.Result}, "|")
		}
	}
	for _, skip := range reading.Skipped {
		rows[skip.Number-1] = placed(skip.Fault)
	}
	if reading.Asides > 0 {
		rows = append(rows, fmt.Sprint("asides ", reading.Asides))
	}
	return strings.Join(rows, ", ")
}

func placed(fault *Error) string {
	if fault.Offset > 0 {
		return fmt.Sprintf("@%d %s", fault.Offset, fault.Problem)
	}
	return fmt.Sprintf("%d:%d %s", fault.Line, fault.Col, fault.Problem)
}

func checkListings(t *testing.T, wanted map[string]string) {
	t.Helper()
	for text, want := range wanted {
		if got := listing([]byte(text), Options{}); got != want {
			t.Errorf("%q gives\n%s, want\n%s", text, got, want)
		}
	}
}

var ggfSamples = map[string]string{
	"(;TY[8k]KB[d3/1.00/2.5]KW[F5/-1.00]KM[0]B[d3];)":         "[d3]|||, asides 2",
	"2 (;TY[4]PB[A]PW[B]PC[GGS]RE[+2]B[b1];)(;TY[s8]B[f5];)":  "[b1]A|B|GGS|+2, [f5]",
	"(;TY[6];)\n(;TY[8]B[f5];)\n(;TY[8a];)\n(;TY[8]B[d3];)":   "1:3 record-size, [f5], 3:3 anti-game, [d3]",
	"(;GM[Othello]PB[cut\n(;GM[Othello]TY[8]B[f5];)":          "1:14 bad-record, [f5]",
	"(;TY[8]B[f5]\n(;TY[8]B[d3];)":                            "1:13 unclosed-record, [d3]",
	"(;TY[8]B[f5];)\nTY[8]B[c4];)\n(;TY[8]B[d3];)":            "[f5], 2:1 outside-record, [d3]",
	"(;TY[8]B[a1]C[(;B];)\n(;TY[8]B[d3];)":                    "1:8 illegal-move, [d3]",
	"# not (;this;)\n(;TY[8]PB[a\\]B[f5];) # nor f5 d6 c3 d3": "[f5]a\\|||, asides 1",
	"(;TY[8]RE[-127.000]B[f5];)":                              "[f5]",
	"(;B[f5]W[d6];)":                                          "[f5 d6]",
	"(;TY[6];)(;TY[8a];)":                                     "1:3 record-size",
	"(;TY[8]B[f5//1W[d6//1];)":                                "1:8 unclosed-value",
	"(;TI[5:00TY[4a]B[d3];)":                                  "1:3 unclosed-value",
	"(;TY[8]B[f5]V[d6//1];)":                                  "1:13 bad-record",
	"(;TY[4]BP[4 -----OO--**----- *];)":                       "1:8 stray-start",
	"(;TY[8]PB[b2]PW[Bo [NL]B[f5];)":                          "[f5]b2|Bo [NL||",
	"(;TY[8]B[f5];)\n1. f5 d6 2. c3":                          "[f5], 2:1 outside-record",
	"Hi,\nlook\n(;TY[8]B[f5];)":                               "[f5]",
	"(;PB[Andr\xe9]PW[Jos\xe9]TY[8]B[d3];)":                   "[d3]André|José||",
	"(;PB[\x8d\x95]TY[8]B[d3];)":                              "[d3]黒|||",
	"(;TY[8]B[f5d6];)":                                        "1:10 bad-square",
}

var sgfSamples = map[string]string{
	"(;GM[2]PB[A \\] a]PW[B]RE[B+2]EV[Cup]B[f5];W[d6];)":          "[f5 d6]A ] a|B|Cup|B+2",
	"(\n;FF[4]GM[2];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6];B[e6]))": "[f5 d6 c3], asides 2",
	"(;GM[2]C[W[a1\\] :)];B[f5])(;GM[2];B[d3])":                   "[f5], [d3], asides 1",
	"(;GM[2];B[a1](;W[d6])(;W[f6]))\n(;GM[2];B[d3])":              "1:9 illegal-move, [d3]",
	"(;GM[2];B[f5](;W[d6]\n(;GM[2];B[d3])":                        "1:21 unclosed-record, [d3]",
	"(;GM[2]SZ[4];B[b1];W[c1];B[d3];W[a1];B[];W[a3])":             "[b1 c1 d3 a1 pass a3]",
	"(;GM[2]SZ[4];B[b1];W[c1];B[d3];W[a1];B[tt];W[a3])":           "[b1 c1 d3 a1 pass a3]",
	"(;GM[2]SZ[4];B[b1];W[c1];B[d3];W[a1];B[@@@@])":               "[b1 c1 d3 a1 pass]",
	"(;GM[2];B[tt])":                      "1:9 illegal-move",
	"(;GM[2]AB[a1]AW[b1][c1]SZ[8];B[d1])": "[d1]",
	"(;GM[2]AB[b1]AW[a1][h8];W[c1])":      "[c1]",
	"(;GM[2];B[f5];AB[a1])":               "1:15 bad-record",
	"(;GM[2];B[f5];PL[B])":                "1:15 wrong-side",
	"(;GM[2];B[f5]TR[d6]C[or d3])":        "[f5], asides 2",
	"(;GM[2];W[f5])":                      "1:9 wrong-side",
	"(;GM[2]AB[a1]AW[a1])":                "1:14 both-colours",
	"(;GM[2];B[fe])":                      "1:11 bad-square",
	"(;GM[1]SZ[19];B[dd])":                "1:3 record-game",
	"(;GM[2]SZ[6])":                       "1:8 record-size",
}

const pgnTags = "[Event \"?\"]\n[Site \"here\"]\n"

var pgnSamples = map[string]string{
	"[Black \"A \\\"a\\\" #1\"] [White \"B [b]\"]\n[Result \"3-3\"]\n1. F5 D6": "[f5 d6]A \"a\" #1|B [b]||3-3",
	pgnTags + "1. f5! $1 {good [%clk 0:01]} 1... d6 ; fine\n2.c3 0-1":          "[f5 d6 c3]|||0-1",
	pgnTags + "1. f5 d6 (1... f6 {:)} (1... f4)) 2. c3 {or c5} *":              "[f5 d6 c3], asides 2",
	pgnTags + "1. d3\n" + pgnTags + "1. f5 f5\n" + pgnTags + "1. c4":           "[d3], 6:7 illegal-move, [c4]",
	pgnTags + "1. f5 {open\n" + pgnTags + "1. c4 {shut}":                       "3:7 unclosed-remark, [c4]",
	pgnTags + "\n" + pgnTags + "1. c4":                                         "[], [c4]",
	pgnTags + "[Black \"A\n1. f5\n" + pgnTags + "1. c4":                        "3:1 bad-tag, [c4]",
	pgnTags + "1. f5 d6 1-0\n\n1. c4 1/2-1/2":                                  "[f5 d6]|||1-0, [c4]|||1/2-1/2",
	pgnTags + "1. b1 c1 2. d3 a1 3. -- a3":                                     "[b1 c1 d3 a1 pass a3]",
	"My games\n" + pgnTags + "1. f5":                                           "[f5]",
	pgnTags + "[FEN \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]\n1. c1":                   "[c1]",
	pgnTags + "[FEN \"8/8/8\"]\n1. f5":                                         "3:1 bad-fen",
	pgnTags + "[Variant \"Anti\"]\n1. f5":                                      "3:1 anti-game",
	pgnTags + "[FEM \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]":                          "3:1 stray-start",
	pgnTags + "[Moves \"f5d6\"]":                                               "[], asides 1",
	pgnTags + "1. c2 b2 2. b3 d2":                                              "3:1 record-size",
	pgnTags + "1. f5 d6 2. c3\nf5f6e6":                                         "4:1 second-game",
	"Hi,\nlook\n" + pgnTags + "1. f5 f5":                                       "5:7 illegal-move",
	"Hi,\nlook\n" + pgnTags + "[Variant \"anti\"]\n1. f5":                      "5:1 anti-game",
	pgnTags + "1. f5 d66":                                                      "3:7 bad-square",
	pgnTags + "1. e4 e5 2. Nf3":                                                "3:1 chess-pgn",
}

var listSamples = map[string]string{
	"One | f5d6c3\nThe c5 line | f5d6c5\nTwo c4c5\nEnd | c4c3": "[f5 d6 c3]||One|, 2:1 bad-square, 3:1 bad-square, [c4 c3]||End|",
	"f5d6c3 A.B.C.\nf5f6":                            "[f5 d6 c3]||A.B.C.|, [f5 f6]",
	"One | c4c3\nTwo | f5d6c3":                       "[c4 c3]||One|, [f5 d6 c3]||Two|",
	"One: f5d6\nTwo: f5d6a1\nSix: f5f6a1\nEnd: c4c3": "[f5 d6]||One|, 2:10 illegal-move, 3:10 illegal-move, [c4 c3]||End|",
	"2\nc4c3 One\nf5d6 Two":                          "[c4 c3]||One|, [f5 d6]||Two|",
	"c4c3d3\n//\n// f5f6e6\nf5d6c3":                  "[c4 c3 d3], [f5 d6 c3], asides 1",
	"f5d6c3\nf5f6\nd3c3":                             "[f5 d6 c3], [f5 f6], [d3 c3]",
	"f5d6\nc3d3":                                     "[f5 d6 c3 d3]",
	"f5\nd6\nc3\nd3\nc4\na1\nb2":                     "6:1 illegal-move",
	"Openings\nf5d6\nf5a1\nf5f6 # usual":             "[f5 d6], 3:3 illegal-move, [f5 f6]",
	"Game #1: f5d6\nGame #2: f5f6":                   "[f5 d6]||Game #1|, [f5 f6]||Game #2|",
	"Game 1\nf5d6\nGame 2\nf5f6\nBye":                "[f5 d6]||Game 1|, [f5 f6]||Game 2|",
	"Tiger = f5d6c3\nCow = f5d6c5":                   "[f5 d6 c3]||Tiger|, [f5 d6 c5]||Cow|",
	"fxd6c3d3c4\nf5f6\nf5f4":                         "1:1 bad-square, [f5 f6], [f5 f4]",
	"f5d6 # c3\n\ufefff5f6":                          "[f5 d6], [f5 f6], asides 1",
	"f5d6c3d3\nc4f4\nf5f6\nf5f4":                     "[f5 d6 c3 d3 c4 f4], [f5 f6], [f5 f4]",
	"f5d6c3d3\nc4f4\nf5f6e6f4\ne3c5":                 "[f5 d6 c3 d3 c4 f4], [f5 f6 e6 f4 e3 c5]",
	"Tiger f5d6c3\nCow f5d6c5":                       "[f5 d6 c3]||Tiger|, [f5 d6 c5]||Cow|",
	"no,black,moves\n1,Ann,f5d6c3\n2,Bo,\"f5f6e6\"":  "[f5 d6 c3]||1,Ann|, [f5 f6 e6]||2,Bo|",
	"f5d6\nf5f6\nz5 d3c3c4":                          "[f5 d6], [f5 f6], 3:1 bad-square",
	"f5d6c3 f5f6e6":                                  "1:8 second-game",
	"c2b2b3d2\nb3b4a5c2":                             "1:1 record-size",
	"f5d6\nf5z9":                                     "[f5 d6], 2:3 bad-square",
	"b1c1\nb1a1\nf5d6":                               "[b1 c1], [b1 a1], [f5 d6]",
	"d3c3\nd3c3b3":                                   "[d3 c3], [d3 c3 b3]",
	"f5d6c3 Tiger\nf5f4 Parallel\nCow: f5d6c5":       "[f5 d6 c3]||Tiger|, [f5 f4]||Parallel|, [f5 d6 c5]||Cow|",
	"1. f5d6 33-31\n2. f5f6,+4":                      "[f5 d6]|||33-31, [f5 f6]|||+4",
	"f5d6\nf5f6\nf5 d6 oops\nf5d6 then c3":           "[f5 d6], [f5 f6], 3:7 bad-square, 4:6 bad-square",
	"f5d6\nf5f6\n-----OX--XO----- X;D3":              "[f5 d6], [f5 f6], [d3]",

	"1. f5 d6\n2. c3 d3\n3. c4 f4\n1. f5 f6\n2. e6 f4\n3. e3": "[f5 d6 c3 d3 c4 f4], [f5 f6 e6 f4 e3]",
	"f5 d6\nc3 d3\n\nf5 f6\ne6 a1\ne3":                        "[f5 d6 c3 d3], 5:4 illegal-move",
}

const startFEN = "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1"

var fenSamples = map[string]string{
	startFEN + " f5 d6\nc3":                                 "[f5 d6 c3]",
	"Two\n" + startFEN + "\n8/8/8/7/8/8/8/8 w\n" + startFEN: "[], 3:1 bad-fen-row, []",
	"8/8/8/3pP3/3Pp3/8/8/8 x":                               "1:23 bad-square",
}

func TestGGFArchives(t *testing.T)  { checkListings(t, ggfSamples) }
func TestSGF(t *testing.T)          { checkListings(t, sgfSamples) }
func TestPGN(t *testing.T)          { checkListings(t, pgnSamples) }
func TestListsOfGames(t *testing.T) { checkListings(t, listSamples) }

func TestFEN(t *testing.T) {
	checkListings(t, fenSamples)
	checkOutcomes(t, map[string]string{
		startFEN:                   othello.Eight.Start().String(),
		"7P/8/8/8/8/8/8/pp6 w":     "XX" + strings.Repeat("-", 61) + "O O",
		"[Event \"homework\"]\nd3": "-----OX--XXX---- O",
	})
}

// wthorFile writes a header and games of the event 0 between the players 1 and 2, which Black ends with 40 discs.
func wthorFile(games ...[]byte) []byte {
	data := binary.LittleEndian.AppendUint32([]byte{20, 24, 2, 29}, uint32(len(games)))
	data = append(data, 0, 0, 0xe8, 7, 8, 0, 24, 0)
	for _, moves := range games {
		data = slices.Concat(data, []byte{0, 0, 1, 0, 2, 0, 40, 32}, moves, make([]byte, 60-len(moves)))
	}
	return data
}

func wthorNamesFile(size int, names ...string) *fstest.MapFile {
	data := []byte{20, 24, 2, 29, 0, 0, 0, 0, byte(len(names)), 0, 0, 0, 0, 0, 0, 0}
	for _, name := range names {
		data = slices.Concat(data, []byte(name), make([]byte, size-len(name)))
	}
	return &fstest.MapFile{Data: data}
}

func TestWTHOR(t *testing.T) {
	const f5 = "[f5]|||40-24"
	two := string(wthorFile([]byte{56}, []byte{56, 64}))
	faulty := string(wthorFile([]byte{56, 11}, []byte{59}, []byte{56, 0, 64}, []byte{56}))
	checkListings(t, map[string]string{
		two:              f5 + ", [f5 d6]|||40-24",
		two[:len(two)-1]: f5 + ", @84 wthor-short",
		two + "x":        f5 + ", [f5 d6]|||40-24, @152 wthor-long",

		faulty: "@25 illegal-move, @92 wthor-square, @161 wthor-square, " + f5,

		two[:12] + "\x0a" + two[13:]:         "0:0 record-size",
		two[:13] + "\x01" + two[14:]:         "0:0 wthor-puzzles",
		string(wthorFile()):                  "0:0 no-games",
		string(wthorNamesFile(20, "A").Data): "0:0 wthor-names",
	})
}

func TestWTHORTakesNamesFromBesideIt(t *testing.T) {
	players, others := wthorNamesFile(20, "???", "L\xe9a", "Twenty letters long."), wthorNamesFile(20, "", "B")
	for want, folder := range map[string]fstest.MapFS{
		"Léa|Twenty letters long.|Cup": {"Wthor.jou": players, "a.JOU": others, "WTHOR.TRN": wthorNamesFile(26, "Cup")},
		"B||":                          {"club.JoU": others},
		"||":                           {"a.jou": players, "b.jou": others, "wthor.trn": players},
	} {
		if got := listing(wthorFile([]byte{56}), Options{Folder: folder}); got != "[f5]"+want+"|40-24" {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// walked is a board on which discs are flipped square by square, with none of the kernels.
type walked struct {
	cells []byte
	turn  byte
}

func (w *walked) at(row, col int) byte {
	if row < 0 || row > 7 || col < 0 || col > 7 {
		return 0
	}
	return w.cells[8*row+col]
}

// play takes the turn, and reports whether a disc on the square flipped any.
func (w *walked) play(row, col int) (flipped bool) {
	own, opp := w.turn, 'X'+'O'-w.turn
	w.turn = opp
	if w.at(row, col) != '-' {
		return false
	}
	for direction := range 9 {
		down, right, steps := direction/3-1, direction%3-1, 1
		for w.at(row+steps*down, col+steps*right) == opp {
			steps++
		}
		if steps == 1 || w.at(row+steps*down, col+steps*right) != own {
			continue
		}
		for i := 1; i < steps; i++ {
			w.cells[8*(row+i*down)+col+i*right], flipped = own, true
		}
	}
	if flipped {
		w.cells[8*row+col] = own
	}
	return flipped
}

func walk(t *testing.T, codes []byte) string {
	w := walked{[]byte(strings.Repeat("-", 27) + "OX------XO" + strings.Repeat("-", 27)), 'X'}
	for _, code := range bytes.TrimRight(codes, "\x00") {
		row, col := int(code/10-1), int(code%10-1)
		if played := w.play(row, col); !played && !w.play(row, col) { // the other side plays after a pass
			t.Fatalf("%d flips nothing in %v", code, codes)
		}
	}
	return string(w.cells) + " " + string(w.turn)
}

func TestEveryGameOfTheSharedArchivesReplays(t *testing.T) {
	for name, games := range map[string]int{"WTH_1977.wtb": 12, "WTH_2021.wtb": 680} {
		data, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "data", "archives", name))
		if err != nil {
			t.Skip("no shared test data beside the checkout")
		}
		reading, err := Read(data, Options{})
		if err != nil || len(reading.Games) != games || len(reading.Skipped) > 0 {
			t.Fatalf("%s has %d games and %d skipped: %v", name, len(reading.Games), len(reading.Skipped), err)
		}
		for i, game := range reading.Games {
			if want := walk(t, data[16+68*i+8:][:60]); game.End().String() != want {
				t.Errorf("game %d of %s ends on %s, want %s", i+1, name, game.End(), want)
			}
		}
	}
}

func randomGames(count int) (games []Game) {
	random := rand.New(rand.NewPCG(1, 8))
	for range count {
		game := Game{Start: othello.Eight.Start()}
		for p := game.Start; !p.Over(); p = p.After(game.Moves[len(game.Moves)-1]) {
			moves := p.Moves()
			game.Moves = append(game.Moves, moves[random.IntN(len(moves))])
		}
		games = append(games, game)
	}
	return games
}

// archivesOf writes games in each format that holds many, and without their passes.
func archivesOf(games []Game) map[Form][]byte {
	files := map[Form][]byte{}
	var wthor [][]byte
	for _, game := range games {
		var codes []byte
		var list, pgn, tags string
		for ply, move := range game.Moves {
			if move == othello.Pass {
				continue
			}
			if len(codes)%2 == 0 {
				pgn += fmt.Sprintf("\n%d.", len(codes)/2+1)
			}
			row, col := move.RowCol()
			codes, list, pgn = append(codes, byte(10*row+col+11)), list+move.String(), pgn+" "+move.String()
			tags += fmt.Sprintf(";%c[%s]", "BW"[ply%2], move)
		}
		wthor = append(wthor, codes)
		files[listForm] = append(files[listForm], list+"\n"...)
		files[pgnForm] = append(files[pgnForm], pgnTags+pgn+"\n\n"...)
		files[sgfForm] = append(files[sgfForm], "(;GM[2]"+tags+")\n"...)
		files[GGF] = append(files[GGF], Write(game, GGF, Options{})+"\n"...)
	}
	files[wthorForm] = wthorFile(wthor...)
	return files
}

func TestWholeGamesReadBackFromEachKindOfArchive(t *testing.T) {
	games := randomGames(200)
	for form, data := range archivesOf(games) {
		reading, err := Read(data, Options{})
		same := slices.EqualFunc(reading.Games, games, func(a, b Game) bool { return a.Start == b.Start && slices.Equal(a.Moves, b.Moves) })
		if !same || reading.Form != form || len(reading.Skipped) > 0 {
			t.Errorf("%s reads as %d games of %s, with %v skipped: %v", form, len(reading.Games), reading.Form, reading.Skipped, err)
		}
	}
}

func TestTooManyRecordsAreRefused(t *testing.T) {
	if got := outcome(strings.Repeat("(;)", mostRecords+1)); got != "0:0 too-many-records" {
		t.Errorf("got %.40s", got)
	}
}

// BenchmarkArchives reads 200,000 whole games in each format, or as many as MaxSize holds. It gives
// the time as a multiple of the plain solve of 4×4, and the memory that is kept for each game.
func BenchmarkArchives(b *testing.B) {
	const distinct = 1000
	for form, data := range archivesOf(randomGames(distinct)) {
		copies := min(200, MaxSize/len(data))
		if form == wthorForm {
			data = slices.Concat(data[:wthorHeaderSize], bytes.Repeat(data[wthorHeaderSize:], copies))
			binary.LittleEndian.PutUint32(data[4:], uint32(copies*distinct))
		} else {
			data = bytes.Repeat(data, copies)
		}
		b.Run(string(form), func(b *testing.B) {
			var reading Reading
			var err error
			before := liveBytes()
			took := plain.Best(2, func() { reading, err = Read(data, Options{}) })
			kept := liveBytes() - before
			if len(reading.Games) != copies*distinct {
				b.Fatal(len(reading.Games), err)
			}
			b.ReportMetric(float64(len(reading.Games)), "games")
			b.ReportMetric(kept/float64(len(reading.Games)), "B/game")
			b.ReportMetric(took.Seconds()/plain.Time().Seconds(), "×plain")
		})
	}
}

func liveBytes() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc)
}
