package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/cli"
)

func openExercise(u *user, id string) {
	for _, page := range course.Pages() {
		if page.Task.Exercise == id {
			u.openPage(page)
			return
		}
	}
	u.t.Fatalf("no page sets %s", id)
}

// exportTo exports the user's solutions into a student's folder of a class.
func exportTo(u *user, class, student string) {
	u.disk.folder = filepath.Join(class, student)
	if err := os.MkdirAll(u.disk.folder, 0o700); err != nil {
		u.t.Fatal(err)
	}
	u.choose("file", "Export my solutions…")
	u.settle()
}

// marks returns the file and the outcome of each row that check prints for the working folder.
func marks(args ...string) (rows string) {
	var out, messages strings.Builder
	cli.Run(append([]string{"check", "--timeout", "10m"}, append(args, ".")...), nil, &out, &messages, nil)
	for line := range strings.Lines(out.String()) {
		rows += filepath.ToSlash(strings.Join(strings.Fields(line)[:2], " ")) + "; "
	}
	return rows
}

func TestExportedSolutionsAreMarkedAsTheWindowMarkedThem(t *testing.T) {
	class := t.TempDir()
	t.Chdir(class)
	u := newUser(t)
	exportTo(u, class, "a")
	u.sees("no solutions to export yet")

	openExercise(u, "clear-square") // and left as it starts
	openExercise(u, "set-square")
	u.code("uint16_t Place(uint16_t x, uint16_t square) { return x | square; }")
	u.sees("Passed.")
	openExercise(u, "lowest-disc")
	u.code("func LowestDisc(x uint16) uint16 { return x & -x }")
	u.sees("Passed.")
	u.code("func LowestDisc(x uint16) uint16 { return x &")
	openExercise(u, "step-west")
	u.code("func West(x uint16) uint16 { return x << 3 }")
	u.squeeze()
	exportTo(u, class, "b")
	u.sees("Exported 3 solutions to the new folder “solutions” in “b”")
	u.seesNothingClipped("the export's notice")
	for exercise, want := range map[string]string{
		"set-square":   "a missing; b/solutions/set-square.c passed; ",
		"lowest-disc":  "a missing; b/solutions/lowest-disc.go passed; ",
		"step-west":    "a missing; b/solutions/step-west.go failed; ",
		"clear-square": "a missing; b missing; ",
	} {
		if got := marks(exercise); got != want {
			t.Errorf("%s: %s", exercise, got)
		}
	}

	u.code(course.FindExercise("step-west").Model())
	u.sees("Passed.")
	exportTo(u, class, "b")
	u.sees("“solutions-2”")
	if got := marks("step-west"); got != "a missing; b/solutions/step-west.go failed; b/solutions-2/step-west.go passed; " {
		t.Errorf("after a second export: %s", got)
	}

	u.disk.folder = filepath.Join(class, "gone")
	u.choose("file", "Export my solutions…")
	u.sees(filepath.Join("gone", "solutions"))
	neverSees(u, "to the new folder")
}

func TestATeachersExercisesAreExportedBesideOurs(t *testing.T) {
	u, class := newUser(t), t.TempDir()
	openExercise(u, "set-square")
	u.code(course.FindExercise("set-square").Model())
	u.sees("Passed.")
	folder := passInCourse(u, "week") // whose exercise has the same id
	u.routes.showCourse()
	clickRow(u, "exercise", "_/odd")
	u.code("func Odd(x uint16) uint16 { return x & 1 }")
	u.sees("Passed.")
	u.choose("file", "Close course")
	exportTo(u, class, "a")
	u.sees("Exported 3 solutions")
	t.Chdir(class)
	for _, c := range []struct{ got, want string }{
		{marks("--course", folder, "odd"), "odd.go"},
		{marks("--course", folder, "set-square"), "set-square.2.go"},
		{marks("set-square"), "set-square.go"},
	} {
		if c.got != "a/solutions/"+c.want+" passed; " {
			t.Errorf("want only %s, and passed: %s", c.want, c.got)
		}
	}
}

func TestAnExportOfSolutionsIsToldOnEveryTab(t *testing.T) {
	u := newUser(t)
	openExercise(u, "set-square")
	u.code(course.FindExercise("set-square").Model())
	u.routes.showCourse()
	u.squeeze()
	for _, tab := range append(u.tabs, u.routes.welcome) {
		u.show(tab.Screen)
		exportTo(u, t.TempDir(), "a")
		u.sees("Exported 1 solution")
		u.seesNothingClipped(tab.id)
	}
}

func TestAPassIsNotExportedOnceTheExerciseRejectsIt(t *testing.T) {
	const next = "func Low(x uint16) uint16 { return x & 30 }"
	u, class := newUser(t), t.TempDir()
	exercises := filepath.Join(passInCourse(u, "week"), "exercises.toml")
	u.code(next)
	exportTo(u, class, "before")
	u.saveOutside(exercises, strings.Replace(harderExercises, "low bits", "five low bits", 1))
	u.comesToSee("five low bits")
	exportTo(u, class, "after")
	for student, want := range map[string]string{"before": lowNibble, "after": next} {
		text, err := os.ReadFile(filepath.Join(class, student, "solutions", "set-square.go"))
		if err != nil || !strings.HasPrefix(string(text), want) {
			t.Errorf("%s: %s %v", student, text, err)
		}
	}
}

func TestTheWindowPassesNoAnswerThatIsDefinedTwice(t *testing.T) {
	u := newUser(t)
	openExercise(u, "set-square")
	u.code("uint16_t Place(uint16_t x, uint16_t square) { return x | square; }\nuint16_t Place(uint16_t x, uint16_t square) { return x; }")
	u.sees("Place is defined more than once")
	neverSees(u, "Passed.")
}
