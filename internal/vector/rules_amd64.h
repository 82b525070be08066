// The rules as macros. They take own in every lane of Y0 and opp in Y1, and change Y2 to Y7.
// SET_UP fills the registers that stay the same:
//
//	R8             the table of squares
//	Y11            where a run may lie without wrapping round an edge
//	Y12, Y13, Y14  one, two and four steps
//	Y15            -1

#define SET_UP \
	LEAQ         ·squares(SB), R8; \
	VMOVDQU      ·inner(SB), Y11;  \
	VMOVDQU      ·steps(SB), Y12;  \
	VPADDQ       Y12, Y12, Y13;    \
	VPADDQ       Y13, Y13, Y14;    \
	VPCMPEQQ     Y15, Y15, Y15

// SPREAD copies a word to every lane.
#define SPREAD(word, x, y) \
	VMOVQ        word, x; \
	VPBROADCASTQ x, y

// JOIN is the OR of the lanes of Y2.
#define JOIN(word) \
	VEXTRACTI128 $1, Y2, X3;    \
	VPOR         X3, X2, X2;    \
	VPSHUFD      $0x4e, X2, X3; \
	VPOR         X3, X2, X2;    \
	VMOVQ        X2, word

// ENTRY finds a square in the table.
#define ENTRY(bit, entry) \
	IMUL3Q $square__size, bit, entry; \
	ADDQ   R8, entry

// FLIPS_UP leaves in Y5 the flips toward the top bit. Subtracting 1 finds the first square of the ray that opp lacks,
// and the run before it is captured if own holds that square.
#define FLIPS_UP(entry) \
	VMOVDQU  square_up(entry), Y2; \
	VPANDN   Y2, Y1, Y3;           \
	VPADDQ   Y15, Y3, Y4;          \
	VPXOR    Y3, Y4, Y4;           \
	VPAND    Y2, Y4, Y4;           \
	VPANDN   Y4, Y0, Y3;           \
	VPCMPEQQ Y3, Y4, Y4;           \
	VPANDN   Y3, Y4, Y5

// FLIPS_DOWN leaves in Y4 the flips toward bit 0. A borrow cannot travel that way, so own's discs are smeared down the ray.
// What stays uncovered is captured unless it has a gap or own has no disc; either way own is not the greater number.
#define FLIPS_DOWN(entry) \
	VMOVDQU  square_down(entry), Y2; \
	VPAND    Y0, Y2, Y3;             \
	VPSRLVQ  Y12, Y3, Y4;            \
	VPOR     Y3, Y4, Y4;             \
	VPSRLVQ  Y13, Y4, Y6;            \
	VPOR     Y6, Y4, Y4;             \
	VPSRLVQ  Y14, Y4, Y6;            \
	VPOR     Y6, Y4, Y4;             \
	VPANDN   Y2, Y4, Y4;             \
	VPANDN   Y4, Y1, Y6;             \
	VPCMPGTQ Y6, Y3, Y6;             \
	VPAND    Y6, Y4, Y4

// FLIPS finds the discs that own turns by playing on an empty square.
#define FLIPS(entry, flips) \
	FLIPS_UP(entry);   \
	FLIPS_DOWN(entry); \
	VPOR Y4, Y5, Y2;   \
	JOIN(flips)

// GROW lengthens the runs in Y2 upward and those in Y3 downward, where they meet more discs.
#define GROW(step, up, down) \
	VPSLLVQ step, Y2, Y4; \
	VPSRLVQ step, Y3, Y5; \
	VPAND   up, Y4, Y4;   \
	VPAND   down, Y5, Y5; \
	VPOR    Y4, Y2, Y2;   \
	VPOR    Y5, Y3, Y3

// BEYOND finds the squares just past a run of opp that starts next to own. The empty ones are the legal moves.
#define BEYOND(word) \
	VPAND   Y11, Y1, Y6; \
	VPSLLVQ Y12, Y0, Y2; \
	VPSRLVQ Y12, Y0, Y3; \
	VPAND   Y6, Y2, Y2;  \
	VPAND   Y6, Y3, Y3;  \
	GROW(Y12, Y6, Y6);   \
	VPSLLVQ Y12, Y6, Y7; \
	VPAND   Y7, Y6, Y6;  \
	VPSRLVQ Y12, Y6, Y7; \
	GROW(Y13, Y6, Y7);   \
	GROW(Y13, Y6, Y7);   \
	VPSLLVQ Y12, Y2, Y2; \
	VPSRLVQ Y12, Y3, Y3; \
	VPOR    Y3, Y2, Y2;  \
	JOIN(word)
