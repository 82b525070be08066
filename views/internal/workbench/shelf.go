package workbench

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
)

// shelf is the drafts as a rules.Shelf.
type shelf struct {
	tab     *Tab
	seen    map[string]store.Draft
	version int // goes up when the drafts differ from those seen
	surveys screen.Job[stockQuestion, stockTaking]
}

type stockQuestion struct {
	version, revision int
	a1Low             bool
	course            *course.Course // which has the titles of its exercises
}

// stockTaking is the stock, and the paths on disk that it was read from.
type stockTaking struct {
	rules.Stock
	paths []string
}

// Shelf offers the functions of all drafts as rules to play by.
func (t *Tab) Shelf() rules.Shelf { return &shelf{tab: t} }

func (s *shelf) Stock() *rules.Stock {
	drafts, env := s.tab.drafts, s.tab.env
	if !maps.Equal(s.seen, drafts.saved) {
		s.seen = maps.Clone(drafts.saved)
		s.version++
	}
	q, seen := stockQuestion{s.version, drafts.files.revision, env.Settings.A1Low, drafts.course}, s.seen
	opener := library{answers: drafts.Answers()}
	taking := s.surveys.Overtake(env.Background, q, func(ctx context.Context) *stockTaking { return takeStock(ctx, opener, seen, q) })
	if taking == nil {
		return nil
	}
	drafts.files.update(oneLine, taking.paths)
	return &taking.Stock
}

func takeStock(ctx context.Context, drafts library, saved map[string]store.Draft, q stockQuestion) *stockTaking {
	taking := &stockTaking{Stock: rules.Stock{Unreadable: map[string]error{}}}
	for _, key := range slices.Sorted(maps.Keys(saved)) {
		id, draft := draftID(key), levelled(saved[key])
		if id.IsLine() || ctx.Err() != nil {
			continue
		}
		if draft.Path != "" {
			taking.paths = append(taking.paths, draft.Path)
		}
		code, err := drafts.open(ctx, id, draft)
		if err != nil {
			taking.Unreadable[key] = err
			continue
		}
		for _, name := range code.Names() {
			function := rules.Function{Ref: rules.Ref{Draft: key, Function: name}, Origin: id.titleIn(q.course)}
			function.Func, function.Err = code.Func(name)
			if ctx.Err() != nil {
				return nil
			}
			function.A1Low = q.a1Low && function.Err == nil && !id.isExercise() && tutorials.SizeFor(function.Func) == othello.Eight
			taking.Functions = append(taking.Functions, function)
		}
	}
	taking.paths = append(taking.paths, drafts.paths()...)
	return taking
}

func (s *shelf) Edit(ref rules.Ref) {
	id := draftID(ref.Draft)
	if draft, saved := s.tab.drafts.saved[ref.Draft]; saved && !id.isExercise() {
		draft.Function = ref.Function
		s.tab.drafts.put(id, draft)
	}
	s.tab.open(id)
}

func (s *shelf) Copy(kernel string) rules.Ref {
	id := draftID(copyDraft + ":" + kernel)
	s.tab.drafts.put(id, s.tab.drafts.get(id))
	return rules.Ref{Draft: string(id), Function: kernel}
}

func (s *shelf) Add(source, function string) rules.Ref {
	drafts := s.tab.drafts
	for _, key := range slices.Sorted(maps.Keys(drafts.saved)) {
		if drafts.saved[key].Source == source {
			return rules.Ref{Draft: key, Function: function}
		}
	}
	id := drafts.unusedID(func(n int) string { return newDraft + ":" + strconv.Itoa(n) })
	drafts.put(id, store.Draft{Source: source, Function: function})
	return rules.Ref{Draft: string(id), Function: function}
}
