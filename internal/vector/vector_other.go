//go:build !amd64

package vector

const unavailable = "vector: called although Available is false"

func hasInstructions() bool { return false }

// Children is for amd64 only.
func Children(own, opp, moves uint64, list *[64]Child) { panic(unavailable) }

// Last is for amd64 only.
func Last(own, opp, odd uint64, alpha, prize int) (bound, nodes int) { panic(unavailable) }

// Index is for amd64 only.
func Index(own, opp uint64, rows *RowIndexes, sum *Indexes) { panic(unavailable) }
