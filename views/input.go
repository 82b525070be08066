package views

import (
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

var _ interface {
	desktop.Mouseable
	desktop.Hoverable
	desktop.Cursorable
	desktop.Keyable
	fyne.Scrollable
	fyne.Shortcutable
	fyne.Tabbable
} = (*view)(nil)

func (v *view) place(at fyne.Position) paint.Point {
	return paint.Point{X: float64(at.X) / v.zoom(), Y: float64(at.Y) / v.zoom()}
}

func (v *view) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		v.do(func() { v.shell.Surface.Press(v.place(e.Position)) })
	}
}

func (v *view) MouseUp(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		v.do(func() { v.shell.Surface.Release(v.place(e.Position)) })
	}
}

func (v *view) MouseMoved(e *desktop.MouseEvent) {
	v.do(func() {
		if e.Button&desktop.MouseButtonPrimary == 0 {
			v.shell.Surface.Drop() // the button may have come up outside the window
		}
		v.shell.Surface.Move(v.place(e.Position))
	})
}

func (v *view) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

func (v *view) MouseOut() { v.do(func() { v.shell.Surface.Exit() }) }

func (v *view) Cursor() desktop.Cursor {
	if <-v.built; v.shell.Surface.Clickable() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (v *view) Scrolled(e *fyne.ScrollEvent) {
	v.do(func() { v.shell.Surface.Scroll(float64(e.Scrolled.DX), float64(e.Scrolled.DY)) })
}

// holdFocus takes the focus, and takes it back at the next key whenever Fyne drops it, as when a drag ends outside the window.
func (v *view) holdFocus(canvas fyne.Canvas) {
	canvas.Focus(v)
	canvas.SetOnTypedRune(func(char rune) {
		canvas.Focus(v)
		v.TypedRune(char)
	})
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(e *fyne.KeyEvent) {
			canvas.Focus(v) // in time for Fyne to pass on the same key as typed
			v.KeyDown(e)
		})
	}
}

func (v *view) FocusGained() {}

func (v *view) FocusLost() { clear(v.shifts) }

func (v *view) AcceptsTab() bool { return true }

// KeyDown and KeyUp follow the Shift keys, which Fyne leaves out of a typed key.
func (v *view) KeyDown(e *fyne.KeyEvent) {
	if e.Name == desktop.KeyShiftLeft || e.Name == desktop.KeyShiftRight {
		v.shifts[e.Name] = true
	}
}

func (v *view) KeyUp(e *fyne.KeyEvent) { delete(v.shifts, e.Name) }

func (v *view) press(key string) { v.do(func() { v.shell.Surface.Type(ui.Key(key)) }) }

func (v *view) TypedRune(char rune) { v.press(string(char)) }

// namedKeys are the keys that type no character.
var namedKeys = map[fyne.KeyName]string{
	fyne.KeyLeft: "Left", fyne.KeyRight: "Right", fyne.KeyUp: "Up", fyne.KeyDown: "Down",
	fyne.KeyHome: "Home", fyne.KeyEnd: "End", fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown",
	fyne.KeyReturn: "Enter", fyne.KeyEnter: "Enter", fyne.KeyTab: "Tab", fyne.KeyEscape: "Escape",
	fyne.KeyBackspace: "Backspace", fyne.KeyDelete: "Delete", fyne.KeyF1: "F1", fyne.KeyF10: "F10",
}

func (v *view) TypedKey(e *fyne.KeyEvent) {
	switch name := namedKeys[e.Name]; {
	case name == "":
	case len(v.shifts) > 0 && name != "Enter":
		v.press("Shift+" + name)
	default:
		v.press(name)
	}
}

func (v *view) TypedShortcut(shortcut fyne.Shortcut) {
	keys, ok := shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return
	}
	name := namedKeys[keys.Key()]
	if keys.Key() == fyne.KeySpace {
		name = " "
	} else if name == "" {
		name = strings.ToLower(string(keys.Key()))
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	if keys.Mod()&fyne.KeyModifierAlt != 0 {
		name = "Alt+" + name
	}
	if keys.Mod()&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0 {
		name = "Ctrl+" + name
	}
	v.press(name)
}

// dropped takes the first of the files that are dropped on the window.
func (v *view) dropped(_ fyne.Position, files []fyne.URI) {
	v.do(func() {
		if v.shell.Surface.Invalidate(); len(files) > 0 {
			if file, err := os.Open(files[0].Path()); !v.shell.Refuse(err) {
				v.shell.TakeFile(files[0].Name(), file)
			}
		}
	})
}
