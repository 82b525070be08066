package chooser

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

var nameID = ui.Named("file-name")

// Draw draws the box, if a file is being chosen.
func (c *Chooser) Draw(f *ui.Frame) {
	if c.request == nil {
		return
	}
	box, action := f.View().Centre().Box(640, 540), words.Get("chooser.open")
	if c.saving {
		action = words.Get("chooser.save")
	}
	hint := words.Get("chooser.hint")
	if c.wantsFolder() {
		action, hint = c.action, words.Get("chooser.folder-hint", c.action)
	}
	f.PopUp(box, c.Cancel, func() {
		r := box.Inset(ui.Margin, ui.Wide)
		f.Label(r.CutTop(28, ui.Snug), cmp.Or(c.title, action), f.Bold(ui.Heading))
		top := r.CutTop(32, ui.Snug)
		f.Field(top.CutLeft(top.W-180, ui.Snug), ui.Field{
			ID: nameID, Value: c.name, Size: ui.Body, Placeholder: words.Get("chooser.name"), Cancel: c.Cancel,
			Change: func(text string) { c.name, c.filter, c.problem, c.scroll = text, strings.ToLower(text), "", 0 },
			Submit: func(text string) bool { c.choose(text); return true },
		})
		accept := ui.Button{ID: ui.Named("choose"), Label: action, Main: true, Click: func() { c.choose(c.name) }}
		f.Button(top.Column(0, 2, ui.Snug), accept)
		f.Button(top.Column(1, 2, ui.Snug), ui.Button{ID: ui.Named("cancel"), Label: words.Get("proof.cancel"), Click: c.Cancel})
		note := r.CutTop(40, ui.Snug)
		if c.problem != "" {
			f.Callout(note, c.problem, f.Loss, ui.Body)
		} else {
			f.Paragraph(note.Inset(ui.Hair, ui.Hair), hint, f.Quiet(ui.Small))
		}
		place := r.CutTop(28, ui.Snug)
		f.ButtonRight(&place, ui.Button{ID: ui.Named("up"), Label: words.Get("chooser.up"), Click: func() { c.choose("..") }})
		if c.offersFolder() {
			open := func() { c.accept(c.folder) }
			f.ButtonRight(&place, ui.Button{ID: ui.Named("choose-folder"), Label: words.Get("chooser.folder"), Click: open})
		}
		f.Label(place, tail(c.folder, int(place.W/f.Width("0", f.Mono(ui.Small)))-4), f.Mono(ui.Small))
		c.drawEntries(f, r)
	})
}

// tail keeps the end of a long path, which says the most.
func tail(path string, most int) string {
	if runes := []rune(path); len(runes) > most {
		return "…" + string(runes[len(runes)-most+1:])
	}
	return path
}

func (c *Chooser) drawEntries(f *ui.Frame, r paint.Rect) {
	const pitch = 26
	shown := slices.DeleteFunc(slices.Clone(c.entries), func(e entry) bool { return !strings.HasPrefix(strings.ToLower(e.name), c.filter) })
	f.Round(r, 6, f.Window)
	if len(shown) == 0 {
		f.Label(r, words.Get("chooser.nothing"), f.Quiet(ui.Body).Centred())
	}
	f.Scroller(r.Inset(ui.Tight, ui.Tight), ui.Named("files"), &c.scroll, pitch*float64(len(shown)), func(content paint.Rect) {
		for i := int(c.scroll / pitch); i < min(len(shown), int((c.scroll+r.H)/pitch)+1); i++ {
			row := paint.Rect{X: content.X, Y: content.Y + pitch*float64(i), W: content.W - ui.Pad, H: pitch}
			name, style := shown[i].name, f.Sans(ui.Body)
			if f.Pointing(row) {
				f.Round(row, 5, f.Raised)
			}
			label := words.Plain(name, 70)
			if shown[i].isFolder {
				label, style = label+string(filepath.Separator), f.Bold(ui.Body)
			}
			f.Label(row.Inset(ui.Gap, 0), label, style)
			choose := func() { c.choose(filepath.Join(c.folder, name)) }
			f.Add(ui.Region{ID: ui.ID{Name: "file", Index: i}, Rect: row, TabStop: true, Click: choose})
		}
	})
}
