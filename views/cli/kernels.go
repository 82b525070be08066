package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bitflip/bitops/lang"
	"bitflip/tutorials"
)

type kernelRecord struct {
	Name    string        `json:"name"`
	Title   string        `json:"title"`
	Summary string        `json:"summary"`
	Params  []paramRecord `json:"params"`
	Results []string      `json:"results"`
}

type paramRecord struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

func (c *console) kernelsCommand() *cobra.Command {
	return command("kernels", "kernels", cobra.NoArgs, func([]string) error {
		for _, kernel := range tutorials.Kernels() {
			if !c.json {
				c.println(fmt.Sprintf("%-34s %s", signature(kernel.Func), kernel.Title))
				continue
			}
			record := kernelRecord{Name: kernel.Name, Title: kernel.Title, Summary: kernel.Summary}
			for _, param := range kernel.Func.Params {
				record.Params = append(record.Params, paramRecord{param.Name, param.Type.Name})
			}
			for _, result := range kernel.Func.Results {
				record.Results = append(record.Results, result.Type.Name)
			}
			if err := printJSON(c, record); err != nil {
				return err
			}
		}
		return nil
	})
}

// signature writes a function's name and parameters, as Go groups them.
func signature(fn *lang.Func) string {
	params := make([]string, len(fn.Params))
	for i, param := range fn.Params {
		params[i] = param.Name
		if i == len(params)-1 || fn.Params[i+1].Type.Name != param.Type.Name {
			params[i] += " " + param.Type.Name
		}
	}
	return fn.Name + "(" + strings.Join(params, ", ") + ")"
}
