package c

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// maxFunctions bounds those that one function reaches. One that takes pointers counts once for each kind of argument.
const maxFunctions = 2000

// linker lowers a function and all that it reaches.
type linker struct {
	*Program
	functions  map[variant]*function
	unfinished map[*ir.Func]bool
	pending    map[*declaration]bool
	announced  map[string]bool // functions that have a prototype in some block
}

// variant is a function for some lengths of the arrays that its pointers lead to.
type variant struct {
	declaration *declaration
	arguments   string
}

func newLinker(p *Program) *linker {
	return &linker{p, map[variant]*function{}, map[*ir.Func]bool{}, map[*declaration]bool{}, map[string]bool{}}
}

// function is a lowered function, and what a caller must know of it.
type function struct {
	*ir.Func
	result     declaredType
	parameters []parameter
	recursive  bool // it was called before its end was known, so every pointer that is not const counts as written
}

type parameter struct {
	name     token
	declared declaredType
	length   int // of the array that it is declared as, or 0
	variable operand
	written  bool
}

// lowerer lowers one declaration.
type lowerer struct {
	*linker
	*syntax
	flat.Builder
	declaration *declaration
	scope       *scope
	cells       int
	measuring   bool // inside sizeof

	own         *function
	returns     []*ir.Stmt
	loop, exit  *ir.Stmt // where continue and break go
	switchScope *scope
}

func (k *linker) newLowerer(d *declaration, s *scope) *lowerer {
	parsed, fault := d.parse()
	if fault != nil {
		copied := *fault // the first is kept for the next caller
		panic(&copied)
	}
	l := &lowerer{linker: k, syntax: parsed, declaration: d, scope: s}
	l.Func = &ir.Func{Name: d.function, Library: d.unit == builtins()}
	return l
}

func (l *lowerer) isCPlusPlus() bool { return l.declaration.unit.language == ir.CPlusPlus }

// signature starts on a function: it works out the types of its result and its parameters.
func (k *linker) signature(d *declaration) *lowerer {
	l := k.newLowerer(d, newScope(nil))
	definition := l.function
	if definition == nil || definition.DeclarationSpecifiers == nil {
		panic(refuse(UnknownType, l.tokens[0].span))
	}
	name, _ := l.declaredName(definition.Declarator)
	direct := definition.Declarator.DirectDeclarator
	l.own = &function{Func: l.Func, result: l.declarationSpecifiers(definition.DeclarationSpecifiers).declaredType}
	switch {
	case definition.Declarator.Pointer != nil || l.own.result.passing != byValue:
		panic(refuse(Pointer, l.between(definition, direct)))
	case direct.IdentifierList != nil || direct.DirectDeclarator == nil || direct.DirectDeclarator.DirectDeclarator != nil:
		panic(refuse(Unsupported, name.span))
	case direct.ParameterTypeList == nil:
	case direct.ParameterTypeList.Case == cc.ParameterTypeListVar:
		panic(refuse(Unsupported, l.token(direct.ParameterTypeList.Token2).span))
	default:
		for rest := direct.ParameterTypeList.ParameterList; rest != nil; rest = rest.ParameterList {
			l.addParameter(rest.ParameterDeclaration)
		}
	}
	return l
}

func (l *lowerer) addParameter(d *cc.ParameterDeclaration) {
	base := l.declarationSpecifiers(d.DeclarationSpecifiers).declaredType
	p := parameter{name: token{span: l.token(d).span}}
	if d.Declarator != nil {
		p.name, _ = l.declaredName(d.Declarator)
		p.declared = l.declarator(base, d.Declarator)
	} else {
		p.declared = l.abstractDeclarator(base, d.AbstractDeclarator)
	}
	switch shape := p.declared.shape; {
	case p.declared.auto:
		panic(refuse(Template, p.name.span))
	case shape == nil && d.Declarator == nil:
		return
	case shape == nil:
		panic(refuse(Mistyped, p.name.span))
	case shape.Elem != nil && p.declared.passing == byValue:
		p.declared.shape, p.declared.passing, p.length = shape.Elem, byPointer, shape.Len
	}
	l.own.parameters = append(l.own.parameters, p)
}

// chosen lowers the function that the user has chosen.
func (k *linker) chosen(d *declaration) *ir.Func {
	l := k.signature(d)
	var arguments []operand
	for _, p := range l.own.parameters {
		argument := operand{Value: flat.Value{Shape: p.declared.shape}}
		if length := cmp.Or(p.length, l.lengthInUse(p)); length > 0 {
			argument.Shape, argument.isRange = arrayOf(argument.Shape, length, p.name.span), true
		}
		arguments = append(arguments, argument)
	}
	fn := l.variant(arguments)
	checkWhole(fn.result.shape, l.between(l.function, l.function.Declarator))
	return fn.Func
}

// lengthInUse returns how many elements a pointer is seen to have: by constant indexes, and by loops that count up to a
// constant. It is 0 for one that is not indexed.
func (l *lowerer) lengthInUse(p parameter) (length int) {
	if p.declared.passing != byPointer || p.length > 0 {
		return 0
	}
	body := l.tokens[l.index(l.function.CompoundStatement):]
	for i, t := range body {
		if t.text != p.name.text || textAt(body, i+1) != "[" || textAt(body, i-1) == "." || textAt(body, i-1) == "->" {
			continue
		}
		bound := 0
		if textAt(body, i+3) == "]" {
			bound = boundOf(body, body[i+2])
		}
		if bound == 0 {
			panic(refuse(NoLength, t.span))
		}
		length = max(length, bound)
	}
	return length
}

// boundOf returns what an index stays below, or 0 if that is not plain.
func boundOf(body []token, index token) (bound int) {
	below := func(t token) int { return int(min(integerLiteral(t).Bits, ir.MaxCells)) }
	if index.kind == number {
		return below(index) + 1
	}
	for i, t := range body {
		if t.text != index.text || textAt(body, i-1) != ";" || !strings.HasPrefix(textAt(body, i+1), "<") {
			continue
		}
		if textAt(body, i+3) != ";" || body[i+2].kind != number {
			return 0
		}
		bound = max(bound, below(body[i+2])+strings.Count(body[i+1].text, "="))
	}
	return bound
}

// variant lowers the function for arguments of some shapes, unless that has been done.
func (l *lowerer) variant(arguments []operand) *function {
	key := variant{declaration: l.declaration}
	for _, argument := range arguments {
		key.arguments += fmt.Sprint(argument.Shape.Len, argument.isRange, argument.isTracked(), ";")
	}
	if known := l.functions[key]; known != nil {
		return known
	}
	if len(l.functions) == maxFunctions {
		panic(pastLimit(TooManyFunctions, l.tokens[0].span, maxFunctions))
	}
	l.checkPrototypes()
	l.functions[key], l.unfinished[l.Func] = l.own, true
	for i, argument := range arguments {
		l.bind(&l.own.parameters[i], argument)
	}
	l.Func.Params = slices.Clone(l.Func.Vars)
	l.body()
	delete(l.unfinished, l.Func)
	return l.own
}

// bind makes a parameter a variable. What a pointer leads to is passed in by value, with its flags.
func (l *lowerer) bind(p *parameter, argument operand) {
	shape := p.declared.shape
	if argument.isRange {
		shape = arrayOf(shape, argument.Shape.Len, p.name.span)
	}
	p.variable = l.newVariable(p.name, shape)
	if argument.isTracked() {
		p.variable = l.tracked(p.variable)
	}
	p.variable.readOnly, p.variable.isPointer, p.variable.isRange = p.declared.readOnly, p.declared.passing == byPointer, argument.isRange
	for _, part := range p.variable.Parts {
		part.Var.Pointer = p.variable.isPointer
	}
	if p.name.text != "" {
		l.define(p.name, &symbol{value: p.variable, owner: l.Func})
	}
}

func (l *lowerer) body() {
	block, tokens := l.function.CompoundStatement, l.declaration.tokens
	end := tokens[len(tokens)-1].span
	l.Func.Span = join(tokens[0].span.InSource(), end.InSource())
	l.Func.Header = join(tokens[0].span.InSource(), tokens[l.declaration.body-1].span.InSource())
	l.Func.Body = l.Block(func() { l.items(block) })
	l.findWritten()
	returns := len(l.Func.Body) > 0 && l.Func.Body[len(l.Func.Body)-1].Kind == ir.Return
	switch {
	case returns:
	case l.own.result.shape != nil:
		l.Func.Body = append(l.Func.Body, &ir.Stmt{Kind: ir.Panic, Span: end, Cause: "no-return"})
	default:
		l.returns = append(l.returns, &ir.Stmt{Kind: ir.Return, Span: end})
		l.Func.Body = append(l.Func.Body, l.returns[len(l.returns)-1])
	}
	l.addResults()
}

func (l *lowerer) findWritten() {
	written := map[*ir.Var]bool{}
	for _, target := range flat.Written(l.Func.Body) {
		written[target.Var] = true
	}
	for i := range l.own.parameters {
		p := &l.own.parameters[i]
		assigned := slices.ContainsFunc(p.variable.Parts, func(part *ir.Expr) bool { return written[part.Var] })
		p.written = p.mayBeWritten() && (assigned || l.own.recursive)
	}
}

func (p *parameter) mayBeWritten() bool { return p.declared.passing != byValue && !p.declared.readOnly }

// addResults declares the returned value, and then each parameter that is written through.
func (l *lowerer) addResults() {
	fn := l.Func
	if l.own.result.shape != nil {
		for _, part := range l.own.result.shape.Parts() {
			fn.Results = append(fn.Results, &ir.Var{Type: part.Type})
		}
	}
	for _, p := range l.own.parameters {
		if !p.written {
			continue
		}
		for _, part := range slices.Concat(p.variable.Parts, p.variable.set.Parts) {
			fn.Results = append(fn.Results, &ir.Var{Type: part.Type, Output: part.Var.Name})
			for _, exit := range l.returns {
				exit.Values = append(slices.Clip(exit.Values), part)
			}
		}
	}
	fn.Vars = slices.Concat(fn.Params, fn.Results, fn.Vars[len(fn.Params):])
	for slot, v := range fn.Vars {
		v.Slot = slot
	}
}
