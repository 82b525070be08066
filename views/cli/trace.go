package cli

import (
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
		kernel, err := c.findKernel(args[0])
		if err != nil {
			return err
		}
		fn := kernel.Func
		values, err := parseArguments(fn, args[1:])
		if err != nil {
			return err
		}
		e := tutorials.Explain(fn, values, othello.Black)
		if !c.json {
			c.println(strings.TrimSuffix(report.Trace(e), "\n"))
		} else if e.Fault == nil {
			return printJSON(c, newTraceRecord(e.Trace))
		}
		if e.Fault != nil {
			return faultStatus(e.Fault)
		}
		return nil
	})
}

func faultStatus(fault *trace.Fault) error {
	if fault.IsLimit() {
		return &exit{undecided, fault}
	}
	return fault
}

func (c *console) findKernel(name string) (*tutorials.Kernel, error) {
	if colon := strings.LastIndexByte(name, ':'); colon > 0 {
		found, err := c.functions(name[:colon], name[colon+1:])
		if err != nil {
			return nil, c.advise(err)
		}
		return tutorials.Own(found[0]), nil
	}
	if kernel := tutorials.Find(name); kernel != nil {
		return kernel, nil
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
		values[i], err = tutorials.ParseInput(text, fn.Params[i].Type, tutorials.SizeFor(fn).Start())
		if err != nil {
			return nil, errors.New(words.Get("cli.argument", words.Quote(fn.Params[i].Name), words.Error(err)))
		}
	}
	return values, nil
}

func newTraceRecord(t *trace.Trace) traceRecord {
	record := traceRecord{Results: report.Texts(t.Results), Steps: []stepRecord{}}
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
