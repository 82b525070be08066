package words

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	literal   = regexp.MustCompile(`"([a-z]+\.[\w.-]*)"`)
	directUse = regexp.MustCompile(`\b(?:Get|Count)\("([a-z]+\.[\w-]+)"[,)]`)
)

func TestTheCatalogueHasWhatTheViewsAskForAndNoMore(t *testing.T) {
	var source strings.Builder
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := os.ReadFile(path)
		source.Write(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, use := range directUse.FindAllStringSubmatch(source.String(), -1) {
		if _, known := catalogue()[use[1]]; !known {
			t.Errorf("%s has no words", use[1])
		}
	}
	named := map[string]bool{}
	for _, match := range literal.FindAllStringSubmatch(source.String(), -1) {
		named[match[1]] = true
	}
	for key := range catalogue() {
		used := named[key]
		for i, char := range key { // the code may add the rest
			used = used || (strings.ContainsRune(".-", char) && (named[key[:i+1]] || named[key[:i]]))
		}
		if !used {
			t.Errorf("%s is never used", key)
		}
	}
}

func TestAUsersTextStaysText(t *testing.T) {
	got := Get("status.copied", Quote("\x1b[2J{0}\n"+strings.Repeat("x", 200)))
	if !strings.HasPrefix(got, "Copied \ufffd[2J{0} xx") || len([]rune(got)) != len("Copied ")+120 {
		t.Errorf("got %q", got)
	}
}
