package lessons

import (
	"testing"

	"bitflip/tutorials/course"
)

func TestWhatAPageShowsIsChecked(t *testing.T) {
	if len(scenes()) != len(course.Pages()) {
		t.Error("a page has no scene")
	}
	for _, task := range []course.Task{
		{Stage: "lab shoji"}, {Stage: "lab magic serch"}, {Stage: "lab adders search"}, {Stage: "search minimax"}, {Stage: "trees"},
		{Beside: "chess"}, {Kernel: "Flops"},
	} {
		if _, err := parseScene(task); err == nil {
			t.Errorf("%+v is taken", task)
		}
	}
}
