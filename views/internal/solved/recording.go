package solved

import (
	"context"
	"slices"
	"time"

	"bitflip/othello/solve"
	"bitflip/views/internal/step"
)

type searchQuestion struct {
	problem
	method solve.Method
}

// mostEvents is how much of a search is kept for stepping. It holds all of either start's.
const mostEvents = 500_000

// recording is a teaching search's events, with a playhead.
type recording struct {
	step.Playhead
	Events   []solve.Event
	Complete bool

	links []link // one for each event
}

// link ties an event to the others of its node.
type link struct {
	enter, leave, parent int32 // leave is past the end if the search was abandoned first
}

func record(q searchQuestion) *recording {
	r, open := &recording{}, int32(-1)
	_, r.Complete = q.method.Search(q.position, q.scoring, func(e solve.Event) bool {
		index := int32(len(r.Events))
		r.Events = append(r.Events, e)
		if e.Kind == solve.Enter {
			r.links = append(r.links, link{index, mostEvents, open})
			open = index
		} else {
			r.links[open].leave = index
			r.links = append(r.links, r.links[open])
			open = r.links[open].parent
		}
		return len(r.Events) < mostEvents
	})
	r.Playhead = step.EvenPlayhead(len(r.Events), time.Second)
	return r
}

// visit is a node as the search has seen it up to the playhead.
type visit struct {
	Enter solve.Event
	Leave *solve.Event // nil while it is open
	Index int          // of Enter
}

func (r *recording) visit(enter int32) visit {
	v := visit{Enter: r.Events[enter], Index: int(enter)}
	if leave := int(r.links[enter].leave); leave <= r.At {
		v.Leave = &r.Events[leave]
	}
	return v
}

// Path returns the nodes from the root to the one that the playhead's event is about.
func (r *recording) Path() (path []visit) {
	for enter := r.links[r.At].enter; enter >= 0; enter = r.links[enter].parent {
		path = append(path, r.visit(enter))
	}
	slices.Reverse(path)
	return path
}

// Children returns those of a node's children that have been entered.
func (r *recording) Children(parent visit) (children []visit) {
	for at := int32(parent.Index + 1); int(at) <= r.At && r.Events[at].Kind == solve.Enter; at = r.links[at].leave + 1 {
		children = append(children, r.visit(at))
	}
	return children
}

// Finish goes to where a node gets its value.
func (r *recording) Finish(node visit) { r.Arrive(int(r.links[node.Index].leave)) }

// Over finishes the open node, or if it is finished the next one.
func (r *recording) Over() {
	if r.Events[r.At].Kind != solve.Enter {
		r.Next()
	}
	r.Arrive(int(r.links[r.At].leave))
}

// savings are the events at which each method goes no deeper.
var savings = map[solve.Method]solve.EventKind{
	solve.Negamax:    solve.Scored,
	solve.AlphaBeta:  solve.Cut,
	solve.Transposed: solve.Hit,
	solve.Folded:     solve.Mirrored,
}

// NextSaving goes to the next event at which the method spares itself a search, or else to the end.
func (r *recording) NextSaving(method solve.Method) {
	kind := savings[method]
	at := r.At + 1
	for at < len(r.Events) && r.Events[at].Kind != kind {
		at++
	}
	r.Arrive(at)
}

// countVisits returns how many nodes each method visits.
func countVisits(ctx context.Context, q problem) *map[solve.Method]int {
	visits := map[solve.Method]int{}
	for _, method := range solve.Methods() {
		events := 0
		method.Search(q.position, q.scoring, func(solve.Event) bool {
			events++
			return events%1024 != 0 || ctx.Err() == nil
		})
		visits[method] = events / 2
	}
	return &visits
}
