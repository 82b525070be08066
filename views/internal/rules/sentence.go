package rules

import (
	"errors"
	"strconv"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

// Title is the rule's name, safe to show.
func (r *Rule) Title() string { return words.Plain(r.Name, 24) }

// Shape spells what a part's function takes and gives.
func (p Part) Shape(size othello.Size) string {
	return words.Get("rules.shape-"+p.String(), "uint"+strconv.Itoa(size.Cells()))
}

// Sentence says what a learner's rule gave, and where the real one differs.
func (f Finding) Sentence() string {
	name, side, key := f.Rule.Title(), words.Side(f.On.Turn), "finding."+f.Part.String()
	squares := func(word uint64) string { return tutorials.SquareList(f.On.Size, word) }
	switch {
	case f.Err != nil:
		return f.failure()
	case f.Part == Count && f.Wrong():
		return words.Get("finding.count-wrong", name, side, words.Grouped(f.Value.String()), words.Int(int(f.Real)))
	case f.Part == Count:
		return words.Get("finding.count-right", name, side, f.Value.String())
	case !f.Wrong():
		return words.Get(key+"-right", name, side, squares(f.Got), f.Move.String())
	}
	own, opp := f.On.Words()
	extra, unturnable := f.Extra(), uint64(0)
	if f.Part == Flips {
		extra, unturnable = extra&opp, extra&^opp
	}
	var said []string
	for _, fault := range []struct {
		key  string
		word uint64
	}{{"-extra", extra}, {"-missing", f.Missing()}, {"-unturnable", unturnable}} {
		if fault.word != 0 {
			said = append(said, words.Get(key+fault.key, name, side, squares(fault.word), f.Move.String(), words.Side(f.On.Turn.Other())))
		}
	}
	if f.Part == Flips && outOfLine(f.On.Size, f.Move, extra) != 0 {
		said = append(said, words.Get("finding.out-of-line", f.Move.String(), squares(outOfLine(f.On.Size, f.Move, extra))))
	}
	if f.Part == Flips && (own|opp)&f.On.Size.Bit(f.Move) != 0 {
		said = append(said, words.Get("finding.taken", f.Move.String()))
	}
	if f.Beyond() != 0 {
		said = append(said, words.Get("finding.beyond", name, f.Value.Hex()))
	}
	return strings.Join(said, " ")
}

// outOfLine returns those of some squares that share no row, column or diagonal with a move.
func outOfLine(size othello.Size, move othello.Move, squares uint64) (out uint64) {
	moveRow, moveCol := move.RowCol()
	for square := range size.Squares(squares) {
		row, col := square.RowCol()
		rows, cols := row-moveRow, col-moveCol
		if rows != 0 && cols != 0 && rows != cols && rows != -cols {
			out |= size.Bit(square)
		}
	}
	return out
}

func (f Finding) failure() string {
	name := f.Rule.Title()
	if shape, wrong := errors.AsType[*ShapeError](f.Err); wrong {
		return words.Get("finding.shape", name, shape.Part.Shape(shape.Size))
	}
	if errors.Is(f.Err, ErrGone) {
		return words.Get("finding.gone", name)
	}
	fault, ran := errors.AsType[*trace.Fault](f.Err)
	if !ran {
		return words.Get("finding.unreadable", name, words.Error(words.Elsewhere("", f.Err)))
	}
	cause := words.Error(words.Elsewhere(words.FileOf(f.Rule.Kernel.Func.Span), fault))
	if f.Move == othello.Pass {
		return words.Get("finding.fault", name, cause)
	}
	return words.Get("finding.fault-on", name, cause, f.Move.String())
}
