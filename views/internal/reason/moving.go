package reason

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"math/bits"

	"bitflip/tutorials"
)

// origin returns the operand of an expression that only moves bits about, and the bit of it that lands on one. That is -1 if none does.
func (q Question) origin(e ast.Expr, bit int) (operand ast.Expr, from int) {
	switch e := ast.Unparen(e).(type) {
	case *ast.BinaryExpr:
		if isShift(e) {
			return e.X, q.shiftedFrom(e, bit)
		}
	case *ast.CallExpr:
		if origins := q.origins(e); origins != nil {
			return e.Args[0], origins[bit]
		}
	}
	return nil, -1
}

func (q Question) shiftedFrom(e *ast.BinaryExpr, bit int) int {
	count, ok := q.value(e.Y)
	from, top := bit+int(count), q.Answer.Type.Width-1
	if e.Op == token.SHL {
		from = bit - int(count)
	}
	switch {
	case !ok || from < 0:
		return -1
	case from > top && q.Answer.Type.Signed:
		return top
	case from > top:
		return -1
	}
	return from
}

// origins finds where a function of one word, such as a mirror, takes each bit from. It is nil if the function does more than move them.
func (q Question) origins(call *ast.CallExpr) []int {
	name := types.ExprString(call.Fun)
	if len(call.Args) != 1 {
		return nil
	}
	origins, known := q.moves[name]
	if !known {
		origins = q.probe(name)
		q.moves[name] = origins
	}
	x, _ := q.value(call.Args[0])
	result, ok := q.value(call)
	for bit, from := range origins {
		ok = ok && (result>>bit&1 != 0) == (from >= 0 && x>>from&1 != 0)
	}
	if !ok {
		return nil
	}
	return origins
}

// probe calls a function on each single bit.
func (q Question) probe(name string) []int {
	origins := make([]int, q.Answer.Type.Width)
	for bit := range origins {
		origins[bit] = -1
	}
	for from := range origins {
		image, err := tutorials.Evaluate(fmt.Sprintf("%s(%#x)", name, uint64(1)<<from), q.Position)
		to := bits.TrailingZeros64(image.Bits)
		switch {
		case err == nil && image.Bits == 0:
		case err != nil || image.Bits != 1<<to || to >= len(origins) || origins[to] >= 0:
			return nil
		default:
			origins[to] = from
		}
	}
	return origins
}
