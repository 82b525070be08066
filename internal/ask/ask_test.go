package ask

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"bitflip/bitops/lang"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/othello/solve/plain"
)

var standard = sync.OnceValue(func() *Positions { return NewPositions(solve.NewTree(othello.Start(), solve.Winner)) })

func answerTo(t testing.TB, p *Positions, text string) *Answer {
	t.Helper()
	answer, err := p.Ask(t.Context(), Question{Text: text}, new(atomic.Int64))
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestExceptionsComeFirst(t *testing.T) {
	answer := answerTo(t, standard(), "CountFields(own&0x9009) >= 3")
	for claim, refutes := range map[Claim]func(value int) bool{
		AlwaysWins: func(value int) bool { return value <= 0 }, NeverLoses: func(value int) bool { return value < 0 },
		NeverWins: func(value int) bool { return value > 0 }, AlwaysLoses: func(value int) bool { return value >= 0 },
	} {
		for i, node := range answer.Nodes(claim) {
			if refutes(node.Value) != (i < answer.Exceptions(claim)) {
				t.Fatalf("%s: position %d is worth %d", claim, i, node.Value)
			}
		}
	}
}

func TestTheClaimSuitsTheAnswer(t *testing.T) {
	for tally, want := range map[Tally]Claim{
		{5, 0, 0}: AlwaysWins, {5, 1, 0}: NeverLoses, {0, 1, 5}: NeverWins, {0, 0, 5}: AlwaysLoses, {5, 0, 1}: AlwaysWins,
		{1, 9, 5}: AlwaysLoses,
	} {
		if got := tally.Claim(); got != want {
			t.Errorf("%v: %s, want %s", tally, got, want)
		}
	}
}

func TestABadQuestionHasItsPlace(t *testing.T) {
	for _, test := range []struct {
		Question
		place string
	}{
		{Question{" own & 1 ", lang.Go}, "own & 1"},
		{Question{"own == 1 || nobody", lang.Go}, "nobody"},
		{Question{"own == 1 || nobody", lang.C}, "nobody"},
		{Question{"over && own/moves > 1", lang.Go}, "own/moves"},
		{Question{"over && own/moves > 1", lang.C}, "own/moves"},
		{Question{"/* return */ own<<value != 0", lang.Go}, "own<<value"},
		{Question{"over && ByMagic(0, 0, 99) != 0", lang.Go}, "ByMagic"},
		{Question{"over && ByMagic(0, 0, 99) != 0", lang.C}, "ByMagic"},
		{Question{"own = 3", lang.C}, "="},
		{Question{"over && (own &= 3)", lang.C}, "&="},
		{Question{"own++", lang.C}, "++"},
		{Question{"(void)0", lang.C}, "(void)0"},
		{Question{"1) + (2", lang.C}, ")"},
		{Question{"[2]int{}", lang.Go}, "[2]int{}"},
	} {
		_, err := standard().Ask(t.Context(), test.Question, new(atomic.Int64))
		if err == nil || Place(err).Text() != test.place || Place(err).File.Text != test.Text {
			t.Errorf("%s: %v at %q, want %q", test.Text, err, Place(err).Text(), test.place)
		}
	}
}

func TestAFaultNamesAPositionWithFewestDiscs(t *testing.T) {
	_, err := standard().Ask(t.Context(), Question{Text: "own/moves > 1"}, new(atomic.Int64))
	fault, ok := errors.AsType[*FaultError](err)
	if !ok || fault.Node.Position.Legal() != 0 {
		t.Fatal(err)
	}
	for node := range standard().Tree.All() {
		if node.Position.Legal() == 0 && Discs(node) < Discs(fault.Node) {
			t.Fatalf("%s is smaller than %s", node.Position, fault.Node.Position)
		}
	}
}

func TestAQuestionCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := standard().Ask(ctx, Question{Text: "over"}, new(atomic.Int64)); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAPatternIsReadAsItIsWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var pattern Pattern
	for range 200 {
		square, content := uint16(1)<<random.IntN(16), Content(random.IntN(4))
		pattern = pattern.With(square, content)
		if read, ok := ReadPattern(pattern.String()); !ok || read != pattern || read.At(square) != content {
			t.Fatalf("%s is read as %s", pattern, read)
		}
	}
	for _, text := range []string{"own&0x9009 == 0x9000", "own&0x1 == 0x1 && opp&0x1 == 0x1", "own&0x1 == 0x1 || over", "over"} {
		if _, ok := ReadPattern(text); ok {
			t.Errorf("%s is taken for a pattern", text)
		}
	}
}

func TestPartsAreThoseOfTheOutermostAnd(t *testing.T) {
	for text, want := range map[string][]string{
		"a && (b || c && d) && F(e, f)": {"a", "(b || c && d)", "F(e, f)"}, "a && b || c": nil, "a ? b && c : d": nil, "a": nil,
	} {
		var got []string
		for _, part := range (Question{Text: text}).Parts() {
			got = append(got, part.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %q", text, got)
		}
	}
}

// BenchmarkQuestion gives each ready-made question in plain solves, from its text to its answer, on a game that is solved.
// "first" includes sorting the positions and working out the names that it uses, which is done once. The target is under 5.
func BenchmarkQuestion(b *testing.B) {
	for _, example := range append(Examples(), Example{"mobility", "CountFields(LegalMoves(opp, own)) > CountFields(moves)"}) {
		b.Run(example.ID, func(b *testing.B) {
			var again, first time.Duration
			for b.Loop() {
				again = plain.Best(7, func() { answerTo(b, standard(), example.Text) })
				first = plain.Best(7, func() { answerTo(b, NewPositions(standard().Tree), example.Text) })
			}
			unit := plain.Time().Seconds()
			b.ReportMetric(again.Seconds()/unit, "plain-solves")
			b.ReportMetric(first.Seconds()/unit, "first/plain-solves")
		})
	}
}
