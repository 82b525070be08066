package solved

import (
	"slices"
	"strconv"

	"bitflip/internal/ask"
	"bitflip/othello/solve"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// chart is bars that lead to their positions.
type chart struct {
	id, title string
	bars      []bar
}

type bar struct {
	number       int // under it
	label, about string
	parts        []barPart // from the bottom up
	chosen       bool
	click        func()
}

type barPart struct {
	count int
	fill  paint.Color
}

func (b bar) count() (count int) {
	for _, part := range b.parts {
		count += part.count
	}
	return count
}

func (t *wholeView) drawDiscChart(f *ui.Frame, r paint.Rect, census *solve.Census) {
	c := chart{id: "discs", title: words.Get("whole.by-discs")}
	for discs, nodes := range census.ByDiscs {
		if len(nodes) > 0 || c.bars != nil {
			label := strconv.Itoa(discs)
			c.bars = append(c.bars, bar{
				number: discs, label: label, about: words.Count("whole.by-discs-bar", len(nodes), label),
				parts: []barPart{{len(nodes), f.Accent.Fill}}, click: func() { t.ask(ask.WithDiscs(discs)) },
			})
		}
	}
	c.draw(f, r)
}

func (t *wholeView) drawMarginChart(f *ui.Frame, r paint.Rect, census *solve.Census) {
	c := chart{id: "margin", title: words.Get("whole.by-margin")}
	for margin := -16; margin <= 16; margin++ {
		if margin%2 == 0 || t.scoring == solve.Discs { // with the empty squares given out, a margin is even
			fill, _ := winnerColours(f, margin)
			games, label := census.GamesByMargin[margin], words.Signed(margin)
			c.bars = append(c.bars, bar{
				number: margin, label: label, about: words.Count("whole.by-margin-bar", games, label),
				parts: []barPart{{games, fill}}, click: func() { t.ask(ask.EndingIn(margin)) },
			})
		}
	}
	c.draw(f, r)
}

func (c chart) draw(f *ui.Frame, r paint.Rect) {
	title, labels := r.CutTop(20, ui.Tight), r.CutBottom(15, ui.Hair)
	text, style := c.title, f.Quiet(ui.Small)
	tallest := slices.MaxFunc(c.bars, func(a, b bar) int { return a.count() - b.count() }).count()
	f.Fill(paint.Rect{X: r.X, Y: r.Bottom(), W: r.W, H: 1}, f.Raised)
	for i, bar := range c.bars {
		lane := r.Column(i, len(c.bars), 0)
		if f.Pointing(lane) {
			f.Round(lane, 4, f.Raised)
			text, style = bar.about, f.Sans(ui.Small)
		}
		if bar.chosen {
			f.Outline(lane.Inset(0, -ui.Hair), 4, 2, f.Result.Ink)
		}
		if bar.count() > 0 {
			box := lane.Inset(lane.W/7, 0)
			bar.draw(f, box.CutBottom(max(box.H*float64(bar.count())/float64(tallest), 2), 0))
			f.Add(ui.Region{ID: ui.ID{Name: "bar." + c.id, Index: bar.number}, Rect: lane, Set: "bar." + c.id, Click: bar.click})
		}
		if lane.W > 28 || c.id == "discs" || bar.number%4 == 0 {
			f.Label(labels.Column(i, len(c.bars), 0).Inset(-ui.Gap, 0), bar.label, f.Quiet(ui.Tiny).Centred())
		}
	}
	f.Label(title, text, style)
}

func (b bar) draw(f *ui.Frame, box paint.Rect) {
	rest := box
	for _, part := range b.parts {
		f.Fill(rest.CutBottom(box.H*float64(part.count)/float64(b.count()), 0), part.fill)
	}
	if len(b.parts) == 1 { // it may have a disc's colour, which is close to the panel's
		f.Outline(box, 0, 1, f.DiscRim)
	}
}
