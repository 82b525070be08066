package lang

import (
	"go/ast"
	"go/constant"
	"go/token"
	"slices"
	"strings"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

func (l *lowering) stmts(list ...ast.Stmt) {
	for _, s := range list {
		l.stmt(s, "")
	}
}

// block returns some statements, in place of emitting them.
func (l *lowering) block(list ...ast.Stmt) []*ir.Stmt {
	return l.Block(func() { l.stmts(list...) })
}

func (l *lowering) stmt(s ast.Stmt, label string) {
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
	case *ast.BlockStmt:
		l.stmts(s.List...)
	case *ast.LabeledStmt:
		l.stmt(s.Stmt, s.Label.Name)
	case *ast.DeclStmt:
		l.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		if l.alias(s) || l.makeTable(s) {
			return
		}
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			l.assignment(l.span(s), s.Lhs, s.Rhs)
		} else {
			l.update(s, s.Lhs[0], ir.BinaryOp(strings.TrimSuffix(s.Tok.String(), "=")), s.Rhs[0])
		}
	case *ast.IncDecStmt:
		l.update(s, s.X, ir.BinaryOp(s.Tok.String()[:1]), nil)
	case *ast.ExprStmt:
		l.callStmt(s)
	case *ast.ReturnStmt:
		l.returnStmt(s)
	case *ast.IfStmt:
		l.stmts(s.Init)
		cond := l.condition(s.Cond)
		l.Emit(&ir.Stmt{Kind: ir.If, Span: l.span(s), Cond: cond, Body: l.block(s.Body), Else: l.block(s.Else)})
	case *ast.ForStmt:
		l.forStmt(s, label)
	case *ast.RangeStmt:
		l.rangeStmt(s, label)
	case *ast.SwitchStmt:
		l.switchStmt(s, label)
	case *ast.BranchStmt:
		l.branch(s)
	default:
		panic(&Error{Unsupported, l.wordAt(s.Pos()), l.wordAt(s.Pos()).Text()})
	}
}

func (l *lowering) condition(e ast.Expr) *ir.Expr { return l.whole(e).Parts[0] }

// whole lowers an expression that is no part of another, nor of a list.
func (l *lowering) whole(e ast.Expr) flat.Value {
	l.sequence(nil, e)
	return l.value(e)
}

func (l *lowering) callStmt(s *ast.ExprStmt) {
	e, isCall := ast.Unparen(s.X).(*ast.CallExpr)
	if isCall && l.builtin(e) == "panic" {
		l.panicStmt(s, e.Args[0])
		return
	}
	if l.functionCall(s.X) == nil {
		panic(l.unsupported(s.X))
	}
	l.sequence(nil, e)
	c := l.call(e)
	var targets []*ir.Expr
	if c.outputs != nil {
		for _, shape := range c.results {
			targets = append(targets, make([]*ir.Expr, len(shape.Parts()))...)
		}
	}
	l.Assign(l.span(s), append(targets, c.outputs...), []*ir.Expr{c.expr})
}

// panicStmt evaluates a number first, as that may end in another fault. Inside math/bits the argument names the cause.
func (l *lowering) panicStmt(s ast.Stmt, arg ast.Expr) {
	stop := &ir.Stmt{Kind: ir.Panic, Span: l.span(s), Cause: "panic"}
	if l.in.fn.Library {
		stop.Cause = constant.StringVal(l.info.Types[arg].Value)
	}
	if l.isComputedNumber(arg) {
		l.Store(l.span(arg), []*ir.Expr{nil}, l.whole(arg).Parts)
	}
	l.Emit(stop)
}

func (p *Program) isComputedNumber(e ast.Expr) bool {
	value := p.info.Types[e]
	return value.Value == nil && value.Type != nil && isInteger(value.Type)
}

// inside lowers the body of a loop or switch, which break and continue may name.
func (l *lowering) inside(s *ir.Stmt, label string, body func()) {
	l.exits, l.labels[label] = append(l.exits, s), s
	body()
	l.exits = l.exits[:len(l.exits)-1]
}

func (l *lowering) branch(s *ast.BranchStmt) {
	jump := &ir.Stmt{Kind: ir.Break, Span: l.span(s)}
	switch s.Tok {
	case token.FALLTHROUGH:
		return // switchStmt appends the next case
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
	l.Emit(jump)
}

// switchStmt lowers a switch to a block of ifs, each of which leaves the block.
func (l *lowering) switchStmt(s *ast.SwitchStmt, label string) {
	l.stmts(s.Init)
	var tag flat.Value
	if s.Tag != nil {
		value := l.whole(s.Tag)
		tag = l.temporary(value.Shape, ast.Unparen(s.Tag))
		l.Assign(l.span(ast.Unparen(s.Tag)), tag.Parts, value.Parts)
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
			bodies[i] = append(l.block(body...), last)
		}
	})
	block.Body = l.Block(func() { l.cases(s.Body.List, tag, bodies) })
	l.Emit(block)
}

func (l *lowering) cases(clauses []ast.Stmt, tag flat.Value, bodies [][]*ir.Stmt) {
	var otherwise []*ir.Stmt
	for i, clause := range clauses {
		list := clause.(*ast.CaseClause).List
		if list == nil {
			otherwise = bodies[i]
		}
		for _, e := range list {
			value := l.settled(l.whole(e), e)
			cond := value.Parts[0]
			if tag.Shape != nil {
				cond = l.compare(ir.Eq, tag, value, l.span(ast.Unparen(e)))
			}
			l.Emit(&ir.Stmt{Kind: ir.If, Span: cond.Span, Cond: cond, Body: bodies[i]})
		}
	}
	l.Emit(otherwise...)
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
