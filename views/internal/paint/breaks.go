package paint

import (
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// breaker finds the ends of grapheme clusters (UAX 29) and of lines (UAX 14). The segmenter is
// slow, so it is shown only the few characters in question, and its answers are kept.
type breaker struct {
	segmenter segmenter.Segmenter
	single    cache[string, bool]
	breaks    cache[string, []int]
}

// longestCluster is in bytes. It is past any real cluster, and keeps a pile of marks cheap.
const longestCluster = 128

// clusterLength returns the bytes in the first cluster of a text that is not empty.
func (b *breaker) clusterLength(text string) int {
	if len(text) == 1 || (text[0]|text[1] < utf8.RuneSelf && text[0] != '\r') {
		return 1
	}
	_, end := utf8.DecodeRuneInString(text)
	for end < min(len(text), longestCluster) {
		_, size := utf8.DecodeRuneInString(text[end:])
		if !b.isCluster(text[:end+size]) {
			break
		}
		end += size
	}
	return end
}

func (b *breaker) isCluster(text string) bool {
	single, known := b.single.values[text]
	if !known {
		b.segmenter.Init([]rune(text))
		clusters := b.segmenter.GraphemeIterator()
		single = clusters.Next() && !clusters.Next()
		b.single.put(strings.Clone(text), single, len(text))
	}
	return single
}

// opportunities returns where in text a new line may start, in bytes.
func (b *breaker) opportunities(text string) []int {
	found, known := b.breaks.values[text]
	if known {
		return found
	}
	chars := []rune(text)
	starts := make([]bool, len(chars))
	b.segmenter.Init(chars)
	for words := b.segmenter.LineIterator(); words.Next(); {
		starts[words.Line().Offset] = true
	}
	char, clusterEnd := 0, 0
	for offset := range text {
		if offset == clusterEnd {
			clusterEnd += b.clusterLength(text[offset:])
			if starts[char] && !leadsWord(text[:offset]) && !joinsNumbers(text, offset) {
				found = append(found, offset)
			}
		}
		char++
	}
	b.breaks.put(strings.Clone(text), found, len(text)+8*len(found))
	return found
}

// leadsWord reports whether text is only an indent, or ends in the hyphens of -x or --flag. A line ends in neither.
func leadsWord(text string) bool {
	before := strings.TrimRight(text, "-")
	return strings.TrimLeft(before, " ") == "" || (before != text && strings.HasSuffix(before, " "))
}

// joinsNumbers reports whether an offset lies behind the dash of a score such as 3–11.
func joinsNumbers(text string, offset int) bool {
	return strings.HasSuffix(text[:offset], "–") && '0' <= text[offset] && text[offset] <= '9'
}

// lastBreak returns the last place up to limit where a new line may start, or 0.
func (b *breaker) lastBreak(text string, limit int) int {
	end := limit // the rules look two clusters ahead
	for i := 0; i < 2 && end < len(text); i++ {
		end += b.clusterLength(text[end:])
	}
	// The last two words nearly always have the answer.
	for _, start := range [...]int{wordBefore(text, wordBefore(text, limit)), 0} {
		last := 0
		for _, offset := range b.opportunities(text[start:end]) {
			if start+offset <= limit {
				last = start + offset
			}
		}
		if last > 0 {
			return last
		}
	}
	return 0
}

// wordBefore returns where the last word of text[:end] starts.
func wordBefore(text string, end int) int {
	return strings.LastIndexByte(strings.TrimRight(text[:end], " "), ' ') + 1
}

// lines wraps text to a width in ems. It reads no further than its caller does.
func (t *typesetter) lines(text string, font Font, room float64) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := range strings.SplitSeq(text, "\n") {
			for more := true; more; more = rest != "" {
				var line string
				line, rest = t.cutLine(rest, font, room)
				if !yield(line) {
					return
				}
			}
		}
	}
}

func (t *typesetter) cutLine(text string, font Font, room float64) (line, rest string) {
	limit, _ := t.fit(text, font, room)
	if limit == len(text) || limit == 0 { // where not one character fits, breaks would not help
		return text, ""
	}
	for limit < len(text) && text[limit] == ' ' && t.breaker.clusterLength(text[limit:]) == 1 {
		limit++ // spaces hang past the end of a line
	}
	end := limit
	if limit < len(text) {
		end = cmp.Or(t.breaker.lastBreak(text, limit), limit)
	}
	return strings.TrimRight(text[:end], " "), text[end:]
}
