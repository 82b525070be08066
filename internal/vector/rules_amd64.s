#include "go_asm.h"
#include "textflag.h"
#include "rules_amd64.h"

// Each lane's step in bits.
DATA  ·steps+0(SB)/8, $1
DATA  ·steps+8(SB)/8, $8
DATA  ·steps+16(SB)/8, $7
DATA  ·steps+24(SB)/8, $9
GLOBL ·steps(SB), RODATA|NOPTR, $32

// Where each lane's run may lie without wrapping round an edge.
#define INNER_COLUMNS $0x7e7e7e7e7e7e7e7e
DATA  ·inner+0(SB)/8, INNER_COLUMNS
DATA  ·inner+8(SB)/8, $-1
DATA  ·inner+16(SB)/8, INNER_COLUMNS
DATA  ·inner+24(SB)/8, INNER_COLUMNS
GLOBL ·inner(SB), RODATA|NOPTR, $32

// func Children(own, opp, moves uint64, list *[64]Child)
TEXT ·Children(SB), NOSPLIT, $0-32
	SET_UP
	MOVQ own+0(FP), R9
	MOVQ opp+8(FP), R10
	MOVQ moves+16(FP), SI
	MOVQ list+24(FP), DI
	MOVQ R9, R11
	ORQ  R10, R11 // the discs
	TESTQ SI, SI
	JZ   done

next:
	TZCNTQ       SI, CX
	BLSIQ        SI, DX // the move
	ENTRY(CX, BX)
	VPBROADCASTQ own+0(FP), Y0
	VPBROADCASTQ opp+8(FP), Y1
	FLIPS(BX, AX)
	MOVQ         R10, BX
	XORQ         AX, BX // what the opponent keeps
	ORQ          R11, DX
	MOVQ         DX, AX
	XORQ         BX, AX // what the mover has
	MOVQ         BX, Child_Own(DI)
	MOVQ         AX, Child_Opp(DI)
	MOVL         CX, Child_Square(DI)
	SPREAD(BX, X0, Y0)
	SPREAD(AX, X1, Y1)
	BEYOND(AX)
	ANDNQ        AX, DX, AX
	MOVQ         AX, Child_Moves(DI)
	ADDQ         $Child__size, DI
	BLSRQ        SI, SI
	JNZ          next

done:
	VZEROUPPER
	RET

// ADD_ROW adds the entry for the low byte of some discs, and drops that byte.
#define ADD_ROW(discs, low, high) \
	MOVBLZX discs, CX;               \
	SHRQ    $8, discs;               \
	SHLQ    $6, CX;                  \
	VPADDW  (SI)(CX*1), low, low;    \
	VPADDW  32(SI)(CX*1), high, high

// func Index(own, opp uint64, rows *RowIndexes, sum *Indexes)
TEXT ·Index(SB), NOSPLIT, $0-32
	MOVQ  own+0(FP), AX
	MOVQ  opp+8(FP), BX
	MOVQ  rows+16(FP), SI
	MOVQ  sum+24(FP), DI
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	MOVQ  $8, DX

row:
	ADD_ROW(AX, Y0, Y1)
	ADD_ROW(BX, Y2, Y3)
	ADDQ $(256*64), SI
	DECQ DX
	JNZ  row

	VPADDW  Y2, Y0, Y0
	VPADDW  Y2, Y0, Y0
	VPADDW  Y3, Y1, Y1
	VPADDW  Y3, Y1, Y1
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VZEROUPPER
	RET
