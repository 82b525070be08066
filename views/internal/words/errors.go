package words

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/shogi"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

// Error puts an error into words, with its place and cause.
func Error(err error) string {
	if e, ok := errors.AsType[*elsewhereError](err); ok {
		return Get("error.file", Quote(e.file), Error(e.error))
	}
	if message, found := playerError(err); found {
		return message
	}
	if e, ok := errors.AsType[*notation.Error](err); ok {
		return notationError(e)
	}
	if e, ok := errors.AsType[*othello.IllegalMoveError](err); ok {
		return illegalMove(e)
	}
	if e, ok := errors.AsType[*tutorials.InputError](err); ok {
		return inputError(e)
	}
	if e, ok := errors.AsType[*lang.Error](err); ok {
		return at(e.Span, sourceError(e))
	}
	if e, ok := errors.AsType[*trace.Fault](err); ok {
		return at(e.Span, fault(e))
	}
	if e, ok := errors.AsType[*prove.SignatureError](err); ok {
		return Get("proof.signature-"+strconv.FormatBool(e.Condition), Quote(e.Func.Header.Text()), Quote(e.Other.Header.Text()))
	}
	if e, ok := errors.AsType[*course.ForbiddenError](err); ok {
		return at(e.Span, Get("exercise.forbidden", e.Symbol, e.Allowed))
	}
	if errors.Is(err, course.ErrNoRecursion) {
		return Get("exercise.no-recursion")
	}
	if e, ok := errors.AsType[*solve.TooEarlyError](err); ok {
		return Get("endgame.too-early", Int(e.Empties), Int(solve.MaxEmpties))
	}
	if e, ok := errors.AsType[*shogi.SFENError](err); ok {
		return sfenError(e)
	}
	if e, ok := errors.AsType[*store.SetAsideError](err); ok {
		return Get("saving.set-aside-"+strconv.FormatBool(e.Newer), Quote(e.Path))
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return Get("error.file", Quote(e.Path), e.Err.Error())
	}
	return Plain(err.Error(), 200)
}

func fault(e *trace.Fault) string {
	return Get("fault."+string(e.Cause), Quote(e.Span.Text()), Int(trace.MaxSteps), Int(trace.MaxDepth))
}

func at(span lang.Span, message string) string {
	if span.File == nil {
		return message
	}
	line, col := span.LineCol()
	return Get("error.at", Int(line), Int(col), message)
}

func illegalMove(e *othello.IllegalMoveError) string {
	p := e.Position
	legal := tutorials.SquareList(p.Size, p.Legal())
	return Get("illegal."+string(e.Objection), Move(e.Move), Side(p.Turn), Side(p.Turn.Other()), legal)
}

func notationError(e *notation.Error) string {
	detail := tutorials.SquareList(e.Size, e.Squares)
	if e.Illegal != nil {
		detail = illegalMove(e.Illegal)
	}
	message := Get("notation."+string(e.Problem), Quote(e.Text), Int(e.Number), detail)
	if e.Problem == notation.TooWide && e.Line > 0 && e.Number == othello.Four.Cells() {
		message += " " + Get("notation.try-eight")
	}
	if e.Offset > 0 {
		return Get("notation.at-byte", Int(e.Offset), message)
	}
	if e.Line == 0 {
		return message
	}
	return Get("error.at", Int(e.Line), Int(e.Col), message)
}

func inputError(e *tutorials.InputError) string {
	switch {
	case e.Type.IsArray():
		return Get("input.array", Quote(e.Text), Int(e.Type.Cells()))
	case e.Type.IsBool():
		return Get("input.bool", Quote(e.Text))
	}
	return Get("input.number", Quote(e.Text), e.Type.Name)
}

// Reading says how a text was understood.
func Reading(reading notation.Reading) string {
	text := readAs(reading)
	for _, game := range reading.Games {
		if game.AssumedTurn {
			text += " " + Get("read.assumed", Side(game.Start.Turn))
			break
		}
	}
	text += Komi(reading.Headers...)
	if reading.Asides > 0 {
		text += " " + Count("read.asides", reading.Asides)
	}
	if reading.Title != "" {
		text += " " + Get("read.title", Plain(reading.Title, 40))
	}
	if reading.LeftOut != "" {
		text += " " + Get("read.left-out", Plain(reading.LeftOut, 40))
	}
	return text
}

// Komi returns a warning to follow another sentence if any of the games had komi, or else nothing.
func Komi(headers ...notation.Header) string {
	if !slices.ContainsFunc(headers, func(h notation.Header) bool { return h.Komi }) {
		return ""
	}
	return " " + Get("read.komi")
}

// readAs names the form, with the number of games or else of the one game's moves.
func readAs(reading notation.Reading) string {
	game, form := reading.Games[0], string(reading.Form)
	switch {
	case len(reading.Games) > 1 && reading.Form == notation.BoardString:
		return Count("read.boards", len(reading.Games))
	case len(reading.Games) > 1:
		return Count("read.many-"+form, len(reading.Games))
	case len(game.Moves) == 0 && form == "fen":
		return Get("read.fen-none", Size(game.Start.Size))
	}
	return Count("read."+form, movesPlayed(game), Size(game.Start.Size))
}
