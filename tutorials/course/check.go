package course

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"bitflip/othello"
)

// checkingTime is how long one exercise or page may take to check. It is generous, as a busy machine must not fail a sound course.
const checkingTime = time.Minute

// holeLike is what was meant for a hole. A table in code, such as {{1, 2}, {3, 4}}, is not.
var holeLike = regexp.MustCompile(`\{\{ *[a-zA-Z.][^\n}]*\}{0,2}`)

// checker runs all that a course will run, so that nothing is left to go wrong in front of a learner. Our own course is
// checked by the tests.
type checker struct {
	*reader
	ctx  context.Context // of the thing being checked
	host Host
}

func (r *reader) check(ctx context.Context, host Host) {
	run := func(at place, step func(checker)) {
		if ctx.Err() != nil {
			return
		}
		limited, cancel := context.WithTimeout(ctx, checkingTime)
		defer cancel()
		defer func() {
			if fault := recover(); fault != nil {
				r.blame(at, "unusable", "", fmt.Errorf("%v", fault))
			}
		}()
		step(checker{r, limited, host})
	}
	for term, at := range r.places.terms {
		run(at, func(c checker) { c.term(term, at) })
	}
	for lesson, at := range r.places.lessons {
		run(at, func(c checker) { c.plainText(at, lesson.Summary) })
	}
	for ending, at := range r.places.endings {
		run(at, func(c checker) { c.text(at, othello.Start(), ending.text) })
	}
	for e, at := range r.places.exercises {
		run(at, func(c checker) { c.exercise(e, at) })
	}
	for page, at := range r.places.pages {
		run(at.whole, func(c checker) { c.page(page, at) })
	}
}

func (c checker) term(term Term, at place) {
	c.require(at, "name", term.Name)
	c.require(at, "meaning", term.Meaning)
	c.plainText(at, term.Meaning)
}

func (c checker) require(at place, key, value string) {
	if strings.TrimSpace(value) == "" {
		c.note(at.key(key), "missing", key)
	}
}

// text checks the holes and links of Markdown that stands somewhere in a place.
func (c checker) text(at place, position othello.Position, markdown string) {
	c.holes(at, position, markdown)
	c.links(at, hole.ReplaceAllString(markdown, "0"))
}

// plainText is text for Markdown whose holes are never filled.
func (c checker) plainText(at place, markdown string) {
	c.noHoles(at, markdown)
	c.links(at, markdown)
}

func (c checker) holes(at place, position othello.Position, text string) {
	for _, match := range hole.FindAllString(text, -1) {
		f := filler{ctx: c.ctx, position: position}
		f.fill(match)
		c.adopt(at.find(match), f.err)
	}
	for _, match := range holeLike.FindAllString(hole.ReplaceAllString(text, ""), -1) {
		c.note(at.find(match), "hole", match)
	}
}

func (c checker) noHoles(at place, text string) {
	for _, match := range holeLike.FindAllString(text, -1) {
		c.note(at.find(match), "no-holes", match)
	}
}

func (c checker) links(at place, markdown string) {
	terms := c.course.Glossary()
	for _, target := range linksIn(markdown) {
		id, isTerm := strings.CutPrefix(target, "#")
		if !isTerm {
			c.note(at.find(target), "link", target)
		} else if !slices.ContainsFunc(terms, func(term Term) bool { return term.ID == id }) {
			c.note(at.find("("+target+")"), "no-term", id)
		}
	}
}
