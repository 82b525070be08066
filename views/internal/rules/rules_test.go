package rules

import (
	"errors"
	"math/rand/v2"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/othello"
	"bitflip/tutorials"
)

func function(t *testing.T, source string) *lang.Func {
	t.Helper()
	code, err := tutorials.Open(t.Context(), lang.Source{Text: source, Language: lang.Detect(source)})
	if err != nil {
		t.Fatal(err)
	}
	fn, err := code.Func(code.Names()[0])
	if err != nil {
		t.Fatal(err)
	}
	return fn
}

func refereeOf(rule *Rule, part Part, size othello.Size) *Referee {
	var set Set
	set[size][part] = rule
	return NewReferee(set)
}

func TestRightCodeOfAnyShapePlaysTheRealGame(t *testing.T) {
	const c = "#include <stdint.h>\n"
	for _, test := range []struct {
		part   Part
		size   othello.Size
		a1Low  bool
		source string
	}{
		{Moves, othello.Four, false, "func F(a, b uint16) uint16 { return LegalMoves(a, b) }"},
		{Moves, othello.Four, false, "func F(opp, own uint16) uint16 { return LegalMoves(own, opp) }"},
		{Moves, othello.Four, false, c + "unsigned f(unsigned p, unsigned o) { return LegalMoves(p, o); }"},
		{Moves, othello.Eight, true, "func F(black, white uint64) uint64 { return LegalMoves64(black, white) }"},
		{Flips, othello.Four, false, "func F(a, b, c uint16) uint16 { return Flips(a, b, c) }"},
		{Flips, othello.Four, false, "func F(move, opp, own uint16) uint16 { return Flips(own, opp, move) }"},
		{Flips, othello.Four, false, "func F(own, opp uint16, sq int) uint16 { return Flips(own, opp, 1<<sq) }"},
		{Flips, othello.Four, false, "func F(own, opp uint16, cell int) uint16 { return Flips(own, opp, 0x8000>>cell) }"},
		{Flips, othello.Four, false, c + "unsigned f(unsigned own, unsigned opp, unsigned move) { return Flips(own, opp, move); }"},
		{Flips, othello.Eight, false, c + "uint64_t f(int x, uint64_t P, uint64_t O) { return Flips64(P, O, 1ULL << x); }"},
		{Flips, othello.Eight, true, c + "uint64_t f(int x, uint64_t P, uint64_t O) { return Flips64(P, O, 1ULL << x); }"},
		{Count, othello.Four, false, "func F(x uint16) int { return bits.OnesCount16(x) }"},
		{Count, othello.Eight, false, c + "int f(uint64_t x) { return __builtin_popcountll(x); }"},
	} {
		rule := New(test.part, test.size, function(t, test.source), test.a1Low)
		if rule.Err != nil {
			t.Fatalf("%s: %v", test.source, rule.Err)
		}
		referee, random := refereeOf(rule, test.part, test.size), rand.New(rand.NewPCG(1, 2))
		for range 5 {
			p := test.size.Start()
			for !p.Over() {
				move := p.Moves()[random.IntN(len(p.Moves()))]
				black, _ := p.Count()
				agrees := referee.Moves(p).Got == p.Legal() && referee.Count(p, othello.Black).Value.Bits == uint64(black)
				if !agrees || referee.Over(p) || referee.Check(p, move) != nil || referee.After(p, move) != p.After(move) {
					t.Fatalf("%s differs on %s with %s", test.source, p, move)
				}
				p = p.After(move)
			}
			if !referee.Over(p) {
				t.Fatalf("%s plays on from %s", test.source, p)
			}
		}
	}
}

func TestOtherShapesAreRefused(t *testing.T) {
	for _, source := range []string{
		"func F(a uint16) uint16 { return a }",
		"func F(a, b uint64) uint64 { return a }",
		"func F(a, b uint8) uint16 { return 0 }",
		"func F(a, b uint16) uint8 { return 0 }",
		"func F(a, b uint16) bool { return a == b }",
		"func F(a, b uint16) (uint16, uint16) { return a, b }",
		"func F(a [16]uint16, b uint16) uint16 { return b }",
	} {
		rule := New(Moves, othello.Four, function(t, source), false)
		if _, refused := errors.AsType[*ShapeError](rule.Err); !refused {
			t.Errorf("%s is taken for legal moves", source)
		}
	}
}

func TestNoRulePutsTwoDiscsOnASquare(t *testing.T) {
	var set Set
	set[othello.Four][Moves] = New(Moves, othello.Four, function(t, "func F(a, b uint16) uint16 { return 0xffff }"), false)
	set[othello.Four][Flips] = New(Flips, othello.Four, function(t, "func F(a, b, c uint16) uint16 { return a*77 ^ b*c }"), false)
	referee, p, random := NewReferee(set), othello.Start(), rand.New(rand.NewPCG(1, 2))
	for range 500 {
		move := othello.Four.AtCell(random.IntN(16))
		before := p.Black | p.White
		p = referee.After(p, move)
		if p.Black&p.White != 0 || p.Black|p.White != before|othello.Four.Bit(move) {
			t.Fatalf("%s leads to %+v", move, p)
		}
	}
}

func TestOnesBeyondTheBoardAreADifference(t *testing.T) {
	source := "func F(own, opp uint16) uint32 { return uint32(LegalMoves(own, opp)) | 1<<16 }"
	finding := refereeOf(New(Moves, othello.Four, function(t, source), false), Moves, othello.Four).Moves(othello.Start())
	if got := finding.Sentence(); !finding.Wrong() || got != "F returns 0x00014812, which has 1s beyond the board's last square." {
		t.Error(got)
	}
}
