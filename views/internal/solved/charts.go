package solved

import (
	"slices"
	"strconv"

	"bitflip/othello/solve"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

type bar struct {
	selection
	label string
	count int
	fill  paint.Color
}

func (t *wholeView) drawDiscChart(f *ui.Frame, r paint.Rect, census *solve.Census) {
	var bars []bar
	for discs, nodes := range census.ByDiscs {
		if len(nodes) > 0 || bars != nil {
			bars = append(bars, bar{selection{byDiscs, discs}, strconv.Itoa(discs), len(nodes), f.Accent.Fill})
		}
	}
	t.drawChart(f, r, "whole.by-discs", bars)
}

func (t *wholeView) drawMarginChart(f *ui.Frame, r paint.Rect, census *solve.Census) {
	var bars []bar
	for margin := -16; margin <= 16; margin++ {
		if margin%2 == 0 || t.scoring == solve.Discs { // with the empty squares given out, a margin is even
			fill, _ := winnerColours(f, margin)
			bars = append(bars, bar{selection{byMargin, margin}, words.Signed(margin), census.GamesByMargin[margin], fill})
		}
	}
	t.drawChart(f, r, "whole.by-margin", bars)
}

// drawChart draws bars that lead to their positions. key names its title, and with "-bar" what a bar says.
func (t *wholeView) drawChart(f *ui.Frame, r paint.Rect, key string, bars []bar) {
	title, labels := r.CutTop(20, ui.Tight), r.CutBottom(15, ui.Hair)
	text, style := words.Get(key), f.Quiet(ui.Small)
	tallest := slices.MaxFunc(bars, func(a, b bar) int { return a.count - b.count }).count
	for i, bar := range bars {
		lane := r.Column(i, len(bars), 0)
		if bar.selection == t.browsing && t.onScreen {
			f.Outline(lane.Inset(0, -ui.Hair), 4, 2, f.Result.Ink)
		}
		if f.Pointing(lane) {
			f.Round(lane, 4, f.Raised)
			text, style = words.Count(key+"-bar", bar.count, bar.label), f.Sans(ui.Small)
		}
		if bar.count > 0 {
			box := lane.Inset(lane.W/7, 0)
			box = box.CutBottom(max(box.H*float64(bar.count)/float64(tallest), 2), 0)
			f.Round(box, 2, bar.fill)
			f.Outline(box, 2, 1, f.DiscRim)
			f.Add(ui.Region{
				ID:      ui.ID{Name: "bar." + string(bar.question), Index: bar.bar},
				Rect:    lane,
				TabStop: t.onScreen,
				Click:   func() { t.browse(bar.selection) },
			})
		}
		if lane.W > 28 || bar.question == byDiscs || bar.bar%4 == 0 {
			f.Label(labels.Column(i, len(bars), 0).Inset(-ui.Gap, 0), bar.label, f.Quiet(ui.Tiny).Centred())
		}
	}
	f.Label(title, text, style)
}
