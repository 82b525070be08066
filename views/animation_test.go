//go:build !ci

package views

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"bitflip/views/internal/export"
	"bitflip/views/internal/shell"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

// TestPicturesInMotion makes the README's animation of the first minute, for make pictures. Its frames are a twin's,
// whose time can be stopped for each.
func TestPicturesInMotion(t *testing.T) {
	if *pictureFolder == "" {
		t.Skip("make pictures runs this")
	}
	file, err := export.Reel(false, func(yield func(*image.RGBA, time.Duration) bool) {
		c := camera{newTwin(), yield}
		c.Saving.Restore(store.In(t.TempDir()))
		c.Greet()
		c.hold(1500 * time.Millisecond)
		c.click("b1")
		c.roll(80*time.Millisecond, 80*time.Millisecond)
		c.hold(2500 * time.Millisecond)
		c.click("welcome.rewind")
		c.roll(500*time.Millisecond, 160*time.Millisecond)
		c.hold(2500 * time.Millisecond)
	})
	if err == nil {
		err = os.WriteFile(filepath.Join(*pictureFolder, "first-minute.gif"), file, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// camera works a twin, and hands on its frames.
type camera struct {
	*shell.Shell
	take func(*image.RGBA, time.Duration) bool
}

func (c camera) hold(lasts time.Duration) {
	const scale = 0.75
	c.Surface.Invalidate()
	c.take(c.Surface.Render(shell.Width*scale, shell.Height*scale, scale), lasts)
}

// click points at a control long enough for that to be seen, and presses it.
func (c camera) click(name string) {
	at := c.Surface.Find(ui.Named(name)).Rect.Centre()
	c.Surface.Move(at)
	c.hold(600 * time.Millisecond)
	c.Surface.Press(at)
	c.Surface.Release(at)
	c.Surface.Exit()
}

// roll films until nothing moves. Between two frames, so much time passes in the app, and so much in the film.
func (c camera) roll(passes, lasts time.Duration) {
	for c.Moving() {
		c.hold(lasts)
		c.Tick(passes)
	}
}
