package lessons

import (
	"cmp"

	"bitflip/tutorials/course"
	"bitflip/views/internal/engine"
	"bitflip/views/internal/store"
)

// Standing returns how a page's code came to pass, or "" if it never has.
func (t *Tab) Standing(page *course.Page) store.Standing {
	if !t.Done(page) {
		return ""
	}
	return cmp.Or(t.standings[page.ID], store.Solved)
}

// answer is the code on a page that asks for some.
type answer interface {
	Passed() bool
	AtPar() bool
	IsModel() bool
	ShowModel()
}

// answer returns nil for a page that asks for no code.
func (p *page) answer() answer {
	code, _ := p.stage.(answer)
	return code
}

// noteStanding records that of the open page. A revealed answer stays so until other code passes, but par once earned is kept
// through a look at the model.
func (t *Tab) noteStanding(p *page) {
	code := p.answer()
	if code == nil {
		return
	}
	before := t.standings[p.source.ID]
	now := before
	switch {
	case code.IsModel() && before != store.AtPar && (p.work.Told || before == store.Revealed):
		now = store.Revealed
	case !code.Passed():
	case code.AtPar():
		now = store.AtPar
	default:
		now = store.Solved
	}
	if now != before {
		t.standings[p.source.ID] = now
		t.env.Changed()
	}
}

// diagram returns the engine so far. A part that is built runs when it is chosen, and any other leads to its page.
func (t *Tab) diagram(ringed *course.Lesson) engine.Diagram {
	return engine.Diagram{Standing: t.Standing, Lesson: ringed, Choose: func(part *course.Part) {
		if t.Done(part.Page) {
			t.present(newShowcase(t, part))
		} else {
			t.Open(part.Page)
		}
	}}
}

// crown returns the highest built part that runs in a game, or nil.
func (t *Tab) crown() (highest *course.Part) {
	for _, part := range course.Parts() {
		if part.Role.InGame() && t.Done(part.Page) {
			highest = part
		}
	}
	return highest
}
