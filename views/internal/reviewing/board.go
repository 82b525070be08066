package reviewing

import (
	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Board implements screen.Screen.
func (v *View) Board() screen.Board {
	if v.aside != nil {
		return v.aside.Board()
	}
	c, at := v.game.Column(), v.game.Played()
	c.Unlisted, c.OnReview = true, nil
	c.Footer = &game.Footer{Height: 30, Draw: v.drawFooter}
	if at == len(v.game.Moves()) {
		return c
	}
	known := v.known()
	ply := known.At(at)
	c.Title, c.Status = words.Get("reviewing.move", words.Int(known.Number(at))), comment(ply)
	if ply.Played == othello.Pass {
		c.Title = words.Get("game.pass")
	}
	c.Overlay = func(f *ui.Frame, felt paint.Rect) { markChoice(f, felt, ply) }
	c.OnMove = func(move othello.Move) { v.play(ply, move) }
	return c
}

// play follows the game. Any other move would replace the game that is being reviewed, so it is only answered.
func (v *View) play(ply review.Ply, move othello.Move) {
	_, err := ply.Position.Play(move)
	switch {
	case v.env.Refuse(err):
	case move == ply.Played:
		v.game.Play(move)
	case v.canRetry():
		v.env.Say(words.Get("reviewing.other-retry", words.Move(ply.Played), words.Move(move)))
	default:
		v.env.Say(words.Get("reviewing.other-tree", words.Move(ply.Played), words.Move(move)))
	}
}

func comment(ply review.Ply) string {
	side, played := words.Side(ply.Position.Turn), words.Move(ply.Played)
	switch {
	case ply.Played == othello.Pass:
		return words.Get("reviewing.passed", side)
	case !ply.Solved:
		return words.Get("reviewing.played-unsolved", side, played)
	case ply.Loss > 0:
		worth := words.Signed(ply.Value - ply.Loss)
		return words.Get("reviewing.played-worse", side, played, worth, words.Move(ply.Best), words.Signed(ply.Value))
	case len(ply.Position.Moves()) == 1:
		return words.Get("reviewing.played-only", side, played, words.Signed(ply.Value))
	}
	return words.Get("reviewing.played-best", side, played, words.Signed(ply.Value))
}

// markChoice rings the move that was played, and writes its value and the better move's on their squares.
func markChoice(f *ui.Frame, felt paint.Rect, ply review.Ply) {
	if ply.Played == othello.Pass {
		return
	}
	square := bitview.Square(felt, ply.Position.Size, ply.Played)
	f.Outline(square.Inset(square.W/24, square.W/24), square.W, 2.5, f.Result.Fill)
	if ply.Solved {
		bitview.MoveValue(f, bitview.Square(felt, ply.Position.Size, ply.Best), ply.Value, f.Accent)
	}
	if ply.Loss > 0 {
		bitview.MoveValue(f, square, ply.Value-ply.Loss, f.Loss)
	}
}

func (v *View) drawFooter(f *ui.Frame, r paint.Rect) {
	at, known := v.game.Played(), v.known()
	left, right := r.Column(0, 2, ui.Tight), r.Column(1, 2, ui.Tight)
	switch mistakes := mistakesOf(known); {
	case at < len(known.Plies) && known.At(at).Played != othello.Pass:
		label := words.Get("reviewing.step", words.Move(known.At(at).Played))
		f.Button(left, ui.Button{ID: ui.Named("review.step"), Label: label, Click: func() { v.stepFlips(at) }})
	case at == len(known.Plies) && mistakes != nil:
		first := func() { v.choose(mistakes[0]) }
		f.Button(left, ui.Button{ID: ui.Named("review.first"), Label: words.Get("reviewing.first"), Main: true, Click: first})
	}
	if v.canRetry() {
		isMistake := known.At(at).Loss > 0
		f.Button(right, ui.Button{ID: ui.Named("review.retry"), Label: words.Get("reviewing.retry"), Main: isMistake, Click: v.retry})
	}
}
