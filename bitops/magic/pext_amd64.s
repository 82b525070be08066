#include "textflag.h"

// func pext(x, mask uint64) uint64
TEXT ·pext(SB), NOSPLIT, $0-24
	MOVQ  x+0(FP), AX
	PEXTQ mask+8(FP), AX, AX
	MOVQ  AX, ret+16(FP)
	RET
