package lang

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"bitflip/bitops/internal/ir"
)

func (l *lowering) stmts(list ...ast.Stmt) (lowered []*ir.Stmt) {
	for _, s := range list {
		lowered = append(lowered, l.stmt(s, "")...)
	}
	return lowered
}

func (l *lowering) stmt(s ast.Stmt, label string) []*ir.Stmt {
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
		return nil
	case *ast.BlockStmt:
		return l.stmts(s.List...)
	case *ast.LabeledStmt:
		return l.stmt(s.Stmt, s.Label.Name)
	case *ast.DeclStmt:
		return l.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			values := l.exprs(s.Rhs)
			return assign(l.span(s), l.targets(s.Lhs...), values...)
		}
		op := ir.BinaryOp(strings.TrimSuffix(s.Tok.String(), "="))
		return l.update(s, s.Lhs[0], op, l.rightOperand(op, s.Rhs[0]))
	case *ast.IncDecStmt:
		one := &ir.Expr{Kind: ir.Const, Type: l.typeOf(l.info.TypeOf(s.X), s), Bits: 1}
		return l.update(s, s.X, ir.BinaryOp(s.Tok.String()[:1]), one)
	case *ast.ExprStmt:
		return l.callStmt(s)
	case *ast.ReturnStmt:
		return l.returnStmt(s)
	case *ast.IfStmt:
		init := l.stmts(s.Init)
		return append(init, &ir.Stmt{Kind: ir.If, Span: l.span(s), Cond: l.expr(s.Cond), Body: l.stmts(s.Body), Else: l.stmts(s.Else)})
	case *ast.ForStmt:
		return l.forStmt(s, label)
	case *ast.RangeStmt:
		return l.rangeStmt(s, label)
	case *ast.SwitchStmt:
		return l.switchStmt(s, label)
	case *ast.BranchStmt:
		return l.branch(s)
	}
	panic(&Error{Unsupported, l.wordAt(s.Pos()), l.wordAt(s.Pos()).Text()})
}

func assign(span Span, targets []*ir.Expr, values ...*ir.Expr) []*ir.Stmt {
	return []*ir.Stmt{{Kind: ir.Assign, Span: span, Targets: targets, Values: values}}
}

func hiddenAssign(target, value *ir.Expr) *ir.Stmt {
	return &ir.Stmt{Kind: ir.Assign, Span: value.Span, Targets: []*ir.Expr{target}, Values: []*ir.Expr{value}, Hidden: true}
}

func (l *lowering) targets(list ...ast.Expr) []*ir.Expr {
	targets := make([]*ir.Expr, len(list))
	for i, e := range list {
		name, isName := ast.Unparen(e).(*ast.Ident)
		switch {
		case isName && name.Name == "_":
		case isName && l.info.Defs[name] != nil:
			targets[i] = load(l.declare(l.info.Defs[name], name), l.span(name))
		default:
			targets[i] = l.expr(e)
		}
	}
	return targets
}

func (l *lowering) declaration(decl *ast.GenDecl) (lowered []*ir.Stmt) {
	if decl.Tok != token.VAR {
		return nil
	}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		values, span := l.exprs(spec.Values), l.span(spec)
		if len(decl.Specs) == 1 {
			span = l.span(decl)
		}
		var targets []*ir.Expr
		for _, name := range spec.Names {
			targets = append(targets, l.targets(name)...)
			if len(spec.Values) == 0 {
				values = append(values, zero(l.typeOf(l.info.TypeOf(spec.Type), name), Span{}))
			}
		}
		lowered = append(lowered, assign(span, targets, values...)...)
	}
	return lowered
}

// update lowers x op= y. Naming x twice is safe, as expressions change nothing.
func (l *lowering) update(s ast.Stmt, x ast.Expr, op ir.Op, y *ir.Expr) []*ir.Stmt {
	target := l.expr(x)
	value := &ir.Expr{Kind: ir.Binary, Type: target.Type, Span: l.span(s), Op: op, Args: []*ir.Expr{target, y}}
	return assign(l.span(s), []*ir.Expr{target}, value)
}

func (l *lowering) callStmt(s *ast.ExprStmt) []*ir.Stmt {
	call, ok := ast.Unparen(s.X).(*ast.CallExpr)
	if ok && l.callee(call) == types.Universe.Lookup("panic") {
		return l.panicStmt(s, call.Args[0])
	}
	return assign(l.span(s), nil, l.expr(s.X))
}

// panicStmt evaluates a number first, as that may end in another fault. Inside math/bits the argument names the cause.
func (l *lowering) panicStmt(s ast.Stmt, arg ast.Expr) []*ir.Stmt {
	stop := &ir.Stmt{Kind: ir.Panic, Span: l.span(s), Cause: "panic"}
	value := l.info.Types[arg]
	if l.fn.Library {
		stop.Cause = constant.StringVal(value.Value)
	}
	basic, isBasic := value.Type.Underlying().(*types.Basic)
	if value.Value != nil || !isBasic || widths[basic.Kind()] == 0 {
		return []*ir.Stmt{stop}
	}
	return []*ir.Stmt{hiddenAssign(nil, l.expr(arg)), stop}
}

func (l *lowering) returnStmt(s *ast.ReturnStmt) []*ir.Stmt {
	values := l.exprs(s.Results)
	if values == nil {
		for _, result := range l.fn.Results {
			values = append(values, load(result, Span{}))
		}
	}
	return []*ir.Stmt{{Kind: ir.Return, Span: l.span(s), Values: values}}
}

// inside lowers the body of a loop or switch, which break and continue may name.
func (l *lowering) inside(s *ir.Stmt, label string, body func()) {
	l.exits, l.labels[label] = append(l.exits, s), s
	body()
	l.exits = l.exits[:len(l.exits)-1]
}

func (l *lowering) branch(s *ast.BranchStmt) []*ir.Stmt {
	jump := &ir.Stmt{Kind: ir.Break, Span: l.span(s)}
	switch s.Tok {
	case token.FALLTHROUGH:
		return nil // switchStmt appends the next case
	case token.GOTO:
		panic(l.unsupported(s))
	case token.CONTINUE:
		jump.Kind = ir.Continue
	}
	for _, exit := range l.exits {
		if exit.Kind == ir.Loop || jump.Kind == ir.Break {
			jump.Exit = exit
		}
	}
	if s.Label != nil {
		jump.Exit = l.labels[s.Label.Name]
	}
	return []*ir.Stmt{jump}
}

// switchStmt lowers a switch to a block of ifs, each of which leaves the block.
func (l *lowering) switchStmt(s *ast.SwitchStmt, label string) []*ir.Stmt {
	lowered := l.stmts(s.Init)
	var tag *ir.Expr
	if s.Tag != nil {
		value := l.expr(s.Tag)
		tag = load(l.temporary(value.Type, s.Tag), value.Span)
		lowered = append(lowered, assign(value.Span, []*ir.Expr{tag}, value)...)
	}
	block := &ir.Stmt{Kind: ir.Block, Span: l.span(s)}
	bodies := make([][]*ir.Stmt, len(s.Body.List))
	l.inside(block, label, func() {
		for i, clause := range slices.Backward(s.Body.List) {
			body := clause.(*ast.CaseClause).Body
			last := &ir.Stmt{Kind: ir.Break, Exit: block}
			if fallsThrough(body) {
				last = &ir.Stmt{Kind: ir.Block, Body: bodies[i+1]}
			}
			bodies[i] = append(l.stmts(body...), last)
		}
	})
	var otherwise []*ir.Stmt
	for i, clause := range s.Body.List {
		cases := clause.(*ast.CaseClause).List
		if cases == nil {
			otherwise = bodies[i]
		}
		for _, cond := range l.exprs(cases) {
			if tag != nil {
				cond = &ir.Expr{Kind: ir.Binary, Type: boolType, Span: cond.Span, Op: ir.Eq, Args: []*ir.Expr{tag, cond}}
			}
			block.Body = append(block.Body, &ir.Stmt{Kind: ir.If, Span: cond.Span, Cond: cond, Body: bodies[i]})
		}
	}
	block.Body = append(block.Body, otherwise...)
	return append(lowered, block)
}

func fallsThrough(body []ast.Stmt) bool {
	for _, last := range slices.Backward(body) {
		for labeled, ok := last.(*ast.LabeledStmt); ok; labeled, ok = last.(*ast.LabeledStmt) {
			last = labeled.Stmt
		}
		if _, empty := last.(*ast.EmptyStmt); !empty {
			jump, ok := last.(*ast.BranchStmt)
			return ok && jump.Tok == token.FALLTHROUGH
		}
	}
	return false
}
