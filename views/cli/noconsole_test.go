package cli

import (
	"errors"
	"strings"
	"testing"

	"bitflip/othello/notation"
)

func windowThatReturns(err error) Window {
	return Window{
		Open:     func(*notation.Game) error { return err },
		OpenCode: func(string) error { return err },
		OpenList: func(notation.Reading) error { return err },
	}
}

func TestWithoutAConsoleEveryFailureIsTold(t *testing.T) {
	inFolderWith(t, map[string]string{"a.c": "", "game.txt": "d3 d4", "illegal.txt": "d3 a1", "two.txt": "f5d6c3\nf5f6e6"})
	works, fails := windowThatReturns(nil), windowThatReturns(errors.New("of the driver"))
	for _, test := range []struct {
		window     Window
		line, want string
	}{
		{fails, "", "No window, because of the driver"},
		{fails, "game.txt", "No window, because of the driver"},
		{fails, "two.txt", "No window, because of the driver"},
		{fails, "a.c", "No window, because of the driver"},
		{works, "absent.c", "absent.c"},
		{works, "illegal.txt", "a1"},
		{works, "--colour", "--colour"},
		{works, "perft 3", "bitflip.exe perft"},
	} {
		text, status := test.window.runSilently(strings.Fields(test.line))
		if status != badInput || !strings.Contains(text, test.want) || strings.Contains(text, "analysis") {
			t.Errorf("%q gives status %d and %q, want %q", test.line, status, text, test.want)
		}
	}
}

func TestWithoutAConsoleOnlyHelpFollowsASuccess(t *testing.T) {
	for line, wantsText := range map[string]bool{"": false, "d3d4": false, "--version": true, "--help": true} {
		text, status := windowThatReturns(nil).runSilently(strings.Fields(line))
		if status != 0 || (text != "") != wantsText {
			t.Errorf("%q gives status %d and %q", line, status, text)
		}
	}
}

func TestWithoutAConsoleTheWindowIsToldHowAPositionWasRead(t *testing.T) {
	var got notation.Reading
	window := windowThatReturns(nil)
	window.OpenList = func(reading notation.Reading) error { got = reading; return nil }
	if _, status := window.runSilently([]string{"0x0240", "0x0420"}); status != 0 || got.Form != notation.TwoWords {
		t.Errorf("status %d, and the window gets %+v", status, got)
	}
}
