package lang

import (
	"go/ast"
	"go/build"
	"io"
	"io/fs"
	"path"
	"strings"

	"bitflip/bitops/internal/ir"
)

// gap is a part of the package that could not be read.
type gap struct {
	text string // empty if even that is unknown
	err  error
}

// gapAbout returns the error of a gap that may have something to say about a name, or nil.
func (c *goCode) gapAbout(name string) error {
	for _, gap := range c.gaps {
		if gap.text == "" || hasWord(gap.text, name) {
			return gap.err
		}
	}
	return nil
}

func hasWord(text, word string) bool {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return !inWord(r) }) {
		if field == word {
			return true
		}
	}
	return false
}

// readFolder adds the files that linux/amd64 builds, apart from tests and the chosen one.
func (c *goCode) readFolder() {
	c.complete = true
	folder := path.Dir(c.source.Name)
	entries, err := fs.ReadDir(c.source.Folder, folder)
	if err != nil {
		c.gaps = append(c.gaps, gap{err: &Error{Problem: Unreadable, Detail: folder}})
		return
	}
	size, count := len(c.source.Text), len(c.files)
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if entry.IsDir() || name == path.Clean(c.source.Name) || !mayBelong(entry.Name()) {
			continue
		}
		text, err := readLimited(c.source.Folder, name, MaxFolderBytes-size)
		size, count = size+len(text), count+1
		if size > MaxFolderBytes || count > MaxFolderFiles {
			err = &Error{Problem: LargePackage}
		}
		if err != nil {
			c.gaps = append(c.gaps, gap{err: err})
			return
		}
		c.addText(name, text)
	}
}

// mayBelong judges a file by its name.
func mayBelong(name string) bool {
	isSource := path.Ext(name) == ".s" || (path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"))
	return isSource && isBuilt(name, "package p")
}

// isBuilt applies the build constraints. A file whose head is malformed counts, so that its fault is seen.
func isBuilt(name, text string) bool {
	context := build.Context{
		GOOS: "linux", GOARCH: "amd64", Compiler: "gc", CgoEnabled: true,
		ToolTags: []string{"amd64.v1"}, ReleaseTags: build.Default.ReleaseTags,
		OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil },
	}
	matches, err := context.MatchFile("", path.Base(name))
	return matches || err != nil
}

func readLimited(folder fs.FS, name string, limit int) (string, error) {
	info, err := fs.Stat(folder, name)
	if err != nil || !info.Mode().IsRegular() {
		return "", &Error{Problem: Unreadable, Detail: name}
	}
	if info.Size() > int64(limit) {
		return "", &Error{Problem: LargePackage}
	}
	text, err := fs.ReadFile(folder, name)
	if err != nil {
		return "", &Error{Problem: Unreadable, Detail: name}
	}
	return string(text), nil
}

func (c *goCode) addText(name, text string) {
	if !isBuilt(name, text) {
		return
	}
	if path.Ext(name) == ".s" {
		c.outside += text + "\n"
		return
	}
	file, err := c.parsed.parseFragment(&ir.File{Name: name, Text: text}, 0)
	switch {
	case err != nil:
		c.gaps = append(c.gaps, gap{text, err})
	case c.files == nil || file.Name.Name == c.files[0].Name.Name:
		c.addFile(file)
	}
}

func (c *goCode) addFile(file *ast.File) {
	c.add(file, c.chosen)
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if names, isLink := strings.CutPrefix(comment.Text, "//go:linkname "); isLink {
				c.outside += "·" + names + "\n"
			}
		}
	}
}

// isNamedOutside reports whether assembly or the linker can reach a variable.
func (c *goCode) isNamedOutside(name string) bool {
	for _, rest := range strings.Split(c.outside, "·"+name)[1:] {
		if strings.IndexFunc(rest, inWord) != 0 {
			return true
		}
	}
	return false
}
