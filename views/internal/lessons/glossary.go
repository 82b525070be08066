package lessons

import (
	"cmp"
	"slices"
	"strings"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Glossary is the box of terms, which can stand over any tab.
type Glossary struct {
	open   bool
	term   string         // the chosen one's id
	course *course.Course // of the open page, whose terms it adds to ours; or nil
	scroll float64
}

// Show opens the glossary.
func (g *Glossary) Show() { g.open = true }

func (g *Glossary) button() ui.Button {
	return ui.Button{ID: ui.Named("glossary"), Label: words.Get("lesson.glossary"), Click: g.Show}
}

// Draw draws the glossary over any tab, if it is open.
func (g *Glossary) Draw(f *ui.Frame) {
	if !g.open {
		return
	}
	const columns, pitch = 4, 28
	byName := func(a, b course.Term) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }
	terms := slices.SortedFunc(slices.Values(cmp.Or(g.course, course.Ours()).Glossary()), byName)
	rows := (len(terms) + columns - 1) / columns
	box := f.View().Centre().Box(760, min(pitch*float64(rows)+160, f.View().H-2*ui.Pad))
	f.PopUp(box, func() { g.open = false }, func() {
		r := box.Inset(ui.Margin, ui.Wide)
		wanted := cmp.Or(g.term, course.Glossary()[0].ID)
		chosen := terms[max(slices.IndexFunc(terms, func(term course.Term) bool { return term.ID == wanted }), 0)]
		title := r.CutTop(28, ui.Tight)
		f.ButtonRight(&title, ui.Button{ID: ui.Named("close"), Label: words.Get("lesson.close"), Click: func() { g.open = false }})
		f.Label(title, chosen.Name, f.Bold(ui.Heading))
		g.drawProse(f, r.CutTop(84, ui.Pad), course.Markup(chosen.Meaning))
		window := r
		window.W += ui.Pad // for the bar, if a teacher's terms need one
		f.Scroller(window, ui.Named("terms"), &g.scroll, max(r.H, (pitch-ui.Hair)*float64(rows)), func(content paint.Rect) {
			content.W = r.W
			for i, term := range terms {
				f.Button(content.Column(i/rows, columns, ui.Tight).Row(i%rows, rows, ui.Hair), ui.Button{
					ID: ui.Named("entry." + term.ID), Label: term.Name, Chosen: term == chosen, Click: func() { g.term = term.ID },
				})
			}
		})
	})
}
