package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/words"
)

// reviewer is the command review.
type reviewer struct{ *console }

type reviewOptions struct {
	scoring solve.Scoring
	empties int
	threads threadsFlag
}

func (c reviewer) command() *cobra.Command {
	var input positionInput
	var options reviewOptions
	cmd := command("review", "review", cobra.ArbitraryArgs, func(args []string) error {
		if options.empties < 1 || options.empties > solve.MaxEmpties {
			return errors.New(words.Get("reviewed.bad-empties", words.Int(solve.MaxEmpties)))
		}
		games, err := input.read(c.console, args)
		for i := 0; i < len(games) && err == nil; i++ {
			err = c.review(games[i], options)
		}
		return err
	})
	input.addFlags(cmd)
	cmd.Flags().Var(scoringFlag{&options.scoring}, "scoring", words.Get("flag.scoring"))
	cmd.Flags().Var(&options.threads, "threads", words.Get("flag.threads"))
	cmd.Flags().IntVar(&options.empties, "empties", review.UsualEmpties, words.Get("flag.empties"))
	return cmd
}

func (c reviewer) review(game notation.Game, options reviewOptions) error {
	if len(game.Moves) == 0 {
		return errors.New(words.Get("reviewed.no-moves"))
	}
	solver := review.New(game, options.scoring, options.empties)
	solver.SetThreads(options.threads.count())
	last := solver.Review().Plies[len(game.Moves)-1].Position.Empties()
	if last > solve.MaxEmpties {
		return &exit{undecided, errors.New(words.Get("reviewed.beyond", words.Int(last), words.Int(solve.MaxEmpties)))}
	} else if last > options.empties && game.Start.Size == othello.Eight {
		return &exit{undecided, errors.New(words.Get("reviewed.too-early", words.Int(last)))}
	}
	stop := c.showProgress(func() string { return reviewProgress(solver) })
	err := solver.Solve(context.Background(), options.empties, func(review.Review) {})
	stop()
	if err != nil {
		return err
	}
	known := solver.Review()
	if known.Unsolved() > 0 {
		c.note(words.Count("reviewed.unsolved", known.Unsolved(), words.Int(options.empties)))
	}
	if c.json {
		return c.printRecords(known)
	}
	c.printTable(known)
	return nil
}

func reviewProgress(solver *review.Reviewer) string {
	p, _ := solver.Review().Next()
	return words.Get("progress.solving", words.Int(p.Empties()), words.WaitForValue(p.Empties()), words.Int(int(solver.Nodes())))
}

type reviewRecord struct {
	Ply     int    `json:"ply"`
	Move    string `json:"move"`
	Value   int    `json:"value"`
	Best    string `json:"best"`
	Loss    int    `json:"loss"`
	Turn    string `json:"turn"`
	Empties int    `json:"empties"`
}

func (c reviewer) printRecords(known review.Review) error {
	for i := known.Unsolved(); i < len(known.Plies); i++ {
		ply := known.Plies[i]
		err := printJSON(c.console, reviewRecord{
			Ply: i + 1, Move: ply.Played.String(), Value: ply.Value, Best: ply.Best.String(), Loss: ply.Loss,
			Turn: ply.Position.Turn.String(), Empties: ply.Position.Empties(),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c reviewer) printTable(known review.Review) {
	c.println(words.Get("reviewed.heading"))
	for i := known.Unsolved(); i < len(known.Plies); i++ {
		ply := known.Plies[i]
		row := fmt.Sprintf("%4d  %-5s  %-6s  %+5d", i+1, words.Side(ply.Position.Turn), words.Move(ply.Played), ply.Value)
		if ply.Loss > 0 {
			row += fmt.Sprintf("  %4d  %s", ply.Loss, words.Move(ply.Best))
		}
		c.println(row)
	}
	c.println("")
	c.println(words.Get("reviewed.lost", words.Int(known.Lost(othello.Black)), words.Int(known.Lost(othello.White))))
	end := known.End
	playedOut := notation.Game{Start: end.Position, Moves: end.Line}.End()
	verdict := words.Verdict(solve.Verdict{Position: end.Position, Value: end.Value, End: playedOut})
	if !end.Position.Over() {
		verdict = words.Get("reviewed.unfinished", verdict)
	}
	c.println(verdict + ". " + words.Get("solve.rule-"+known.Scoring.String()))
}
