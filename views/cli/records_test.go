package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/othello/notation"
)

var advice = regexp.MustCompile(`(?i)\b(?:bring|copy|open) `)

func TestEverySharedRecordIsReadOrRefusedAsListed(t *testing.T) {
	folder := filepath.Join("..", "..", "..", "shared", "data", "records")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Skip("no shared test data beside the checkout")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		t.Run(fields[0], func(t *testing.T) {
			path := filepath.Join(folder, fields[0])
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			switch fields[1] {
			case "refused":
				checkRefused(t, data, fields[2])
			case "shogi":
				_, want, _ := run("perft|2|"+fields[2], "")
				if status, got, _ := run("perft|2|--file|"+path, ""); status != 0 || got != want {
					t.Errorf("status %d, with\n%s, want\n%s", status, got, want)
				}
			default:
				checkRead(t, data, strings.Join(fields[1:4], " "), strings.Contains(fields[4], "--size 8"))
			}
		})
	}
}

// checkRefused wants the file's right name, what to bring instead, and none of its bytes.
func checkRefused(t *testing.T, data []byte, name string) {
	for _, line := range []string{"solve|--file|-", "perft|1|--file|-", "games|--size|8|--file|-"} {
		status, _, message := run(line, string(data))
		if status == 0 || !strings.Contains(message, name) || !advice.MatchString(message) || strings.ContainsAny(message, "‹\ufffd\x00") {
			t.Errorf("%s: status %d, want %s and advice in %q", line, status, name, message)
		}
	}
}

func checkRead(t *testing.T, data []byte, want string, needsEight bool) {
	line, options := "games|--file|-", notation.Options{}
	if needsEight {
		line, options.Size = line+"|--size|8", othello.Eight
	}
	reading, err := notation.Read(data, options)
	if err != nil || len(reading.Skipped) > 0 || reading.Asides > 0 {
		t.Fatalf("%v, with %d records and %d asides left out", err, len(reading.Skipped), reading.Asides)
	}
	end := reading.Games[len(reading.Games)-1].End()
	if got := strconv.Itoa(len(reading.Games)) + " " + end.Board() + " " + end.Turn.String(); got != want {
		t.Errorf("read as %s, want %s", got, want)
	}
	check(t, transcript{line: line, stdin: string(data), want: []string{"Read as "}})
}

func TestAReadingWarnsAndAdvises(t *testing.T) {
	check(t,
		transcript{line: "solve|(;TY[4k]KM[2.5]B[d3];)", want: []string{"Komi", "counts only discs"}},
		transcript{line: "solve|70000 1", status: 2, want: []string{"16 bits", "--size 8"}},
		transcript{line: "solve|f5d6c3 f5f6e6", status: 2, want: []string{"second game"}},
		transcript{line: "solve|d3 # or b1", want: []string{"Left out one"}},
	)
}
