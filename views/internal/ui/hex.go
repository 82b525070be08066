package ui

import (
	"regexp"
	"slices"
	"strings"
)

// hexConstant matches a word of at most 64 bits in Go, C or C++: its prefix, its digits with any separators, and its suffix.
var hexConstant = regexp.MustCompile(`^(0[xX])((?:[_']?[0-9a-fA-F]){1,16})([uUlL]{0,3})$`)

var hexWithLetter = regexp.MustCompile(`\b0[xX][0-9_']*([a-fA-F])`)

const hexDigits = "0123456789abcdef"

// hexForm is how a constant is written, whatever its value.
type hexForm struct {
	prefix, body, suffix string
	upper                bool
}

// readHex takes apart what hexConstant matches. A constant without letters takes its case from the code around it.
func readHex(constant, code string) (form hexForm, value uint64) {
	parts := hexConstant.FindStringSubmatch(constant)
	form = hexForm{prefix: parts[1], body: parts[2], suffix: parts[3]}
	if letter := hexWithLetter.FindStringSubmatch(constant + " " + code); letter != nil {
		form.upper = letter[1] < "a"
	}
	for _, char := range strings.ToLower(form.body) {
		if digit := strings.IndexRune(hexDigits, char); digit >= 0 {
			value = value<<4 | uint64(digit)
		}
	}
	return form, value
}

func (h hexForm) digits() int {
	return len(h.body) - strings.Count(h.body, "_") - strings.Count(h.body, "'")
}

// write spells a value in the form, with more digits only if it needs them.
func (h hexForm) write(value uint64) string {
	var body []byte
	for at := len(h.body) - 1; at >= 0 || value != 0; at-- {
		if at >= 0 && (h.body[at] == '_' || h.body[at] == '\'') {
			body = append(body, h.body[at])
			continue
		}
		body = append(body, hexDigits[value&0xf])
		value >>= 4
	}
	slices.Reverse(body)
	if h.upper {
		return h.prefix + strings.ToUpper(string(body)) + h.suffix
	}
	return h.prefix + string(body) + h.suffix
}
