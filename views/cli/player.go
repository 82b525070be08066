package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

type playerRecord struct {
	Choices        int            `json:"choices"`
	Best           int            `json:"best"`
	AsBlack        int            `json:"as_black"`
	AsWhite        int            `json:"as_white"`
	WorstAsBlack   []string       `json:"worst_as_black"`
	WorstAsWhite   []string       `json:"worst_as_white"`
	MistakeAsBlack *mistakeRecord `json:"mistake_as_black,omitempty"`
	MistakeAsWhite *mistakeRecord `json:"mistake_as_white,omitempty"`
}

type mistakeRecord struct {
	Ply       int    `json:"ply"` // from 1
	Move      string `json:"move"`
	Value     int    `json:"value"`
	Best      string `json:"best"`
	BestValue int    `json:"best_value"`
}

type failureRecord struct {
	Failure  string   `json:"failure"` // "illegal", or the cause of a fault
	Message  string   `json:"message"`
	Board    string   `json:"board"`
	Turn     string   `json:"turn"`
	Own      string   `json:"own"`
	Opp      string   `json:"opp"`
	Route    []string `json:"route"`
	Returned string   `json:"returned,omitempty"`
}

type timeoutRecord struct {
	Failure string `json:"failure"`
	Message string `json:"message"`
}

// grader is the console of the player command.
type grader struct{ *console }

func (g grader) command() *cobra.Command {
	var in *codeInput
	limit := timeLimit(time.Minute)
	cmd := command("player", "player", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) != 1 {
			return errors.New(words.Get("grade.which"))
		}
		ctx, cancel := limit.start()
		defer cancel()
		err := g.gradePlayer(ctx, in, args[0])
		if errors.Is(err, context.DeadlineExceeded) {
			return g.printOutOfTime(&limit)
		}
		return err
	})
	cmd.Flags().Var(&limit, "timeout", words.Get("flag.timeout"))
	in = addCodeFlags(cmd)
	return cmd
}

func (g grader) findPlayer(ctx context.Context, in *codeInput, name string) (*grade.Player, error) {
	path, function, isOwn := splitName(name)
	if !isOwn {
		return ourPlayer(name)
	}
	found, err := within(ctx, func() (chosen, error) { return g.choose(ctx, in, path, function) })
	if err != nil {
		return nil, g.advise(err)
	}
	player, err := grade.Own(found.functions[0])
	if err != nil {
		return nil, err
	}
	player.A1Low = in.a1 == "low"
	return player, nil
}

func ourPlayer(name string) (*grade.Player, error) {
	kernel := tutorials.Find(name)
	for _, player := range grade.Ours() {
		if player.ID == name || (kernel != nil && kernel.Func == player.Func) {
			return player, nil
		}
	}
	return nil, errors.New(words.Get("grade.which"))
}

func (g grader) gradePlayer(ctx context.Context, in *codeInput, name string) error {
	player, err := g.findPlayer(ctx, in, name)
	if err != nil {
		return err
	}
	tree := solve.NewTree(othello.Start(), solve.Winner)
	var percent atomic.Int64
	stop := g.showProgress(func() string { return words.Get("grade.progress", words.Int(int(percent.Load()))) })
	report, err := grade.Of(ctx, tree, player, func(done, total int) { percent.Store(int64(100 * done / total)) })
	stop()
	if failure, ok := errors.AsType[*grade.Failure](err); ok {
		return g.printFailure(player, failure)
	}
	if err != nil {
		return err
	}
	if g.json {
		return printJSON(g.console, newPlayerRecord(report))
	}
	g.printReport(report, grade.Ladder(tree))
	return nil
}

func (g grader) printReport(report *grade.Report, ladder []*grade.Report) {
	g.println(words.Get("grade.best", words.Int(report.Best), words.Int(report.Choices)))
	for side, game := range report.Worst {
		g.println("")
		g.println(gameVerdict(othello.Side(side), game.Margin))
		g.println("    " + words.Line(game.Moves))
		if m := game.Mistake; m != nil {
			picked, best := words.Signed(m.Picked.Value), words.Signed(m.Best.Value)
			number := words.MoveNumber(game.Moves[:m.Ply])
			g.println("    " + words.Get("grade.mistake", number, words.Move(m.Picked.Move), picked, words.Move(m.Best.Move), best))
		}
	}
	if report.Player.ID == "" {
		ladder = append(ladder, report)
	}
	g.printLadder(ladder)
}

func (g grader) printLadder(ladder []*grade.Report) {
	const row = "%-16s %10s %9s %9s"
	slices.SortStableFunc(ladder, func(a, b *grade.Report) int { return a.Best - b.Best })
	g.println("")
	g.println(fmt.Sprintf(row, "", words.Get("grade.column-best"), words.Get("grade.column-black"), words.Get("grade.column-white")))
	for _, r := range ladder {
		black, white := r.Worst[othello.Black].Margin, r.Worst[othello.White].Margin
		g.println(fmt.Sprintf(row, words.Player(r.Player), words.Int(r.Best), words.Signed(black), words.Signed(white)))
	}
}

func gameVerdict(side othello.Side, margin int) string {
	switch {
	case margin > 0:
		return words.Get("grade.wins", words.Side(side), words.Int(margin))
	case margin == 0:
		return words.Get("grade.draws", words.Side(side))
	}
	return words.Get("grade.loses", words.Side(side), words.Int(-margin))
}

func newPlayerRecord(report *grade.Report) playerRecord {
	black, white := report.Worst[othello.Black], report.Worst[othello.White]
	return playerRecord{
		Choices: report.Choices, Best: report.Best,
		AsBlack: black.Margin, WorstAsBlack: moveNames(black.Moves), MistakeAsBlack: newMistakeRecord(black.Mistake),
		AsWhite: white.Margin, WorstAsWhite: moveNames(white.Moves), MistakeAsWhite: newMistakeRecord(white.Mistake),
	}
}

func newMistakeRecord(m *grade.Mistake) *mistakeRecord {
	if m == nil {
		return nil
	}
	return &mistakeRecord{m.Ply + 1, m.Picked.Move.String(), m.Picked.Value, m.Best.Move.String(), m.Best.Value}
}

func moveNames(moves []othello.Move) []string {
	names := []string{}
	for _, move := range moves {
		names = append(names, move.String())
	}
	return names
}

func (g grader) printFailure(player *grade.Player, failure *grade.Failure) error {
	at := failure.Position
	own, opp := at.Words()
	record := failureRecord{
		Failure: "illegal", Message: words.Error(words.Elsewhere(words.FileOf(player.Func.Span), failure)),
		Board: at.Board(), Turn: at.Turn.String(), Route: moveNames(failure.Route),
		Own: words.Hex(at.Size, player.Reordered(own)), Opp: words.Hex(at.Size, player.Reordered(opp)),
	}
	status := refuted
	if failure.Fault == nil {
		record.Returned = words.Hex(at.Size, failure.Word)
	} else {
		record.Failure = string(failure.Fault.Cause)
	}
	if failure.Fault != nil && failure.Fault.IsLimit() {
		status = undecided
	}
	if g.json {
		return cmp.Or(printJSON(g.console, record), error(&exit{status: status}))
	}
	place := words.Get("grade.at-start")
	if failure.Route != nil {
		place = words.Get("grade.after", words.Line(failure.Route))
	}
	g.println(record.Message)
	g.println(words.Get("grade.place", place, words.Side(at.Turn), record.Own, record.Opp))
	g.println(at.String())
	return &exit{status: status}
}

func (g grader) printOutOfTime(limit *timeLimit) error {
	message := words.Get("grade.out-of-time", limit.String())
	if g.json {
		return cmp.Or(printJSON(g.console, timeoutRecord{"out-of-time", message}), error(&exit{status: undecided}))
	}
	g.println(message)
	return &exit{status: undecided}
}
