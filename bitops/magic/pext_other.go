//go:build !amd64

package magic

const hasPEXT = false

func pext(x, mask uint64) uint64 { return Extract64(x, mask) }
