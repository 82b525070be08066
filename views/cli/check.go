package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"bitflip/bitops/prove"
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

type markRecord struct {
	ID         string `json:"id"`
	Passed     bool   `json:"passed"`
	Objection  string `json:"objection,omitempty"`
	Operations int    `json:"operations,omitempty"`
	Par        int    `json:"par"`
	*proofRecord
}

func (c *console) checkCommand() *cobra.Command {
	var limit *timeLimit
	cmd := command("check", "check", cobra.MaximumNArgs(2), func(args []string) error {
		if len(args) == 0 {
			return c.listExercises(false, course.Exercises()...)
		}
		exercise := course.FindExercise(args[0])
		if exercise == nil {
			return errors.New(words.Get("cli.no-exercise", words.Quote(args[0])))
		} else if len(args) == 1 {
			return c.listExercises(true, exercise)
		}
		return c.mark(exercise, args[1], time.Duration(*limit))
	})
	limit = addTimeout(cmd)
	return cmd
}

// listExercises prints a line for each, or with whole a file to hand out.
func (c *console) listExercises(whole bool, exercises ...*course.Exercise) error {
	for _, e := range exercises {
		switch {
		case c.json:
			if err := printJSON(c, exerciseRecord{e.ID, e.Starter(), e.Title, e.Statement, e.Allowed, e.Par}); err != nil {
				return err
			}
		case whole:
			c.println("// " + words.Plain(e.Statement, 1000) + "\n// " + words.Rules(e) + "\n" + e.Starter())
		default:
			c.println(fmt.Sprintf("%-18s %s", e.ID, e.Title))
		}
	}
	return nil
}

func (c *console) mark(e *course.Exercise, path string, limit time.Duration) error {
	found, err := c.functions(path, e.Function())
	if err != nil {
		return err
	}
	record, status := markRecord{ID: e.ID, Par: e.Par}, refuted
	var result prove.Result
	claim, objection := e.Claim(found[0])
	if objection != nil {
		record.Objection = words.Error(objection)
	} else {
		ctx, cancel := context.WithTimeout(context.Background(), limit)
		defer cancel()
		if result, err = prove.Prove(ctx, claim); err != nil {
			return err
		}
		record.proofRecord, status = new(newProofRecord(result)), statusOf(result)
		if record.Passed = status == 0; record.Passed {
			record.Operations = course.Cost(claim)
		}
	}
	switch {
	case c.json:
		err = printJSON(c, record)
	case objection != nil:
		c.println(words.Get("exercise.failed") + " " + record.Objection)
	case record.Passed:
		c.println(words.Get("exercise.passed") + " " + words.Par(record.Operations, e.Par))
	default:
		c.printProof(claim.Left, [2]string{words.Get("proof.yours"), words.Get("proof.expected")}, result)
	}
	if err != nil {
		return err
	}
	return &exit{status: status}
}
