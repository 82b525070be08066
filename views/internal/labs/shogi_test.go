package labs

import (
	"testing"
	"unicode"

	"bitflip/bitops/shogi"
)

func TestEachKindOfPieceHasACharacterOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for kind := shogi.Pawn; kind <= shogi.Dragon; kind++ {
		if value(kind) == 0 { // the code that a promoted gold would have
			continue
		}
		name := kanji(kind)
		runes := []rune(name)
		if len(runes) != 1 || !unicode.In(runes[0], unicode.Han, unicode.Hiragana) || seen[name] {
			t.Errorf("%v is written %q", kind, name)
		}
		if kanji(-kind) != name {
			t.Errorf("White's %v is written %q, and Black's %q", kind, kanji(-kind), name)
		}
		seen[name] = true
	}
	if len(seen) != 14 {
		t.Errorf("%d characters for 14 kinds", len(seen))
	}
}
