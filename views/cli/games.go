package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

type gameRecord struct {
	Game        int      `json:"game"`
	Board       string   `json:"board"`
	Turn        string   `json:"turn"`
	Moves       []string `json:"moves"`
	BlackPlayer string   `json:"black_player,omitempty"`
	WhitePlayer string   `json:"white_player,omitempty"`
	Event       string   `json:"event,omitempty"`
	Result      string   `json:"result,omitempty"`
}

func gamesCommand(c *console) *cobra.Command {
	var input positionInput
	cmd := command("games", "games", cobra.ArbitraryArgs, func(args []string) error {
		data, err := input.text(c, args)
		if err != nil {
			return err
		} else if data == nil {
			return errors.New(words.Get("games.which-file"))
		}
		reading, err := input.reading(c, data)
		if err != nil {
			return err
		}
		noteSkipped(c, reading.Skipped)
		if advice := words.MissingNames(reading); advice != "" {
			c.note(advice)
		}
		if c.json {
			return printGamesAsJSON(c, reading)
		}
		printGames(c, reading)
		return nil
	})
	input.addFlags(cmd)
	return cmd
}

func noteSkipped(c *console, skipped []notation.Skip) {
	const mostNamed = 20
	for _, skip := range skipped[:min(len(skipped), mostNamed)] {
		c.note(words.Skipped(skip))
	}
	if len(skipped) > mostNamed {
		c.note(words.Count("games.more-skipped", len(skipped)-mostNamed))
	}
}

func printGamesAsJSON(c *console, reading notation.Reading) error {
	for i, game := range reading.Games {
		end, header := game.End(), reading.Headers[i]
		moves := make([]string, len(game.Moves))
		for ply, move := range game.Moves {
			moves[ply] = move.String()
		}
		err := printJSON(c, gameRecord{
			Game: header.Number, Board: end.Board(), Turn: end.Turn.String(), Moves: moves,
			BlackPlayer: words.Whole(header.Black), WhitePlayer: words.Whole(header.White),
			Event: words.Whole(header.Event), Result: words.Whole(header.Result),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// printGames prints a table, without the columns that no game fills.
func printGames(c *console, reading notation.Reading) {
	const longestName, openingMoves = 32, 8
	rows := [][]string{{
		words.Get("games.number"), words.Side(othello.Black), words.Side(othello.White),
		words.Get("games.result"), words.Get("games.event"), words.OpeningHeading(reading),
	}}
	widths := make([]int, len(rows[0]))
	for i, game := range reading.Games {
		header := reading.Headers[i]
		row := []string{
			strconv.Itoa(header.Number), words.Plain(header.Black, longestName), words.Plain(header.White, longestName),
			words.Result(game, header), words.Plain(header.Event, longestName), words.Opening(game, openingMoves),
		}
		for column, cell := range row {
			widths[column] = max(widths[column], ui.Columns(cell))
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		var line strings.Builder
		for column, cell := range row {
			if widths[column] > 0 {
				width := max(widths[column], ui.Columns(rows[0][column]))
				fmt.Fprintf(&line, "%s%*s  ", cell, width-ui.Columns(cell), "")
			}
		}
		c.println(line.String())
	}
}

// severalGamesError refuses a file of games where one position is needed.
type severalGamesError struct{ reading notation.Reading }

func (e *severalGamesError) Error() string {
	games, skipped := len(e.reading.Games), len(e.reading.Skipped)
	if skipped > 0 {
		return words.Get("games.several-skipped", words.Int(games+skipped), words.Int(games))
	}
	return words.Get("games.several", words.Int(games))
}

// gameFlag reads --game. It is 0 if none is picked.
type gameFlag int

func (*gameFlag) Type() string { return "N" }

func (g *gameFlag) String() string { return strconv.Itoa(int(*g)) }

func (g *gameFlag) Set(text string) error {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 {
		return errors.New(words.Get("games.bad-number"))
	}
	*g = gameFlag(number)
	return nil
}

// in narrows a reading to the game that is picked. If that record was skipped, the error is its fault.
func (g *gameFlag) in(reading notation.Reading) (notation.Reading, error) {
	number := int(*g)
	for _, skip := range reading.Skipped {
		if skip.Number == number {
			return notation.Reading{}, skip.Fault
		}
	}
	at := slices.IndexFunc(reading.Headers, func(header notation.Header) bool { return header.Number == number })
	if at < 0 {
		return notation.Reading{}, g.beyond(len(reading.Games) + len(reading.Skipped))
	}
	reading.Games, reading.Headers, reading.Skipped = reading.Games[at:at+1], reading.Headers[at:at+1], nil
	return reading, nil
}

// among narrows shogi positions to the one that is picked, if one is.
func (g *gameFlag) among(sfens []string) ([]string, error) {
	switch {
	case *g == 0:
		return sfens, nil
	case int(*g) > len(sfens):
		return nil, g.beyond(len(sfens))
	}
	return sfens[*g-1 : *g], nil
}

func (g *gameFlag) beyond(last int) error {
	return errors.New(words.Get("games.no-such", words.Int(int(*g)), words.Int(last)))
}
