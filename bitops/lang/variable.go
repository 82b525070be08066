package lang

import (
	"go/ast"
	"go/types"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// table is a package variable.
type table struct {
	shape *flat.Shape
	cells []func() []uint64 // for each part
}

func fixed(cells []uint64) func() []uint64 { return func() []uint64 { return cells } }

func newTable(shape *flat.Shape) *table {
	t := &table{shape: shape}
	for _, part := range shape.Parts() {
		t.cells = append(t.cells, fixed(make([]uint64, part.Type.Cells())))
	}
	return t
}

// value names a table. A scalar is a constant, or while it may change a table of one cell.
func (t *table) value(changing bool) flat.Value {
	v := flat.Value{Shape: t.shape}
	for i, part := range t.shape.Parts() {
		e := &ir.Expr{Kind: ir.Table, Type: part.Type, Cells: t.cells[i]}
		switch {
		case part.Type.IsArray():
		case changing:
			e.Type = &ir.Type{Elem: part.Type, Len: 1}
			e = &ir.Expr{Kind: ir.Index, Type: part.Type, Args: []*ir.Expr{e, {Kind: ir.Const, Type: intType}}}
		default:
			e = &ir.Expr{Kind: ir.Const, Type: part.Type, Bits: t.cells[i]()[0]}
		}
		v.Parts = append(v.Parts, e)
	}
	return v
}

// table returns the package variable that a name stands for.
func (l *lowering) table(object types.Object, name *ast.Ident) *table {
	if l.loaded[object] == nil {
		l.loaded[object] = l.load(object, name)
	}
	return l.loaded[object]
}

func (l *lowering) load(object types.Object, name *ast.Ident) *table {
	initial, untouched := l.tables[object], l.isUntouched(object)
	if isSlice(object.Type()) && l.opened != nil && !l.atStartUp {
		return l.built(object, name)
	}
	if isSlice(object.Type()) && l.atStartUp && initial == nil {
		if t := l.madeTable(object, name); t != nil {
			return t
		}
	}
	shape := l.shapeOf(object.Type(), name)
	parts := shape.Parts()
	bound, isBound := l.bound[name.Name]
	switch {
	case isBound && initial == nil && untouched && parts[0].Path == "" && bound.fits(parts[0].Type):
		return &table{shape, []func() []uint64{bound.cells}}
	case l.atStartUp:
		return l.blankTable(shape, name)
	case untouched:
		t := newTable(shape)
		if initial == nil || (parts[0].Path == "" && l.fillTable(t.cells[0](), initial)) {
			l.reserve(shape.Cells(), name)
			return t
		}
	}
	return l.built(object, name)
}

// isUntouched reports whether a variable keeps its initial value. It refuses one that may change after start-up.
func (l *lowering) isUntouched(object types.Object) bool {
	if l.opened == nil {
		if write := l.written[object]; write != nil {
			panic(l.refuse(TableWritten, write, object.Name()))
		}
		return true
	}
	writes := unwind.Must(l.opened.writesTo(l.opened.homes[object.Name()][0], object))
	for _, write := range writes {
		if !l.atStartUp && (write.deferred || l.opened.later[write.by]) {
			panic(l.refuse(TableWritten, write.at, object.Name()))
		}
	}
	return writes == nil
}

// built returns a variable as start-up leaves it.
func (l *lowering) built(object types.Object, name *ast.Ident) *table {
	if l.opened == nil || l.opened.source.Tabulate == nil {
		var at ast.Node = name
		if l.tables[object] != nil {
			at = l.tables[object]
		}
		panic(l.refuse(TableComputed, at, name.Name))
	}
	t := unwind.Must(l.opened.build(name.Name))
	l.reserve(t.shape.Cells(), name)
	return t
}

// fillTable stores the constants of a literal, and reports whether it holds nothing else.
func (l *lowering) fillTable(cells []uint64, e ast.Expr) bool {
	if l.info.Types[e].Value != nil {
		cells[0] = l.expr(e).Bits
		return true
	}
	literal, ok := ast.Unparen(e).(*ast.CompositeLit)
	if !ok {
		return false
	}
	size := l.typeOf(l.info.TypeOf(literal), literal).Elem.Cells()
	indexes, values := l.elements(literal)
	for i, index := range indexes {
		if !l.fillTable(cells[index*size:], values[i]) {
			return false
		}
	}
	return true
}
