package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/labs"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// tabTo presses Tab until the focus is on a control of that name.
func tabTo(u *user, name string) {
	u.t.Helper()
	u.settle()
	for range 300 {
		u.press("Tab")
		if u.Surface.Focused().Name == name {
			return
		}
	}
	u.t.Fatalf("Tab does not lead to %s on a screen that says:\n%s", name, u.text())
}

// tabsRound checks that Tab alone comes to every stop, and changes no work on its way.
func tabsRound(u *user, where string) {
	u.t.Helper()
	u.settle()
	work, wanted := fmt.Sprint(u.Saving.snapshot().Drafts), map[ui.ID]bool{}
	for _, region := range u.Surface.Regions() {
		if region.TabStop {
			wanted[region.ID] = true
		}
	}
	if box := u.Surface.Find(u.Surface.Focused()); box != nil && box.ID.Name == "editor" {
		u.press("Escape")
	}
	for presses := 0; len(wanted) > 0 && presses < 400; presses++ {
		u.press("Tab")
		delete(wanted, u.Surface.Focused())
	}
	if len(wanted) > 0 || work != fmt.Sprint(u.Saving.snapshot().Drafts) {
		u.t.Errorf("on %s, Tab types into the code or misses %v", where, wanted)
	}
}

func TestTabGoesRoundEveryScreen(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	names := strings.Fields("tab.step tab.workbench tab.solve view.ask view.match view.player view.search tab.lessons tab.labs")
	for _, lab := range labs.IDs() {
		names = append(names, "lab."+lab)
	}
	for _, name := range names {
		u.click(name)
		tabsRound(u, name)
	}
}

func TestTabGoesOnFromTheEditorAndIndentsOnceItIsUsed(t *testing.T) {
	u := newUser(t)
	u.press("Ctrl+3", "Escape", "Tab")
	after := u.Surface.Focused()
	u.press("Shift+Tab")
	if u.Surface.Focused().Name != "editor" {
		t.Fatalf("Esc and Tab led to %v, which does not follow the editor", after)
	}
	u.press("Ctrl+a", "x", "Tab", "y", "Ctrl+a", "Ctrl+c")
	if u.clipboard.text != "x\ty" {
		t.Errorf("the editor holds %q", u.clipboard.text)
	}
}

func TestTheKeyForTheNextViewPassesTheEditor(t *testing.T) {
	u := newUser(t)
	u.press("Ctrl+2")
	for _, want := range strings.Fields("ask match player search tree ask match player") {
		u.press("v")
		if got := u.Saving.snapshot().Place.View; got != want {
			t.Fatalf("v leads to %s, want %s", got, want)
		}
	}
	u.press("Enter", "Ctrl+a", "v", "Ctrl+a", "Ctrl+c")
	if u.clipboard.text != "v" {
		t.Errorf("after Enter and v the editor holds %q", u.clipboard.text)
	}
}

func TestTheKeysAskWhatASignMeans(t *testing.T) {
	u := newUser(t)
	u.press("Home")
	tabTo(u, "meaning")
	first := u.Surface.Focused()
	u.sees(words.Get("term.func"))
	u.press("Right")
	u.sees(words.Get("term.unsigned", "16"))
	u.press("Down", "Up", "Left", "Left", "Left", "Left")
	if u.Surface.Focused() != first {
		t.Errorf("the arrows lead back to %v, want %v", u.Surface.Focused(), first)
	}
	u.press("Tab")
	if u.Surface.Focused().Name == "meaning" {
		t.Error("Tab stops at every sign")
	}
}

func TestTabScrollsAListAndTheArrowsAText(t *testing.T) {
	u, folder := newUser(t), t.TempDir()
	for i := range 60 {
		u.must(os.WriteFile(filepath.Join(folder, fmt.Sprintf("game%02d.txt", i)), []byte("d3"), 0o600))
	}
	u.env.Files.Chooser = u.chooser
	u.press("Ctrl+o")
	u.settle()
	u.write(folder)
	u.press("Enter")
	u.sees("game00.txt")
	for presses := 0; u.Surface.Focused() != (ui.ID{Name: "file", Index: 59}); presses++ {
		if presses > 70 {
			t.Fatal("Tab does not come to the last file")
		}
		u.press("Tab")
	}
	u.press("Escape", "F10", "Left", "Up", "Enter")
	tabTo(u, "notices.keys")
	u.press("PageDown")
	if u.about.scroll <= 0 {
		t.Error("Page Down does not move the notices")
	}
}

func TestAMoveIsPickedByKeys(t *testing.T) {
	pages := course.Pages()
	u := newUser(t)
	openTask(u, pages[slices.IndexFunc(pages, func(p *course.Page) bool { return p.Task.Do == course.PickMove })])
	tabTo(u, "a1")
	for range 16 {
		u.press("Enter")
		if u.solved() {
			return
		}
		u.press("Right")
	}
	t.Errorf("no square is the answer:\n%s", u.text())
}

func TestTheFirstToyIsPlayedOnItsBoardByKeys(t *testing.T) {
	u := newUser(t)
	u.openPage(course.Pages()[0])
	tabTo(u, "toy.discs.square")
	u.press("Enter")
	u.sees("0x8000")
	u.press("Down", "Right", "Enter")
	u.sees("0x8400")
}

func TestASecondEnterDoesNotCancelAnExport(t *testing.T) {
	u := newUser(t)
	u.press("F10", "Up", "Up", "Enter", "Enter")
	if u.env.Files.Exporting() == nil {
		t.Fatal("the export is not running")
	}
	u.press("Tab", "Enter")
	u.settle()
	if u.disk.Len() > 0 {
		t.Error("Cancel does not stop the export")
	}
}

func TestTabGoesOnWhereItWasAfterAMenu(t *testing.T) {
	u := newUser(t)
	tabTo(u, "tab.solve")
	u.press("Escape", "F10", "Down", "Escape", "Tab")
	if got := u.Surface.Focused().Name; got != "tab.workbench" {
		t.Errorf("Tab leads to %s", got)
	}
}

func TestTheFormsOfAGameAreAListOfTheirOwn(t *testing.T) {
	u := newUser(t)
	u.press("F10")
	if strings.Contains(u.text(), "Save as") {
		t.Error("the File menu lists the forms")
	}
	for range 1 + slices.IndexFunc(u.fileMenu(), func(item ui.Item) bool { return item.More != nil }) {
		u.press("Down")
	}
	u.press("Enter", "Down", "Enter")
	u.settle()
	if got := strings.TrimSpace(u.disk.String()); got != u.game().Position().String() {
		t.Errorf("saved %q", got)
	}
}

func TestTheListOfKeysHasOnlyThoseInForce(t *testing.T) {
	u := newUser(t)
	u.press("F1")
	u.sees("a1 … d4")
	u.press("F1", "w", "F1")
	u.sees("a1 … h8")
	u.press("F1", "Ctrl+5", "F1")
	u.sees("Everywhere")
	if strings.Contains(u.text(), words.Get("keys.square")) {
		t.Error("the course has no board, but F1 offers its squares")
	}
}
