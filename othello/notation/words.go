package notation

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"bitflip/othello"
)

var (
	startsWords  = regexp.MustCompile(`(?i)^[\s({"]*(?:\d|(?:\w+\s+)*(?:black|white)(?:[\s:]+u\w+)?[\s:="]+\d)`)
	labelledWord = regexp.MustCompile(`(?i)(?:black|white)(?:[\s:]+u\w+)?[\s:="]+\d`)
	wordToken    = regexp.MustCompile(`(?i)(?:black|white|[xb*●ow○])\s+to\s+(?:move|play)\.?|[^\s,;:=(){}"]+`)
	declaration  = regexp.MustCompile(`^(?:const|var|let|static|unsigned|short|long|u?int(?:16|64)(?:_t)?|u16|u64)$`)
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

// word is a number in the text, and the colour that its label gives it.
type word struct {
	bits    uint64
	label   *othello.Side
	tooWide *Error // if it does not fit 4×4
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
			value, size, fault := readWord(l, at[0], token)
			options.Size = max(options.Size, size)
			if fault != nil {
				return Game{}, fault
			}
			if len(words) > 0 && side != nil && words[0].label != nil && *side == *words[0].label {
				return Game{}, l.fault(SameLabel, at[0], side.String())
			}
			next := word{bits: value, label: side}
			if value > othello.Four.All() {
				next.tooWide = l.fault(TooWide, at[0], token)
				next.tooWide.Number = othello.Four.Cells()
			}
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
	for i, w := range words {
		if options.Size == othello.Four && w.tooWide != nil {
			return Game{}, w.tooWide
		} else if options.A1Low {
			words[i].bits = options.Size.Reverse(w.bits)
		}
	}
	black, white := words[0], words[1]
	if (black.label != nil && *black.label == othello.White) || (white.label != nil && *white.label == othello.Black) {
		black, white = white, black
	}
	fault.Problem = Overlap
	fault.Squares = black.bits & white.bits
	fault.Size = options.Size
	if fault.Squares != 0 {
		return Game{}, fault
	}
	return newGame(options.Size, black.bits, white.bits, turn), nil
}

// readWord returns a number, and the least board that its digits are written for.
func readWord(l line, offset int, token string) (uint64, othello.Size, *Error) {
	digits := bareDigits(token)
	number, err := ParseNumber(token, 64)
	var fault *Error
	if errors.As(err, &fault) {
		placed := l.fault(fault.Problem, offset, token)
		placed.Number = fault.Number
		return 0, othello.Four, placed
	}
	if (strings.HasPrefix(digits, "0x") && len(digits) > 2+4) || (strings.HasPrefix(digits, "0b") && len(digits) > 2+16) {
		return number, othello.Eight, nil
	}
	return number, othello.Four, nil
}
