package toyspec

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"bitflip/othello"
)

// loadText loads a block whose lines are joined by semicolons, on the starting position.
func loadText(t *testing.T, text string) (*Model, error) {
	t.Helper()
	var spec Spec
	if _, err := toml.Decode(strings.ReplaceAll(text, ";", "\n"), &spec); err != nil {
		t.Fatal(err)
	}
	return Load(spec, othello.Start())
}

func mustLoad(t *testing.T, text string) *Model {
	t.Helper()
	m, err := loadText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestSolveFindsTheNearestSetting(t *testing.T) {
	for text, want := range map[string]Setting{
		`kind='switches'`: {"word": 1},
		`kind='switches';bits=8;goal='word == 255'`:                                     {"word": 255},
		`kind='switches';bits=16;goal='word == 0x4812';solution=['word: 0x4812']`:       {"word": 0x4812},
		`kind='shift';word='d1|b3';goal='result & a2 != 0'`:                             {"by": 1},
		`kind='shift';bits=64;word='h1';goal='wrapped == a3'`:                           {"by": 9},
		`kind='shift';word='d1';by=1;mask='0xeeee';goal='stopped == d1'`:                {"by": 1, "masked": 1, "mask": 0xeeee},
		`kind='words';words=['a: 3','b: 5'];operators=['|','&','^'];goal='result == 6'`: {"a": 3, "b": 5, "operator": 2},
		`kind='words';bits=8;words=['x: 3'];show=['q: 8 / x'];goal='q == 8'`:            {"x": 1},
		`kind='words';words=['x: 1'];show=['n: int(CountLoop(x))'];goal='n == 0'`:       {"x": 0},
	} {
		if got, err := mustLoad(t, text).Solve(); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %v, want %v", text, got, err, want)
		}
	}
	if _, err := mustLoad(t, `kind='switches';goal='word == 16'`).Solve(); !errors.Is(err, ErrOutOfReach) {
		t.Errorf("four switches make 16: %v", err)
	}
}

func TestLoadNamesWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		`kind='dial'`:                                   "kind: one-of",
		`kind='switches';mask='1'`:                      "mask: idle-key",
		`kind='switches';bits=5`:                        "bits: one-of",
		`kind='switches';base='octal'`:                  "base: one-of",
		`kind='switches';word='16'`:                     "word: no-word 4",
		`kind='switches';goal='word == 0'`:              "goal: true-at-first",
		`kind='switches';goal='word'`:                   "goal: no-condition",
		`kind='switches';goal='sum == 1'`:               "goal: expression sum == 1",
		`kind='switches';solution=['x: 1']`:             "solution: no-handle x",
		`kind='words'`:                                  "words: no-words",
		`kind='words';words=['a: 1','a: 2']`:            "words: name a",
		`kind='words';words=['a: 1'];operators=['|']`:   "operators: operators",
		`kind='words';words=['a: 0'];show=['1 / a']`:    "show: expression 1 / a",
		`kind='words';words=['a: 0'];show=['a: a + 1']`: "show: name a",
		`kind='shift'`:                                  "word: no-disc",
		`kind='shift';word='a1';by=6`:                   "by: one-of -5",
		`kind='shift';word='a1';after=true`:             "mask: no-mask",
	} {
		if _, err := loadText(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
