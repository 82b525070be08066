package ui

import (
	"go/token"
	"strings"
	"unicode/utf8"

	"bitflip/views/internal/paint"
)

const tabWidth = 4

// Columns returns how many character cells the start of a line of code takes.
func Columns(text string) (columns int) {
	for _, char := range text {
		columns = advance(columns, char)
	}
	return columns
}

func advance(column int, char rune) int {
	if char == '\t' {
		return (column/tabWidth + 1) * tabWidth
	}
	return column + 1
}

// CodeLine draws a line of Go. Colour is kept for values, so only weight and shade mark its parts.
func (f *Frame) CodeLine(line string, x, y, size float64) {
	charWidth, column := f.Width("0", f.Mono(size)), 0
	for rest := line; rest != "" && x+float64(column)*charWidth < f.View().Right(); {
		style, length := f.Mono(size), len(rest)-len(strings.TrimLeftFunc(rest, isWordChar))
		switch {
		case rest[0] == '\t':
			rest, column = rest[1:], advance(column, '\t')
			continue
		case strings.HasPrefix(rest, "//"):
			style.Color, length = f.Muted, len(rest)
		case token.IsKeyword(rest[:length]):
			style.Font = paint.MonoBold
		case length == 0:
			_, length = utf8.DecodeRuneInString(rest)
		}
		f.Write(rest[:length], x+float64(column)*charWidth, y, style)
		rest, column = rest[length:], column+Columns(rest[:length])
	}
}
