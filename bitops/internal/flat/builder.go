package flat

import (
	"slices"

	"bitflip/bitops/internal/ir"
)

// Builder collects a function's variables and statements. An expression with a side effect emits that as a statement,
// and leaves an expression without one.
type Builder struct {
	Func    *ir.Func
	emitted []*ir.Stmt
}

// Emit appends statements to the block in hand.
func (b *Builder) Emit(stmts ...*ir.Stmt) { b.emitted = append(b.emitted, stmts...) }

// Block returns the statements that lower emits, in place of appending them.
func (b *Builder) Block(lower func()) []*ir.Stmt {
	outer := b.emitted
	b.emitted = nil
	lower()
	block := b.emitted
	b.emitted = outer
	return block
}

// Declare adds one variable for each part of a shape. With an empty name they are hidden.
func (b *Builder) Declare(name string, shape *Shape) Value {
	v := Value{Shape: shape}
	for _, part := range shape.Parts() {
		variable := &ir.Var{Type: part.Type, Slot: len(b.Func.Vars)}
		if name != "" {
			variable.Name = name + part.Path
		}
		b.Func.Vars = append(b.Func.Vars, variable)
		v.Parts = append(v.Parts, Load(variable, ir.Span{}))
	}
	return v
}

// Assign emits an assignment that a trace stops at.
func (b *Builder) Assign(span ir.Span, targets, values []*ir.Expr) {
	b.Emit(&ir.Stmt{Kind: ir.Assign, Span: span, Targets: targets, Values: values})
}

// Store emits an assignment that the source does not spell out.
func (b *Builder) Store(span ir.Span, targets, values []*ir.Expr) {
	b.Emit(&ir.Stmt{Kind: ir.Assign, Span: span, Targets: targets, Values: values, Hidden: true})
}

// Keep evaluates a value now, and returns the hidden variables that hold it.
func (b *Builder) Keep(v Value, span ir.Span) Value {
	kept := b.Declare("", v.Shape).At(span)
	b.Store(span, kept.Parts, v.Parts)
	return kept
}

// Logical lowers x && y or x || y, where the side effects of y happen only if it is evaluated.
func (b *Builder) Logical(op ir.Op, x *ir.Expr, span ir.Span, lowerY func() *ir.Expr) *ir.Expr {
	var y *ir.Expr
	effects := b.Block(func() { y = lowerY() })
	if effects != nil {
		x = b.Keep(Plain(x), x.Span).Parts[0]
		branch := &ir.Stmt{Kind: ir.If, Span: span, Cond: x, Body: effects, Hidden: true}
		if op == ir.OrElse {
			branch.Body, branch.Else = nil, effects
		}
		b.Emit(branch)
	}
	return &ir.Expr{Kind: ir.Binary, Type: x.Type, Span: span, Op: op, Args: []*ir.Expr{x, y}}
}

// LeaveUnless returns the statements that evaluate a condition, with its side effects, and leave a loop if it is false.
func (b *Builder) LeaveUnless(loop *ir.Stmt, lowerCond func() *ir.Expr) []*ir.Stmt {
	return b.Block(func() {
		cond := lowerCond()
		b.Emit(&ir.Stmt{Kind: ir.If, Span: cond.Span, Cond: cond, Else: []*ir.Stmt{{Kind: ir.Break, Exit: loop}}})
	})
}

// While gives a loop its condition. One with side effects becomes the start of the body, so append to that afterwards.
func (b *Builder) While(loop *ir.Stmt, lowerCond func() *ir.Expr) {
	test := b.LeaveUnless(loop, lowerCond)
	if len(test) == 1 {
		loop.Cond = test[0].Cond
	} else {
		loop.Body = test
	}
}

// Unordered lowers operands that the language may evaluate in any order, each of which returns what is left of it.
// If one changes a variable that another uses, it returns where, as the outcome is not certain then.
func (b *Builder) Unordered(operands ...func() []*ir.Expr) (clash *ir.Expr) {
	all := make([]operand, len(operands))
	for i, lower := range operands {
		all[i].effects = b.Block(func() { all[i].rest = lower() })
		b.Emit(all[i].effects...)
	}
	for i, writer := range all {
		for _, target := range Written(writer.effects) {
			for j, other := range all {
				if i != j && other.uses(target.Var) {
					return target
				}
			}
		}
	}
	return nil
}

type operand struct {
	effects []*ir.Stmt
	rest    []*ir.Expr
}

func (o operand) uses(v *ir.Var) (used bool) {
	body := append(slices.Clip(o.effects), &ir.Stmt{Kind: ir.Assign, Values: o.rest})
	(&ir.Func{Body: body}).Walk(func(*ir.Stmt) {}, func(e *ir.Expr) { used = used || (e.Kind == ir.Load && e.Var == v) })
	return used
}

// Written lists the named variables that some statements assign to, each as the expression that names it there.
func Written(stmts []*ir.Stmt) (variables []*ir.Expr) {
	(&ir.Func{Body: stmts}).Walk(func(s *ir.Stmt) {
		for _, target := range s.Targets {
			if target == nil {
				continue
			}
			root := Root(target)
			if root != nil && root.Kind == ir.Load && root.Var.Name != "" {
				variables = append(variables, root)
			}
		}
	}, func(*ir.Expr) {})
	return variables
}
