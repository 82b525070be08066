package solved

import (
	"context"
	"slices"
	"sync/atomic"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
	"bitflip/internal/challenge"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Challenge is Ask on a lesson's page. A question passes if it fits the very positions that the model fits.
type Challenge struct {
	*Ask
	spec  challenge.Spec
	marks screen.Job[*ask.Answer, challenge.Difference]
	mark  *challenge.Difference // of the last question that was marked, so that a key does not make the page flicker
	asked string                // that question
	tries []store.Question
}

// NewChallenge returns Ask with the work on a challenge so far.
func NewChallenge(env screen.Env, spec challenge.Spec, saved store.Condition) *Challenge {
	g := game.New(env, notation.Game{Start: othello.Start()})
	c := &Challenge{Ask: NewAsk(env, g, saved.Question), spec: spec, tries: saved.Tries}
	c.isTask = true
	return c
}

// Update implements screen.Screen.
func (c *Challenge) Update() {
	c.Ask.Update()
	r := c.reply()
	if r == nil {
		return
	}
	if r.err != nil {
		c.mark = nil
		return
	}
	mark := c.marks.Ask(c.analysis.env.Background, r.answer, func(context.Context) *challenge.Difference {
		want, err := r.positions.Ask(context.Background(), ask.Question{Text: c.spec.Solution, Language: lang.Go}, new(atomic.Int64))
		if err != nil {
			panic(err) // the tests ask every model
		}
		return new(challenge.Compare(r.answer, want))
	})
	if mark != nil {
		c.mark, c.asked = mark, r.Text
	}
}

// Passed reports whether the last question to be marked is right.
func (c *Challenge) Passed() bool { return c.mark != nil && len(c.mark.Extra)+len(c.mark.Missing) == 0 }

// AtPar is false, as a question has no par.
func (c *Challenge) AtPar() bool { return false }

// IsModel reports whether the model is the question, or is what was last marked.
func (c *Challenge) IsModel() bool {
	return challenge.SameCode(c.saved.Source, c.spec.Solution) || (c.Passed() && challenge.SameCode(c.asked, c.spec.Solution))
}

// ShowModel puts the model in the box, and keeps the learner's own condition as a try.
func (c *Challenge) ShowModel() { c.swap(store.Question{Source: c.spec.Solution, Language: "go"}) }

// Condition returns the work so far, in the form in which NewChallenge takes it.
func (c *Challenge) Condition() store.Condition {
	return store.Condition{Question: store.Question{Source: c.saved.Source, Language: c.saved.Language}, Tries: c.tries}
}

func (c *Challenge) swap(next store.Question) {
	isNotOwn := func(q store.Question) bool {
		return slices.Contains([]string{"", c.spec.Start, c.spec.Solution}, q.Source)
	}
	c.tries = slices.DeleteFunc(c.Condition().Replaced(next).Tries, isNotOwn)
	c.saved.Language = next.Language
	c.replace(next.Source)
}

func (c *Challenge) tryItems() (items []ui.Item) {
	for _, try := range slices.Backward(c.tries) {
		items = append(items, ui.Item{Label: words.Plain(try.Source, 60), Click: func() { c.swap(try) }})
	}
	return items
}

// Board implements screen.Screen. A chosen position is drawn in the place of the chart instead.
func (c *Challenge) Board() screen.Board { return nil }

// Draw implements screen.Screen.
func (c *Challenge) Draw(f *ui.Frame, r paint.Rect) {
	row := r.CutTop(44, ui.Gap)
	if len(c.tries) > 0 {
		bar := row.Inset(0, 7)
		f.MenuRight(&bar, ui.Named("tries"), words.Get("challenge.tries"), c.tryItems)
		row.W = bar.W - ui.Tight
	}
	c.drawVerdict(f, row)
	c.Ask.Draw(f, r)
}

func (c *Challenge) drawVerdict(f *ui.Frame, r paint.Rect) {
	wrong := func(key string, nodes []*solve.Node) {
		label := words.Get("challenge.show-one")
		room := r.CutRight(f.ButtonWidth(label), ui.Gap)
		f.Button(room.Centre().Box(room.W, 30), ui.Button{ID: ui.Named("show-one"), Label: label, Click: func() { c.visit(nodes[0]) }})
		f.Callout(r, words.Count(key, len(nodes)), f.Result, ui.Body)
	}
	switch {
	case c.mark == nil || c.isSlow():
		f.Callout(r, words.Get("challenge.unasked"), f.Input, ui.Body)
	case len(c.mark.Extra) > 0:
		wrong("challenge.extra", c.mark.Extra)
	case len(c.mark.Missing) > 0:
		wrong("challenge.missing", c.mark.Missing)
	default:
		f.Callout(r, words.Get("challenge.asked"), f.Accent, ui.Body)
	}
}

// showsPosition reports whether a board has been chosen on a page that has no column for it.
func (v *Ask) showsPosition() bool { return v.isTask && v.isVisiting }

// drawPosition draws the chosen board, and a way back to the chart.
func (v *Ask) drawPosition(f *ui.Frame, r paint.Rect) {
	column := v.analysis.valuedColumn()
	column.Footer = &game.Footer{Height: 28, Draw: func(f *ui.Frame, r paint.Rect) {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("chart"), Label: words.Get("challenge.chart"), Click: func() { v.isVisiting = false }})
	}}
	column.DrawStrip(f, r)
}
