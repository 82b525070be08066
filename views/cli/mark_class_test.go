package cli

import (
	"encoding/csv"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"bitflip/bitops/lang"
	"bitflip/tutorials/course"
	"bitflip/views/internal/handin"
)

func lowestInGo(body string) string {
	return "func LowestDisc(discs uint16) uint16 {\n\t" + body + "\n}\n"
}

func lowestInC(body string) string {
	return "#include <stdint.h>\nuint16_t LowestDisc(uint16_t discs) {\n\t" + body + "\n}\n"
}

var (
	rightGo = lowestInGo("return discs & -discs")
	rightC  = lowestInC("return discs & -discs;")
)

const (
	goMain  = "func main() {\n\tfor i := range 10 {\n\t\tfmt.Printf(\"%d\\n\", LowestDisc(uint16(i*3)))\n\t}\n}\n"
	cMain   = "int main(void) {\n\tfor (int i = 0; i < 10; i++) printf(\"%d\\n\", LowestDisc(i * 3));\n\treturn 0;\n}\n"
	cppMain = "using namespace std;\nint main() {\n\tfor (int i : {1, 6}) cout << LowestDisc(i * 3) << endl;\n}\n"
)

func inUTF16(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

// inFolderOf makes the working folder a new one that holds some files.
func inFolderOf(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func tableOf(t *testing.T, text string) [][]string {
	t.Helper()
	table, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(table) == 0 {
		t.Fatalf("%v in the table:\n%s", err, text)
	}
	return table[1:]
}

// outcomesOf marks with --csv, and returns each row's file and outcome.
func outcomesOf(t *testing.T, line string) (rows, messages string) {
	t.Helper()
	_, stdout, stderr := run(line+"|--csv", "")
	for _, row := range tableOf(t, stdout) {
		rows += filepath.ToSlash(row[0]) + " " + row[3] + "; "
	}
	return rows, stderr
}

func TestThirtyMixedHandInsGiveThirtyRows(t *testing.T) {
	handIns := []struct {
		name, text string
		want       outcome
		says       string
	}{
		{"01.go", rightGo, outcomePassed, "2 operations, par 2"},
		{"02.c", rightC, outcomePassed, "2 operations, par 2"},
		{"03.go", lowestInGo("return discs ^ (discs & (discs - 1))"), outcomePassed, "3 operations, par 2"},
		{"04.go", "package main\nimport \"fmt\"\n" + rightGo + goMain, outcomePassed, "2 operations"},
		{"05.c", "#include <stdio.h>\n" + rightC + cMain, outcomePassed, "2 operations"},
		{"06.cpp", "#include <iostream>\n" + rightC + cppMain, outcomePassed, "2 operations"},
		{"07.go", "\ufeff" + strings.ReplaceAll(rightGo, "\n", "\r\n"), outcomePassed, "2 operations"},
		{"08.C", inUTF16(rightC), outcomePassed, "2 operations"},
		{"09.go", "package main\n" + lowestInGo("return low(discs)") + "func low(x uint16) uint16 { return x & -x }", outcomePassed, ""},
		{"10.go", "package main\n" + lowestInGo("return low(discs)"), outcomeError, "low"}, // its neighbour's is not lent
		{"11.go", lowestInGo("return discs & (discs - 1)"), outcomeFailed, "It gives 0x0000, and should give 0x0001."},
		{"12.c", lowestInC("return discs & 1;"), outcomeFailed, "It gives 0x0000, and should give 0x0002."},
		{"13.go", lowestInGo("return discs"), outcomeFailed, "It gives 0x0003, and should give 0x0001."},
		{"14.go", lowestInGo("if discs == 0 { return 0 }\nreturn discs & -discs"), outcomeFailed, "without if"},
		{"15.c", lowestInC("return discs ? discs & -discs : 0;"), outcomeFailed, "without if"},
		{"16.go", lowestInGo("return low(discs)") + "func low(x uint16) uint16 { return x & -x * 1 }", outcomeFailed, "without *"},
		{"17.go", "func LowestDisc(discs uint8) uint8 { return discs & -discs }", outcomeFailed, "uint8"},
		{"18.go", lowestInGo("for {\n}"), outcomeFailed, "without for"},
		{"19.go", lowestInGo("return LowestDisc(discs)"), outcomeFailed, "200"},
		{"20.go", "", outcomeError, "The file is empty."},
		{"21.c", " \r\n", outcomeError, "The file is empty."},
		{"22.go", "\x7fELF\x02\x01\x01\x00\x00\x00\x1b[2J\xff\xfe\x00\x00\x00", outcomeError, "not a file of text"},
		{"23.go", lowestInGo("return discs &"), outcomeError, "Line 3"},
		{"24.c", lowestInC("return discs & -discs"), outcomeError, "Line "},
		{"25.go", "func Lowest(x uint16) uint16 { return x & -x }", outcomeError, "LowestDisc"},
		{"26.go", rightGo + strings.Repeat("// more\n", 40_000), outcomeError, "256 KB"},
		{"27.c", "#include \"02.c\"\n", outcomeError, ""},
		{"28.go", lowestInGo("return discs & (~discs + 1)"), outcomeError, "^"},
		{"29/answer.go", rightGo, outcomePassed, "2 operations"},
		{"30/src/lowest-disc.c.txt", rightC, outcomePassed, "2 operations"},
	}
	files := map[string]string{}
	for _, h := range handIns {
		files["in/"+h.name] = h.text
	}
	inFolderOf(t, files)
	const command = "check|lowest-disc|in|--timeout|10m"
	status, text, messages := run(command, "")
	_, jsonLines, _ := run(command+"|--json", "")
	_, sheet, _ := run(command+"|--csv", "")
	lines, objects, table := slices.Collect(strings.Lines(text)), slices.Collect(strings.Lines(jsonLines)), tableOf(t, sheet)
	if len(lines) != 30 || len(objects) != 30 || len(table) != 30 || status != refuted || messages != "bitflip: 11 of 30 passed.\n" {
		t.Fatalf("%d lines, %d objects, %d rows, status %d:\n%s%s", len(lines), len(objects), len(table), status, text, messages)
	}
	if strings.ContainsAny(text, "‹\x1b") {
		t.Errorf("%q", text)
	}
	for i, h := range handIns {
		path, passes := filepath.Join("in", h.name), h.want == outcomePassed
		fields := strings.Fields(lines[i])
		if fields[0] != path || fields[1] != string(h.want) || !strings.Contains(lines[i], h.says) {
			t.Errorf("want %s %s %q: %s", path, h.want, h.says, lines[i])
		}
		var object struct {
			File   string
			Passed bool
		}
		if err := json.Unmarshal([]byte(objects[i]), &object); err != nil || object.File != path || object.Passed != passes {
			t.Errorf("want %s %s: %s", path, h.want, objects[i])
		}
		if row := table[i]; row[0] != path || row[3] != string(h.want) || (row[4] != "") != passes || (row[7] == "") != passes {
			t.Errorf("want %s %s: %q", path, h.want, row)
		}
	}
}

func TestAHandInThatNeverEndsIsUndecided(t *testing.T) {
	inFolderOf(t, map[string]string{
		"loop.go":  "func Count(x uint16) (n uint16) { for i := uint64(1); i != 0; i += 1 { n += 1 }; return }",
		"table.go": "var n uint16\nfunc init() { for { n++ } }\nfunc Count(x uint16) uint16 { return n }",
	})
	rows, _ := outcomesOf(t, "check|count-loop|.|--timeout|200ms")
	if rows != "loop.go undecided; table.go undecided; " {
		t.Error(rows)
	}
}

func TestAStuckOrPanickingHandInHoldsUpNoOther(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	m := &marker{console: &console{}, exercise: course.FindExercise("lowest-disc"), limit: new(timeLimit)}
	lastIsDone := make(chan struct{})
	rows := m.markAll([]handin.Entry{{Path: "stuck"}, {Path: "panics"}, {Path: "last"}}, func(path string) mark {
		switch path {
		case "stuck":
			<-lastIsDone
		case "panics":
			panic("a bug")
		default:
			close(lastIsDone)
		}
		return mark{unread: true}
	})
	if rows[0].File != "stuck" || rows[1].Outcome != outcomeError || !strings.Contains(rows[1].Remark, "a bug") || rows[2].File != "last" {
		t.Errorf("%+v", rows)
	}
}

func TestWhatIsPassedOverIsSaid(t *testing.T) {
	inFolderOf(t, map[string]string{
		"a/lowest-disc.go": rightGo, "a/count-loop.go": "", "a/notes.pdf": "", "a/.lowest-disc.go": "",
		"b/set-square.c": "", "b/b_17_own-task.go": "// bitflip:exercise own-task\r\n",
		"c/copied.go": rightGo + "// bitflip:exercise set-square\n",
	})
	rows, messages := outcomesOf(t, "check|lowest-disc|.|absent.go|a/lowest-disc.go|a/count-loop.go")
	if rows != "a/lowest-disc.go passed; b missing; c/copied.go passed; absent.go error; a/count-loop.go error; " {
		t.Error(rows)
	}
	for _, want := range []string{"notes.pdf", ".lowest-disc.go", "3 files", "count-loop, own-task, set-square"} {
		if !strings.Contains(messages, want) {
			t.Errorf("%q is not in:\n%s", want, messages)
		}
	}
	check(t,
		transcript{"check|lowest-disc|a|c", "", 0, []string{"2 of 2 passed"}},
		transcript{"check|lowest-disc|a/count-loop.go|--json", "", badInput, []string{`"file":"a/count-loop.go"`, "bitflip: "}},
		transcript{"check|lowest-disc|a|--json|--csv", "", badInput, []string{"not both"}},
		transcript{"check|--csv", "", badInput, []string{"is for marking"}},
	)
}

func TestHandInsOfTwoCoursesWithOneExerciseAreToldApart(t *testing.T) {
	const exercise = "[[exercise]]\nid = 'task'\ntitle = 'Task'\nstatement = 'Keep it.'\nsignature = 'F(x uint8) uint8'\n" +
		"start = 'return 0'\nreference = 'return x'\npar = 1\n"
	inFolderOf(t, map[string]string{
		"week2/course.toml": "id = 'week2'", "week2/exercises.toml": exercise,
		"in/task.go":   "func F(x uint8) uint8 { return 1 }\n// bitflip:exercise week1:task\n",
		"in/task.2.go": "func F(x uint8) uint8 { return x }\n// bitflip:exercise week2:task\n",
	})
	rows, messages := outcomesOf(t, "check|--course|week2|task|in")
	if rows != "in/task.2.go passed; " || !strings.Contains(messages, "week1:task") {
		t.Error(rows, messages)
	}
}

func TestLinksInAFolderOfHandIns(t *testing.T) {
	inFolderOf(t, map[string]string{"a.go": rightGo})
	for link, target := range map[string]string{"b.go": "a.go", "broken.go": "gone", "circle": ".", "device.go": os.DevNull} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	rows, messages := outcomesOf(t, "check|lowest-disc|.")
	if rows != "a.go passed; b.go passed; broken.go error; device.go error; " || !strings.Contains(messages, "circle: it is a link") {
		t.Error(rows, messages)
	}
}

func TestNamesOfHandInsStayText(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such names")
	}
	files := map[string]string{"\x1b[2J.txt": ""}
	for _, name := range []string{"=1+1", "+1", "-1", "@a", "\t=1", "\r=1", " =1", "\x1b[31m", "\u009b2J", "a\nb", "\u202ea", "a,\"b"} {
		files[name+".go"] = rightGo
	}
	inFolderOf(t, files)
	for _, form := range []string{"", "|--json", "|--csv"} {
		_, stdout, stderr := run("check|lowest-disc|."+form, "")
		rows := strings.Count(strings.TrimPrefix(stdout, "file,id,passed,outcome,operations,par,counted,remark\n"), "\n")
		if strings.ContainsAny(stdout+stderr, "\x1b\u009b\r\t\u202e") || strings.Contains(stdout, `\u001b`) || rows != len(files)-1 {
			t.Errorf("%q", stdout+stderr)
		}
	}
	_, sheet, _ := run("check|lowest-disc|.|--csv", "")
	for _, row := range tableOf(t, sheet) {
		if strings.ContainsAny(row[0][:1], "=+-@ ") {
			t.Errorf("%q would be a formula", row[0])
		}
	}
}

func TestTheBanOnNOTHoldsForWhatTheAnswerReaches(t *testing.T) {
	const (
		inGo = "package main\nimport \"fmt\"\nfunc IsFull(b, w uint16) bool { return b|w == all }\n" +
			"func show(x uint16) { fmt.Println(^x) }\nfunc main() { show(^uint16(1)) }\n"
		inC = "#include <stdio.h>\n#include <stdint.h>\n#include <stdbool.h>\n#define OTHER(x) (~(x))\n" +
			"bool IsFull(uint16_t b, uint16_t w) { return (b | w) == ALL; }\nint main(void) { printf(\"%d\", IsFull(~1, OTHER(2))); }\n"
	)
	files := map[string]string{
		"passed-main.go":      inGo + "const all = 0xffff",
		"passed-main.c":       "#define ALL 0xffff\n" + inC,
		"passed-main.cpp":     "#include <iostream>\nstruct Log { ~Log() { std::cout << 1; } };\nconstexpr int ALL = 0xffff;\n" + inC,
		"failed-constant.go":  inGo + "const all = ^uint16(0)",
		"failed-repeated.go":  inGo + "const (\nfirst = ^uint16(0)\nall\n)",
		"failed-variable.go":  inGo + "var all = ^uint16(0)",
		"failed-init.go":      inGo + "var all uint16\nfunc init() { all = ^all }",
		"failed-macro.c":      "#define ALL (~0 & 0xffff)\n" + inC,
		"failed-enum.c":       "enum { ALL = ~0 & 0xffff };\n" + inC,
		"failed-condition.c":  "#if ~0\n#define ALL 0xffff\n#endif\n" + inC,
		"failed-spelling.cpp": "constexpr int ALL = compl 0 & 0xffff;\n" + inC,
	}
	inFolderOf(t, files)
	var want string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		want += name + " " + name[:len("passed")] + "; "
	}
	if rows, _ := outcomesOf(t, "check|full-board|."); rows != want {
		t.Errorf("got  %s\nwant %s", rows, want)
	}
	check(t, transcript{"check|full-board|failed-constant.go", "", refuted, []string{"Line 6"}})
}

func TestAnAnswerThatIsDefinedTwiceIsNotMarked(t *testing.T) {
	const wrong = "uint16_t LowestDisc(uint16_t discs) { return discs; }\n"
	files := map[string]string{
		"again.c":       rightC + wrong,
		"again.go":      rightGo + lowestInGo("return discs"),
		"namespace.cpp": "#include <stdint.h>\nnamespace old {\n" + rightC + "}\n" + wrong,
		"overload.cpp":  rightC + "int LowestDisc(int discs) { return discs; }",
		"sound.c":       "unsigned short LowestDisc(unsigned short);\n" + rightC + "#if 0\n" + wrong + "#endif\n",
	}
	inFolderOf(t, files)
	rows, _ := outcomesOf(t, "check|lowest-disc|.")
	if rows != "again.c error; again.go error; namespace.cpp error; overload.cpp error; sound.c passed; " {
		t.Error(rows)
	}
	check(t, transcript{"check|lowest-disc|again.c", "", badInput, []string{"LowestDisc is defined more than once"}})
}

func TestNoStudentIsLostInAnArchiveOrADeepFolder(t *testing.T) {
	inFolderOf(t, map[string]string{
		"a.ZIP": "PK", "b/solutions/lowest-disc.tar.gz": "", "c.zip": "PK", "c/x.go": rightGo, "c/solutions.zip": "PK",
		"group/d/x.go": rightGo, "group/e/solutions/set-square.go": "",
	})
	rows, messages := outcomesOf(t, "check|lowest-disc|.")
	if rows != "a.ZIP missing; b missing; c/x.go passed; group/d/x.go passed; " {
		t.Error(rows)
	}
	if !strings.Contains(messages, filepath.Join("group", "e")+": it holds no answer") || strings.Count(messages, "no answer") != 1 {
		t.Error(messages)
	}
	_, table, _ := run("check|lowest-disc|.", "")
	if strings.Count(table, "still packed") != 2 || !strings.Contains(messages, "c.zip: it is an archive") {
		t.Error(table, messages)
	}
}

func TestARowGivesItsCaseInNumbers(t *testing.T) {
	inFolderOf(t, map[string]string{"a.go": lowestInGo("return discs")})
	check(t, transcript{"check|lowest-disc|.", "", refuted, []string{"discs = 0x0003. It gives 0x0003"}})
}

func TestAChoiceOfWrappingIsToldAndNotObeyed(t *testing.T) {
	inFolderOf(t, nil)
	overflows := lowestInC("return discs & (0x7fffffff - (discs - 1) - 0x7fffffff - 1);")
	for name, wrapv := range map[string]bool{"chosen": true, "plain": false} {
		_, err := handin.Export(".", name, []handin.Solution{{Exercise: "lowest-disc", Source: overflows, Language: lang.C, Wrapv: wrapv}})
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{name, name + "/lowest-disc.c"} {
			status, stdout, stderr := run("check|lowest-disc|"+path, "")
			if status != refuted || strings.Contains(stdout+stderr, "had chosen") != wrapv {
				t.Errorf("%s: %s%s", path, stdout, stderr)
			}
		}
	}
	check(t, transcript{"check|lowest-disc|.|--wrapv", "", 0, []string{"2 of 2 passed"}})
}

func TestAHandOutSaysWhichInputsCount(t *testing.T) {
	inFolderOf(t, nil)
	check(t,
		transcript{"course|--new|week", "", 0, nil},
		transcript{"check|--course|week|round-down", "", 0, []string{"// Only inputs with bits.OnesCount8(step) == 1 count."}},
	)
}

func TestAnAnswerMustBeCallableAsTheSignatureSays(t *testing.T) {
	files := map[string]string{
		"error-prototype.c":    "int LowestDisc(int);\n" + rightC,
		"failed-output.cpp":    "void LowestDisc(uint16_t &x) { x &= -x; }",
		"failed-pointer.c":     "uint16_t LowestDisc(uint16_t *x) { return *x & -*x; }",
		"failed-pointer.go":    "func LowestDisc(x *uint16) uint16 { return *x & -*x }",
		"failed-struct.go":     "type S struct{ v uint16 }\nfunc LowestDisc(s S) uint16 { return s.v & -s.v }",
		"passed-reference.cpp": "uint16_t LowestDisc(const uint16_t &x) { return x & -x; }",
	}
	inFolderOf(t, files)
	var want string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		outcome, _, _ := strings.Cut(name, "-")
		want += name + " " + outcome + "; "
	}
	if rows, _ := outcomesOf(t, "check|lowest-disc|."); rows != want {
		t.Errorf("got  %s\nwant %s", rows, want)
	}
}

func TestAnExerciseWithoutAListAllowsMinAndMax(t *testing.T) {
	inFolderOf(t, map[string]string{
		"week/course.toml": "id = 'week'",
		"week/exercises.toml": "[[exercise]]\nid = 'task'\ntitle = 'Task'\nstatement = 'Keep it.'\nsignature = 'F(x uint8) uint8'\n" +
			"start = 'return 0'\nreference = 'return x'\npar = 1\n",
		"a.go": "func F(x uint8) uint8 { return min(x, max(x, 3)) }",
	})
	check(t, transcript{"check|--course|week|task|a.go", "", 0, []string{"Passed"}})
}
