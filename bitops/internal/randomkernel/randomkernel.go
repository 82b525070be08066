// Package randomkernel writes random programs for the evaluators' tests. They use every construct of the kernel language.
package randomkernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Types is every integer type of its own name.
var Types = []string{"uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64", "uint", "int"}

var allTypes = append(slices.Clone(Types), "uintptr", "byte", "rune", "word", "small")

// Shared declares what the programs refer to.
const Shared = compound + `
type (
	word  uint16
	small = int8
	flag  bool
	line  [4]uint8
)

const (
	first = 1<<iota + 1
	second
	_
	fourth
	huge = 1 << 100
	typed uint8 = 200
	digits = "0123" + "\xff\x00é"
)

var table = [8]uint8{3, 0, 255, 17, 5: 128, 64, 9}
var square = [...][2]int8{{-128, 127}, 2: {1: -1}, {second}}
var nothing, seven uint8 = 0, 7
var blank [4]uint8

func swap(a, b uint8) (c, d uint8) { c, d = b, a; return }

func pair(a uint8) (uint8, uint8) { return swap(a, 100/a) }

func gcd(a, b uint8) uint8 {
	if b == 0 {
		return a
	}
	return gcd(b, a%b)
}

func rotated(row [4]uint8) [4]uint8 {
	row[0], row[3] = row[3], row[0]
	return row
}

func risky(x uint8) (row [4]uint8) {
	row[x%5] = x
	return
}

func insist(ok bool, _ uint8) {
	if !ok {
		panic("no")
	}
}
`

type variable struct{ name, typ string }

// exit is a loop or switch that a jump can name.
type exit struct {
	label string
	loop  bool
}

type writer struct {
	*rand.Rand
	vars   []variable
	result string
	named  bool // the result is a variable
	exits  []exit
	names  int
	tables bool // it may read those of Tables
}

// Func returns a function with parameters of these types, called v1, v2 and so on, and one integer result.
// It always ends, but may fault. The same seed gives the same function.
func Func(name string, seed uint64, params ...string) string {
	return (&writer{Rand: rand.New(rand.NewPCG(seed, 0))}).function(name, params)
}

// PackageFunc is Func for lang.Open: the function reads the tables of Tables too.
func PackageFunc(name string, seed uint64, params ...string) string {
	return (&writer{Rand: rand.New(rand.NewPCG(seed, 0)), tables: true}).function(name, params)
}

func (w *writer) function(name string, params []string) string {
	var header []string
	for _, typ := range params {
		header = append(header, w.declare(typ)+" "+typ)
	}
	w.result = w.anyType()
	result := w.result
	w.named = w.chance(3)
	if w.named {
		result = fmt.Sprintf("(%s %s)", w.declare(w.result), w.result)
	}
	body := "var grid [2][4]uint8\nvar ok bool\n" + compoundVariables + w.stmts(5, 2)
	body += "if ok {\ngrid[0][1]++\n}\n"
	sum := w.expr(w.result, 2) + " + " + w.result + "(grid[0][0]^grid[0][1]^grid[1][2]<<1^grid[1][3])"
	sum += " + " + w.result + "(" + compoundSum + ")"
	for _, v := range w.vars {
		sum += fmt.Sprintf(" ^ %s(%s)", w.result, v.name)
	}
	return fmt.Sprintf("func %s(%s) %s {\n%sreturn %s\n}\n", name, strings.Join(header, ", "), result, body, sum)
}

func (w *writer) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

// chance holds one time in n.
func (w *writer) chance(n int) bool { return w.IntN(n) == 0 }

func (w *writer) anyType() string { return w.oneOf(allTypes...) }

func (w *writer) anyVariable() variable { return w.vars[w.IntN(len(w.vars))] }

func (w *writer) fresh() string {
	w.names++
	return fmt.Sprint("v", w.names)
}

func (w *writer) declare(typ string) string {
	name := w.fresh()
	w.vars = append(w.vars, variable{name, typ})
	return name
}

// scoped forgets the variables that write declares.
func (w *writer) scoped(write func() string) string {
	outer := slices.Clone(w.vars)
	text := write()
	w.vars = outer
	return text
}
