// Style reports the breaches of this project's rules that no stock linter knows:
// a statement hidden in the header of an if or a switch, a line past 140 columns,
// and a type under views/ with more than 40 methods. Generated files are exempt.
//
// Usage:
//
//	go run ./internal/style [folders]
//
// It reads the folders and all below them, by default the current one. It exits with 1 if it
// finds a breach, and with 2 if it cannot read or parse a file.
package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	folders := os.Args[1:]
	if len(folders) == 0 {
		folders = []string{"."}
	}
	findings, err := checkFolders(folders)
	if err != nil {
		fmt.Fprintln(os.Stderr, "style:", err)
		os.Exit(2)
	}
	for _, f := range findings {
		fmt.Println(f)
	}
	if len(findings) > 0 {
		os.Exit(1)
	}
}

func checkFolders(folders []string) ([]finding, error) {
	c := newChecker()
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			if entry.IsDir() && path != folder && ignoredByGo(entry.Name()) {
				return filepath.SkipDir
			}
			if entry.IsDir() || filepath.Ext(path) != ".go" {
				return nil
			}
			source, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			return c.checkFile(path, string(source))
		})
		if err != nil {
			return nil, err
		}
	}
	return c.findings, nil
}

func ignoredByGo(folder string) bool {
	return folder == "testdata" || strings.HasPrefix(folder, ".") || strings.HasPrefix(folder, "_")
}
