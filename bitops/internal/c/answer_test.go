package c_test

import (
	"errors"
	"testing"

	"bitflip/bitops/lang"
)

// refusalOf returns why f is not taken as an answer, or "".
func refusalOf(t *testing.T, language lang.Language, text string) string {
	t.Helper()
	code, err := lang.Open(lang.Source{Text: text, Language: language, Tabulate: tabulate})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	// What a lenient reading has worked out must not be taken on trust.
	if _, err := code.Func("f"); err != nil {
		t.Log(err)
	}
	_, err = code.Answer("f")
	if refusal, ok := errors.AsType[*lang.Error](err); ok {
		return string(refusal.Problem) + " " + refusal.Span.Text()
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func TestAnAnswerIsAWholeProgram(t *testing.T) {
	const f, h, calls = "short f(short x) { return x; }\n", "short h(short x) { return x; }\n", "int f(int x) { return h(x); }\n"
	inBoth := [][2]string{
		{"short f(short);\nint main() { return f(1); }\n" + f + "extern int16_t f(const short y);", ""},
		{"static short f(short);\n" + f, ""},
		{"int main() { short f(short); return f(1); }\n" + f, ""},
		{"int f(int x) { short h(short); return h(x); }\n" + h, ""},
		{"short h(short), g(int);\n" + calls + h, ""},
		{f + "int main() {\nFILE *in = (FILE *)0;\nclock_t t;\nprintf(\"%\" PRIu16\n\"}\", '{');\n}", ""},
		{"int f(short);\n" + f, "c-conflicting f"},
		{"short f(char);\n" + f, "c-conflicting f"},
		{"short f(short *);\n" + f, "c-conflicting f"},
		{"short f();\n" + f, "c-conflicting f"},
		{f + "short f(short, int);", "c-conflicting f"},
		{"short f(short);\nstatic " + f, "c-conflicting f"},
		{"char h(short);\n" + calls + h, "c-conflicting h"},
		{f + "int f;", "c-ambiguous f"},
		{f + "#define f(x) 0\n", "c-ambiguous f"},
		{"#ifndef NULL\n" + f + "#endif\n", "c-unsure-macro NULL"},
		{"#if INT_MAX > 32767\n" + f + "#endif\n", "c-unsure-macro INT_MAX"},
		{"#ifdef UINT16_MAX\n" + f + "#endif\n", "c-unsure-macro UINT16_MAX"},
		{"#ifndef ROW_MAX\n" + f + "#endif\nint most = INT_MAX;", ""},
		{"#ifndef MINE\n" + f + "#endif\nint *p = NULL;", ""},
		{calls + h, "c-late h"},
		{"int main() { return f(1); }\n" + f, "c-late f"},
		{"int f(void) { return k; }\nconst int k = 1;", "c-late k"},
		{"int f(u x) { return x; }\ntypedef int u;", "c-late u"},
		{"enum { a = b };\nenum { b };\nint f(void) { return a; }", "c-late b"},
		{f + "int main() {", "c-unclosed {"},
		{f + "}", "c-syntax }"},
		{f + "int main() { puts(\"a);\n}", `c-foreign "`},
		{f + "the end", "c-semicolon end"},
		{"My answer:\n" + f, "c-prose My"},
		{f + "short f(x) short x; { return 0; }", "c-syntax {"},
	}
	only := map[lang.Language][][2]string{
		lang.C: {
			{"int h(int *);\nint f(int x) { int a[2] = {x}; return h(a); }\nint h(int a[2]) { return a[0]; }", ""},
			{"int f();\nint f(int x) { return x; }", ""},
			{f + "int main() {\nputs(\"a\")\nreturn 0;\n}", "c-semicolon )"},
			{f + h + h, "c-redeclared h"},
			{"int f(short x) { auto y = x; return y; }", "c-auto y"},
		},
		lang.CPlusPlus: {
			{f + "struct S { S() : a{1} {} int a; };\nint main() { for (int i : {1}) cout << R\"(})\"; }", ""},
			{"int f(short x) { auto y = x; return y; }", ""},
			{"namespace old {" + f + "}\nauto f = [](short) { return 0; };", "c-ambiguous f"},
		},
	}
	for language, cases := range only {
		for _, c := range append(cases, inBoth...) {
			if got := refusalOf(t, language, c[0]); got != c[1] {
				t.Errorf("%v: %s\n\tgives %q, want %q", language, c[0], got, c[1])
			}
		}
	}
}

func TestAGlobalThatChangesBeforeMainIsRefused(t *testing.T) {
	const k = "int k = 1; int f(void) { return k; }\n"
	expect(t, lang.CPlusPlus, [][2]string{
		{k + "int n = ++::k;", "c-changing k"},
		{k + "int *p = &::k;", "c-changing k"},
		{"namespace a { int k = 1; } int n = ++a::k; int f(void) { return a::k; }", "c-changing k"},
		{k + "int &r(k);", "c-changing k"},
		{k + "int next(int &r) { return ++r; } int n(next(k));", "c-changing k"},
		{k + "struct S { int &r; } s{k};", "c-changing k"},
		{k + "using R = int &; R r = k;", "c-changing k"},
		{k + "int g(int k, int j); int h(int &k); int n = ::k + 1, m = k;", "1"},
	})
}

func TestABackslashMaySplitTheEndOfAComment(t *testing.T) {
	expect(t, lang.C, [][2]string{{"int f(void) { /* a *\\\n/ return 1; /* b */ return 2; }", "1"}})
}
