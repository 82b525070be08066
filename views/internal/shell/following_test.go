package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

func returning(value string) string {
	return "package p\n\nfunc F() uint16 {\n\treturn " + value + "\n}\n"
}

// saveOutside writes a file as editors do: under another name, which is then changed.
func (u *user) saveOutside(path, text string) {
	u.t.Helper()
	u.must(os.WriteFile(path+"~", []byte(text), 0o600))
	u.must(os.Rename(path+"~", path))
}

// following opens a new file, and returns its path.
func following(t *testing.T, name, text string) (*user, string) {
	u, path := newUser(t), filepath.Join(t.TempDir(), name)
	u.saveOutside(path, text)
	u.TakePath(path)
	u.settle()
	return u, path
}

// comesToSee waits for news from the disk until a text is on screen.
func (u *user) comesToSee(text string) {
	u.t.Helper()
	for !strings.Contains(u.text(), text) {
		select {
		case change := <-u.posted:
			change()
		case <-time.After(10 * time.Second):
			u.sees(text)
		}
	}
}

func (u *user) fileHolds(path, want string) {
	u.t.Helper()
	u.settle()
	got, err := os.ReadFile(path)
	if err != nil || string(got) != want {
		u.t.Fatalf("the file holds %q, want %q (%v)", got, want, err)
	}
}

func (u *user) hasDrafts(sources ...string) {
	u.t.Helper()
	u.settle()
	drafts, left := u.Saving.snapshot().Drafts, map[string]bool{}
	for _, source := range sources {
		left[source] = true
	}
	for _, draft := range drafts {
		delete(left, draft.Source)
	}
	if len(drafts) != len(sources) || len(left) > 0 {
		u.t.Fatalf("the drafts are %+v, want %q", drafts, sources)
	}
}

func TestAFileSavedElsewhereRenewsResultAndTrace(t *testing.T) {
	u, path := following(t, "f.go", returning("0x1111"))
	u.squeeze()
	u.sees("f.go", "Go · follows the file on disk", "4369")
	u.seesNothingClipped("a followed file")
	u.saveOutside(path, returning("0x2222"))
	u.comesToSee("8738")
	u.press("Ctrl+Enter")
	u.click("last")
	u.saveOutside(path, returning("0x3333"))
	u.comesToSee("0x3333")
	if u.stepper() == nil {
		t.Fatal("the stepper has gone")
	}
	u.saveOutside(path, returning("nothing"))
	u.comesToSee("Nothing is called nothing")

	link := filepath.Join(t.TempDir(), "link.go")
	u.must(os.Symlink(path, link))
	u.TakePath(link)
	u.hasDrafts(returning("nothing"))
}

func TestOnlySaveWritesAndItKeepsTheFilesForm(t *testing.T) {
	for name, form := range map[string]func(string) string{
		"plain":   func(text string) string { return text },
		"Windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"mixed":   func(text string) string { return strings.Replace(text, "\n", "\r\n", 1) },
	} {
		t.Run(name, func(t *testing.T) {
			u, path := following(t, "f.go", form(returning("1")))
			u.code(returning("1 +\n\t\t2"))
			u.sees("not saved to the file")
			u.fileHolds(path, form(returning("1")))
			u.press("Ctrl+s")
			u.fileHolds(path, form(returning("1 +\n\t\t2")))
			u.sees("follows the file on disk")
		})
	}
}

func TestSaveLeavesAnotherEncodingAlone(t *testing.T) {
	shiftJIS := returning("1 // \x90\x94")
	u, path := following(t, "f.go", shiftJIS)
	u.code(strings.Replace(u.draft().Source, "1 //", "2 //", 1))
	u.click("save")
	u.sees("not in UTF-8")
	u.seesNothingClipped("the refusal")
	u.fileHolds(path, shiftJIS)
	u.hasDrafts(returning("2 // 数"))
}

func TestIfBothChangedTheUserChoosesAndNothingIsLost(t *testing.T) {
	mine, theirs := returning("2"), returning("3")
	for button, want := range map[string]string{"keep-mine": mine, "take-file": theirs} {
		u, path := following(t, "f.go", returning("1"))
		u.squeeze()
		u.code(mine)
		u.settle()
		u.saveOutside(path, theirs)
		u.press("Ctrl+s") // before any news of the change
		u.sees("nothing was written", "and so has this draft")
		u.seesNothingClipped("a conflict")
		u.click(button)
		u.fileHolds(path, theirs)
		u.hasDrafts(mine, theirs)
		u.press("Ctrl+s")
		u.fileHolds(path, want)
	}
}

func TestChangesWhileClosedAreFound(t *testing.T) {
	config, path := t.TempDir(), filepath.Join(t.TempDir(), "f.go")
	u := newUser(t)
	restart := func(text string) {
		u.settle()
		u.must(u.Saving.Close())
		u.saveOutside(path, text)
		u = newUser(t)
		u.Saving.Restore(store.In(config))
	}
	restart(returning("1"))
	u.TakePath(path)
	restart(returning("2"))
	u.hasDrafts(returning("2"))
	u.code(returning("3"))
	restart(returning("4"))
	u.click("take-file")
	u.hasDrafts(returning("3"), returning("4"))
}

func TestAFileThatHasGoneKeepsItsDraftAndMayComeBack(t *testing.T) {
	u, path := following(t, "f.go", returning("0x1111"))
	u.must(os.RemoveAll(filepath.Dir(path)))
	u.comesToSee("gone from the disk")
	u.sees("4369")
	u.hasDrafts(returning("0x1111"))
	u.must(os.Mkdir(filepath.Dir(path), 0o700))
	u.saveOutside(path, returning("0x2222"))
	u.comesToSee("8738")
}

func TestAFunctionOfAnotherFileIsARivalAndIsFollowedToo(t *testing.T) {
	u, path := following(t, "other.go", "func Double(x uint32) uint32 { return x + x }")
	u.click("new")
	u.click("new.item", 1)
	u.code("func F(x uint16) int { return int(x) << 1 }")
	u.pickFrom("rival", "other.go")
	u.sees("other.go › Double", "Proved.", "65,536")
	u.saveOutside(path, "func Double(x uint32) uint32 { return x | x }")
	u.comesToSee("Different.")
	u.saveOutside(path, "func Double(x uint32) uint32 { return y }")
	u.comesToSee("In other.go. Line 1")
	u.squeeze()
	u.seesNothingClipped("a rival that is broken")
}

func TestTheListFiltersAndSaysWhyAFunctionCannotRun(t *testing.T) {
	source := "func Text() string { return \"\" }\n"
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		source += "func Get" + string(letter) + "() uint16 { return '" + string(letter) + "' }\n"
	}
	u, _ := following(t, "many.go", source)
	u.squeeze()
	u.point("function.item", 0)
	u.sees("Type to narrow", "string")
	u.seesNothingClipped("the list")
	if u.Surface.Find(ui.ID{Name: "function.item", Index: 26}) != nil {
		t.Fatal("the last function is in view without scrolling")
	}
	u.Surface.Scroll(0, -1000)
	u.click("function.item", 26)
	u.sees("0x005a")
	u.pickFrom("function", "getq")
	u.sees("0x0051")
}

func TestWithA1LowTheCodeGetsThePanelsWords(t *testing.T) {
	u := newUser(t)
	u.choose("view", "8×8")
	u.write("f5")
	u.click("tab.workbench")
	u.click("order", 1)
	u.click("blank")
	u.code("func F(black uint64) uint64 { return black }\nfunc G(x uint64) uint64 { return x &^ 1 }")
	u.sees("0x0000003810000000") // e4 is bit 28, and d5 to f5 are 35 to 37
	u.pickFrom("rival", "G")
	u.sees("Different.", "a1.")
	u.click("step-counterexample")
	u.settle()
	if got := u.board().String(); !strings.HasPrefix(got, "X-") {
		t.Errorf("the board is %s", got)
	}
	u.click("leave")
	u.pickFrom("rival", "Bitflip's")
	u.squeeze()
	u.sees("turned half round")
	u.seesNothingClipped("the other order")
}
