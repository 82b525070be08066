package magic

import "golang.org/x/sys/cpu"

var hasPEXT = cpu.X86.HasBMI2

func pext(x, mask uint64) uint64
