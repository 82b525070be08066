package cli

import (
	"context"
	"errors"
	"fmt"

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
	Counted course.Reach `json:"counted,omitempty"`
}

func (c *console) checkCommand() *cobra.Command {
	var limit *timeLimit
	var in *codeInput
	cmd := command("check", "check", cobra.MaximumNArgs(2), func(args []string) error {
		if len(args) == 0 {
			return c.listExercises(false, course.Exercises()...)
		}
		exercise := course.FindExercise(args[0])
		if exercise == nil {
			return noExercise(args[0])
		} else if len(args) == 1 {
			return c.listExercises(true, exercise)
		}
		return c.mark(exercise, in, args[1], limit)
	})
	limit, in = addTimeout(cmd), addCodeFlags(cmd)
	in.alone = true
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

// submission is a file's answer to an exercise.
type submission struct {
	claim     prove.Claim
	objection error
}

func (c *console) readSubmission(ctx context.Context, e *course.Exercise, in *codeInput, path string) (submission, error) {
	found, err := c.choose(ctx, in, path, e.Function())
	if err != nil {
		return submission{}, err
	}
	claim, objection := e.Claim(found.functions[0])
	return submission{claim, objection}, nil
}

func (c *console) mark(e *course.Exercise, in *codeInput, path string, limit *timeLimit) error {
	ctx, cancel := limit.start()
	defer cancel()
	handed, err := within(ctx, func() (submission, error) { return c.readSubmission(ctx, e, in, path) })
	if errors.Is(err, context.DeadlineExceeded) {
		return printUnread(c, markRecord{ID: e.ID, Par: e.Par, proofRecord: &unread}, limit)
	} else if err != nil {
		return c.advise(err)
	}
	record, status := markRecord{ID: e.ID, Par: e.Par}, refuted
	var result prove.Result
	var tally course.Tally
	if handed.objection != nil {
		record.Objection = words.Error(handed.objection)
	} else {
		result, err = prove.Prove(ctx, handed.claim)
		if err != nil {
			return err
		}
		record.proofRecord, status = new(newProofRecord(result)), statusOf(result)
		record.Passed = result.Verdict == prove.Equal
	}
	if record.Passed {
		tally = course.Count(ctx, handed.claim)
		record.Counted = tally.Reach
	}
	if tally.Reach != course.NoInputs {
		record.Operations = tally.Most
	}
	switch {
	case c.json:
		err = printJSON(c, record)
	case handed.objection != nil:
		c.println(words.Get("exercise.failed") + " " + record.Objection)
	case record.Passed:
		c.println(words.Get("exercise.passed") + " " + words.Par(tally, e.Par))
	default:
		c.printProof(in, handed.claim, [2]string{words.Get("proof.yours"), words.Get("proof.expected")}, result)
	}
	if err != nil {
		return err
	}
	return &exit{status: status}
}
