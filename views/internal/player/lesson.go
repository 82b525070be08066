package player

import (
	"bitflip/internal/challenge"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// Challenge is the view on a lesson's page, which also says whether the player meets the page's demands.
// It does not offer our players to copy.
type Challenge struct {
	*View
	spec   challenge.Spec
	drafts *workbench.Drafts
	isWide bool // the editor has the room of the ladder and the worst game
}

// NewChallenge opens the draft of that name, or the challenge's starter.
func NewChallenge(env screen.Env, drafts *workbench.Drafts, name string, spec challenge.Spec) *Challenge {
	c := &Challenge{View: New(env, drafts, Options{Draft: name, Starter: spec.Start}), spec: spec}
	c.isTask, c.grader.spec, c.drafts = true, spec, drafts
	return c
}

// Update implements screen.Screen. Only a page that asks for the proof celebrates it.
func (c *Challenge) Update() {
	c.View.Update()
	if c.grader.isCurrent() && c.Passed() {
		c.drafts.KeepPlayer(c.options.Draft)
	}
	if c.spec.Worst == nil || *c.spec.Worst < 0 || !c.Passed() {
		c.moment = moment{}
	}
}

// Passed reports whether the code, as it was last read, meets the demands.
func (c *Challenge) Passed() bool {
	g := &c.grader
	isGraded := g.latest != nil && g.latest.of == g.attempt && g.latest.report != nil
	return isGraded && g.latest.stray == nil && c.spec.Judge(g.latest.report, g.ground.ladder) == nil
}

// AtPar is false, as a player has no par.
func (c *Challenge) AtPar() bool { return false }

// IsModel reports whether the model solution is the draft. Until other code is graded, the last counts too.
func (c *Challenge) IsModel() bool {
	if challenge.SameCode(c.pane.Draft().Source, c.spec.Solution) {
		return true
	}
	return c.Passed() && challenge.SameCode(c.grader.attempt.fn.Span.File.Text, c.spec.Solution)
}

// ShowModel puts the model solution in the editor, and keeps the learner's own code as a try.
func (c *Challenge) ShowModel() {
	c.pane.Show(c.spec.Solution)
	c.drafts.KeepPlayer(c.options.Draft)
}

// IsStepping reports whether the stepper has the editor's place.
func (c *Challenge) IsStepping() bool { return c.pane.Stepper() != nil }

// Draw implements screen.Screen, for a page that has no room for the Board. A line under the code then tells of the chosen move.
func (c *Challenge) Draw(f *ui.Frame, r paint.Rect) { c.draw(f, r, true) }

// DrawBesideBoard is Draw for a page that shows the Board.
func (c *Challenge) DrawBesideBoard(f *ui.Frame, r paint.Rect) { c.draw(f, r, false) }

func (c *Challenge) draw(f *ui.Frame, r paint.Rect, tellsChoice bool) {
	const ladderWidth, ladderHeight, verdictHeight, choiceHeight, largestStamp = 312, 250, 44, 68, 440
	if c.IsStepping() {
		c.pane.DrawStepper(f, r)
		return
	}
	side := min(r.W, r.H, largestStamp)
	felt := r.Centre().Box(side, side)
	c.drawVerdict(f, r.CutTop(verdictHeight, ui.Gap))
	if !c.isWide {
		right := r.CutRight(max(ladderWidth, r.W/3), ui.Gap)
		c.drawLadder(f, f.Card(right.CutTop(ladderHeight, ui.Gap), ui.Pad, ui.Gap))
		c.drawStory(f, f.Card(right, ui.Pad, ui.Pad))
	}
	if tellsChoice {
		c.drawChoice(f, f.Card(r.CutBottom(choiceHeight, ui.Gap), ui.Pad, ui.Tight))
	}
	c.drawCode(f, f.Card(r, ui.Gap, ui.Gap))
	c.moment.drawBoard(f, felt)
}

func (c *Challenge) drawVerdict(f *ui.Frame, r paint.Rect) {
	bar := r.Centre().Box(r.W, 30)
	f.SwitchRight(&bar, ui.Named("wide"), words.Get("challenge.wide"), c.isWide, func() { c.isWide = !c.isWide })
	r.W = bar.W - ui.Tight
	text, hue := c.verdict(f)
	f.Callout(r, text, hue, ui.Body)
}

func (c *Challenge) verdict(f *ui.Frame) (string, ui.Hue) {
	g := &c.grader
	switch {
	case g.isStale() && g.attempt != nil && g.attempt.player == nil:
		return words.Get("challenge.unread"), f.Result
	case g.isStale() || g.latest == nil:
		return words.Get("challenge.ungraded"), f.Input
	case g.latest.failure != nil:
		return words.Get("challenge.illegal"), f.Result
	case g.latest.stray != nil:
		return words.Get("challenge.strays"), f.Result
	}
	shortfall := c.spec.Judge(g.latest.report, g.ground.ladder)
	if shortfall != nil {
		return words.Shortfall(shortfall), f.Result
	}
	return words.Met(c.spec, g.latest.report), f.Accent
}

// drawChoice says what happens at the move that is chosen among the small boards, and offers to step it.
func (c *Challenge) drawChoice(f *ui.Frame, r paint.Rect) {
	s := c.story()
	if s == nil {
		return
	}
	if s.isPlayers() {
		label := words.Get("player.step")
		room := r.CutRight(f.ButtonWidth(label), ui.Gap)
		f.Button(room.Centre().Box(room.W, buttonHeight), ui.Button{ID: ui.Named("step-choice"), Label: label, Click: c.step})
	}
	caption := s.describe(c.grader.ground.tree.Choices(s.position()))
	f.Middle(r, words.Get("challenge.choice", caption.Title, caption.Status), f.Sans(ui.Small))
}
