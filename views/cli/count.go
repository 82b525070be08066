package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"bitflip/bitops/shogi"
	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/views/internal/words"
)

type statsRecord struct {
	Positions       int         `json:"positions"`
	Nodes           int         `json:"nodes"`
	Games           int         `json:"games"`
	BlackWins       int         `json:"black_wins"`
	Draws           int         `json:"draws"`
	WhiteWins       int         `json:"white_wins"`
	Value           int         `json:"value"`
	Scoring         string      `json:"scoring"`
	Finished        int         `json:"finished"`
	ForcedPasses    int         `json:"forced_passes"`
	UpToSymmetry    int         `json:"up_to_symmetry"`
	PerfectGames    int         `json:"perfect_games"`
	PositionsByDisc map[int]int `json:"positions_by_discs"`
	GamesByMargin   map[int]int `json:"games_by_margin"`
}

func (c *console) statsCommand() *cobra.Command {
	var input positionInput
	var scoring solve.Scoring
	cmd := command("stats", "stats", cobra.ArbitraryArgs, func(args []string) error {
		games, err := input.read(c, args)
		for i := 0; err == nil && i < len(games); i++ {
			if games[i].Start.Size != othello.Four {
				return errors.New(words.Get("cli.four-only", "stats"))
			}
			err = c.printStats(solve.NewTree(games[i].End(), scoring))
		}
		return err
	})
	input.addFlags(cmd)
	cmd.Flags().Var(scoringFlag{&scoring}, "scoring", words.Get("flag.scoring"))
	return cmd
}

func (c *console) printStats(tree *solve.Tree) error {
	census, games := tree.Census(), tree.Root.Games
	r := statsRecord{
		tree.Len(), tree.Root.Nodes, games.Total(), games.BlackWins, games.Draws, games.WhiteWins, tree.Root.Value, tree.Scoring.String(),
		len(census.Answers[solve.Finished]), len(census.Answers[solve.ForcedPass]), census.UpToSymmetry, census.PerfectGames,
		map[int]int{}, census.GamesByMargin,
	}
	for discs, nodes := range census.ByDiscs {
		if nodes != nil {
			r.PositionsByDisc[discs] = len(nodes)
		}
	}
	if c.json {
		return printJSON(c, r)
	}
	c.printBoard(tree.Root.Position)
	c.println(words.Verdict(tree.Verdict(tree.Root.Position)) + "\n" + words.Get("solve.rule-"+r.Scoring))
	for _, row := range []struct {
		key   string
		count int
	}{
		{"whole.positions", r.Positions},
		{"whole.symmetry", r.UpToSymmetry},
		{"question.finished", r.Finished},
		{"question.forced-pass", r.ForcedPasses},
		{"whole.nodes", r.Nodes},
		{"whole.games", r.Games},
		{"whole.black-wins", r.BlackWins},
		{"whole.draws", r.Draws},
		{"whole.white-wins", r.WhiteWins},
		{"question.perfect", r.PerfectGames},
	} {
		c.println(fmt.Sprintf("%-24s %12s", words.Get(row.key), words.Int(row.count)))
	}
	return nil
}

type perftRecord struct {
	Leaves  int     `json:"leaves"`
	Seconds float64 `json:"seconds"`
}

func (c *console) perftCommand() *cobra.Command {
	var input positionInput
	var form string
	cmd := command("perft", "perft", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) == 0 {
			return errors.New(words.Get("cli.which-depth"))
		}
		depth, err := strconv.ParseUint(args[0], 10, 8)
		if err != nil {
			return errors.New(words.Get("cli.bad-depth", words.Quote(args[0])))
		}
		data, err := input.text(c, args[1:])
		if err != nil {
			return err
		} else if sfens := notation.SFENs(data); sfens != nil {
			sfens, err = input.game.among(sfens)
			if err != nil {
				return err
			}
			return c.perftShogi(sfens, int(depth))
		}
		games, err := input.games(c, data)
		for i := 0; err == nil && i < len(games); i++ {
			err = c.perft(games[i].End(), eight.Form(form), int(depth))
		}
		return err
	})
	cmd.Flags().StringVar(&form, "form", string(eight.Bitboard), words.Get("flag.form"))
	input.addFlags(cmd)
	return cmd
}

func (c *console) perft(p othello.Position, form eight.Form, depth int) error {
	switch {
	case !slices.Contains(eight.Forms(), form):
		return badChoice("--form", string(form), string(eight.Bitboard+", "+eight.Lines), string(eight.Array))
	case p.Size == othello.Eight:
		own, opp := p.Words()
		return c.printPerft(func() int { return form.Perft(own, opp, depth) })
	case form != eight.Bitboard:
		return errors.New(words.Get("cli.eight-only"))
	}
	return c.printPerft(func() int { return p.Perft(depth) })
}

func (c *console) perftShogi(sfens []string, depth int) error {
	for _, sfen := range sfens {
		p, err := shogi.ParseSFEN(sfen)
		if err == nil {
			err = c.printPerft(func() int { return p.Perft(depth) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *console) printPerft(count func() int) error {
	began := time.Now()
	record := perftRecord{count(), time.Since(began).Seconds()}
	if c.json {
		return printJSON(c, record)
	}
	c.println(strconv.Itoa(record.Leaves))
	return nil
}
