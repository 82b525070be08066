package notation

import (
	"regexp"
	"strings"

	"bitflip/othello"
)

// GGF and SGF share a syntax: "(;", properties such as B[f5], and ")". In it, # and % are no comments.

var (
	startsTree = regexp.MustCompile(`^\s*(?:\d+\s+)?\(\s*;`)
	strayMoves = regexp.MustCompile(`(?i)\b[BW]\[|[a-h][1-8][\s,]*[a-h][1-8]|\d\.\s*[a-h][1-8]`)
	swallowed  = regexp.MustCompile(`(?:[BW]|BO|TY|SZ|PL)\s*\[[^[]*$`) // the property after a value that has lost its ]
)

// property is a name with one value. One with several values, as AB[e4][d5], comes once for each.
type property struct {
	name, value string
	written     string // all of it, for a refusal
	at, valueAt int
}

func (p property) refuse(problem Problem) *Error { return &Error{Problem: problem, Text: p.written} }

// isRemark reports whether a property is neither a move nor a disc nor a name, but could hold a move.
func (p property) isRemark() bool {
	switch p.name {
	case "B", "W", "AB", "AW", "BO", "PB", "PW", "EV", "PC":
		return false
	}
	return mayBeMove(p.value)
}

// hidden refuses a property that hides part of the game: by a lost bracket, or as a move or a board under a mistyped name.
func (p property) hidden(sgf bool) *Error {
	isComment := p.name == "C" || p.name == "GC" || p.name == "CO"
	switch {
	case isComment && sgf:
		return nil
	case strings.Contains(p.value, "[") && swallowed.MatchString(p.value):
		return &Error{Problem: unclosedValue, Text: firstWord(p.written)}
	case isComment || p.name == "BO":
		return nil
	case givesStart(p.value):
		return &Error{Problem: strayStart, Text: p.name}
	}
	square, _, _ := strings.Cut(p.value, "/")
	_, isSquare := othello.ParseSquare(square)
	isMark := sgf && sgfMarks[p.name]
	if isSquare && p.isRemark() && !isMark {
		return p.refuse(BadRecord)
	}
	return nil
}

// sgfMarks are the properties that draw on a square.
var sgfMarks = map[string]bool{"CR": true, "DD": true, "MA": true, "SL": true, "SQ": true, "TR": true, "VW": true}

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
			t.at, t.depth, t.pastGame = t.at+1, t.depth-1, true
		case strings.HasPrefix(rest, "(") && t.sgf:
			t.at, t.depth = t.at+1, t.depth+1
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

// treeRecord is what the two formats make of their properties.
type treeRecord interface {
	take(property) *Error
	finish() (Game, Header, *Error)
}

// treeFile is a file of such records.
type treeFile struct {
	archive
	locator
	sgf   bool
	limit int // where the next record with a head of its own opens
}

func opensTree(s *source) bool {
	return s.opensTreeOn(s.first[0]) || (s.hasTitle() && s.opensTreeOn(s.first[1]))
}

// opensTreeOn looks past the line's end, since SGF may have its bracket on a line of its own.
func (s *source) opensTreeOn(l line) bool { return startsTree.MatchString(s.text[s.offsetOf(l):]) }

// firstTree returns the offset of the first record, which a comment before it does not move.
func firstTree(s *source) int {
	first := s.first[0]
	if !s.opensTreeOn(first) {
		first = s.first[1]
	}
	return s.offsetOf(first) + strings.IndexByte(first.text, '(')
}

func readTrees(s *source, form Form, newRecord func() treeRecord) (Reading, *Error) {
	f := treeFile{archive: archive{Reading{Form: form}}, locator: locator{text: s.text}, sgf: form == sgfForm}
	if !s.opensTreeOn(s.first[0]) {
		f.Title = s.title()
	}
	f.Asides = asidesIn(s.text[:firstTree(s)], form)
	for at := firstTree(s); at < len(s.text) && !f.overflows(); {
		at = f.read(at, newRecord())
	}
	return f.finish()
}

// read takes the record that opens at an offset, and returns the offset of the next.
func (f *treeFile) read(opening int, record treeRecord) int {
	if f.limit <= opening {
		f.limit = nextOpening(f.text, opening+1, true)
	}
	scanner := treeScanner{text: f.text[:f.limit], at: opening + 1, sgf: f.sgf, depth: 1}
	fault := f.takeAll(&scanner, record)
	if fault == nil {
		fault = f.keep(record, opening)
	}
	if fault != nil {
		f.skip(fault)
	} else {
		f.Asides += scanner.asides
	}
	if scanner.broken && f.sgf { // what opens before the limit may be a variation
		return f.limit
	}
	next := nextOpening(f.text, scanner.at, false)
	if !scanner.broken {
		f.skipGap(scanner.at, next)
	}
	return next
}

// takeAll runs to the end of a record even after a fault, and returns the first.
func (f *treeFile) takeAll(scanner *treeScanner, record treeRecord) (fault *Error) {
	for p, more := scanner.next(); more; p, more = scanner.next() {
		if fault != nil {
			continue
		}
		fault = p.hidden(f.sgf)
		if fault == nil {
			fault = record.take(p)
		}
		if p.isRemark() {
			scanner.asides++
		}
		if fault != nil && fault.Problem == BadSquare {
			fault = f.place(fault, p.valueAt)
		} else if fault != nil {
			fault = f.place(fault, p.at)
		}
	}
	switch rest := scanner.text[scanner.at:]; {
	case fault != nil || !scanner.broken:
		return fault
	case rest == "" || strings.HasPrefix(rest, "(;"):
		return f.place(&Error{Problem: unclosedRecord}, len(strings.TrimRight(scanner.text[:scanner.at], " \t\n")))
	default:
		return f.place(&Error{Problem: BadRecord, Text: firstWord(rest)}, scanner.at)
	}
}

func (f *treeFile) keep(record treeRecord, opening int) *Error {
	game, header, fault := record.finish()
	if fault != nil {
		return f.place(fault, opening)
	}
	f.add(game, header)
	return nil
}

// skipGap accounts for the text between two records. Moves or a position there count
// as a record, which has lost its opening or is of another format.
func (f *treeFile) skipGap(from, to int) {
	if strings.Trim(f.text[from:to], " \t\n;") == "" {
		return
	}
	for gap := range strings.Lines(f.text[from:to]) {
		text, _ := cutComment(strings.TrimSpace(gap))
		isCount := leadingDigits(text) == len(text) && len(text) <= 2
		if !isCount && isStray(line{text: text}) {
			f.skip(f.place(&Error{Problem: outsideRecord}, from))
			return
		}
		if mayBeMove(gap) {
			f.Asides++
		} else if !isCount && f.LeftOut == "" {
			f.LeftOut = named(text)
		}
		from += len(gap)
	}
}

func isStray(l line) bool {
	return len(l.text) > longestGame || strayMoves.MatchString(l.text) || !onlySide.MatchString(l.text) && holdsPosition([]line{l})
}

// nextOpening returns the offset of the next "(;", or the text's length. With headed it takes only one
// that GM or FF follows, which no variation has: a record that was cut short must not swallow the next.
func nextOpening(text string, from int, headed bool) int {
	for {
		bracket := strings.IndexByte(text[from:], '(')
		if bracket < 0 {
			return len(text)
		}
		from += bracket + 1
		rest, opens := strings.CutPrefix(strings.TrimLeft(text[from:], " \t\n"), ";")
		rest = strings.TrimLeft(rest, " \t\n")
		if opens && (!headed || hasPrefixFold(rest, "GM[") || hasPrefixFold(rest, "FF[")) {
			return from - 1
		}
	}
}

// take keeps a property that names the game.
func (h *Header) take(name, value string) {
	switch name {
	case "PB":
		h.Black = named(value)
	case "PW":
		h.White = named(value)
	case "RE":
		if value != "Void" && value != "-127.000" { // as Edax marks an unfinished game in SGF and in GGF
			h.Result = named(value)
		}
	case "EV":
		h.Event = named(value)
	case "PC": // the place, which is all that a server gives
		if h.Event == "" {
			h.Event = named(value)
		}
	}
}

// addProperty plays the square of a property B or W, whose name must be the colour that moves.
func (r *replay) addProperty(p property, square string) *Error {
	move, length := leadingMove(square)
	if length == 0 || length < len(square) {
		return &Error{Problem: BadSquare, Text: square}
	}
	if fault := r.add(move); fault != nil {
		return fault
	}
	if mover := r.end.Turn.Other(); (mover == othello.Black) != (p.name == "B") {
		return p.refuse(WrongSide)
	}
	return nil
}
