package notation

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"
)

// The refusals of what is known by name, and not read.
const (
	binaryFile Problem = "binary-file" // of no kind that is known
	otherFile  Problem = "other-file"  // Text: its kind, such as PNG
	jsonFile   Problem = "json"
	chessText  Problem = "chess"
	shogiGame  Problem = "shogi-game" // Text: KIF or CSA
)

// enoughToName is how many bytes at the start of a file are searched for the signs of its kind.
const enoughToName = 4 << 10

var signatures = []struct{ kind, start string }{
	{"PNG", "\x89PNG"}, {"JPEG", "\xff\xd8\xff"}, {"GIF", "GIF87a"}, {"GIF", "GIF89a"}, {"PDF", "%PDF-"},
	{"ZIP", "PK\x03\x04"}, {"gzip", "\x1f\x8b"}, {"7z", "7z\xbc\xaf"},
}

func kindOfFile(data []byte) string {
	for _, signature := range signatures {
		if bytes.HasPrefix(data, []byte(signature.start)) {
			return signature.kind
		}
	}
	return ""
}

// isBinary reports whether the bytes are no text in any encoding that Decode knows.
func isBinary(s *source) bool {
	start := s.data[:min(len(s.data), enoughToName)]
	switch {
	case kindOfFile(start) != "":
		return true
	case bytes.HasPrefix(start, []byte{0xff, 0xfe}), bytes.HasPrefix(start, []byte{0xfe, 0xff}):
		return false
	case bytes.IndexByte(start, 0) >= 0:
		return !isUTF16(start, 0) && !isUTF16(start, 1)
	}
	controls := 0
	for _, b := range start {
		if isControl(b) {
			controls++
		}
	}
	return controls > 1+len(start)/32 // a text may have a stray one
}

// isUTF16 reports whether pairs of bytes, with the high one at an index of 0 or 1, spell the kind of text that holds a game.
func isUTF16(data []byte, high int) bool {
	usual := 0
	for ; len(data) >= 2; data = data[2:] {
		switch data[high] {
		case 0x00, 0x25, 0x30, 0xff: // Latin, discs and frames, kana, full width
			usual += 3
		default:
			usual--
		}
		if data[high] == 0 && isControl(data[1-high]) {
			return false
		}
	}
	return usual > 0
}

func isControl(b byte) bool { return b < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1b", rune(b)) }

func refuseBinary(s *source) (Reading, *Error) {
	if kind := kindOfFile(s.data); kind != "" {
		return Reading{}, &Error{Problem: otherFile, Text: kind}
	}
	return Reading{}, &Error{Problem: binaryFile}
}

var (
	startsJSON   = regexp.MustCompile(`^\s*(?:(?:\[\s*)*\{\s*"[^"\n]*"\s*:|(?:\[\s*)+")`)
	wordsJSON    = regexp.MustCompile(`(?i)^\s*\{(?:\s*"(?:black|white)"\s*:\s*"?-?\d\w*"?\s*,?){2}\s*\}\s*$`)
	kifLine      = regexp.MustCompile(`(?m)^(?:#KIF|手合割|手数--|[先後上下]手の持駒|\s*\d+\s+\d[一二三四五六七八九]\S|[▲△]\d[一二三四五六七八九])`)
	csaLine      = regexp.MustCompile(`(?m)^(?:[+-]\d{4}[A-Z]{2}\b|PI(?:\d\d[A-Z]{2})*\s*\n[+-]\s*$|P1(?:[+-][A-Z]{2}| \* ?){9})`)
	chessOpening = regexp.MustCompile(`(?:\d\.|\b[a-h][1-8])\s*(?:\b[KQRN][a-h]?x?[a-h][1-8]\b|\bB[a-h][1-8]\b|\b[a-h]x[a-h][1-8]\b|O-O\b)`)
	chessRanks   = regexp.MustCompile(`(?:^|[\s"])((?:[pnbrqkPNBRQK1-8]{1,8}/){7}[pnbrqkPNBRQK1-8]{1,8})(?:[\s"]|$)`)
)

// foreign returns the refusal by name of a text that is of another kind or game, or else nil.
// It is asked only about a text that was refused, since these signs are too weak to overrule a reading.
func foreign(text string) *Error {
	start := text[:min(len(text), enoughToName)]
	switch {
	case startsJSON.MatchString(start) && !wordsJSON.MatchString(start):
		return &Error{Problem: jsonFile}
	case kifLine.MatchString(start):
		return &Error{Problem: shogiGame, Text: "KIF"}
	case csaLine.MatchString(start):
		return &Error{Problem: shogiGame, Text: "CSA"}
	case isChess(start):
		return &Error{Problem: chessText}
	case isGarbled(start):
		return &Error{Problem: binaryFile}
	}
	return nil
}

// isGarbled catches a binary file too short for isBinary, by what Decode made of it.
func isGarbled(text string) bool {
	bad := 0
	for _, r := range text {
		if r == utf8.RuneError || (r < ' ' && isControl(byte(r))) {
			bad++
		}
	}
	return bad > 1+utf8.RuneCountInString(text)/32
}

func isChess(text string) bool {
	ranks := chessRanks.FindString(text)
	isPosition := strings.ContainsAny(ranks, "kK") && isEightByEightFEN(ranks)
	return isPosition || chessOpening.MatchString(text) && strings.ContainsAny(text, "KQRN")
}

// isEightByEightFEN tells the FEN of chess or Othello from an SFEN, whose ranks are nine wide.
func isEightByEightFEN(text string) bool {
	match := chessRanks.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	squares := 0
	for _, r := range strings.ReplaceAll(match[1], "/", "") {
		squares++
		if r <= '8' {
			squares += int(r - '1')
		}
	}
	return squares == 64 || strings.Trim(match[1], "pP12345678/") == ""
}
