package workbench

import (
	"context"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/dialect"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Pane is the editor and the stepper on a player's draft, for a screen that judges it in its own way.
type Pane struct {
	*bench
	name   string
	copied string // the last text that was one of ours, and so is not worth keeping
}

// Checked is a pane's draft after it has been read. Two of one reading are equal.
type Checked struct {
	Func *lang.Func // nil if the text has a fault, which the pane shows
}

// Objection is what the pane's owner has to say about a place in the code. The zero value says nothing.
type Objection struct {
	Text string
	Span lang.Span
}

// NewPane opens the draft that Drafts.Player has for a name. An empty starter is the usual one.
func NewPane(env screen.Env, drafts *Drafts, name, starter string) *Pane {
	drafts.starters[playerID(name)] = starter
	start := game.New(env, notation.Game{Start: othello.Start()})
	return &Pane{bench: newBench(env, start, drafts, playerID(name)), name: name}
}

// Check has the text read in the background, and returns nil until that is done.
func (p *Pane) Check() *Checked {
	q := p.drafts.Player(p.name).question
	b := p.checker.builds.Overtake(p.env.Background, q, func(ctx context.Context) *build { return compileUntil(ctx, q) })
	switch {
	case b == nil:
		return nil
	case b.Err != nil:
		return &Checked{}
	}
	return &Checked{Func: b.Kernel.Func}
}

// Calls returns the learner's solved exercises that a function of theirs calls.
func (p *Pane) Calls(fn *lang.Func) []course.Solved { return p.drafts.Answers().Called(fn) }

// Inspect shows beside each line what it makes of a position.
func (p *Pane) Inspect(position othello.Position, isCounterexample bool) {
	if position != p.game.Position() {
		p.game = game.New(p.env, notation.Game{Start: position})
	}
	p.inspect(p.checker.builds.Known(p.drafts.Player(p.name).question))
	p.view.inspector.fails = isCounterexample
}

// Step has a stepper take a player through a position. It opens at the fault if there is one that can be seen.
func (p *Pane) Step(kernel *tutorials.Kernel, position othello.Position, caption game.Caption) {
	setup := step.Setup{Kernel: kernel, Inputs: sides(), On: position}
	p.stepping.startOn(setup, game.Fixed(p.env, notation.Game{Start: position}, caption), nil, func() {
		run := p.Stepper().Run
		switch {
		case run.Fault == nil:
		case run.Fault.Cause == trace.TooManySteps: // a sound search can be too long for a trace
			p.env.Say(words.Get("player.long-run", words.Int(trace.MaxSteps)))
		case !run.Fault.IsLimit():
			p.Stepper().ShowStep(len(run.Steps)-1, 0)
		}
	})
}

// sides are a player's inputs, whatever it calls its parameters.
func sides() []string { return []string{"own", "opp"} }

// Keys lists those of the editor, or of the stepper while there is one.
func (p *Pane) Keys() []ui.Binding {
	if p.Stepper() != nil {
		return append(p.Stepper().Bindings(), ui.Bind(words.Get("player.leave"), p.backToEditor, "Escape"))
	}
	keys := []ui.Binding{ui.Bind(words.Get("bench.save-as"), p.saveAs, "Ctrl+s")}
	if p.formats() {
		keys = append(keys, ui.Bind(words.Get("bench.format"), p.format, "Ctrl+Shift+f"))
	}
	keys = append(keys, ui.Bind(words.Get("editor.key-round"), p.nextRound, "Ctrl+r"))
	return append(keys, ui.EditorKeys()...)
}

// DrawStepper draws the stepper, under a button that leads back.
func (p *Pane) DrawStepper(f *ui.Frame, r paint.Rect) {
	p.Stepper().DrawInPlace(f, r, words.Get("player.leave"), p.backToEditor)
}

// DrawEditor draws the code, and under it the first thing that is wrong with it. If nothing is, aside draws there.
func (p *Pane) DrawEditor(f *ui.Frame, r paint.Rect, objection Objection, aside func(paint.Rect)) {
	b := p.checker.build()
	remarks := p.remarks(f, b)
	if objection.Text != "" && b != nil && b.Err == nil {
		remarks = slices.Insert(remarks, 0, remark{text: objection.Text, span: objection.Span, hue: f.Loss})
	}
	if remarks == nil { // in the remark's place, so that the editor keeps its size
		aside(r.CutBottom(remarkHeight, ui.Snug))
	}
	p.drawEditor(f, r, b, remarks)
}

// DrawBar draws the choice of language, and the menu of the draft. It offers to copy each of ours, unless that is nil.
func (p *Pane) DrawBar(f *ui.Frame, r paint.Rect, ours func() []ui.Item) {
	for _, language := range []lang.Language{lang.Go, lang.C} {
		f.Button(r.CutLeft(44, ui.Tight), ui.Button{
			ID: ui.Named("language." + languageKeys[language]), Label: dialect.Of(language).Name,
			Chosen: isGo(p.language()) == isGo(language), Click: func() { p.switchTo(language) },
		})
	}
	f.MenuRight(&r, ui.Named("source"), words.Get("bench.file"), p.draftItems)
	if ours != nil {
		f.MenuRight(&r, ui.Named("copy"), words.Get("player.copies"), ours)
	}
}

func isGo(language lang.Language) bool { return language == lang.Go }

func (p *Pane) draftItems() []ui.Item {
	items := []ui.Item{
		{Label: words.Get("bench.start-over"), Note: words.Get("player.keeps"), Click: func() { p.swap(p.starter(p.language())) }},
		{Label: words.Get("bench.save-as"), Click: p.saveAs},
	}
	if p.formats() {
		items = append(items, ui.Item{Label: words.Get("bench.format"), Click: p.format})
	}
	const mostListed = 12 // the Workbench lists them all
	tries := p.drafts.tries(p.id)
	for i, try := range tries[max(len(tries)-mostListed, 0):] {
		draft := p.drafts.get(try)
		language := dialect.Of(languageOf(draft)).Name
		note := words.Count("player.lines", strings.Count(strings.TrimSpace(draft.Source), "\n")+1, language)
		items = append(items, ui.Item{Label: p.drafts.title(try), Note: note, Ruled: i == 0, Click: func() { p.bringBack(try) }})
	}
	return items
}

func (p *Pane) starter(language lang.Language) string {
	given := p.drafts.fresh(p.id)
	if isGo(languageOf(given)) == isGo(language) {
		return given.Source
	}
	if p.drafts.starters[p.id] != "" {
		return blankPlayer(language)
	}
	return playerStarter(language)
}

// switchTo brings back the newest try in a language, or else its starter.
func (p *Pane) switchTo(language lang.Language) {
	if isGo(lang.Detect(p.Draft().Source)) == isGo(language) {
		return
	}
	for _, try := range slices.Backward(p.drafts.tries(p.id)) {
		if isGo(languageOf(p.drafts.get(try))) == isGo(language) {
			p.bringBack(try)
			return
		}
	}
	p.swap(p.starter(language))
}

func (p *Pane) bringBack(try draftID) {
	source := p.drafts.get(try).Source
	p.drafts.remove(try)
	p.swap(source)
}

// Copy puts one of our players in the editor, as Pick.
func (p *Pane) Copy(fn *lang.Func) { p.Show(asPick(fn)) }

// Show puts code that is not the learner's in the editor.
func (p *Pane) Show(source string) {
	p.swap(source)
	p.copied = source
}

// swap replaces the text, and keeps the old one as a try if the learner has worked on it.
func (p *Pane) swap(source string) {
	old := p.Draft().Source
	untouched := []string{source, p.copied, p.starter(lang.Go), p.starter(lang.C)}
	p.env.Hush()
	if strings.TrimSpace(old) != "" && !slices.Contains(untouched, old) {
		p.env.Say(words.Get("player.kept", p.drafts.title(p.drafts.setAside(p.id))))
	}
	p.replace(source)
}
