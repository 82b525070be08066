package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runCourse(args ...string) (out string, status int) {
	var both strings.Builder
	status = Run(args, strings.NewReader(""), &both, &both, nil)
	return both.String(), status
}

func newCourse(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "week")
	if out, status := runCourse("course", "--new", folder); status != 0 {
		t.Fatal(out)
	}
	return folder
}

func saveInCourse(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestATeacherStartsACourseHandsItOutAndMarksIt(t *testing.T) {
	folder := newCourse(t)
	handout, _ := runCourse("check", "--course", folder, "swap-nibbles")
	unchanged := saveInCourse(t, filepath.Join(t.TempDir(), "a.go"), handout)
	solved := saveInCourse(t, filepath.Join(t.TempDir(), "b.go"), strings.Replace(handout, "return x", "return x>>4 ^ x<<4", 1))
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"course", folder}, 0, "par 3, solution proved"},
		{[]string{"course", "--new", folder}, badInput, "is not empty"},
		{[]string{"course", folder + "-absent"}, badInput, "cannot be read"},
		{[]string{"check", "--course", folder}, 0, "\nround-down "},
		{[]string{"check", "--course", folder, "swap-nibbles", unchanged}, refuted, "expected"},
		{[]string{"check", "--course", folder, "swap-nibbles", solved, "--json"}, 0, `"id":"swap-nibbles"`},
		{[]string{"check", "--course", folder, "set-square"}, 0, "func Place"},
		{[]string{"check", "swap-nibbles"}, badInput, "swap-nibbles"},
	} {
		if out, status := runCourse(c.args...); status != c.status || !strings.Contains(strings.ToLower(out), strings.ToLower(c.want)) {
			t.Errorf("%v: status %d, %s", c.args, status, out)
		}
	}
}

// A case changes the first old text of a file of the example. Its mistake is on the line that ends up with a §, or else on the
// line that was changed.
type courseEdit struct{ old, with, want string }

var exerciseEdits = []courseEdit{
	{`title = "Round down"`, `title = "Round down`, "not valid TOML"},
	{`title = "Round down"`, "title = 'a'\ntitel = 'b'§", "no key “titel”"},
	{`title = "Round down"`, `title = "\u001b[2J"`, "U+001B"},
	{`title = "Round down"`, "title = '\x1b[2J'", "U+001B"},
	{`title = "Swap the nibbles"`, `title = 3`, "wrong kind of value"},
	{`title = "Round down"`, `title = ""`, "“title” is missing"},
	{`"round-down"`, `"swap-nibbles"`, "used twice"},
	{`"round-down"`, `"../up"`, "cannot be an id"},
	{`"Swap(x`, `"func Swap(x`, "no signature"},
	{`"Swap(x uint8) uint8"`, `"Swap"`, "no signature"},
	{`"Swap(x uint8)`, `"Swap(uint8)`, "no signature"},
	{`"Swap(x uint8)`, `"Swap(x float64)`, "no signature"},
	{`return rounded * step`, `return round * step`, "In “reference”"},
	{`x%16*16 + x/16`, `16 / x`, "reference fails for x = 0x00"},
	{`(step) == 1`, `(step) == 9`, "No input meets"},
	{`(step) == 1`, `(step)`, "In “given”"},
	{`start = "return x"`, `start = "return x<<4 ^ x>>4"`, "already passes"},
	{`start = "return x"`, `start = "x"`, "In “start”"},
	{`x<<4 | x>>4`, `x<<4 | x>>5<<1`, "differ for x = 0x10"},
	{`x<<4 | x>>4`, `x<<4 + x>>4`, "+"},
	{`allowed = "& | ^ << >>"`, "par = 2", "takes 3 operations"},
	{`"& | ^ << >>"`, `"&, |"`, "“&,” cannot be allowed"},
	{`"& | ^ << >>"`, `" "`, "“allowed” is empty"},
	{`["45", "8"]`, `["45"]`, "2 in all"},
	{`["45", "8"]`, `["45", "800"]`, "800"},
	{`A shift by 4`, `A {{dec 4}}`, "would not be filled in"},
}

var lessonEdits = []courseEdit{
	{"# Nibbles {#nibbles}", "Nibbles", "A heading must stand here"},
	{"{#move}", "", "## Title {#my-id}"},
	{"{#move}", "{#keep}", "used twice"},
	{"Take a word", "trail: nine\nTake a word", "no side trip"},
	{"(#low-nibble)", "(#nope)", "no term “nope”"},
	{"(#low-nibble)", "(https://example.org)", "only to the glossary"},
	{"Now use", "![x](../x.png)", "no images"},
	{"{{hex black", "{{hexa black", "is no hole"},
	{"{{hex black", "{{.Folder}} {{hex black", "is no hole"},
	{"{{hex black", "{{hex blak", "blak"},
	{"Now use", "{{value a1}}", "a1"},
	{"Now use", "{{value z9}}", "no move"},
	{"Now use", "{{fact none}}", "no fact"},
	{"Now use", "{{fits own +}}", "own +"},
	{`"bits"`, `"bit"`, "cannot be “bit”"},
	{`"X--O -XO- -OX- XO-X X"`, `"../board.txt"`, "board cannot be read"},
	{`answer = "black & 0x000f"`, `answer = "black / 0"`, "black / 0"},
	{`answer = "black & 0x000f"`, `answer = "black == 0"`, "a word of bits"},
	{`mask: 0x000f`, `mask: nope`, "nope"},
	{`show = [`, "kernel = 'Flips'\nshow = [", "does nothing"},
	{`show = [`, "boards = ['z']\nshow = [", "board cannot be read"},
	{`show = [`, "vary = '0x0ff0'\nshow = [", "not in it"},
	{`show = [`, "slips = [{gives = 'black & 15', say = 'No.'}]\nshow = [", "gives the right answer"},
	{"choices = [", "choices = [{say = 'a', right = true},", "exactly one"},
	{"choices = [", "stage = 'lab none'\nchoices = [", "no stage"},
	{"choices = [", "beside = 'adders'\nkernel = 'Flips'\nchoices = [", "cannot stand beside"},
	{"choices = [", "kernel = 'Nope'\nchoices = [", "no kernel"},
	{"choices = [", "inputs = ['1']\nkernel = 'Flips'\nchoices = [", "3 in all"},
	{"choices = [", "c = '''\n#include \"../outer.h\"\nint f(int x) { return x + OUTER; }§'''\nchoices = [", "OUTER"},
	{`"swap-nibbles"`, `"swap"`, "no exercise “swap”"},
	{"## Swap", "## None {#none}\n\nText.\n\n## Swap", "needs a task"},
	{"## Swap", "## P {#p}\nA\n```task§\ndo = 'move'\n```\n## Swap", "explanation after it"},
	{"## Swap", "## E {#end}\nBye.\n## Swap§", "Nothing may follow"},
	{"Now use", "Try.\n```toy\nkind = 'switches'§\n```\nNow use", "never be seen"},
	{"Now use", "Try.\n```toy\nkind = 'dial'§\n```\nSo.\n---\nNow use", "one of: borrow"},
	{"Now use", "Try.\n```toy\nkind = 'switches'\ngoal = 'word > 99'§\n```\nSo.\n---\nNow use", "no way to reach"},
	{"Now use", "Try.\n```toy\nkind = 'switches'\nword = 'nope'§\n```\nSo.\n---\nNow use", "nope"},
	{"## Swap", challengePage("ask", "start = 'own == 0'§\nsolution = '0 == own'"), "already passes"},
	{"## Swap", challengePage("ask", "start = 'own == 0'\nsolution = 'own +'§"), "In “solution”"},
	{"## Swap", challengePage("player", "start = 'a'\nsolution = 'b'\nbeats = 'me'§"), "no player “me”"},
	{"## Swap", challengePage("player", "start = "+lowestPick+"\nsolution = "+lowestPick+"§\nperfect = true"), "own demands"},
	{"## Swap", challengePage("player", "start = "+lowestPick+"\nsolution = "+lowestPick+"\nworth = '1/int(move>>1)'§"), "In “worth”"},
}

const lowestPick = "'func Pick(own, opp uint16) uint16 { m := LegalMoves(own, opp); return m & -m }'"

func challengePage(do, table string) string {
	return "## C {#c}\nDo.\n```task\ndo = '" + do + "'\n[challenge]\n" + table + "\n```\nDone.\n## Swap"
}

func TestEachMistakeInACourseIsSaidOnceWithItsFileAndLine(t *testing.T) {
	for name, edits := range map[string][]courseEdit{"exercises.toml": exerciseEdits, "lessons/1-nibbles.md": lessonEdits} {
		folder := newCourse(t)
		saveInCourse(t, filepath.Join(folder, "..", "outer.h"), "#define OUTER 1\n")
		path := filepath.Join(folder, name)
		sound, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, edit := range edits {
			before, after, _ := strings.Cut(string(sound), edit.old)
			line := 1 + strings.Count(before+edit.with[:max(strings.Index(edit.with, "§"), 0)], "\n")
			saveInCourse(t, path, before+strings.ReplaceAll(edit.with, "§", "")+after)
			out, status := runCourse("course", folder, "--json")
			var got flawRecord
			err := json.Unmarshal([]byte(out), &got)
			if err != nil || status != refuted || got.File != name || got.Line != line || !strings.Contains(got.Message, edit.want) {
				t.Errorf("%q: want %q on line %d, got status %d, %s", edit.with, edit.want, line, status, out)
			}
			if strings.ContainsAny(got.Message, "‹\x1b") {
				t.Errorf("%q: %q", edit.with, got.Message)
			}
		}
	}
}
