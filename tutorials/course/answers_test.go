package course

import (
	"context"
	"errors"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

func sourceOf(text string) lang.Source { return lang.Source{Text: text, Language: lang.Detect(text)} }

func callF(ctx context.Context, answers *Answers, text string) (*lang.Func, error) {
	return must(answers.Open(ctx, sourceOf(text))).Func("F")
}

func TestCodeCallsProvedAnswersInEitherLanguage(t *testing.T) {
	answers := NewAnswers(map[string]lang.Source{
		"moves-all":   sourceOf(FindExercise("moves-all").Model()),
		"square-at":   sourceOf("unsigned SquareAt(int row, int col) { return 0x8000 >> (4 * row + col); }"),
		"exactly-one": sourceOf("int IsSingle(unsigned x) { return x != 0 && (x & (x - 1)) == 0; }"),
		"lowest-disc": sourceOf(FindExercise("lowest-disc").Model()),
		"count-loop":  sourceOf(FindExercise("count-loop").Model()),
		"count-tuned": sourceOf(FindExercise("count-tuned").Starter()),
	})
	for _, test := range []struct {
		text   string
		want   uint64
		called string // the exercise
	}{
		{"func F() uint16 { return AllMoves(0x0240, 0x0420) }", 0x4812, "moves-all"},
		{"int F(void) { return AllMoves(0x0240, 0x0420); }", 0x4812, "moves-all"},
		{"func F() uint16 { row := 1; return SquareAt(row, 2) }", 0x0200, "square-at"},
		{"int F(void) { return SquareAt(1, 2); }", 0x0200, "square-at"},
		{"func F() bool { return IsSingle(8) && !IsSingle(9) }", 1, "exactly-one"},
		{"func F() uint16 { return LowestDisc(12) }", 4, "lowest-disc"},
		{"func F() uint16 { return Count(7) }", 3, "count-loop"},
		{"func F() uint16 { return AllMoves(1, 2) }\nfunc AllMoves(a, b uint16) uint16 { return a + b }", 3, ""},
		{"int AllMoves(int a) { return a; }\nint F(void) { return AllMoves(5); }", 5, ""},
		{"func F() int { Count := 6; return Count }", 6, ""},
		{"func F() int { return PickPerfect() }\nfunc PickPerfect() int { return 7 }", 7, ""},
	} {
		fn, err := callF(t.Context(), answers, test.text)
		if err != nil {
			t.Fatalf("%s: %v", test.text, err)
		}
		called := ""
		for _, solved := range answers.Called(fn) {
			called += solved.Exercise.ID
		}
		traced, compiled := trace.Record(fn).Results[0].Bits, must(trace.Compile(fn).Word(t.Context(), 10_000))
		if traced != test.want || compiled != test.want || called != test.called {
			t.Errorf("%s gives %#x and %#x, calling %q", test.text, traced, compiled, called)
		}
	}
	proved := answers.Proved(t.Context())
	if last := proved[len(proved)-1]; len(proved) != 5 || last.Name != "AllMoves" || last.Lesson != 10 {
		t.Errorf("proved: %+v", proved)
	}
}

func TestAnAnswerCountsOnlyIfItPasses(t *testing.T) {
	for _, answer := range []string{
		FindExercise("moves-all").Starter(),
		"func AllMoves(own, opp uint16) uint16 {",
		"func AllMoves(own, opp uint16) uint16 { return LegalMoves(own, opp) }", // right, but against the rules
	} {
		answers := NewAnswers(map[string]lang.Source{"moves-all": sourceOf(answer)})
		for _, text := range []string{"func F() uint16 { return AllMoves(1, 2) }", "int F(void) { return AllMoves(1, 2); }"} {
			_, err := callF(t.Context(), answers, text)
			if fault, ok := errors.AsType[*lang.Error](err); !ok || fault.Problem != Unproved || fault.Span.Text() != "AllMoves" {
				t.Errorf("%s with %s: got %v", text, answer, err)
			}
		}
	}
}

func TestACancelledProofIsTriedAgain(t *testing.T) {
	answers := NewAnswers(map[string]lang.Source{"moves-all": sourceOf(FindExercise("moves-all").Model())})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	answers.Proved(ctx)
	if len(answers.Proved(t.Context())) != 1 {
		t.Error("the answer is taken for unproved")
	}
}
