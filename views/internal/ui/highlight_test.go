package ui

import (
	"testing"

	"bitflip/bitops/lang"
)

func TestEachLanguageHasItsOwnKeywords(t *testing.T) {
	const code = "#if func\nint /* é\n*/ 1'0+1'0"
	for language, want := range map[lang.Language]string{
		lang.Go: ".kk.kkkk|....cccc|cc........|",
		lang.C:  "kkk.....|kkk.cccc|cc........|",
	} {
		got := ""
		for _, line := range Highlight(code, language) {
			for i := range []rune(line.Text) {
				got += string(".kcq"[line.roles[i]])
			}
			got += "|"
		}
		if got != want {
			t.Errorf("language %d: %s, want %s", language, got, want)
		}
	}
}
