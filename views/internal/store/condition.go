package store

import (
	"maps"
	"reflect"
	"slices"
)

// Condition is the work on a lesson's page that asks for one.
type Condition struct {
	Question
	Tries []Question `json:"tries,omitempty"` // the learner's own, which something else has replaced in the box
}

// Replaced returns the work with another question in the box, and the one that stood there as a try.
func (c Condition) Replaced(next Question) Condition {
	tries := append(c.without(c.Question), c.Question)
	return Condition{Question: next, Tries: Condition{Tries: tries}.without(next)}
}

func (c Condition) without(q Question) []Question {
	return slices.DeleteFunc(slices.Clone(c.Tries), func(try Question) bool { return try.Source == q.Source })
}

// mergeConditions applies the changes from base to mine on theirs. Where both changed a page's, theirs become tries.
func mergeConditions(base, mine, theirs map[string]Condition) map[string]Condition {
	merged := maps.Collect(maps.All(theirs))
	for page, own := range mine {
		other, isShared := theirs[page]
		switch {
		case !isShared || reflect.DeepEqual(other, base[page]):
			merged[page] = own
		case !reflect.DeepEqual(own, base[page]):
			for _, question := range append(slices.Clone(own.Tries), own.Question) {
				other = other.Replaced(question)
			}
			merged[page] = other
		}
	}
	return merged
}
