// Package report writes verdicts and traces as text, for the window and the commands alike.
package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/words"
)

// Verdicts yields that of a 4×4 position, and with all that of each position that can follow.
func Verdicts(p othello.Position, scoring solve.Scoring, all bool) iter.Seq[solve.Verdict] {
	return func(yield func(solve.Verdict) bool) {
		if !all {
			yield(solve.NewSolver(scoring).Verdict(p))
			return
		}
		tree := solve.NewTree(p, scoring)
		for node := range tree.All() {
			if !yield(tree.Verdict(node.Position)) {
				return
			}
		}
	}
}

// CSV is a table being written. Flush reports any failure.
type CSV struct{ out *csv.Writer }

// NewCSV starts a table with its header, whose names are the keys of the JSON.
func NewCSV(w io.Writer) CSV {
	c := CSV{csv.NewWriter(w)}
	c.write("board", "turn", "black", "white", "value", "moves", "line", "scoring")
	return c
}

// Add writes a row. Empty squares are dots, as a spreadsheet takes a leading minus for a formula.
func (c CSV) Add(v solve.Verdict) {
	var moves []string
	for _, choice := range v.Choices {
		moves = append(moves, fmt.Sprintf("%s:%d", choice.Move, choice.Value))
	}
	p := v.Position
	c.write(strings.ReplaceAll(p.Board(), "-", "."), p.Turn.String(), words.Hex(p.Size, p.Black), words.Hex(p.Size, p.White),
		strconv.Itoa(v.Value), strings.Join(moves, " "), strings.Trim(fmt.Sprint(v.Line), "[]"), v.Scoring.String())
}

func (c CSV) write(cells ...string) { c.out.Write(cells) } // the writer keeps the error for Flush

// Flush ends the table.
func (c CSV) Flush() error {
	c.out.Flush()
	return c.out.Error()
}

// TextCell returns a user's text on one line, and with an apostrophe in front if a spreadsheet would take it for a formula.
func TextCell(text string) string {
	text = words.Whole(text)
	if strings.IndexAny(text, "=+-@ ") == 0 { // a tab or a return has become a space, which a spreadsheet may trim
		return "'" + text
	}
	return text
}
