package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/report"
	"bitflip/views/internal/words"
)

type askOptions struct {
	language  string
	scoring   solve.Scoring
	list, csv bool
	limit     *timeLimit
}

type askRecord struct {
	Positions int `json:"positions"`
	Wins      int `json:"wins"`
	Draws     int `json:"draws"`
	Losses    int `json:"losses"`
}

func (c *console) askCommand() *cobra.Command {
	var options askOptions
	cmd := command("ask", "ask", cobra.ArbitraryArgs, func(args []string) error {
		question := ask.Question{Text: strings.ReplaceAll(strings.Join(args, " "), shield, "")}
		switch {
		case question.IsBlank():
			return errors.New(words.Get("ask.which"))
		case options.csv && c.json:
			return errors.New(words.Get("cli.csv-and-json"))
		case options.csv && options.list:
			return errors.New(words.Get("ask.list-and-csv"))
		case options.language == "c":
			question.Language = lang.C
		case options.language != "go":
			return badChoice("--lang", options.language, "c", "go")
		}
		return c.ask(question, options)
	})
	cmd.Flags().StringVar(&options.language, "lang", "go", words.Get("flag.lang-ask"))
	cmd.Flags().Var(scoringFlag{&options.scoring}, "scoring", words.Get("flag.scoring"))
	cmd.Flags().BoolVar(&options.list, "list", false, words.Get("flag.list"))
	cmd.Flags().BoolVar(&options.csv, "csv", false, words.Get("flag.csv"))
	options.limit = addTimeout(cmd)
	cmd.Flags().Lookup("timeout").Usage = words.Get("flag.timeout-ask")
	return cmd
}

func (c *console) ask(question ask.Question, options askOptions) error {
	ctx, cancel := options.limit.start()
	defer cancel()
	var percent atomic.Int64
	var positions *ask.Positions
	stop := c.showProgress(func() string { return words.Get("ask.checking", words.Int(int(percent.Load()))) })
	answer, err := within(ctx, func() (*ask.Answer, error) {
		positions = ask.NewPositions(solve.NewTree(othello.Start(), options.scoring))
		return positions.Ask(ctx, question, &percent)
	})
	stop()
	if errors.Is(err, context.DeadlineExceeded) {
		return &exit{undecided, errors.New(words.Get("ask.timeout", options.limit.String()))}
	} else if err != nil {
		c.note(words.BadQuestion(question, err))
		if fault, ok := errors.AsType[*ask.FaultError](err); ok {
			c.note(words.Get("ask.fault-position", fault.Node.Position.String()))
		}
		return &exit{status: questionStatus(err)}
	}
	if trap := words.Trap(question); trap != "" {
		c.note(trap)
	}
	switch {
	case options.list || options.csv:
		return c.listAnswer(positions.Tree, answer, options)
	case c.json:
		return printJSON(c, askRecord{answer.Total(), answer.Tally[ask.Win], answer.Tally[ask.Draw], answer.Tally[ask.Loss]})
	}
	c.printAnswer(answer)
	return nil
}

func questionStatus(err error) int {
	if e, ok := errors.AsType[*ask.FaultError](err); ok && e.Fault.IsLimit() {
		return undecided
	}
	if e, ok := errors.AsType[*lang.Error](err); ok && e.IsLimit() {
		return undecided
	}
	return badInput
}

func (c *console) listAnswer(tree *solve.Tree, answer *ask.Answer, options askOptions) error {
	verdicts := ask.Verdicts(tree, answer.Nodes(answer.Claim()))
	if options.csv {
		rows := report.NewCSV(c.out)
		for verdict := range verdicts {
			rows.Add(verdict)
		}
		return rows.Flush()
	}
	began := time.Now()
	for verdict := range verdicts {
		if err := c.printVerdict(verdict, solveOptions{all: true}, effort{took: time.Since(began)}); err != nil {
			return err
		}
		began = time.Now()
	}
	return nil
}

func (c *console) printAnswer(answer *ask.Answer) {
	tally := answer.Tally
	c.println(words.Get("ask.count", words.Int(tally.Total()), words.Int(answer.Among)))
	if tally.Total() == 0 {
		return
	}
	c.println(words.Get("ask.tally", words.Int(tally[ask.Win]), words.Int(tally[ask.Draw]), words.Int(tally[ask.Loss])))
	for _, claim := range ask.Claims() {
		verdict := words.Get("ask.claim-holds")
		if exceptions := tally.Exceptions(claim); exceptions > 0 {
			first := answer.Nodes(claim)[0]
			verdict = words.Get("ask.claim-refuted", words.Int(exceptions), first.Position.String(), fmt.Sprintf("%+d", first.Value))
		}
		c.println(fmt.Sprintf("  %-14s %s", words.Get("claim."+string(claim)), verdict))
	}
}
