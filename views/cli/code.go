package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/folder"
	"bitflip/views/internal/words"
)

// codeInput is the flags that say how to read someone's code.
type codeInput struct {
	language, a1 string
	wrapv        bool
	alone        bool // the code may read no other file
}

func addCodeFlags(cmd *cobra.Command) *codeInput {
	var in codeInput
	cmd.Flags().StringVar(&in.language, "lang", "", words.Get("flag.lang"))
	cmd.Flags().StringVar(&in.a1, "a1", "high", words.Get("flag.a1-code"))
	cmd.Flags().BoolVar(&in.wrapv, "wrapv", false, words.Get("flag.wrapv"))
	cmd.PreRunE = func(*cobra.Command, []string) error { return in.check() }
	return &in
}

func (in *codeInput) check() error {
	switch {
	case in.a1 != "high" && in.a1 != "low":
		return badChoice("--a1", in.a1, "high", "low")
	case in.language != "" && in.language != "c" && in.language != "go":
		return badChoice("--lang", in.language, "c", "go")
	}
	return nil
}

// ordered returns a copy of a kernel with the order of bits that was asked for.
func (in *codeInput) ordered(kernel *tutorials.Kernel) *tutorials.Kernel {
	ordered := *kernel
	ordered.A1Low = in.a1 == "low"
	return &ordered
}

func (in *codeInput) read(c *console, path string) (lang.Source, error) {
	if path == "-" {
		return folder.Read(path, c.in)
	}
	if !in.alone {
		source, _, err := folder.Open(path)
		return source, err
	}
	file, err := os.Open(path)
	if err != nil {
		return lang.Source{}, err
	}
	source, err := folder.Read(filepath.Base(path), file)
	return source, errors.Join(err, file.Close())
}

// codeFile is code that has been read.
type codeFile struct {
	source lang.Source
	code   lang.Code
	home   string // the file whose faults go without its name
}

func (in *codeInput) open(ctx context.Context, c *console, path string) (*codeFile, error) {
	source, err := in.read(c, path)
	if err != nil {
		return nil, err
	}
	switch {
	case in.language == "go":
		source.Language = lang.Go
	case in.language == "c" && source.Language == lang.Go && source.Name != ".":
		source.Language = lang.C
	}
	source.Wrapv = in.wrapv
	file := &codeFile{source: source, home: source.Name}
	file.code, err = tutorials.Open(ctx, source)
	return file, file.explain(err)
}

// explain adds what helps to a fault in the code: its file, its status, and any habit from another language.
func (f *codeFile) explain(err error) error {
	if fault, ok := errors.AsType[*trace.Fault](err); ok { // in building a table
		return faultStatus(f.home, fault)
	}
	fault, ok := errors.AsType[*lang.Error](err)
	if ok && f.source.Language == lang.Go && (f.code == nil || fault.Problem == lang.Syntax || fault.Problem == lang.Mistyped) {
		err = withHabit(f.source.Text, err)
	}
	return words.Elsewhere(f.home, err)
}

func (f *codeFile) function(name string) (*lang.Func, error) {
	fn, err := f.code.Func(name)
	return fn, f.explain(err)
}

// rival is function for a name that may also be a kernel's, or OTHERFILE:Func. The other file's ending gives its language.
func (f *codeFile) rival(ctx context.Context, c *console, name string) (*lang.Func, error) {
	if path, inner, isElsewhere := splitName(name); isElsewhere {
		other, err := (&codeInput{wrapv: f.source.Wrapv}).open(ctx, c, path)
		if err != nil {
			return nil, words.Elsewhere("", err)
		}
		fn, err := other.function(inner)
		return fn, words.Elsewhere("", err)
	}
	fn, err := f.function(name)
	fault, isFault := errors.AsType[*lang.Error](err)
	if isFault && fault.Problem == lang.NoFunction && tutorials.Find(name) != nil {
		return tutorials.Find(name).Func, nil
	}
	return fn, err
}

// fileAndFunc ends the file at the last colon that is neither part of C++'s :: nor a drive's.
var fileAndFunc = regexp.MustCompile(`(?s)^(.*[^:]):([^:\\/].*)?$`)

func splitName(name string) (path, function string, found bool) {
	match := fileAndFunc.FindStringSubmatch(name)
	if match == nil {
		return "", "", false
	}
	return match[1], match[2], true
}

// isCode reports whether a path is for the Workbench.
func isCode(path string) bool {
	_, known := lang.LanguageOf(path)
	info, err := os.Stat(path)
	return known || (err == nil && info.IsDir())
}

// habitError is a fault in source that shows a habit from another language.
type habitError struct {
	error
	advice lang.Advice
}

func (e *habitError) Unwrap() error { return e.error }

func withHabit(source string, fault error) error {
	if habits := lang.Habits(source); habits != nil && habits[0].Habit != lang.Grouping { // a grouping is sound Go
		return &habitError{fault, habits[0]}
	}
	return fault
}

// advise gives the Go for the habit that comes with a fault, if one does.
func (c *console) advise(fault error) error {
	if habit, ok := errors.AsType[*habitError](fault); ok {
		c.note(words.Advice(habit.advice))
	}
	return fault
}
