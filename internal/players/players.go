// Package players holds five players of 4×4 Othello, as kernels. Each returns its move as one bit, or 0 if it has none.
// Of equal moves, each takes the lowest bit.
package players

import "embed"

// Kernels is the source of this package's kernels.
//
//go:embed simple.go perfect.go
var Kernels embed.FS
