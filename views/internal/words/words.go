// Package words turns keys, numbers and errors into what users read.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/BurntSushi/toml"

	"bitflip/assets"
	"bitflip/othello"
)

var catalogue = sync.OnceValue(func() map[string]string {
	var sections map[string]map[string]string
	if err := toml.Unmarshal(assets.English, &sections); err != nil {
		panic(err) // bundled, and read by every test
	}
	all := map[string]string{}
	for section, entries := range sections {
		for key, text := range entries {
			all[section+"."+key] = text
		}
	}
	return all
})

// Get returns the text for a key, with {0}, {1} and so on filled in.
func Get(key string, args ...string) string {
	text, known := catalogue()[key]
	if !known {
		return "‹" + key + "›"
	}
	if len(args) == 0 {
		return text
	}
	var out strings.Builder
	for {
		open := strings.IndexByte(text, '{')
		if open < 0 || open+2 >= len(text) {
			return out.String() + text
		}
		if i := int(text[open+1] - '0'); i < len(args) && text[open+2] == '}' {
			out.WriteString(text[:open] + args[i])
			text = text[open+3:]
		} else {
			out.WriteString(text[:open+1])
			text = text[open+1:]
		}
	}
}

// Count is Get for a text about n things, which is {0}. A key that ends in "-one" gives the singular.
func Count(key string, n int, args ...string) string {
	if _, singular := catalogue()[key+"-one"]; singular && n == 1 {
		key += "-one"
	}
	return Get(key, append([]string{Int(n)}, args...)...)
}

// Int writes a number with its thousands grouped.
func Int(n int) string { return Grouped(strconv.Itoa(n)) }

// Grouped groups the thousands of a decimal number.
func Grouped(digits string) string {
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + Get("number.thousands") + digits[at:]
	}
	return digits
}

// Signed writes a value with its sign.
func Signed(value int) string {
	if value == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", value), "-", "−", 1)
}

// Hex writes a word.
func Hex(size othello.Size, word uint64) string { return fmt.Sprintf("0x%0*x", size.Cells()/4, word) }

// Squares names a word's squares in brief, or past a number counts them.
func Squares(size othello.Size, word uint64, most int) string {
	squares := slices.Collect(size.Squares(word))
	if len(squares) == 0 {
		return Get("game.no-squares")
	} else if len(squares) > most {
		return Count("game.squares", len(squares))
	}
	return Line(squares)
}

// Size names a board.
func Size(size othello.Size) string { return Get("game.size", Int(size.Side())) }

// Side names a player.
func Side(side othello.Side) string { return Get("side." + side.String()) }

// Move names a move.
func Move(move othello.Move) string {
	if move == othello.Pass {
		return Get("game.pass-move")
	}
	return move.String()
}

// MoveNumber writes the number that players give the move after these. They count no passes.
func MoveNumber(before []othello.Move) string {
	number := 1
	for _, move := range before {
		if move != othello.Pass {
			number++
		}
	}
	return Int(number)
}

// Line writes moves one after another.
func Line(moves []othello.Move) string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = Move(move)
	}
	return strings.Join(names, " ")
}

// Quote makes a user's text safe to show: short, on one line, and with nothing that a terminal would obey.
func Quote(text string) string { return Plain(text, 120) }

// Whole is Quote with no limit on the length.
func Whole(text string) string { return Plain(text, len(text)) }

// Plain is Quote with another limit on the length.
func Plain(text string, most int) string {
	var out []rune
	for _, char := range text {
		if len(out) == most {
			return string(out[:most-1]) + "…"
		}
		if unicode.IsSpace(char) {
			char = ' '
		} else if !unicode.IsPrint(char) {
			char = '\ufffd'
		}
		out = append(out, char)
	}
	return string(out)
}
