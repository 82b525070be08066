package lessons

import (
	"testing"

	"bitflip/tutorials/course"
)

func TestWhatAPageShowsIsChecked(t *testing.T) {
	for _, page := range course.Pages() {
		_, err := parseScene(page.Task)
		if err != nil {
			t.Errorf("%s: %v", page.ID, err)
		}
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
