package c

import (
	"cmp"
	"maps"
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// filling is an object that a list in braces is filling: one value, or some of its members.
type filling struct {
	shape   *flat.Shape
	value   flat.Value
	members map[int]*filling
}

func (s *syntax) initialiserSpan(i *cc.Initializer) ir.Span {
	if i.Case == cc.InitializerExpr {
		return s.span(i.AssignmentExpression)
	}
	first := s.index(i)
	return join(s.tokens[first].span, s.tokens[closer(s.tokens, first)].span)
}

// initialiser returns a variable's first value. The shape is nil for auto.
func (l *lowerer) initialiser(shape *flat.Shape, i *cc.Initializer) flat.Value {
	switch {
	case i.Case == cc.InitializerExpr:
		given := l.expr(i.AssignmentExpression)
		if shape != nil && isString(shape, given) {
			return stringValue(shape, given)
		}
		return l.assignable(given, cmp.Or(shape, given.Shape))
	case shape == nil:
		panic(refuse(Unsupported, l.initialiserSpan(i)))
	}
	return l.braced(shape, i.InitializerList, l.initialiserSpan(i))
}

func (l *lowerer) braced(shape *flat.Shape, list *cc.InitializerList, span ir.Span) flat.Value {
	checkWhole(shape, span)
	leaves := leavesOf(list)
	given := map[cc.ExpressionNode]operand{}
	for i, leaf := range l.operands(leaves...) {
		given[leaves[i]] = leaf
	}
	whole := &filling{shape: shape}
	l.fill(whole, list, given)
	return whole.finish(span)
}

func leavesOf(list *cc.InitializerList) (leaves []cc.ExpressionNode) {
	for ; list != nil; list = list.InitializerList {
		if list.Initializer.Case == cc.InitializerExpr {
			leaves = append(leaves, list.Initializer.AssignmentExpression)
		} else {
			leaves = append(leaves, leavesOf(list.Initializer.InitializerList)...)
		}
	}
	return leaves
}

// fill keeps the path from the object to the member in hand, as inner braces may be left out.
func (l *lowerer) fill(whole *filling, list *cc.InitializerList, given map[cc.ExpressionNode]operand) {
	var path []int
	for rest := list; rest != nil; rest = rest.InitializerList {
		item, span := rest.Initializer, l.initialiserSpan(rest.Initializer)
		value := given[item.AssignmentExpression]
		switch {
		case rest.Designation != nil:
			path = l.designated(whole.shape, rest.Designation.DesignatorList)
		case rest != list:
			path = following(whole.shape, path, span)
		case whole.shape.Scalar == nil && !isString(whole.shape, value) && !isStructOf(whole.shape, value):
			path = []int{0}
		}
		member := whole.member(path, span)
		if item.Case != cc.InitializerExpr {
			*member = filling{shape: member.shape}
			l.fill(member, item.InitializerList, given)
			continue
		}
		for member.shape.Scalar == nil && !isString(member.shape, value) && !isStructOf(member.shape, value) {
			path = append(path, 0)
			member = whole.member(path, span)
		}
		if isString(member.shape, value) {
			member.value = stringValue(member.shape, value)
		} else {
			member.value = l.assignable(value, member.shape)
		}
	}
}

func (l *lowerer) designated(shape *flat.Shape, list *cc.DesignatorList) (path []int) {
	for ; list != nil; list = list.DesignatorList {
		var index int
		designator, span := list.Designator, l.token(list.Designator).span
		switch {
		case designator.Case == cc.DesignatorIndex && shape.Elem != nil:
			index, span = l.count(designator.ConstantExpression), l.span(designator.ConstantExpression)
		case designator.Case == cc.DesignatorField:
			name := l.token(designator.Token2)
			index, span = fieldIndex(shape, name.text), name.span
		default:
			panic(refuse(Unsupported, span))
		}
		shape = memberShape(shape, index)
		if shape == nil {
			panic(refuse(NoField, span))
		}
		path = append(path, index)
	}
	return path
}

// memberShape returns nil if there is no such member.
func memberShape(shape *flat.Shape, index int) *flat.Shape {
	switch {
	case index < 0:
	case shape.Elem != nil && (index < shape.Len || isOpen(shape)):
		return shape.Elem
	case index < len(shape.Fields):
		return shape.Fields[index].Shape
	}
	return nil
}

// following returns the path to the member after one.
func following(whole *flat.Shape, path []int, at ir.Span) []int {
	for last := len(path) - 1; last >= 0; last-- {
		parent := whole
		for _, index := range path[:last] {
			parent = memberShape(parent, index)
		}
		if memberShape(parent, path[last]+1) != nil {
			return append(path[:last:last], path[last]+1)
		}
	}
	panic(refuse(Surplus, at))
}

func (f *filling) member(path []int, at ir.Span) *filling {
	for _, index := range path {
		if f.value.Shape != nil {
			panic(refuse(Unsupported, at)) // part of a struct that was given whole
		}
		if f.members == nil {
			f.members = map[int]*filling{}
		}
		if f.members[index] == nil {
			f.members[index] = &filling{shape: memberShape(f.shape, index)}
		}
		f = f.members[index]
	}
	return f
}

func (f *filling) finish(span ir.Span) flat.Value {
	switch {
	case f.value.Shape != nil:
		return f.value
	case f.members == nil && isOpen(f.shape):
		panic(refuse(Mistyped, span))
	case f.members == nil:
		return flat.Zero(f.shape, span.Reading("0"))
	}
	var values []flat.Value
	if f.shape.Elem == nil {
		for i, field := range f.shape.Fields {
			values = append(values, cmp.Or(f.members[i], &filling{shape: field.Shape}).finish(span))
		}
		return flat.Struct(f.shape, values)
	}
	shape, indexes := f.shape, slices.Sorted(maps.Keys(f.members))
	if isOpen(shape) {
		shape = arrayOf(shape.Elem, slices.Max(indexes)+1, span)
	}
	for _, index := range indexes {
		values = append(values, f.members[index].finish(span))
	}
	return flat.Array(shape, indexes, values, span)
}

func isStructOf(shape *flat.Shape, o operand) bool {
	return shape.Fields != nil && o.Shape != nil && o.Shape.Fields != nil && !o.isPointer && shape.Same(o.Shape)
}

// isString reports whether a string literal initialises an array of characters.
func isString(shape *flat.Shape, o operand) bool {
	return o.isString && shape.Elem != nil && shape.Elem.Scalar != nil && shape.Elem.Scalar.Width == charType.Width
}

func stringValue(shape *flat.Shape, literal operand) flat.Value {
	if isOpen(shape) {
		shape = arrayOf(shape.Elem, literal.Shape.Len, literal.span)
	}
	if literal.Shape.Len-1 > shape.Len {
		panic(refuse(Surplus, literal.span))
	}
	cells := make([]uint64, shape.Len)
	copy(cells, literal.Parts[0].Cells())
	return flat.Value{Shape: shape, Parts: []*ir.Expr{table(shape.Parts()[0].Type, cells, literal.span)}}
}
