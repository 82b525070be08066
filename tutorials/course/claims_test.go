package course

import (
	"fmt"
	"math/bits"
	"strings"
	"testing"

	"bitflip/bitops/magic"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/tutorials"
)

// saying returns a page, which must still have the words that a test vouches for.
func saying(t *testing.T, id, phrase string) *Page {
	t.Helper()
	page := FindPage(id)
	prepared, err := page.Prepare()
	if err != nil {
		t.Fatal(err)
	}
	texts := append([]Text{prepared.Question, prepared.Explanation}, prepared.Hints...)
	if page.ToyFirst() {
		toy := must(page.PrepareToy())
		texts = append(texts, toy.Invitation, toy.Discovery)
	}
	var all strings.Builder
	for _, text := range texts {
		for _, block := range text {
			for _, run := range block.Runs {
				all.WriteString(run.Text)
			}
		}
	}
	fmt.Fprint(&all, page.Task.Slips, page.Task.Choices)
	if !strings.Contains(strings.Join(strings.Fields(all.String()), " "), phrase) {
		t.Errorf("%s no longer says %q", id, phrase)
	}
	return page
}

func TestWhatPagesSayOfTheirBoards(t *testing.T) {
	for _, c := range [][3]string{
		{"bits/rules", "b1 would trap b2 against b3", "Flips(black, white, b1) == b2 && (black & b3) != 0"},
		{"bits/rules", "You are Black", "own == black"},
		{"flips/rule", "You are White", "own == white"},
		{"full/trap", "This board is full", "Full(black, white)"},
		{"shifts/wrap", "d1 came back on a2", "((black & d1) >> 1) == a2"},
		{"shifts/safe", "The mask stopped d1", "(black &^ 0xeeee) == d1"},
		{"shifts/north", ">> 4 is one row down", "(black >> 4) == (b4 | c3)"},
		{"tuned/multiply", "the counts are 2 and 3", "CountLoop(black >> 8) == 2 && CountLoop(black & 0xff) == 3"},
		{"flips/rule", "b3 and b2 have no white disc behind them", "(black & (b2 | b3)) == (b2 | b3) && (white & b1) == 0"},
		{"moves/land", "these runs are at full length", "((own >> 1) & opp & 0x6666) == (b1 | b2 | b4)"},
		{"moves/land", "these runs are at full length", "((b1 | b2 | b4) >> 1 & opp & 0x6666) == c2"},
		{"moves/land", "c4 is past a run, but it is not empty", "(Empty(own, opp) & c4) == 0"},
		{"symmetry/transpose", "a1, b1 and c1 become a1, a2 and a3", "Transpose(black & 0xf000) == (a1 | a2 | a3)"},
		{"symmetry/transpose", "d2 is in row 2", "Transpose(black & d2) == b4"},
		{"eight/row", "Row 1 is c0, and row 7 is 01", "(a1 | b1 | h7) == 0xc000000000000100"},
	} {
		if value, err := tutorials.Evaluate(c[2], saying(t, c[0], c[1]).Game().End()); err != nil || value.Bits != 1 {
			t.Errorf("%s says %q, but %s is %v: %v", c[0], c[1], c[2], value.Bits, err)
		}
	}
}

func TestTheCTrapFailsOnItsPagesBoardAndTheRepairIsProved(t *testing.T) {
	page := saying(t, "full/trap", "This board is full, yet the test says no")
	trap, p := must(page.Task.Stepped()), page.Game().End()
	run := trace.Record(trap.Func, must(trap.Arguments(trap.Inputs, p))...)
	if p.Empties() != 0 || run.Results[0].Bits != 0 {
		t.Errorf("with %d empty squares it gives %v", p.Empties(), run.Results)
	}
	for id, want := range map[string]prove.Verdict{"full/trap": prove.Different, "full/repair": prove.Equal} {
		claim := prove.Claim{Left: must(FindPage(id).Task.Stepped()).Func, Right: tutorials.Find("Full").Func}
		if got := must(prove.Prove(t.Context(), claim)).Verdict; got != want {
			t.Errorf("%s is %v, want %v", id, got, want)
		}
	}
}

func TestAPagesCMustBeOneSoundFunction(t *testing.T) {
	for _, source := range []string{"int x;", "int f(void) { return y; }", "int f(void) { return 1; } int g(void) { return 2; }"} {
		if _, err := (Task{C: source}).Stepped(); err == nil {
			t.Errorf("%q is taken", source)
		}
	}
}

// bestMoves returns the moves that reach a position's value, by the rule that the value is the best of its moves'.
func bestMoves(p othello.Position) (best []othello.Move, winning int) {
	for _, move := range p.Moves() {
		value := -solved(p.After(move))
		if value == solved(p) {
			best = append(best, move)
		}
		if value > 0 {
			winning++
		}
	}
	return best, winning
}

func TestWhatPagesSayOfBestPlay(t *testing.T) {
	saying(t, "solving/pick", "White has three moves, and only one wins")
	p := saying(t, "solving/pick", "d4 wins by").Game().End()
	if best, winning := bestMoves(p); fmt.Sprint(best) != "[d4]" || winning != 1 || len(p.Moves()) != 3 || p.Turn != othello.White {
		t.Errorf("of %v, %d win, and the best are %v", p.Moves(), winning, best)
	}

	p = saying(t, "solving/alpha-beta", "find that d1 is worth").Game().End()
	if best, _ := bestMoves(p); fmt.Sprint(best, p.Moves()) != "[d1] [d1 d3]" || len(p.After(p.Moves()[1]).Moves()) != 2 {
		t.Errorf("of %v, the best are %v", p.Moves(), best)
	}

	p = saying(t, "solving/winner", "{-8 That is the discs alone").Game().End()
	if discs := solve.NewSolver(solve.Discs).Value(p); discs != -8 {
		t.Errorf("by discs alone it is %d", discs)
	}

	saying(t, "forms/endgame", fmt.Sprint("stops at ", solve.MaxEmpties))
	p = saying(t, "forms/endgame", "g7 leaves White one reply, and loses").Game().End()
	if best, winning := bestMoves(p); fmt.Sprint(best) != "[g7]" || winning != 0 || len(p.After(best[0]).Moves()) != 1 {
		t.Errorf("%d moves win, and the best are %v", winning, best)
	}
}

func TestTheRooksMaskIsAsItsPageSays(t *testing.T) {
	saying(t, "magic/patterns", "the ten violet squares of d4")
	d4, _ := othello.ParseSquare("d4")
	if squares := bits.OnesCount64(magic.Mask(magic.Rook, othello.Eight.Cell(d4))); squares != 10 {
		t.Errorf("the mask has %d squares", squares)
	}
}
