package words

import (
	"errors"
	"math/bits"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Player names one of our players, or the learner's.
func Player(p *grade.Player) string {
	if p.ID == "" {
		return Get("players.yours")
	}
	return Get("players." + p.ID)
}

// playerFailure says what a player did wrong, but not in which position.
func playerFailure(f *grade.Failure) string {
	switch {
	case f.Fault == nil:
		legal := tutorials.SquareList(othello.Four, f.Position.Legal())
		return illegalPick(f) + " " + Get("grade.legal", Side(f.Position.Turn), legal)
	case f.Fault.Cause == trace.TooManySteps:
		return at(f.Fault.Span, Get("grade.over-budget", Int(grade.Budget)))
	}
	return Error(f.Fault)
}

func illegalPick(f *grade.Failure) string {
	hex, square := Hex(othello.Four, f.Word), othello.Four.First(f.Squares)
	switch {
	case f.Word == 0:
		return Get("grade.nothing")
	case f.Word > othello.Four.All():
		return Get("grade.off-board", hex)
	case bits.OnesCount64(f.Word) > 1:
		return Get("grade.several", hex, Int(bits.OnesCount64(f.Word)))
	case f.Squares&(f.Position.Black|f.Position.White) != 0:
		return Get("grade.occupied", Move(square))
	}
	return Get("grade.flips-nothing", Move(square))
}

// playerError is Error for the errors of grading.
func playerError(err error) (message string, found bool) {
	if e, ok := errors.AsType[*grade.Failure](err); ok {
		return playerFailure(e), true
	}
	if e, ok := errors.AsType[*grade.SignatureError](err); ok {
		key := "grade.signature-c"
		if tutorials.LanguageOf(e.Func.Header) == lang.Go {
			key = "grade.signature-go"
		}
		return at(e.Func.Header, Get(key, Quote(e.Func.Name))), true
	}
	return "", false
}
