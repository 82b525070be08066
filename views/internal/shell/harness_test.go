package shell

import (
	"bytes"
	"cmp"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

type clipboard struct{ text string }

func (c *clipboard) Content() string        { return c.text }
func (c *clipboard) SetContent(text string) { c.text = text }

// user works the window by gestures, and reads what it draws.
type user struct {
	*Shell
	t         testing.TB
	clipboard clipboard
	disk      disk
	w, h      int
	jobs      []func() func()
	posted    chan func()
	quits     int
}

func newUser(t testing.TB) *user {
	u := &user{t: t, w: Width, h: Height, disk: disk{t: t}, posted: make(chan func(), 100)}
	u.Shell = New(Host{
		Clipboard:  &u.clipboard,
		Background: func(work func() func()) { u.jobs = append(u.jobs, work) },
		Post:       func(change func()) { u.posted <- change },
		Random:     rand.New(rand.NewPCG(1, 1)),
		Quit:       func() { u.quits++ },
	})
	u.env.Files.Chooser = &u.disk
	u.settle()
	return u
}

// disk is one file, which every dialog picks.
type disk struct {
	bytes.Buffer
	name   string
	folder string
	t      testing.TB
}

func (d *disk) Close() error { return nil }

func (d *disk) Create(name string, then func(string, io.WriteCloser)) {
	d.Reset()
	then(name, d)
}

// settle finishes the background work and draws a frame.
func (u *user) settle() []byte {
	for {
		u.Surface.Invalidate()
		picture := u.Surface.Render(u.w, u.h, Zoom(float64(u.w), float64(u.h)))
		if len(u.jobs) == 0 {
			return picture.Pix
		}
		for ; len(u.jobs) > 0; u.jobs = u.jobs[1:] {
			u.jobs[0]()()
		}
	}
}

func (u *user) picture() string { return string(u.settle()) }

func (u *user) place(name string, index ...int) paint.Rect {
	u.t.Helper()
	u.settle()
	region := u.Surface.Find(ui.ID{Name: name, Index: append(index, 0)[0]})
	if region == nil {
		u.t.Fatalf("no %s%v on a screen that says:\n%s", name, index, u.text())
	}
	return region.Rect
}

func (u *user) point(name string, index ...int) {
	u.t.Helper()
	u.Surface.Move(u.place(name, index...).Centre())
}

func (u *user) click(name string, index ...int) {
	u.t.Helper()
	u.clickAt(u.place(name, index...).Centre())
}

func (u *user) clickAt(at paint.Point) {
	u.Surface.Press(at)
	u.Surface.Release(at)
}

func (u *user) press(keys ...ui.Key) {
	for _, key := range keys {
		u.Surface.Type(key)
	}
}

func (u *user) write(text string) {
	for _, char := range text {
		u.press(ui.Key(char))
	}
}

// enter replaces what a field holds.
func (u *user) enter(text, name string, index ...int) {
	u.t.Helper()
	u.click(name, index...)
	u.press("Ctrl+a")
	u.write(text)
	u.press("Enter")
}

func (u *user) paste(text string) {
	u.clipboard.text = text
	u.press("Ctrl+v")
}

// wait lets the animations run, and returns how long they took.
func (u *user) wait() (took time.Duration) {
	const frame = 20 * time.Millisecond
	for ; u.Moving() && took < time.Hour; took += frame {
		u.Tick(frame)
	}
	return took
}

// read returns every text of a frame, and those that were cut short or have no words in the catalogue.
func (u *user) read() (all, faulty []string) {
	u.settle()
	u.Surface.Canvas.OnText = func(text string, cut bool) {
		all = append(all, text)
		if cut || strings.Contains(text, "‹") || strings.Contains(text, "{0}") {
			faulty = append(faulty, text)
		}
	}
	u.settle()
	u.Surface.Canvas.OnText = nil
	return slices.Compact(all), faulty
}

func (u *user) text() string {
	all, _ := u.read()
	return strings.Join(all, "\n")
}

func (u *user) sees(texts ...string) {
	u.t.Helper()
	screen := u.text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			u.t.Fatalf("no %q on a screen that says:\n%s", text, screen)
		}
	}
}

func (u *user) seesNothingClipped(where string) {
	u.t.Helper()
	if _, faulty := u.read(); faulty != nil {
		u.t.Fatalf("%s at %d×%d: clipped or without words: %q", where, u.w, u.h, faulty)
	}
}

func (u *user) hasBoard(want string) {
	u.t.Helper()
	if got := u.game().Position().String(); got != want {
		u.t.Fatalf("the board is %s, want %s", got, want)
	}
}

func (d *disk) Open(then func(string)) {
	path := filepath.Join(d.t.TempDir(), cmp.Or(d.name, "chosen.go"))
	if err := os.WriteFile(path, d.Bytes(), 0o600); err != nil {
		d.t.Fatal(err)
	}
	then(path)
}

// squeeze makes the window the size at which screens have the least room. Any smaller one draws smaller.
func (u *user) squeeze() { u.w, u.h = MinWidth, 675 }

func (d *disk) OpenFolder(_, _ string, then func(string)) { then(d.folder) }
