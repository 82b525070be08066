package notation

import (
	"regexp"
	"strings"
)

var (
	antiVariant = regexp.MustCompile(`(?i)anti|loser|mis[eè]re|\breversed?\b`)
	pgnEscapes  = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

// pgnTagName returns the name of the tag, as in [Black "…"], that starts a text, and what follows its opening quote.
func pgnTagName(text string) (name, rest string, found bool) {
	text, opens := strings.CutPrefix(text, "[")
	text = strings.TrimLeft(text, " ")
	length := leading(text, func(c byte) bool { return isLetter(c) || c == '_' || ('0' <= c && c <= '9') })
	rest, quoted := strings.CutPrefix(strings.TrimLeft(text[length:], " \t"), `"`)
	return text[:length], rest, opens && length > 0 && quoted
}

func isTagLine(l line) bool {
	_, _, found := pgnTagName(strings.TrimSpace(l.text))
	return found
}

func isPGN(s *source) bool {
	if !isTagLine(s.first[0]) {
		return s.hasTitle() && isTagLine(s.first[1])
	}
	if !s.hasTitle() || strings.Count(s.text, "[") > 1 || strings.Contains(s.first[0].text, "FEN") {
		return true
	}
	_, fault := read(withoutFirst(s.lines), s.Options) // one tag is as good as any title, and says nothing of the size
	return fault != nil
}

// pgnFile is a file of games, each some tags and then its moves.
type pgnFile struct {
	archive
	locator
	rest string
}

// pgnRecord is one game of it.
type pgnRecord struct {
	header Header
	start  *Game // if a tag gives it
	asides int   // tags that name a square, and are not read
	fault  *Error
}

func readPGN(s *source) (Reading, *Error) {
	f := pgnFile{archive: archive{Reading{Form: pgnForm}}, locator: locator{text: s.text}}
	first := s.first[0]
	if !isTagLine(first) {
		f.Title, first = s.title(), s.first[1]
	}
	f.rest = s.text[s.offsetOf(first):]
	f.Asides = asidesIn(s.text[:f.offset()], pgnForm)
	for f.rest != "" && !f.overflows() {
		record := f.readTags()
		f.readMoves(record, f.cutMoves())
	}
	return f.finish()
}

func (f *pgnFile) offset() int { return len(f.text) - len(f.rest) }

// readTags stops at the moves, or after a game without any at a tag that it has seen before.
func (f *pgnFile) readTags() (record pgnRecord) {
	seen := map[string]bool{}
	for {
		f.rest = strings.TrimLeft(f.rest, " \t\n")
		name, value, found := pgnTagName(f.rest)
		name = strings.ToLower(name)
		if !found || seen[name] {
			return record
		}
		seen[name] = name == "event" || name == "black" || name == "white" || name == "fen" // Edax gives the date twice
		at := f.offset()
		if fault := f.readTag(&record, name, value); fault != nil && record.fault == nil {
			record.fault = f.place(fault, at)
		}
	}
}

func (f *pgnFile) readTag(record *pgnRecord, name, value string) *Error {
	for i := range len(value) {
		if value[i] == '\n' {
			break
		}
		if value[i] != ']' {
			continue
		}
		if text, closes := strings.CutSuffix(strings.TrimRight(value[:i], " \t"), `"`); closes {
			f.rest = value[i+1:]
			return record.take(name, pgnEscapes.Replace(text))
		}
	}
	fault := &Error{Problem: badTag, Text: firstWord(f.rest)}
	_, f.rest, _ = strings.Cut(value, "\n")
	return fault
}

func (r *pgnRecord) take(name, value string) *Error {
	switch name {
	case "black":
		r.header.Black = named(value)
	case "white":
		r.header.White = named(value)
	case "event":
		r.header.Event = named(value)
	case "result":
		r.header.Result = named(value)
	case "variant":
		if antiVariant.MatchString(value) {
			return &Error{Problem: AntiGame, Text: value}
		}
	case "fen":
		game, rest, fault := parseFEN(value)
		if fault == nil && rest != "" {
			return &Error{Problem: badFEN, Text: rest}
		}
		r.start = &game
		return fault
	default:
		if givesStart(value) {
			return &Error{Problem: strayStart, Text: name}
		}
		if mayBeMove(value) {
			r.asides++
		}
	}
	return nil
}

// cutMoves takes the text up to the next tag, so that no fault in one game reaches into the next.
func (f *pgnFile) cutMoves() pgnMoves {
	start := f.offset()
	for {
		bracket := strings.IndexByte(f.rest, '[')
		if bracket < 0 {
			f.rest = ""
			break
		}
		f.rest = f.rest[bracket:]
		if _, _, found := pgnTagName(f.rest); found {
			break
		}
		f.rest = f.rest[1:]
	}
	return pgnMoves{rest: f.text[start:f.offset()], end: f.offset()}
}

// readMoves reads a record's game, and any others that follow its result without tags of their own.
func (f *pgnFile) readMoves(record pgnRecord, text pgnMoves) {
	for record.fault == nil {
		moves, fault := text.play(record.start)
		if fault != nil {
			record.fault = f.place(fault, moves.end-len(moves.rest))
			break
		}
		if record.header.Result == "" {
			record.header.Result = named(moves.result)
		}
		f.add(moves.game(), record.header)
		f.Asides += moves.asides + record.asides
		if moves.rest == "" || f.overflows() {
			return
		}
		record, text = pgnRecord{}, pgnMoves{rest: moves.rest, end: moves.end}
	}
	f.skip(record.fault)
}
