package lessons

import (
	"context"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/game"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/player"
	"bitflip/views/internal/reason"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/solved"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// page is an open page. Its game, stepper and lab are its own, so it never touches the user's.
type page struct {
	tab      *Tab
	env      screen.Env
	source   *course.Page
	game     *game.Game
	work     work
	prepared screen.Job[*course.Page, course.Prepared]
	arrived  bool // on screen, but its boxes are yet to be drawn
	finished bool // the solving has been noted
	play     play
	scrolled scrolls

	// Each of these is nil unless the page has one.
	stage    screen.Screen // the picture
	beside   *labs.Desk    // its board takes the Othello board's place
	stepper  func() *step.Stepper
	exercise *workbench.Exercise
	player   *player.Challenge
	tree     *solved.Tree // judges a picked move, and is the stage once that is right
}

func newPage(tab *Tab, source *course.Page) *page {
	env, scene, record := tab.env, sceneOf(source), source.Game()
	caption := game.Caption{Title: words.Get("game.lesson"), Status: words.Get("lesson.board-is-fixed")}
	if source.Task.Do == course.PickMove {
		caption = game.Caption{}
	}
	p := &page{tab: tab, env: env, source: source, game: game.Fixed(env, record, caption)}
	p.work = work{task: source.Task, size: p.game.Size()}
	p.play = play{source: source, alone: source.ToyFirst()}
	if source.Task.Beside != "" {
		p.beside = scene.lab.Open(env, p.game)
	}
	switch scene.kind {
	case stepperStage:
		p.stageKernel(scene.lab.Kernel)
	case exerciseStage:
		p.exercise = workbench.NewExercise(env, p.game, tab.drafts, source.Task.Exercise)
		p.stage = p.exercise
	case askStage:
		p.stage = solved.NewChallenge(env, *source.Task.Challenge, tab.condition(source))
	case playerStage:
		p.player = player.NewChallenge(env, tab.drafts, source.ID, *source.Task.Challenge)
		p.stage = p.player
	case treeStage:
		p.stage = solved.NewTree(env, game.New(env, record))
	case searchStage:
		p.stage = solved.NewSearch(env, p.game, scene.method)
	case labStage:
		p.stage = scene.lab.Open(env, game.New(env, record))
	case noStage:
	}
	if source.Task.Do == course.PickMove {
		p.tree = new(solved.NewTree(env, game.New(env, record)))
	}
	return p
}

// resume takes up where the learner was on an earlier version of the page.
func (p *page) resume(old *page) {
	p.scrolled.question = old.scrolled.question
	p.play.alone = p.play.alone && (old.play.alone || !old.source.ToyFirst())
}

func (p *page) stageKernel(kernel *tutorials.Kernel) {
	if p.beside != nil {
		p.stage, p.stepper = p.beside, p.beside.Stepper
		return
	}
	task := p.source.Task
	setup := step.Setup{Kernel: kernel, Inputs: kernel.Inputs, On: p.game.Position(), Asks: task.Do == course.Predict}
	if task.Inputs != nil {
		setup.Inputs = task.Inputs
	}
	run, err := setup.Start()
	if err != nil {
		panic(err) // the tests open every page
	}
	stepper := step.New(p.env, run, p.game)
	p.stage, p.stepper = stepper, func() *step.Stepper { return stepper }
}

// question returns the page with its values, or nil while they are being worked out.
func (p *page) question() *course.Prepared { return p.work.onScreen(p.prepared.Known(p.source)) }

// Update also notes a finished task.
func (p *page) Update() {
	question := p.prepared.Ask(p.env.Background, p.source, func(context.Context) *course.Prepared {
		prepared, err := p.source.Prepare()
		if err != nil {
			panic(err) // the tests prepare every page
		}
		return prepared
	})
	p.play.update(p.env)
	if question != nil && p.play.ready() && p.arrived {
		p.arrived = false
		p.offerCaret()
	}
	p.work.update(p.env, p.source)
	if p.tree != nil {
		p.tree.Update() // so that the values are known by the first click
		if p.work.Solved && !p.work.moving() {
			p.stage = p.tree
		}
	}
	if p.stage != nil {
		p.stage.Update()
	}
	if p.stepper != nil && p.source.Task.Do != course.Choose {
		run := p.stepper().Run
		p.work.Solved = p.work.Solved || (run.AtEnd() && run.Question() == nil)
	}
	if p.answer() != nil {
		p.work.Solved = p.answer().Passed()
	}
	if p.source.Task.Do == course.Play {
		p.work.Solved = p.play.reached()
	}
	if p.work.Solved && !p.finished {
		p.tab.finish(p.source)
		p.work.Hint = 0 // the explanation takes its place
	}
	p.finished = p.work.Solved
}

func (p *page) Enter() { p.arrived = true }

// offerCaret puts the caret where typing is all there is to do.
func (p *page) offerCaret() {
	p.content().Enter()
	if do := p.source.Task.Do; p.stage == nil && !p.play.alone && (do == course.TypeHex || do == course.TypeCount) {
		p.env.Focus(step.GuessID)
	}
}

// Board is nil: a page has the whole window.
func (p *page) Board() screen.Board { return nil }

// Held returns the board that the page is about.
func (p *page) Held() screen.Board {
	showsOwnCode := p.exercise != nil && p.exercise.HasBoard()
	switch {
	case p.play.shown():
		return nil
	case p.beside != nil && !showsOwnCode:
		return p.beside.Board()
	case p.exercise != nil && p.source.Task.Board == "" && isOnBytes(p.source.Exercise()):
		return nil
	case p.stepper != nil:
		c := p.stepper().Column()
		p.stepper().Run.FollowDiscs(&c.Position)
		return c
	case p.stage != nil:
		return p.stage.Board()
	}
	c := p.game.Column()
	if p.tree != nil {
		c.Still, c.OnMove = false, p.pickMove
	}
	c.Guess = p.work.onBoard()
	return c
}

// content returns the stage, or for a page without one a screen that does nothing.
func (p *page) content() screen.Screen {
	if p.stage == nil || p.play.alone {
		return bare{}
	}
	return p.stage
}

// panel returns what takes the page's keys and time.
func (p *page) panel() screen.Panel {
	if p.play.shown() && p.play.toy != nil {
		return p.play.toy
	}
	return p.content()
}

type bare struct{ screen.Idle }

func (bare) Draw(*ui.Frame, paint.Rect) {}
func (bare) Board() screen.Board        { return nil }

func (p *page) Menus() screen.Menus { return p.content().Menus() }
func (p *page) Moving() bool        { return p.work.moving() || p.panel().Moving() }
func (p *page) Leave()              { p.content().Leave() }

func (p *page) Tick(dt time.Duration) {
	p.work.tick(dt)
	p.panel().Tick(dt)
}

func (p *page) Awaited() ui.ID {
	if box := p.content().Awaited(); box != (ui.ID{}) {
		return box
	}
	if question := p.question(); question != nil && question.Answer.Type != nil && !p.work.Solved && !p.play.alone {
		return step.GuessID
	}
	return ui.ID{}
}

func (p *page) Bindings() []ui.Binding {
	keys := []ui.Binding{
		ui.Bind(words.Get("keys.next-page"), p.goOn, "Ctrl+PageDown"),
		ui.Bind(words.Get("keys.last-page"), p.goBack, "Ctrl+PageUp"),
		scrollKeys(&p.scrolled.question, &p.scrolled.response, &p.tab.Folder.troubleScroll),
	}
	if !p.play.alone {
		keys = append(keys, ui.Bind(words.Get("lesson.hint"), func() { p.work.nextHint(p.question()) }, "Ctrl+h"))
	}
	if p.mayContinue() {
		keys = append(keys, ui.Bind(words.Get("keys.check"), p.goOn, "Enter"))
	} else if p.stage == nil && !p.play.isTask() {
		keys = append(keys, ui.Bind(words.Get("keys.check"), p.check, "Enter"))
	}
	return append(keys, p.panel().Bindings()...)
}

// mayContinue reports whether the part that is showing is done.
func (p *page) mayContinue() bool {
	if p.play.alone {
		return p.play.reached()
	}
	return p.work.Solved
}

// goOn leads from the toy to the question, and from there to the next page.
func (p *page) goOn() {
	if p.play.alone {
		p.showPart(false)
	} else {
		p.turn(1)
	}
}

func (p *page) goBack() {
	if p.source.ToyFirst() && !p.play.alone {
		p.showPart(true)
	} else {
		p.turn(-1)
	}
}

func (p *page) showPart(toy bool) {
	p.Leave()
	p.env.Hush()
	p.play.alone, p.scrolled = toy, scrolls{}
	p.Enter()
}

// turn goes some pages on or back. Before a lesson is the list, and after it its ending.
func (p *page) turn(by int) {
	pages := p.source.Lesson.Pages
	if at := slices.Index(pages, p.source) + by; at >= 0 && at < len(pages) {
		p.tab.Open(pages[at])
	} else if by > 0 {
		p.tab.end(p.source.Lesson)
	} else {
		p.tab.Open(nil)
	}
}

func (p *page) check() { p.work.check(p.question()) }

func (p *page) pickMove(move othello.Move) {
	position, verdict := p.game.Position(), p.tree.Verdict()
	_, err := position.Play(move)
	if p.work.Solved || p.env.Refuse(err) || verdict == nil {
		return
	}
	p.env.Hush()
	value := verdict.ValueOf(move)
	p.work.Solved, p.work.Feedback = value == verdict.Value, screen.Notice{}
	if p.work.Solved {
		p.work.playOut(reason.Playing(position, move))
	} else {
		p.work.Feedback = screen.Warning(words.Get("lesson.wrong-move", words.Move(move), words.Signed(value), words.Side(position.Turn)))
	}
}

// hasAnswer reports whether there is one to show. A teacher may leave it out.
func (p *page) hasAnswer() bool { return p.exercise == nil || p.source.Exercise().Solution != "" }

// showsAnswer reports whether the learner has asked for the model code, and has not changed it since.
func (p *page) showsAnswer() bool { return p.work.Told && p.answer() != nil && p.answer().IsModel() }

// showAnswer does the page's task for the learner.
func (p *page) showAnswer() {
	task := p.source.Task
	switch {
	case p.answer() != nil:
		p.answer().ShowModel()
	case task.Do == course.Choose:
		p.work.choose(slices.IndexFunc(task.Choices, func(c course.Choice) bool { return c.Right }))
	case task.Do == course.PickMove:
		p.work.Solved = true
	case p.stepper != nil:
		p.stepper().Run.Quiz = nil
		p.stepper().Run.Last()
	case p.question() != nil:
		p.work.reveal(p.question())
	}
	p.work.Told = true
}
