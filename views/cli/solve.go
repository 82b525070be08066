package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/report"
	"bitflip/views/internal/words"
)

type solveOptions struct {
	scoring        solve.Scoring
	best, all, csv bool
	threads        threadsFlag
}

func (c *console) solveCommand() *cobra.Command {
	var input positionInput
	var options solveOptions
	cmd := command("solve", "solve", cobra.ArbitraryArgs, func(args []string) error {
		games, err := input.read(c, args)
		if err != nil {
			return err
		}
		return c.solve(games, options)
	})
	input.addFlags(cmd)
	cmd.Flags().Var(scoringFlag{&options.scoring}, "scoring", words.Get("flag.scoring"))
	cmd.Flags().Var(&options.threads, "threads", words.Get("flag.threads"))
	cmd.Flags().BoolVar(&options.best, "best", false, words.Get("flag.best"))
	cmd.Flags().BoolVar(&options.all, "all", false, words.Get("flag.all"))
	cmd.Flags().BoolVar(&options.csv, "csv", false, words.Get("flag.csv"))
	return cmd
}

// scoringFlag reads --scoring.
type scoringFlag struct{ *solve.Scoring }

func (scoringFlag) Type() string { return "rule" }

func (f scoringFlag) Set(text string) error {
	for _, scoring := range []solve.Scoring{solve.Winner, solve.Discs} {
		if text == scoring.String() {
			*f.Scoring = scoring
			return nil
		}
	}
	return badChoice("--scoring", text, solve.Winner.String(), solve.Discs.String())
}

func (c *console) solve(games []notation.Game, options solveOptions) error {
	if options.csv && c.json {
		return errors.New(words.Get("cli.csv-and-json"))
	}
	var rows report.CSV
	if options.csv {
		rows = report.NewCSV(c.out)
	}
	for i, game := range games {
		if i > 0 && !c.json && !options.csv {
			c.println("")
		}
		began := time.Now()
		verdicts, nodes, err := c.verdicts(game.End(), options)
		if err != nil {
			return err
		}
		for verdict := range verdicts {
			if options.csv {
				rows.Add(verdict)
			} else if err := c.printVerdict(verdict, options, effort{time.Since(began), nodes}); err != nil {
				return err
			}
			began = time.Now()
		}
	}
	if options.csv {
		return rows.Flush()
	}
	return nil
}

// verdicts solves a position. Nodes are counted only on 8×8.
func (c *console) verdicts(p othello.Position, options solveOptions) (all iter.Seq[solve.Verdict], nodes int64, err error) {
	if p.Size == othello.Four {
		return report.Verdicts(p, options.scoring, options.all), 0, nil
	} else if options.all {
		return nil, 0, errors.New(words.Get("cli.four-only", "--all"))
	}
	solver, err := solve.NewEndgame(p, options.scoring)
	if err != nil {
		return nil, 0, &exit{undecided, err}
	}
	solver.SetThreads(options.threads.count())
	search, wait := solver.Verdict, words.WaitForAllMoves
	if options.best {
		search, wait = solver.Best, words.WaitForValue
	}
	defer c.showProgress(func() string {
		return words.Get("progress.solving", words.Int(p.Empties()), wait(p.Empties()), words.Int(int(solver.Nodes())))
	})()
	verdict, err := search(context.Background(), p)
	return slices.Values([]solve.Verdict{verdict}), solver.Nodes(), err
}

// effort is what a verdict took.
type effort struct {
	took  time.Duration
	nodes int64
}

type solveRecord struct {
	Board   string      `json:"board"`
	Turn    string      `json:"turn"`
	Black   string      `json:"black"`
	White   string      `json:"white"`
	Value   int         `json:"value"`
	Moves   *moveValues `json:"moves,omitempty"`
	Line    []string    `json:"line"`
	Scoring string      `json:"scoring"`
	Seconds float64     `json:"seconds"`
	Nodes   int64       `json:"nodes,omitempty"`
}

// moveValues is a JSON object that keeps the best move first.
type moveValues []solve.Choice

func (m moveValues) MarshalJSON() ([]byte, error) {
	pairs := make([]string, len(m))
	for i, choice := range m {
		pairs[i] = fmt.Sprintf("%q:%d", choice.Move, choice.Value)
	}
	return []byte("{" + strings.Join(pairs, ",") + "}"), nil
}

func (c *console) printVerdict(v solve.Verdict, options solveOptions, spent effort) error {
	p := v.Position
	if c.json {
		record := solveRecord{
			Board: p.Board(), Turn: p.Turn.String(), Black: words.Hex(p.Size, p.Black), White: words.Hex(p.Size, p.White),
			Value: v.Value, Line: []string{}, Scoring: v.Scoring.String(), Seconds: spent.took.Seconds(), Nodes: spent.nodes,
		}
		if !options.best {
			record.Moves = new(moveValues(v.Choices))
		}
		for _, move := range v.Line {
			record.Line = append(record.Line, move.String())
		}
		return printJSON(c, record)
	}
	if options.all { // as in Edax's problem files, which the reader takes back
		line := p.String() + ";"
		for _, choice := range v.Choices {
			line += fmt.Sprintf(" %s:%+d;", choice.Move, choice.Value)
		}
		c.println(fmt.Sprintf("%s # %+d", line, v.Value))
		return nil
	}
	c.printBoard(p)
	c.println(words.Verdict(v))
	c.println(words.Get("cli.value", words.Side(p.Turn), fmt.Sprintf("%+d", v.Value), words.Get("solve.rule-"+v.Scoring.String())))
	if len(v.Line) == 0 {
		return nil
	}
	if !options.best {
		var moves []string
		for _, choice := range v.Choices {
			moves = append(moves, fmt.Sprintf("%s %+d", words.Move(choice.Move), choice.Value))
		}
		c.println(words.Get("cli.moves", strings.Join(moves, ", ")))
	}
	c.println(words.Get("cli.line", words.Line(v.Line)))
	if mirrors := words.Mirrors(v); mirrors != "" {
		c.println(mirrors)
	}
	return nil
}

func (c *console) printBoard(p othello.Position) {
	beside := [9]string{
		1: "X  black " + words.Hex(p.Size, p.Black),
		2: "O  white " + words.Hex(p.Size, p.White),
		4: words.Get("game.to-move", words.Side(p.Turn)),
	}
	if p.Over() {
		beside[4] = words.Get("game.over")
	}
	diagram := notation.Write(notation.Game{Start: p}, notation.Diagram, notation.Options{})
	for i, row := range strings.Split(diagram, "\n")[:p.Size.Side()+1] {
		c.println(row + "    " + beside[i])
	}
	c.println("")
}
