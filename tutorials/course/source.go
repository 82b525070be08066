package course

import (
	"context"
	"fmt"
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/tutorials"
)

// Stepped returns the function that a task steps: a kernel, or the one that its C defines. It is nil if there is neither.
func (t Task) Stepped() (*tutorials.Kernel, error) {
	if t.C != "" {
		return kernelInC(t.C)
	}
	kernel := tutorials.Find(t.Kernel)
	if kernel == nil && t.Kernel != "" {
		return nil, fmt.Errorf("no kernel is called %q", t.Kernel)
	}
	return kernel, nil
}

func kernelInC(text string) (*tutorials.Kernel, error) {
	code, err := tutorials.Open(context.Background(), lang.Source{Text: text, Language: lang.C})
	if err != nil {
		return nil, err
	}
	names := code.Names()
	if len(names) != 1 {
		return nil, &Mistake{Problem: "one-function", Detail: strconv.Itoa(len(names))}
	}
	fn, err := code.Func(names[0])
	if err != nil {
		return nil, err
	}
	return tutorials.Own(fn), nil
}
