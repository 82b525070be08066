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

// mergeStandings applies the changes from base to mine on theirs.
func mergeStandings(base, mine, theirs map[string]Standing) map[string]Standing {
	merged := maps.Collect(maps.All(theirs))
	for page, standing := range mine {
		if standing != base[page] || merged[page] == "" {
			merged[page] = standing
		}
	}
	return merged
}
