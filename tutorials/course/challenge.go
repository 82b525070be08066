package course

import (
	"strconv"
	"sync"
	"sync/atomic"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
)

// WantsCode reports whether the learner writes a function or a condition.
func (a Action) WantsCode() bool { return a == Write || a == Ask || a == WritePlayer }

var allPositions = sync.OnceValue(func() *ask.Positions { return ask.NewPositions(wholeGame()) })

// tally writes how many positions fit a condition, or how many of those are draws or losses.
func (f *filler) tally(kind, condition string) string {
	answer, err := allPositions().Ask(f.ctx, ask.Question{Text: condition, Language: lang.Go}, new(atomic.Int64))
	if err != nil {
		f.refuse("expression", condition, err)
		return condition
	}
	counts := map[string]int{"fits": answer.Total(), "draws": answer.Tally[ask.Draw], "losses": answer.Tally[ask.Loss]}
	return inGroups(strconv.Itoa(counts[kind]), 3, ",")
}
