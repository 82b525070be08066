package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"bitflip/tutorials/course"
	"bitflip/views/internal/lessons"
	"bitflip/views/internal/words"
)

type courseRecord struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Lessons   int    `json:"lessons"`
	Pages     int    `json:"pages"`
	Exercises int    `json:"exercises"`
}

type flawRecord struct {
	File    string         `json:"file"`
	Line    int            `json:"line"`
	Problem course.Problem `json:"problem"`
	Message string         `json:"message"`
}

// teacher is the command that starts a course's folder, or looks it over.
type teacher struct{ *console }

func (t teacher) command() *cobra.Command {
	var isNew bool
	cmd := command("course", "course", cobra.ExactArgs(1), func(args []string) error {
		if isNew {
			return t.start(args[0])
		}
		return t.lookOver(args[0])
	})
	cmd.Flags().BoolVar(&isNew, "new", false, words.Get("folder.new-flag"))
	return cmd
}

func (t teacher) start(folder string) error {
	err := course.WriteExample(folder)
	switch {
	case errors.Is(err, course.ErrNotEmpty):
		return errors.New(words.Get("folder.not-empty", words.Quote(folder)))
	case err != nil:
		return err
	case t.json:
		return t.lookOver(folder)
	}
	t.println(words.Get("folder.written", words.Quote(folder)))
	return nil
}

func (t teacher) lookOver(folder string) error {
	loaded, err := lessons.Load(context.Background(), folder)
	if mistakes, found := errors.AsType[course.Mistakes](err); found && mistakes[0].File != "" {
		return t.listMistakes(mistakes)
	} else if err != nil {
		return t.refuse(folder, err)
	}
	record := courseRecord{loaded.ID, loaded.Title, len(loaded.Lessons), len(loaded.Pages()), len(loaded.Exercises)}
	if t.json {
		return printJSON(t.console, record)
	}
	t.println(words.Get("folder.sound", words.Quote(record.Title), words.Int(record.Lessons), words.Int(record.Pages),
		words.Int(record.Exercises)))
	for _, e := range loaded.Exercises {
		key := "folder.proved"
		if e.Solution == "" {
			key = "folder.unsolved"
		}
		t.println(fmt.Sprintf("%-18s %s", e.LocalID(), words.Get(key, words.Int(e.Par))))
	}
	return nil
}

func (t teacher) listMistakes(mistakes course.Mistakes) error {
	for i, message := range words.Mistakes(mistakes) {
		m := mistakes[i]
		if !t.json {
			t.println(message)
		} else if err := printJSON(t.console, flawRecord{m.File, m.Line, m.Problem, message}); err != nil {
			return err
		}
	}
	return &exit{status: refuted}
}

// open returns the course in a folder, or ours if none is named.
func (t teacher) open(folder string) (*course.Course, error) {
	if folder == "" {
		return course.Ours(), nil
	}
	loaded, err := lessons.Load(context.Background(), folder)
	if err != nil {
		return nil, t.refuse(folder, err)
	}
	return loaded, nil
}

func (t teacher) refuse(folder string, err error) error {
	for _, message := range words.Mistakes(err) {
		t.note(words.Get("mistake.in-file", words.Quote(folder), message))
	}
	return &exit{status: badInput}
}
