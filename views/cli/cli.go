// Package cli is the text commands. They need no display.
package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/views/internal/words"
)

// The exit statuses other than 0.
const (
	refuted   = 1
	badInput  = 2
	undecided = 3
)

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out      *bufio.Writer // keeps the first error, which Run reports
	messages io.Writer
	json     bool
	unseen   bool // what is written is shown only at the end, if at all: see RunWithoutConsole
}

func newConsole(stdin io.Reader, stdout, stderr io.Writer) *console {
	return &console{in: stdin, out: bufio.NewWriter(stdout), messages: stderr}
}

// exit is an error with its own status. Without an err, all has been said.
type exit struct {
	status int
	err    error
}

func (e *exit) Error() string { return fmt.Sprint(e.err) }

// Run runs a command line, without the program's name, and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, open Opener) (status int) {
	return Window{Open: open}.Run(args, stdin, stdout, stderr)
}

// Run is the function Run, with a window that can open code too.
func (w Window) Run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	return newConsole(stdin, stdout, stderr).run(w, args)
}

func (c *console) run(w Window, args []string) (status int) {
	defer func() {
		if fault := recover(); fault != nil {
			c.note(words.Get("window.bug", words.Quote(fmt.Sprint(fault))))
			status = badInput
		}
	}()
	root := c.rootCommand(w)
	root.SetArgs(shieldBoards(args))
	root.SetOut(c.out)
	root.SetErr(c.messages)
	err := root.Execute()
	if unwritten := c.out.Flush(); unwritten != nil {
		err = unwritten
	}
	if err == nil {
		return 0
	}
	stop, hasStatus := errors.AsType[*exit](err)
	if !hasStatus {
		stop = &exit{badInput, err}
	}
	if stop.err != nil {
		c.note(words.Error(stop.err))
	}
	return stop.status
}

func (c *console) rootCommand(window Window) *cobra.Command {
	var input positionInput
	var course string
	root := command("bitflip", "root", cobra.ArbitraryArgs, func(args []string) error {
		if course != "" {
			return window.showCourse(course, len(args) > 0 || input.file != "")
		}
		return c.show(window, input, args)
	})
	root.Flags().StringVar(&course, "course", "", words.Get("teacher.flag"))
	cobra.MousetrapHelpText = "" // or else a double click on Windows would be told to use a terminal
	root.Version = words.Version()
	root.PersistentPreRunE = c.refuseUnseen
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return errors.New(words.Get("cli.bad-flag", words.Quote(err.Error())))
	})
	input.addFlags(root)
	root.PersistentFlags().BoolVar(&c.json, "json", false, words.Get("flag.json"))
	root.AddCommand(
		c.solveCommand(), reviewer{c}.command(), gamesCommand(c), c.statsCommand(), c.askCommand(), c.perftCommand(), c.kernelsCommand(),
		c.traceCommand(), c.proveCommand(), c.checkCommand(), c.exportCommand(), grader{c}.command(), teacher{c}.command(),
	)
	return root
}

// command makes a command whose help is in the catalogue under key.
func command(name, key string, args cobra.PositionalArgs, run func([]string) error) *cobra.Command {
	short, _, _ := strings.Cut(words.Get("help."+key), "\n")
	return &cobra.Command{
		Use: strings.TrimSpace(name + " " + words.Get("usage."+key)), Short: short, Long: words.Get("help." + key), Args: args,
		RunE: func(_ *cobra.Command, args []string) error { return run(args) },
	}
}

// writeMessage writes to standard error.
func (c *console) writeMessage(text string) {
	io.WriteString(c.messages, text) //nolint:errcheck // a failure here has nowhere left to be reported
}

func (c *console) note(text string) { c.writeMessage("bitflip: " + text + "\n") }

func (c *console) println(text string) { c.out.WriteString(strings.TrimRight(text, " ") + "\n") }

func printJSON[Record any](c *console, record Record) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(record)
}

// readFile reads a file or standard input, up to one byte past a limit.
func (c *console) readFile(path string, limit int) ([]byte, error) {
	if path == "-" {
		return io.ReadAll(io.LimitReader(c.in, int64(limit)+1))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	return data, errors.Join(err, file.Close())
}
