package trace

import (
	"context"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bitflip/bitops/lang"
)

func openSource(tb testing.TB, source lang.Source) lang.Code {
	tb.Helper()
	if source.Tabulate == nil {
		source.Tabulate = func(fn *lang.Func) ([][]uint64, error) { return Tabulate(context.Background(), fn) }
	}
	code, err := lang.Open(source)
	if err != nil {
		tb.Fatalf("%v\n%.2000s", err, source.Text)
	}
	return code
}

func open(tb testing.TB, text string) lang.Code {
	tb.Helper()
	return openSource(tb, lang.Source{Name: "test.go", Text: text})
}

// openIn opens a file of a folder, or for "." its package.
func openIn(tb testing.TB, folder fs.FS, name string) lang.Code {
	tb.Helper()
	source := lang.Source{Name: name, Folder: folder}
	if name != "." {
		text, err := fs.ReadFile(folder, name)
		if err != nil {
			tb.Fatal(err)
		}
		source.Text = string(text)
	}
	return openSource(tb, source)
}

func function(tb testing.TB, code lang.Code, name string) *lang.Func {
	tb.Helper()
	fn, err := code.Func(name)
	if err != nil {
		tb.Fatalf("%s: %v", name, err)
	}
	return fn
}

// packageCorners is where values stand for references, calls move out of expressions, and start-up is cut down.
const packageCorners = `
type Set uint8
type P struct{ x, y uint8 }
type Q struct{ P; cells [2]P; on bool }
type R P
type Row []uint8

func (s *Set) Pop() uint8 { low := *s & -*s; *s ^= low; return uint8(low) }
func (s *Set) Peek() uint8 { return uint8(*s) }
func (p P) Copy(n uint8) P { p.x += n; return p }
func (p *P) Swap() { p.x, p.y = p.y, p.x }
func (p *P) Both() (uint8, P) { p.x++; return p.y, *p }
func (p *P) Named() (n uint8) { n = p.x; p.y = 0; return }
func (q *Q) Deep(i uint8) { q.Swap(); q.cells[i&3].Swap(); q.on = !q.on }
func (q Q) Equal(other Q) bool { other.P = q.P; other.cells[1] = q.cells[1]; return q != other }
func (r Row) first() uint8 { return r[0] }
func Whole(p *P, q P) { *p = P(R(q)) }
func Down(s *Set, n uint8) uint8 { if n&7 == 0 { return s.Peek() }; return up(s, n&7-1) }
func up(s *Set, n uint8) uint8 { return s.Pop() + Down(s, n) }
func trade(a, b *uint8) { *a, *b = *b, *a }
func Fields(p *P) { trade(&p.x, &p.y) }
func ArrayPointer(a *[3]uint8) (n uint8) { for i, x := range a { a[(i+1)%3]++; n += x }; return }
func ArrayCopy(a *[3]uint8) (n uint8) { for i, x := range *a { a[(i+1)%3]++; n += x }; return }
func InOrder(s Set) (uint8, uint8, uint8) { return s.Peek(), s.Pop(), s.Peek() }
func KeyedOrder(s Set) P { return P{y: s.Pop(), x: s.Pop()} }
func PlaceFirst(s Set) (a [4]uint8) { a[s.Pop()&3] = s.Pop(); a[s.Pop()&3] += s.Pop(); return }
func Lazy(s Set) (bool, Set) { ok := s > 9 && s.Pop() > 1 || s.Pop() == 2; return ok, s }
func LazyStruct(x uint8) bool { return x != 0 && (P{1 / x, 2}).y == 2 }
func DroppedFault(x uint8) uint8 { return P{1 / x, 2}.y }
func DroppedInArray(x uint8) uint8 { return [1]P{{1 / x, 2}}[0].y }
func ComparedFault(x uint8) bool { return P{1, 1 / x} == P{2, 0} }
func ComparedPlace(x uint8) bool { var a [2]P; return a[x&3] == P{2, 0} }
func SkippedRange(x uint8) (n int) { var a [2]Q; for range a[1/x+5].cells { n++ }; return }
func Spread(p P) P { return join(p.Both()) }
func join(n uint8, p P) P { return p.Copy(n) }
func Blank(p P) P { _, _ = p.Both(); var _, q = p.Both(); q.y += p.x; return q }
func Literal(x uint8) uint8 { return (&P{x, 1}).Named() + Row{x}.first() }
func Post(s Set) (n uint8) { for ; s != 0; n += s.Pop() { if n&1 == 1 { continue }; n *= 2 }; return }
func Fresh(x uint8) (n uint8) { for range 3 { s := make([]uint8, 2); s[x&3]++; n += s[0] }; return }
func one(x uint8) []uint8 { return []uint8{1 / x} }
func Length(x uint8) int { return len(one(x)) }
func RangeSlice(x uint8) (n int) { for range one(x) { n++ }; return }
func top[T ~uint8 | ~int16](x T) T { var a [2]T; a[1] = ^T(0); return shift(a[1], x) }
func shift[U ~uint8 | ~int16](a, x U) U { return a>>1 + x/2 + 1<<(x&7) }
func Generic(x uint8) (Set, int16) { return top(Set(x)), top[int16](-int16(x)) }
func Limits(x int64) (int64, uint64, int) { return x & math.MinInt32, uint64(x) % math.MaxUint32, math.MaxInt }

var (
	early = late + next()
	state uint8 = 7
	late  = uint8(len(row)) + 1
	a, b  = two()
	_     = next()
	row   = Row{next(), 3: next()}
	ps    [3]P
	seen  [2]uint8
)

func next() uint8 { state = state*5 + 1; return state }
func two() (uint8, P) { return next(), P{next(), next()} }
func init() {
	n := uint8(2)
	n++
	for i := range ps { ps[i] = P{next(), n}; ps[i].Swap() }
	for i, x := range seen { seen[1-i] = x + 1 }
	if ps[0].x == 3 { return }
	seen[0] = 99
}
func init() { b.Swap(); row[1] = next() }
func Early() uint8 { return early }
func Started(i uint8) (uint8, P, uint8, uint8, P, [2]uint8) { return a, b, state, row[i&7], ps[i&1], seen }
`

func TestPackageCornersRunAsTheCompilerRunsThem(t *testing.T) {
	t.Parallel()
	u := unit{origin: "package corners", source: packageCorners}
	code := open(t, "import \"math\"\n"+packageCorners)
	for _, name := range code.Names() {
		if own := name[strings.Index(name, ".")+1:]; own[0] <= 'Z' {
			u.funcs = append(u.funcs, function(t, code, name))
		}
	}
	if count := holdToCompiler(t, []unit{u}, 150); count.funcs != len(u.funcs) {
		t.Errorf("only %d of %d functions ran", count.funcs, len(u.funcs))
	}
}

func TestGosOwnBitsOpensAsItIs(t *testing.T) {
	code := openIn(t, os.DirFS(filepath.Join(build.Default.GOROOT, "src/math/bits")), "bits.go")
	for _, name := range code.Names() {
		function(t, code, name)
	}
	fn := function(t, code, "TrailingZeros64")
	if got := ending(Run(fn, 1000, Value{Type: fn.Params[0].Type, Bits: 0x240})); got != "[6]" {
		t.Errorf("got %s", got)
	}
}

func TestTheSharedGoRowsTraceAsExpected(t *testing.T) {
	const shared = "../../../shared/data/code"
	table, err := os.ReadFile(shared + "/expected.tsv")
	if err != nil {
		t.Skip("the shared data is absent:", err)
	}
	rows := 0
	for line := range strings.Lines(string(table)) {
		command, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		rest, isGo := strings.CutPrefix(command, "trace engine")
		if !isGo {
			continue
		}
		fields := strings.Fields(rest)
		file, name, _ := strings.Cut(fields[0], ":")
		fn := function(t, openIn(t, os.DirFS(shared+"/engine"), path.Clean("./"+file)), name)
		var args []Value
		for i, field := range fields[1:] {
			bits, err := strconv.ParseUint(field, 0, 64)
			if err != nil {
				t.Fatal(err)
			}
			args = append(args, Value{Type: fn.Params[i].Type, Bits: bits})
		}
		if got := ending(Record(fn, args...)); got != fmt.Sprintf("[%s]", want) {
			t.Errorf("%s gives %s, not %s", command, got, want)
		}
		rows++
	}
	if rows == 0 {
		t.Error("there is no row of Go")
	}
}
