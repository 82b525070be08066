package toyspec

import (
	"go/token"
	"slices"
	"strconv"
)

// Painted returns the names of the words that a learner can paint.
func (m *Model) Painted() (names []string) {
	for _, handle := range m.Handles {
		if handle.Bits > 0 {
			names = append(names, handle.Name)
		}
	}
	return names
}

// Operation spells what a Words toy computes with one of its operators.
func (m *Model) Operation(operator int) string {
	names := m.Painted()
	return names[0] + " " + m.Spec.Operators[operator] + " " + names[1]
}

func buildWords(m *Model) error {
	if err := m.setBits(8, 16, 32, 64); err != nil {
		return err
	}
	if m.Spec.Fields < 0 || (m.Spec.Fields > 0 && m.Bits%m.Spec.Fields != 0) {
		return refuse("fields", "fields", strconv.Itoa(m.Bits))
	}
	if err := m.addWords(); err != nil {
		return err
	}
	names := m.Painted()
	m.compute = func(s Setting) Values {
		values := Values{}
		for _, name := range names {
			values[name] = m.word(s[name])
		}
		return values
	}
	if m.Spec.Operators == nil {
		return nil
	}
	return m.addOperators()
}

func (m *Model) addWords() error {
	if len(m.Spec.Words) == 0 {
		return refuse("words", "no-words", "")
	}
	for _, given := range m.Spec.Words {
		name, expression := labelled(given)
		if !token.IsIdentifier(name) || slices.Contains(append(m.Painted(), "operator", "result"), name) {
			return refuse("words", "name", name)
		}
		word, err := m.constant(expression)
		if err != nil {
			return inKey("words", err)
		}
		m.addWord(name, m.Bits, word)
	}
	return nil
}

func (m *Model) addOperators() error {
	if len(m.Spec.Words) != 2 || len(m.Spec.Operators) == 0 {
		return refuse("operators", "operators", "")
	}
	operands := m.compute
	var operations []*formula
	for i := range m.Spec.Operators {
		operation, err := m.formula(m.Operation(i), operands(m.Start))
		if err != nil {
			return inKey("operators", err)
		}
		operations = append(operations, operation)
	}
	m.addChoice("operator", between(0, len(operations)-1), 0)
	m.compute = func(s Setting) Values {
		values := operands(s)
		values["operator"] = number(s.Choice("operator"))
		operations[s.Choice("operator")].store(values, "result")
		return values
	}
	return nil
}
