package workbench

import (
	"context"
	"strings"
	"testing"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/store"
)

func TestACopyOfEachOfOurPlayersPlaysAsItDoes(t *testing.T) {
	ctx := context.Background()
	for _, ours := range grade.Ours() {
		source := asPick(ours.Func)
		if !strings.HasPrefix(source, "// Pick ") || strings.Contains(source, "func LegalMoves") {
			t.Errorf("the copy of %s reads:\n%s", ours.ID, source)
		}
		fn, err := Player{buildQuestion{id: playerID(""), draft: store.Draft{Source: source}}}.Func(ctx)
		if err != nil {
			t.Fatalf("%s: %v", ours.ID, err)
		}
		for at := othello.Start(); !at.Over(); at = at.After(at.Moves()[0]) {
			want, err := ours.Move(ctx, at)
			if err != nil {
				t.Fatal(err)
			}
			got, err := (&grade.Player{Func: fn}).Move(ctx, at)
			if err != nil || got != want {
				t.Errorf("%s in %v: the copy picks %v (%v), and ours %v", ours.ID, at, got, err, want)
			}
		}
	}
}
