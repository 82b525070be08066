package notation

import (
	"regexp"
	"strings"
)

// GGF and SGF share a syntax: "(;", properties such as B[f5], and ")". In it, # and % are no comments.

var (
	startsTree = regexp.MustCompile(`^\s*(?:\d+\s+)?\(\s*;`)
	strayMoves = regexp.MustCompile(`(?i)\b[BW]\[|[a-h][1-8][\s,]*[a-h][1-8]|\d\.\s*[a-h][1-8]`)
)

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
		isNumber := leadingDigits(text) == len(text) && len(text) <= 2
		if !isNumber && isStray(line{text: text}) {
			f.skip(f.place(&Error{Problem: outsideRecord}, from))
			return
		}
		if mayBeMove(gap) {
			f.Asides++
		} else if !isNumber && f.LeftOut == "" {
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
