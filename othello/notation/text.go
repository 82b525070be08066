package notation

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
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
	text, _ := from.NewDecoder().Bytes(data) //nolint:errcheck // these decoders mark bad bytes and never fail
	return lineEnds.Replace(string(text))
}

// decodeWestern is Decode for a game file, whose names may be in Windows-1252. As Shift JIS, the é of PB[André] would take the ].
// Accented letters lie from 0xc0 up, and Japanese text has bytes below that.
func decodeWestern(data []byte) string {
	isOther := func(b byte) bool { return b == 0 || b == 0xff || (b >= 0x80 && b < 0xc0) }
	if !utf8.Valid(data) && !slices.ContainsFunc(data, isOther) {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data) //nolint:errcheck // every byte has a character
	}
	return Decode(data)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// normalise gives full-width characters their ordinary forms.
func normalise(text string) string { return lookalikes.Replace(width.Fold.String(text)) }

// SFENs returns a text's lines for shogi.ParseSFEN, without a title or comments, or nil if it is not shogi.
// They end at the first one that is too short to be a position, which ParseSFEN will refuse.
func SFENs(data []byte) []string {
	const enoughToTell = 64 << 10 // which spares decoding a long file of another kind
	if len(data) > MaxSize {
		return nil
	}
	if len(data) > enoughToTell && sfensOf(data[:enoughToTell+bytes.IndexByte(data[enoughToTell:], '\n')+1]) == nil {
		return nil
	}
	return sfensOf(data)
}

func sfensOf(data []byte) []string {
	lines := split(withoutAddresses(normalise(Decode(data))))
	first := firstTwo(lines)
	if len(first) > 1 && !isSFEN(first[0]) && isTitle(first[0]) {
		lines, first = withoutFirst(lines), first[1:]
	}
	if len(first) == 0 || !isSFEN(first[0]) {
		return nil
	}
	var sfens []string
	for l := range lines {
		if len(l.text) > longestGame {
			return nil
		}
		sfens = append(sfens, l.text)
		if len(strings.TrimSpace(l.text)) < len("startpos") {
			break
		}
	}
	return sfens
}

func isSFEN(l line) bool {
	return len(l.text) <= longestGame && shogi.LooksLikeSFEN(l.text) && !isEightByEightFEN(l.text)
}

// shogiAddress is an SFEN as a web address holds it, with _ for a space and perhaps %2B for +.
var shogiAddress = regexp.MustCompile(`(?m)^[ \t]*(?:https?://\S*/)??(?:[\w+%]+/){8}[\w+%]+_[bw]_[\w-]+[ \t]*$`)

func withoutAddresses(text string) string {
	if !strings.Contains(text, "_b_") && !strings.Contains(text, "_w_") { // far quicker than the pattern on a long file
		return text
	}
	return shogiAddress.ReplaceAllStringFunc(text, sfenOfAddress)
}

// sfenOfAddress blanks what precedes the nine ranks, so that a fault keeps its column.
func sfenOfAddress(address string) string {
	const ranks = 9
	parts := strings.Split(address, "/")
	sfen := strings.Join(parts[len(parts)-ranks:], "/")
	return strings.Repeat(" ", len(address)-len(sfen)) + addressEscapes.Replace(sfen)
}

var addressEscapes = strings.NewReplacer("_", " ", "%2B", "+", "%2b", "+")

// lookalikes undoes what word processors do to plain text, and drops the byte-order marks of files that were joined.
var lookalikes = strings.NewReplacer("\u00a0", " ", "\u2212", "-", "\u3001", ",", "\u25ef", "○", "\u3007", "○",
	"ハ\u309aス", "パス", "\ufeff", "", "\u200b", "")

const (
	blackCells = "XxBb*●"
	whiteCells = "OoWw○"
	emptyCells = "-._・·"

	sidePattern = `(black|white|[xb*●ow○])(?:\s+to\s+(?:move|play))?`
	sideLabel   = `(?:(?:side|turn|(?:side )?to move)\s*:\s*)?`
	sideTurn    = `(?:['’]s\s+(?:turn|move))?`
)

var onlySide = regexp.MustCompile(`(?i)^[\s,;]*(?:` + sideLabel + sidePattern + sideTurn + `|([黒白])の?(?:手?番|先))[\s,;.]*$`)

func parseSide(text string) (*othello.Side, bool) {
	match := onlySide.FindStringSubmatch(text)
	if match == nil {
		return nil, false
	}
	return new(sideNamed(match[1] + match[2])), true
}

// sideNamed returns the colour of a disc's symbol, or of its name in English or Japanese.
func sideNamed(name string) othello.Side {
	if first, _ := utf8.DecodeRuneInString(name); strings.ContainsRune(blackCells+"黒", first) {
		return othello.Black
	}
	return othello.White
}
