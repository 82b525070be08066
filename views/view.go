package views

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"bitflip/views/internal/shell"
	"bitflip/views/internal/words"
)

// view is the one widget in the window. It keeps the focus, so every key reaches it.
type view struct {
	widget.BaseWidget
	shell    *shell.Shell // not to be touched until built is closed
	built    chan struct{}
	raster   *canvas.Raster
	clock    *fyne.Animation // runs only while something moves
	ticked   time.Time
	shifts   map[fyne.KeyName]bool
	clicks   clickRun
	keyboard keyReader
}

// newView builds the content in the background, while the window system starts.
func newView(application fyne.App, size fyne.Size, prepare func(*shell.Shell)) *view {
	v := &view{shifts: map[fyne.KeyName]bool{}, built: make(chan struct{})}
	v.ExtendBaseWidget(v)
	v.raster = canvas.NewRaster(v.render)
	v.raster.ScaleMode = canvas.ImageScalePixels
	v.raster.SetMinSize(fyne.NewSize(shell.MinWidth, shell.MinHeight))
	go func() {
		defer close(v.built)
		v.shell = shell.New(shell.Host{
			Clipboard:  application.Clipboard(),
			Background: func(work func() func()) { go v.inBackground(work) },
			Post:       func(change func()) { v.inBackground(func() func() { return change }) },
			Random:     rand.New(rand.NewPCG(rand.Uint64(), 0)),
			Quit:       application.Quit,
		})
		defer func() { v.survive(recover()) }()
		prepare(v.shell)
		v.shell.Surface.Render(int(size.Width), int(size.Height), shell.Zoom(float64(size.Width), float64(size.Height)))
	}()
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *view) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

func (v *view) noteSize() {
	v.shell.Saving.NoteSize(image.Pt(int(v.Size().Width), int(v.Size().Height)))
}

// close saves what is not saved yet.
func (v *view) close() error {
	<-v.built
	v.noteSize()
	return v.shell.Saving.Close()
}

func (v *view) zoom() float64 { return shell.Zoom(float64(v.Size().Width), float64(v.Size().Height)) }

func (v *view) render(w, h int) (picture image.Image) {
	<-v.built
	defer func() {
		if v.survive(recover()) {
			picture = v.shell.Surface.Canvas.Image
		}
	}()
	return v.shell.Surface.Render(max(w, 1), max(h, 1), v.zoom()*float64(max(w, 1))/float64(max(v.Size().Width, 1)))
}

// survive turns a bug's panic into a message, and reports whether there was one.
func (v *view) survive(fault any) bool {
	if fault != nil {
		fmt.Fprintf(os.Stderr, "%v\n%s", fault, debug.Stack())
		v.shell.Notices().Warn(words.Get("window.bug", words.Quote(fmt.Sprint(fault))))
	}
	return fault != nil
}

// do runs a change on the UI thread, and saves what comes of it.
func (v *view) do(change func()) {
	v.show(change)
	v.shell.Saving.Flush()
}

// show runs a change, then repaints and keeps time only if there is need.
func (v *view) show(change func()) {
	<-v.built
	defer func() {
		if v.survive(recover()) || v.shell.Surface.Dirty() {
			v.raster.Refresh()
		}
		v.keepTime()
		v.noteSize()
	}()
	change()
}

func (v *view) keepTime() {
	switch moving := v.shell.Moving(); {
	case moving && v.clock == nil:
		v.ticked = time.Now()
		v.clock = &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
			v.show(v.tick)
			if v.clock == nil { // the last frame saves for them all
				v.shell.Saving.Flush()
			}
		}}
		v.clock.Start()
	case !moving && v.clock != nil:
		v.clock.Stop()
		v.clock = nil
	}
}

func (v *view) tick() {
	const longestFrame = 250 * time.Millisecond // after a stall, go on from where it was
	now := time.Now()
	v.shell.Tick(min(now.Sub(v.ticked), longestFrame))
	v.ticked = now
}

// inBackground is the one bridge from other goroutines to the UI thread.
func (v *view) inBackground(work func() (apply func())) {
	var apply func()
	defer func() {
		fault := recover()
		fyne.Do(func() {
			v.do(func() {
				v.shell.Surface.Invalidate()
				if !v.survive(fault) {
					apply()
				}
			})
		})
	}()
	apply = work()
}
