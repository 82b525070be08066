package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"bitflip/views/internal/export"
	"bitflip/views/internal/state"
	"bitflip/views/internal/words"
)

type exportOptions struct {
	theme     string
	step      int
	operators bool
}

func (c *console) exportCommand() *cobra.Command {
	var options exportOptions
	cmd := command("export", "export", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) < 2 {
			return errors.New(words.Get("cli.export-arguments"))
		}
		kernel, err := c.findKernel(args[1])
		if err != nil {
			return err
		}
		values, err := parseArguments(kernel.Func, args[2:])
		if err != nil {
			return err
		}
		session := state.Showing(kernel, values, options.operators)
		if session.Run.Fault != nil {
			return faultStatus(session.Run.Fault)
		}
		data, err := c.picture(session, strings.ToLower(filepath.Ext(args[0])), options)
		if err != nil {
			return err
		}
		return os.WriteFile(args[0], data, 0o666)
	})
	cmd.Flags().StringVar(&options.theme, "theme", "dark", words.Get("flag.theme"))
	cmd.Flags().IntVar(&options.step, "step", 0, words.Get("flag.step"))
	cmd.Flags().BoolVar(&options.operators, "operators", false, words.Get("flag.operators"))
	return cmd
}

func (c *console) picture(s *state.Session, extension string, options exportOptions) ([]byte, error) {
	switch s.Light = options.theme == "light"; {
	case !s.Light && options.theme != "dark":
		return nil, badChoice("--theme", options.theme, "dark", "light")
	case options.step < 0 || options.step > s.Run.Len():
		return nil, errors.New(words.Get("cli.bad-step", words.Int(s.Run.Len())))
	case extension == ".gif":
		var percent atomic.Int64
		defer c.showProgress(func() string { return words.Get("export.progress", words.Int(int(percent.Load()))) })()
		return export.GIF(context.Background(), s, &percent)
	case extension != ".png":
		return nil, errors.New(words.Get("cli.bad-format", words.Quote(extension)))
	}
	if s.Run.Last(); options.step > 0 {
		s.Run.Seek(options.step - 1)
	}
	return export.PNG(export.Step(s))
}
