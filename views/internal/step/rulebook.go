package step

import (
	"context"
	"strconv"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/game"
	"bitflip/views/internal/rules"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// rulebook is Your rules: a trial, under the choice of its three rules.
type rulebook struct {
	*Trial
	shelf rules.Shelf
	leave func()

	host    *game.Game
	chosen  choice
	stock   *rules.Stock // nil until it is first known
	applied choice       // what the trial's rules were made from, with that stock
	samples screen.Job[sampleQuestion, sample]
	seeking bool // the difference is to be shown as soon as it is found
}

// choice names a function for each board and part.
type choice [2][3]rules.Ref

type sampleQuestion struct {
	set  rules.Set
	size othello.Size
}

// sample has a game that shows the rules to be wrong, or nil.
type sample struct{ game *notation.Game }

func newRulebook(env screen.Env, g *game.Game, shelf rules.Shelf, chosen choice, leave func()) *rulebook {
	return &rulebook{Trial: NewTrial(env, g.SetRules(rules.Set{})), shelf: shelf, leave: leave, host: g, chosen: chosen}
}

func (b *rulebook) Update() {
	stock := b.shelf.Stock()
	if stock != nil && (stock != b.stock || b.chosen != b.applied) {
		b.apply(stock)
	}
	q := b.sampleQuestion()
	if b.hasOwnRule() {
		b.samples.Overtake(b.env.Background, q, func(ctx context.Context) *sample {
			return &sample{rules.NewReferee(q.set).Sample(ctx, q.size)}
		})
	}
	if found := b.samples.Known(q); found != nil && b.seeking && b.chosen == b.applied {
		b.showDifference(found)
	}
	b.Trial.Update()
}

func (b *rulebook) apply(stock *rules.Stock) {
	var set rules.Set
	for size, refs := range b.chosen {
		for part, ref := range refs {
			set[size][part] = stock.Rule(rules.Part(part), othello.Size(size), ref)
		}
	}
	b.stock, b.applied = stock, b.chosen
	if set != b.game.Rules() {
		b.host.SetRules(set)
	}
}

func (b *rulebook) sampleQuestion() sampleQuestion {
	return sampleQuestion{b.game.Rules(), b.game.Size()}
}

func (b *rulebook) hasOwnRule() bool { return b.game.Rules()[b.game.Size()] != [3]*rules.Rule{} }

func (b *rulebook) showDifference(found *sample) {
	b.seeking = false
	if found.game != nil {
		b.game.LoadTrial(*found.game)
	}
}

func (b *rulebook) choose(part rules.Part, ref rules.Ref) { b.chosen[b.game.Size()][part] = ref }

// tryExample plays by flips that have no edge masks.
func (b *rulebook) tryExample() {
	size := b.game.Size()
	side := size.Side()
	name := words.Get("rules.example-name")
	word := "uint" + strconv.Itoa(size.Cells())
	source := words.Get("rules.example-code", name, word, words.Int(side-1), words.Int(side), words.Int(side+1))
	b.choose(rules.Flips, b.shelf.Add(source, name))
	b.seeking = true
}

func (b *rulebook) items(part rules.Part) []ui.Item {
	size := b.game.Size()
	chosen := b.chosen[size][part]
	items := []ui.Item{{Label: words.Get("rules.real"), Chosen: chosen == rules.Ref{}, Click: func() { b.choose(part, rules.Ref{}) }}}
	if b.stock != nil {
		for _, function := range b.stock.Fitting(part, size) {
			items = append(items, ui.Item{
				Label: words.Plain(function.Function, 40), Note: function.Origin, Chosen: function.Ref == chosen,
				Click: func() { b.choose(part, function.Ref) },
			})
		}
	}
	editCopy := func() {
		ref := b.shelf.Copy(part.Kernel(size).Name)
		b.choose(part, ref)
		b.edit(ref)
	}
	return append(items, ui.Item{Label: words.Get("rules.edit-copy"), Ruled: true, Click: editCopy})
}

func (b *rulebook) edit(ref rules.Ref) {
	b.shelf.Edit(ref)
	b.env.Say(words.Get("rules.editing"))
}

func (b *rulebook) Board() screen.Board {
	c := b.Column()
	c.OnLeave = b.leave
	return c
}
