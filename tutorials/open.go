package tutorials

import (
	"context"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
)

// Open reads a learner's code, which may call the kernels. Building its tables ends with ctx.
func Open(ctx context.Context, source lang.Source) (lang.Code, error) {
	return lang.Open(equipped(ctx, source))
}

// CExpression is Expression for C.
func CExpression(ctx context.Context, text string, size othello.Size, wrapv bool) (*lang.Func, error) {
	source := lang.Source{Text: text, Language: lang.C, Wrapv: wrapv}
	return lang.CExpression(equipped(ctx, source), size.Cells(), func(name string) bool { return isName(name, size) })
}

func equipped(ctx context.Context, source lang.Source) lang.Source {
	source.Kernels = shipped().program
	source.Tabulate = func(fn *lang.Func) ([][]uint64, error) { return trace.Tabulate(ctx, fn) }
	return source
}
