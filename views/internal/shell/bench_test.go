package shell

import (
	"strings"
	"testing"

	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

func onBench(t testing.TB) *user {
	u := newUser(t)
	u.click("tab.workbench")
	return u
}

// code replaces what the editor holds, by pasting.
func (u *user) code(source string) {
	u.t.Helper()
	u.click("editor")
	u.press("Ctrl+a")
	u.paste(source)
}

func (u *user) editCopy(kernel string) {
	u.t.Helper()
	u.click("tab.step")
	u.click("kernel")
	u.click("kernel." + kernel)
	u.click("edit-copy")
}

func TestOneLineShowsTypeWidthAndHints(t *testing.T) {
	u := onBench(t)
	for line, want := range map[string][]string{
		"black &^ 0x6666 << 1": {
			"0x0000", "uint16", "Go reads this as (black &^ 0x6666) << 1. C and JavaScript would read it as black & ~(0x6666 << 1)",
		},
		"0x8000 >> 1":              {"0x4000", "16384", "uint16"},
		"int16(a1) >> 1":           {"0xc000", "-16384", "int16"},
		"-1":                       {"0xffffffffffffffff", "int"},
		"uint64(0x20000000000001)": {"0x0020000000000001", "9007199254740993"},
		"0b11":                     {"0x0003"},
		"1 2&1":                    {"column 3: 2 cannot stand here"},
		"uint16(65536)":            {"overflows"},
		"~black":                   {"have ~, Go has ^"},
		"black & 0xffULL":          {"have 0xffULL, Go has 0xff"},
		"black / (white & 1)":      {"divides by zero"},
		"blak":                     {"Nothing is called blak"},
	} {
		u.code(line)
		u.sees(want...)
		u.seesNothingClipped(line)
	}
}

func TestDeletingTheEdgeMaskIsRefutedOnTwoDiscs(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.editCopy("Flips")
	u.sees("Proved.", "229,582,512 inputs", "Bitflip's Flips takes") // 16 squares for the move, times 3^15
	u.code(strings.Replace(u.draft().Source, " & 0x6666", "", 1))
	u.sees("Different.", "The smallest case", "wraps round to")
	u.seesNothingClipped("a counterexample")
	u.click("step-counterexample")
	u.settle()
	if black, white := u.board().Count(); black != 1 || white != 1 {
		t.Errorf("the board is %s", u.board().Position)
	}
	u.hasBoard(start)
	u.sees("On the trail")
	u.click("leave")
	u.click("editor")
	u.press("Ctrl+z")
	u.sees("Proved.")
}

func TestAProofCanBeCancelled(t *testing.T) {
	u := newUser(t)
	u.editCopy("CountFields")
	u.sees("65,536 inputs")
	u.click("editor")
	u.write(" ")
	for _, build := range u.holdJobs() {
		build()()
	}
	u.Surface.Invalidate()
	u.clickAt(u.Surface.Find(ui.Named("halt")).Rect.Centre())
	u.sees("cancelled")
	u.click("halt")
	u.sees("Proved.")
}

func TestTheEditorIndentsFormatsAndUndoes(t *testing.T) {
	u := onBench(t)
	u.click("blank")
	u.code("func F(x uint8)uint8{")
	u.press("Enter")
	u.write("return x+1")
	u.press("Enter", "}", "Up", "Tab")
	const typed = "func F(x uint8)uint8{\n\t\treturn x+1\n}"
	for _, test := range []struct {
		do   func()
		want string
	}{
		{func() {}, typed},
		{func() { u.click("format") }, "func F(x uint8) uint8 {\n\treturn x + 1\n}"},
		{func() { u.click("editor"); u.press("Ctrl+z") }, typed},
		{func() { u.press("Ctrl+a", "Shift+Tab") }, "func F(x uint8)uint8{\n\treturn x+1\n}"},
	} {
		test.do()
		u.settle()
		if u.draft().Source != test.want {
			t.Fatalf("the source is %q, want %q", u.draft().Source, test.want)
		}
	}
	u.enter("255", "input", 0)
	u.sees("0x00")
}

func TestRunawayCodeGetsAMessageAndKeepsTheDraft(t *testing.T) {
	u := onBench(t)
	u.click("blank")
	for source, want := range map[string]string{
		"func F(x uint8) uint8 { for {} }":                       "never ends",
		"func F(x uint8) uint8 { return F(x) }":                  "200 calls within calls",
		"func F() int { var a [1 << 40]int; return a[0] }":       "1,048,576",
		"import \"os\"\nfunc F() { os.Exit(1) }":                 "Only math/bits",
		"func F() int { return " + strings.Repeat("(", 999):      "deeper than the limit",
		"func f(x unsigned short) uint16 { return x }":           "Go has uint16",
		"func F(x uint16) bool { if x & 1 { return true } }":     "must be true or false",
		"func F(x uint16) uint16 { return x & ^0x6666 }":         "does not fit in uint16",
		"func F(x uint16, n int) uint16 { return x + n }":        "Go never mixes types",
		"func F(x uint16) uint16 { return bits.OnesCount16(x) }": "Convert it with uint16",
		"// " + strings.Repeat("long ", 60000) + "\nfunc F() {}": "256 KB",
	} {
		u.code(source)
		u.sees(want)
		if u.draft().Source != source {
			t.Errorf("the draft is no longer %.40q", source)
		}
	}
}

func TestDraftsAndFilesComeBack(t *testing.T) {
	const source = "func Twice(x uint16) uint16 { return x << 1 } // 倍\n"
	folder, u := t.TempDir(), onBench(t)
	u.Saving.Restore(store.In(folder))
	u.click("tab.workbench")
	u.click("blank")
	u.code(source)
	u.click("source")
	u.click("source.item", 1)
	u.click("source")
	u.click("source.item", 0)
	u.sees("chosen.go")
	if u.draft().Source != source {
		t.Errorf("opened %q", u.draft().Source)
	}
	if err := u.Saving.Close(); err != nil {
		t.Fatal(err)
	}
	u = onBench(t)
	u.Saving.Restore(store.In(folder))
	u.click("drafts")
	u.click("drafts.item", 1)
	u.sees("Function 1")
	if u.draft().Source != source {
		t.Errorf("restored %q", u.draft().Source)
	}
}

func TestSteppingTakesTheLatestSourceAndStaysOnItsTab(t *testing.T) {
	u := onBench(t)
	u.click("blank")
	u.code("func F(x uint16) uint16 { return ^x }")
	u.press("Ctrl+Enter")
	u.sees("F starts with 0x0240")
	u.press("Escape", "Ctrl+Enter", "Ctrl+4")
	u.settle()
	if u.stepper() != nil {
		t.Error("the draft took the lab's place")
	}
}
