// Package course holds the lessons, the exercises and the glossary. docs/lessons.md describes their files.
package course

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"

	"bitflip/internal/challenge"
	"bitflip/internal/toyspec"
	"bitflip/othello"
)

//go:embed lessons/*.md exercises.toml glossary.toml
var files embed.FS

// Lesson is a few pages on one subject.
type Lesson struct {
	ID, Title, Summary string
	Trail              string // the optional trail that it is on, or "" for the course itself
	Pages              []*Page
	Ending             *Ending // or nil
}

// Ending follows a lesson's last page: what one can now do, and what comes next.
type Ending struct {
	Title string
	text  string
}

// Text works out the ending's values, on the starting position.
func (e *Ending) Text() (Text, error) {
	f := filler{position: othello.Start()}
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

// decode reads TOML, and takes a key that into lacks for a misspelling.
func decode[T any](text string, into *T) error {
	meta, err := toml.Decode(text, into)
	if unknown := meta.Undecoded(); err == nil && len(unknown) > 0 {
		return fmt.Errorf("unknown key %s", unknown[0])
	}
	return err
}

// must unwraps what comes of embedded files, which the tests have read before.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func decodeFile[T any](name string) *T {
	var into T
	return must(&into, decode(string(must(files.ReadFile(name))), &into))
}

var glossary = sync.OnceValue(func() []Term { return decodeFile[struct{ Term []Term }]("glossary.toml").Term })

// Glossary lists the terms.
func Glossary() []Term { return glossary() }

var lessons = sync.OnceValue(func() (all []*Lesson) {
	for _, name := range must(fs.Glob(files, "lessons/*.md")) {
		lesson, err := parseLesson(string(must(files.ReadFile(name))))
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		all = append(all, lesson)
	}
	return all
})

// Lessons lists the lessons in order.
func Lessons() []*Lesson { return lessons() }

// Pages lists the pages of all lessons in order.
func Pages() (pages []*Page) {
	for _, lesson := range Lessons() {
		pages = append(pages, lesson.Pages...)
	}
	return pages
}

// FindPage returns the page with an id, or nil.
func FindPage(id string) *Page {
	for _, page := range Pages() {
		if page.ID == id {
			return page
		}
	}
	return nil
}
