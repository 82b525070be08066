package cli

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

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
		return nil, c.advise(source, err)
	}
	found := make([]*lang.Func, len(names))
	for i, name := range names {
		found[i], err = program.Func(name)
		if fault, _ := errors.AsType[*lang.Error](err); i > 0 && fault != nil && fault.Problem == lang.NoFunction && tutorials.Find(name) != nil {
			found[i] = tutorials.Find(name).Func
		} else if err != nil {
			return nil, err
		}
	}
	return found, nil
}

// advise gives the Go for a habit from another language, if the source that has a fault shows one.
func (c *console) advise(source string, fault error) error {
	if habits := lang.Habits(source); habits != nil && habits[0].Habit != lang.Grouping { // a grouping is sound Go
		c.note(words.Advice(habits[0]))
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

// timeLimit reads --timeout: a duration, or a plain number of seconds.
type timeLimit time.Duration

func (t *timeLimit) Type() string   { return "duration" }
func (t *timeLimit) String() string { return time.Duration(*t).String() }

func (t *timeLimit) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil {
		limit, err = time.ParseDuration(text + "s")
	}
	if *t = timeLimit(limit); err != nil || limit <= 0 {
		return errors.New(words.Get("cli.bad-timeout"))
	}
	return nil
}

func addTimeout(cmd *cobra.Command) *timeLimit {
	limit := timeLimit(10 * time.Second)
	cmd.Flags().Var(&limit, "timeout", words.Get("flag.timeout"))
	return &limit
}

func (c *console) proveCommand() *cobra.Command {
	var given string
	var limit *timeLimit
	cmd := command("prove", "prove", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) != 3 {
			return errors.New(words.Get("cli.prove-arguments"))
		}
		found, err := c.functions(args[0], append(args[1:], strings.Fields(given)...)...)
		if err != nil {
			return err
		}
		claim := prove.Claim{Left: found[0], Right: found[1], Given: append(found, nil)[2]}
		ctx, cancel := context.WithTimeout(context.Background(), time.Duration(*limit))
		defer cancel()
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
	})
	cmd.Flags().StringVar(&given, "given", "", words.Get("flag.given"))
	limit = addTimeout(cmd)
	return cmd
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
