package ui

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/text/width"
)

const tabWidth = 4

// cluster is what a reader takes for one character, with its place in a line and on the grid.
type cluster struct {
	span
	column, columns int
}

// clusters lays out a line.
func clusters(line []rune) iter.Seq[cluster] {
	return func(yield func(cluster) bool) {
		var last cluster
		for end := range clusterEnds(line) {
			last = cluster{span: span{last.to, end}, column: last.column + last.columns}
			last.columns = columnsAt(line[last.from:end], last.column)
			if !yield(last) {
				return
			}
		}
	}
}

// clusterEnds yields where each cluster ends. Two ASCII characters never join, so most code needs no segmenter.
func clusterEnds(line []rune) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; from < len(line); {
			to := from + 1
			for to < len(line) && max(line[to-1], line[to]) >= utf8.RuneSelf {
				to++
			}
			ends := []int{1}
			if to > from+1 {
				ends = graphemeEnds(line[from:to])
			}
			for _, end := range ends {
				if !yield(from + end) {
					return
				}
			}
			from = to
		}
	}
}

func graphemeEnds(text []rune) (ends []int) {
	var segments segmenter.Segmenter
	segments.Init(text)
	for graphemes := segments.GraphemeIterator(); graphemes.Next(); {
		grapheme := graphemes.Grapheme()
		if continuesEmoji(text, grapheme.Offset) {
			ends = ends[:len(ends)-1]
		}
		if hidesInvisible(grapheme.Text) {
			for i := 1; i < len(grapheme.Text); i++ {
				ends = append(ends, grapheme.Offset+i)
			}
		}
		ends = append(ends, grapheme.Offset+len(grapheme.Text))
	}
	return ends
}

const emojiForm, keycap, joiner = '\ufe0f', '\u20e3', '\u200d'

// continuesEmoji reports whether a joiner ties the pictograph at a place to one before it.
// The segmenter misses that in an emoji that directly follows another.
func continuesEmoji(text []rune, at int) bool {
	if at < 2 || text[at-1] != joiner || !unicode.Is(unicodedata.Extended_Pictographic, text[at]) {
		return false
	}
	base := at - 2
	for base > 0 && unicode.Is(unicodedata.GraphemeBreakExtend, text[base]) {
		base--
	}
	return unicode.Is(unicodedata.Extended_Pictographic, text[base])
}

// hidesInvisible reports whether a grapheme has an invisible character that is no part of an emoji or of a script's spelling.
func hidesInvisible(grapheme []rune) bool {
	plain := grapheme[0] < utf8.RuneSelf && !slices.Contains(grapheme, keycap)
	return (plain || isInvisible(grapheme[0])) && slices.ContainsFunc(grapheme, isInvisible)
}

// isInvisible reports whether a character has no picture, although a compiler sees it.
func isInvisible(char rune) bool {
	if char < utf8.RuneSelf {
		return unicode.IsControl(char) && char != '\t' && char != '\n'
	}
	return unicode.In(char, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp,
		unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// codePoint is what stands for an invisible character.
func codePoint(char rune) string { return fmt.Sprintf("%04X", char) }

func columnsAt(cluster []rune, column int) int {
	first := cluster[0]
	switch {
	case first == '\t':
		return tabWidth - column%tabWidth
	case isInvisible(first):
		return len(codePoint(first))
	case first < utf8.RuneSelf && len(cluster) == 1:
		return 1
	case isWide(first) || slices.Contains(cluster, emojiForm):
		return 2
	}
	return 1
}

func isWide(char rune) bool {
	kind := width.LookupRune(char).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth || unicode.Is(unicode.Regional_Indicator, char)
}

// Columns returns how many character cells the start of a line of code takes.
func Columns(text string) int {
	line := []rune(strings.TrimSuffix(text, "\r"))
	return columnOf(line, len(line))
}

// columnOf returns the column of a place in a line.
func columnOf(line []rune, at int) (column int) {
	for c := range clusters(line) {
		if c.from >= at {
			break
		}
		column = c.column + c.columns
	}
	return column
}

// nearest returns the place between clusters that is nearest to a column.
func nearest(line []rune, column float64) int {
	for c := range clusters(line) {
		if column <= float64(c.column)+float64(c.columns)/2 {
			return c.from
		}
	}
	return len(line)
}
