package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
	"bitflip/views/internal/handin"
	"bitflip/views/internal/report"
	"bitflip/views/internal/words"
)

// outcome is a row's verdict.
type outcome string

const (
	outcomePassed    outcome = "passed"
	outcomeFailed    outcome = "failed" // a counterexample, or a broken rule
	outcomeUndecided outcome = "undecided"
	outcomeError     outcome = "error"   // it cannot be read as an answer
	outcomeMissing   outcome = "missing" // a student's folder has no answer
)

// markRecord is a row of the gradebook.
type markRecord struct {
	ID         string `json:"id"`
	Passed     bool   `json:"passed"`
	Objection  string `json:"objection,omitempty"`
	Operations int    `json:"operations,omitempty"`
	Par        int    `json:"par"`
	*proofRecord
	Counted course.Reach `json:"counted,omitempty"`
	File    string       `json:"file,omitempty"`
	Outcome outcome      `json:"outcome,omitempty"`
	Remark  string       `json:"remark,omitempty"` // why it did not pass, on one line
}

func (m *marker) rowOf(path string, k mark) markRecord {
	row := markRecord{ID: m.exercise.LocalID(), Par: m.exercise.Par, File: shownPath(path), Outcome: k.outcome()}
	switch {
	case k.fault != nil:
		return m.faultRow(path, k.outcome(), m.explainFault(path, k.fault))
	case k.objection != nil:
		row.Objection = words.Error(k.objection)
		row.Remark = row.Objection
	case k.unread:
		row.proofRecord, row.Remark = &unread, words.Get("cli.unread", m.limit.String())
	default:
		row.proofRecord, row.Remark = new(newProofRecord(k.result)), m.explainProof(path, k)
	}
	row.Passed, row.Counted = row.Outcome == outcomePassed, k.tally.Reach
	if row.isCounted() {
		row.Operations = k.tally.Most
	}
	return row
}

func (m *marker) faultRow(path string, kind outcome, why string) markRecord {
	return markRecord{ID: m.exercise.LocalID(), Par: m.exercise.Par, File: shownPath(path), Outcome: kind, Objection: why, Remark: why}
}

func (r markRecord) isCounted() bool { return r.Passed && r.Counted != course.NoInputs }

// shownPath keeps a path as it is, so that a script can open it, but for what a terminal might obey.
func shownPath(path string) string {
	return strings.Map(func(char rune) rune {
		if !unicode.IsGraphic(char) {
			return utf8.RuneError
		}
		return char
	}, path)
}

func (m *marker) explainFault(path string, fault error) string {
	text, isRead := handin.Text(path)
	habit, hasHabit := errors.AsType[*habitError](fault)
	switch {
	case errors.Is(fault, handin.ErrPacked):
		return words.Get("marking.packed")
	case errors.Is(fault, handin.ErrNoAnswer):
		return words.Get("marking.nothing", m.exercise.LocalID())
	case errors.Is(fault, handin.ErrNotAFile):
		return words.Get("marking.not-a-file")
	case isRead && strings.TrimSpace(text) == "":
		return words.Get("marking.empty")
	case strings.ContainsRune(text, 0):
		return words.Get("marking.binary")
	case hasHabit:
		return words.Get("marking.with-habit", words.Error(fault), words.Advice(habit.advice))
	}
	return words.Error(fault)
}

func (m *marker) explainProof(path string, k mark) string {
	switch k.result.Verdict {
	case prove.Equal:
		return ""
	case prove.Undecided:
		return words.Proof(k.result)
	}
	inputs := words.Whole(words.CounterexampleInNumbers(k.claim.Left, k.result))
	if k.wantsWrapv(path) {
		return words.Get("marking.case-wrapv", inputs, words.Error(k.result.Left.Fault), words.Get("marking.wrapv"))
	}
	if fault := k.result.Left.Fault; fault != nil {
		return words.Get("marking.case-fault", inputs, words.Error(fault))
	}
	return words.Get("marking.case", inputs, m.resultsOf(k.result.Left), m.resultsOf(k.result.Right))
}

// resultsOf writes words of bits in hex, and quantities in decimal.
func (m *marker) resultsOf(run *trace.Trace) string {
	if run.Fault != nil { // of a teacher's reference
		return words.Error(run.Fault)
	}
	texts := report.Texts(run.Results)
	for i, value := range run.Results {
		if !m.exercise.Number && !value.Type.Signed && !value.Type.IsBool() {
			texts[i] = value.Hex()
		}
	}
	return words.Quote(strings.Join(texts, ", "))
}

func (m *marker) printRows(rows []markRecord) error {
	switch {
	case m.csv:
		return m.printCSV(rows)
	case !m.console.json:
		m.printTable(rows)
		return nil
	}
	for _, row := range rows {
		if err := printJSON(m.console, row); err != nil {
			return err
		}
	}
	return nil
}

func (m *marker) printCSV(rows []markRecord) error {
	table := [][]string{{"file", "id", "passed", "outcome", "operations", "par", "counted", "remark"}}
	for _, r := range rows {
		operations := ""
		if r.isCounted() {
			operations = strconv.Itoa(r.Operations)
		}
		table = append(table, []string{
			report.TextCell(r.File), report.TextCell(r.ID), strconv.FormatBool(r.Passed), string(r.Outcome),
			operations, strconv.Itoa(r.Par), string(r.Counted), report.TextCell(r.Remark),
		})
	}
	return csv.NewWriter(m.console.out).WriteAll(table)
}

func (m *marker) printTable(rows []markRecord) {
	const widest = 60 // one long name need not push all rows aside
	width := 0
	for _, row := range rows {
		width = min(max(width, utf8.RuneCountInString(row.File)), widest)
	}
	for _, row := range rows {
		m.console.println(fmt.Sprintf("%-*s  %-9s  %s", width, row.File, words.Get("marking."+string(row.Outcome)), row.detail()))
	}
}

// detail is a pass's operations, or else the remark.
func (r markRecord) detail() string {
	switch {
	case !r.Passed:
		return words.Whole(r.Remark)
	case r.Counted == course.NoInputs:
		return words.Get("exercise.uncounted", words.Int(r.Par))
	case r.Counted == course.SomeInputs:
		return words.Count("marking.sampled", r.Operations, words.Int(r.Par))
	}
	return words.Count("marking.operations", r.Operations, words.Int(r.Par))
}
