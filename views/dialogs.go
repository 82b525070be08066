package views

import (
	"image/color"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
)

// fileDialogs is state.Files by Fyne's dialogs.
type fileDialogs struct {
	view   *view
	window fyne.Window
}

func (d fileDialogs) Create(suggested string, then func(string, io.WriteCloser, error)) {
	chooser := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		d.answer(func() {
			if err != nil {
				then("", nil, err)
			} else if file != nil {
				then(file.URI().Name(), file, nil)
			}
		})
	}, d.window)
	chooser.SetFileName(suggested)
	d.show(chooser)
}

func (d fileDialogs) Open(then func(string, io.ReadCloser, error)) {
	d.show(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		d.answer(func() {
			if err != nil {
				then("", nil, err)
			} else if file != nil {
				then(file.URI().Name(), file, nil)
			}
		})
	}, d.window))
}

func (d fileDialogs) show(chooser *dialog.FileDialog) {
	variant := theme.VariantDark
	if d.view.shell.Light {
		variant = theme.VariantLight
	}
	fyne.CurrentApp().Settings().SetTheme(fixedVariant{theme.DefaultTheme(), variant})
	d.window.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) {
		if e.Name == fyne.KeyEscape {
			chooser.Hide()
			d.answer(func() {})
		}
	})
	chooser.Show()
	d.window.Canvas().Unfocus()
	chooser.Resize(fyne.NewSize(d.view.Size().Width*0.7, d.view.Size().Height*0.75))
}

// answer acts on the user's choice, and gives the keys back to the window.
func (d fileDialogs) answer(act func()) {
	d.window.Canvas().Focus(d.view)
	d.view.do(func() {
		d.view.shell.Surface.Invalidate()
		act()
	})
}

// fixedVariant makes a dialog dark or light as the window is, whatever the system prefers.
type fixedVariant struct {
	fyne.Theme
	variant fyne.ThemeVariant
}

func (t fixedVariant) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	return t.Theme.Color(name, t.variant)
}
