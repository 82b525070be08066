package lang

import (
	"errors"
	"fmt"
	"strconv"
	"sync"
	"unicode/utf8"

	"bitflip/bitops/internal/c"
	"bitflip/bitops/internal/ir"
)

// cCode is a C file as Code.
type cCode struct {
	program  *c.Program
	lowering sync.Mutex
}

func openC(source Source) (Code, error) {
	program, err := c.Open(cSource(source))
	if err != nil {
		return nil, fromC(err)
	}
	return &cCode{program: program}, nil
}

func (code *cCode) Names() []string { return code.program.Names() }

func (code *cCode) Func(name string) (*Func, error) {
	code.lowering.Lock()
	defer code.lowering.Unlock()
	fn, err := code.program.Func(name)
	return fn, fromC(err)
}

func (code *cCode) Answer(name string) (*Func, error) {
	code.lowering.Lock()
	defer code.lowering.Unlock()
	fn, err := code.program.Answer(name)
	return fn, fromC(err)
}

// CExpression is Expression for C, with words of so many bits. It ignores the source's Name and Folder.
func CExpression(source Source, width int, isWord func(name string) bool) (*Func, error) {
	return TypedCExpression(source, allOfType("uint"+strconv.Itoa(width)+"_t", isWord))
}

// TypedCExpression is TypedExpression for C.
func TypedCExpression(source Source, typeOf func(name string) string) (*Func, error) {
	source.Name, source.Folder = "", nil
	fn, err := c.Expression(cSource(source), typeOf)
	return fn, fromC(err)
}

func cSource(source Source) c.Source {
	converted := c.Source{
		File:   &ir.File{Name: source.Name, Text: source.Text, Language: source.Language},
		Folder: source.Folder, Wrapv: source.Wrapv, Tabulate: source.Tabulate,
		MaxBytes: MaxFolderBytes, MaxFiles: MaxFolderFiles,
	}
	if source.Tabulate == nil {
		converted.Tabulate = func(fn *Func) ([][]uint64, error) { return nil, &Error{TableComputed, fn.Span, fn.Span.Text()} }
	}
	converted.Kernel = func(name string) *Func {
		if fn := source.supplied(name); fn != nil {
			return fn
		}
		if source.Kernels == nil {
			return nil
		}
		kernel, err := source.Kernels.Func(name)
		if err != nil {
			return nil
		}
		return kernel
	}
	return converted
}

func fromC(err error) error {
	fault, ok := errors.AsType[*c.Error](err)
	if !ok {
		return err
	}
	char, _ := utf8.DecodeRuneInString(fault.Detail)
	if _, known := plainFor(char); known && fault.Problem == c.Foreign {
		return &Error{Problem: Lookalike, Span: fault.Span, Detail: fmt.Sprintf("%U", char)}
	}
	return &Error{Problem: Problem(fault.Problem), Span: fault.Span, Detail: fault.Detail}
}
