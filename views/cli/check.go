package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

type exerciseRecord struct {
	ID        string `json:"id"`
	Starter   string `json:"starter"`
	Title     string `json:"title"`
	Statement string `json:"statement"`
	Allowed   string `json:"allowed"`
	Par       int    `json:"par"`
}

func (c *console) checkCommand() *cobra.Command {
	m := &marker{console: c}
	var folder string
	cmd := command("check", "check", cobra.ArbitraryArgs, func(args []string) error {
		if m.csv && c.json {
			return errors.New(words.Get("cli.csv-and-json"))
		} else if m.csv && len(args) < 2 {
			return errors.New(words.Get("marking.csv-needs-files"))
		}
		chosen, err := teacher{c}.open(folder)
		if err != nil {
			return err
		} else if len(args) == 0 {
			return c.listExercises(false, chosen.Exercises...)
		}
		exercise := chosen.FindExercise(args[0])
		switch {
		case exercise == nil && folder != "":
			return errors.New(words.Get("folder.no-exercise", words.Quote(args[0])))
		case exercise == nil:
			return noExercise(args[0])
		case len(args) == 1:
			return c.listExercises(true, exercise)
		}
		m.course, m.exercise = chosen, exercise
		return m.run(args[1:])
	})
	cmd.Flags().StringVar(&folder, "course", "", words.Get("folder.check-flag"))
	cmd.Flags().BoolVar(&m.csv, "csv", false, words.Get("flag.csv"))
	m.limit, m.code = addTimeout(cmd), addCodeFlags(cmd)
	m.code.alone = true
	return cmd
}

// noExercise refuses a name. A page that the solved game marks is told from a misspelling.
func noExercise(name string) error {
	page := course.FindPage(name)
	if page != nil && page.Task.Challenge != nil {
		return errors.New(words.Get("challenge.not-checked-"+string(page.Task.Do), page.ID))
	}
	return errors.New(words.Get("cli.no-exercise", words.Quote(name)))
}

// listExercises prints a line for each, or with whole a file to hand out.
func (c *console) listExercises(whole bool, exercises ...*course.Exercise) error {
	for _, e := range exercises {
		switch {
		case c.json:
			if err := printJSON(c, exerciseRecord{e.LocalID(), e.Starter(), e.Title, e.Statement, e.Allowed, e.Par}); err != nil {
				return err
			}
		case whole:
			c.println(handOut(e))
		default:
			c.println(fmt.Sprintf("%-18s %s", e.LocalID(), words.Whole(e.Title)))
		}
	}
	return nil
}

// handOut is the starter, under all that an answer is held to.
func handOut(e *course.Exercise) string {
	text := "// " + words.Whole(e.Statement) + "\n"
	if e.Given != "" {
		text += "// " + words.Get("exercise.given", words.Whole(e.Given)) + "\n"
	}
	return text + "// " + words.Rules(e) + "\n" + e.Starter()
}
