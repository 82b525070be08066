//go:build !amd64

package circuit

func fastest() func(code []instruction, rows []Row) { return executePortably }
