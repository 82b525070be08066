package course

import (
	"context"
	"sync"
	"sync/atomic"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
	"bitflip/internal/challenge"
	"bitflip/internal/grade"
	"bitflip/tutorials"
)

var ladder = sync.OnceValue(func() []*grade.Report { return grade.Ladder(wholeGame()) })

func (c checker) challenge(task Task, at place) {
	spec := *task.Challenge
	switch {
	case spec.Start == "":
		c.note(at.key("challenge"), "missing", "start")
	case spec.Solution == "":
		c.note(at.key("challenge"), "missing", "solution")
	case task.Do == Ask && spec != challenge.Spec{Start: spec.Start, Solution: spec.Solution}:
		c.note(at.key("challenge"), "for-a-player", "")
	case task.Do == Ask:
		c.question(spec, at)
	case spec.Beats != "" && grade.Find(spec.Beats) == nil:
		c.note(at.key("beats"), "no-player", spec.Beats)
	case spec.OrBest && spec.Worth == "":
		c.note(at.key("or-best"), "missing", "worth")
	default:
		c.player(spec, at)
	}
}

func (c checker) question(spec challenge.Spec, at place) {
	answer := func(key, condition string) *ask.Answer {
		found, err := allPositions().Ask(c.ctx, ask.Question{Text: condition, Language: lang.Go}, new(atomic.Int64))
		if err != nil {
			c.refuseCode(at, key, err)
			return nil
		}
		return found
	}
	start, solution := answer("start", spec.Start), answer("solution", spec.Solution)
	if start == nil || solution == nil {
		return
	}
	if difference := challenge.Compare(start, solution); len(difference.Extra)+len(difference.Missing) == 0 {
		c.note(at.key("start"), "start-passes", "")
	}
}

func (c checker) player(spec challenge.Spec, at place) {
	model, err := playerIn(c.ctx, spec.Solution)
	if err != nil {
		c.refuseCode(at, "solution", err)
		return
	}
	err = spec.TryWorth(c.ctx, wholeGame())
	if err != nil {
		c.refuseCode(at, "worth", err)
		return
	}
	passed, err := meets(c.ctx, spec, model)
	if err != nil {
		c.refuseCode(at, "solution", err)
	} else if !passed {
		c.note(at.key("solution"), "falls-short", "")
	}
	starter, err := playerIn(c.ctx, spec.Start)
	if err != nil {
		c.refuseCode(at, "start", err)
	} else if passed, err := meets(c.ctx, spec, starter); err == nil && passed { // a starter may well move illegally
		c.note(at.key("start"), "start-passes", "")
	}
}

func playerIn(ctx context.Context, source string) (*grade.Player, error) {
	fn, err := compile(ctx, source, "Pick")
	if err != nil {
		return nil, err
	}
	return grade.Own(fn)
}

func meets(ctx context.Context, spec challenge.Spec, player *grade.Player) (bool, error) {
	report, err := grade.Of(ctx, wholeGame(), player, func(int, int) {})
	if err != nil || spec.Judge(report, ladder()) != nil {
		return false, err
	}
	stray, err := spec.FindStray(ctx, wholeGame(), report)
	return stray == nil && err == nil, err
}

// compile returns a function of some Go, which may call the kernels and reads no file.
func compile(ctx context.Context, source, name string) (*lang.Func, error) {
	code, err := tutorials.Open(ctx, lang.Source{Text: source, Language: lang.Go})
	if err != nil {
		return nil, err
	}
	return code.Func(name)
}
