package cli

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/report"
	"bitflip/views/internal/words"
)

// readSource reads a learner's file, or as much as it takes to refuse it.
func (c *console) readSource(path string) (string, error) {
	data, err := c.readFile(path, lang.MaxSource)
	if len(data) > lang.MaxSource {
		return "", &lang.Error{Problem: lang.TooLong, Detail: strconv.Itoa(lang.MaxSource >> 10)}
	}
	return notation.Decode(data), err
}

// functions returns those of a file by name. A name that the file lacks may be a kernel's.
func (c *console) functions(path string, names ...string) ([]*lang.Func, error) {
	source, err := c.readSource(path)
	if err != nil {
		return nil, err
	}
	program, err := tutorials.Parse(path, source)
	if err != nil {
		return nil, withHabit(source, err)
	}
	found := make([]*lang.Func, len(names))
	for i, name := range names {
		found[i], err = program.Func(name)
		fault, isFault := errors.AsType[*lang.Error](err)
		missing := isFault && fault.Problem == lang.NoFunction
		if i > 0 && missing && tutorials.Find(name) != nil {
			found[i] = tutorials.Find(name).Func
		} else if err != nil {
			return nil, err
		}
	}
	return found, nil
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

type proofRecord struct {
	Verdict    prove.Verdict  `json:"verdict"`
	Inputs     []string       `json:"inputs,omitzero"`
	Left       []string       `json:"left,omitzero"`
	Right      []string       `json:"right,omitzero"`
	LeftFault  string         `json:"left_fault,omitempty"`
	RightFault string         `json:"right_fault,omitempty"`
	Covered    string         `json:"covered,omitempty"`
	Method     prove.Method   `json:"method,omitempty"`
	Obstacle   prove.Obstacle `json:"obstacle,omitempty"`
}

func newProofRecord(result prove.Result) proofRecord {
	record := proofRecord{Verdict: result.Verdict, Method: result.Method, Obstacle: result.Obstacle}
	side := func(t *trace.Trace) ([]string, string) {
		if t.Fault != nil {
			return []string{}, string(t.Fault.Cause)
		}
		return report.Texts(t.Results), ""
	}
	switch result.Verdict {
	case prove.Equal:
		record.Covered = result.Covered.String()
	case prove.Different:
		record.Inputs = report.Texts(result.Inputs)
		record.Left, record.LeftFault = side(result.Left)
		record.Right, record.RightFault = side(result.Right)
	}
	return record
}

func (c *console) proveCommand() *cobra.Command {
	var given []string
	var limit *timeLimit
	cmd := command("prove", "prove", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) != 3 {
			return errors.New(words.Get("cli.prove-arguments"))
		}
		names := slices.Concat(args[1:], strings.Fields(strings.Join(given, " ")))
		return c.prove(args[0], names, limit)
	})
	cmd.Flags().StringArrayVar(&given, "given", nil, words.Get("flag.given"))
	limit = addTimeout(cmd)
	return cmd
}

// prove compares the first two functions named, wherever all the others hold.
func (c *console) prove(path string, names []string, limit *timeLimit) error {
	ctx, cancel := limit.start()
	defer cancel()
	found, err := within(ctx, func() ([]*lang.Func, error) { return c.functions(path, names...) })
	if errors.Is(err, context.DeadlineExceeded) {
		return printUnread(c, unread, limit)
	} else if err != nil {
		return c.advise(err)
	}
	claim, err := claimOf(found[0], found[1], found[2:])
	if err != nil {
		return err
	}
	result, err := prove.Prove(ctx, claim)
	if err != nil {
		return err
	}
	if !c.json {
		c.printProof(claim.Left, [2]string{claim.Left.Name, claim.Right.Name}, result)
	} else if err := printJSON(c, newProofRecord(result)); err != nil {
		return err
	}
	return &exit{status: statusOf(result)}
}

func claimOf(left, right *lang.Func, conditions []*lang.Func) (prove.Claim, error) {
	claim := prove.Claim{Left: left, Right: right}
	for _, condition := range conditions {
		isTest := len(condition.Results) == 1 && condition.Results[0].Type.IsBool()
		switch {
		case !isTest || !prove.SameSignature(&lang.Func{Params: left.Params, Results: condition.Results}, condition):
			return claim, &prove.SignatureError{Func: left, Other: condition, Condition: true}
		case claim.Given == nil:
			claim.Given = condition
		default:
			claim.Given = lang.Both(claim.Given, condition)
		}
	}
	return claim, nil
}

func (c *console) printProof(fn *lang.Func, names [2]string, result prove.Result) {
	title := words.Get("proof." + string(result.Verdict))
	if result.Verdict != prove.Different {
		c.println(title + " " + words.Proof(result))
		return
	}
	c.println(title + " " + strings.ReplaceAll(words.Counterexample(fn, result), "\u00a0", " "))
	for i, run := range []*trace.Trace{result.Left, result.Right} {
		if run.Fault != nil {
			c.println("    " + words.Quote(names[i]) + ": " + words.Error(run.Fault))
		}
		for _, value := range run.Results {
			c.println(report.Row(names[i], value, value.Type.Width))
		}
	}
}

func statusOf(result prove.Result) int {
	return map[prove.Verdict]int{prove.Different: refuted, prove.Undecided: undecided}[result.Verdict]
}
