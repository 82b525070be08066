// Package course holds the lessons, the exercises and the glossary. docs/lessons.md describes their files.
package course

import (
	"context"
	"embed"
	"slices"
	"strings"
	"sync"

	"bitflip/internal/challenge"
	"bitflip/internal/toyspec"
	"bitflip/othello"
)

//go:embed lessons/*.md exercises.toml glossary.toml
var files embed.FS

// Course is lessons, exercises and terms: ours, or those of a teacher's folder. Nothing changes it once it is loaded.
//
// The ID of each lesson, page and exercise of a folder starts with the course's ID and a colon, as in "week3:sets/or". So it
// is like none of ours or of another course, and work can be saved under it.
type Course struct {
	ID        string // "" for ours; else only a-z, 0-9 and -
	OwnID     bool   // the folder gives its ID, which is then the same on every machine
	Title     string
	Folder    string    // as an absolute path; "" for ours
	Lessons   []*Lesson // a folder's last holds the exercises that no other page sets, if there are any
	Exercises []*Exercise
	Terms     []Term

	base *Course // ours, whose exercises and terms a folder may use
}

// Lesson is a few pages on one subject.
type Lesson struct {
	ID, Title, Summary string
	Trail              string // the optional trail that it is on, or "" for the course itself
	Pages              []*Page
	Ending             *Ending // or nil
	Course             *Course
}

// Ending follows a lesson's last page: what one can now do, and what comes next.
type Ending struct {
	Title string
	text  string
}

// Text works out the ending's values, on the starting position.
func (e *Ending) Text() (Text, error) {
	f := filler{ctx: context.Background(), position: othello.Start()}
	text := Markup(f.fill(e.text))
	return text, f.err
}

// Page is a question, something to do, and an explanation.
type Page struct {
	ID     string // the lesson's, a slash, and its own
	Title  string
	Lesson *Lesson
	Task   Task
	Toy    *toyspec.Spec // or nil

	// Markdown with values still to be filled in.
	invitation, discovery string // before and after the goal of a toy that has a part to itself
	question, explanation string

	exercise *Exercise
	part     *Part // of a folder's page
}

// ToyFirst reports whether the page has two parts: its toy, and then its question.
func (p *Page) ToyFirst() bool { return p.invitation != "" }

// Action is what the learner does on a page.
type Action string

// The actions.
const (
	ClickBits Action = "bits"
	Paint     Action = "paint"
	TypeHex   Action = "hex"
	TypeCount Action = "number"
	PickMove  Action = "move"
	Choose    Action = "choose"
	Step      Action = "step"
	Predict   Action = "predict"
	Write     Action = "exercise"
	Play      Action = "toy"

	Ask         Action = "ask"
	WritePlayer Action = "player"
)

// Task is a page's block of TOML.
type Task struct {
	Do       Action
	Board    string
	Show     []string
	Answer   string
	Fields   int // the rows hold numbers of so many bits, not squares
	Slips    []struct{ Gives, Say string }
	Choices  []Choice
	Hints    []string
	Kernel   string
	C        string // source to step in a kernel's place
	Inputs   []string
	Exercise string
	Stage    string
	Beside   string // the lab whose board takes the Othello board's place

	Challenge *challenge.Spec // what a question or a player starts from, and must achieve

	Mark   string   // the squares that the question speaks of
	Why    string   // the rule that a wrong answer has broken, where the answer's expression does not tell
	Tied   bool     // the text holds only for its own board, so no fresh one is offered
	Boards []string // fresh boards for which the text holds, in place of generated ones
	Vary   string   // a constant that a fresh board replaces, wherever the page writes it
}

// Choice is one answer to pick.
type Choice struct {
	Say, Why string // Why is said to someone who picks it wrongly
	Right    bool
}

// Term is an entry of the glossary.
type Term struct{ ID, Name, Meaning string }

// must unwraps what has been tried before: by the tests for our course, and by Load for a folder.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var ours = sync.OnceValue(func() *Course {
	r := newReader(files, &Course{})
	r.read()
	return must(r.course, r.err())
})

// Ours returns the course that is built in.
func Ours() *Course { return ours() }

// Glossary lists our terms.
func Glossary() []Term { return Ours().Terms }

// Lessons lists our lessons in order.
func Lessons() []*Lesson { return Ours().Lessons }

// Pages lists the pages of all our lessons in order.
func Pages() []*Page { return Ours().Pages() }

// FindPage returns our page with an id, or nil.
func FindPage(id string) *Page { return Ours().FindPage(id) }

// Pages lists the pages of all lessons in order.
func (c *Course) Pages() (pages []*Page) {
	for _, lesson := range c.Lessons {
		pages = append(pages, lesson.Pages...)
	}
	return pages
}

// FindPage returns the course's page with an ID, or nil.
func (c *Course) FindPage(id string) *Page {
	for _, page := range c.Pages() {
		if page.ID == id {
			return page
		}
	}
	return nil
}

// FindExercise returns the course's exercise with an ID or a LocalID, or else ours, or nil.
func (c *Course) FindExercise(id string) *Exercise {
	for _, e := range c.Exercises {
		if e.ID == id || e.LocalID() == id {
			return e
		}
	}
	if c.base == nil {
		return nil
	}
	return c.base.FindExercise(id)
}

// Glossary lists the terms that the course's text may link to: its own, and those of ours that it does not define anew.
func (c *Course) Glossary() []Term {
	if c.base == nil {
		return c.Terms
	}
	isOwn := func(term Term) bool {
		return slices.ContainsFunc(c.Terms, func(own Term) bool { return own.ID == term.ID })
	}
	return slices.Concat(c.Terms, slices.DeleteFunc(slices.Clone(c.base.Terms), isOwn))
}

// LocalID returns the ID of a lesson, page or exercise without that of its course.
func LocalID(id string) string { return id[strings.IndexByte(id, ':')+1:] }

// qualified returns the ID of what the course's files call id.
func (c *Course) qualified(id string) string {
	if c.ID == "" {
		return id
	}
	return c.ID + ":" + id
}

// Course returns the one that the page is in.
func (p *Page) Course() *Course { return p.Lesson.Course }

// Exercise returns the one that the page sets, which may be ours on a folder's page, or nil.
func (p *Page) Exercise() *Exercise { return p.exercise }
