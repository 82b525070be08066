package notation

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"bitflip/othello"
)

// These tests spoil the shared samples as people do. A spoilt file may be refused, but never silently read as something else.

// sample is a shared text file, and what it reads as.
type sample struct {
	name, text string
	options    Options
	Reading
	err error
}

func sharedSamples(t *testing.T) (samples []sample) {
	var paths []string
	for _, folder := range []string{"records", "inputs"} {
		found, err := filepath.Glob(filepath.Join("..", "..", "..", "shared", "data", folder, "*"))
		if err != nil || len(found) == 0 {
			t.Skip("no shared test data beside the checkout")
		}
		paths = append(paths, found...)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		s := sample{name: filepath.Base(path), text: Decode(data)}
		if s.name == "expected.tsv" || strings.HasPrefix(s.name, "wthor") {
			continue
		}
		if s.name == "words-signed.txt" {
			s.options.Size = othello.Eight
		}
		s.Reading, s.err = Read(data, s.options)
		samples = append(samples, s)
	}
	return samples
}

func readableSamples(t *testing.T) []sample {
	return slices.DeleteFunc(sharedSamples(t), func(s sample) bool { return s.err != nil })
}

// quietly returns the games of a text, unless it is refused or the reading owns up to leaving out a record or a move.
func (s sample) quietly(text string) (games []Game, quiet bool) {
	reading, err := Read([]byte(text), s.options)
	return reading.Games, err == nil && len(reading.Skipped) == 0 && reading.Asides == 0
}

func sameGame(a, b Game) bool { return a.Start == b.Start && slices.Equal(a.Moves, b.Moves) }

func problemOf(err error) Problem {
	if fault, refused := errors.AsType[*Error](err); refused {
		return fault.Problem
	}
	return ""
}

func TestHowAFileIsSavedChangesNothing(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, japanese.ShiftJIS,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	for _, s := range sharedSamples(t) {
		for _, lineEnd := range []string{"\n", "\r\n", "\r", " \t\n", "\n\n"} {
			for _, to := range encodings {
				data, err := to.NewEncoder().Bytes([]byte(strings.ReplaceAll("\n"+s.text, "\n", lineEnd)))
				if err != nil { // Shift JIS lacks some characters
					continue
				}
				got, err := Read(data, s.options)
				if problemOf(err) != problemOf(s.err) || !slices.EqualFunc(got.Games, s.Games, sameGame) || len(got.Skipped) > 0 {
					t.Errorf("%s in %v with %q: %d games, %v", s.name, to, lineEnd, len(got.Games), err)
				}
			}
		}
	}
}

func wrap(text string, width int, atSpaces bool) string {
	var wrapped strings.Builder
	column := 0
	for _, r := range text {
		if column >= width && r != '\n' && (r == ' ' || !atSpaces) {
			wrapped.WriteByte('\n')
			column = 0
		}
		wrapped.WriteRune(r)
		column++
		if r == '\n' {
			column = 0
		}
	}
	return wrapped.String()
}

func TestWrappedLinesAreNotMisread(t *testing.T) {
	for _, s := range readableSamples(t) {
		for width := 20; width <= 120; width++ {
			for _, atSpaces := range []bool{true, false} {
				text := wrap(s.text, width, atSpaces)
				if games, quiet := s.quietly(text); quiet && !slices.EqualFunc(games, s.Games, sameGame) {
					t.Errorf("%s is misread as\n%s", s.name, text)
				}
			}
		}
	}
}

func TestATypoInOneMoveIsNoticed(t *testing.T) {
	square := regexp.MustCompile(`(?i)[a-h][1-8]`)
	for _, s := range readableSamples(t) {
		if len(s.Games[0].Moves) < 2 {
			continue
		}
		s.text = normalise(s.text)
		found := square.FindAllStringIndex(s.text, -1)
		for _, at := range slices.Concat(found[:2], found[len(found)/2:][:1], found[len(found)-2:]) {
			before, move, after := s.text[:at[0]], s.text[at[0]:at[1]], s.text[at[1]:]
			for _, typo := range []string{
				"z" + move[1:], move[:1] + "9", move[:1] + "l", move[:1], move[1:], move[1:] + move[:1], move + move[1:], move[:1] + move,
				move[:1] + " " + move[1:], move[:1] + "-" + move[1:],
			} {
				text := before + typo + after
				if games, quiet := s.quietly(text); quiet && !slices.EqualFunc(games, s.Games, sameGame) {
					t.Errorf("%s is misread with %s for %s at byte %d", s.name, typo, move, at[0])
				}
			}
		}
	}
}

func TestALostCharacterOfARecordIsNoticed(t *testing.T) {
	for _, s := range readableSamples(t) {
		if s.Form != GGF && s.Form != sgfForm && s.Form != pgnForm {
			continue
		}
		for at := range len(s.text) {
			if games, quiet := s.quietly(s.text[:at] + s.text[at+1:]); quiet && !slices.EqualFunc(games, s.Games, sameGame) {
				t.Errorf("%s is misread without byte %d, after %q", s.name, at, s.text[max(0, at-12):at])
			}
		}
	}
}

// A list of moves that is cut between two of them is a shorter game, and nothing can show it.
func TestACutFileGivesOnlyTheStartOfItsGames(t *testing.T) {
	starts := func(part, whole Game) bool {
		sameBoard := part.Start == whole.Start || part.AssumedTurn && part.Start.Board() == whole.Start.Board()
		return sameBoard && slices.Equal(part.Moves, whole.Moves[:min(len(part.Moves), len(whole.Moves))])
	}
	// These stumps are whole texts: a move on 4×4, a game that was forfeited, and a board with a move.
	whole := regexp.MustCompile(`^d3$|\[Result "1-0"\]\n?$|; A2$`)
	for _, s := range readableSamples(t) {
		if s.Form == TwoWords { // a number that is cut is another number
			continue
		}
		for at := len(s.text) / 3; at < len(s.text); at++ {
			games, quiet := s.quietly(s.text[:at])
			isStart := slices.EqualFunc(games, s.Games[:min(len(games), len(s.Games))], starts)
			if quiet && !isStart && !whole.MatchString(s.text[:at]) {
				t.Errorf("%s is misread when cut to %q", s.name, s.text[:at])
			}
		}
	}
}

func TestALabelWithASquareIsNoMove(t *testing.T) {
	for _, s := range readableSamples(t) {
		for _, label := range []string{
			"Table B2\n", "The f5 opening\n", "d3 is best\n", "Round c4: ", "C4 club: ",
			"Game #3: ", "100% e6\n", "B2B cup\n", "Ann (d3)\n",
		} {
			for _, text := range []string{label + s.text, s.text + "\n" + label} {
				if games, quiet := s.quietly(text); quiet && !slices.EqualFunc(games, s.Games, sameGame) {
					t.Errorf("%s is misread as %.200q", s.name, text)
				}
			}
		}
	}
}

func TestNoGameOfTwoJoinedFilesIsLost(t *testing.T) {
	samples := readableSamples(t)
	for _, first := range samples {
		for _, second := range samples {
			games, quiet := first.quietly(first.text + "\n\ufeff" + second.text)
			oneGame := len(games) == 1 && len(games[0].Moves) > len(first.Games[0].Moves) // the second may go on with the first
			if quiet && !oneGame && !slices.EqualFunc(games, slices.Concat(first.Games, second.Games), sameGame) {
				t.Errorf("%s and %s are misread as %d games", first.name, second.name, len(games))
			}
		}
	}
}
