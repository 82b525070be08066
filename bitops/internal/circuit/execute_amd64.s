#include "go_asm.h"
#include "textflag.h"

// Each of these works 256 lanes, from the rows x in AX, y in BX and z in DX to the row in DI.
#define XOR(at) VMOVDQU at(BX), Y0; VPXOR at(AX), Y0, Y0; VMOVDQU Y0, at(DI)
#define AND(at) VMOVDQU at(BX), Y0; VPAND at(AX), Y0, Y0; VMOVDQU Y0, at(DI)
#define ANDNOT(at) VMOVDQU at(BX), Y0; VPANDN at(AX), Y0, Y0; VMOVDQU Y0, at(DI)
#define OR(at) VMOVDQU at(BX), Y0; VPOR at(AX), Y0, Y0; VMOVDQU Y0, at(DI)
#define MUX(at) VMOVDQU at(DX), Y1; VPXOR at(BX), Y1, Y0; VPAND at(AX), Y0, Y0; VPXOR Y1, Y0, Y0; VMOVDQU Y0, at(DI)
#define MUXNOT(at) VMOVDQU at(DX), Y1; VPXOR at(BX), Y1, Y0; VPANDN at(AX), Y0, Y0; VPXOR Y1, Y0, Y0; VMOVDQU Y0, at(DI)

// A row is 256 bytes.
#define WHOLE_ROW(op) op(0); op(32); op(64); op(96); op(128); op(160); op(192); op(224)
#define FIND_ROW(field, to) MOVL field(SI), to; SHLQ $8, to; ADDQ R8, to

// func executeAVX2(code []instruction, rows []Row)
TEXT ·executeAVX2(SB), NOSPLIT, $0-48
	MOVQ code_base+0(FP), SI
	MOVQ code_len+8(FP), CX
	MOVQ rows_base+24(FP), R8

next:
	DECQ CX
	JMI  done
	MOVL instruction_op(SI), R9
	FIND_ROW(instruction_to, DI)
	FIND_ROW(instruction_x, AX)
	FIND_ROW(instruction_y, BX)
	FIND_ROW(instruction_z, DX)
	ADDQ $instruction__size, SI
	CMPL R9, $const_opXor
	JEQ  xor
	CMPL R9, $const_opMux
	JEQ  mux
	CMPL R9, $const_opAnd
	JEQ  and
	CMPL R9, $const_opAndNot
	JEQ  andNot
	CMPL R9, $const_opOr
	JEQ  or
	WHOLE_ROW(MUXNOT)
	JMP  next

xor:
	WHOLE_ROW(XOR)
	JMP next

mux:
	WHOLE_ROW(MUX)
	JMP next

and:
	WHOLE_ROW(AND)
	JMP next

andNot:
	WHOLE_ROW(ANDNOT)
	JMP next

or:
	WHOLE_ROW(OR)
	JMP next

done:
	VZEROUPPER
	RET
