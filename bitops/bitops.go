// Package bitops holds kernels on plain words: functions that are both
// compiled into the program and stepped on screen from the same source.
package bitops

import "embed"

// Kernels is the source of this package's kernels.
//
//go:embed count.go mirror.go single.go scan.go arithmetic.go
var Kernels embed.FS
