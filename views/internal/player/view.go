// Package player is the view in which a learner's code plays the 4×4 game. As they type, it is graded against the solved game,
// beside our players, and the game that beats it worst is laid out.
package player

import (
	"slices"
	"strings"
	"time"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// Options say whose player a view shows. The zero value is the learner's own, with no way to Play.
type Options struct {
	Draft   string // the name under which the code is saved
	Starter string // the code before any change, if it is not the usual

	Play func(id string, side othello.Side) // starts a game in which a grade.Player, by its ID, has that side
}

// View is the editor, the ladder and the worst game. It is a screen.Screen.
type View struct {
	env     screen.Env
	options Options
	pane    *workbench.Pane
	grader  grader
	isTask  bool // of a lesson, where our players are not to be copied

	source string // at the last Update
	edited bool   // since the view was made
	calls  []course.Solved
	ours   *grade.Player // whose game is shown, or nil for the learner's
	side   othello.Side
	ply    int // on the big board, or firstMistake

	wasStepping bool // at the last Update

	climb  climb
	moment moment
}

// firstMistake stands for the ply that a game opens at.
const firstMistake = -1

// New returns a view on a saved draft, or on its starter.
func New(env screen.Env, drafts *workbench.Drafts, options Options) *View {
	pane := workbench.NewPane(env, drafts, options.Draft, options.Starter)
	return &View{env: env, options: options, pane: pane, grader: grader{env: env}, side: othello.White, ply: firstMistake}
}

// Report returns the grade of the code as the last Update found it. It is nil until that is known, and for code that fails.
func (v *View) Report() *grade.Report {
	if !v.grader.isCurrent() {
		return nil
	}
	return v.grader.latest.report
}

// Update implements screen.Screen.
func (v *View) Update() {
	isStepping := v.pane.Stepper() != nil
	if v.wasStepping && !isStepping { // what was said of the run would hide what is said of the board
		v.env.Hush()
	}
	v.wasStepping = isStepping
	source, checked := v.pane.Draft().Source, v.pane.Check()
	if source != v.source {
		v.edited = v.edited || v.source != ""
		v.source, v.ours, v.moment = source, nil, moment{}
	}
	if checked != nil && checked.Func != nil {
		v.calls = v.pane.Calls(checked.Func)
	}
	before := v.grader.report
	if v.grader.update(checked) {
		v.takeUp(before)
	}
	if shown := v.story(); shown != nil {
		v.pane.Inspect(shown.position(), shown.isAtFailure() && v.grader.isCurrent())
	}
}

// takeUp shows a new grade. before is the last report that there was, or nil.
func (v *View) takeUp(before *grade.Report) {
	if v.ours == nil {
		v.ply = firstMistake
	}
	report := v.grader.latest.report
	if report == nil {
		return
	}
	v.climb.aim(standingOf(report, v.grader.ground.ladder), before == nil || v.env.Settings.Still)
	if v.edited && cannotLose(report) && (before == nil || !cannotLose(before)) {
		v.ours, v.side, v.ply = nil, othello.White, firstMistake
		v.moment = moment{isOn: !v.env.Settings.Still}
	}
}

func cannotLose(report *grade.Report) bool { return report.Worst[othello.White].Margin >= 0 }

// show changes whose game is on view.
func (v *View) show(ours *grade.Player, side othello.Side) {
	v.ours, v.side = ours, side
	v.seek(firstMistake)
}

func (v *View) seek(ply int) {
	v.ply, v.moment = ply, moment{}
	v.env.Hush()
}

func (v *View) walk(by int) {
	if s := v.story(); s != nil {
		v.seek(min(max(s.ply+by, 0), len(s.Moves)-1))
	}
}

// Enter implements screen.Screen.
func (v *View) Enter() { v.pane.Enter() }

// Leave implements screen.Screen. The grading goes on, except in a lesson, whose page may be gone for good.
func (v *View) Leave() {
	v.pane.Leave()
	v.moment = moment{}
	if v.options.Draft != "" {
		v.grader.grades.Stop()
	}
}

// Awaited implements screen.Screen.
func (v *View) Awaited() ui.ID { return v.pane.Awaited() }

// Menus implements screen.Screen.
func (v *View) Menus() screen.Menus { return v.pane.Menus() }

// Moving implements screen.Screen.
func (v *View) Moving() bool { return v.pane.Moving() || v.climb.isMoving() || v.moment.isOn }

// Tick implements screen.Screen.
func (v *View) Tick(dt time.Duration) {
	v.pane.Tick(dt)
	v.climb.tick(dt)
	v.moment.tick(dt)
}

// Bindings implements screen.Screen.
func (v *View) Bindings() []ui.Binding {
	if v.pane.Stepper() != nil {
		return v.pane.Keys()
	}
	walk := func(key ui.Key) { v.walk(map[ui.Key]int{"Left": -1, "Right": 1}[key]) }
	return slices.Concat([]ui.Binding{
		ui.Bind(words.Get("player.step"), v.step, "Ctrl+Enter"),
		{Keys: []ui.Key{"Left", "Right"}, Shown: words.Get("player.walk-keys"), Help: words.Get("player.walk"), Do: walk},
	}, v.pane.Keys())
}

// Draw implements screen.Screen. The game lies under short code and beside long code; the editor's corner and width stay put.
func (v *View) Draw(f *ui.Frame, r paint.Rect) {
	const leastLadder, widestLadder, ladderShare, topShare, editorChrome = 312, 370, 0.42, 0.52, 124
	if v.pane.Stepper() != nil {
		v.pane.DrawStepper(f, r)
		return
	}
	ladderWidth, topHeight := min(max(leastLadder, r.W*ladderShare), widestLadder), r.H*topShare
	lines := strings.Count(v.pane.Draft().Source, "\n") + 1
	var editor, ladder paint.Rect
	if editorChrome+ui.BoardLine*float64(lines) <= topHeight {
		editor = r.CutTop(topHeight, ui.Gap)
		ladder = editor.CutRight(ladderWidth, ui.Gap)
	} else {
		editor = r.CutLeft(r.W-ladderWidth-ui.Gap, ui.Gap)
		ladder = r.CutTop(r.H*0.44, ui.Gap)
	}
	v.drawCode(f, f.Card(editor, ui.Gap, ui.Gap))
	v.drawLadder(f, f.Card(ladder, ui.Pad, ui.Gap))
	v.drawStory(f, f.Card(r, ui.Pad, ui.Pad))
}

func (v *View) drawCode(f *ui.Frame, r paint.Rect) {
	copies := v.copyItems
	if v.isTask {
		copies = nil
	}
	v.pane.DrawBar(f, r.CutTop(28, ui.Snug), copies)
	v.pane.DrawEditor(f, r, v.grader.objection(), func(r paint.Rect) {
		f.Middle(r.Inset(ui.Snug, 0), v.aboutCalls(), f.Quiet(ui.Small))
	})
}

func (v *View) copyItems() (items []ui.Item) {
	for _, ours := range grade.Ours() {
		items = append(items, ui.Item{Label: words.Player(ours), Click: func() { v.copy(ours) }})
	}
	return items
}

func (v *View) copy(ours *grade.Player) {
	v.show(nil, v.side)
	v.pane.Copy(ours.Func)
}

// aboutCalls says which of the learner's own exercises the code calls, or else that it could.
func (v *View) aboutCalls() string {
	const mostNamed = 3
	switch len(v.calls) {
	case 0:
		return words.Get("player.may-call")
	case 1:
		return words.Get("player.calls-one", v.calls[0].Name, words.Int(v.calls[0].Lesson))
	}
	var names []string
	for _, solved := range v.calls[:min(len(v.calls), mostNamed)] {
		names = append(names, words.Get("player.call", solved.Name, words.Int(solved.Lesson)))
	}
	if len(v.calls) > mostNamed {
		names = append(names, words.Get("player.more-calls", words.Int(len(v.calls)-mostNamed)))
	}
	return words.Get("player.calls", strings.Join(names, ", "))
}
