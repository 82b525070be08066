package cli

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"bitflip/bitops/prove"
	"bitflip/views/internal/words"
)

// timeLimit reads --timeout: a duration, or a plain number of seconds.
type timeLimit time.Duration

func (t *timeLimit) Type() string   { return "duration" }
func (t *timeLimit) String() string { return time.Duration(*t).String() }

func (t *timeLimit) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil {
		limit, err = time.ParseDuration(text + "s")
	}
	if err != nil || limit <= 0 {
		return errors.New(words.Get("cli.bad-timeout"))
	}
	*t = timeLimit(limit)
	return nil
}

func (t *timeLimit) start() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), time.Duration(*t))
}

func addTimeout(cmd *cobra.Command) *timeLimit {
	limit := timeLimit(10 * time.Second)
	cmd.Flags().Var(&limit, "timeout", words.Get("flag.timeout"))
	return &limit
}

// within waits for work that cannot be interrupted, such as reading a pipe or checking types, until ctx ends.
// The work may then still be running, so it must print nothing.
func within[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var value, none T
	var err error
	done := make(chan any, 1) // with its panic, if it has one
	go func() {
		defer func() { done <- recover() }()
		value, err = work()
	}()
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case fault := <-done:
		if fault != nil {
			panic(fault) // for Run to report
		}
		return value, err
	}
}

// unread is the record of a proof whose time ran out before it began.
var unread = proofRecord{Verdict: prove.Undecided, Obstacle: prove.OutOfTime}

// printUnread says that the time ran out before a proof began.
func printUnread[Record any](c *console, record Record, limit *timeLimit) error {
	if !c.json {
		c.println(words.Get("proof.undecided") + " " + words.Get("cli.unread", limit.String()))
	} else if err := printJSON(c, record); err != nil {
		return err
	}
	return &exit{status: undecided}
}
