package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

type traceRecord struct {
	Results []string     `json:"results"`
	Steps   []stepRecord `json:"steps"`
}

type stepRecord struct {
	Expr     string `json:"expr"`
	Value    string `json:"value"`
	Type     string `json:"type"`
	Function string `json:"function"`
	Line     int    `json:"line"`
}

func (c *console) traceCommand() *cobra.Command {
	return command("trace", "trace", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) == 0 {
			return errors.New(words.Get("cli.which-kernel"))
		}
		fn, err := c.findFunction(args[0])
		if err != nil {
			return err
		}
		values, err := parseArguments(fn, args[1:])
		if err != nil {
			return err
		}
		e := tutorials.Explain(fn, values, othello.Black)
		if !c.json {
			c.printTrace(e)
		} else if e.Fault == nil {
			return printJSON(c, newTraceRecord(e.Trace))
		}
		switch {
		case e.Fault == nil:
			return nil
		case e.Fault.IsLimit():
			return &exit{undecided, e.Fault}
		}
		return e.Fault
	})
}

func (c *console) findFunction(name string) (*lang.Func, error) {
	if colon := strings.LastIndexByte(name, ':'); colon > 0 {
		found, err := c.functions(name[:colon], name[colon+1:])
		return append(found, nil)[0], err
	}
	if kernel := tutorials.Find(name); kernel != nil {
		return kernel.Func, nil
	}
	return nil, errors.New(words.Get("cli.no-kernel", words.Quote(name)))
}

func parseArguments(fn *lang.Func, texts []string) ([]trace.Value, error) {
	if len(texts) != len(fn.Params) {
		return nil, errors.New(words.Count("cli.arguments", len(fn.Params), words.Quote(signature(fn)), words.Int(len(texts))))
	}
	values := make([]trace.Value, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = tutorials.ParseInput(text, fn.Params[i].Type, tutorials.SizeFor(fn).Start()); err != nil {
			return nil, errors.New(words.Get("cli.argument", words.Quote(fn.Params[i].Name), words.Error(err)))
		}
	}
	return values, nil
}

func texts(values []trace.Value) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.String()
	}
	return all
}

func newTraceRecord(t *trace.Trace) traceRecord {
	record := traceRecord{Results: texts(t.Results), Steps: []stepRecord{}}
	lines := map[lang.Span]int{}
	for _, step := range t.Steps {
		if step.IsStatement() {
			continue
		}
		if lines[step.Span] == 0 {
			lines[step.Span], _ = step.Span.LineCol()
		}
		record.Steps = append(record.Steps, stepRecord{
			words.Plain(step.Span.Text(), 400), step.Result.Hex(), step.Result.Type.Name, step.Call.Func.Name, lines[step.Span],
		})
	}
	return record
}

// printTrace writes each statement with its operations as rows of bits, then its sentence.
func (c *console) printTrace(e *tutorials.Explanation) {
	width := 0
	for _, step := range e.Steps {
		if step.Result.Type != nil && step.Result.Type.Name != "int" {
			width = max(width, step.Result.Type.Width)
		}
	}
	shown := map[int]bool{} // the statements whose source has been printed
	for i, step := range e.Steps {
		if owner := e.Steps[step.Owner]; !shown[step.Owner] {
			c.println(words.Quote(owner.Span.Text()))
			shown[step.Owner] = true
		}
		if !step.IsStatement() {
			c.printOperation(&step, width)
			continue
		}
		for j, operand := range step.Operands {
			if step.Kind == trace.Enter {
				c.printRow(step.Call.Func.Params[j].Name, operand.Value, width)
			} else if operand.From < 0 {
				c.printRow(operand.Span.Text(), operand.Value, width)
			}
		}
		c.println("    " + strings.ReplaceAll(words.Plain(e.Sentence(i), 400), "\u00a0", " ") + "\n")
	}
	if e.Fault == nil {
		c.println(words.Get("cli.results", strings.Join(texts(e.Results), ", ")))
	}
}

func (c *console) printOperation(step *trace.Step, width int) {
	for i, operand := range step.Operands {
		if operand.From < 0 && (i == 0 || !step.Op.IsShift()) {
			c.printRow(operand.Span.Text(), operand.Value, width)
		}
	}
	c.printRow(step.Span.Text(), step.Result, width)
}

// printRow writes a value as bits that end under those of the other rows.
func (c *console) printRow(label string, value trace.Value, width int) {
	const labelWidth = 36
	bits, number := value.String(), ""
	if t := value.Type; !t.IsArray() && !t.IsBool() && (t.Name != "int" || width == 64) {
		var nibbles []string
		for at := t.Width - 4; at >= 0; at -= 4 {
			nibbles = append(nibbles, fmt.Sprintf("%04b", value.Bits>>at&0xf))
		}
		bits, number = strings.Join(nibbles, " "), value.Hex()+"  "+value.String()
	}
	c.println(fmt.Sprintf("    %*s  %*s  %s", labelWidth, words.Plain(label, labelWidth), max(width*5/4-1, 0), bits, number))
}
