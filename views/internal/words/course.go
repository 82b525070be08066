package words

import "bitflip/tutorials/course"

var operatorKeys = map[string]string{"<<": "left", ">>": "right", "&": "and", "|": "or", "^": "xor", "&^": "and-not", "+": "add"}

// Slip names a likely mistake.
func Slip(slip course.Slip) string {
	if slip.Say != "" {
		return slip.Say
	}
	return Get("slip." + operatorKeys[slip.Did] + "-for-" + operatorKeys[slip.For])
}

// Rules says what an exercise allows, and its par.
func Rules(e *course.Exercise) string { return Count("exercise.rules", e.Par, e.Allowed) }

// Par compares a solution's operations with the exercise's par.
func Par(tally course.Tally, par int) string {
	switch {
	case tally.Reach == course.NoInputs:
		return Get("exercise.uncounted", Int(par))
	case tally.Most > par && tally.Reach == course.SomeInputs:
		return Count("exercise.sampled-over-par", tally.Most, Int(par))
	case tally.Reach == course.SomeInputs:
		return Count("exercise.sampled", tally.Most, Int(par))
	case tally.Most > par:
		return Count("exercise.over-par", tally.Most, Int(par))
	}
	return Count("exercise.at-par", tally.Most, Int(par))
}
