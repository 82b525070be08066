package course

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
	"bitflip/tutorials"
)

// Prepared is a page with all its values worked out.
type Prepared struct {
	Question, Explanation Text
	Hints                 []Text
	Rows                  []Row
	Answer                trace.Value
	Slips                 []Slip
	Position              othello.Position
	Mark                  uint64 // the squares that the question speaks of
	Expression            string // that gives the answer
	Why                   string // the rule behind an answer whose expression does not tell it
}

// Row is a value that a question shows.
type Row struct {
	Label string
	Value trace.Value
}

// Slip is a likely wrong answer: one with a sentence of its own, or one that an operator taken for another gives.
type Slip struct {
	Bits     uint64
	Say      string
	For, Did string // the operator meant, and the one applied
}

// confusions are the operators that beginners take for each other.
var confusions = [][2]string{
	{"<<", ">>"}, {">>", "<<"}, {"^", "|"}, {"&", "|"}, {"|", "&"}, {"|", "^"}, {"&^", "&"}, {"+", "^"}, {"+", "|"},
}

// Game returns what the page puts on the board.
func (p *Page) Game() notation.Game { return must(readBoard(p.Task.Board)) }

func readBoard(text string) (notation.Game, error) {
	if text == "" {
		return notation.Game{Start: othello.Start()}, nil
	}
	reading, err := notation.Read([]byte(text), notation.Options{})
	if err != nil {
		return notation.Game{}, err
	}
	return reading.Games[0], nil
}

// labelled takes "label: expression" apart. A bare expression is its own label.
func labelled(text string) (label, expression string) {
	label, expression, named := strings.Cut(text, ": ")
	if !named {
		return text, text
	}
	return label, expression
}

// Prepare works out the page's values.
func (p *Page) Prepare() (*Prepared, error) {
	f, task := filler{ctx: context.Background(), position: p.Game().End()}, p.Task
	question, hints := p.question, task.Hints
	if exercise := p.exercise; exercise != nil {
		question, hints = question+"\n"+exercise.Statement, exercise.Hints
	}
	prepared := &Prepared{Question: Markup(f.fill(question)), Explanation: Markup(f.fill(p.explanation)), Position: f.position}
	if task.Mark != "" {
		prepared.Mark = f.value(task.Mark).Bits
	}
	for _, hint := range hints {
		prepared.Hints = append(prepared.Hints, Markup(f.fill(hint)))
	}
	for _, shown := range task.Show {
		label, expression := labelled(shown)
		prepared.Rows = append(prepared.Rows, Row{label, f.value(expression)})
	}
	if task.Answer == "" {
		return prepared, f.err
	}
	prepared.Answer, prepared.Expression, prepared.Why = f.answer(task, task.Answer), f.expression(task.Answer), f.fill(task.Why)
	for _, slip := range task.Slips {
		prepared.Slips = append(prepared.Slips, Slip{Bits: f.answer(task, slip.Gives).Bits, Say: f.fill(slip.Say)})
	}
	for _, pair := range confusions {
		confused := strings.Replace(task.Answer, " "+pair[0]+" ", " "+pair[1]+" ", 1)
		if value, err := tutorials.Evaluate(confused, f.position); err == nil && task.Do != TypeCount && !value.Equal(prepared.Answer) {
			prepared.Slips = append(prepared.Slips, Slip{Bits: value.Bits, For: pair[0], Did: pair[1]})
		}
	}
	return prepared, f.err
}

// StepSlips returns the likely wrong results of one operation.
func StepSlips(op *trace.Step) (slips []Slip) {
	if op.Kind != trace.Binary || len(op.Operands) != 2 {
		return nil
	}
	x, y := op.Operands[0].Bits, op.Operands[1].Bits
	results := map[string]uint64{"<<": x << y, ">>": x >> y, "|": x | y, "&": x & y, "^": x ^ y}
	for _, pair := range confusions {
		if pair[0] == op.Op.String() {
			slips = append(slips, Slip{Bits: results[pair[1]] & op.Result.Type.Mask(), For: pair[0], Did: pair[1]})
		}
	}
	return slips
}

// filler computes the values in a page's text, and keeps the first thing that goes wrong.
type filler struct {
	ctx      context.Context
	position othello.Position
	err      error
}

func (f *filler) refuse(problem Problem, detail string, cause error) {
	if f.err == nil {
		f.err = &Mistake{Problem: problem, Detail: detail, Cause: cause}
	}
}

// mostEmpties is the most with which an 8×8 position is solved while a page opens.
const mostEmpties = 20

func (f *filler) canSolve(p othello.Position) bool {
	tooEarly := p.Empties() > mostEmpties
	if tooEarly {
		f.refuse("too-early", strconv.Itoa(mostEmpties), nil)
	}
	return !tooEarly
}

func (f *filler) value(expression string) trace.Value {
	value, err := tutorials.Evaluate(expression, f.position)
	if err != nil {
		f.refuse("expression", expression, err)
	} else if value.Type.IsArray() {
		f.refuse("no-word", expression, nil)
		return trace.Value{}
	}
	return value
}

var hole = regexp.MustCompile(`(?s)\{\{(hex|dec|bin|squares|fact|value|fits|draws|losses) (.+?)\}\}`)

func (f *filler) fill(text string) string {
	return hole.ReplaceAllStringFunc(text, func(match string) string {
		parts := hole.FindStringSubmatch(match)
		switch parts[1] {
		case "fact":
			return f.fact(parts[2])
		case "fits", "draws", "losses":
			return f.tally(parts[1], parts[2])
		case "value":
			return f.valueAfter(parts[2])
		}
		switch value := f.value(parts[2]); {
		case value.Type == nil:
			return match
		case parts[1] == "hex":
			return value.Hex()
		case parts[1] == "bin":
			return inGroups(fmt.Sprintf("%0*b", value.Type.Width, value.Bits), 4, " ")
		case parts[1] == "squares":
			return tutorials.SquareList(f.position.Size, value.Bits)
		default:
			return value.String()
		}
	})
}

func (f *filler) expression(text string) string { return strings.ReplaceAll(f.fill(text), "−", "-") }

// answer evaluates a right or a wrong answer. A number is an int, so that a learner may try a negative one.
func (f *filler) answer(task Task, expression string) trace.Value {
	expression = f.expression(expression)
	if task.Do == TypeCount {
		expression = "int(" + expression + ")"
	}
	return f.value(expression)
}

// valueAfter writes the value of the position after some moves, or after "now", for the side to move there.
func (f *filler) valueAfter(moves string) string {
	p := f.position
	for name := range strings.FieldsSeq(strings.TrimPrefix(moves, "now")) {
		move, isSquare := othello.ParseSquare(name)
		if !isSquare && name != othello.Pass.String() {
			f.refuse("no-square", name, nil)
			return moves
		}
		next, err := p.Play(move)
		if err != nil {
			f.refuse("expression", moves, err)
			return moves
		}
		p = next
	}
	if !f.canSolve(p) {
		return moves
	}
	return strings.Replace(fmt.Sprintf("%+d", solved(p)), "-", "−", 1)
}

func solved(p othello.Position) int {
	if p.Size == othello.Four {
		return solve.NewSolver(solve.Winner).Value(p)
	}
	return must(must(solve.NewEndgame(p, solve.Winner)).Best(context.Background(), p)).Value
}

func inGroups(digits string, size int, separator string) string {
	for at := len(digits) - size; at > 0; at -= size {
		digits = digits[:at] + separator + digits[at:]
	}
	return digits
}

var wholeGame = sync.OnceValue(func() *solve.Tree { return solve.NewTree(othello.Start(), solve.Winner) })

// facts are the numbers that no expression gives.
var facts = map[string]func(othello.Position) int{
	"positions": func(othello.Position) int { return wholeGame().Len() },
	"nodes":     func(othello.Position) int { return wholeGame().Root.Nodes },
	"games":     func(othello.Position) int { return wholeGame().Root.Games.Total() },
	"canonical": func(othello.Position) int { return wholeGame().Census().UpToSymmetry },
	"margin": func(p othello.Position) int {
		value := solved(p)
		return max(value, -value)
	},
	"alpha-beta": func(othello.Position) (visits int) {
		solve.AlphaBeta.Search(othello.Start(), solve.Winner, func(solve.Event) bool { visits++; return true })
		return visits / 2
	},
}

func (f *filler) fact(name string) string {
	if facts[name] == nil {
		f.refuse("no-fact", name, nil)
		return name
	}
	if name == "margin" && !f.canSolve(f.position) {
		return name
	}
	return inGroups(strconv.Itoa(facts[name](f.position)), 3, ",")
}
