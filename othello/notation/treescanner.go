package notation

import "strings"

// treeScanner walks through one record.
type treeScanner struct {
	text     string // the file up to where the record must have ended
	at       int
	sgf      bool // which has escapes, several values and variations
	name     string
	depth    int
	asides   int  // variations, and remarks that name a square
	pastGame bool // the first variation, which is the game, has closed
	broken   bool
}

// next returns the game's next property, or false at the end of the record or where its syntax breaks.
func (t *treeScanner) next() (property, bool) {
	for t.depth > 0 && !t.broken {
		rest := strings.TrimLeft(t.text[t.at:], " \t\n;")
		t.at = len(t.text) - len(rest)
		switch {
		case strings.HasPrefix(rest, ")"):
			t.at++
			t.depth--
			t.pastGame = true
		case strings.HasPrefix(rest, "(") && t.sgf:
			t.at++
			t.depth++
			if t.pastGame {
				t.asides++
			}
		default:
			p, found := t.property(rest)
			t.broken = !found
			if found && !t.pastGame {
				return p, true
			}
		}
	}
	return property{}, false
}

func (t *treeScanner) property(rest string) (property, bool) {
	name := rest[:leading(rest, isLetter)]
	value, opens := strings.CutPrefix(strings.TrimLeft(rest[len(name):], " \t\n"), "[")
	if name != "" || !t.sgf {
		t.name = strings.ToUpper(name)
	}
	length := t.valueLength(value)
	if !opens || t.name == "" || length < 0 {
		return property{}, false
	}
	p := property{name: t.name, value: strings.TrimSpace(value[:length]), at: t.at, valueAt: len(t.text) - len(value)}
	t.at = p.valueAt + length + 1
	p.written = t.text[p.at:t.at]
	return p, true
}

func (t *treeScanner) valueLength(value string) int {
	for i := 0; i < len(value); i++ {
		if value[i] == ']' {
			return i
		}
		if value[i] == '\\' && t.sgf {
			i++
		}
	}
	return -1
}
