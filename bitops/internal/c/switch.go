package c

import (
	"maps"
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// section is the statements from one label of a switch to the next.
type section struct {
	label *cc.LabeledStatement
	entry *ir.Stmt // the block that ends where the section starts
	body  []*ir.Stmt
}

// switchStatement nests one block for each label. The innermost holds the tests, each of which leaves the block of its
// label, so that the sections follow each other as they do in the source.
func (l *lowerer) switchStatement(s *cc.SelectionStatement) {
	subject := l.promote(l.scalar(l.expr(s.ExpressionList)))
	subject = l.Keep(flat.Plain(subject), subject.Span).Parts[0]
	whole := &ir.Stmt{Kind: ir.Block, Span: l.token(s).span}
	outerExit, outerScope := l.exit, l.switchScope
	l.exit, l.switchScope = whole, l.scope
	sections := l.sections(s.Statement)
	l.exit, l.switchScope = outerExit, outerScope
	for _, name := range slices.Sorted(maps.Keys(l.scope.symbols)) {
		l.markSet(l.scope.symbols[name].value, false)
	}
	body := l.Block(func() { l.dispatch(subject, sections, whole) })
	for _, section := range sections {
		section.entry.Body = body
		body = append([]*ir.Stmt{section.entry}, section.body...)
	}
	whole.Body = body
	l.Emit(whole)
}

func (l *lowerer) sections(body *cc.Statement) (sections []*section) {
	items := []*cc.BlockItem{{Case: cc.BlockItemStmt, Statement: body}}
	if body.Case == cc.StatementCompound {
		items = itemsOf(body.CompoundStatement)
	}
	current := &section{} // what stands before the first label never runs
	for _, item := range items {
		s := item.Statement
		for s != nil && s.Case == cc.StatementLabeled && s.LabeledStatement.Case != cc.LabeledStatementLabel {
			current = &section{label: s.LabeledStatement, entry: &ir.Stmt{Kind: ir.Block, Span: l.token(s).span}}
			sections, s = append(sections, current), s.LabeledStatement.Statement
			item = &cc.BlockItem{Case: cc.BlockItemStmt, Statement: s}
		}
		current.body = append(current.body, l.Block(func() { l.item(item) })...)
	}
	return sections
}

func (l *lowerer) dispatch(subject *ir.Expr, sections []*section, whole *ir.Stmt) {
	otherwise, seen := whole, map[uint64]bool{}
	for _, section := range sections {
		label, span := section.label, section.entry.Span
		if label.Case == cc.LabeledStatementDefault && otherwise == whole {
			otherwise = section.entry
			continue
		}
		if label.Case != cc.LabeledStatementCaseLabel {
			panic(refuse(Unsupported, span))
		}
		value := recast(l.constant(label.ConstantExpression), subject.Type)
		span = join(span, l.span(label.ConstantExpression))
		if seen[value.Bits] {
			panic(refuse(Redeclared, span))
		}
		seen[value.Bits] = true
		matches := &ir.Expr{Kind: ir.Binary, Type: truthType, Span: span, Op: ir.Eq, Args: []*ir.Expr{subject, value}}
		l.Emit(&ir.Stmt{Kind: ir.If, Span: span, Cond: matches, Body: []*ir.Stmt{{Kind: ir.Break, Exit: section.entry}}})
	}
	l.Emit(&ir.Stmt{Kind: ir.Break, Exit: otherwise})
}
