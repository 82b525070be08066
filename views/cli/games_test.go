package cli

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bitflip/othello/notation"
)

// threeRecords has an illegal move in its second, and an escape in a name.
const threeRecords = `[Event "Spring"]
[Black "North` + "\x1b[2J" + `"]
[White "South"]
[Result "40-24"]
1. f5 d6 2. c3

[Black "East"]
1. f5 a1

[Black "West"]
1. f5 f6
`

func TestGamesAreListedAndPicked(t *testing.T) {
	inFolderWith(t, map[string]string{
		"three.pgn": threeRecords, "two.txt": "f5d6c3\nf5f6\n", "boards.txt": "-----OX--XO----- X\n-----OO--XX----- X\n",
	})
	check(t,
		transcript{line: "games|--file|three.pgn", want: []string{"40-24   Spring  f5 d6 c3", "\n3    West", "Record 2 was"}},
		transcript{line: "games|--file|three.pgn|--json", want: []string{`{"game":3,`, `"moves":["f5","f6"],"black_player":"West"`}},
		transcript{line: "games|--file|two.txt", want: []string{"No.  First moves\n1    f5 d6 c3\n2    f5 f6\n"}},
		transcript{line: "games|--file|boards.txt", want: []string{"No.  Position\n1    Black to move, 12 empty squares\n"}},
		transcript{line: "games", status: badInput, want: []string{"Give a file"}},
		transcript{line: "perft|1|--json|--file|three.pgn|--game|3", want: []string{`"leaves":4`, "Game 3: West"}},
		transcript{line: "perft|1|--file|three.pgn|--game|2", status: badInput, want: []string{"Line 8", "a1"}},
		transcript{line: "perft|1|--file|three.pgn|--game|4", status: badInput, want: []string{"the last is number 3"}},
		transcript{line: "perft|1|--file|three.pgn", status: badInput, want: []string{"3 records here, and 2 can be read"}},
		transcript{line: "solve|--file|two.txt", status: badInput, want: []string{"2 games", "--game N"}},
		transcript{line: "two.txt", status: badInput, want: []string{"2 games", "--game N"}},
		transcript{line: "solve|--file|two.txt|--game|0", status: badInput, want: []string{"from 1"}},
		transcript{line: "solve|--game|1", status: badInput, want: []string{"--file"}},
		transcript{line: "stats|--json|--file|boards.txt|--game|2", want: []string{`"value":-4`, "Read as a board string"}},
		transcript{line: "perft|1|startpos|--game|2", status: badInput, want: []string{"the last is number 1"}},
	)
}

func TestAFileOfGamesOpensAsAList(t *testing.T) {
	inFolderWith(t, map[string]string{"two.txt": "f5d6c3\nf5f6\n"})
	var games, moves int
	window := Window{
		Open:     func(game *notation.Game) error { moves = len(game.Moves); return nil },
		OpenList: func(reading notation.Reading) error { games = len(reading.Games); return nil },
	}
	window.Run([]string{"two.txt"}, nil, io.Discard, io.Discard)
	window.Run([]string{"two.txt", "--game", "1"}, nil, io.Discard, io.Discard)
	if games != 2 || moves != 3 {
		t.Errorf("the list has %d games, and the first %d moves", games, moves)
	}
	window.OpenList = func(notation.Reading) error { return errors.New("no display") }
	if status := window.Run([]string{"two.txt"}, nil, io.Discard, io.Discard); status != badInput {
		t.Errorf("without a window the status is %d", status)
	}
}

func TestGamesEndsWhereTheSamplesSay(t *testing.T) {
	const samples = "../../../shared/data/records/"
	table, err := os.ReadFile(samples + "expected.tsv")
	if err != nil {
		t.Skip("the shared data is absent")
	}
	for row := range strings.Lines(string(table)) {
		cells := strings.Split(row, "\t")
		count, err := strconv.Atoi(cells[1])
		if err != nil { // the heading, or a file that is refused
			continue
		}
		line := "games|--json|--file|" + samples + cells[0]
		if strings.Contains(row, "--size 8") {
			line += "|--size|8"
		}
		_, stdout, stderr := run(line, "")
		lines := slices.Collect(strings.Lines(stdout))
		var last gameRecord
		if len(lines) != count || json.Unmarshal([]byte(lines[count-1]), &last) != nil || last.Board != cells[2] || last.Turn != cells[3] {
			t.Errorf("%s: %d games, ending in %s %s; %s", cells[0], len(lines), last.Board, last.Turn, stderr)
		}
	}
}
