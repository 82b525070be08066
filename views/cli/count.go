package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"bitflip/othello"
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
