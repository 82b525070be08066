package views

import (
	"runtime"
	"strings"
	"time"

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

// clickRun counts quick clicks in one place, which Fyne does only by delaying the first.
type clickRun struct {
	count int
	at    paint.Point
	when  time.Time
}

// add returns 1 for a single click, 2 for the second of a double click and 3 for the third of a triple one.
func (c *clickRun) add(at paint.Point, when time.Time) int {
	const longestPause, reach = 450 * time.Millisecond, 8
	if when.Sub(c.when) > longestPause || !c.at.Box(reach, reach).Contains(at) {
		c.count = 0
	}
	c.count, c.at, c.when = c.count%3+1, at, when
	return c.count
}

func (v *view) MouseDown(e *desktop.MouseEvent) {
	at := v.place(e.Position)
	if e.Button == desktop.MouseButtonSecondary {
		v.do(func() { v.shell.Surface.PressRight(at) })
	}
	if e.Button == desktop.MouseButtonPrimary {
		count := v.clicks.add(at, time.Now())
		v.do(func() { v.shell.Surface.PressCounted(at, count, e.Modifier&fyne.KeyModifierShift != 0) })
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
	<-v.built
	if v.shell.Surface.Clickable() {
		return desktop.PointerCursor
	}
	if v.shell.Surface.OverText() {
		return desktop.TextCursor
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
	if keys, ok := canvas.(desktop.Canvas); ok {
		keys.SetOnKeyDown(func(e *fyne.KeyEvent) {
			canvas.Focus(v) // in time for Fyne to pass on the same key as typed
			v.KeyDown(e)
		})
	}
}

func (v *view) FocusGained() {}

func (v *view) FocusLost() {
	clear(v.shifts)
	v.keyboard = keyReader{}
}

func (v *view) AcceptsTab() bool { return true }

// KeyDown and KeyUp follow the Shift keys, which Fyne leaves out of a typed key.
func (v *view) KeyDown(e *fyne.KeyEvent) {
	if e.Name == desktop.KeyShiftLeft || e.Name == desktop.KeyShiftRight {
		v.shifts[e.Name] = true
	}
}

func (v *view) KeyUp(e *fyne.KeyEvent) {
	delete(v.shifts, e.Name)
	v.keyboard.finish(v.press)
}

func (v *view) press(key ui.Key) (taken bool) {
	v.do(func() { taken = v.shell.Surface.Type(key) })
	return taken
}

func (v *view) TypedRune(char rune) { v.keyboard.character(char, v.press) }

func (v *view) TypedKey(e *fyne.KeyEvent) { v.keyboard.key(e, len(v.shifts) > 0, v.press) }

func (v *view) TypedShortcut(shortcut fyne.Shortcut) {
	if keys, ok := shortcut.(fyne.KeyboardShortcut); ok {
		v.keyboard.shortcut(keys.Key(), keys.Mod(), runtime.GOOS == "darwin", v.press)
	}
}

// namedKeys are the keys that type no character.
var namedKeys = map[fyne.KeyName]ui.Key{
	fyne.KeyLeft: "Left", fyne.KeyRight: "Right", fyne.KeyUp: "Up", fyne.KeyDown: "Down",
	fyne.KeyHome: "Home", fyne.KeyEnd: "End", fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown",
	fyne.KeyReturn: "Enter", fyne.KeyEnter: "Enter", fyne.KeyTab: "Tab", fyne.KeyEscape: "Escape",
	fyne.KeyBackspace: "Backspace", fyne.KeyDelete: "Delete", desktop.KeyMenu: "Shift+F10",
	fyne.KeyF1: "F1", fyne.KeyF3: "F3", fyne.KeyF10: "F10",
}

// keypadKeys are what the keypad does without Num Lock.
var keypadKeys = map[fyne.KeyName]ui.Key{
	fyne.Key7: "Home", fyne.Key8: "Up", fyne.Key9: "PageUp", fyne.Key4: "Left", fyne.Key6: "Right",
	fyne.Key1: "End", fyne.Key2: "Down", fyne.Key3: "PageDown", fyne.KeyPeriod: "Delete",
}

// The keypad's scan codes lie between these on X11, Wayland and Windows, and those of the other digits do not.
const firstKeypadCode, lastKeypadCode = 71, 91

// keyReader makes one key of each stroke. Fyne reports a stroke as a key or a shortcut, and then perhaps as a character too.
type keyReader struct {
	spent  bool   // the stroke was a shortcut, so its character is not typed
	keypad ui.Key // what the stroke does if no character follows: only so does Num Lock show
}

// finish ends a stroke.
func (k *keyReader) finish(press func(ui.Key) bool) {
	keypad := k.keypad
	*k = keyReader{}
	if keypad != "" {
		press(keypad)
	}
}

func (k *keyReader) character(char rune, press func(ui.Key) bool) {
	spent := k.spent
	*k = keyReader{}
	if !spent {
		press(ui.Key(char))
	}
}

func (k *keyReader) key(e *fyne.KeyEvent, shifted bool, press func(ui.Key) bool) {
	k.finish(press)
	if firstKeypadCode <= e.Physical.ScanCode && e.Physical.ScanCode <= lastKeypadCode {
		k.keypad = keypadKeys[e.Name]
	}
	name := namedKeys[e.Name]
	if name == "" {
		return
	}
	if shifted && name != "Enter" {
		name = "Shift+" + name
	}
	press(name)
}

func (k *keyReader) shortcut(key fyne.KeyName, modifiers fyne.KeyModifier, mac bool, press func(ui.Key) bool) {
	k.finish(press)
	name, named := namedKeys[key]
	if key == fyne.KeySpace {
		name = " "
	} else if !named {
		name = ui.Key(strings.ToLower(string(key)))
	}
	letter := len(name) == 1 && "a" <= name && name <= "z"
	if mac && modifiers&^fyne.KeyModifierShift == fyne.KeyModifierAlt && !named && !letter {
		return // many layouts type their brackets with Option and a digit
	}
	if modifiers&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	if modifiers&fyne.KeyModifierAlt != 0 {
		name = "Alt+" + name
	}
	if modifiers&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0 {
		name = "Ctrl+" + name
	}
	taken := press(name)
	k.spent = taken || modifiers&fyne.KeyModifierSuper != 0 // AltGr and Option type a character where they have no other use
}

// dropped takes the first of the files that are dropped on the window.
func (v *view) dropped(_ fyne.Position, files []fyne.URI) {
	v.do(func() {
		v.shell.Surface.Invalidate()
		if len(files) > 0 {
			v.shell.TakePath(files[0].Path())
		}
	})
}
