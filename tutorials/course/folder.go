package course

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
)

// Host is what Load needs of the screens that will show a course.
type Host struct {
	CheckTask func(Task) error // refuses a stage or a lab that there is not
	Leftovers string           // the title of the lesson made of the exercises that no page sets
}

// Load reads and checks a teacher's folder, which may take seconds. The error is Mistakes, or that of ctx.
func Load(ctx context.Context, folder string, host Host) (*Course, error) {
	var l log
	folder, err := filepath.Abs(folder)
	if l.unreadable("", err) {
		return nil, l.err()
	}
	root, err := os.OpenRoot(folder) // through which no path or link leads out
	if l.unreadable("", err) {
		return nil, l.err()
	}
	defer root.Close() //nolint:errcheck // it was only read
	// Without an id in course.toml, only its path tells the folder from another of its name.
	sum := sha256.Sum256([]byte(folder))
	return load(ctx, root.FS(), &Course{ID: hex.EncodeToString(sum[:6]), Title: filepath.Base(folder), Folder: folder}, host)
}

func load(ctx context.Context, files fs.FS, c *Course, host Host) (*Course, error) {
	c.base = Ours()
	r := newReader(files, c)
	r.read()
	r.check(ctx, host)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	err := r.err()
	if err != nil {
		return nil, err
	}
	c.addLeftovers(host.Leftovers)
	for _, page := range c.Pages() {
		if page.setsPart() {
			page.part = page.loosePart()
		}
	}
	return c, nil
}

// addLeftovers gives a page to each exercise that has none.
func (c *Course) addLeftovers(title string) {
	isSet := map[*Exercise]bool{}
	for _, page := range c.Pages() {
		isSet[page.exercise] = true
	}
	lesson := &Lesson{ID: c.qualified("_"), Title: title, Course: c} // no file can give that id
	for _, e := range c.Exercises {
		if !isSet[e] {
			task := Task{Do: Write, Exercise: e.ID}
			page := &Page{ID: lesson.ID + "/" + e.LocalID(), Title: e.Title, Lesson: lesson, Task: task, exercise: e}
			lesson.Pages = append(lesson.Pages, page)
		}
	}
	if lesson.Pages != nil {
		c.Lessons = append(c.Lessons, lesson)
	}
}
