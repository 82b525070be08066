package trace

import "testing"

func TestAPointerIntoATableIsAnotherNameForThePlace(t *testing.T) {
	const table = "type M struct{ mask int; rows [2]int }; var t = [3]M{{mask: 1}, {2, [2]int{3, 4}}}; "
	const first = "; func F() int { return t[0].mask }"
	for _, test := range [][2]string{
		{"func F() int { i := 1; m := &t[i]; i = 0; return m.mask*10 + m.rows[1] }", "[24]"},
		{"func (m *M) Top() int { return m.rows[0] }; func F() int { m := &t[1]; r := &m.rows; return m.Top() + r[1] }", "[7]"},
		{"func F() int { i := 3; m := &t[i]; if i == 3 { return 0 }; return m.mask }", "fault"},
		{"func init() { for i := range t { m := &t[i]; t[i].mask += 5; m.mask *= 2 } }" + first, "[12]"},
		{"func fill() { m := &t[0]; old := *m; m.mask = 7; m.mask += old.mask }; func init() { fill() }" + first, "[8]"},
		{"func init() { m := &t[0]; m.mask = 7 }" + first, "pointer &t[0]"},
		{"func G() { m := &t[0]; m.mask++ }" + first, "table-written t"},
		{"func G() { m := &t[0]; r := &m.rows; r[0]++ }" + first, "table-written t"},
		{"func G() *M { m := &t[0]; return m }" + first, "table-written t"},
		{"func G(p *M) { m := &t[0]; p = m; p.mask++ }" + first, "table-written t"},
		{"func g() int { t[0].mask++; return 1 }; func init() { { m := &t[0]; t[1].mask = m.mask + g() } }" + first, "unordered m"},
		{"func g(a, b *M) { a.mask++; a.mask += b.mask }; func init() { { m := &t[0]; g(m, &t[0]) } }" + first, "aliased t"},
	} {
		if got := outcome(open(t, table+test[0])); got != test[1] {
			t.Errorf("%s\n\tgives %q, want %q", test[0], got, test[1])
		}
	}
}

func TestStartUpMayMakeASliceOnceBeforeItsUse(t *testing.T) {
	const slice, last = "var s []int; var n int; ", "; func F() int { return s[len(s)-1] + n }"
	for _, test := range [][2]string{
		{"func init() { s = make([]int, 4); for i := 0; i < len(s); i++ { s[i] = i * i } }", "[9]"},
		{"func fill() { s = make([]int, 3); for i := range s { s[i] = i + 5 } }; func init() { fill(); n = len(s) }", "[10]"},
		{"func size() int { return len(s) }; func init() { n = size(); s = make([]int, 4) }", "slice make([]int, 4)"},
		{"func init() { for range s { n++ }; s = make([]int, 4) }", "slice make([]int, 4)"},
		{"func init() { for range 2 { s = make([]int, 4); s[3]++ } }", "slice make([]int, 4)"},
		{"func init() { if n > 0 { s = make([]int, 4) } }", "slice make([]int, 4)"},
		{"func init() { s = make([]int, 4); s = make([]int, 5) }", "slice s"},
		{"func init() { s = make([]int, 4, 8) }", "slice make([]int, 4, 8)"},
		{"func init() { s = make([]int, n+1) }", "slice make([]int, n+1)"},
		{"func Fill() { s = make([]int, 4) }; func init() { Fill() }", "table-written s"},
	} {
		if got := outcome(open(t, slice+test[0]+last)); got != test[1] {
			t.Errorf("%s\n\tgives %q, want %q", test[0], got, test[1])
		}
	}
}
