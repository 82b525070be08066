package workbench

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// pickName is the function of a draft that plays.
const pickName = "Pick"

// pickAmong also takes "pick", as C programmers write it.
func pickAmong(names []string) string {
	lower := strings.ToLower(pickName)
	if !slices.Contains(names, pickName) && slices.Contains(names, lower) {
		return lower
	}
	return pickName
}

func playerID(name string) draftID { return draftID(playerDraft + ":" + name) }

func playerStarter(language lang.Language) string {
	if language == lang.Go {
		return words.Get("player.starter-go")
	}
	return words.Get("player.starter-c")
}

// blankPlayer never moves legally, so it cannot pass a page, as the usual starter might.
func blankPlayer(language lang.Language) string {
	if language == lang.Go {
		return words.Get("player.blank-go")
	}
	return words.Get("player.blank-c")
}

func playerTitle(name string) string {
	name, try, isKept := strings.Cut(name, "~")
	title := words.Get("player.draft")
	page := course.FindPage(name)
	name = course.LocalID(name)
	if page != nil {
		name = page.Title
	}
	if name != "" {
		title = words.Get("player.draft-named", words.Plain(name, 30))
	}
	if isKept {
		return words.Get("draft.try", title, words.Plain(try, 8))
	}
	return title
}

// asPick returns one of our players as a learner would write it, with the helpers of its own file. Other kernels it only calls.
func asPick(player *lang.Func) string {
	own := slices.DeleteFunc(player.Reach(), func(fn *lang.Func) bool { return fn.Span.File != player.Span.File })
	slices.SortFunc(own, func(a, b *lang.Func) int { return a.Span.Start - b.Span.Start })
	var texts []string
	for _, fn := range own {
		text := fn.Span.File.Text
		comment := strings.LastIndex(text[:fn.Span.Start], "\n\n")
		texts = append(texts, strings.TrimSpace(text[comment+1:fn.Span.End]))
	}
	return strings.NewReplacer(player.Name, pickName, "othello.", "").Replace(strings.Join(texts, "\n\n")) + "\n"
}

// Player is a player's draft as it read at one time. It is comparable, and safe on any goroutine.
type Player struct{ question buildQuestion }

// Player returns the learner's own for "", or else a lesson's.
func (d *Drafts) Player(name string) Player {
	id := playerID(name)
	draft := store.Draft{Source: d.get(id).Source, Wrapv: d.get(id).Wrapv} // what the Workbench chose in it does not count
	return Player{buildQuestion{id: id, draft: draft, answers: d.Answers()}}
}

// Func checks the draft, which can outlast a frame, and returns its Pick.
func (p Player) Func(ctx context.Context) (*lang.Func, error) {
	b := compileUntil(ctx, p.question)
	switch {
	case b == nil:
		return nil, ctx.Err()
	case b.Err != nil:
		return nil, b.Err
	}
	return b.Kernel.Func, nil
}

// tries returns the texts that were set aside from a draft, oldest first.
func (d *Drafts) tries(id draftID) (tries []draftID) {
	for _, key := range slices.Sorted(maps.Keys(d.saved)) {
		if strings.HasPrefix(key, string(id)+"~") {
			tries = append(tries, draftID(key))
		}
	}
	slices.SortStableFunc(tries, func(a, b draftID) int { return len(a) - len(b) })
	return tries
}

// setAside keeps a draft's present text as its newest try, unless it is one already.
func (d *Drafts) setAside(id draftID) draftID {
	draft, tries := d.get(id), d.tries(id)
	same := slices.IndexFunc(tries, func(try draftID) bool { return d.get(try).Source == draft.Source })
	if same >= 0 {
		return tries[same]
	}
	numbered := func(n int) string { return string(id) + "~" + strconv.Itoa(len(tries)+n) }
	kept := d.unusedID(numbered)
	d.put(kept, draft)
	return kept
}
