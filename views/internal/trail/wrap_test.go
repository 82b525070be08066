package trail

import "testing"

func TestAColumnThatIsMovedAlongTheRowsDoesNotWrap(t *testing.T) {
	for code, want := range map[string]string{
		"own >> 3 & 0x1111":   "a1 reaches d1",
		"0x1111 & (own >> 3)": "a1 reaches d1",
		"own >> 3 & 0x7777":   "a1 wraps round to d1", // a diagonal step with the wrong mask
	} {
		rows := rowsOf(kernelOf(t, "func f(own uint16) uint16 { return "+code+" }"), 12, 0x8000)
		if rows[0].Note != want {
			t.Errorf("%s: %q, want %q", code, rows[0].Note, want)
		}
	}
}
