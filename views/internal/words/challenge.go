package words

import (
	"bitflip/internal/challenge"
	"bitflip/internal/grade"
	"bitflip/othello"
)

// Shortfall says why a player does not pass.
func Shortfall(s *challenge.Shortfall) string {
	switch s.Demand {
	case challenge.OwnWork:
		return Get("challenge.borrowed", s.Borrowed)
	case challenge.Beats:
		return Get("challenge.behind", Int(s.Has), Player(s.Rival), Int(s.Goal))
	case challenge.Worst:
		return Get("challenge.beaten", Signed(s.Has), Signed(s.Goal))
	default:
		return Get("challenge.errs", Int(s.Goal-s.Has), Int(s.Goal))
	}
}

// Met says what a player that passes has done.
func Met(spec challenge.Spec, report *grade.Report) string {
	switch {
	case spec.Perfect:
		return Get("challenge.perfect", Int(report.Choices))
	case spec.Worst != nil:
		return Get("challenge.holds", Signed(report.Worst[othello.White].Margin))
	case spec.Beats != "":
		return Get("challenge.ahead", Player(grade.Find(spec.Beats)))
	}
	return Get("challenge.legal")
}
