package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/views/internal/messagebox"
	"bitflip/views/internal/words"
)

// RunWithoutConsole is Run for the Windows program that has nowhere to print. It opens the window and runs no command.
// Help, and the reason for a failure, appear in a message box.
func (w Window) RunWithoutConsole(args []string) (status int) {
	text, status := w.runSilently(args)
	if text != "" {
		messagebox.Show(words.Get("window.title"), text)
	}
	return status
}

// runSilently returns what the user still has to be told.
func (w Window) runSilently(args []string) (text string, status int) {
	var out, messages strings.Builder
	c := newConsole(strings.NewReader(""), &out, &messages)
	c.unseen = true
	status = c.run(w, args)
	if status == 0 { // the window itself has said how it read a position
		return strings.TrimSpace(out.String()), status
	}
	return strings.TrimSpace(messages.String()), status
}

// refuseUnseen keeps a command from working, perhaps for hours, where nobody can see or interrupt it.
func (c *console) refuseUnseen(cmd *cobra.Command, _ []string) error {
	if c.unseen && cmd.HasParent() {
		return errors.New(words.Get("cli.needs-console", cmd.Name()))
	}
	return nil
}
