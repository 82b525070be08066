package tutorials

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"sync"
	"text/template"

	"bitflip/bitops/shogi"
	"bitflip/othello"
)

// phrase is a sentence with holes, written as a text/template and parsed when first said.
type phrase struct {
	parsed [2]func() (*template.Template, error)
}

// UnmarshalText takes a phrase from a catalogue file. Line breaks in it count as spaces.
func (p *phrase) UnmarshalText(text []byte) error {
	source := string(text)
	for size := range p.parsed {
		p.parsed[size] = sync.OnceValues(func() (*template.Template, error) {
			return template.New("").Option("missingkey=error").Funcs(vocabulary(othello.Size(size))).Parse(source)
		})
	}
	return nil
}

func (p phrase) empty() bool { return p.parsed[0] == nil }

// say fills in a phrase. The tests say every phrase, so a failure shows as itself.
func say[Data stageValues | operation](p phrase, size othello.Size, data Data) string {
	if p.empty() {
		return ""
	}
	var out strings.Builder
	parsed, err := p.parsed[size]()
	if err == nil {
		err = parsed.Execute(&out, data)
	}
	if err != nil {
		return err.Error()
	}
	return strings.Join(strings.FieldsFunc(out.String(), func(r rune) bool { return r == ' ' || r == '\n' }), " ")
}

// stageValues is the values that a stage's sentence can name.
type stageValues map[string]uint64

// The keys of stageValues that no Go variable can have.
const (
	moverKey = "(mover)"
	shiftKey = "(shift)"
)

func (s stageValues) shift() int { return int(int64(s[shiftKey])) }

// language is operators.toml: the sentences that fit any code, and the small words.
type language struct {
	And, OffBoard, NoSquare, ManySquares string
	Ways                                 [4]string
	Sides, Colours, Sliders              [2]string
	Directions, Compass                  map[string]string // by the shift that goes that way on 4×4: up is positive
	C                                    map[string]phrase // takes the place of Operator's
	Operator                             map[string]phrase
}

var phrasebook = sync.OnceValue(func() *language {
	var l language
	return must(&l, decodeStrictly(files, "operators.toml", &l))
})

// vocabulary is the functions that a phrase can call.
func vocabulary(size othello.Size) template.FuncMap {
	return template.FuncMap{
		"squares": func(word uint64) string { return SquareList(size, word) },
		"slider":  func(piece uint64) string { return phrasebook().Sliders[piece] },
		"lowest":  func(word uint64) uint64 { return word & -word },
		"place":   bits.TrailingZeros64,
		"signed":  func(code uint64) int8 { return int8(code) },
		"shogi":   func(square uint64) string { return shogi.Square(square).String() },
		"way":     func(way uint64) string { return phrasebook().Ways[way] },
		"cell":    func(index uint64) string { return size.AtCell(int(index)).String() },
		"at": func(row, col uint64) string {
			if !size.Has(int(row), int(col)) {
				return phrasebook().OffBoard
			}
			return othello.At(int(row), int(col)).String()
		},
		"heading": func(down, right uint64) string { return phrasebook().Directions[directionKey(int(down), int(right))] },
		"count":   func(word uint64) uint64 { return uint64(bits.OnesCount64(word)) },
		"hex":     func(word uint64) string { return fmt.Sprintf("0x%0*x", size.Cells()/4, word) },
		"hex32":   func(word uint64) string { return fmt.Sprintf("0x%08x", word) },
		"both":    func(a, b uint64) uint64 { return a & b },
		"either":  func(a, b uint64) uint64 { return a | b },
		"without": func(a, b uint64) uint64 { return a &^ b },
		"fields":  func(word uint64, size, width int) string { return list(fields(word, size, width)) },
		"sums":    sums,
		"plural": func(n uint64, one, many string) string {
			if n == 1 {
				return one
			}
			return many
		},
		"Own":   func(s stageValues) string { return phrasebook().Sides[s[moverKey]] },
		"Opp":   func(s stageValues) string { return phrasebook().Sides[s[moverKey]^1] },
		"own":   func(s stageValues) string { return phrasebook().Colours[s[moverKey]] },
		"opp":   func(s stageValues) string { return phrasebook().Colours[s[moverKey]^1] },
		"dir":   func(s stageValues) string { return phrasebook().Directions[directionKey(heading(size, s.shift()))] },
		"ahead": func(s stageValues, word uint64) uint64 { return ahead(size, word, s.shift()) },
		"shifted": func(s stageValues, word uint64) uint64 {
			return word << max(s.shift(), 0) >> max(-s.shift(), 0) & size.All()
		},
	}
}

func directionKey(down, right int) string { return strconv.Itoa(-4*down - right) }

// SquareList names the squares of a word, or counts them if they are many.
func SquareList(size othello.Size, word uint64) string {
	const mostNamed = 6
	var names []string
	for square := range size.Squares(word) {
		names = append(names, square.String())
	}
	switch {
	case len(names) == 0:
		return phrasebook().NoSquare
	case len(names) > mostNamed:
		return strings.ReplaceAll(phrasebook().ManySquares, "{n}", strconv.Itoa(len(names)))
	}
	return list(names)
}

func list(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + phrasebook().And + items[last]
}

// fields lists the numbers in the fields of a word, from the top.
func fields(word uint64, size, width int) (numbers []string) {
	for at := width - size; at >= 0; at -= size {
		numbers = append(numbers, strconv.FormatUint(word>>at&(1<<size-1), 10))
	}
	return numbers
}

// sums spells out how pairs of fields of before became the fields of after, which have size bits.
func sums(before, after uint64, size, width int) string {
	halves, totals := fields(before, size/2, width), fields(after, size, width)
	for i, total := range totals {
		totals[i] = halves[2*i] + "\u00a0+\u00a0" + halves[2*i+1] + "\u00a0=\u00a0" + total
	}
	return list(totals)
}

// heading returns the rows down and the columns right that a shift moves a square.
func heading(size othello.Size, shift int) (rows, cols int) {
	cols = (1-shift)&(size.Side()-1) - 1
	return (-shift - cols) / size.Side(), cols
}

// ahead moves every square one step as the board allows, where a shift would wrap round.
func ahead(size othello.Size, word uint64, shift int) (moved uint64) {
	rows, cols := heading(size, shift)
	for square := range size.Squares(word) {
		row, col := square.RowCol()
		row, col = row+rows, col+cols
		if size.Has(row, col) {
			moved |= size.Bit(othello.At(row, col))
		}
	}
	return moved
}
