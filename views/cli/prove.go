package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/report"
	"bitflip/views/internal/words"
)

// chosen is some functions, and the source of the first.
type chosen struct {
	source    lang.Source
	functions []*lang.Func
}

// choose returns the functions of a file by name. All but the first may be kernels, or in other files.
func (c *console) choose(ctx context.Context, in *codeInput, path string, names ...string) (chosen, error) {
	file, err := in.open(ctx, c, path)
	if err != nil {
		return chosen{}, err
	}
	found := make([]*lang.Func, len(names))
	found[0], err = file.function(names[0])
	for i := 1; i < len(names) && err == nil; i++ {
		found[i], err = file.rival(ctx, c, names[i])
	}
	return chosen{file.source, found}, err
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
	Narrowed   bool           `json:"narrowed,omitempty"`
	Repair     *repairRecord  `json:"repair,omitempty"`
}

func newProofRecord(result prove.Result) proofRecord {
	record := proofRecord{Verdict: result.Verdict, Method: result.Method, Obstacle: result.Obstacle, Narrowed: result.Narrowed}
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
	var repair bool
	var limit *timeLimit
	var in *codeInput
	cmd := command("prove", "prove", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) != 3 {
			return errors.New(words.Get("cli.prove-arguments"))
		}
		names := slices.Concat(args[1:], strings.Fields(strings.Join(given, " ")))
		return c.prove(in, args[0], names, limit, repair)
	})
	cmd.Flags().StringArrayVar(&given, "given", nil, words.Get("flag.given"))
	cmd.Flags().BoolVar(&repair, "repair", false, words.Get("flag.repair"))
	limit, in = addTimeout(cmd), addCodeFlags(cmd)
	return cmd
}

// prove compares the first two functions named, wherever all the others hold.
func (c *console) prove(in *codeInput, path string, names []string, limit *timeLimit, repair bool) error {
	ctx, cancel := limit.start()
	defer cancel()
	found, err := within(ctx, func() (chosen, error) { return c.choose(ctx, in, path, names...) })
	if errors.Is(err, context.DeadlineExceeded) {
		return printUnread(c, unread, limit)
	} else if err != nil {
		return c.advise(err)
	}
	claim, err := claimOf(found.functions[0], found.functions[1], found.functions[2:])
	if err != nil {
		return err
	}
	result, err := c.proveShowingProgress(ctx, claim)
	if err != nil {
		return err
	}
	record := newProofRecord(result)
	if !c.json {
		c.printProof(in, claim, rivalNames(claim, names[1]), result)
	}
	if repair && result.Verdict == prove.Different {
		record.Repair, err = c.repair(ctx, claim, found.source, names[0])
	}
	if c.json && err == nil {
		err = printJSON(c, record)
	}
	if err != nil {
		return err
	}
	return &exit{status: statusOf(result)}
}

func (c *console) proveShowingProgress(ctx context.Context, claim prove.Claim) (prove.Result, error) {
	var line atomic.Pointer[string]
	line.Store(new(words.Get("progress.proving")))
	defer c.showProgress(func() string { return *line.Load() })()
	return prove.WithProgress(ctx, claim, func(done, total uint64) {
		if done == total {
			line.Store(new(words.Get("progress.proving")))
		} else {
			line.Store(new(words.Get("progress.all-inputs", words.Int(int(100*done/total)))))
		}
	})
}

func claimOf(left, right *lang.Func, conditions []*lang.Func) (prove.Claim, error) {
	claim := prove.Claim{Left: left, Right: right}
	for _, condition := range conditions {
		switch {
		case !prove.IsCondition(condition, left):
			return claim, &prove.SignatureError{Func: left, Other: condition, Condition: true}
		case claim.Given == nil:
			claim.Given = condition
		default:
			claim.Given = lang.Both(claim.Given, condition)
		}
	}
	return claim, nil
}

// rivalNames labels the two functions. If their names are the same, the second goes by the one that was typed.
func rivalNames(claim prove.Claim, typed string) [2]string {
	if claim.Left.Name == claim.Right.Name {
		return [2]string{claim.Left.Name, typed}
	}
	return [2]string{claim.Left.Name, claim.Right.Name}
}

func (c *console) printProof(in *codeInput, claim prove.Claim, names [2]string, result prove.Result) {
	title := words.Get("proof." + string(result.Verdict))
	if result.Verdict != prove.Different {
		c.println(title + " " + words.Proof(result))
		if result.Estimate > 0 {
			c.println(words.Get("proof.more-time"))
		}
		return
	}
	counterexample := words.CounterexampleOf(in.ordered(tutorials.Own(claim.Left)), result)
	c.println(title + " " + strings.ReplaceAll(counterexample, "\u00a0", " "))
	home := words.FileOf(claim.Left.Span)
	c.printOutcome(names[0], home, claim.Left, result.Left)
	c.printOutcome(names[1], home, claim.Right, result.Right)
}

func (c *console) printOutcome(name, home string, fn *lang.Func, run *trace.Trace) {
	if run.Fault != nil {
		c.println("    " + words.Quote(name) + ": " + words.Error(words.Elsewhere(home, run.Fault)))
	}
	for i, value := range run.Results {
		label := name
		if output := fn.Results[i].Output; output != "" {
			label += ": " + output
		}
		c.println(report.Row(label, value, value.Type.Width))
	}
}

func statusOf(result prove.Result) int {
	return map[prove.Verdict]int{prove.Different: refuted, prove.Undecided: undecided}[result.Verdict]
}
