package gamelist

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/words"
)

// Archive is a file's games, ready to be filtered.
type Archive struct {
	notation.Reading
	texts []string // each game's players, event and result, folded
	named bool     // some game has a player or an event

	missingNames string // how to get them, if they are kept elsewhere
}

// Index prepares a reading for the list. For a large file it takes longer than a frame.
func Index(reading notation.Reading) *Archive {
	a := &Archive{Reading: reading, texts: make([]string, len(reading.Games)), missingNames: words.MissingNames(reading)}
	for i, header := range reading.Headers {
		a.texts[i] = fold(header.Black + " " + header.White + " " + header.Event + " " + words.Result(reading.Games[i], header))
		if reading.Form == notation.BoardString { // there are no names or moves to search
			a.texts[i] += " " + fold(words.Length(reading.Games[i]))
		}
		a.named = a.named || header.Black != "" || header.White != "" || header.Event != ""
	}
	return a
}

// fold takes away what a searcher cannot be expected to type: capitals, accents and full-width forms.
func fold(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Mn, char) {
			return -1
		}
		return unicode.ToLower(char)
	}, norm.NFKD.String(text))
}

// matching returns the indices of the games that pass a filter.
func (a *Archive) matching(filter string) []int {
	q := parseQuery(filter)
	found := make([]int, 0, len(a.Games))
	for i, text := range a.texts {
		// What looks like moves may also be a name, such as a program's.
		if containsAll(text, q.words) && (q.opens(a.Games[i].Moves) || containsAll(text, q.moveWords)) {
			found = append(found, i)
		}
	}
	return found
}

// query is a filter's text, understood.
type query struct {
	words     []string
	moveWords []string       // those that spell the opening
	opening   []othello.Move // without passes
	column    string         // the letter of a move that is still being typed
}

var (
	spellsMoves  = regexp.MustCompile(`^([a-h][1-8])+[a-h]?$`)
	spellsColumn = regexp.MustCompile(`^[a-h]$`)
)

func parseQuery(filter string) query {
	var q query
	for _, word := range strings.Fields(strings.ReplaceAll(fold(filter), ",", " ")) {
		beginsNextMove := len(q.opening) > 0 && spellsColumn.MatchString(word)
		if q.column != "" || !spellsMoves.MatchString(word) && !beginsNextMove {
			q.words = append(q.words, word)
			continue
		}
		q.moveWords = append(q.moveWords, word)
		for ; len(word) >= 2; word = word[2:] {
			move, _ := othello.ParseSquare(word[:2])
			q.opening = append(q.opening, move)
		}
		q.column = word
	}
	return q
}

// opens reports whether a game begins with the query's moves.
func (q *query) opens(moves []othello.Move) bool {
	wanted := q.opening
	if len(wanted) == 0 {
		return true
	}
	for _, move := range moves {
		switch {
		case move == othello.Pass:
		case len(wanted) == 0:
			return q.column == "" || strings.HasPrefix(move.String(), q.column)
		case move != wanted[0]:
			return false
		default:
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0 && q.column == ""
}

func containsAll(text string, wanted []string) bool {
	for _, word := range wanted {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
