package store

import "maps"

// Standing is how a page's code came to pass.
type Standing string

// The standings.
const (
	Solved   Standing = "solved"
	AtPar    Standing = "par"
	Revealed Standing = "revealed" // the code is the model, which the learner asked to see
)

// mergeLatest applies the changes from base to mine on theirs.
func mergeLatest[V comparable](base, mine, theirs map[string]V) map[string]V {
	merged := maps.Collect(maps.All(theirs))
	for id, value := range mine {
		_, isShared := theirs[id]
		if value != base[id] || !isShared {
			merged[id] = value
		}
	}
	return merged
}
