package tutorials

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/othello"
	"bitflip/othello/eight"
)

// usualNames lists what programmers call each of a position's words.
var usualNames = map[string][]string{
	"own":   {"own", "me", "p", "player", "mine", "my", "us", "our", "ours", "self", "friend", "friendly", "current"},
	"opp":   {"opp", "o", "op", "opponent", "theirs", "their", "them", "enemy", "other", "you", "your", "yours"},
	"black": {"black"},
	"white": {"white", "w"},
	"move":  {"move", "mv", "square", "sq"},
	"both":  {"occupied", "occupancy", "occ", "blockers"},
}

var indexNames = []string{"cell", "square", "sq", "pos", "move"}

var namePart = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// nameParts returns the words in a name, or in its last field: b.myDiscs has "my" and "discs".
func nameParts(name string) []string {
	parts := namePart.FindAllString(name[strings.LastIndexAny(name, ".>")+1:], -1)
	for i, part := range parts {
		parts[i] = strings.ToLower(part)
	}
	return parts
}

// wordCalled returns the word of a position that a name suggests, or "".
func wordCalled(name string) string {
	for _, part := range nameParts(name) {
		for word, names := range usualNames {
			if slices.Contains(names, part) {
				return word
			}
		}
	}
	return ""
}

// IsIndex reports whether a parameter is a square's number, counted from a1.
func (k *Kernel) IsIndex(param int) bool {
	p := k.Func.Params[param]
	isNumber := p.Type.Name == "int" || p.Type.Width == 8 || (p.Type.Width == 32 && LanguageOf(k.Func.Span) != lang.Go)
	return isNumber && slices.Contains(indexNames, strings.Join(nameParts(p.Name), ""))
}

// defaultInputs gives each parameter what its name and type ask for, and the rest whatever is left.
func (k *Kernel) defaultInputs() []string {
	size, inputs := SizeFor(k.Func), make([]string, len(k.Func.Params))
	for i := range inputs {
		if fixed := k.fixedInput(i, size); !k.IsIndex(i) || isFree(fixed, inputs) {
			inputs[i] = fixed
		}
	}
	for i, param := range k.Func.Params {
		word := wordCalled(param.Name)
		if inputs[i] == "" && holdsSquares(param.Type, size) && isFree(word, inputs) {
			inputs[i] = word
		}
	}
	for i, param := range k.Func.Params {
		switch t := param.Type; {
		case inputs[i] != "":
		case t.Width < 16 || t.Signed || isMachineInt(t):
			inputs[i] = firstFree(inputs, 4, "3", "2", "1")
		default:
			inputs[i] = firstFree(inputs, 0x1234, "black", "white", "own", "opp", "move", "both")
		}
	}
	return inputs
}

// fixedInput returns the only input that suits a parameter, or "".
func (k *Kernel) fixedInput(i int, size othello.Size) string {
	switch name, t := k.Func.Params[i].Name, k.Func.Params[i].Type; {
	case t.Len == eight.LineCount:
		return "lines"
	case name == "mover" && t.Width >= 8:
		return "mover"
	case name == "piece":
		return "1"
	case k.IsIndex(i):
		return "move"
	case t.IsArray() && t.Cells() == size.Cells() && !t.Scalar().IsBool():
		return "board"
	case t.IsArray() || t.IsBool():
		return zeroInput
	case holdsSquares(t, size) && isName(name, size):
		return name
	}
	return ""
}

func holdsSquares(t *lang.Type, size othello.Size) bool {
	return t.Width >= size.Cells() && !isMachineInt(t)
}

// isFree reports whether an input differs from those taken. Either colour may be own.
func isFree(input string, taken []string) bool {
	colours, sides := []string{"black", "white"}, []string{"own", "opp"}
	return !slices.ContainsFunc(taken, func(other string) bool {
		return other == input ||
			(slices.Contains(colours, input) && slices.Contains(sides, other)) ||
			(slices.Contains(sides, input) && slices.Contains(colours, other))
	})
}

// firstFree returns the first candidate that is free, or else the first free number from spare on.
func firstFree(taken []string, spare int, candidates ...string) string {
	for _, candidate := range candidates {
		if isFree(candidate, taken) {
			return candidate
		}
	}
	for slices.Contains(taken, strconv.Itoa(spare)) {
		spare++
	}
	return strconv.Itoa(spare)
}
