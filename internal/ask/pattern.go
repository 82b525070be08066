package ask

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Content is what a pattern asks of a square.
type Content int

// The contents.
const (
	Own Content = iota
	Opp
	Empty
	Anything
)

var contentNames = []string{"own", "opp", "empty", "any"}

// String returns the name of the word that holds such squares, or "any".
func (c Content) String() string { return contentNames[c] }

// Pattern is the squares that must have each Content but Anything. No square is in two of them.
type Pattern [Anything]uint16

// At returns what the pattern asks of a square, which is one bit.
func (p Pattern) At(square uint16) Content {
	for content, mask := range p {
		if mask&square != 0 {
			return Content(content)
		}
	}
	return Anything
}

// With returns the pattern with one square changed.
func (p Pattern) With(square uint16, content Content) Pattern {
	for i := range p {
		p[i] &^= square
	}
	if content != Anything {
		p[content] |= square
	}
	return p
}

// String writes the pattern as a question that means the same in Go and in C. It is blank if the pattern asks nothing.
func (p Pattern) String() string {
	var terms []string
	for content, mask := range p {
		if mask != 0 {
			terms = append(terms, fmt.Sprintf("(%s & 0x%04x) == 0x%04x", Content(content), mask, mask))
		}
	}
	return strings.Join(terms, " && ")
}

var patternTerm = regexp.MustCompile(`^\(?(own|opp|empty)&0x([[:xdigit:]]{1,4})\)?==0x([[:xdigit:]]{1,4})$`)

// ReadPattern returns the pattern that a question spells, if it spells one.
func ReadPattern(text string) (p Pattern, isPattern bool) {
	compact := strings.Join(strings.Fields(text), "")
	if compact == "" {
		return p, true
	}
	for term := range strings.SplitSeq(compact, "&&") {
		match := patternTerm.FindStringSubmatch(term)
		if match == nil || !strings.EqualFold(match[2], match[3]) {
			return Pattern{}, false
		}
		mask, err := strconv.ParseUint(match[2], 16, 16)
		if err != nil || uint16(mask)&(p[Own]|p[Opp]|p[Empty]) != 0 {
			return Pattern{}, false
		}
		p[slices.Index(contentNames, match[1])] |= uint16(mask)
	}
	return p, true
}
