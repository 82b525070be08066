package game

import (
	"testing"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/screen"
)

func TestAFixedGameCanHaveATrial(t *testing.T) {
	program, err := tutorials.Parse("", "func All(own, opp, move uint16) uint16 { return opp }")
	if err != nil {
		t.Fatal(err)
	}
	fn, err := program.Func("All")
	if err != nil {
		t.Fatal(err)
	}
	var set rules.Set
	set[othello.Four][rules.Flips] = rules.New(rules.Flips, othello.Four, fn, false)
	env := screen.Env{Notices: &screen.Notices{}, Settings: &screen.Settings{}, Changed: func() {}}
	page := Fixed(env, notation.Game{Start: othello.Start()}, Caption{})
	trial := page.SetRules(set)
	trial.Column().Click(othello.At(0, 1))
	if got := trial.Position().String(); got != "-X---XX--XX----- O" || page.Position() != othello.Start() {
		t.Errorf("the trial has %s, and the page %s", got, page.Position())
	}
	if extra := trial.Findings()[0].Extra(); extra != othello.C3 {
		t.Errorf("%#x is marked", extra)
	}
}
