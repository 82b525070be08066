package course

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
)

// WantsCode reports whether the learner writes a function or a condition.
func (a Action) WantsCode() bool { return a == Write || a == Ask || a == WritePlayer }

func (t Task) checkChallenge() error {
	spec := t.Challenge
	switch {
	case (spec != nil) != (t.Do == Ask || t.Do == WritePlayer):
		return errors.New(`a [challenge] goes with do = "ask" or do = "player", and each needs one`)
	case spec == nil:
		return nil
	case t.Do == Ask && (spec.Beats != "" || spec.Worst != nil || spec.Perfect || spec.Worth != ""):
		return errors.New("beats, worst, perfect and worth are for a player")
	}
	return spec.Check()
}

var allPositions = sync.OnceValue(func() *ask.Positions { return ask.NewPositions(wholeGame()) })

// tally writes how many positions fit a condition, or how many of those are draws or losses.
func (f *filler) tally(kind, condition string) string {
	answer, err := allPositions().Ask(context.Background(), ask.Question{Text: condition, Language: lang.Go}, new(atomic.Int64))
	if err != nil {
		f.err = errors.Join(f.err, fmt.Errorf("%s: %w", condition, err))
		return condition
	}
	counts := map[string]int{"fits": answer.Total(), "draws": answer.Tally[ask.Draw], "losses": answer.Tally[ask.Loss]}
	return inGroups(strconv.Itoa(counts[kind]), 3, ",")
}
