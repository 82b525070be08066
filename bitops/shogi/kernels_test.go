package shogi

import (
	"slices"
	"testing"

	"bitflip/bitops/lang"
)

func TestKernelsKeepToTheLanguage(t *testing.T) {
	program, err := lang.Load(lang.Package{Path: "bitflip/bitops/shogi", Files: Kernels})
	if err != nil {
		t.Fatal(err)
	}
	program.Bind(Tables())
	if !slices.Contains(program.Names(), "HorseCaptures") {
		t.Errorf("the kernels are %v", program.Names())
	}
	for _, name := range program.Names() {
		fn, err := program.Func(name)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if advice := lang.Groupings(fn); len(advice) > 0 {
			t.Errorf("%s: C would read %s", name, advice[0].C)
		}
	}
}

func TestFourWaysToFindAWordAgree(t *testing.T) {
	for way, word := range []func(int) int{WordByBranches, WordByDivision, WordByTable, WordByComparisons} {
		for square := range squareCount {
			if got := word(square); got != square/27 {
				t.Errorf("way %d puts %d in word %d", way, square, got)
			}
		}
	}
}

func TestHorseCapturesEqualRayWalking(t *testing.T) {
	playRandomGames(t, 4, func(p Position, _ []Move) {
		enemy := p.Pieces(White)
		for from := range Square(squareCount) {
			rising, falling, want := walk(&p, Rising, from), walk(&p, Falling, from), 0
			for to := range Square(squareCount) {
				rows, cols := to.row()-from.row(), to.col()-from.col()
				if enemy.Has(to) && (rising.Has(to) || falling.Has(to) || rows*rows+cols*cols == 1) {
					want++
				}
			}
			if got := HorseCaptures(p.rising, p.falling, enemy[0], enemy[1], enemy[2], int(from)); got != want {
				t.Fatalf("%s: %d captures from %v, want %d", p.SFEN(), got, from, want)
			}
		}
	})
}

func TestPieceValues(t *testing.T) {
	for kind, want := range map[int8]struct {
		value, exchange int
		promoted        int8
	}{
		0: {0, 0, 0}, 1: {87, 174, 9}, 2: {232, 464, 10}, 3: {257, 514, 11}, 4: {369, 738, 12},
		5: {444, 888, 5}, 6: {569, 1138, 14}, 7: {642, 1284, 15}, 8: {15000, 15000, 8},
		9: {534, 621, 9}, 10: {489, 721, 10}, 11: {510, 767, 11}, 12: {495, 864, 12},
		14: {827, 1396, 14}, 15: {945, 1587, 15},
	} {
		for _, sign := range []int8{1, -1} {
			piece := sign * kind
			got := [...]int{ValueByBranch(piece), ValueByAbs(piece), ValueByOffset(piece), Exchange(piece)}
			if got != [...]int{want.value, want.value, want.value, want.exchange} {
				t.Errorf("%d is worth %v, want %+v", piece, got, want)
			}
			if Promoted(piece) != sign*want.promoted || Piece(piece).CanPromote() != (want.promoted != kind) {
				t.Errorf("%d promotes to %d", piece, Promoted(piece))
			}
		}
	}
}

func TestMaterial(t *testing.T) {
	for sfen, want := range map[string]int{
		"startpos":                            0,
		"startpos moves 7g7f 3c3d 8h2b+":      1138 + 827 - 569,
		"startpos moves 7g7f 3c3d 8h2b+ 3a2b": 0,
		dropMateSFEN:                          444 + 87 - 257,
	} {
		if p := mustParse(t, sfen); p.Material() != want {
			t.Errorf("%s: %d, want %d", sfen, p.Material(), want)
		}
	}
}
