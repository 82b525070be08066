package engine

import (
	"fmt"
	"strconv"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const wordHeight = 82

// Draw draws the board, the score and whose parts are at work, over the words that those return.
func (m *match) Draw(f *ui.Frame, r paint.Rect) {
	const sideWidth, widest = 230, 760
	r = f.Card(r, ui.Margin, ui.Wide)
	known := m.readings.Latest() // it may be a move behind, for as long as the code runs
	if known == nil {
		return
	}
	if known.err != nil {
		drawStopped(f, r, m.focus, known.err)
		return
	}
	r = r.Centre().Box(min(r.W, widest), r.H)
	below := r.CutBottom(m.countWords(known)*(wordHeight+ui.Gap), ui.Pad)
	m.drawStatus(f, r.CutBottom(44, ui.Wide), known)
	side := r.CutRight(sideWidth, ui.Margin)
	size := min(r.W, r.H)
	felt := bitview.Felt(f, r.Centre().Box(size, size), othello.Four)
	probe := m.probe(f, felt)
	for square := range othello.Four.Squares(othello.Four.All()) {
		m.drawSquare(f, bitview.Square(felt, othello.Four, square), square, probe)
	}
	side.Y, side.H = felt.Y, felt.H
	m.drawSide(f, side, known)
	m.drawWords(f, below, known, probe)
}

// probe returns the move whose flips are shown: the one pointed at, or else the last, or before any a legal one.
func (m *match) probe(f *ui.Frame, felt paint.Rect) turn {
	r := m.reading()
	if r == nil || r.parts[course.TurnsDiscs] == nil || m.waits() {
		return m.last()
	}
	for square, flips := range r.flips {
		if f.Pointing(bitview.Square(felt, othello.Four, square)) {
			return turn{m.position, square, flips}
		}
	}
	if len(m.played) == 0 && m.focus.Role == course.TurnsDiscs {
		first := othello.Four.First(r.moves)
		return turn{m.position, first, r.flips[first]}
	}
	return m.last()
}

func (m *match) drawSquare(f *ui.Frame, box paint.Rect, square othello.Move, probe turn) {
	bit, r, side := othello.Four.Bit(square), m.reading(), othello.Black
	disc := box.Centre().Box(box.W*game.DiscSize, box.W*game.DiscSize)
	ahead := probe.from == m.position // the move is yet to be played
	if m.position.White&bit != 0 {
		side = othello.White
	}
	switch {
	case m.last().flips&bit != 0:
		bitview.Turning(f, disc, side, m.env.Settings.Motion(m.phase))
	case (m.position.Black|m.position.White)&bit != 0:
		f.Round(disc, disc.W, bitview.DiscColor(f, side))
	case ahead && square == probe.move:
		f.Round(disc, disc.W, bitview.DiscColor(f, m.position.Turn).Fade(0.4))
	}
	if square == m.last().move {
		f.Round(disc.Centre().Box(8, 8), 4, f.DiscRim)
	}
	if r != nil && (r.parts[course.FindsMoves] != nil || m.opponent != nil) && r.moves&bit != 0 && !m.waits() {
		f.Round(box.Centre().Box(box.W/5, box.W/5), box.W, f.Result.Fill)
	}
	if ahead && probe.flips&bit != 0 {
		f.Outline(disc.Inset(-ui.Tight, -ui.Tight), disc.W, 3, f.Accent.Fill)
	}
	if f.Lit&bit != 0 {
		f.Outline(box.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
	}
	f.Add(ui.Region{
		ID: ui.Named(square.String()), Rect: box, Squares: bit,
		TabStop: r != nil && r.moves&bit != 0, Click: func() { m.Click(square) },
	})
}

// drawSide draws the score, whose code does each job, and the game's buttons.
func (m *match) drawSide(f *ui.Frame, r paint.Rect, known *reading) {
	score := r.CutTop(56, ui.Pad)
	for side, count := range known.score {
		box := score.Column(side, 2, ui.Gap)
		bitview.Token(f, box.CutLeft(28, ui.Gap).Centre(), 28, othello.Side(side))
		f.Label(box, strconv.FormatUint(count, 10), f.Bold(36))
	}
	if len(m.played) > 0 {
		row := r.CutBottom(30, ui.Gap)
		f.ButtonLeft(&row, ui.Button{ID: ui.Named("undo"), Label: words.Get("game.undo"), Click: m.undo})
		f.ButtonLeft(&row, ui.Button{ID: ui.Named("new"), Label: words.Get("engine.new-game"), Click: m.restart})
	}
	yours := f.Bold(ui.Large).In(f.Result.Ink)
	for _, role := range rules {
		if known.parts[role] == nil {
			drawJob(f, &r, role, words.Get("engine.ours"), f.Quiet(ui.Body))
		} else {
			drawJob(f, &r, role, m.doer(known, role), yours)
		}
	}
	if m.opponent != nil {
		drawJob(f, &r, course.PicksMoves, m.standings.whose(m.focus, words.Get("engine.player")), yours)
	}
}

func drawJob(f *ui.Frame, r *paint.Rect, role course.Role, doer string, style paint.Style) {
	f.Label(r.CutTop(18, 0), words.Get("engine.job-"+string(role)), f.Quiet(ui.Small))
	f.Label(r.CutTop(22, ui.Gap), doer, style)
}

func (m *match) drawStatus(f *ui.Frame, r paint.Rect, known *reading) {
	mover, hue := words.Side(known.position.Turn), f.Input
	text := words.Get("engine.to-move", mover)
	switch {
	case known.over():
		text, hue = outcome(known.score), f.Accent
	case m.refusal != "":
		text, hue = m.refusal, f.Loss
	case m.opponent != nil && known.position.Turn == othello.White:
		text = words.Get("engine.thinking")
	case known.moves == 0:
		text = words.Get("engine.must-pass", mover)
		pass := r.CutRight(90, ui.Gap).Centre().Box(90, 32)
		f.Button(pass, ui.Button{ID: ui.Named("pass"), Label: words.Get("game.pass"), Main: true, Click: m.pass})
	case m.opponent != nil && len(m.played) == 0:
		text = words.Get("engine.you-begin")
	case m.opponent != nil && m.last().move == othello.Pass:
		text = words.Get("engine.player-passed")
	case m.opponent != nil:
		text = words.Get("engine.player-played", m.last().move.String())
	case known.parts[course.FindsMoves] != nil:
		text = words.Get("engine.to-move-dots", mover, m.doer(known, course.FindsMoves))
	}
	f.Callout(r, text, hue, ui.Large)
}

func outcome(score [2]uint64) string {
	black, white := int(score[othello.Black]), int(score[othello.White])
	switch {
	case black > white:
		return words.Get("engine.won", words.Side(othello.Black), words.Int(black), words.Int(white))
	case white > black:
		return words.Get("engine.won", words.Side(othello.White), words.Int(white), words.Int(black))
	}
	return words.Get("engine.drawn", words.Int(black))
}

// countWords returns how many rows drawWords needs at the most.
func (m *match) countWords(known *reading) (count float64) {
	if m.focus.Role == course.KeepsScore {
		return float64(len(known.score))
	}
	for _, role := range []course.Role{course.FindsMoves, course.TurnsDiscs} {
		if known.parts[role] != nil {
			count++
		}
	}
	return count
}

// drawWords draws the calls to the learner's parts.
func (m *match) drawWords(f *ui.Frame, r paint.Rect, known *reading, probe turn) {
	if m.focus.Role == course.KeepsScore {
		for side, word := range []uint64{known.position.Black, known.position.White} {
			name := othello.Side(side).String()
			code := fmt.Sprintf("%s(%s)", known.parts[course.KeepsScore].Name, name)
			drawWord(f, r.CutTop(wordHeight, ui.Gap), name, code, strconv.FormatUint(known.score[side], 10), word, f.Input.Fill)
		}
		return
	}
	moves, flips := known.parts[course.FindsMoves], known.parts[course.TurnsDiscs]
	if moves != nil {
		code := fmt.Sprintf("%s(%s, %s)", moves.Name, known.position.Turn, known.position.Turn.Other())
		drawWord(f, r.CutTop(wordHeight, ui.Gap), "moves", code, words.Hex(othello.Four, known.moves), known.moves, f.Result.Fill)
	}
	if flips != nil && probe.move != othello.Pass {
		code := fmt.Sprintf("%s(%s, %s, %s)", flips.Name, probe.from.Turn, probe.from.Turn.Other(), probe.move)
		drawWord(f, r.CutTop(wordHeight, ui.Gap), "flips", code, words.Hex(othello.Four, probe.flips), probe.flips, f.Accent.Fill)
	}
}
