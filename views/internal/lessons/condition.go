package lessons

import (
	"bitflip/tutorials/course"
	"bitflip/views/internal/solved"
	"bitflip/views/internal/store"
)

// condition returns the work on a page that asks for a condition, or else its starter.
func (t *Tab) condition(source *course.Page) store.Condition {
	saved, isBegun := t.conditions[source.ID]
	if !isBegun {
		saved.Source = source.Task.Challenge.Start
	}
	return saved
}

// keepCondition notes that of the open page, if it has one that is not just the starter.
func (t *Tab) keepCondition() {
	if t.page == nil {
		return
	}
	stage, isAsk := t.page.stage.(*solved.Challenge)
	if !isAsk {
		return
	}
	source, now := t.page.source, stage.Condition()
	_, isBegun := t.conditions[source.ID]
	if isBegun || now.Source != source.Task.Challenge.Start || len(now.Tries) > 0 {
		t.conditions[source.ID] = now
	}
}
