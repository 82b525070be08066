package notation

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"bitflip/bitops/shogi"
	"bitflip/othello"
)

var prose = regexp.MustCompile(`\pL{4}`)

// Decode returns text in UTF-8, UTF-16 or Shift JIS as UTF-8, with plain line ends and no byte-order mark.
func Decode(data []byte) string {
	from := unicode.UTF8BOM
	switch zero := bytes.IndexByte(data, 0); {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), bytes.HasPrefix(data, []byte{0xfe, 0xff}), zero%2 == 1:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zero >= 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		from = japanese.ShiftJIS
	}
	text, _ := from.NewDecoder().Bytes(data) // these decoders mark bad bytes and never fail
	return lineEnds.Replace(string(text))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// normalise gives full-width characters their ordinary forms.
func normalise(text string) string { return lookalikes.Replace(width.Fold.String(text)) }

// SFENs returns a text's lines for shogi.ParseSFEN, without a title or comments, or nil if it is not shogi.
func SFENs(data []byte) []string {
	const head = 64 << 10 // enough to tell, which spares splitting a long file of another kind
	if len(data) > MaxSize || (len(data) > head && sfensOf(data[:head+bytes.IndexByte(data[head:], '\n')+1]) == nil) {
		return nil
	}
	return sfensOf(data)
}

func sfensOf(data []byte) (sfens []string) {
	lines := split(normalise(Decode(data)))
	if len(lines) > 1 && !shogi.LooksLikeSFEN(lines[0].text) && isTitle(lines[0]) {
		lines = lines[1:]
	}
	if len(lines) == 0 || !shogi.LooksLikeSFEN(lines[0].text) {
		return nil
	}
	for _, l := range lines {
		sfens = append(sfens, l.text)
	}
	return sfens
}

// lookalikes undoes what word processors do to plain text.
var lookalikes = strings.NewReplacer("\u00a0", " ", "\u2212", "-", "\u3001", ",", "\u25ef", "○", "\u3007", "○")

// line is one line that holds something, without its comment.
type line struct {
	number int
	text   string
}

func split(text string) (lines []line) {
	number := 0
	for text := range strings.SplitSeq(text, "\n") {
		number++
		if comment := strings.IndexAny(text, "#%"); comment >= 0 {
			text = text[:comment]
		}
		if strings.TrimSpace(text) != "" {
			lines = append(lines, line{number, text})
		}
	}
	return lines
}

// fault blames the text at a byte offset of the line.
func (l line) fault(problem Problem, offset int, text string) *Error {
	return &Error{Problem: problem, Line: l.number, Col: utf8.RuneCountInString(l.text[:offset]) + 1, Text: text}
}

const (
	blackCells = "XxBb*●"
	whiteCells = "OoWw○"
	emptyCells = "-._・"

	sidePattern = `(black|white|[xb*●ow○])(?:\s+to\s+(?:move|play))?`
)

var onlySide = regexp.MustCompile(`(?i)^[\s,;]*` + sidePattern + `[\s,;.]*$`)

func parseSide(text string) (*othello.Side, bool) {
	match := onlySide.FindStringSubmatch(text)
	if match == nil {
		return nil, false
	}
	side := othello.White
	if first, _ := utf8.DecodeRuneInString(match[1]); strings.ContainsRune(blackCells, first) {
		side = othello.Black
	}
	return &side, true
}
