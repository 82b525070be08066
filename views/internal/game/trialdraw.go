package game

import (
	"math"
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Legal is the position's, by the game's rules.
func (c *Column) Legal() uint64 {
	if c.game.IsTrial() {
		return c.game.referee.Moves(c.Position).Got
	}
	return c.Position.Legal()
}

// Over is the position's, by the game's rules.
func (c *Column) Over() bool {
	if c.game.IsTrial() {
		return c.game.referee.Over(c.Position)
	}
	return c.Position.Over()
}

// MustPass is the position's, by the game's rules.
func (c *Column) MustPass() bool {
	if c.game.IsTrial() {
		return c.game.referee.Stuck(c.Position) && !c.Over()
	}
	return c.Position.MustPass()
}

// score writes a side's number of discs, by the game's rules.
func (c *Column) score(side othello.Side) string {
	const longest = 6 // or else a wild count would push the title out
	black, white := c.Count()
	switch {
	case c.Counting:
		return words.Get("game.counting")
	case !c.game.IsTrial():
		return words.Int([]int{black, white}[side])
	}
	count := c.game.referee.Count(c.Position, side)
	if count.Err != nil {
		return words.Get("game.counting")
	}
	return words.Plain(count.Value.String(), longest)
}

// trialStatus is the first thing that a trial's rules get wrong, or else what can be done now.
func (c *Column) trialStatus() screen.Notice {
	findings, referee := c.game.Findings(), c.game.referee
	if halt := slices.IndexFunc(findings, func(f rules.Finding) bool { return f.Err != nil }); halt >= 0 {
		return screen.Warning(findings[halt].Sentence())
	}
	if c.Over() {
		black, white := referee.Count(c.Position, othello.Black), referee.Count(c.Position, othello.White)
		if !slices.ContainsFunc(findings, func(f rules.Finding) bool { return f.Part != rules.Count && f.Wrong() }) {
			return screen.Notice{Text: outcome(black, white), Wrong: black.Wrong() || white.Wrong()}
		}
	}
	if wrong := slices.IndexFunc(findings, rules.Finding.Wrong); wrong >= 0 {
		return screen.Warning(findings[wrong].Sentence())
	}
	if c.MustPass() {
		return screen.Notice{Text: words.Get("status.must-pass", words.Side(c.Turn), words.Side(c.Turn.Other()))}
	}
	return screen.Notice{Text: words.Get("status.choose", words.Side(c.Turn), tutorials.SquareList(c.Size, c.Legal()))}
}

// outcome names the winner by a trial's counts.
func outcome(black, white rules.Finding) string {
	b, w := black.Value.String(), white.Value.String()
	text := words.Get("status.drawn", b, w)
	if isLess(white.Value, black.Value) {
		text = words.Get("status.won", words.Side(othello.Black), b, w)
	} else if isLess(black.Value, white.Value) {
		text = words.Get("status.won", words.Side(othello.White), b, w)
	}
	if black.Wrong() || white.Wrong() {
		text += " " + words.Get("rules.real-score", words.Int(int(black.Real)), words.Int(int(white.Real)))
	}
	return text
}

func isLess(a, b trace.Value) bool {
	if a.Type.Signed {
		return a.Int() < b.Int()
	}
	return a.Bits < b.Bits
}

// drawTrialBanner stands where the real game has its box to paste into.
func (c *Column) drawTrialBanner(f *ui.Frame, r paint.Rect) {
	if c.OnLeave != nil {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("real-game"), Label: words.Get("rules.leave"), Click: c.OnLeave})
	}
	f.Round(r, 6, f.Mask.Fill)
	f.Label(r, words.Get("rules.banner"), f.Bold(ui.Body).In(f.OnFill).Centred())
}

// drawDifferences crosses what only a trial's rules give, and draws a broken ring round what only the real ones do.
func (c *Column) drawDifferences(f *ui.Frame, felt paint.Rect) {
	for _, finding := range c.game.Findings() {
		isOtherSide := finding.Part == rules.Moves && finding.On != c.Position
		if finding.Err != nil || finding.Part == rules.Count || (isOtherSide && !c.Over()) {
			continue
		}
		for square := range c.Size.Squares(finding.Extra()) {
			box := bitview.Square(felt, c.Size, square)
			ring := box.Centre().Box(box.W*ringSize, box.W*ringSize)
			f.Outline(ring, ring.W, 3, f.Loss.Fill)
			badge := ring.At(0.86, 0.86).Box(9+box.W/8, 9+box.W/8)
			f.Round(badge, badge.W, f.Loss.Fill)
			f.Cross(badge.Inset(badge.W*0.3, badge.W*0.3), 1.8, f.OnFill)
		}
		for square := range c.Size.Squares(finding.Missing()) {
			box := bitview.Square(felt, c.Size, square)
			drawBrokenRing(f, box.Centre(), box.W*ringSize/2)
		}
	}
}

// ringSize is a ring's share of its square.
const ringSize = 0.86

func drawBrokenRing(f *ui.Frame, centre paint.Point, radius float64) {
	const dashes = 12
	at := func(turns float64) paint.Point {
		sin, cos := math.Sincos(2 * math.Pi * turns / dashes)
		return centre.Add(radius*cos, radius*sin)
	}
	for dash := range dashes {
		f.Line(at(float64(dash)), at(float64(dash)+0.5), 3, f.Loss.Fill)
	}
}
