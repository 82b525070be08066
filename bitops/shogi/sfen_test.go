package shogi

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"
)

const kingsOnly = "4k4/9/9/9/9/9/9/9/4K4"

var refusals = map[string]SFENError{
	"sfen":                                 {RankCount, 5, "", 0},
	"lnsgkgsnl/9/9 b - 1":                  {RankCount, 1, "", 3},
	"4k4/9/9/9/4x4/9/9/9/4K4 b -":          {BadCharacter, 12, "x", 0},
	"4k4/9/9/9/4歩4/9/9/9/4K4 b -":          {BadCharacter, 12, "歩", 0},
	"4k4/9/9/9/4+G4/9/9/9/4K4 b -":         {BadCharacter, 12, "+G", 0},
	"4k4/9/9/9/9+/9/9/9/4K4 b -":           {BadCharacter, 12, "+", 0},
	"4k4/9/8/9/9/9/9/9/4K4 b -":            {RankLength, 7, "c", 8},
	"4k4/9/9/9/9/9/9/9/4K4P b -":           {RankLength, 19, "i", 10},
	kingsOnly:                              {BadSide, 22, "", 0},
	kingsOnly + " x -":                     {BadSide, 23, "x", 0},
	kingsOnly + " b":                       {BadHand, 24, "", 0},
	kingsOnly + " b PK":                    {BadHand, 26, "K", 0},
	kingsOnly + " b 2+P":                   {BadHand, 25, "2+P", 0},
	kingsOnly + " b 0P":                    {BadHand, 25, "0P", 0},
	kingsOnly + " b P2":                    {BadHand, 26, "2", 0},
	kingsOnly + " b - -1":                  {BadMoveNumber, 27, "-1", 0},
	kingsOnly + " b - 1 5i5h":              {ExtraText, 29, "5i5h", 0},
	kingsOnly + " b 10P9p":                 {TooMany, 28, "P", 18},
	kingsOnly + " b 99999999999999999999G": {TooMany, 25, "G", 4},
	"4k4/9/9/9/+R+r7/9/9/9/4K4 b R":        {TooMany, 29, "R", 2},
	"k3k4/9/9/9/9/9/9/9/4K4 b -":           {TwoKings, 3, "k", 0},
	"4k4/9/2P6/2P6/9/9/9/9/4K4 b -":        {TwoPawns, 12, "P", 7},
	"P3k4/9/9/9/9/9/9/9/4K4 b -":           {DeadPiece, 1, "9a", 1},
	"4k4/9/9/9/9/9/9/n8/4K4 b -":           {DeadPiece, 17, "9h", -3},
	"4k4/9/9/9/9/9/9/9/4K3l b -":           {DeadPiece, 22, "1i", -2},
	"4k4/9/9/9/4L4/9/9/9/4K4 b -":          {KingExposed, 25, "k", 0},
	"startpos moves 7g7f 7f7e":             {IllegalMove, 21, "7f7e", 2},
	dropMateSFEN + " moves P*1b":           {IllegalMove, 35, "P*1b", 1},
}

func TestRefusals(t *testing.T) {
	for text, want := range refusals {
		var got *SFENError
		if _, err := ParseSFEN(text); !errors.As(err, &got) || *got != want {
			t.Errorf("%s: %v, want %v", text, err, &want)
		}
		if !LooksLikeSFEN(text) {
			t.Errorf("%s does not look like an SFEN", text)
		}
	}
}

func TestSpellingsOfOnePosition(t *testing.T) {
	for _, text := range []string{
		startSFEN, "sfen " + startSFEN, "position sfen " + startSFEN, strings.TrimSuffix(startSFEN, " 1"),
		"startpos", " position\tstartpos\n", "startpos moves", strings.TrimSuffix(startSFEN, "1") + "moves",
	} {
		if p := mustParse(t, text); p != Start() || p.SFEN() != startSFEN || !LooksLikeSFEN(text) {
			t.Errorf("%q gives %s", text, p.SFEN())
		}
	}
}

func TestMovesAfterAPositionArePlayed(t *testing.T) {
	const want = "lnsgkg1nl/1r5s1/pppppp1pp/6p2/4B4/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6"
	if p := mustParse(t, "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*5e"); p.SFEN() != want {
		t.Errorf("got %s", p.SFEN())
	}
}

// Parsing builds every board afresh, so this also checks those that Do kept up.
func TestSFENRoundTrips(t *testing.T) {
	for _, sfen := range []string{matsuriSFEN, mostMovesSFEN, "9/9/9/9/9/9/9/9/9 w - 7"} {
		if p := mustParse(t, sfen); p.SFEN() != sfen {
			t.Errorf("%s became %s", sfen, p.SFEN())
		}
	}
	playRandomGames(t, 20, func(p Position, _ []Move) {
		if mustParse(t, p.SFEN()) != p || !LooksLikeSFEN(p.SFEN()) {
			t.Fatalf("%s does not come back", p.SFEN())
		}
	})
}

func TestOtherTextsDoNotLookLikeSFEN(t *testing.T) {
	for _, text := range []string{
		"", "start", "position", "----/-OX-/-XO-/---- X", "..../.wb./.bw./.... b", "f5d6c3", "f5 d6 c3", "g6/g7/g8",
		"--------/--------/--------/---OX---/---XO---/--------/--------/-------- X",
		"bbbbbbbbb/wwwwwwww/bbbbbbbb b -", "0x0240 0x0420", "0x0240/0x0420 b", "576/9 b", "games/long/list.ggf",
	} {
		if LooksLikeSFEN(text) {
			t.Errorf("%q looks like an SFEN", text)
		}
	}
}

func FuzzParseSFEN(f *testing.F) {
	for text := range refusals {
		f.Add(text)
	}
	for _, text := range []string{startSFEN, matsuriSFEN, mostMovesSFEN, "position startpos moves 7g7f 3c3d 8h2b+"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		recognised := LooksLikeSFEN(text)
		p, err := ParseSFEN(text)
		if err != nil {
			var fault *SFENError
			if !errors.As(err, &fault) || fault.Col < 1 || fault.Col > utf8.RuneCountInString(text)+1 {
				t.Fatalf("refused with %v", err)
			}
			return
		}
		if !recognised {
			t.Fatal("accepted, but does not look like an SFEN")
		}
		for _, move := range p.Moves(nil) {
			after := p
			after.Do(move)
			if mustParse(t, after.SFEN()) != after {
				t.Fatalf("%v leads to %s, which does not come back", move, after.SFEN())
			}
		}
	})
}
