package lang

import (
	"errors"
	"testing"
)

func TestALookalikeIsNamedAndRetyped(t *testing.T) {
	const plain = "func F(d uint16) uint16 { return d & -d } // \u00a0（）"
	for _, test := range []struct{ source, want string }{
		{"func F(d uint16) uint16 { return d\u00a0&\u00a0-d } // \u00a0（）", "U+00A0"},
		{"func\u3000F(d uint16) uint16 { return d & -d } // \u00a0（）", "U+3000"},
		{"func F(d uint16) uint16 { ret\u200burn d & -d } // \u00a0（）", "U+200B"},
		{"func F(d uint16) uint16 { return d \ufeff& -d } // \u00a0（）", "U+FEFF"},
		{"func F（d uint16） uint16 { return d ＆ −d } // \u00a0（）", "U+FF08"},
	} {
		_, err := Parse("", test.source)
		fault, _ := errors.AsType[*Error](err)
		if fault == nil || fault.Problem != Lookalike || fault.Detail != test.want || len([]rune(fault.Span.Text())) != 1 {
			t.Errorf("%q: got %v, want %s", test.source, err, test.want)
		}
		if got := Retype(test.source); got != plain {
			t.Errorf("%q is retyped as %q", test.source, got)
		}
	}
}

func TestALookalikeIsNamedInOneLine(t *testing.T) {
	_, err := Expression("own\u00a0| 1", "uint16", "", nil, func(string) bool { return true })
	fault, _ := errors.AsType[*Error](err)
	if fault == nil || fault.Problem != Lookalike || fault.Span.Start != 3 {
		t.Errorf("got %v", err)
	}
}
