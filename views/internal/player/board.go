package player

import (
	"slices"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const buttonHeight = 32

// Board implements screen.Screen. It is the position before the chosen move of the game on view.
func (v *View) Board() screen.Board {
	if stepper := v.pane.Stepper(); stepper != nil {
		return stepper.Board()
	}
	s := v.story()
	if s == nil {
		column := game.Fixed(v.env, notation.Game{Start: othello.Start()}, game.Caption{Status: words.Get("player.waiting")}).Column()
		column.Footer = &game.Footer{Height: buttonHeight, Draw: func(*ui.Frame, paint.Rect) {}}
		return column
	}
	choices := v.grader.ground.tree.Choices(s.position())
	record := notation.Game{Start: s.Positions[0], Moves: s.Moves[:s.ply]}
	column := game.Fixed(v.env, record, s.describe(choices)).Column()
	if v.moment.isOn {
		column.Title, column.Status, column.Inviting = words.Get("player.title-proved"), words.Get("player.proved-status"), true
	}
	column.Overlay = func(f *ui.Frame, felt paint.Rect) {
		s.drawChoices(f, felt, choices)
		if !v.isTask { // a lesson stamps its whole picture
			v.moment.drawBoard(f, felt)
		}
	}
	column.Footer = &game.Footer{Height: buttonHeight, Draw: func(f *ui.Frame, r paint.Rect) { v.drawButtons(f, r, s) }}
	return column
}

// describe says what happens at the chosen move. The choices are those of its position, best first.
func (s *story) describe(choices []solve.Choice) game.Caption {
	mover, move := words.Side(s.position().Turn), s.Moves[s.ply]
	title := words.Get("player.title-move", words.MoveNumber(s.Moves[:s.ply]))
	switch {
	case s.isAtFailure() && s.failure.Fault == nil:
		return game.Caption{Title: words.Get("player.title-fails"), Status: words.Get("player.as", mover, words.Error(s.failure))}
	case s.isAtFailure():
		return game.Caption{Title: words.Get("player.title-fails"), Status: words.Get("player.no-answer-"+s.failureKind(), mover)}
	case s.isAtStray():
		return game.Caption{Title: title, Status: s.aboutStray()}
	case move == othello.Pass:
		return game.Caption{Title: title, Status: words.Get("player.passes", mover)}
	case !s.isWhole():
		return game.Caption{Title: title, Status: words.Get("player.on-the-way", mover, words.Move(move))}
	case !s.isPlayers():
		return game.Caption{Title: title, Status: words.Get("player.opponent", mover, words.Move(move))}
	}
	if s.isMarked(s.ply) {
		title = words.Get("player.title-mistake")
	}
	return game.Caption{Title: title, Status: judge(s.name(words.Get("player.it-first")), move, choices)}
}

func judge(who string, move othello.Move, choices []solve.Choice) string {
	best, picked := choices[0], choices[slices.IndexFunc(choices, func(c solve.Choice) bool { return c.Move == move })]
	name, value := words.Move(move), words.Signed(picked.Value)
	switch {
	case len(choices) == 1:
		return words.Get("player.only-move", who, name, value)
	case picked.Value == best.Value:
		return words.Get("player.best-move", who, name, value)
	}
	return words.Get("player.worse-move", who, name, value, words.Move(best.Move), words.Signed(best.Value))
}

// drawChoices puts each move's value on its square if the move is the player's, and rings what is played.
func (s *story) drawChoices(f *ui.Frame, felt paint.Rect, choices []solve.Choice) {
	size, played, ring := othello.Four, othello.Four.Bit(s.Moves[s.ply]), f.FeltInk
	switch {
	case s.isAtFailure():
		played, ring = s.failure.Word&size.All(), f.Loss.Fill
	case s.isAtStray():
		ring = f.Loss.Fill
	case s.isPlayers():
		ring = f.Result.Fill
	}
	for _, choice := range choices {
		centre := bitview.Square(felt, size, choice.Move).Centre()
		switch {
		case choice.Move == othello.Pass:
		case s.isAtStray() && s.stray.Wanted&size.Bit(choice.Move) == 0:
		case s.isAtFailure() || s.isAtStray():
			f.Round(centre.Box(12, 12), 6, f.FeltInk)
		case s.isPlayers():
			bitview.Choice(f, bitview.Square(felt, size, choice.Move), choice.Value, choice.Value == choices[0].Value)
		case size.Bit(choice.Move) == played:
			disc := felt.W / float64(size.Side()) * game.DiscSize
			f.Round(centre.Box(disc, disc), disc, bitview.DiscColor(f, s.position().Turn).Fade(0.45))
		}
	}
	for square := range size.Squares(played) {
		box := bitview.Square(felt, size, square).Inset(ui.Tight, ui.Tight)
		f.Outline(box, box.W, 3.5, ring)
	}
}

func (v *View) drawButtons(f *ui.Frame, r paint.Rect, s *story) {
	if !s.isYours() && !v.isTask {
		copyIt := func() { v.copy(s.player) }
		f.ButtonRight(&r, ui.Button{ID: ui.Named("copy-player"), Label: words.Get("player.copy"), Click: copyIt})
	}
	if v.options.Play != nil && s.failure == nil {
		room := r.CutRight((r.W-ui.Tight)/2, ui.Tight) // even while it is absent, so that its neighbour stays put
		if !s.isYours() || v.grader.isPlayable() {
			play := func() { v.options.Play(s.player.ID, s.side) }
			f.Button(room, ui.Button{ID: ui.Named("play-against"), Label: words.Get("player.play"), Click: play})
		}
	}
	if s.isPlayers() {
		f.Button(r, ui.Button{ID: ui.Named("step-choice"), Label: words.Get("player.step"), Main: true, Click: v.step})
	}
}

// step has the code that made the choice on the big board make it again, slowly.
func (v *View) step() {
	s := v.story()
	if s == nil || !s.isPlayers() {
		v.env.Say(words.Get("player.no-step"))
		return
	}
	kernel := tutorials.Own(s.player.Func)
	if !s.isYours() {
		kernel = tutorials.Find(s.player.Func.Name)
	}
	caption := s.describe(v.grader.ground.tree.Choices(s.position()))
	if s.isStale {
		caption.Status = words.Get("player.stale-step")
	}
	v.seek(v.ply)
	v.pane.Step(kernel, s.position(), caption)
}
