#include <stdint.h>

static int search(uint16_t own, uint16_t opp, int alpha, int beta) {
    uint16_t moves = LegalMoves(own, opp);
    if (!moves) {
        if (LegalMoves(opp, own)) return -search(opp, own, -beta, -alpha);
        int mine = __builtin_popcount(own), theirs = __builtin_popcount(opp);
        return mine > theirs ? 16 - 2 * theirs : mine < theirs ? 2 * mine - 16 : 0;
    }
    for (; moves && alpha < beta; moves &= moves - 1) {
        uint16_t move = moves & -moves, flips = Flips(own, opp, move);
        int value = -search(opp ^ flips, own | flips | move, -beta, -alpha);
        if (value > alpha) alpha = value;
    }
    return alpha;
}

uint16_t Pick(uint16_t own, uint16_t opp) {
    uint16_t best = 0;
    int alpha = -17;
    for (uint16_t moves = LegalMoves(own, opp); moves; moves &= moves - 1) {
        uint16_t move = moves & -moves, flips = Flips(own, opp, move);
        int value = -search(opp ^ flips, own | flips | move, -17, -alpha);
        if (value > alpha) { alpha = value; best = move; }
    }
    return best;
}
