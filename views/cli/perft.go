package cli

import (
	"errors"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"bitflip/bitops/shogi"
	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/othello/notation"
	"bitflip/views/internal/words"
)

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
	case p.Size == othello.Four && form != eight.Bitboard:
		return errors.New(words.Get("cli.eight-only"))
	}
	counter := &leafCounter[othello.Position]{children: othelloChildren, perft: othello.Position.Perft}
	if p.Size == othello.Eight {
		counter.perft = func(p othello.Position, depth int) int {
			own, opp := p.Words()
			return form.Perft(own, opp, depth)
		}
	}
	return counter.print(c, p, depth)
}

func othelloChildren(p othello.Position) (children []othello.Position) {
	for _, move := range p.Moves() {
		children = append(children, p.After(move))
	}
	return children
}

func (c *console) perftShogi(sfens []string, depth int) error {
	for _, sfen := range sfens {
		p, err := shogi.ParseSFEN(sfen)
		if err == nil {
			counter := &leafCounter[*shogi.Position]{children: shogiChildren, perft: (*shogi.Position).Perft}
			err = counter.print(c, &p, depth)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func shogiChildren(p *shogi.Position) (children []*shogi.Position) {
	for _, move := range p.Moves(nil) {
		child := *p
		child.Do(move)
		children = append(children, &child)
	}
	return children
}

// leafCounter runs perft on one subtree after another, so that it can tell how far it is.
type leafCounter[Position any] struct {
	children func(Position) []Position
	perft    func(p Position, depth int) int

	leaves atomic.Int64
	done   atomic.Int64 // of wholeTree, as if siblings were of one size
}

const (
	wholeTree    = 1 << 40
	largestShare = wholeTree >> 12 // of a subtree that is counted in one go
	quickDepth   = 3               // no subtree this shallow is worth splitting
)

func (l *leafCounter[Position]) count(p Position, depth int, share int64) {
	var children []Position
	if depth > quickDepth && share > largestShare {
		children = l.children(p)
	}
	if len(children) == 0 {
		l.leaves.Add(int64(l.perft(p, depth)))
		l.done.Add(share)
	}
	for _, child := range children {
		l.count(child, depth-1, share/int64(len(children)))
	}
}

func (l *leafCounter[Position]) progress() string {
	return words.Get("progress.perft", words.Int(int(100*l.done.Load()/wholeTree)), words.Int(int(l.leaves.Load())))
}

func (l *leafCounter[Position]) print(c *console, p Position, depth int) error {
	stop, began := c.showProgress(l.progress), time.Now()
	l.count(p, depth, wholeTree)
	record := perftRecord{int(l.leaves.Load()), time.Since(began).Seconds()}
	stop()
	if c.json {
		return printJSON(c, record)
	}
	c.println(strconv.Itoa(record.Leaves))
	return nil
}
