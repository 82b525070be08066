package words

import "bitflip/bitops/lang"

// GroupingClash names the types of a clash, and the grouping that is its likely cause.
// It leaves out the usual advice to convert, which would only hide a missing bracket.
func GroupingClash(e *lang.Error, grouping lang.Advice) string {
	clash := Get("habit.clash")
	for _, fault := range commonFaults() {
		switch match := fault.pattern.FindStringSubmatch(e.Detail); {
		case match == nil:
		case fault.key == "mismatched":
			clash = Get("habit.clash-mixed", Plain(match[1], 20), Plain(match[2], 20))
		case fault.key == "cannot-use":
			clash = Get("habit.clash-needed", Plain(match[2], 20), Plain(match[3], 20))
		}
	}
	return at(grouping.Span, clash+" "+Get("habit.grouping", Plain(grouping.C, 70), Plain(grouping.Go, 70)))
}
