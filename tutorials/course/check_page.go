package course

import (
	"errors"
	"go/parser"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"bitflip/internal/toyspec"
	"bitflip/othello"
	"bitflip/tutorials"
)

// What fits on a page.
const mostRows, mostChoices = 5, 6

// takes lists the keys that an action needs, and after a bar those that it may have besides commonKeys.
var takes = map[Action]string{
	ClickBits:   "answer | show mark slips why fields tied boards vary",
	Paint:       "answer | show mark slips why fields tied boards vary",
	TypeHex:     "answer | show mark slips why fields tied",
	TypeCount:   "answer | show mark slips why fields tied stage",
	Choose:      "choices | show mark fields stage kernel c inputs",
	PickMove:    "| mark",
	Step:        "| kernel c inputs",
	Predict:     "| kernel c inputs",
	Write:       "exercise |",
	Play:        "|",
	Ask:         "challenge |",
	WritePlayer: "challenge |",
}

var commonKeys = []string{"do", "board", "hints", "beside"}

func (c checker) page(p *Page, at pagePlaces) {
	task := p.Task
	if !c.passes(func() { c.taskKeys(task, at.task) }) {
		return
	}
	position, ok := c.board(at.task.key("board"), task.Board)
	if !ok {
		return
	}
	c.picture(task, at.task, position)
	c.choices(task, at.task)
	if task.Challenge != nil {
		c.challenge(task, at.task)
	}
	if p.Toy != nil {
		c.toy(*p.Toy, at.toy, position)
	}
	if !c.passes(func() { c.values(p, at, position) }) {
		return
	}
	for _, board := range task.Boards {
		if other, ok := c.board(at.task.key("boards"), board); ok && other.Size != position.Size {
			c.note(at.task.key("boards"), "other-size", "")
		} else if ok {
			c.values(p, at, other)
		}
	}
}

func (c checker) taskKeys(task Task, at place) {
	needed, optional, known := strings.Cut(takes[task.Do], "|")
	if !known {
		c.note(at.key("do"), "action", string(task.Do))
		return
	}
	for field, value := range reflect.ValueOf(task).Fields() {
		key := strings.ToLower(field.Name)
		isNeeded := slices.Contains(strings.Fields(needed), key)
		switch {
		case value.IsZero() && isNeeded:
			c.note(at, "missing", key)
		case !value.IsZero() && !isNeeded && !slices.Contains(append(strings.Fields(optional), commonKeys...), key):
			c.note(at.key(key), "idle-key", key)
		}
	}
	if (task.Do == Step || task.Do == Predict) && task.Kernel == "" && task.C == "" {
		c.note(at, "missing", "kernel")
	}
}

func (c checker) board(at place, text string) (position othello.Position, ok bool) {
	game, err := readBoard(text)
	if err != nil {
		c.blame(at, "board", "", err)
		return position, false
	}
	return game.End(), true
}

// picture checks what stands under the text: a stepper, a tree, a search or a lab.
func (c checker) picture(task Task, at place, position othello.Position) {
	kernel, err := task.Stepped()
	isLike := func(ours *Page) bool {
		return ours.Task.Beside == task.Beside && (kernel == nil || (ours.Task.Kernel == task.Kernel && task.C == ""))
	}
	usesTree := task.Stage == "tree" || strings.HasPrefix(task.Stage, "search")
	switch {
	case err != nil && task.C != "":
		c.refuseCode(at, "c", err)
	case err != nil:
		c.note(at.key("kernel"), "no-kernel", task.Kernel)
	case kernel != nil && task.Stage != "":
		c.note(at.key("stage"), "idle-key", "stage")
	case task.Beside != "" && !slices.ContainsFunc(c.course.base.Pages(), isLike): // a lab has inputs only for its own kernels
		c.note(at.key("beside"), "beside", task.Beside)
	case c.host.CheckTask != nil && c.host.CheckTask(task) != nil:
		c.note(at.key("stage"), "stage", task.Stage)
	case usesTree && position.Size != othello.Four:
		c.note(at.key("board"), "no-tree", "")
	case task.Do == PickMove && position.Legal() == 0:
		c.note(at.key("board"), "no-move", "")
	case task.Do == PickMove && position.Empties() > mostEmpties:
		c.note(at.key("board"), "too-early", strconv.Itoa(mostEmpties))
	case kernel != nil && task.Inputs == nil && task.Beside == "":
		c.inputs(at.key("kernel"), kernel, kernel.Inputs, position)
	case kernel != nil:
		c.inputs(at, kernel, task.Inputs, position)
	}
}

func (c checker) inputs(at place, kernel *tutorials.Kernel, inputs []string, position othello.Position) {
	if inputs == nil {
		return
	}
	if len(inputs) != len(kernel.Func.Params) {
		c.note(at.key("inputs"), "input-count", strconv.Itoa(len(kernel.Func.Params)))
	} else if _, err := kernel.Arguments(inputs, position); err != nil {
		c.blame(at.key("inputs"), "code", "inputs", err)
	}
}

func (c checker) choices(task Task, at place) {
	right := 0
	for _, choice := range task.Choices {
		c.require(at, "say", choice.Say)
		c.noHoles(at, choice.Say+"\n"+choice.Why)
		if choice.Right {
			right++
		} else if choice.Why == "" {
			c.note(at.find(choice.Say), "missing", "why")
		}
	}
	if task.Do == Choose && (right != 1 || len(task.Choices) < 2 || len(task.Choices) > mostChoices) {
		c.note(at.key("choices"), "choices", strconv.Itoa(mostChoices))
	}
}

func (c checker) toy(spec toyspec.Spec, at place, position othello.Position) {
	model, err := toyspec.Load(spec, position)
	if err == nil {
		_, err = model.Solve()
	}
	if e, isToys := errors.AsType[*toyspec.Error](err); isToys {
		c.blame(at.key(e.Key), "code", e.Key, e)
	} else {
		c.adopt(at, err)
	}
}

// values works out a page's text, rows and answers on a board.
func (c checker) values(p *Page, at pagePlaces, position othello.Position) {
	task := p.Task
	for _, text := range slices.Concat([]string{p.invitation, p.discovery, p.question, p.explanation}, task.Hints) {
		c.text(at.whole, position, text)
	}
	c.holes(at.task, position, task.Why)
	if len(task.Show) > mostRows {
		c.note(at.task.key("show"), "rows", strconv.Itoa(mostRows))
	}
	for _, shown := range task.Show {
		_, expression := labelled(shown)
		c.word(at.task.key("show").find(shown), position, task.Fields, expression)
	}
	if task.Mark != "" {
		c.word(at.task.key("mark"), position, 0, task.Mark)
	}
	if task.Vary != "" && !strings.Contains(task.Answer, task.Vary) {
		c.note(at.task.key("vary"), "vary", task.Vary)
	} else if task.Vary != "" {
		c.word(at.task.key("vary"), position, 0, task.Vary)
	}
	if task.Answer != "" {
		c.answers(task, at.task, position)
	}
}

// word checks an expression that is drawn as a row of bits.
func (c checker) word(at place, position othello.Position, fields int, expression string) {
	f := filler{ctx: c.ctx, position: position}
	value := f.value(expression)
	switch {
	case !c.adopt(at, f.err):
	case value.Type.IsBool():
		c.note(at, "no-word", expression)
	case fields < 0 || (fields > 0 && value.Type.Width%fields != 0):
		c.note(at, "fields", strconv.Itoa(value.Type.Width))
	}
}

func (c checker) answers(task Task, at place, position othello.Position) {
	f := filler{ctx: c.ctx, position: position}
	answer, expression := f.answer(task, task.Answer), f.expression(task.Answer)
	if !c.adopt(at.key("answer"), f.err) {
		return
	}
	if _, err := parser.ParseExpr(expression); err != nil { // as the reason for a miss is read from it
		c.note(at.key("answer"), "no-word", expression)
	} else if task.Do != TypeCount {
		c.word(at.key("answer"), position, task.Fields, expression)
	}
	for _, slip := range task.Slips {
		here, f := at.key("slips").find(slip.Gives), filler{ctx: c.ctx, position: position}
		c.require(here, "say", slip.Say)
		c.holes(at, position, slip.Say)
		if gives := f.answer(task, slip.Gives); c.adopt(here, f.err) && gives.Bits == answer.Bits {
			c.note(here, "slip", slip.Gives)
		}
	}
}
