package notation

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"bitflip/othello"
)

// FuzzEveryReader holds all formats to one promise: a refusal has a cause, and a reading is legal and can be written and read again.
func FuzzEveryReader(f *testing.F) {
	for _, texts := range []map[string]string{coloursAndResults, messages, boardsAndMoves, diagrams, signedAndNamedWords, foreignTexts} {
		for _, text := range slices.Sorted(maps.Keys(texts)) {
			f.Add([]byte(text), false)
		}
	}
	for _, text := range []string{
		"b1c1", "f5d6\nf5f6\n", "black=1 white=2", "-----OX--XO----- X;D3", "4k4/9/9/9/9/9/9/9/4K4_w_2P_6",
		"(;TY[4]BO[4 -----O*--*O----- *]B[b1];)\n2 (;GM[Othello]PB[Ann]TY[s8]B[F5//0.1]W[d6];)",
		"(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5]C[a \\] b](;W[d6])(;W[f6]))",
		"[Black \"Ann\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n\n1. f5 {ok} d6 (f6) 2. c3 1-0\n[Black \"Bo\"]\n1. F5 *",
		"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1",
		"\x14\x19\x01\x02\x01\x00\x00\x00\x00\x00\xe9\x07\x08\x00\x18\x00" +
			"\x00\x00\x00\x00\x01\x00\x20\x20\x38\x40" + string(make([]byte, 58)),
	} {
		f.Add([]byte(text), true)
	}
	f.Fuzz(func(t *testing.T, data []byte, large bool) {
		var options Options
		if large {
			options.Size = othello.Eight
		}
		SFENs(data)
		reading, err := Read(data, options)
		if err != nil {
			if fault, refused := errors.AsType[*Error](err); !refused || fault.Problem == "" {
				t.Fatalf("%q is refused without a cause: %v", data, err)
			}
			return
		}
		if len(reading.Games) == 0 || len(reading.Headers) != len(reading.Games) {
			t.Fatalf("%q gives %d games and %d headers", data, len(reading.Games), len(reading.Headers))
		}
		for _, game := range reading.Games {
			checkLegal(t, game)
			readsBack(t, game, Options{})
		}
	})
}

func checkLegal(t *testing.T, game Game) {
	p := game.Start
	if p.Black&p.White != 0 || (p.Black|p.White)&^p.Size.All() != 0 {
		t.Fatalf("the start %+v is no position", p)
	}
	for _, move := range game.Moves {
		next, err := p.Play(move)
		if err != nil {
			t.Fatalf("%s is played on %s: %v", move, p, err)
		}
		p = next
	}
}
