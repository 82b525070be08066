package shell

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestTheNoticesNameEveryFontThatFyneEmbeds(t *testing.T) {
	u := newUser(t)
	embedded, err := exec.Command("go", "list", "-f", `{{join .EmbedFiles "\n"}}`, "fyne.io/fyne/v2/theme").Output()
	u.must(err)
	fonts := slices.DeleteFunc(strings.Fields(string(embedded)), func(file string) bool { return path.Dir(file) != "font" })
	if len(fonts) == 0 {
		t.Fatal("no fonts were found")
	}
	notices, err := exec.Command("sh", "../../../.ci/notices").Output()
	u.must(err)
	u.choose("help", "About")
	for _, want := range append(fonts, "CC BY 4.0", "The Inter Project Authors") {
		u.sees(path.Base(want))
		if !strings.Contains(string(notices), path.Base(want)) {
			t.Errorf("the notices lack %s", want)
		}
	}
}
