// Package prove decides whether two kernels agree on every input.
//
// # Strategy
//
// The symbolic check runs both kernels once for all inputs. Each bit of each value is a binary
// decision diagram over the input bits. A branch splits the inputs and merges them again, and a loop
// is unrolled until no input is left in it. The claim holds if no input makes a result differ or a
// kernel fault. Where a condition leaves an argument few values, each value is checked as a constant.
//
// Where integer types differ, the inputs are the values that every function of the claim can take, and
// results are compared as numbers.
//
// The order of the variables decides the size of a diagram. The arguments' bits are interleaved, and
// if the node table fills up, the check starts again with the bits of shift counts and indexes first.
// It tries a small table, a medium one and a large one. The large one is slow to fill, so a
// comparison of forms and a brief concrete search come before it.
//
// The same walk can build logic gates instead, which stay few where diagrams do not. With commuting
// operands put in order, kernels of the same form come out as the same gates. Diagrams are then needed
// only for the condition and for the faults.
//
// With up to 32 input bits, the gates are run on all inputs, many at a time. An input on which they
// differ or fault, or that is still in a loop where the unrolling stopped, gets an ordinary run.
//
// The concrete search runs the kernels on one input at a time, with package trace. It takes over
// when all else gives out. It runs every input if there are at most 20 input bits. Otherwise it runs
// the inputs with the fewest bits set and then seeded samples, and shrinks a sample that fails.
//
// Equal comes only from diagrams, equal gates or running every input, never from samples. Different
// always comes from an ordinary run, which confirms any counterexample that the others suggest.
//
// # Limits
//
// Diagrams get two thirds of the time, 2²¹ nodes, 4,096 input bits and 1,024 rounds of a loop that
// only some inputs are in. The product of two wide variables has no small diagram in any order, so a
// true claim about one is usually Undecided beyond 32 input bits. A loop is known to be endless only
// when its variables repeat; one that merely outlasts the budget is no evidence either way.
// A fault is a difference, even if both kernels fault on the same input.
package prove
