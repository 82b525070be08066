package notation

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"bitflip/othello"
)

const (
	squareName   = `(?:\w+\.)?[a-h][1-8]\b`
	wordLabel    = `(?:black|white)(?:[\s:]+u\w+)?`
	labelAndWord = wordLabel + `(?:[\s:="]+-?\d|\s*:?=[\s(]*` + squareName + `|[\s:(]+` + squareName + `\s*\|)`
)

var (
	startsWords  = regexp.MustCompile(`(?i)^[\s({"]*(?:-?\d|` + squareName + `\||(?:\w+\s+)*` + labelAndWord + `)`)
	labelledWord = regexp.MustCompile(`(?i)` + labelAndWord)
	wordToken    = regexp.MustCompile(`(?i)(?:black|white|[xb*●ow○])\s+to\s+(?:move|play)\.?|` +
		squareName + `(?:\s*\|\s*` + squareName + `)+|[^\s,;:=(){}"]+`)
	namedSquares = regexp.MustCompile(`(?i)^` + squareName + `(?:\s*\|\s*` + squareName + `)*$`)
	declaration  = regexp.MustCompile(`^(?:const|var|let|static|final|unsigned|u?short|u?long|u?int(?:16|64)(?:_t)?|[ui]16|[ui]64)$`)
	codeComment  = regexp.MustCompile(`/[/*]([^0-9]*?)(?:\*/)?\s*$`) // one with a digit could hold a word
	separators   = strings.NewReplacer("_", "", "'", "")
)

// bareDigits drops the separators and suffixes of a number.
func bareDigits(text string) string {
	return strings.TrimRight(separators.Replace(strings.ToLower(text)), "ul")
}

// ParseNumber reads a number of at most size bits in hex, binary or decimal, with
// the separators and suffixes of Go and C. The error is an *Error without a place.
func ParseNumber(text string, size int) (uint64, error) {
	text = strings.TrimSpace(width.Fold.String(text))
	digits := bareDigits(text)
	if len(digits) > 1 && digits[0] == '0' && digits[1] >= '0' && digits[1] <= '9' {
		return 0, &Error{Problem: LeadingZero, Text: text} // octal to a compiler, hex or binary to a person
	}
	number, err := strconv.ParseUint(digits, 0, size)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, &Error{Problem: TooWide, Text: text, Number: size}
	case err != nil:
		return 0, &Error{Problem: BadNumber, Text: text}
	}
	return number, nil
}

// word is a number or a set of named squares in the text, and the colour that its label gives it.
type word struct {
	number   uint64 // without its sign
	negative bool
	squares  []othello.Move
	label    *othello.Side
	size     othello.Size // the least board that it is written for
	tooWide  *Error       // its refusal on a board that it does not fit
}

// bits returns the word on a board, with a1 at the top. A negative number is its two's complement, as Java prints one.
func (w word) bits(options Options) (uint64, *Error) {
	size, bits := options.Size, w.number
	if w.number > size.All() || (w.negative && w.number > size.All()/2+1) {
		w.tooWide.Number = size.Cells()
		return 0, w.tooWide
	}
	if w.negative {
		bits = -bits & size.All()
	}
	if options.A1Low {
		bits = size.Reverse(bits)
	}
	for _, square := range w.squares {
		bits |= size.Bit(square)
	}
	return bits, nil
}

func readWords(lines []line, options Options) (Game, *Error) {
	var words []word
	var side *othello.Side // a label if a number follows, or else the side to move
	var turn *othello.Side
	for _, l := range lines {
		if at := codeComment.FindStringSubmatchIndex(l.text); at != nil { // it may name the side to move
			if named, isSide := parseSide(l.text[at[2]:at[3]]); isSide {
				turn = named
			}
			l.text = l.text[:at[0]]
		}
		for _, at := range wordToken.FindAllStringIndex(l.text, -1) {
			token := l.text[at[0]:at[1]]
			if named, isSide := parseSide(token); isSide {
				if strings.ContainsAny(token, " \t") {
					side, turn = nil, named
				} else {
					side = named
				}
				continue
			}
			if declaration.MatchString(token) {
				continue
			}
			next, fault := readWord(l, at[0], token)
			if fault != nil {
				return Game{}, fault
			}
			if len(words) > 0 && side != nil && words[0].label != nil && *side == *words[0].label {
				return Game{}, l.fault(SameLabel, at[0], side.String())
			}
			next.label, options.Size = side, max(options.Size, next.size)
			words, side = append(words, next), nil
		}
	}
	if side != nil {
		turn = side
	}
	fault := lines[len(lines)-1].fault(WordCount, 0, "")
	fault.Number = len(words)
	if len(words) != 2 {
		return Game{}, fault
	}
	if words[0].squares != nil && words[1].squares != nil { // every 8×8 game has discs beyond d4
		options.Size = max(words[0].size, words[1].size)
	}
	black, tooWide := words[0].bits(options)
	white, secondTooWide := words[1].bits(options)
	if tooWide != nil || secondTooWide != nil {
		return Game{}, cmp.Or(tooWide, secondTooWide)
	}
	if words[0].isLabelled(othello.White) || words[1].isLabelled(othello.Black) {
		black, white = white, black
	}
	fault.Problem = Overlap
	fault.Squares = black & white
	fault.Size = options.Size
	if fault.Squares != 0 {
		return Game{}, fault
	}
	return newGame(options.Size, black, white, turn), nil
}

func (w word) isLabelled(side othello.Side) bool { return w.label != nil && *w.label == side }

func readWord(l line, offset int, token string) (word, *Error) {
	// One square alone is a move, unless it is assigned.
	assigned := strings.HasSuffix(strings.TrimRight(l.text[:offset], " \t("), "=")
	if namedSquares.MatchString(token) && (assigned || strings.Contains(token, "|")) {
		return wordOfSquares(token), nil
	}
	unsigned, negative := strings.CutPrefix(token, "-")
	number, err := ParseNumber(unsigned, 64)
	if fault, refused := errors.AsType[*Error](err); refused {
		placed := l.fault(fault.Problem, offset, token)
		placed.Number = fault.Number
		return word{}, placed
	}
	w := word{number: number, negative: negative, tooWide: l.fault(TooWide, offset, token)}
	digits := bareDigits(unsigned)
	if (strings.HasPrefix(digits, "0x") && len(digits) > 2+4) || (strings.HasPrefix(digits, "0b") && len(digits) > 2+16) {
		w.size = othello.Eight
	}
	return w, nil
}

// wordOfSquares reads names joined by |, each perhaps after its package, as in othello.B3.
func wordOfSquares(token string) (w word) {
	for name := range strings.SplitSeq(token, "|") {
		name = strings.TrimSpace(name[strings.LastIndexByte(name, '.')+1:])
		square, _ := othello.ParseSquare(name)
		w.squares, w.size = append(w.squares, square), sizeOfMoves(name, w.size)
	}
	return w
}
