package tutorials

import (
	"fmt"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/othello/notation"
)

// InputError is a text that is no value of a type.
type InputError struct {
	Text string
	Type *lang.Type
}

func (e *InputError) Error() string { return fmt.Sprintf("%q is no %s", e.Text, e.Type.Name) }

// zeroInput stands for the zero value of any type.
const zeroInput = "zero"

// Arguments reads one input for each of the kernel's parameters.
func (k *Kernel) Arguments(inputs []string, p othello.Position) ([]trace.Value, error) {
	args := make([]trace.Value, len(inputs))
	for i, input := range inputs {
		var err error
		args[i], err = k.Argument(i, input, p)
		if err != nil {
			return nil, err
		}
	}
	return args, nil
}

// Argument is ParseInput for one of the kernel's parameters, with squares in the kernel's order of bits.
func (k *Kernel) Argument(param int, text string, p othello.Position) (trace.Value, error) {
	return scene{p, k.A1Low, k.IsIndex(param)}.parse(text, k.Func.Params[param].Type)
}

// Reordered turns a word of squares in the kernel's order of bits into one with a1 at the top, or back.
func (k *Kernel) Reordered(size othello.Size, word uint64) uint64 {
	return reordered(size, word, k.A1Low)
}

func reordered(size othello.Size, word uint64, a1Low bool) uint64 {
	if a1Low {
		return size.Reverse(word)
	}
	return word
}

// scene is what the names in an input refer to.
type scene struct {
	othello.Position
	a1Low bool
	index bool // a square is wanted as its number
}

// ParseInput reads a kernel's argument: numbers, squares and the words black,
// white, own, opp and move (the first legal one) of p, joined by |. A negative number
// is taken as its two's complement. An array is "board", "lines" or a list of its elements. The error is an *InputError or
// a *notation.Error.
func ParseInput(text string, t *lang.Type, p othello.Position) (trace.Value, error) {
	return scene{Position: p}.parse(text, t)
}

func (p scene) parse(text string, t *lang.Type) (trace.Value, error) {
	value := trace.Value{Type: t}
	text = strings.TrimSpace(text)
	switch {
	case text == zeroInput && t.IsArray():
		value.Cells = make([]uint64, t.Cells())
		return value, nil
	case text == zeroInput:
		return value, nil
	case t.IsArray():
		return p.parseArray(text, t)
	case t.IsBool():
		if text == "true" {
			value.Bits = 1
		}
		if value.String() != text {
			return value, &InputError{text, t}
		}
		return value, nil
	}
	for part := range strings.SplitSeq(text, "|") {
		bits, err := p.parseTerm(strings.TrimSpace(part), t)
		if err != nil {
			return value, err
		}
		value.Bits |= bits
	}
	return value, nil
}

// Words returns what the names black, white, own, opp, both and move stand for in p.
func Words(p othello.Position) map[string]uint64 {
	own, opp := p.Words()
	move := p.Size.Bit(p.Size.First(p.Legal()))
	return map[string]uint64{"black": p.Black, "white": p.White, "own": own, "opp": opp, "move": move, "both": own | opp}
}

func (p scene) parseTerm(text string, t *lang.Type) (uint64, error) {
	word, named := Words(p.Position)[strings.ToLower(text)]
	square, isSquare := othello.ParseSquare(text)
	if isSquare {
		word, named = p.Size.Bit(square), p.Size.Bit(square) != 0
	}
	digits, negative := strings.CutPrefix(text, "-")
	switch {
	case text == "mover":
		return uint64(p.Turn) + 1, nil
	case named && (p.index || IsGoInt(t) || (t.Name == "int" && (isSquare || text == "move"))): // a square as an index
		return uint64(p.Size.Cell(max(p.Size.First(word), othello.At(0, 0)))), nil
	case named && t.Width >= p.Size.Cells():
		return reordered(p.Size, word, p.a1Low), nil
	case digits == "" || (digits[0] > '9' && digits[0] < 0x80):
		return 0, &InputError{text, t}
	}
	number, err := notation.ParseNumber(digits, t.Width)
	sign := uint64(1) << (t.Width - 1)
	switch decimal := !strings.HasPrefix(digits, "0"); { // hex and binary may spell a negative number's bits
	case err != nil:
		return 0, err
	case negative && number <= sign:
		return -number & t.Mask(), nil
	case negative || (t.Signed && decimal && number >= sign):
		return 0, &InputError{text, t}
	}
	return number, nil
}

func (p scene) parseArray(text string, t *lang.Type) (trace.Value, error) {
	value := trace.Value{Type: t}
	if cells := p.Cells(); text == "board" && t.Cells() == len(cells) && !t.Scalar().IsBool() {
		for _, cell := range cells {
			value.Cells = append(value.Cells, uint64(cell))
		}
		return value, nil
	}
	if text == "lines" && t.Len == eight.LineCount && t.Elem.Width >= 16 {
		for _, line := range eight.ToLines(p.Black, p.White) {
			value.Cells = append(value.Cells, uint64(line))
		}
		return value, nil
	}
	elements := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("[]{}, ", r) })
	if len(elements) != t.Cells() {
		return value, &InputError{text, t}
	}
	for _, element := range elements {
		cell, err := p.parse(element, t.Scalar())
		if err != nil {
			return value, err
		}
		value.Cells = append(value.Cells, cell.Bits)
	}
	return value, nil
}

// ParseWord is notation.ParseNumber, but also takes a negative number, as its two's complement.
func ParseWord(text string, width int) (uint64, error) {
	digits, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
	number, err := notation.ParseNumber(digits, width)
	switch {
	case err != nil || !negative:
		return notation.ParseNumber(text, width)
	case number > 1<<(width-1):
		return 0, &notation.Error{Problem: notation.TooWide, Text: strings.TrimSpace(text), Number: width}
	}
	return -number & (^uint64(0) >> (64 - width)), nil
}
