package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"bitflip/views/internal/export"
	"bitflip/views/internal/step"
	"bitflip/views/internal/words"
)

type exportOptions struct {
	theme     string
	step      int
	operators bool
}

func (c *console) exportCommand() *cobra.Command {
	var options exportOptions
	var in *codeInput
	cmd := command("export", "export", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) < 2 {
			return errors.New(words.Get("cli.export-arguments"))
		}
		kernel, err := c.findKernel(in, args[1])
		if err != nil {
			return err
		}
		values, err := parseArguments(kernel, args[2:])
		if err != nil {
			return err
		}
		slide := step.NewSlide(kernel, values, options.operators)
		if slide.Fault() != nil {
			return faultStatus(words.FileOf(kernel.Func.Span), slide.Fault())
		}
		data, err := c.picture(slide, strings.ToLower(filepath.Ext(args[0])), options)
		if err != nil {
			return err
		}
		return c.writeFile(args[0], data)
	})
	cmd.Flags().StringVar(&options.theme, "theme", "dark", words.Get("flag.theme"))
	cmd.Flags().IntVar(&options.step, "step", 0, words.Get("flag.step"))
	cmd.Flags().BoolVar(&options.operators, "operators", false, words.Get("flag.operators"))
	in = addCodeFlags(cmd)
	return cmd
}

// writeFile writes a file, and says so if one was there before.
func (c *console) writeFile(path string, data []byte) error {
	old, missing := os.Stat(path)
	err := os.WriteFile(path, data, 0o666)
	if err == nil && missing == nil && old.Mode().IsRegular() {
		c.note(words.Get("cli.replaced", words.Quote(path)))
	}
	return err
}

func (c *console) picture(slide step.Slide, extension string, options exportOptions) ([]byte, error) {
	light := options.theme == "light"
	switch {
	case !light && options.theme != "dark":
		return nil, badChoice("--theme", options.theme, "dark", "light")
	case options.step < 0 || options.step > slide.Stops():
		return nil, errors.New(words.Get("cli.bad-step", words.Int(slide.Stops())))
	case extension == ".gif":
		var percent atomic.Int64
		defer c.showProgress(func() string { return words.Get("export.progress", words.Int(int(percent.Load()))) })()
		return export.GIF(context.Background(), light, slide, &percent)
	case extension != ".png":
		return nil, errors.New(words.Get("cli.bad-format", words.Quote(extension)))
	}
	slide.Pose(cmp.Or(options.step, slide.Stops())-1, 1)
	return export.PNG(export.Picture(light, slide.Draw))
}
