package shell

import (
	"bytes"

	"bitflip/assets"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

type aboutBox struct {
	open   bool
	scroll float64
}

func (a *aboutBox) draw(f *ui.Frame) {
	if !a.open {
		return
	}
	box, dismiss := f.View().Centre().Box(720, 560), func() { a.open = false }
	f.PopUp(box, dismiss, func() {
		r := box.Inset(ui.Margin, ui.Margin)
		title := r.CutTop(32, ui.Tight)
		f.ButtonRight(&title, ui.Button{ID: ui.Named("close"), Label: words.Get("shell.close"), Click: dismiss})
		f.Label(title, words.Get("window.title")+" "+words.Version(), f.Bold(ui.Title))
		f.Paragraph(r.CutTop(44, ui.Gap), words.Get("about.purpose"), f.Sans(ui.Large))
		fonts := [][]byte{assets.FyneFontsNotice, assets.SansLicence, assets.MonoLicence, assets.JapaneseLicence}
		licences := bytes.Join(fonts, []byte("\n"))
		notices := words.Get("about.notices") + "\n\n" + string(licences)
		f.Scroller(r, ui.Named("notices"), &a.scroll, f.Height(notices, r.W-16, f.Quiet(ui.Small)), func(content paint.Rect) {
			content.W -= 16
			f.Paragraph(content, notices, f.Quiet(ui.Small))
		})
	})
}

func drawExport(f *ui.Frame, task *screen.Export) {
	box := f.View().Centre().Box(380, 130)
	f.PopUp(box, task.Cancel, func() {
		busy, cancel := ui.Named("busy"), ui.Named("cancel")
		f.Add(ui.Region{ // a stray click or Enter cancels nothing
			ID: busy, Rect: f.View(), Drag: func(_, _ paint.Point, _ bool) {}, Key: func(key ui.Key) bool { return key == "Enter" },
		})
		if !f.Focused(cancel) {
			f.Focus(busy)
		}
		r, percent := box.Inset(ui.Margin, ui.Wide), int(task.Percent.Load())
		f.Label(r.CutTop(24, ui.Gap), words.Get("export.progress", words.Int(percent)), f.Sans(ui.Large))
		f.Progress(r.CutTop(8, ui.Wide), percent)
		f.ButtonRight(&r, ui.Button{ID: cancel, Label: words.Get("proof.cancel"), Click: task.Cancel})
	})
}
