// Package views opens the window. It is the only package that knows Fyne, which
// shows one picture and passes gestures on; the packages below it draw that picture.
package views

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"

	"bitflip/assets"
	"bitflip/othello/notation"
	_ "bitflip/views/internal/quiet"
	"bitflip/views/internal/shell"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

const appID = "app.bitflip"

// Open shows the window, on a game or else where it was, and returns when it is closed. The error says why there can be no window.
func Open(game *notation.Game) error {
	return open(func(s *shell.Shell) {
		if game != nil {
			s.LoadGame(*game)
		} else {
			s.Greet()
		}
	})
}

// OpenFile is Open for "bitflip FILE". It shows a file of code or a package's folder on the Workbench, and any other
// file as a position or a game. The window itself says what is wrong with the file.
func OpenFile(path string) error { return open(func(s *shell.Shell) { s.TakePath(path) }) }

// OpenList is Open for a file of several games, which it lists, or for one game with its header.
func OpenList(reading notation.Reading) error {
	return open(func(s *shell.Shell) { s.LoadList(reading) })
}

// OpenCourse is Open for "bitflip --course FOLDER". The window itself says what is wrong in the folder.
func OpenCourse(folder string) error { return open(func(s *shell.Shell) { s.OpenCourse(folder) }) }

// open shows the window. start runs once the saved work is back.
func open(start func(*shell.Shell)) (err error) {
	switch {
	case runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "":
		return errors.New(words.Get("window.no-display"))
	case !hasDriver:
		return errors.New(words.Get("window.no-driver"))
	}
	// Fyne panics if the display does not answer.
	defer func() {
		if fault := recover(); fault != nil {
			err = errors.New(words.Get("window.failed", words.Quote(fmt.Sprint(fault))))
		}
	}()
	// A plain go build does not embed FyneApp.toml, so the metadata is set here.
	app.SetMetadata(fyne.AppMetadata{ID: appID, Name: words.Get("window.title"), Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID(appID)
	dropExitHook(application)
	application.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon))
	folder, noFolder := os.UserConfigDir()
	file := store.In(filepath.Join(folder, "bitflip"))
	width, height := file.WindowSize()
	size := fyne.NewSize(savedLength(width, shell.Width), savedLength(height, shell.Height))
	view := newView(application, size, func(s *shell.Shell) {
		s.Saving.Unavailable = noFolder
		if !s.Notices().Refuse(noFolder) {
			s.Saving.Restore(file)
		}
		start(s)
	})
	window := application.NewWindow(words.Get("window.title"))
	window.SetOnDropped(view.dropped)
	window.SetPadded(false)
	window.SetContent(view)
	window.Resize(size)
	window.SetCloseIntercept(func() { view.do(func() { view.shell.AskToQuit() }) })
	view.holdFocus(window.Canvas())
	window.Show()
	if !exists(window) {
		return errors.New(words.Get("window.no-opengl"))
	}
	fitOnScreen(window, size)
	application.Run()
	if err := view.close(); err != nil {
		fmt.Fprintln(os.Stderr, words.Get("saving.failed", words.Error(err)))
	}
	return nil
}

// exists reports whether the system has made a window that was shown. Without OpenGL, Fyne only logs and then runs with none.
func exists(window fyne.Window) bool {
	made := true
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context {
			case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				made = false
			}
		})
	}
	return made
}

// fitOnScreen shrinks a window that the screen has no room for, as on a 1080p laptop at 150%.
func fitOnScreen(window fyne.Window, size fyne.Size) {
	const titleBar = 36
	area, known := freeArea()
	if !known {
		return
	}
	scale := window.Canvas().Scale()
	room := fyne.NewSize(area.Width/scale, area.Height/scale)
	needed := size
	if runtime.GOOS == "windows" { // it cuts off a window whose title bar has no room, and Fyne does not notice
		needed.Height += titleBar
	}
	if needed.Width > room.Width || needed.Height > room.Height {
		window.Resize(size.Min(room.SubtractWidthHeight(0, titleBar)))
		window.CenterOnScreen()
	}
}

// savedLength returns a side of the window as it was last time, if that is believable.
func savedLength(saved, usual int) float32 {
	const least, most = shell.MinHeight, 8192
	if saved < least || saved > most {
		return float32(usual)
	}
	return float32(saved)
}

// dropExitHook removes the hook that saves Fyne's preferences, of which we have none. Fyne 2.7.1
// queues it while it closes that same queue, and now and then waits for it for ever.
func dropExitHook(application fyne.App) {
	if lifecycle, ok := application.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}
