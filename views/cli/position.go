package cli

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/gamelist"
	"bitflip/views/internal/words"
)

// positionInput is the flags that say where a position comes from and how to read it.
type positionInput struct {
	file, a1 string
	size     int
	game     gameFlag
}

func (p *positionInput) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&p.file, "file", "", words.Get("flag.file"))
	cmd.Flags().StringVar(&p.a1, "a1", "high", words.Get("flag.a1"))
	cmd.Flags().IntVar(&p.size, "size", 4, words.Get("flag.size"))
	cmd.Flags().Var(&p.game, "game", words.Get("flag.game"))
}

// text returns what the arguments or the file hold, or nil if neither is given.
func (p *positionInput) text(c *console, args []string) ([]byte, error) {
	switch {
	case p.a1 != "high" && p.a1 != "low":
		return nil, badChoice("--a1", p.a1, "high", "low")
	case p.size != 4 && p.size != 8:
		return nil, badChoice("--size", strconv.Itoa(p.size), "4", "8")
	case p.file != "" && len(args) > 0:
		return nil, errors.New(words.Get("cli.file-and-text"))
	case p.file != "":
		return c.readFile(p.file, notation.MaxSize)
	case len(args) == 0 && p.game != 0:
		return nil, errors.New(words.Get("games.nothing-to-pick"))
	case len(args) == 0:
		return nil, nil
	case len(args) == 1 && isFileOnly(args[0]):
		return nil, errors.New(words.Get("cli.needs-file-flag", words.Quote(args[0])))
	}
	return []byte(strings.ReplaceAll(strings.Join(args, " "), shield, "")), nil
}

// isFileOnly reports whether an argument names a file, and is no position.
func isFileOnly(arg string) bool {
	info, missing := os.Stat(arg)
	return missing == nil && !info.IsDir() && namesFile(arg) && notation.SFENs([]byte(arg)) == nil
}

// read returns the games that the arguments or the file hold, or else the start.
func (p *positionInput) read(c *console, args []string) ([]notation.Game, error) {
	data, err := p.text(c, args)
	if err != nil {
		return nil, err
	}
	return p.games(c, data)
}

// games returns the one game that is meant, or all of a file of board strings.
func (p *positionInput) games(c *console, data []byte) ([]notation.Game, error) {
	reading, err := p.meant(c, data)
	return reading.Games, err
}

// meant is games, with their headers.
func (p *positionInput) meant(c *console, data []byte) (notation.Reading, error) {
	if data == nil {
		return notation.Reading{Games: []notation.Game{{Start: p.boardSize().Start()}}, Headers: []notation.Header{{}}}, nil
	}
	reading, err := p.reading(c, data)
	if err == nil && gamelist.NeedsChoice(reading) {
		return notation.Reading{}, &severalGamesError{reading}
	}
	return reading, err
}

// reading reads what was given, narrows it to --game, and says how it was understood.
func (p *positionInput) reading(c *console, data []byte) (notation.Reading, error) {
	options := notation.Options{Size: p.boardSize(), A1Low: p.a1 == "low"}
	if p.file != "" && p.file != "-" {
		options.Folder = os.DirFS(filepath.Dir(p.file))
	}
	reading, err := notation.Read(data, options)
	if err != nil && notation.SFENs(data) != nil {
		return notation.Reading{}, errors.New(words.Get("cli.shogi"))
	} else if err != nil {
		return notation.Reading{}, err
	}
	if p.game == 0 {
		c.note(words.Reading(reading))
		return reading, nil
	}
	reading, err = p.game.in(reading)
	if err == nil {
		c.note(words.Picked(reading.Headers[0]) + " " + words.Reading(reading))
	}
	return reading, err
}

func (p *positionInput) boardSize() othello.Size { return othello.SizeOf(p.size * p.size) }

func badChoice(flag, given, one, other string) error {
	return errors.New(words.Get("cli.bad-choice", flag, words.Quote(given), one, other))
}

var boardLike = regexp.MustCompile(`^-(?:--|-?[XO*●○]|[-xo*bw01./ ]{8})`)

// shield is a character that no argument can hold.
const shield = "\x00"

// shieldBoards keeps a board string that starts with empty squares from being taken for a flag.
func shieldBoards(args []string) []string {
	shielded := make([]string, len(args))
	for i, arg := range args {
		shielded[i] = arg
		if boardLike.MatchString(arg) && !slices.Contains(args[:i], "--") {
			shielded[i] = shield + arg
		}
	}
	return shielded
}
