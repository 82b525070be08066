package cli

import (
	"errors"
	"os"

	"bitflip/othello/notation"
	"bitflip/views/internal/words"
)

// Opener shows the window until it is closed, or says why it cannot. Without a game, it goes on where it was.
type Opener func(*notation.Game) error

// Window is the ways to open the window.
type Window struct {
	Open     Opener
	OpenCode func(path string) error      // shows a file of code, or a package's folder, on the Workbench
	OpenList func(notation.Reading) error // lists the games of a file, or shows its only one with its players

	OpenCourse func(folder string) error // shows a teacher's course beside ours
}

// show opens the window on what the arguments name. Where there can be none, it solves the position instead.
func (c *console) show(window Window, input positionInput, args []string) error {
	if len(args) == 1 && input.file == "" && namesFile(args[0]) {
		if isCode(args[0]) {
			return window.showCode(args[0])
		}
		input.file, args = args[0], nil
	}
	data, err := input.text(c, args)
	if err != nil {
		return err
	}
	reading, err := input.meant(c, data)
	if several, needsChoice := errors.AsType[*severalGamesError](err); needsChoice && window.OpenList != nil {
		noWindow := window.OpenList(several.reading)
		if noWindow == nil {
			return nil
		}
		c.note(words.Get("games.no-window", noWindow.Error()))
	}
	if err != nil {
		return err
	}
	switch header := reading.Headers[0]; {
	case header.Black+header.White != "" && window.OpenList != nil: // Open would lose the names
		err = window.OpenList(reading)
	case c.unseen && data != nil && window.OpenList != nil: // and would not say how the text was read
		err = window.OpenList(reading)
	case len(args) > 0 || input.file != "" || input.size != 4:
		err = window.Open(&reading.Games[0])
	default:
		err = window.Open(nil)
	}
	if err != nil && c.unseen {
		return errors.New(words.Get("cli.no-window-or-console", err.Error()))
	}
	if err != nil {
		c.note(words.Get("cli.no-window", err.Error()))
		return c.solve(reading.Games, solveOptions{})
	}
	return nil
}

// namesFile reports whether an argument is a path. A position stays one, even beside a file of its name.
func namesFile(arg string) bool {
	_, noPosition := notation.Read([]byte(arg), notation.Options{})
	_, missing := os.Stat(arg)
	return noPosition != nil && (missing == nil || isCode(arg))
}

func (w Window) showCode(path string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if w.OpenCode == nil {
		return errors.New(words.Get("cli.code-needs-window", words.Get("window.no-driver")))
	}
	if err := w.OpenCode(path); err != nil {
		return errors.New(words.Get("cli.code-needs-window", err.Error()))
	}
	return nil
}

// showCourse opens the window on a teacher's folder. What is wrong inside it is for the window to say, which follows its edits.
func (w Window) showCourse(folder string, hasOtherInput bool) error {
	info, err := os.Stat(folder)
	switch {
	case hasOtherInput:
		return errors.New(words.Get("teacher.flag-alone"))
	case err != nil:
		return err
	case !info.IsDir():
		return errors.New(words.Get("teacher.not-a-folder", words.Quote(folder)))
	case w.OpenCourse == nil:
		return errors.New(words.Get("teacher.needs-window", words.Get("window.no-driver")))
	}
	err = w.OpenCourse(folder)
	if err != nil {
		return errors.New(words.Get("teacher.needs-window", err.Error()))
	}
	return nil
}
