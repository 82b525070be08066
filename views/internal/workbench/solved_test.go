package workbench

import (
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

func TestAnExerciseCountsWhileItsDraftIsProved(t *testing.T) {
	exercise := course.FindExercise("step-west")
	d := &Drafts{saved: map[string]store.Draft{"exercise:step-west": {Source: exercise.Model()}}}
	answers := d.Answers()
	if len(answers.Proved(t.Context())) != 1 {
		t.Fatal("the model does not count")
	}
	d.saved["exercise:step-west~1"] = store.Draft{Source: exercise.Model()}
	if d.Answers() != answers {
		t.Error("another draft has made the answers stale")
	}
	d.saved["exercise:step-west"] = store.Draft{Source: exercise.Starter()}
	if d.Answers().Proved(t.Context()) != nil {
		t.Error("a draft that was spoilt still counts")
	}
}
