package shogi

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const startSFEN = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"

// Start returns the position in which a game begins.
func Start() Position {
	start, err := ParseSFEN(startSFEN)
	if err != nil {
		panic(err) // the text is a constant
	}
	return start
}

// ParseSFEN reads a position as USI's position command gives it, and plays any moves that follow.
// The words "position" and "sfen" and the move number may be left out, and a king may be missing,
// as in a mating problem. The error is an *SFENError.
func ParseSFEN(text string) (Position, error) {
	Prepare()
	r := sfenReader{words: fieldReader{field{text, 1}}}
	r.words.skip("position")
	if r.words.skip("startpos") {
		r.Position = Start()
	} else if err := r.readPosition(); err != nil {
		return Position{}, err
	}
	if err := r.playMoves(); err != nil {
		return Position{}, err
	}
	return r.Position, nil
}

// sfenReader is a position in the making.
type sfenReader struct {
	Position
	words fieldReader
	used  [King + 1]int // by unpromoted kind
}

func (r *sfenReader) readPosition() error {
	r.words.skip("sfen")
	if err := r.readBoard(r.words.next()); err != nil {
		return err
	}
	side := r.words.next()
	if side.text == "w" {
		r.turn = White
	} else if side.text != "b" {
		return side.fault(BadSide)
	}
	if err := r.readHands(r.words.next()); err != nil {
		return err
	}
	if waiting := r.turn.other(); r.isChecked(waiting) {
		return &SFENError{KingExposed, side.col, waiting.piece(King).String(), 0}
	}
	return r.readMoveNumber()
}

func (r *sfenReader) readBoard(board field) error {
	var ranks []string
	if board.text != "" {
		ranks = strings.Split(board.text, "/")
	}
	if len(ranks) != boardSize {
		return &SFENError{RankCount, board.col, "", len(ranks)}
	}
	col := board.col
	for row, text := range ranks {
		pieces, squares, err := readRank(field{text, col})
		if err != nil {
			return err
		}
		if squares != boardSize {
			return &SFENError{RankLength, col, string(rune('a' + row)), squares}
		}
		for _, written := range pieces {
			if err := r.place(written.piece, Square(row*boardSize+written.place), written.col); err != nil {
				return err
			}
		}
		col += utf8.RuneCountInString(text) + 1
	}
	return nil
}

// writtenPiece is a piece with its place in the rank and its column in the text.
type writtenPiece struct {
	piece      Piece
	place, col int
}

func readRank(rank field) (pieces []writtenPiece, squares int, err error) {
	for rank.text != "" {
		var symbol field
		symbol, rank = rank.cutSymbol("+")
		if digit := symbol.text[0]; '1' <= digit && digit <= '9' {
			squares += int(digit - '0')
			continue
		}
		piece := pieceWritten(symbol.text)
		if piece == 0 {
			return nil, 0, symbol.fault(BadCharacter)
		}
		pieces = append(pieces, writtenPiece{piece, squares, symbol.col})
		squares++
	}
	return pieces, squares, nil
}

// pieceWritten returns 0 for a text that is no piece.
func pieceWritten(text string) Piece {
	for piece := -Dragon; piece <= Dragon; piece++ {
		if piece.Kind() != Gold+promotion && piece.String() == text {
			return piece
		}
	}
	return 0
}

func (r *sfenReader) place(piece Piece, s Square, col int) error {
	alike := r.all(piece.Side(), piece.Kind())
	switch {
	case piece.Kind() == King && !alike.isEmpty():
		return &SFENError{TwoKings, col, piece.String(), 0}
	case !livingSquares[piece.slot()].meets(alone[s]):
		return &SFENError{DeadPiece, col, s.String(), int(piece)}
	case piece.Kind() == Pawn && alike.wholeFiles().meets(alone[s]):
		return &SFENError{TwoPawns, col, piece.String(), boardSize - s.col()}
	}
	r.toggle(piece, s)
	return r.use(piece.unpromotedKind(), 1, col)
}

// use takes pieces out of the box that both sides share.
func (r *sfenReader) use(kind Piece, count, col int) error {
	inBox := [...]int{Pawn: 18, Lance: 4, Knight: 4, Silver: 4, Gold: 4, Bishop: 2, Rook: 2, King: 2}[kind]
	if count > inBox-r.used[kind] {
		return &SFENError{TooMany, col, kind.String(), inBox}
	}
	r.used[kind] += count
	return nil
}

func (r *sfenReader) readHands(hands field) error {
	const digits = "0123456789"
	switch hands.text {
	case "":
		return hands.fault(BadHand)
	case "-":
		return nil
	}
	for hands.text != "" {
		var symbol field
		symbol, hands = hands.cutSymbol(digits + "+")
		letter := strings.TrimLeft(symbol.text, digits)
		piece, count := pieceWritten(letter), 1
		if number := strings.TrimSuffix(symbol.text, letter); number != "" {
			var err error
			count, err = strconv.Atoi(number)
			if err != nil { // digits can only overflow, and that is too many
				count = math.MaxInt
			}
		}
		if piece == 0 || piece.Kind() >= King || count == 0 {
			return symbol.fault(BadHand)
		}
		if err := r.use(piece.Kind(), count, symbol.col); err != nil {
			return err
		}
		r.hands[piece.Side()][piece.Kind()] += uint8(count)
	}
	return nil
}

func (r *sfenReader) readMoveNumber() error {
	r.number = 1
	if next := r.words.peek(); next == "" || next == "moves" {
		return nil
	}
	word := r.words.next()
	number, err := strconv.ParseUint(word.text, 10, 30)
	if err != nil {
		return word.fault(BadMoveNumber)
	}
	r.number = int(number)
	return nil
}

func (r *sfenReader) playMoves() error {
	if !r.words.skip("moves") && r.words.peek() != "" {
		return r.words.next().fault(ExtraText)
	}
	var legal []Move
	for place := 1; r.words.peek() != ""; place++ {
		word := r.words.next()
		legal = r.Moves(legal[:0])
		found := slices.IndexFunc(legal, func(m Move) bool { return m.String() == word.text })
		if found < 0 {
			return &SFENError{IllegalMove, word.col, word.text, place}
		}
		r.Do(legal[found])
	}
	return nil
}
