package labs

import (
	"math/bits"
	"strconv"

	"bitflip/bitops/magic"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawSearch draws the search for a magic: its controls, the table as the last constant filled it, and what went wrong.
func (l *sliders) drawSearch(f *ui.Frame, r paint.Rect) {
	search, row := l.search(), r.CutTop(30, ui.Gap)
	run := ui.Button{ID: ui.Named("run"), Label: words.Get("magic.run"), Main: true, Click: func() { l.running = !l.running }}
	if l.running {
		run.Label = words.Get("quiz.stop")
	}
	f.Button(row.CutLeft(80, ui.Tight), run)
	f.ButtonLeft(&row, ui.Button{ID: ui.Named("try"), Label: words.Get("magic.try"), Disabled: l.running, Click: l.tryNext})
	f.Label(row.CutLeft(44, ui.Snug), words.Get("magic.seed"), f.Quiet(ui.Small).Righted())
	f.Field(row.CutLeft(80, ui.Pad), ui.Field{
		ID:      ui.Named("seed"),
		Value:   strconv.FormatUint(l.seed, 10),
		Size:    ui.Small,
		Refusal: l.desk.env.Notice.Text,
		Submit:  l.setSeed,
	})
	f.Field(row, ui.Field{
		ID:           ui.Named("constant"),
		Placeholder:  words.Get("magic.paste"),
		Size:         ui.Small,
		SubmitsPaste: true,
		Refusal:      l.desk.env.Notice.Text,
		Submit:       l.testConstant,
	})

	total := words.Int(len(search.Occupancies))
	about := words.Get("magic.about-search", total)
	f.Paragraph(r.CutTop(f.Height(about, r.W, f.Sans(ui.Body)), ui.Gap), about, f.Sans(ui.Body))
	if trial := l.trial; trial != nil {
		text := words.Get("magic.try-n", words.Int(search.Tries))
		if l.pasted {
			text = words.Get("magic.yours")
		}
		verdict, hue := "magic.found", f.Accent
		if !trial.IsMagic() {
			verdict, hue = "magic.failed", f.Loss
		}
		clash := search.Index(trial.Clash[0], trial.Constant)
		text = words.Get(verdict, text, words.Hex(othello.Eight, trial.Constant), total, words.Int(trial.Placed), words.Int(clash))
		f.Callout(r.CutTop(62, ui.Gap), text, hue, ui.Body)
	}
	if l.trial != nil && l.pasted && !l.trial.IsMagic() {
		f.Callout(r.CutTop(62, ui.Gap), l.works, f.Input, ui.Body)
	}
	size := min(r.H-24, r.W/2)
	left := r.CutLeft(size, ui.Margin)
	f.Label(left.CutTop(14, ui.Gap), words.Get("magic.table", total), f.Quiet(ui.Small))
	l.drawTable(f, left.CutTop(size, 0), search)
	r.H = size + 22
	trial := l.trial
	switch {
	case trial == nil:
	case trial.IsMagic():
		bitview.Number(f, ui.Named("magic"), r.CutTop(22, ui.Tight), words.Hex(othello.Eight, trial.Constant), f.Mono(ui.Large).Centred())
		side := min(r.W, r.H, 240)
		drawFolded(f, ui.Named("constant.bit"), r.Centre().Box(side, side), stage{word: trial.Constant, hue: f.Mask})
	default:
		for i, occupied := range trial.Clash {
			stages := []stage{
				{"magic.clash", occupied, f.Input, magic.Mask(l.piece, l.cell)},
				{"magic.clash-attacks", magic.ByWalking(occupied, l.piece, l.cell), f.Result, 0},
			}
			for j, s := range stages {
				box := r.Row(i, 2, ui.Snug).Column(j, 2, ui.Pad)
				f.Label(box.CutTop(18, ui.Hair), words.Get(s.key, words.Int(i+1)), f.Sans(ui.Small).In(s.hue.Ink).Centred())
				drawFolded(f, ui.ID{Name: "clash", Index: 2*i + j}, box.Centre().Box(min(box.W, box.H), min(box.W, box.H)), s)
			}
		}
	}
}

// drawTable draws an entry for each index, filling as the occupancies are placed.
func (l *sliders) drawTable(f *ui.Frame, r paint.Rect, search *magic.Search) {
	width := bits.Len(uint(len(search.Occupancies))) - 1
	across, down := 1<<((width+1)/2), 1<<(width/2)
	r.W, r.H = float64(across)*f.Snap(r.W/float64(across)), float64(down)*f.Snap(r.H/float64(down))
	entry := func(index int) paint.Rect { return r.Row(index/across, down, 0).Column(index%across, across, 0) }
	f.Fill(r, f.Cell)
	trial, phase := l.trial, l.desk.motion()
	if trial == nil {
		return
	}
	for _, occupied := range search.Occupancies[:int(phase*float64(trial.Placed))] {
		box := entry(search.Index(occupied, trial.Constant))
		box.W, box.H = box.W-1, box.H-1
		f.Fill(box, f.Accent.Ink)
	}
	if !trial.IsMagic() && phase >= 1 {
		clash := entry(search.Index(trial.Clash[0], trial.Constant))
		f.Fill(clash, f.Loss.Fill)
		f.Outline(clash.Inset(-ui.Snug, -ui.Snug), 12, 2, f.Loss.Ink)
	}
}
