package cli

import (
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/term"

	"bitflip/views/internal/words"
)

// showProgress keeps a line up to date on a terminal, until the function that it returns is called and clears it.
// Work that ends within a second shows none. line is called on another goroutine.
func (c *console) showProgress(line func() string) (stop func()) {
	file, isFile := c.messages.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	c.out.Flush() //nolint:errcheck // Run reports it; half a line of output must not be left for the progress to overwrite
	status := statusLine{write: c.writeMessage}
	began, ticker := time.Now(), time.NewTicker(time.Second)
	stopped, cleared := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(cleared)
		for {
			select {
			case <-ticker.C:
				elapsed := time.Since(began).Round(time.Second)
				status.show(words.Get("progress.line", elapsed.String(), line()), columnsOf(file))
			case <-stopped:
				status.clear()
				return
			}
		}
	}()
	return func() {
		ticker.Stop()
		close(stopped)
		<-cleared
	}
}

func columnsOf(terminal *os.File) int {
	const usual = 80
	columns, _, err := term.GetSize(int(terminal.Fd()))
	if err != nil || columns < 2 {
		return usual
	}
	return columns
}

// statusLine is a line that is written over and over. It uses no escapes, which an old Windows console would print.
type statusLine struct {
	write func(string)
	shown int // columns
}

// show cuts a text to fit, as a carriage return would not reach the start of one that has wrapped.
func (s *statusLine) show(text string, columns int) {
	room := columns - 1
	if runes := []rune(text); len(runes) > room {
		text = string(runes[:room-1]) + "…"
	}
	length := utf8.RuneCountInString(text)
	s.write("\r" + text + strings.Repeat(" ", max(min(s.shown, room)-length, 0)))
	s.shown = length
}

func (s *statusLine) clear() {
	if s.shown > 0 {
		s.write("\r" + strings.Repeat(" ", s.shown) + "\r")
	}
}
