package grade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/othello/solve/plain"
	"bitflip/tutorials"
)

var wholeGame = sync.OnceValue(func() *solve.Tree { return solve.NewTree(othello.Start(), solve.Winner) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func function(source string) *lang.Func {
	code := must(tutorials.Open(context.Background(), lang.Source{Text: source, Language: lang.Detect(source)}))
	return must(code.Func("Pick"))
}

func written(source string) *Player { return must(Own(function(source))) }

func withBody(body string) *Player {
	return written("func Pick(own, opp uint16) uint16 {\nmoves := LegalMoves(own, opp)\n" + body + "\n}")
}

func fromFile(name string) *Player { return written(string(must(os.ReadFile("testdata/" + name)))) }

// copyOf is one of ours as a learner gets it.
func copyOf(id string) *Player {
	name := Find(id).Func.Name
	return written(strings.ReplaceAll(tutorials.Find(name).Source(), name, "Pick"))
}

func after(moves string) othello.Position {
	at := othello.Start()
	for name := range strings.FieldsSeq(moves) {
		move, _ := othello.ParseSquare(name)
		at = must(at.Play(move))
	}
	return at
}

func TestACopyPicksAsTheCompiledPlayerDoes(t *testing.T) {
	tree := solve.NewTree(after("b1 a1 a2"), solve.Winner) // the benchmarks do the whole game
	for _, p := range Ours() {
		copies := []*Player{copyOf(p.ID)}
		if p.ID == "perfect" {
			copies = append(copies, fromFile("alphabeta.c"), fromFile("negamax.go.txt"))
		}
		want := must(picks(t.Context(), tree, p, nil))
		for i, copied := range copies {
			if !reflect.DeepEqual(must(picks(t.Context(), tree, copied, nil)), want) {
				t.Errorf("copy %d of %s picks other moves", i, p.ID)
			}
		}
	}
}

func TestTheWorstGameShowsTheFirstMistake(t *testing.T) {
	game := must(Of(t.Context(), wholeGame(), Find("corner-first"), nil)).Worst[othello.White]
	if got := fmt.Sprint(game.Moves); got != "[b1 a1 a2 a3 a4 c4 d4 d1 c1 d3 d2 pass b4]" {
		t.Errorf("the game is %s", got)
	}
	m := game.Mistake
	if m.Ply != 5 || m.Position != after("b1 a1 a2 a3 a4") || fmt.Sprint(m.Picked, m.Best) != "{c4 -2} {c1 12}" {
		t.Errorf("the mistake is %+v", m)
	}
	for i, move := range game.Moves {
		if must(game.Positions[i].Play(move)) != game.Positions[i+1] {
			t.Errorf("position %d does not follow", i+1)
		}
	}
}

func TestAFailureHasItsPositionAndRoute(t *testing.T) {
	for body, want := range map[string]struct {
		word  uint64
		cause trace.Cause
		discs int
	}{
		"return 0":              {discs: 4},
		"return moves":          {word: othello.Start().Legal(), discs: 4},
		"return 1":              {word: 1, discs: 4},
		"return 0x0400":         {word: 0x0400, discs: 4},
		"return Pick(own, opp)": {cause: trace.TooDeep, discs: 4},
		"return moves & -moves / (1 - CountFields(own|opp)/9)":              {cause: trace.DivideByZero, discs: 9},
		"if CountFields(own|opp) == 15 { return 0 }\nreturn moves & -moves": {discs: 15}, // never a choice
	} {
		_, err := Of(t.Context(), wholeGame(), withBody(body), nil)
		failure, ok := errors.AsType[*Failure](err)
		if !ok {
			t.Fatalf("%s: got %v", body, err)
		}
		at, cause := othello.Start(), trace.Cause("")
		for _, move := range failure.Route {
			at = must(at.Play(move))
		}
		if fault, ok := errors.AsType[*trace.Fault](err); ok {
			cause = fault.Cause
		}
		if at != failure.Position || 16-at.Empties() != want.discs || failure.Word != want.word || cause != want.cause {
			t.Errorf("%s: got %v after %v", body, failure, failure.Route)
		}
		if _, again := Of(t.Context(), wholeGame(), withBody(body), nil); again.Error() != err.Error() {
			t.Errorf("%s: first %v, then %v", body, err, again)
		}
	}
}

func TestAnEndlessPlayerEndsAtItsFirstPosition(t *testing.T) {
	player := withBody("for moves != 0 {\nmoves = Flips(own, opp, 0) | moves\n}\nreturn moves")
	_, err := Of(t.Context(), wholeGame(), player, func(int, int) { t.Error("a position was answered") })
	failure, ok := errors.AsType[*Failure](err)
	if !ok || failure.Position != othello.Start() || failure.Fault.Cause != trace.Endless {
		t.Errorf("got %v", err)
	}
}

func TestGradingReportsProgressAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var calls atomic.Int64
	_, err := Of(ctx, wholeGame(), copyOf("lowest-bit"), func(done, _ int) {
		calls.Add(1)
		if done >= 100 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || calls.Load() < 100 || calls.Load() > 1000 {
		t.Errorf("got %v after %d positions", err, calls.Load())
	}
}

func TestAPlayerWithoutAMoveIsNotAsked(t *testing.T) {
	move, err := withBody("panic(1)").Move(t.Context(), othello.Position{Black: 0x4000, White: 0x8000})
	if move != othello.Pass || err != nil {
		t.Errorf("got %v, %v", move, err)
	}
}

func TestOnlyAFunctionOfTwoWordsIsAPlayer(t *testing.T) {
	for source, fits := range map[string]bool{
		"type B uint16\nfunc Pick(a, b B) B { return a }":             true,
		"int Pick(unsigned own, int opp) { return own; }":             true,
		"func Pick(own uint16) uint16 { return own }":                 false,
		"func Pick(own, opp uint16) bool { return true }":             false,
		"func Pick(own, opp uint16) int { return 0 }":                 false,
		"func Pick(own, opp uint16) {}":                               false,
		"func Pick(own, opp uint64) uint64 { return own }":            false,
		"func Pick(own, opp [1]uint16) uint16 { return 0 }":           false,
		"void Pick(uint16_t *own, uint16_t opp) { *own = opp; }":      false,
		"uint16_t Pick(int16_t own, int16_t opp) { return own|opp; }": false,
	} {
		if _, err := Own(function(source)); (err == nil) != fits {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

// BenchmarkGrading grades a learner's code on the whole game, whose tree is there already. Plain negamax has to fit the Budget.
func BenchmarkGrading(b *testing.B) {
	for _, test := range []struct {
		name   string
		player *Player
		best   int
		target float64 // in plain solves; 0 for none
	}{
		{"fewest-replies", copyOf("fewest-replies"), 18034, 60},
		{"alpha-beta", copyOf("perfect"), 22601, 1000},
		{"alpha-beta-in-c", fromFile("alphabeta.c"), 22601, 1000},
		{"negamax", fromFile("negamax.go.txt"), 22601, 0},
	} {
		b.Run(test.name, func(b *testing.B) {
			tree, unit := wholeGame(), plain.Time()
			for b.Loop() {
				if report := must(Of(b.Context(), tree, test.player, func(int, int) {})); report.Best != test.best {
					b.Fatalf("%d best moves, want %d", report.Best, test.best)
				}
			}
			solves := float64(b.Elapsed()) / float64(b.N) / float64(unit)
			b.ReportMetric(solves, "plain-solves")
			if test.target > 0 && solves > test.target {
				b.Errorf("it takes %.0f plain solves, and the target is %.0f", solves, test.target)
			}
		})
	}
}

func BenchmarkLadder(b *testing.B) {
	tree, unit := wholeGame(), plain.Time()
	for b.Loop() {
		Ladder(tree)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(unit), "plain-solves")
}
