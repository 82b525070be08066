package ir

import "slices"

// MaxCells is the most array elements that a kernel may hold at once.
const MaxCells = 1 << 20

// MaxCallDepth is how deep calls may nest.
const MaxCallDepth = 200

// Var is a parameter, a result or a local variable.
type Var struct {
	Name string // empty for an unnamed or hidden one
	Type *Type
	Slot int // its index in Func.Vars
	// Output is set on a result that gives back a parameter which the function writes through: it is that one's name.
	Output string
	// Pointer is set on a parameter that the source takes by its address.
	Pointer bool
}

// Func is a function. Its Vars start with its Params, then its Results.
type Func struct {
	Name    string
	Span    Span // with the doc comment
	Header  Span // from "func" to the last result
	Params  []*Var
	Results []*Var
	Vars    []*Var
	Body    []*Stmt
	Library bool // part of math/bits or a built-in of C, where a call counts as one operation
}

// ExprKind says which fields of an Expr are in use.
type ExprKind uint8

// The kinds of expression. None has a side effect other than a fault.
const (
	Const    ExprKind = iota // Bits
	Table                    // Cells
	Load                     // Var
	Unary                    // Op Args[0]
	Binary                   // Args[0] Op Args[1]
	Convert                  // Type(Args[0])
	Index                    // Args[0][Args[1]]
	Call                     // Callee(Args...); Type is nil unless it has one result
	ArrayLit                 // Args[i] stands at index At[i]; the rest is zero
	Select                   // Args[0] ? Args[1] : Args[2], of which only one arm is evaluated
	Guarded                  // Args[1], or the fault Cause unless the hidden condition Args[0] holds
)

// Expr is an expression.
type Expr struct {
	Kind   ExprKind
	Type   *Type
	Span   Span
	Op     Op
	Args   []*Expr
	Bits   uint64
	Cells  func() []uint64 // a big table is built when first read
	Var    *Var
	Callee *Func
	At     []int
	Cause  string // a trace.Cause

	Implicit bool // a Convert that the source does not spell out
	// Checked makes what C leaves undefined a fault: for a shift a count outside the type's width, and for
	// any other operator a signed overflow.
	Checked bool
}

// StmtKind says which fields of a Stmt are in use.
type StmtKind uint8

// The kinds of statement. A switch becomes a Block of Ifs, and range a Loop.
const (
	Assign   StmtKind = iota // Targets = Values; a nil target is the blank identifier
	If                       // Cond, Body, Else
	Loop                     // Cond (nil for ever), Body, Post, which may Break out of it
	Block                    // Body, which Break can leave
	Break                    // Exit
	Continue                 // Exit
	Return                   // Values
	Panic                    // Cause
)

// Stmt is a statement.
type Stmt struct {
	Kind    StmtKind
	Span    Span
	Targets []*Expr
	Values  []*Expr
	Cond    *Expr
	Body    []*Stmt
	Else    []*Stmt
	Post    []*Stmt
	Exit    *Stmt
	Cause   string // a trace.Cause
	Hidden  bool   // bookkeeping that the source does not spell out
}

// Walk visits each statement and expression of f once, parents first. It does not follow calls.
func (f *Func) Walk(onStmt func(*Stmt), onExpr func(*Expr)) {
	seen := map[*Stmt]bool{} // fallthrough shares statements between cases
	var exprs func(...*Expr)
	exprs = func(list ...*Expr) {
		for _, e := range list {
			if e != nil {
				onExpr(e)
				exprs(e.Args...)
			}
		}
	}
	var stmts func([]*Stmt)
	stmts = func(list []*Stmt) {
		for _, s := range list {
			if seen[s] {
				continue
			}
			seen[s] = true
			onStmt(s)
			exprs(s.Targets...)
			exprs(s.Values...)
			exprs(s.Cond)
			stmts(s.Body)
			stmts(s.Else)
			stmts(s.Post)
		}
	}
	stmts(f.Body)
}

// Reach returns f and every function that it calls, directly or not, without
// looking inside math/bits.
func (f *Func) Reach() []*Func {
	reached, seen := []*Func{f}, map[*Func]bool{f: true}
	for i := 0; i < len(reached); i++ {
		if reached[i].Library {
			continue
		}
		reached[i].Walk(func(*Stmt) {}, func(e *Expr) {
			if e.Kind == Call && !seen[e.Callee] {
				seen[e.Callee] = true
				reached = append(reached, e.Callee)
			}
		})
	}
	return reached
}

// Stages returns the source of each statement or condition of f that a trace can stop at, in order.
func (f *Func) Stages() (spans []Span) {
	f.Walk(func(s *Stmt) {
		switch {
		case s.Hidden:
		case s.Cond != nil:
			spans = append(spans, s.Cond.Span)
		case s.Kind == Assign || s.Kind == Return:
			spans = append(spans, s.Span)
		}
	}, func(*Expr) {})
	slices.SortFunc(spans, func(a, b Span) int { return a.Start - b.Start })
	return spans
}
