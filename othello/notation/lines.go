package notation

import (
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"
)

// longestGame is the most bytes, without comments, of one position or game in any form but GGF.
// Only that much is ever held as lines, so a large file costs little more than its text.
const longestGame = 64 << 10

// line is one line that holds something, without its comment.
type line struct {
	number int
	text   string
}

func split(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for text := range strings.SplitSeq(text, "\n") {
			number++
			text, _ = cutComment(text)
			if strings.TrimSpace(text) != "" && !yield(line{number, text}) {
				return
			}
		}
	}
}

// numberedLabel is a label such as "Game #3:" before moves, in which # starts no comment.
var numberedLabel = regexp.MustCompile(`(?i)^\s*\pL[\pL ]*#\d+\s*:\s*(?:1\.\s*)?[a-h][1-8]\s*[a-h][1-8]`)

// codeFence is the line over or under a block in Markdown.
var codeFence = regexp.MustCompile("^```[a-z]*$")

func cutComment(text string) (kept, comment string) {
	if bare := strings.TrimSpace(text); strings.HasPrefix(bare, "//") || strings.HasPrefix(bare, "`") && codeFence.MatchString(bare) {
		return "", text
	}
	if !strings.ContainsAny(text, "#%") {
		return text, ""
	}
	label := len(numberedLabel.FindString(text))
	start := label + strings.IndexAny(text[label:]+"#", "#%")
	return text[:start], text[start:]
}

func firstTwo(lines iter.Seq[line]) (first []line) {
	for l := range lines {
		first = append(first, l)
		if len(first) == 2 {
			break
		}
	}
	return first
}

func withoutFirst(lines iter.Seq[line]) iter.Seq[line] {
	return func(yield func(line) bool) {
		isFirst := true
		for l := range lines {
			if !isFirst && !yield(l) {
				return
			}
			isFirst = false
		}
	}
}

// head returns the lines that one game may take, and the refusal of the next if there are more.
func head(all iter.Seq[line]) (lines []line, tooLong *Error) {
	length := 0
	for l := range all {
		length += len(l.text)
		if length > longestGame {
			return lines, l.tooLong()
		}
		lines = append(lines, l)
	}
	return lines, nil
}

func (l line) tooLong() *Error {
	return &Error{Problem: TooLong, Line: l.number, Col: 1, Number: longestGame >> 10}
}

// fault blames the text at a byte offset of the line.
func (l line) fault(problem Problem, offset int, text string) *Error {
	return &Error{Problem: problem, Line: l.number, Col: utf8.RuneCountInString(l.text[:offset]) + 1, Text: text}
}
