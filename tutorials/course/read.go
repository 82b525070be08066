package course

import (
	"errors"
	"io/fs"

	"bitflip/othello/notation"
)

// reader reads the files of a course, and gathers their mistakes.
type reader struct {
	files    fs.FS
	course   *Course
	mistakes Mistakes
}

func (r *reader) err() error {
	if r.mistakes == nil {
		return nil
	}
	return r.mistakes
}

func (r *reader) note(name string, err error) {
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.mistakes = append(r.mistakes, &Mistake{File: name, Problem: "unreadable", Cause: err})
	}
}

func (r *reader) text(name string) string {
	data, err := fs.ReadFile(r.files, name)
	r.note(name, err)
	return notation.Decode(data)
}

func (r *reader) read() {
	c := r.course
	var glossary struct{ Term []Term }
	var exercises struct{ Exercise []*Exercise }
	r.note("glossary.toml", decode(r.text("glossary.toml"), &glossary))
	r.note("exercises.toml", decode(r.text("exercises.toml"), &exercises))
	c.Terms, c.Exercises = glossary.Term, exercises.Exercise
	for _, e := range c.Exercises {
		e.ID, e.course = c.qualified(e.ID), c
	}
	for _, name := range must(fs.Glob(r.files, "lessons/*.md")) {
		lesson, err := parseLesson(r.text(name))
		r.note(name, err)
		if err == nil {
			lesson.ID, lesson.Course = c.qualified(lesson.ID), c
			c.Lessons = append(c.Lessons, lesson)
		}
	}
	for _, page := range c.Pages() {
		page.ID, page.exercise = c.qualified(page.ID), c.FindExercise(page.Task.Exercise)
		if page.exercise != nil {
			page.Task.Exercise = page.exercise.ID
		}
	}
}
