package player

import (
	"context"

	"bitflip/internal/grade"
	"bitflip/views/internal/workbench"
)

// Source is the learner's player as it read at one time. It is comparable, so that it can be a job's question.
type Source struct{ draft workbench.Player }

// Yours returns the saved player, or else the starter.
func Yours(drafts *workbench.Drafts) Source { return Source{drafts.Player("")} }

// Player checks the code, which can outlast a frame.
func (s Source) Player(ctx context.Context) (*grade.Player, error) {
	fn, err := s.draft.Func(ctx)
	if err != nil {
		return nil, err
	}
	return grade.Own(fn)
}
