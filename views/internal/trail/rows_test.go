package trail

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

func kernelOf(t *testing.T, source string) *tutorials.Kernel {
	t.Helper()
	program, err := tutorials.Parse("", source)
	if err != nil {
		t.Fatal(err)
	}
	fn, err := program.Func("f")
	if err != nil {
		t.Fatal(err)
	}
	return tutorials.Own(fn)
}

func rowsOf(kernel *tutorials.Kernel, bit int, inputs ...uint64) []Row {
	var args []trace.Value
	for i, input := range inputs {
		args = append(args, trace.Value{Type: kernel.Func.Params[i].Type, Bits: input})
	}
	e := kernel.Explain(args, othello.Black)
	return Rows(e, e.ResultTrail(0, 0, bit))
}

func TestAShiftIsAWrapExactlyWhenTheDiscLeavesTheBoard(t *testing.T) {
	for _, size := range []othello.Size{othello.Four, othello.Eight} {
		for _, way := range [][2]int{{0, 1}, {0, -1}, {1, 1}, {1, 0}, {1, -1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, 2}, {2, 2}, {-2, 2}} {
			checkWraps(t, size, way[0], way[1], false)
			checkWraps(t, size, way[0], way[1], true)
		}
	}
}

func checkWraps(t *testing.T, size othello.Size, rows, cols int, a1Low bool) {
	t.Helper()
	cells, shift := rows*size.Side()+cols, "<<"
	if (cells > 0) != a1Low {
		shift = ">>"
	}
	kernel := kernelOf(t, fmt.Sprintf("func f(own uint%d) uint%[1]d { return own %s %d }", size.Cells(), shift, max(cells, -cells)))
	kernel.A1Low = a1Low
	for cell := max(0, -cells); cell < min(size.Cells(), size.Cells()-cells); cell++ {
		from, to := size.AtCell(cell), size.AtCell(cell+cells)
		want := from.String() + " reaches " + to.String()
		if col := cell%size.Side() + cols; col < 0 || col >= size.Side() {
			want = from.String() + " wraps round to " + to.String()
		}
		bit := bits.TrailingZeros64(kernel.Reordered(size, size.Bit(to)))
		if got := rowsOf(kernel, bit, kernel.Reordered(size, size.Bit(from)))[0].Note; got != want {
			t.Errorf("%s %d with a1 low %v: %q, want %q", shift, cells, a1Low, got, want)
		}
	}
}

func TestNotesSayWhatHappenedToTheBit(t *testing.T) {
	for _, c := range []struct {
		source string
		input  uint64
		bit    int
		want   string
	}{
		{"(own uint16) uint16 { return own & 0x7777 }", 0x1000, 12, "keeps d1"},
		{"(own uint16) uint16 { return own & 0x6666 }", 0x1000, 12, "clears d1"},
		{"(own uint16) uint16 { return 0x1000 & own }", 0, 12, "has a 0 at d1"},
		{"(own uint16) uint16 { return own >> 1 }", 0, 15, "fills a1 with a 0"},
		{"(own uint16) uint16 { return own >> 1 }", 0, 14, "the 0 at a1 reaches b1"},
		{"(own uint16) uint16 { return (own & 0x8888) >> 3 }", 0x8000, 12, "keeps a1; a1 reaches d1"},
		{"(x uint8) uint8 { return x >> 1 }", 0x10, 3, "bit 4 reaches bit 3"},
		{"(x int8) int8 { return x >> 2 }", 0x80, 7, "the sign fills bit 7"},
		{"(x uint8) uint8 { return x + 1 }", 1, 1, "a carry reaches bit 1"},
		{"(x uint8) uint8 { return x - 1 }", 2, 1, "a borrow reaches bit 1"},
		{"(x uint8) uint8 { return 1 << (x + 2) }", 1, 3, "is 3; bit 0 reaches bit 3"},
		{"(x uint8) bool { return x > 1 }", 2, 0, "is true"},
	} {
		var notes []string
		for _, row := range rowsOf(kernelOf(t, "func f"+c.source), c.bit, c.input) {
			notes = append(notes, row.Note)
		}
		if got := strings.Join(notes, "; "); got != c.want {
			t.Errorf("%s: %q, want %q", c.source, got, c.want)
		}
	}
}

func TestTheFewKeepTheWrapAndTheirOrder(t *testing.T) {
	source := "func f(own uint16) uint16 {\nown >>= 1\n" + strings.Repeat("own &= 0xffff\n", 10) + "return own\n}"
	few := Few(rowsOf(kernelOf(t, source), 11, 0x1000), 3)
	if len(few) != 3 || few[0].Wrap == nil || !slices.IsSortedFunc(few, func(a, b Row) int { return a.Step - b.Step }) {
		t.Errorf("got %+v", few)
	}
}
