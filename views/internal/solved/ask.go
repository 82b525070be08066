package solved

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Ask is a question about every position that can follow a 4×4 game's start, with its answer.
type Ask struct {
	screen.Idle
	analysis *analysis
	whole    *wholeView // nil in a lesson, which has no ready-made questions either
	saved    store.Question
	painter  *painter // nil unless a pattern is being painted
	browser  browser

	isTask     bool // of a lesson's page, which has no board column to paint on
	isVisiting bool // a board has been chosen since the question changed

	positions screen.Job[*solve.Tree, ask.Positions]
	replies   screen.Job[inquiry, reply]
	percent   *atomic.Int64 // of the work under way
	began     time.Time     // that work
	answered  *reply        // the last one without an error, which stays on screen while the question is being mended
}

// inquiry is a question to one solved game.
type inquiry struct {
	ask.Question
	positions *ask.Positions
}

// reply is what came of an inquiry: an answer, or else an error.
type reply struct {
	inquiry
	answer  *ask.Answer
	err     error
	message string // the error in words, or a warning about the answer

	leads         []lead // where no position fits
	leadsAreParts bool   // of the question
}

// NewAsk returns Ask for a lesson's own game and question. A click on a board puts it in that game.
func NewAsk(env screen.Env, g *game.Game, question store.Question) *Ask {
	return newAsk(newAnalysis(env, g), question)
}

func newAsk(a *analysis, question store.Question) *Ask {
	v := &Ask{analysis: a, percent: new(atomic.Int64)}
	v.Restore(store.Work{Question: question})
	return v
}

// Question returns the question as it stands, in the form in which NewAsk takes it.
func (v *Ask) Question() store.Question { return v.saved }

// Answer returns that to the question as it stands, or nil if it has none or Update is having it worked out.
func (v *Ask) Answer() *ask.Answer {
	if r := v.reply(); r != nil {
		return r.answer
	}
	return nil
}

// Claim returns the claim in force: the user's, or else the one that suits the answer on screen.
func (v *Ask) Claim() ask.Claim {
	if v.saved.Claim == "" && v.answered != nil {
		return v.answered.answer.Claim()
	}
	return cmp.Or(ask.Claim(v.saved.Claim), ask.AlwaysWins)
}

// Save implements screen.Saver.
func (v *Ask) Save(work *store.Work) { work.Question = v.saved }

// Restore implements screen.Saver.
func (v *Ask) Restore(work store.Work) {
	v.saved = cmp.Or(work.Question, store.Question{Source: ask.AllCorners})
	v.saved.Language = screen.Known(v.saved.Language, "go", "c")
	if !slices.Contains(ask.Claims(), ask.Claim(v.saved.Claim)) {
		v.saved.Claim = ""
	}
}

func (v *Ask) question() ask.Question {
	if v.saved.Language == "c" {
		return ask.Question{Text: v.saved.Source, Language: lang.C}
	}
	return ask.Question{Text: v.saved.Source, Language: lang.Go}
}

func (v *Ask) inquiry() inquiry { return inquiry{v.question(), v.positions.Known(v.analysis.tree())} }

// reply returns that to the question as it stands, or nil while it is being worked out.
func (v *Ask) reply() *reply { return v.replies.Known(v.inquiry()) }

// write takes a question that the user has typed.
func (v *Ask) write(text string) {
	v.saved.Source = text
	if !v.question().IsBlank() {
		v.saved.Typed = text
	}
	v.browser, v.isVisiting = browser{}, false
	v.analysis.env.Changed()
}

// replace takes a question that was painted or picked.
func (v *Ask) replace(text string) {
	v.saved.Source, v.saved.Claim = text, ""
	v.browser, v.isVisiting = browser{}, false
	v.analysis.env.Changed()
}

func (v *Ask) setClaim(claim ask.Claim) {
	v.saved.Claim, v.browser.scroll = string(claim), 0
	v.analysis.env.Changed()
}

// visit puts a position on the board.
func (v *Ask) visit(node *solve.Node) {
	v.painter, v.isVisiting = nil, true
	v.analysis.visit(node.Route())
}

// Update implements screen.Screen.
func (v *Ask) Update() {
	a := v.analysis
	if v.whole != nil {
		a.updateCensus()
	} else {
		a.update()
	}
	if tree := a.tree(); tree != nil {
		v.positions.Ask(a.env.Background, tree, func(context.Context) *ask.Positions { return ask.NewPositions(tree) })
	}
	q := v.inquiry()
	if v.answered != nil && v.answered.positions != q.positions {
		v.answered, v.browser = nil, browser{}
	}
	if q.positions == nil {
		return
	}
	if v.replies.Question() != q {
		v.percent, v.began = new(atomic.Int64), time.Now()
	}
	percent := v.percent
	r := v.replies.Overtake(a.env.Background, q, func(ctx context.Context) *reply { return q.settle(ctx, percent) })
	switch {
	case r == nil:
		a.env.Pulse()
	case r.err == nil:
		v.answered = r
	case v.answered == nil:
		v.answered = &reply{inquiry: inquiry{positions: q.positions}, answer: q.positions.All()}
	}
	if v.answered != nil {
		v.browser.update(v.answered.answer, v.Claim())
	}
}

func (q inquiry) settle(ctx context.Context, percent *atomic.Int64) *reply {
	answer, err := q.positions.Ask(ctx, q.Question, percent)
	if err != nil {
		return &reply{inquiry: q, err: err, message: words.BadQuestion(q.Question, err)}
	}
	r := &reply{inquiry: q, answer: answer, message: words.Trap(q.Question)}
	if answer.Total() == 0 {
		r.leads, r.leadsAreParts = q.leads(ctx)
	}
	return r
}

// Leave implements screen.Screen.
func (v *Ask) Leave() { v.painter = nil }

// Board implements screen.Screen.
func (v *Ask) Board() screen.Board {
	if v.painter != nil {
		return v.painter
	}
	return v.analysis.valuedColumn()
}

// Draw implements screen.Screen.
func (v *Ask) Draw(f *ui.Frame, r paint.Rect) {
	v.drawQuestion(f, f.Card(r.CutTop(130, ui.Gap), ui.Pad, ui.Gap))
	if v.answered == nil || (v.whole != nil && v.analysis.census() == nil) {
		drawWaiting(f, f.Card(r, 0, 0))
		return
	}
	if v.answered.answer.Total() == 0 && !v.showsPosition() {
		v.drawNone(f, f.Card(r, ui.Wide, ui.Pad))
		return
	}
	if v.showsPosition() {
		v.drawPosition(f, r.CutTop(max(r.H*0.4, 190), ui.Gap))
	} else {
		v.drawAnswer(f, f.Card(r.CutTop(min(max(r.H*0.28, 132), 180), ui.Gap), ui.Wide, ui.Gap))
	}
	switch {
	case v.answered.answer.Total() == 0:
		v.drawNone(f, f.Card(r, ui.Wide, ui.Pad))
	case v.browser.perfect:
		v.whole.drawPerfectGames(f, f.Card(r, ui.Pad, ui.Pad), &v.browser.scroll)
	case v.whole != nil && v.answered.IsBlank():
		v.whole.drawPage(f, r, v.listPerfectGames)
	default:
		v.drawFindings(f, f.Card(r, ui.Pad, ui.Gap))
	}
}

func (v *Ask) listPerfectGames() {
	v.replace("")
	v.painter, v.browser.perfect = nil, true
}

// Bindings implements screen.Screen.
func (v *Ask) Bindings() []ui.Binding {
	const page = 2 * boardPitch
	nextClaim := func() {
		claims := ask.Claims()
		v.setClaim(claims[(slices.Index(claims, v.Claim())+1)%len(claims)])
	}
	keys := []ui.Binding{
		ui.Bind(words.Get("ask.key-type"), func() { v.analysis.env.Focus(questionBox) }, "/"),
		ui.Bind(words.Get("ask.key-claim"), nextClaim, "l"),
		ui.Bind(words.Get("keys.scroll-down"), func() { v.browser.scroll += page }, "Down", "PageDown"),
		ui.Bind(words.Get("keys.scroll-up"), func() { v.browser.scroll -= page }, "Up", "PageUp"),
	}
	if v.isTask {
		return keys
	}
	return slices.Insert(keys, 1, ui.Bind(words.Get("ask.key-paint"), v.togglePainting, "o"))
}
