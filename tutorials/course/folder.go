package course

import (
	"context"
	"crypto/sha256"
	"fmt"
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
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, Mistakes{{Problem: "unreadable", Cause: err}}
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, Mistakes{{Problem: "unreadable", Cause: err}}
	}
	defer root.Close() //nolint:errcheck // only read
	sum := sha256.Sum256([]byte(folder))
	c := &Course{ID: fmt.Sprintf("%x", sum[:6]), Title: filepath.Base(folder), Folder: folder, base: Ours()}
	r := reader{files: root.FS(), course: c}
	r.read()
	c.addLeftovers(host.Leftovers)
	for _, page := range c.Pages() {
		if page.setsPart() {
			page.part = page.loosePart()
		}
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	return c, ctx.Err()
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
