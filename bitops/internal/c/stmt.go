package c

import (
	"modernc.org/cc/v4"

	"bitflip/bitops/internal/ir"
)

// itemsOf lists what a block holds, without the __func__ that cc declares in a function.
func itemsOf(block *cc.CompoundStatement) (items []*cc.BlockItem) {
	for rest := block.BlockItemList; rest != nil; rest = rest.BlockItemList {
		d := rest.BlockItem.Declaration
		if d == nil || d.InitDeclaratorList == nil || d.InitDeclaratorList.InitDeclarator.Declarator.Name() != "__func__" {
			items = append(items, rest.BlockItem)
		}
	}
	return items
}

func (l *lowerer) items(block *cc.CompoundStatement) {
	for _, item := range itemsOf(block) {
		l.item(item)
	}
}

func (l *lowerer) item(item *cc.BlockItem) {
	switch item.Case {
	case cc.BlockItemDecl:
		l.declare(item.Declaration)
	case cc.BlockItemStmt:
		l.statement(item.Statement)
	default:
		panic(refuse(Unsupported, l.token(item).span))
	}
}

func (l *lowerer) nested(s *cc.Statement) []*ir.Stmt { return l.Block(func() { l.statement(s) }) }

func (l *lowerer) statement(s *cc.Statement) {
	switch {
	case s == nil:
	case s.Case == cc.StatementCompound:
		l.scoped(func() { l.items(s.CompoundStatement) })
	case s.Case == cc.StatementExpr:
		l.effect(s.ExpressionStatement.ExpressionList)
	case s.Case == cc.StatementIteration:
		l.scoped(func() { l.iteration(s.IterationStatement) })
	case s.Case == cc.StatementJump:
		l.jump(s.JumpStatement)
	case s.Case == cc.StatementSelection && s.SelectionStatement.Case == cc.SelectionStatementSwitch:
		l.scoped(func() { l.switchStatement(s.SelectionStatement) })
	case s.Case == cc.StatementSelection:
		l.ifStatement(s.SelectionStatement)
	case s.Case == cc.StatementLabeled && s.LabeledStatement.Case == cc.LabeledStatementLabel:
		l.statement(s.LabeledStatement.Statement)
	case s.Case == cc.StatementLabeled:
		panic(refuse(NestedCase, l.token(s).span))
	default:
		panic(refuse(Unsupported, l.token(s).span))
	}
}

func (l *lowerer) ifStatement(s *cc.SelectionStatement) {
	branch := &ir.Stmt{Kind: ir.If, Span: l.span(s.ExpressionList), Cond: l.condition(s.ExpressionList)}
	branch.Body, branch.Else = l.nested(s.Statement), l.nested(s.Statement2)
	l.Emit(branch)
}

func (l *lowerer) iteration(s *cc.IterationStatement) {
	loop := &ir.Stmt{Kind: ir.Loop, Span: l.token(s).span}
	test, advance := s.ExpressionList, s.ExpressionList2
	switch s.Case {
	case cc.IterationStatementDo:
		l.doWhile(loop, s)
		return
	case cc.IterationStatementFor:
		l.effect(s.ExpressionList)
		test, advance = s.ExpressionList2, s.ExpressionList3
	case cc.IterationStatementForDecl:
		l.declare(s.Declaration)
	}
	if test != nil {
		l.While(loop, func() *ir.Expr { return l.condition(test) })
	}
	loop.Post = l.Block(func() { l.effect(advance) })
	loop.Body = append(loop.Body, l.loopBody(loop, s.Statement)...)
	l.Emit(loop)
}

func (l *lowerer) loopBody(loop *ir.Stmt, s *cc.Statement) []*ir.Stmt {
	outerLoop, outerExit := l.loop, l.exit
	l.loop, l.exit = loop, loop
	body := l.nested(s)
	l.loop, l.exit = outerLoop, outerExit
	return body
}

// doWhile lowers the do … while (0) of a macro to a block, as it is no loop to the reader.
func (l *lowerer) doWhile(loop *ir.Stmt, s *cc.IterationStatement) {
	loop.Body = l.loopBody(loop, s.Statement)
	loop.Post = l.LeaveUnless(loop, func() *ir.Expr { return l.condition(s.ExpressionList) })
	if cond := loop.Post[0].Cond; len(loop.Post) == 1 && cond.Kind == ir.Const && cond.Bits == 0 {
		loop.Kind, loop.Post = ir.Block, nil
		(&ir.Func{Body: loop.Body}).Walk(func(s *ir.Stmt) {
			if s.Exit == loop {
				s.Kind = ir.Break
			}
		}, func(*ir.Expr) {})
	}
	l.Emit(loop)
}

func (l *lowerer) jump(s *cc.JumpStatement) {
	jump := &ir.Stmt{Span: l.token(s).span}
	switch s.Case {
	case cc.JumpStatementReturn:
		l.returnStatement(s)
		return
	case cc.JumpStatementBreak:
		jump.Kind, jump.Exit = ir.Break, l.exit
	case cc.JumpStatementContinue:
		jump.Kind, jump.Exit = ir.Continue, l.loop
	default:
		panic(refuse(Unsupported, jump.Span))
	}
	if jump.Exit == nil {
		panic(refuse(StrayJump, jump.Span))
	}
	l.Emit(jump)
}

func (l *lowerer) returnStatement(s *cc.JumpStatement) {
	exit := &ir.Stmt{Kind: ir.Return, Span: l.token(s).span}
	var value operand
	if s.ExpressionList != nil {
		exit.Span, value = l.between(s, lastOf(s.ExpressionList)), l.expr(s.ExpressionList)
	}
	result := &l.own.result
	if result.auto {
		result.shape, result.auto = value.Shape, false
	}
	if (result.shape == nil) != (value.Shape == nil) {
		panic(refuse(Mistyped, exit.Span))
	}
	if result.shape != nil {
		exit.Values = l.assignable(value, result.shape).Parts
	}
	l.returns = append(l.returns, exit)
	l.Emit(exit)
}
