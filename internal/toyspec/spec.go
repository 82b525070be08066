// Package toyspec is a lesson's toy without its picture: what the lesson file declares, the handles that a learner can move,
// the values that follow from them, and the goal. docs/toys.md describes the keys.
package toyspec

import (
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Kind is a sort of toy.
type Kind string

// The kinds.
const (
	Switches Kind = "switches"
	Words    Kind = "words"
	Shift    Kind = "shift"
	Capture  Kind = "capture"
	Ray      Kind = "ray"
	Borrow   Kind = "borrow"
	Fields   Kind = "fields"
)

// Spec is a page's block of TOML.
type Spec struct {
	Kind     Kind
	Goal     string   // a condition on the toy's values; without one, any handling will do
	Solution []string // "handle: expression", for a goal that is too far off to be searched for
	Stays    bool     // it is the picture beside the page's question

	Bits      int
	Word      string
	Base      string
	Words     []string
	Operators []string
	Show      []string
	Numbers   bool // its words are no squares
	Fields    int  // its words are framed in fields of so many bits
	Mask      string
	Masked    bool // the mask is in use at first
	After     bool // the mask is applied after the shift
	By        int
	Dots      bool // the legal moves are marked
	Move      string
	Toward    string
	Size      int // of a field, at first
	Upto      int
}

// rules are what makes a kind.
type rules struct {
	keys  []string // those that it takes besides commonKeys
	build func(*Model) error
}

var commonKeys = []string{"kind", "goal", "solution", "stays"}

var kinds = map[Kind]rules{
	Switches: {[]string{"bits", "word", "base"}, buildSwitches},
	Words:    {[]string{"bits", "words", "operators", "show", "numbers", "fields"}, buildWords},
	Shift:    {[]string{"bits", "word", "by", "mask", "masked", "after"}, buildShift},
	Capture:  {[]string{"dots", "show"}, buildCapture},
	Ray:      {[]string{"move", "toward"}, buildRay},
	Borrow:   {[]string{"bits", "word", "show"}, buildBorrow},
	Fields:   {[]string{"word", "size", "upto"}, buildFields},
}

// rules returns those of the spec's kind, unless it has a key that would do nothing there.
func (s Spec) rules() (rules, error) {
	kind, known := kinds[s.Kind]
	if !known {
		return kind, oneOf("kind", slices.Sorted(maps.Keys(kinds)))
	}
	for field, value := range reflect.ValueOf(s).Fields() {
		key := strings.ToLower(field.Name)
		if !value.IsZero() && !slices.Contains(commonKeys, key) && !slices.Contains(kind.keys, key) {
			return kind, refuse(key, "idle-key", string(s.Kind))
		}
	}
	return kind, nil
}

// labelled takes "label: expression" apart. A bare expression is its own label.
func labelled(text string) (label, expression string) {
	label, expression, named := strings.Cut(text, ": ")
	if !named {
		return text, text
	}
	return label, expression
}
