package lang

import (
	"go/ast"
	"go/types"
	"strconv"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// lowering turns one function, and all that it reaches, into ir.
// A fault unwinds it by a panic that catch recovers.
type lowering struct {
	*Program
	*frame
	instances map[instanceKey]*instance
	queue     []*instance
	effects   map[*ast.FuncDecl]*effects
	loaded    map[types.Object]*table
	texts     map[string][]uint64 // constant strings that serve as tables
	cells     int

	atStartUp  bool // package variables may change
	tableCells int  // at start-up, where they have a limit of their own
	makings    map[types.Object]*making
}

// frame is the state of the function in hand.
type frame struct {
	flat.Builder
	in     *instance
	vars   map[types.Object]flat.Value
	exits  []*ir.Stmt // the enclosing loops and switches
	labels map[string]*ir.Stmt

	inShiftCount bool
	callsInOrder bool // the statement in hand has a call with a side effect, so each call becomes a statement
}

func newFrame(in *instance) *frame {
	return &frame{Builder: flat.Builder{Func: in.fn}, in: in, vars: map[types.Object]flat.Value{}, labels: map[string]*ir.Stmt{}}
}

func (p *Program) newLowering() *lowering {
	return &lowering{
		Program:   p,
		frame:     newFrame(&instance{fn: &ir.Func{}}),
		instances: map[instanceKey]*instance{},
		effects:   map[*ast.FuncDecl]*effects{},
		loaded:    map[types.Object]*table{},
		makings:   map[types.Object]*making{},
		texts:     map[string][]uint64{},
	}
}

func (p *Program) lower(decl *ast.FuncDecl) (_ *Func, err error) {
	defer unwind.Catch[*Error](&err)
	l := p.newLowering()
	if decl.Type.TypeParams != nil {
		return nil, l.refuse(Generic, decl.Name, decl.Name.Name)
	}
	chosen := l.instantiate(decl, nil, nil)
	l.finish()
	return chosen.fn, nil
}

// finish defines the functions that have been called so far, and those that they call.
func (l *lowering) finish() {
	for ; len(l.queue) > 0; l.queue = l.queue[1:] {
		l.define(l.queue[0])
	}
}

func (l *lowering) refuse(problem Problem, node ast.Node, detail string) *Error {
	return &Error{problem, l.span(node), detail}
}

// refuseText refuses a node by its own text.
func (l *lowering) refuseText(problem Problem, node ast.Node) *Error {
	return l.refuse(problem, node, l.span(node).Text())
}

func (l *lowering) unsupported(node ast.Node) *Error { return l.refuseText(Unsupported, node) }

func (l *lowering) declare(object types.Object, shape *flat.Shape, at ast.Node) flat.Value {
	l.reserveFor(shape, at)
	l.vars[object] = l.Declare(object.Name(), shape)
	return l.vars[object]
}

func (l *lowering) temporary(shape *flat.Shape, at ast.Node) flat.Value {
	l.reserveFor(shape, at)
	return l.Declare("", shape).At(l.span(at))
}

func (l *lowering) keep(v flat.Value, at ast.Node) flat.Value {
	l.reserveFor(v.Shape, at)
	return l.Keep(v, l.span(at))
}

func (l *lowering) reserveFor(shape *flat.Shape, at ast.Node) {
	if shape.Scalar == nil {
		l.reserve(shape.Cells(), at)
	}
}

func (l *lowering) reserve(cells int, at ast.Node) {
	l.cells += cells
	if l.cells > ir.MaxCells {
		panic(l.tooManyCells(at))
	}
}

func (l *lowering) tooManyCells(at ast.Node) *Error {
	return l.refuse(TooManyCells, at, strconv.Itoa(ir.MaxCells))
}
