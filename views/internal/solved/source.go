package solved

import (
	"fmt"
	"strings"

	"bitflip/othello/solve"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// searchCode quotes solve.Source. A test holds each lit line to the one that is on the stack.
var searchCode = map[solve.Method]struct{ function, try string }{
	solve.Negamax:    {"negamax", "n.try(move)"},
	solve.AlphaBeta:  {"alphaBeta", "n.tryIn(move, -β, -α)"},
	solve.Transposed: {"withTable", "n.try(move)"},
	solve.Folded:     {"withTable", "n.try(move)"},
}

// leavingCode is what gives a node its value.
var leavingCode = map[solve.EventKind]string{
	solve.Scored:   "n.score()",
	solve.Searched: "n.done(best)",
	solve.Cut:      "n.cut(best)",
	solve.Hit:      "n.hit(old)",
	solve.Mirrored: "n.hit(old)",
}

// searchSource is the code of the search on screen.
type searchSource struct {
	excerpt *step.Excerpt
	of      *recording
	at      int
}

func (s *searchSource) draw(f *ui.Frame, r paint.Rect, replay *recording, method solve.Method) {
	changed := s.of != replay
	if changed {
		s.excerpt = step.NewExcerpt(solve.Source, searchCode[method].function)
	}
	if changed || s.at != replay.At {
		s.of, s.at = replay, replay.At
		s.excerpt.Show(searchMoment(replay, method))
	}
	s.excerpt.Draw(f, r)
}

// searchMoment says where the search stood at the playhead's event, and what its variables held.
func searchMoment(replay *recording, method solve.Method) step.Moment {
	code, event, path := searchCode[method], replay.Events[replay.At], replay.Path()
	m := step.Moment{Running: code.function, Values: map[string]string{}}
	switch {
	case event.Kind != solve.Enter:
		m.Running = leavingCode[event.Kind]
		m.Values[m.Running] = words.Signed(event.Value)
	case replay.At > 0: // a move is tried by the call above its node
		m.Running, path = code.try, path[:len(path)-1]
		m.Values["range moves"] = words.Move(event.Move)
	}
	call := path[len(path)-1]
	best, found := bestSoFar(replay, call)
	if found {
		m.Values["best :="] = words.Get("search.now", words.Signed(best))
	}
	if replay.At > 0 {
		m.Values["key :="] = fmt.Sprintf("0x%08x", method.Key(call.Enter.Position))
	}
	if method == solve.AlphaBeta {
		m.Arguments = words.Get("search.window", edge(max(call.Enter.Alpha, best)), edge(call.Enter.Beta))
	}
	m.Path = callPath(path)
	return m
}

// callPath names the last few moves that lead to the running call.
func callPath(path []visit) string {
	const mostNamed = 3
	names := []string{words.Get("search.root")}
	if len(path) > mostNamed+1 {
		names, path = []string{"…"}, path[len(path)-mostNamed-1:]
	}
	for _, call := range path[1:] {
		names = append(names, words.Move(call.Enter.Move))
	}
	return strings.Join(names, " › ")
}
