package notation

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"bitflip/othello"
)

func FuzzGGF(f *testing.F)      { fuzzFrom(f, ggfSamples) }
func FuzzSGF(f *testing.F)      { fuzzFrom(f, sgfSamples) }
func FuzzPGN(f *testing.F)      { fuzzFrom(f, pgnSamples) }
func FuzzFEN(f *testing.F)      { fuzzFrom(f, fenSamples) }
func FuzzLists(f *testing.F)    { fuzzFrom(f, listSamples) }
func FuzzMessages(f *testing.F) { fuzzFrom(f, messages, coloursAndResults) }
func FuzzBoards(f *testing.F)   { fuzzFrom(f, boardsAndMoves, diagrams, markedBoards) }
func FuzzPosted(f *testing.F)   { fuzzFrom(f, postedMoves) }
func FuzzWords(f *testing.F)    { fuzzFrom(f, signedAndNamedWords) }
func FuzzOtherFiles(f *testing.F) {
	fuzzFrom(f, foreignTexts, map[string]string{"4k4/9/9/9/9/9/9/9/4K4_w_2P_6": ""})
}

func FuzzWTHOR(f *testing.F) {
	fuzzFrom(f, map[string]string{string(wthorFile([]byte{56, 64}, []byte{56, 66})): "", string(wthorNamesFile(20, "A").Data): ""})
}

// fuzzFrom starts from the texts of some tests, and holds all formats to one promise: a refusal has a cause,
// every record has a number of its own, and a game is legal and can be written and read again.
func fuzzFrom(f *testing.F, samples ...map[string]string) {
	for _, texts := range samples {
		for _, text := range slices.Sorted(maps.Keys(texts)) {
			f.Add([]byte(text), false)
		}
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
		checkNumbers(t, reading)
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

func checkNumbers(t *testing.T, reading Reading) {
	var numbers []int
	for _, header := range reading.Headers {
		numbers = append(numbers, header.Number)
	}
	for _, skip := range reading.Skipped {
		numbers = append(numbers, skip.Number)
	}
	for i, number := range slices.Sorted(slices.Values(numbers)) {
		if number != i+1 {
			t.Fatalf("the records are numbered %v", numbers)
		}
	}
}
