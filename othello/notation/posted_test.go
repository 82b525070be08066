package notation

import "testing"

var tiger = ending("f5 d6 c3 d3 c4")

var postedMoves = map[string]string{
	"f5-d6-c3-d3-c4":                   tiger,
	"F5 – D6 – C3 – D3 – C4":           tiger,
	"1. f5-d6 2. c3-d3 3. c4":          tiger,
	"1 f5 2 d6 3 c3 4 d3 5 c4":         tiger,
	"1 f5 d6\n2 c3 d3\n3 c4":           tiger,
	"1\tf5\n2\td6\n3\tc3\n4\td3\n5 c4": tiger,
	"> f5 d6 c3\n> d3 c4":              tiger,
	"You wrote:\n>> f5d6c3\n>> d3c4":   tiger,
	"f5-d6-a1":                         "1:7 illegal-move",
	"> 1 f5 2 a1":                      "1:10 illegal-move",
}

func TestMovesMayBeQuotedJoinedOrNumberedWithoutDots(t *testing.T) { checkOutcomes(t, postedMoves) }

func TestPostedMovesThatMayBeOutOfOrderAreRefused(t *testing.T) {
	for _, text := range []string{
		"1 f5 3 d6\n2 c3 4 d3", "1 f5 2 d6 4 c3", "> f5 d6\nc3 d3", ">> f5 d6\n> c3 d3", "f5-d6-", "f5-d6-c9", "1 f5 2 d6 3", ">",
		"black: a1-a4\nwhite: b1-b4", "1. e2-e4 e7-e5", "> f5 d6\n> c3 x3", "f5 1 d6", "1 f5 d6 2 c3 3 d3",
	} {
		reading, err := Read([]byte(text), Options{})
		if err == nil {
			t.Errorf("%q is read as %v", text, reading.Games)
		}
	}
}
