// Package shogi holds the rules of shogi on bitboards of three words, with rotated boards for the
// pieces that slide, and Bonanza's piece codes and values.
package shogi

import "embed"

// Kernels is the source of this package's kernels.
//
//go:embed words.go slides.go horse.go values.go
var Kernels embed.FS
