package course

import "testing"

// Loading refuses a goal that is true at first.
func TestEveryToysGoalCanBeReached(t *testing.T) {
	for _, page := range Pages() {
		if page.Toy == nil {
			continue
		}
		toy, err := page.PrepareToy()
		if err == nil {
			_, err = toy.Model.Solve()
		}
		if err != nil {
			t.Errorf("%s: %v", page.ID, err)
		}
	}
}
