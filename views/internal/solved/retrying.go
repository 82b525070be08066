package solved

import (
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
)

// retrying is a view that gives way to a retry, until the user leaves that or changes the game.
type retrying struct {
	screen.Screen // whichever of the two is shown
	analysis      *analysis
	view          screen.Screen
	retry         *retryView // nil unless it is shown
}

// withRetry makes a view, and lends it the function that tries again from the position on the board.
func withRetry(a *analysis, newView func(tryAgain func()) screen.Screen) *retrying {
	r := &retrying{analysis: a}
	r.view = newView(r.begin)
	r.Screen = r.view
	a.game.Watch(func(game.Change) { r.end() })
	return r
}

func (r *retrying) begin() {
	r.end()
	r.analysis.env.Hush()
	r.retry = newRetry(r.analysis, r.end)
	r.Screen = r.retry
}

func (r *retrying) end() {
	if r.retry != nil {
		r.retry.solving.Stop()
		r.analysis.env.Hush()
		r.Screen, r.retry = r.view, nil
	}
}

// Update has a try judged anew when the rule of scoring changes.
func (r *retrying) Update() {
	if r.retry != nil && r.retry.scoring != r.analysis.scoring {
		tried := r.retry.game
		r.begin()
		r.retry.game.Follow(0, tried.Moves()[:tried.Played()]...)
	}
	r.Screen.Update()
}

func (r *retrying) Enter() { r.view.Enter() }
func (r *retrying) Leave() { r.view.Leave() }
