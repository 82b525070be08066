// Package othello holds the rules of 4×4 Othello on two uint16 words.
//
// The rules themselves are kernels, functions on plain integers that the app
// also steps on screen. Position wraps them, and those of package eight,
// for the rest of the program.
package othello

import "embed"

// Kernels is the source of this package's kernels.
//
//go:embed squares.go full.go flips.go moves.go play.go edges.go walk.go canonical.go stable.go
var Kernels embed.FS
