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
		r := box.Inset(28, 20)
		title := r.CutTop(32, 4)
		f.ButtonRight(&title, ui.Button{ID: ui.Named("close"), Label: words.Get("shell.close"), Click: dismiss})
		f.Label(title, words.Get("window.title")+" "+words.Version(), f.Bold(20))
		f.Paragraph(r.CutTop(44, 8), words.Get("about.purpose"), f.Sans(14.5))
		licences := bytes.Join([][]byte{assets.FyneFontsNotice, assets.SansLicence, assets.MonoLicence, assets.JapaneseLicence}, []byte("\n"))
		notices := words.Get("about.notices") + "\n\n" + string(licences)
		f.Scroller(r, ui.Named("notices"), &a.scroll, f.Height(notices, r.W-16, f.Quiet(13)), func(content paint.Rect) {
			content.W -= 16
			f.Paragraph(content, notices, f.Quiet(13))
		})
	})
}

func drawExport(f *ui.Frame, task *screen.Export) {
	box := f.View().Centre().Box(380, 130)
	f.PopUp(box, task.Cancel, func() {
		f.Add(ui.Region{ID: ui.Named("busy"), Rect: f.View(), Drag: func(_, _ paint.Point, _ bool) {}}) // a stray click cancels nothing
		r, percent := box.Inset(24, 18), int(task.Percent.Load())
		f.Label(r.CutTop(24, 10), words.Get("export.progress", words.Int(percent)), f.Sans(15))
		f.Progress(r.CutTop(8, 18), percent)
		f.ButtonRight(&r, ui.Button{ID: ui.Named("cancel"), Label: words.Get("proof.cancel"), Click: task.Cancel})
	})
}
