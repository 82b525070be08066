package toyspec

import (
	"errors"
	"fmt"
	"go/token"
	"slices"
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
		return fmt.Errorf("fields must divide the word's %d bits", m.Bits)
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
		return errors.New("words must name a word to paint")
	}
	for _, given := range m.Spec.Words {
		name, expression := labelled(given)
		if !token.IsIdentifier(name) || slices.Contains(append(m.Painted(), "operator", "result"), name) {
			return fmt.Errorf("words: %s needs a name of its own", given)
		}
		word, err := m.constant(expression)
		if err != nil {
			return fmt.Errorf("words: %w", err)
		}
		m.addWord(name, m.Bits, word)
	}
	return nil
}

func (m *Model) addOperators() error {
	if len(m.Spec.Words) != 2 || len(m.Spec.Operators) == 0 {
		return errors.New("operators must be at least one, and need two words")
	}
	operands := m.compute
	var operations []*formula
	for i := range m.Spec.Operators {
		operation, err := m.formula(m.Operation(i), operands(m.Start))
		if err != nil {
			return fmt.Errorf("operators: %w", err)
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
