package paint

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// typesetter turns text into glyphs. It shapes each grapheme cluster and each pair of neighbours once,
// so that a text costs a look-up a character however long or new it is.
type typesetter struct {
	shaper   shaper
	breaker  breaker
	ascii    [japanese][utf8.RuneSelf]*cluster
	clusters cache[clusterKey, *cluster]
	kerns    cache[[2]*cluster, float64]
}

type clusterKey struct {
	text string
	font Font
}

// cluster is what a reader takes for one character.
type cluster struct {
	run
	text string // as shaped
	// asciiKerns holds the kerning before each ASCII character. Only ASCII in a proportional font has it.
	asciiKerns *[utf8.RuneSelf]kern
}

type kern struct {
	known bool
	ems   float32
}

// standIns are drawn for characters that have no shape.
var standIns = map[string]string{"\n": "↵", "\r\n": "↵", "\t": " ", "\r": " ", "\u00a0": " "}

func (t *typesetter) cluster(text string, font Font) *cluster {
	if len(text) == 1 && text[0] < utf8.RuneSelf {
		known := &t.ascii[font][text[0]]
		if *known == nil {
			*known = t.newCluster(text, font)
		}
		return *known
	}
	known := t.clusters.values[clusterKey{text, font}]
	if known == nil {
		known = t.newCluster(text, font)
		t.clusters.put(clusterKey{strings.Clone(text), font}, known, entryBytes*len(known.glyphs))
	}
	return known
}

func (t *typesetter) newCluster(text string, font Font) *cluster {
	made := &cluster{text: strings.Clone(text)}
	if standIn, ok := standIns[text]; ok {
		made.text = standIn
	}
	var found bool
	made.run, found = t.find(made.text, font)
	if !found {
		made.text = string(utf8.RuneError)
		made.run, _ = t.find(made.text, font)
	}
	switch {
	case font.monospaced():
		made.run = made.centredIn(columns(text) * t.shaper.shape("0", font).advance)
	case len(text) == 1 && text[0] < utf8.RuneSelf:
		made.asciiKerns = new([utf8.RuneSelf]kern)
	}
	return made
}

// find shapes a cluster in the first typeface that can show it. What would be invisible is not found.
func (t *typesetter) find(text string, font Font) (shaped run, found bool) {
	if text[0] < ' ' {
		return run{}, false
	}
	for _, typeface := range fallbacks[font] {
		shaped = t.shaper.shape(text, typeface)
		// DejaVu leaves a mark for which it has no anchor over the next character.
		strays := typeface.monospaced() && shaped.overhangs()
		if !shaped.missing && !strays {
			return shaped, shaped.advance > 0
		}
	}
	return run{}, false
}

// columns is how many cells of a monospace grid a cluster takes.
func columns(cluster string) float64 {
	first, _ := utf8.DecodeRuneInString(cluster)
	kind := width.LookupRune(first).Kind()
	if kind == width.EastAsianWide || kind == width.EastAsianFullwidth || unicode.Is(unicode.Regional_Indicator, first) {
		return 2
	}
	return 1
}

// kerning is what is added to the space between two clusters, in ems.
func (t *typesetter) kerning(left, right *cluster) float64 {
	if left.asciiKerns != nil && right.asciiKerns != nil && len(right.text) == 1 {
		pair := &left.asciiKerns[right.text[0]]
		if !pair.known {
			*pair = kern{true, float32(t.shapePair(left, right))}
		}
		return float64(pair.ems)
	}
	if left.glyphs[0].typeface > Bold { // the other typefaces are of fixed pitch
		return 0
	}
	key := [2]*cluster{left, right}
	ems, known := t.kerns.values[key]
	if !known {
		ems = t.shapePair(left, right)
		t.kerns.put(key, ems, entryBytes)
	}
	return ems
}

func (t *typesetter) shapePair(left, right *cluster) float64 {
	typeface := left.glyphs[0].typeface
	if right.glyphs[0].typeface != typeface {
		return 0
	}
	return t.shaper.shape(left.text+right.text, typeface).advance - left.advance - right.advance
}

// pen goes along a line, one cluster at a time.
type pen struct {
	setter      *typesetter
	font        Font
	rest        string
	cluster     *cluster
	left, right float64 // of the cluster, in ems from the start of the line
}

func (t *typesetter) pen(text string, font Font) pen { return pen{setter: t, font: font, rest: text} }

// next moves to the next cluster, if there is one.
func (p *pen) next() bool {
	if p.rest == "" {
		return false
	}
	length := p.setter.breaker.clusterLength(p.rest)
	cluster := p.setter.cluster(p.rest[:length], p.font)
	p.left = p.right
	if p.cluster != nil && !p.font.monospaced() {
		p.left += p.setter.kerning(p.cluster, cluster)
	}
	p.rest, p.cluster, p.right = p.rest[length:], cluster, p.left+cluster.advance
	return true
}

// fit returns how many bytes of text fit in room, in whole clusters, and their width. Lengths are in ems.
func (t *typesetter) fit(text string, font Font, room float64) (end int, used float64) {
	const rounding = 1e-9 // a text fits in its own width
	pen := t.pen(text, font)
	for pen.next() && pen.right <= room+rounding {
		end, used = len(text)-len(pen.rest), pen.right
	}
	return end, used
}
