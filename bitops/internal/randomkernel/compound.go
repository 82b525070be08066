package randomkernel

import "fmt"

// compound is the part of Shared that has structs, methods, pointers, slices and generic functions.
const compound = `
type set uint8
type duo struct{ a uint8; b int8 }
type box struct{ duo; s set; row [2]uint8 }

func (s set) low() set { return s & -s }
func (s *set) pop() uint8 { low := s.low(); *s ^= low; return uint8(low) }
func (s *set) peek() uint8 { return uint8(*s) }
func (d duo) turned() duo { d.a, d.b = uint8(d.b), int8(d.a); return d }
func (d *duo) add(x uint8) { if x == 3 { return }; d.a += x; d.b-- }
func (b *box) stir(x uint8) duo { b.add(b.s.pop()); b.row[x&1] ^= x; return b.duo }

func trade(p, q *uint8) { *p, *q = *q, *p+1 }
func ramp(x uint8) []uint8 { s := make([]uint8, 3); for i := range s { s[i] = x << i }; return s }
func total(s []uint8) (n uint8) { for _, x := range s { n = n*3 + x }; return n + uint8(len(s)) }
func carry(s []uint8) { for i, x := range s { s[(i+1)%len(s)] += x } }
func mix[T ~uint8 | ~int8 | ~uint16 | ~int64](x T) T { return x>>1 ^ -x + 1<<(x&3) }
`

// Tables declares what PackageFunc needs besides Shared.
const Tables = `
var ramped = ramp(seeds.pop() + 5)
var seeds = set(0xb6)
var duos [4]duo
var last = box{s: 9}

func init() {
	for i := range duos {
		duos[i].add(seeds.pop() + ramped[i%3])
	}
	carry(ramped)
}

func init() { duos[1] = last.stir(duos[2].a) }
`

const (
	compoundVariables = "b, ds, list := box{s: 0x6d}, [2]duo{1: {b: -3}}, []uint8{1, 2: 5}\n"
	compoundSum       = "b.a ^ uint8(b.b) ^ uint8(b.s) ^ b.row[1] ^ ds[0].a ^ uint8(ds[1].b) ^ list[0] + list[2]"
)

// duo changes nothing.
func (w *writer) duo(depth int) string {
	switch w.IntN(6) {
	case 0:
		return fmt.Sprintf("(duo{%s, %s})", w.expr("uint8", depth), w.expr("int8", 0))
	case 1:
		return fmt.Sprintf("(duo{b: %s})", w.expr("int8", depth))
	case 2:
		return w.duo(0) + ".turned()"
	case 3:
		return "b.duo"
	}
	return "ds[" + w.index(depth, 1) + "]"
}

// compoundExpr is an integer, and changes nothing.
func (w *writer) compoundExpr(depth int) string {
	if w.tables && w.chance(3) {
		return w.oneOf("duos["+w.index(depth, 3)+"].a", "total(ramped)", "ramped["+w.index(0, 1)+"]", "seeds.peek()", "last.row[1]")
	}
	switch w.IntN(8) {
	case 0:
		return w.oneOf("b.a", "b.s.low()", "b.s.peek()", "b.row["+w.index(depth, 1)+"]")
	case 1:
		return w.oneOf("list["+w.index(depth, 1)+"]", "total(list)", "total(b.row[:])", "len(list)")
	case 2:
		return fmt.Sprintf(w.oneOf("total(ramp(%s))", "total([]uint8{1: %s})", "ramp(%s)[2]"), w.expr("uint8", depth))
	case 3, 4:
		return "mix(" + w.expr(w.oneOf("uint8", "small", "word", "int64"), depth) + ")"
	}
	return w.duo(depth) + w.oneOf(".a", ".b")
}

// compoundStmt may have calls with side effects. Beside them it reads only plain variables, so that its outcome is certain.
func (w *writer) compoundStmt() string {
	v := w.anyVariable()
	switch w.IntN(12) {
	case 0:
		return fmt.Sprintf("ds[%s], b.duo = %s, %s", w.index(1, 1), w.duo(1), w.duo(0))
	case 1:
		return fmt.Sprintf("%s.add(%s)", w.oneOf("b", "(&b.duo)", "ds["+w.index(0, 1)+"]"), w.expr("uint8", 1))
	case 2:
		return fmt.Sprintf("%s += %s(b.s.peek() - b.s.pop()*3 ^ b.s.peek()>>1 + b.stir(uint8(%[1]s)).a)", v.name, v.typ)
	case 3:
		return fmt.Sprintf("trade(&%s, &%s)", w.cell(0), w.oneOf("b.a", "list[0]", "ds[1].a"))
	case 4:
		return w.oneOf("carry(list)", "carry(b.row[:])", "carry(grid[1][:])", "carry(ramp(1))")
	case 5:
		return fmt.Sprintf("ok = %s %s %s", w.duo(1), w.oneOf("==", "!="), w.duo(0))
	case 6:
		return fmt.Sprintf("ok = %s %s b.s.pop() > 2 %s b.s > 64", w.cond(0), w.oneOf("&&", "||"), w.oneOf("&&", "||"))
	case 7:
		return fmt.Sprintf("for b.s.pop() != 0 {\nif %s {\ncontinue\n}\nlist[2] += uint8(b.s)\n}", w.cond(0))
	case 8:
		return fmt.Sprintf("for i, d := range ds {\nds[1].add(d.a + 1)\nlist[i] += d.a\n}\nb.s = set(%s)", w.expr("uint8", 1))
	case 9:
		return fmt.Sprintf("switch %s {\ncase b.stir(1), ds[0]:\nb.b++\ncase (duo{}):\nb.a--\n}", w.duo(0))
	case 10:
		return "ds[b.s.pop()>>2&1] = b.stir(b.s.pop())"
	}
	return fmt.Sprintf("%s %s= %s", w.oneOf("b.a", "list["+w.index(0, 1)+"]", "ds["+w.index(1, 1)+"].a"), w.operator(), w.expr("uint8", 1))
}
