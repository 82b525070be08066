package toyspec

import (
	"maps"

	"bitflip/bitops/trace"
	"bitflip/othello"
)

// Handle is something that a learner can change: a word to paint, or one of some choices.
type Handle struct {
	Name    string
	Bits    int   // of a word
	Choices []int // if it is no word
}

// Setting says where each handle stands. It is never changed in place.
type Setting map[string]uint64

// Choice returns where a handle that has choices stands.
func (s Setting) Choice(name string) int { return int(s[name]) }

// With returns s with one handle moved.
func (s Setting) With(name string, value uint64) Setting {
	moved := maps.Clone(s)
	moved[name] = value
	return moved
}

// Values are a toy's, by name. One that cannot be computed, such as a quotient by zero, is absent.
type Values map[string]trace.Value

// Model is a checked toy. Nothing in it changes after Load.
type Model struct {
	Spec     Spec
	Position othello.Position
	Bits     int // the width of its words
	Handles  []Handle
	Start    Setting
	Rows     []Row // those of the key show

	compute func(Setting) Values // the kind's own values, from which the rows follow
	goal    *formula
	outset  Setting // where the search for the goal starts
}

// Row is a value that a toy shows under its own.
type Row struct {
	Label   string // its name in Values
	formula *formula
}

// Load checks a toy for a page's board. Only Solve finds out whether its goal can be reached.
func Load(spec Spec, position othello.Position) (*Model, error) {
	kind, err := spec.rules()
	if err != nil {
		return nil, err
	}
	m := &Model{Spec: spec, Position: position, Bits: position.Size.Cells(), Start: Setting{}}
	for _, step := range []func(*Model) error{kind.build, (*Model).loadRows, (*Model).loadGoal, (*Model).loadSolution} {
		if err := step(m); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// Size returns the board that the toy's squares are named on.
func (m *Model) Size() othello.Size {
	if m.Bits == othello.Eight.Cells() {
		return othello.Eight
	}
	return othello.Four
}

// Handle returns the handle with a name, or one that has neither bits nor choices.
func (m *Model) Handle(name string) Handle {
	for _, handle := range m.Handles {
		if handle.Name == name {
			return handle
		}
	}
	return Handle{}
}

// Values works out all that follows from a setting.
func (m *Model) Values(setting Setting) Values {
	values := m.compute(setting)
	for _, row := range m.Rows {
		row.formula.store(values, row.Label)
	}
	return values
}

// Meets reports whether a setting reaches the goal.
func (m *Model) Meets(setting Setting) bool {
	if m.goal == nil {
		return !maps.Equal(setting, m.Start)
	}
	met, err := m.goal.on(m.Values(setting))
	return err == nil && met.Bits != 0
}

func (m *Model) addWord(name string, bits int, start uint64) {
	m.Handles = append(m.Handles, Handle{Name: name, Bits: bits})
	m.Start[name] = start
}

func (m *Model) addChoice(name string, choices []int, start int) {
	m.Handles = append(m.Handles, Handle{Name: name, Choices: choices})
	m.Start[name] = uint64(start)
}

// between lists the numbers from low to high, both included.
func between(low, high int) (all []int) {
	for n := low; n <= high; n++ {
		all = append(all, n)
	}
	return all
}

func (m *Model) loadRows() error {
	for _, shown := range m.Spec.Show {
		label, expression := labelled(shown)
		values := m.Values(m.Start)
		if _, taken := values[label]; taken {
			return refuse("show", "name", label)
		}
		formula, err := m.formula(expression, values)
		if err != nil {
			return inKey("show", err)
		}
		m.Rows = append(m.Rows, Row{label, formula})
	}
	return nil
}

func (m *Model) loadGoal() (err error) {
	if m.Spec.Goal == "" {
		return nil
	}
	m.goal, err = m.formula(m.Spec.Goal, m.Values(m.Start))
	switch {
	case err != nil:
		return inKey("goal", err)
	case !m.goal.fn.Results[0].Type.IsBool():
		return refuse("goal", "no-condition", "")
	case m.Meets(m.Start):
		return refuse("goal", "true-at-first", "")
	}
	return nil
}
