package step

import (
	"slices"

	"bitflip/tutorials"
)

// hasStrip reports whether the run's rays are one whole search in all directions, each stored in a variable.
// A player makes many such searches, and its trace may end in the middle of one.
func (r *Run) hasStrip() bool {
	isStray := func(ray tutorials.Ray) bool {
		isStored := ray.Merge >= 0 && ray.Call.Results != nil && len(r.Steps[ray.Merge].Targets) > 0
		return !isStored || ray.Call.Caller != r.Rays[0].Call.Caller
	}
	return len(r.Rays) > 0 && len(r.Rays) <= directions && !slices.ContainsFunc(r.Rays, isStray)
}

const directions = 8

// isAtLastStop reports whether no stop follows. The last stage of a run that was cut short is not its last step.
func (r *Run) isAtLastStop() bool { return r.At == len(r.lengths)-1 }
