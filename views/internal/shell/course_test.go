package shell

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

// The course of these tests has the ids of one of our lessons, pages and exercises.
const (
	courseLesson = "# Low bits {#sets}\n\nThe low end of a word.\n\n" +
		"## Both at once {#and}\n\nWhat is `6 & 3`?\n\n```task\ndo = \"number\"\nanswer = \"6 & 3\"\n```\n\nOnly one bit is in both.\n\n" +
		"## Keep the low bits {#set}\n\nA mask keeps some bits.\n\n" +
		"```task\ndo = \"exercise\"\nexercise = \"set-square\"\n```\n\nWell masked.\n"
	courseExercises = `[[exercise]]
id = "set-square"
title = "The low nibble"
statement = "Return the low bits of ` + "`x`" + `."
signature = "Low(x uint16) uint16"
start = "return x"
solution = "return x & 15"
reference = "return x % 16"
allowed = "& |"
par = 1

[[exercise]]
id = "odd"
title = "Odd or even"
statement = "Return 1 for an odd number."
signature = "Odd(x uint16) uint16"
start = "return x"
reference = "secret := x % 2\nreturn secret"
allowed = "& |"
par = 1
`
	lowNibble = "func Low(x uint16) uint16 { return 0xf & x }"
)

var harderExercises = strings.NewReplacer("& 15", "& 31", "% 16", "% 32").Replace(courseExercises)

func writeCourse(t testing.TB, name string) string {
	folder := filepath.Join(t.TempDir(), name)
	err := os.MkdirAll(filepath.Join(folder, "lessons"), 0o700)
	for file, text := range map[string]string{"lessons/1.md": courseLesson, "exercises.toml": courseExercises} {
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, file), []byte(text), 0o600)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func openCourse(u *user, folder string) {
	u.t.Helper()
	u.t.Cleanup(u.routes.course.Close)
	u.disk.folder = folder
	u.choose("file", "Open course")
}

// clickRow clicks the row of a teacher's course whose id ends so.
func clickRow(u *user, kind, id string) {
	u.t.Helper()
	u.settle()
	for _, region := range u.Surface.Regions() {
		if strings.HasPrefix(region.ID.Name, kind+".") && strings.HasSuffix(region.ID.Name, ":"+id) {
			u.click(region.ID.Name)
			return
		}
	}
	u.t.Fatalf("no %s %s on a screen that says:\n%s", kind, id, u.text())
}

func neverSees(u *user, texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if strings.Contains(u.text(), text) {
			u.t.Fatalf("%q is on a screen that says:\n%s", text, u.text())
		}
	}
}

// passInCourse opens a new course, and passes its first exercise.
func passInCourse(u *user, name string) (folder string) {
	u.t.Helper()
	folder = writeCourse(u.t, name)
	openCourse(u, folder)
	clickRow(u, "exercise", "sets/set")
	u.code(lowNibble)
	u.sees("Passed.")
	return folder
}

// relaunch quits, and opens another window on the same saved work.
func relaunch(t *testing.T, u *user, saved string) *user {
	u.must(u.Saving.Close())
	next := launch(t, saved)
	t.Cleanup(next.routes.course.Close)
	return next
}

func TestACourseStandsBesideOursUntilItIsClosed(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.click("tab.lessons")
	alone := u.text()
	openCourse(u, writeCourse(t, "week"))
	u.sees(course.Lessons()[1].Title, "Low bits", "Keep the low bits", "Odd or even", "0 of 3 pages done")
	u.seesNothingClipped("a course")
	u.click("show-engine")
	u.sees("parts built")
	u.seesNothingClipped("the engine")
	u.click("show-course")
	clickRow(u, "lesson", "sets")
	u.settle()
	u.write("2")
	u.press("Enter")
	u.sees("Only one bit is in both.")
	u.press("Enter")
	u.click("answer")
	u.sees("Passed.")
	u.press("Ctrl+PageDown")
	u.sees("Lesson complete", "The low end of a word.", "2 of 3 pages done", "revealed", "Next: Exercises")
	u.seesNothingClipped("an ending")
	u.click("close-course")
	u.Notices().Hush()
	if u.text() != alone {
		t.Errorf("with the course closed the screen says:\n%s\nand before it said:\n%s", u.text(), alone)
	}
}

func TestACourseIsReadOffTheUIThread(t *testing.T) {
	u := newUser(t)
	t.Cleanup(u.routes.course.Close)
	u.OpenCourse(writeCourse(t, "week"))
	held := u.holdJobs()
	u.sees("Reading the course")
	u.click("close-course")
	u.jobs = held
	neverSees(u, "Low bits")
}

func TestEachCourseKeepsItsOwnWork(t *testing.T) {
	u := newUser(t)
	first := passInCourse(u, "first")
	if u.done(course.FindPage("sets/set")) {
		t.Error("our page of the same id is done")
	}
	openCourse(u, writeCourse(t, "second"))
	u.sees("0 of 3 pages done")
	clickRow(u, "exercise", "sets/set")
	u.sees("Not yet")
	u.openPage(course.FindPage("sets/set"))
	if u.draft().Source != "" {
		t.Errorf("our exercise has the draft %q", u.draft().Source)
	}
	openCourse(u, first)
	u.sees("1 of 3 pages done", "at par")
	clickRow(u, "exercise", "sets/set")
	u.sees("Passed.")
}

func TestACourseIsRememberedAndMayGoAndComeBack(t *testing.T) {
	saved := t.TempDir()
	u := launch(t, saved)
	folder := passInCourse(u, "week")
	u = relaunch(t, u, saved)
	u.sees("A mask keeps some bits.", "Passed.")

	u.must(os.Rename(folder, folder+"-away"))
	u.comesToSee("You can go on with the course as it was last read")
	u.sees("Passed.")
	u = relaunch(t, u, saved)
	u.squeeze()
	u.sees("folder is not there now. Your work is kept")
	u.seesNothingClipped("a course that has gone")
	u.click("light")
	u = relaunch(t, u, saved)
	u.settle()
	u.must(os.Rename(folder+"-away", folder))
	u.comesToSee("Passed.")

	u.choose("file", "Close course")
	lacks(relaunch(t, u, saved), "close-course")
}

func TestEditsAreFollowedAndAMistakeLeavesTheLastGoodVersion(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	lesson := filepath.Join(passInCourse(u, "week"), "lessons", "1.md")
	u.saveOutside(lesson, strings.Replace(courseLesson, "A mask keeps", "A stencil keeps", 1))
	u.comesToSee("A stencil keeps")
	u.write(" // typed on")
	if u.draft().Source != lowNibble+" // typed on" {
		t.Errorf("the code is now %q", u.draft().Source)
	}

	u.saveOutside(lesson, strings.Replace(courseLesson, "answer =", "anwser =", 1))
	u.comesToSee("still the last version")
	u.code("func Low(x uint16) uint16 { return x | 1 }")
	u.sees("lessons/1.md, line 11", "anwser", "A stencil keeps", "Not yet")
	u.seesNothingClipped("a mistake over a page")
	u.click("course")
	u.sees("lessons/1.md, line 11", "Low bits")
	u.seesNothingClipped("a mistake over the contents")

	u.saveOutside(lesson, strings.Replace(courseLesson, "Low bits", "Small bits", 1))
	u.comesToSee("Small bits")
	neverSees(u, "mistake")
}

func TestAChangedExerciseIsNoLongerProved(t *testing.T) {
	saved := t.TempDir()
	u := launch(t, saved)
	exercises := filepath.Join(passInCourse(u, "week"), "exercises.toml")
	u.click("course")
	u.saveOutside(exercises, strings.Replace(courseExercises, "Odd or even", "Parity", 1))
	u.comesToSee("Parity")
	u.sees("at par", "1 of 3 pages done")

	u.saveOutside(exercises, harderExercises)
	u.comesToSee("Changed since you passed it")
	u = relaunch(t, u, saved)
	u.sees("Changed since you passed it", "0 of 3 pages done")
	neverSees(u, "at par")
	clickRow(u, "exercise", "sets/set")
	u.sees("Not yet")
	u.code("func Low(x uint16) uint16 { return 0x1f & x }")
	u.sees("Passed.")

	u.saveOutside(exercises, courseExercises)
	u.comesToSee("Not yet")
	neverSees(u, "Passed.")
}

func TestTheWorkbenchMarksADraftOnlyWhileItsCourseIsOpen(t *testing.T) {
	u := newUser(t)
	exercises := filepath.Join(passInCourse(u, "week"), "exercises.toml")
	u.click("tab.workbench")
	u.click("drafts")
	u.sees("Exercise: The low nibble", "week")
	u.click("drafts.item", 0)
	u.sees("Passed.")
	u.saveOutside(exercises, harderExercises)
	u.comesToSee("Not yet")
	u.choose("file", "Close course")
	neverSees(u, "Passed.", "Not yet")
	u.sees("Exercise: set-square")
	if u.draft().Source != lowNibble {
		t.Errorf("the draft is now %q", u.draft().Source)
	}
}

func TestAnExerciseWithoutASolutionGivesNoneAway(t *testing.T) {
	u := newUser(t)
	openCourse(u, writeCourse(t, "week"))
	clickRow(u, "exercise", "_/odd")
	lacks(u, "answer")
	u.code("func Odd(x uint16) uint16 { return x | 1 }")
	u.click("repair")
	u.click("repair")
	u.sees("One change on line 1")
	lacks(u, "repair")
	neverSees(u, "secret", "% 2", "x & 1")
	u.click("step-counterexample")
	neverSees(u, "secret", "% 2")
	u.press("Escape")
	u.code("func Odd(x uint16) uint16 { return x & 1 }")
	u.sees("Passed.")
}

func TestACoursesTitlesStayText(t *testing.T) {
	const title = "*a* [b](#or) {0} $HOME"
	u, folder := newUser(t), writeCourse(t, "week")
	u.saveOutside(filepath.Join(folder, "lessons", "1.md"), strings.Replace(courseLesson, "Low bits", title, 1))
	openCourse(u, folder)
	u.sees(title)
	clickRow(u, "lesson", "sets")
	u.sees(title)
}

func TestTheFileBoxTakesAFolderByKeys(t *testing.T) {
	u, folder := newUser(t), writeCourse(t, "week")
	u.env.Files.Chooser = u.chooser
	openCourse(u, "")
	u.enter(filepath.Join(folder, "exercises.toml"), "file-name")
	u.sees("exercises.toml is not a folder")
	u.enter(folder, "file-name")
	u.settle()
	u.press("Enter")
	u.sees("Low bits")
}

func TestTwoWindowsKeepEachOthersCourseWork(t *testing.T) {
	saved := t.TempDir()
	one, other, idle := launch(t, saved), launch(t, saved), launch(t, saved)
	first, second := passInCourse(one, "first"), passInCourse(other, "second")
	idle.click("welcome.learn")
	one.must(one.Saving.Close())
	other.must(other.Saving.Close())
	u := relaunch(t, idle, saved)
	work, err := store.In(saved).Load()
	if err != nil || work.Course != second {
		t.Errorf("the open course is %q, want %q (%v)", work.Course, second, err)
	}
	for _, folder := range []string{first, second} {
		openCourse(u, folder)
		u.sees("1 of 3 pages done", "at par")
	}
}

func TestALongCourseCanBeWorkedByKeys(t *testing.T) {
	u, folder := newUser(t), writeCourse(t, "week")
	for n := range 20 {
		id := strconv.Itoa(10 + n)
		u.saveOutside(filepath.Join(folder, "lessons", id+".md"), strings.Replace(courseLesson, "{#sets}", "{#more"+id+"}", 1))
	}
	openCourse(u, folder)
	for range 30 {
		u.press("PageDown")
	}
	clickRow(u, "exercise", "_/odd")
	u.click("course")
	u.press("Enter")
	u.sees("Both at once")
}
