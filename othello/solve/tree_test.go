package solve

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
)

func after(p othello.Position, moves string) othello.Position {
	for name := range strings.FieldsSeq(moves) {
		move, _ := othello.ParseSquare(name)
		p = p.After(move)
	}
	return p
}

func same[T any](t *testing.T, what string, got T, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("%s: %s, want %s", what, text, want)
	}
}

func TestPublishedFiguresForBothStartsAndRules(t *testing.T) {
	for start, want := range map[othello.Position]struct {
		values [2]int
		counts string
	}{
		othello.Start():         {[2]int{-10, -8}, "[62789 6168 8988 224821 60060 24632 5312 30116]"},
		othello.ParallelStart(): {[2]int{-4, -3}, "[64541 6366 9362 247345 67116 36592 6092 24432]"},
	} {
		for _, scoring := range []Scoring{Winner, Discs} {
			tree := NewTree(start, scoring)
			census, games := tree.Census(), tree.Root.Games
			same(t, "value", tree.Root.Value, fmt.Sprint(want.values[scoring]))
			same(t, "counts", []int{
				tree.Len(), len(census.Answers[Finished]), len(census.Answers[ForcedPass]), tree.Root.Nodes,
				games.Total(), games.BlackWins, games.Draws, games.WhiteWins,
			}, want.counts)
			nodes, ended := 0, 0
			for node := range tree.All() {
				nodes += node.Orders
			}
			for _, count := range census.GamesByMargin {
				ended += count
			}
			same(t, "counted from the top", []int{nodes, ended}, fmt.Sprint([]int{tree.Root.Nodes, games.Total()}))
			same(t, "perfect games", len(slices.Collect(tree.PerfectGames())), fmt.Sprint(census.PerfectGames))
		}
	}
}

func TestPublishedFiguresOfTheStandardGame(t *testing.T) {
	start := othello.Start()
	tree := NewTree(start, Winner)
	census := tree.Census()
	var byDiscs, games []int
	for _, nodes := range census.ByDiscs[4:] {
		byDiscs = append(byDiscs, len(nodes))
	}
	for _, reply := range []string{"d4", "b4", "d2"} {
		games = append(games, tree.Node(after(start, "d3 "+reply)).Games.Total())
	}
	same(t, "by discs", byDiscs, "[1 4 12 42 124 400 1124 2792 6716 12442 17962 16118 5052]")
	same(t, "after d3", games, "[3392 5475 6148]")
	counts := []int{census.UpToSymmetry, census.Wins, census.Draws, census.Losses}
	same(t, "symmetry, wins, draws, losses", counts, "[14401 30156 5009 27624]")
	same(t, "perfect games and ties", []int{census.PerfectGames, len(census.Answers[TieWithEmpties])}, "[8 12]")
	if perfect := fmt.Sprint(slices.Collect(tree.PerfectGames())); !strings.Contains(perfect, "[d3 d4 c4 d2 a1 b4 d1 a3 a4 a2]") {
		t.Errorf("perfect games %s", perfect)
	}
	same(t, "moves to the first pass", len(census.Answers[ForcedPass][0].Route()), "4")
	same(t, "b1 c1 d3 a1", after(start, "b1 c1 d3 a1").Moves(), "[pass]")
	same(t, "the early finish", tree.Node(after(start, "b1 c1 d1 a1 a3 d4")).ForBlack(), "14")
	tie := tree.Node(after(start, "b1 c1 d4 a1 d1 c4 d3 a4 b4 a2"))
	if !slices.Contains(census.Answers[TieWithEmpties], tie) || tie.Value != 0 {
		t.Errorf("the tie is %+v", tie)
	}
}

func TestRoutesLeadToTheirPosition(t *testing.T) {
	for node := range NewTree(after(othello.Start(), "d3 d4"), Winner).All() {
		routes := map[string]bool{}
		for route := range node.Routes() {
			text := strings.Trim(fmt.Sprint(route), "[]")
			routes[text] = true
			if after(othello.Start(), "d3 d4 "+text) != node.Position {
				t.Fatalf("%s does not lead to %s", text, node.Position)
			}
		}
		if len(routes) != node.Orders {
			t.Fatalf("%s has %d routes and %d orders", node.Position, len(routes), node.Orders)
		}
	}
}

func TestAllMethodsAgreeOnEveryPosition(t *testing.T) {
	for _, start := range []othello.Position{othello.Start(), othello.ParallelStart()} {
		for _, scoring := range []Scoring{Winner, Discs} {
			t.Run(start.Board()+scoring.String(), func(t *testing.T) {
				t.Parallel()
				solver := NewSolver(scoring)
				for node := range NewTree(start, scoring).All() {
					for _, method := range Methods() {
						visits := 0
						value, _ := method.Search(node.Position, scoring, func(e Event) bool { visits++; return true })
						if value != node.Value || value != solver.Value(node.Position) || (method == Negamax && visits != 2*node.Nodes) {
							t.Fatalf("%s: %s gives %d in %d events; the tree has %+v", node.Position, method, value, visits, node)
						}
					}
				}
			})
		}
	}
}

func TestAnObserverCanAbandonASearch(t *testing.T) {
	events := 0
	if _, finished := Negamax.Search(othello.Start(), Winner, func(Event) bool { events++; return events < 10 }); finished || events != 10 {
		t.Errorf("finished %v after %d events", finished, events)
	}
}
