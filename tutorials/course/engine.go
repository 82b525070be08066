package course

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"slices"
	"sync"
)

//go:embed engine.toml
var engineFile string

// Role is what a part does when it runs.
type Role string

// The roles. The first two run on inputs that the learner paints, and the rest in a game.
const (
	GivesSquares Role = ""
	GivesNumber  Role = "number"
	KeepsScore   Role = "score"
	TurnsDiscs   Role = "flips"
	FindsMoves   Role = "moves"
	PicksMoves   Role = "player"
)

var roles = []Role{GivesSquares, GivesNumber, KeepsScore, TurnsDiscs, FindsMoves, PicksMoves}

// InGame reports whether a part with the role runs in a game.
func (r Role) InGame() bool { return r != GivesSquares && r != GivesNumber }

// Part is the code that a page has the learner write.
type Part struct {
	Page   *Page
	Name   string
	Layer  string // of the engine; "" for a part that is not in it
	Role   Role
	Inputs []string // to run it on at first, if the usual ones would not do
}

// Exercise returns the one that the part is the answer to, or nil for a player.
func (p *Part) Exercise() *Exercise { return p.Page.Exercise() }

var parts = sync.OnceValue(func() []*Part { return must(readParts(engineFile)) })

// Parts lists those of the engine from its lowest layer up, and then those of all other pages.
func Parts() []*Part { return parts() }

// Part returns the one that the page has the learner write, or nil.
func (p *Page) Part() *Part { return cmp.Or(p.part, partOf(Parts(), p)) }

func (p *Page) setsPart() bool { return p.Task.Do == Write || p.Task.Do == WritePlayer }

// loosePart returns the page's part outside the engine.
func (p *Page) loosePart() *Part {
	if p.Task.Do == WritePlayer {
		return &Part{Page: p, Name: p.Title, Role: PicksMoves}
	}
	return &Part{Page: p, Name: p.Title}
}

func partOf(all []*Part, page *Page) *Part {
	for _, part := range all {
		if part.Page == page {
			return part
		}
	}
	return nil
}

func readParts(text string) (all []*Part, err error) {
	var file struct {
		Part []struct {
			Page, Name, Layer string
			Runs              Role
			Inputs            []string
		}
	}
	var mistakes log
	if !decode(&mistakes, place{"engine.toml", 1, text}, &file) {
		return nil, mistakes.err()
	}
	for _, entry := range file.Part {
		page := FindPage(entry.Page)
		switch {
		case page == nil || !page.setsPart():
			return nil, fmt.Errorf("part %s: no such page sets an exercise or a player", entry.Page)
		case partOf(all, page) != nil:
			return nil, fmt.Errorf("part %s: it is listed twice", entry.Page)
		case !slices.Contains(roles, entry.Runs) || (entry.Runs == PicksMoves) != (page.Task.Do == WritePlayer):
			return nil, fmt.Errorf("part %s: it cannot run as %q", entry.Page, entry.Runs)
		}
		all = append(all, &Part{Page: page, Name: entry.Name, Layer: entry.Layer, Role: entry.Runs, Inputs: entry.Inputs})
	}
	for _, page := range Pages() {
		if page.setsPart() && partOf(all, page) == nil {
			all = append(all, page.loosePart())
		}
	}
	for _, part := range all {
		if part.Name == "" {
			part.Name = part.Page.Title
		}
	}
	return all, nil
}

// To returns the answer to an exercise if it is proved, or else nil.
func (a *Answers) To(ctx context.Context, e *Exercise) *Solved {
	for _, answer := range a.answers {
		if answer.exercise == e && answer.passes(ctx) {
			return answer.solved.Load()
		}
	}
	return nil
}
