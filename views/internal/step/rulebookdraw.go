package step

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (b *rulebook) Draw(f *ui.Frame, r paint.Rect) {
	const rowHeight = 34
	top := f.Card(r.CutTop(4*rowHeight+2*ui.Gap, ui.Gap), ui.Pad, ui.Gap)
	for _, part := range rules.Parts {
		b.drawPart(f, top.CutTop(rowHeight, 0).Inset(0, ui.Hair), part)
	}
	b.drawSample(f, top.Inset(0, ui.Hair))
	if !b.hasOwnRule() {
		f.Callout(r.CutTop(52, ui.Gap), words.Get("rules.about"), f.Mask, ui.Body)
	}
	b.Trial.Draw(f, r)
}

// drawPart draws a part's name, its menu, and how it stands to the real rule on this board.
func (b *rulebook) drawPart(f *ui.Frame, r paint.Rect, part rules.Part) {
	size, name := b.game.Size(), "rule."+part.String()
	rule, label := b.game.Rules()[size][part], words.Get("rules.real")
	if rule != nil {
		label = words.Plain(rule.Name, 18)
	}
	f.Label(r.CutLeft(92, 0), words.Get("rules."+part.String()), f.Bold(ui.Body))
	f.Menu(r.CutLeft(190, ui.Pad), ui.Named(name), label, func() []ui.Item { return b.items(part) })
	if rule == nil {
		f.Label(r, part.Shape(size), f.Mono(ui.Small).In(f.Muted))
		return
	}
	edit := func() { b.edit(b.applied[size][part]) }
	f.ButtonRight(&r, ui.Button{ID: ui.Named(name + ".edit"), Label: words.Get("game.edit"), Click: edit})
	if rule.Err == nil {
		pick := func() { b.picked = &part }
		stepped := b.shown.rule == rule
		f.ButtonRight(&r, ui.Button{ID: ui.Named(name + ".step"), Label: words.Get("rules.step"), Chosen: stepped, Click: pick})
	}
	key, style := "rules.agrees", f.Quiet(ui.Body)
	switch finding, found := b.finding(part); {
	case rule.Err != nil:
		key, style = "rules.unusable", f.Sans(ui.Body).In(f.Loss.Ink)
	case !found:
		key = "rules.unasked"
	case finding.Err != nil:
		key, style = "rules.fails", f.Sans(ui.Body).In(f.Loss.Ink)
	case finding.Wrong():
		key, style = "rules.differs", f.Sans(ui.Body).In(f.Loss.Ink)
	}
	f.Label(r, words.Get(key), style)
}

// drawSample says what games at random have shown.
func (b *rulebook) drawSample(f *ui.Frame, r paint.Rect) {
	found := b.samples.Known(b.sampleQuestion())
	text := words.Get("rules.sample-none", words.Int(rules.SampleGames))
	switch {
	case !b.hasOwnRule():
		text = words.Get("rules.choose")
		f.ButtonRight(&r, ui.Button{ID: ui.Named("wrong-example"), Label: words.Get("rules.example"), Main: true, Click: b.tryExample})
	case found == nil:
		text = words.Get("rules.sampling")
	case found.game != nil:
		text = words.Count("rules.sample-found", len(found.game.Moves))
		if len(found.game.Moves) == 0 {
			text = words.Get("rules.sample-start")
		}
		f.ButtonRight(&r, ui.Button{ID: ui.Named("difference"), Label: words.Get("rules.show"), Click: func() { b.showDifference(found) }})
	}
	f.Label(r, text, f.Quiet(ui.Body))
}
