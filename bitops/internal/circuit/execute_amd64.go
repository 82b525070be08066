package circuit

import "golang.org/x/sys/cpu"

func fastest() func(code []instruction, rows []Row) {
	if cpu.X86.HasAVX2 {
		return executeAVX2
	}
	return executePortably
}

//go:noescape
func executeAVX2(code []instruction, rows []Row)
