package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/report"
	"bitflip/views/internal/words"
)

type traceRecord struct {
	Results []string     `json:"results"`
	Outputs []string     `json:"outputs,omitempty"` // the parameters that the last results give back
	Steps   []stepRecord `json:"steps"`
}

type stepRecord struct {
	Expr     string `json:"expr"`
	Value    string `json:"value"`
	Type     string `json:"type"`
	Function string `json:"function"`
	Line     int    `json:"line"`
	File     string `json:"file,omitempty"` // if it is not that of the function traced
	Implicit bool   `json:"implicit,omitempty"`
}

func (c *console) traceCommand() *cobra.Command {
	var in *codeInput
	cmd := command("trace", "trace", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) == 0 {
			return errors.New(words.Get("cli.which-kernel"))
		}
		kernel, err := c.findKernel(in, args[0])
		if err != nil {
			return err
		}
		values, err := parseArguments(kernel, args[1:])
		if err != nil {
			return err
		}
		e := kernel.Explain(values, othello.Black)
		if !c.json {
			c.println(strings.TrimSuffix(report.Trace(e), "\n"))
		} else if e.Fault == nil {
			return printJSON(c, newTraceRecord(e))
		}
		if e.Fault != nil {
			return faultStatus(words.FileOf(kernel.Func.Span), e.Fault)
		}
		return nil
	})
	in = addCodeFlags(cmd)
	return cmd
}

func faultStatus(home string, fault *trace.Fault) error {
	if fault.IsLimit() {
		return &exit{undecided, words.Elsewhere(home, fault)}
	}
	return words.Elsewhere(home, fault)
}

func (c *console) findKernel(in *codeInput, name string) (*tutorials.Kernel, error) {
	if path, function, isOwn := splitName(name); isOwn {
		found, err := c.choose(context.Background(), in, path, function)
		if err != nil {
			return nil, c.advise(err)
		}
		return in.ordered(tutorials.Own(found.functions[0])), nil
	}
	if kernel := tutorials.Find(name); kernel != nil {
		return in.ordered(kernel), nil
	}
	return nil, errors.New(words.Get("cli.no-kernel", words.Quote(name)))
}

func parseArguments(kernel *tutorials.Kernel, texts []string) ([]trace.Value, error) {
	fn := kernel.Func
	if len(texts) != len(fn.Params) {
		return nil, errors.New(words.Count("cli.arguments", len(fn.Params), words.Quote(signature(fn)), words.Int(len(texts))))
	}
	values := make([]trace.Value, len(texts))
	for i, text := range texts {
		var err error
		values[i], err = kernel.Argument(i, text, tutorials.SizeFor(fn).Start())
		if err != nil {
			return nil, errors.New(words.Get("cli.argument", words.Quote(fn.Params[i].Name), words.Error(err)))
		}
	}
	return values, nil
}

func newTraceRecord(e *tutorials.Explanation) traceRecord {
	record := traceRecord{Results: report.Texts(e.Results), Steps: []stepRecord{}}
	for _, result := range e.Func.Results {
		if result.Output != "" {
			record.Outputs = append(record.Outputs, result.Output)
		}
	}
	lines := map[lang.Span]int{}
	for _, step := range e.Steps {
		if step.IsStatement() {
			continue
		}
		if lines[step.Span] == 0 {
			lines[step.Span], _ = step.Span.LineCol()
		}
		operation := stepRecord{
			Expr: words.Plain(report.Label(&step), 400), Value: step.Result.Hex(), Type: step.Result.Type.Name,
			Function: step.Call.Func.Name, Line: lines[step.Span], Implicit: step.Implicit,
		}
		if file := words.FileOf(step.Span); file != words.FileOf(e.Func.Span) && e.IsOwn(step.Call) {
			operation.File = file
		}
		record.Steps = append(record.Steps, operation)
	}
	return record
}
