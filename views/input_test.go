package views

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

func TestAStrokeIsOneKey(t *testing.T) {
	const alt, control, super = fyne.KeyModifierAlt, fyne.KeyModifierControl, fyne.KeyModifierSuper
	for _, c := range []struct {
		name      string
		key       fyne.KeyName
		code      int
		modifiers fyne.KeyModifier
		mac       bool
		char      rune
		want      string // of the keys that something takes
	}{
		{"a letter", "T", 28, 0, false, 't', "t"},
		{"Super on X11", "Z", 52, super, false, 'z', "Ctrl+z"},
		{"Super with no use", "T", 28, super, false, 't', ""},
		{"Option", "T", 17, alt, true, '†', "Alt+t"},
		{"Option with no use", "L", 37, alt, true, '@', "@"},
		{"Option and a digit", "5", 23, alt, true, '[', "["},
		{"AltGr on Windows", "7", 8, control | alt, false, '{', "{"},
		{"Ctrl", "Z", 52, control, false, 0, "Ctrl+z"},
		{"the keypad", "4", 83, 0, false, '4', "4"},
		{"without Num Lock", "4", 83, 0, false, 0, "Left"},
		{"its Enter", fyne.KeyEnter, 104, 0, false, 0, "Enter"},
		{"a dead key above a digit", "6", 15, 0, false, 0, ""},
	} {
		var reader keyReader
		var taken []string
		press := func(key ui.Key) bool {
			if key == "Ctrl+t" || key == "Alt+l" || key == "Ctrl+Alt+7" {
				return false
			}
			taken = append(taken, string(key))
			return true
		}
		if c.modifiers != 0 {
			reader.shortcut(c.key, c.modifiers, c.mac, press)
		} else {
			reader.key(&fyne.KeyEvent{Name: c.key, Physical: fyne.HardwareKey{ScanCode: c.code}}, false, press)
		}
		if c.char != 0 {
			reader.character(c.char, press)
		}
		reader.finish(press)
		reader.character('x', press)
		if got := strings.Join(taken, ""); got != c.want+"x" {
			t.Errorf("%s, then x: got %q, want %q and x", c.name, taken, c.want)
		}
	}
}

func TestClicksAreCountedWhileQuickAndInOnePlace(t *testing.T) {
	var run clickRun
	for i, c := range []struct {
		milliseconds int64
		x            float64
		want         int
	}{{0, 10, 1}, {200, 11, 2}, {400, 10, 3}, {600, 10, 1}, {1600, 10, 1}, {1700, 40, 1}, {1800, 40, 2}} {
		if got := run.add(paint.Point{X: c.x}, time.UnixMilli(c.milliseconds)); got != c.want {
			t.Errorf("click %d counts as %d, want %d", i, got, c.want)
		}
	}
}
