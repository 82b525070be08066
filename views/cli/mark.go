package cli

import (
	"context"
	"errors"

	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
	"bitflip/views/internal/handin"
	"bitflip/views/internal/words"
)

// marker marks answers to one exercise.
type marker struct {
	console  *console
	exercise *course.Exercise
	course   *course.Course
	code     *codeInput
	limit    *timeLimit
	csv      bool
}

// mark is what became of one answer.
type mark struct {
	fault     error // why it could not be judged
	unread    bool  // the time ran out before a proof began
	objection error // the rule that it breaks
	claim     prove.Claim
	result    prove.Result
	tally     course.Tally // if it passed
}

func (k mark) outcome() outcome {
	switch {
	case errors.Is(k.fault, handin.ErrNoAnswer), errors.Is(k.fault, handin.ErrPacked):
		return outcomeMissing
	case k.fault != nil:
		return outcomeError
	case k.objection != nil || k.result.Verdict == prove.Different:
		return outcomeFailed
	case k.result.Verdict == prove.Equal:
		return outcomePassed
	}
	return outcomeUndecided
}

// wantsWrapv reports whether the answer overflows, and was exported by a learner who had chosen to let overflow wrap.
func (k mark) wantsWrapv(path string) bool {
	run := k.result.Left
	return run != nil && run.Fault != nil && run.Fault.Cause == trace.Overflow && handin.ChoseWrapv(path)
}

func (m *marker) run(paths []string) error {
	if len(paths) == 1 && !handin.IsFolder(paths[0]) {
		return m.markOne(paths[0])
	}
	return m.markClass(paths)
}

// judge marks a file within its own time limit. It prints nothing, so several may run at once.
func (m *marker) judge(path string) mark {
	ctx, cancel := m.limit.start()
	defer cancel()
	k, err := within(ctx, func() (mark, error) { return m.read(ctx, path) })
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return mark{unread: true}
	case err != nil:
		return mark{fault: err}
	case k.objection != nil:
		return k
	}
	k.result, k.fault = prove.Prove(ctx, k.claim)
	if k.outcome() == outcomePassed {
		k.tally = course.Count(ctx, k.claim)
	}
	return k
}

// read returns a mark with its claim or objection.
func (m *marker) read(ctx context.Context, path string) (mark, error) {
	file, err := m.code.open(ctx, m.console, path)
	if err != nil {
		return mark{}, err
	}
	answer, err := m.exercise.AnswerIn(file.code)
	if err != nil {
		return mark{}, file.explain(err)
	}
	claim, objection := m.exercise.Claim(answer)
	return mark{claim: claim, objection: objection}, nil
}

// markOne tells of a single file in full, and its exit status says what became of it.
func (m *marker) markOne(path string) error {
	k := m.judge(path)
	if m.csv || m.console.json {
		row := m.rowOf(path, k)
		if path == "-" && !m.csv { // there is no file to tell from others
			row.File, row.Outcome, row.Remark = "", "", ""
		}
		if err := m.printRows([]markRecord{row}); err != nil {
			return err
		}
	} else if k.fault == nil {
		m.printInFull(k)
		if k.wantsWrapv(path) {
			m.console.note(words.Get("marking.wrapv"))
		}
	}
	if k.fault != nil {
		return m.console.advise(k.fault)
	}
	return &exit{status: map[outcome]int{outcomeFailed: refuted, outcomeUndecided: undecided}[k.outcome()]}
}

func (m *marker) printInFull(k mark) {
	c := m.console
	switch {
	case k.unread:
		c.println(words.Get("proof.undecided") + " " + words.Get("cli.unread", m.limit.String()))
	case k.objection != nil:
		c.println(words.Get("exercise.failed") + " " + words.Error(k.objection))
	case k.outcome() == outcomePassed:
		c.println(words.Get("exercise.passed") + " " + words.Par(k.tally, m.exercise.Par))
	default:
		c.printProof(m.code, k.claim, [2]string{words.Get("proof.yours"), words.Get("proof.expected")}, k.result)
	}
}
