package lessons

import (
	"context"

	"bitflip/tutorials/course"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/toy"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// play is a page's toy, and which of the page's parts is showing.
type play struct {
	source   *course.Page
	loading  screen.Job[*course.Page, course.PreparedToy]
	prepared *course.PreparedToy
	toy      *toy.Toy // nil until it is prepared, and on a page without one
	alone    bool     // the toy's own part is showing, and the question is still to come
}

func (p *play) update(env screen.Env) {
	if p.source.Toy == nil || p.toy != nil {
		return
	}
	p.prepared = p.loading.Ask(env.Background, p.source, func(context.Context) *course.PreparedToy {
		prepared, err := p.source.PrepareToy()
		if err != nil {
			panic(err) // the tests play every toy
		}
		return prepared
	})
	if p.prepared != nil {
		p.toy = toy.New(env, p.prepared.Model)
	}
}

func (p *play) ready() bool   { return p.source.Toy == nil || p.toy != nil }
func (p *play) reached() bool { return p.toy != nil && p.toy.Reached() }

// shown reports whether the toy is the picture.
func (p *play) shown() bool { return p.source.Toy != nil && (p.isTask() || p.source.Toy.Stays) }

// isTask reports whether reaching the toy's goal is what there is to do.
func (p *play) isTask() bool { return p.alone || p.source.Task.Do == course.Play }

func (p *play) showMe() {
	if p.toy != nil {
		p.toy.ShowMe()
	}
}

func (p *play) showMeButton() ui.Button {
	return ui.Button{ID: ui.Named("answer"), Label: words.Get("lesson.show-me"), Click: p.showMe}
}
