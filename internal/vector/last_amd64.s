#include "go_asm.h"
#include "textflag.h"
#include "rules_amd64.h"

// The search of the last few squares. Its functions call each other with these registers:
//
//	AX   own, and then the result    DX   the squares in quadrants with an odd number of empty ones
//	BX   opp                         R9   the nodes so far
//	CX   alpha                       R10  what an empty square is worth to the winner
//
// There is one function for each number of empty squares, since assembly cannot grow its stack to recurse.

#define BELOW_ALL $-65

// MARGIN scores a finished game into AX.
#define MARGIN(own, opp, empties) \
	POPCNTQ own, AX;            \
	POPCNTQ opp, BX;            \
	IMUL3Q  $empties, R10, CX;  \
	XORL    DX, DX;             \
	SUBQ    CX, DX;             \
	SUBQ    BX, AX;             \
	CMOVQLT DX, CX;             \
	CMOVQEQ AX, CX;             \
	ADDQ    CX, AX

#define LINE_FLIPS(own, entry, lane) \
	MOVQ  (square_lines+8*lane)(entry), BX;    \
	ANDQ  own, BX;                             \
	IMULQ (square_gather+8*lane)(entry), BX;   \
	SHRQ  $56, BX;                             \
	ADDW  (square_lastFlips+512*lane)(entry)(BX*2), CX

// LAST_ONE replaces own with its exact value, when one square is empty. It has no branch to mispredict: it works out
// the value if nobody can play, then if only the opponent can, then if own can. It changes BX, CX, DX and R15.
#define LAST_ONE(own, entry) \
	XORL    CX, CX;                \
	LINE_FLIPS(own, entry, 0);     \
	LINE_FLIPS(own, entry, 1);     \
	LINE_FLIPS(own, entry, 2);     \
	LINE_FLIPS(own, entry, 3);     \
	POPCNTQ own, DX;               \
	LEAQ    -63(DX)(DX*1), DX;     \
	MOVQ    DX, own;               \
	SARQ    $63, own;              \
	ORQ     $1, own;               \
	IMULQ   R10, own;              \
	ADDQ    DX, own;               \
	MOVBLZX CX, R15;               \
	SHRL    $8, CX;                \
	NEGQ    CX;                    \
	LEAQ    -1(DX)(CX*2), BX;      \
	CMOVQNE BX, own;               \
	LEAQ    1(DX)(R15*2), BX;      \
	TESTL   R15, R15;              \
	CMOVQNE BX, own

// lastTwo returns the exact value. Playing out both squares costs less than guessing wrongly whether the second is needed.
TEXT lastTwo<>(SB), NOSPLIT, $24-0
	MOVQ   AX, CX
	ORQ    BX, CX
	NOTQ   CX
	TZCNTQ CX, SI
	BLSRQ  CX, CX
	TZCNTQ CX, DI
	ENTRY(SI, SI)
	ENTRY(DI, DI)
	MOVQ   $-1, 16(SP) // the sign of the result: LAST_ONE gives the opponent's view
	INCQ   R9

try:
	SPREAD(AX, X0, Y0)
	SPREAD(BX, X1, Y1)
	FLIPS(SI, R11)
	FLIPS(DI, R12)
	MOVQ R11, CX
	ORQ  R12, CX
	JZ   pass

	ADDQ    $2, R9
	MOVQ    BX, AX
	XORQ    R11, AX
	MOVQ    BX, R13
	XORQ    R12, R13
	LAST_ONE(AX, DI)
	LAST_ONE(R13, SI)
	TESTQ   R11, R11
	CMOVQEQ R13, AX
	TESTQ   R12, R12
	CMOVQEQ AX, R13
	CMPQ    R13, AX
	CMOVQLT R13, AX
	IMULQ   16(SP), AX
	RET

pass:
	XCHGQ AX, BX
	NEGQ  16(SP)
	JGT   try
	MARGIN(AX, BX, 2)
	RET

// The frame of a search.
#define OWN 0(SP)
#define OPP 8(SP)
#define ALPHA 16(SP)
#define ODD 24(SP)
#define MOVES 32(SP)
#define BOUND 40(SP)
#define SIGN 48(SP)

// SEARCH is a function's body for so many empty squares. It tries the legal moves, those in odd quadrants first,
// until one exceeds alpha. After a pass it searches for the other side, and changes the result's sign.
#define SEARCH(empties, deeper) \
	INCQ         R9;               \
	MOVQ         DX, ODD;          \
	MOVQ         BELOW_ALL, BOUND; \
	MOVQ         $1, SIGN;         \
generate:                          \
	MOVQ         AX, OWN;          \
	MOVQ         BX, OPP;          \
	MOVQ         CX, ALPHA;        \
	SPREAD(AX, X0, Y0);            \
	SPREAD(BX, X1, Y1);            \
	BEYOND(SI);                    \
	MOVQ         AX, DI;           \
	ORQ          BX, DI;           \
	ANDNQ        SI, DI, SI;       \
	JZ           pass;             \
play:                              \
	MOVQ         ODD, DX;          \
	MOVQ         SI, DI;           \
	ANDQ         DX, DI;           \
	CMOVQEQ      SI, DI;           \
	TZCNTQ       DI, CX;           \
	BLSIQ        DI, DI;           \
	XORQ         DI, SI;           \
	MOVQ         SI, MOVES;        \
	ENTRY(CX, SI);                 \
	FLIPS(SI, AX);                 \
	XORQ         square_quadrant(SI), DX; \
	LEAQ         (AX)(DI*1), BX;   \
	XORQ         OWN, BX;          \
	XORQ         OPP, AX;          \
	MOVQ         ALPHA, CX;        \
	NOTQ         CX;               \
	CALL         deeper(SB);       \
	NEGQ         AX;               \
	CMPQ         AX, ALPHA;        \
	JGT          done;             \
	CMPQ         AX, BOUND;        \
	CMOVQLT      BOUND, AX;        \
	MOVQ         AX, BOUND;        \
	VPBROADCASTQ OWN, Y0;          \
	VPBROADCASTQ OPP, Y1;          \
	MOVQ         MOVES, SI;        \
	TESTQ        SI, SI;           \
	JNZ          play;             \
done:                              \
	IMULQ        SIGN, AX;         \
	RET;                           \
pass:                              \
	XCHGQ        AX, BX;           \
	NOTQ         CX;               \
	NEGQ         SIGN;             \
	JLT          generate;         \
	MARGIN(AX, BX, empties);       \
	RET

TEXT lastThree<>(SB), NOSPLIT, $56-0
	SEARCH(3, lastTwo<>)

TEXT lastFour<>(SB), NOSPLIT, $56-0
	SEARCH(4, lastThree<>)

TEXT lastFive<>(SB), NOSPLIT, $56-0
	SEARCH(5, lastFour<>)

// func Last(own, opp, odd uint64, alpha, prize int) (bound, nodes int)
TEXT ·Last(SB), NOSPLIT, $0-56
	SET_UP
	MOVQ    own+0(FP), AX
	MOVQ    opp+8(FP), BX
	MOVQ    odd+16(FP), DX
	MOVQ    alpha+24(FP), CX
	MOVQ    prize+32(FP), R10
	XORL    R9, R9
	MOVQ    AX, SI
	ORQ     BX, SI
	POPCNTQ SI, SI
	CMPQ    SI, $(64-5)
	JGT     four
	CALL    lastFive<>(SB)
	JMP     done

four:
	CALL lastFour<>(SB)

done:
	MOVQ AX, bound+40(FP)
	MOVQ R9, nodes+48(FP)
	VZEROUPPER
	RET
