package cli

import (
	"encoding/csv"
	"strings"
	"testing"

	"bitflip/othello/notation"
)

func TestAsk(t *testing.T) {
	check(t,
		transcript{line: "ask|--json|own & 0x9009 == 0x9009", want: []string{`{"positions":1188,"wins":1136,"draws":52,"losses":0}`}},
		transcript{line: "ask|CountFields(own&0x9009) >= 3", want: []string{"9,244 of 62,789", "always wins    refuted by 1,126, such as"}},
		transcript{line: "ask|--lang|c|own & 0x9009 == 0x9009", want: []string{"C reads this as own & (0x9009 == 0x9009)", "23,957 of"}},
		transcript{line: "ask|own & 0x9009", status: 2, want: []string{"column 1: This is a number", "(own & 0x9009) != 0"}},
		transcript{line: "ask|over && own/moves > 0", status: 2,
			want: []string{"column 9: own/moves divides by zero.", "That position is"}},
		transcript{line: "ask|--timeout|1ns|over", status: 3, want: []string{"time limit"}},
		transcript{line: "ask", status: 2, want: []string{"Give a condition"}},
		transcript{line: "ask|--csv|--json|over", status: 2, want: []string{"not both"}},
		transcript{line: "ask|--lang|java|over", status: 2, want: []string{"--lang is c or go"}},
	)
}

func TestAskListsWhatCanBeReadBack(t *testing.T) {
	_, listed, _ := run("ask|--list|own == 0", "")
	reading, err := notation.Read([]byte(listed), notation.Options{})
	if err != nil || len(reading.Games) != 58 {
		t.Fatalf("%d positions, %v", len(reading.Games), err)
	}
	_, table, _ := run("ask|--csv|own == 0", "")
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || len(rows) != 1+58 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for i, game := range reading.Games {
		if own, _ := game.Start.Words(); own != 0 || strings.ReplaceAll(rows[i+1][0], ".", "-") != game.Start.Board() {
			t.Errorf("%s is listed beside %v", game.Start, rows[i+1])
		}
	}
}
