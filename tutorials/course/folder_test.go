package course

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

const (
	exercisesFile = "exercises.toml"
	lessonFile    = "lessons/1-nibbles.md"
)

func exampleFiles() fstest.MapFS {
	all := fstest.MapFS{"course.toml": {Data: []byte(`id = "c"`)}}
	for _, name := range []string{exercisesFile, "glossary.toml", lessonFile} {
		all[name] = &fstest.MapFile{Data: must(example.ReadFile("example/" + name))}
	}
	return all
}

func loadFiles(t *testing.T, all fs.FS) (*Course, Mistakes) {
	t.Helper()
	c, err := load(t.Context(), all, &Course{ID: "c"}, Host{Leftovers: "More"})
	mistakes, _ := errors.AsType[Mistakes](err)
	return c, mistakes
}

func exampleFolder(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "week")
	if err := WriteExample(folder); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestOurCourseCopiedToAFolderLoadsTheSame(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	c, err := Load(t.Context(), folder, Host{})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(c.Terms, Glossary()) || len(c.Pages()) != len(Pages()) || len(c.Exercises) != len(Exercises()) {
		t.Fatalf("%d terms, %d pages and %d exercises", len(c.Terms), len(c.Pages()), len(c.Exercises))
	}
	for i, e := range c.Exercises {
		got, want := *e, *Exercises()[i]
		got.ID, got.course = e.LocalID(), Ours()
		if !reflect.DeepEqual(got, want) || FindExercise(e.ID) != nil {
			t.Errorf("%s is %+v", e.ID, got)
		}
	}
	for i, page := range c.Pages() {
		want := Pages()[i]
		same := page.question == want.question && page.explanation == want.explanation && reflect.DeepEqual(page.Toy, want.Toy)
		if !same || page.ID != c.ID+":"+want.ID || (page.Exercise() != nil && page.Exercise().Course() != c) {
			t.Errorf("%s differs", page.ID)
		}
	}
}

func TestTheExampleLoadsAndIsNeverWrittenOver(t *testing.T) {
	folder := exampleFolder(t)
	c := must(Load(t.Context(), folder, Host{Leftovers: "More"}))
	if got := c.FindExercise("swap-nibbles").Par; got != 3 {
		t.Errorf("two shifts and an OR count as %d", got)
	}
	last := c.Lessons[len(c.Lessons)-1]
	if last.Title != "More" || len(last.Pages) != 1 || last.Pages[0].Exercise().LocalID() != "round-down" || last.Pages[0].Part() == nil {
		t.Errorf("the exercise without a page is not reached: %+v", last)
	}
	if passed, cost, err := mark(t, last.Pages[0].Exercise(), "func RoundDown(x, s uint8) uint8 { return x & -s }"); !passed || cost != 2 {
		t.Errorf("passed %v in %d: %v", passed, cost, err)
	}
	if err := WriteExample(folder); !errors.Is(err, ErrNotEmpty) {
		t.Errorf("a second time: %v", err)
	}
}

func TestTwoFoldersOfOneNameAreTwoCourses(t *testing.T) {
	a, b := exampleFolder(t), exampleFolder(t)
	id := func(folder string) string { return must(Load(t.Context(), folder, Host{})).Exercises[0].ID }
	first := id(a)
	err := os.Rename(a, a+"-moved")
	if err != nil || id(a+"-moved") != first || first == id(b) {
		t.Errorf("%s is lost by a move, or shared: %v", first, err)
	}
	err = errors.Join(os.Rename(a+"-moved", a), os.Remove(filepath.Join(a, "course.toml")), os.Remove(filepath.Join(b, "course.toml")))
	if err != nil || id(a) == id(b) {
		t.Errorf("without course.toml both are %s: %v", id(a), err)
	}
}

func TestAFolderMayHaveOnlyExercisesOrOnlyLessons(t *testing.T) {
	c, mistakes := loadFiles(t, fstest.MapFS{exercisesFile: exampleFiles()[exercisesFile]})
	if mistakes != nil || len(c.Pages()) != 2 {
		t.Errorf("only exercises: %v", mistakes)
	}
	lesson := "# L {#l}\n## P {#p}\nA [bit](#bit).\n```task\ndo = 'exercise'\nexercise = 'set-square'\n```\nDone."
	c, mistakes = loadFiles(t, fstest.MapFS{"lessons/L.MD": {Data: []byte(lesson)}})
	if mistakes != nil || c.Pages()[0].Exercise() != FindExercise("set-square") {
		t.Errorf("only lessons: %v", mistakes)
	}
	_, mistakes = loadFiles(t, fstest.MapFS{})
	if len(mistakes) != 1 || mistakes[0].Problem != "empty" {
		t.Errorf("nothing: %v", mistakes)
	}
}

func TestFilesAsPeopleSaveThemGiveTheSameCourse(t *testing.T) {
	want, mistakes := loadFiles(t, exampleFiles())
	if mistakes != nil {
		t.Fatal(mistakes)
	}
	in := func(order unicode.Endianness) func(string) string {
		return func(text string) string { return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)) }
	}
	for name, save := range map[string]func(string) string{
		"BOM and CRLF":    func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"trailing blanks": func(text string) string { return "\n \n" + strings.ReplaceAll(text, "\n", " \t \n") },
		"UTF-16 LE":       in(unicode.LittleEndian),
		"UTF-16 BE":       in(unicode.BigEndian),
	} {
		all := exampleFiles()
		for _, file := range all {
			file.Data = []byte(save(string(file.Data)))
		}
		for _, litter := range []string{"._1-nibbles.md", "1-nibbles.md~", "1-nibbles.md.bak", ".#1-nibbles.md", "~$nibbles.md"} {
			all["lessons/"+litter] = &fstest.MapFile{Data: []byte("\x00\x05\x16\x07")}
		}
		if got, mistakes := loadFiles(t, all); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", name, mistakes)
		}
	}
}

func TestJapaneseIsReadAndAWesternAccentIsNotTakenForIt(t *testing.T) {
	all := exampleFiles()
	all["course.toml"].Data = must(japanese.ShiftJIS.NewEncoder().Bytes([]byte(`title = "ビットの講座"`)))
	if c, mistakes := loadFiles(t, all); mistakes != nil || c.Title != "ビットの講座" {
		t.Errorf("Shift JIS: %v", mistakes)
	}
	all["course.toml"].Data = must(charmap.Windows1252.NewEncoder().Bytes([]byte("\ntitle = \"Opérations\"")))
	if _, mistakes := loadFiles(t, all); len(mistakes) != 1 || mistakes[0].Problem != "encoding" || mistakes[0].Line != 2 {
		t.Errorf("Windows-1252: %v", mistakes)
	}
}

func TestALinkOutOfTheFolderIsNotFollowed(t *testing.T) {
	other := exampleFolder(t)
	for _, name := range []string{exercisesFile, "lessons", lessonFile} {
		folder := exampleFolder(t)
		path := filepath.Join(folder, name)
		if err := errors.Join(os.RemoveAll(path), os.Symlink(filepath.Join(other, name), path)); err != nil {
			t.Skip(err)
		}
		_, err := Load(t.Context(), folder, Host{})
		if mistakes, _ := errors.AsType[Mistakes](err); len(mistakes) != 1 || mistakes[0].File != name || mistakes[0].Problem != "outside" {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLoadingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if c, err := Load(ctx, exampleFolder(t), Host{}); c != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("%v, %v", c, err)
	}
}

func TestMarkupKeepsWhatItCannotDrawAsText(t *testing.T) {
	for _, markdown := range []string{"<b>bold</b> <https://example.org>", "<script>x</script>", "<div>x</div>", "### x", "    x"} {
		var got strings.Builder
		for _, run := range Markup(markdown)[0].Runs {
			got.WriteString(run.Text + run.Term)
		}
		if want := strings.TrimLeft(markdown, "# "); strings.TrimSpace(got.String()) != want {
			t.Errorf("%q became %q", markdown, got.String())
		}
	}
}

// mutate drops, repeats or swaps lines, or changes a few characters.
func mutate(random *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	i, j := random.IntN(len(lines)), random.IntN(len(lines))
	scraps := []string{"", "", "\"", "'", "(", ")", "[", "{{", "}", "-", "0", "99", " / 0", "\n", "\n\n", "#", "`", "\\", "x", "true", ","}
	at := random.IntN(len(lines[i]) + 1)
	switch random.IntN(8) {
	case 0:
		lines[i] = ""
	case 1:
		lines[i] += lines[j]
	case 2:
		lines[i], lines[j] = lines[j], lines[i]
	default:
		lines[i] = lines[i][:at] + scraps[random.IntN(len(scraps))] + lines[i][min(at+random.IntN(4), len(lines[i])):]
	}
	return strings.Join(lines, "")
}

func TestAMutatedCourseIsRefusedOrWorks(t *testing.T) {
	t.Parallel()
	random, loaded := rand.New(rand.NewPCG(1, 9)), 0
	const rounds = 120
	for range rounds {
		all := exampleFiles()
		for _, name := range []string{"lessons/01-bits.md", "lessons/04-shifts.md"} {
			sections := strings.Split(string(must(files.ReadFile(name))), "\n## ")
			all[name] = &fstest.MapFile{Data: []byte(sections[0] + "\n## " + sections[1+random.IntN(len(sections)-2)])}
		}
		name := []string{exercisesFile, lessonFile, "lessons/01-bits.md", "lessons/04-shifts.md"}[random.IntN(4)]
		text := mutate(random, string(all[name].Data))
		all[name].Data = []byte(text)
		c, mistakes := loadFiles(t, all)
		for _, m := range mistakes {
			if m.Problem == "unusable" || m.Line < 1 || m.Line > 1+strings.Count(string(all[m.File].Data), "\n") {
				t.Fatalf("%v in\n%s", m, text)
			}
		}
		if c != nil {
			loaded++
			use(c, random)
		}
	}
	if loaded < rounds/10 || loaded > rounds*9/10 {
		t.Errorf("%d of %d loaded", loaded, rounds)
	}
}

// use does with a course what the screens do, and panics where they would.
func use(c *Course, random *rand.Rand) {
	for _, page := range c.Pages() {
		page.Fresh(random, []*Prepared{must(page.Prepare())})
		if page.Toy != nil {
			must(page.PrepareToy())
		}
	}
}

func TestABodyMayHaveBlankLinesBeforeItsHelpers(t *testing.T) {
	e := FindExercise("set-square")
	source := e.source("y := x\n\nvar z = square\n\nreturn join(y, z)\n\nfunc join(a, b uint16) uint16 {\n\n\treturn a | b\n}")
	if passed, _, err := mark(t, e, source); !passed {
		t.Errorf("%v in\n%s", err, source)
	}
}
