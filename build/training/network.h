/* The network's forward pass for one position. The twin of model.py; matrices are [input][output]. */

enum { CARD = 32, GEM = 48, TRUNK = 128, POOLED = 2 * CARD + 2 * GEM + 32 };

#define LAYER(name, in, out) float name[in][out], name##_bias[out]
typedef struct {
    LAYER(context, TABLE_IN, 32);
    LAYER(spread, 32, CARD + GEM);
    float card[CARD_IN][CARD], gem[GEM_IN][GEM], gather[KINDS * CARD][GEM], scatter[GEM][(KINDS + 1) * CARD];
    LAYER(card_again, CARD, CARD);
    LAYER(trunk, POOLED, TRUNK);
    LAYER(trunk_again, TRUNK, TRUNK);
    LAYER(heads, TRUNK, 64);
    float card_choice[CARD][16], card_logits[2][16], chip_logit[32];
} Weights;

/* `heads` holds: 32 for chips, 16 for cards, 5 logits, then 4 wins, 4 leads and the turns left. */
enum { FOR_CARDS = 32, LOGITS = 48, WINS = 53, LEADS = 57, SIDES = GAME == GUILD ? 2 : PLAYERS };

typedef float Eight __attribute__((vector_size(32), aligned(4)));
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16") FOR

/* out += in * weights, in blocks of `tall` rows by `wide` vectors that stay in registers. */
INLINE void product(float *out, const float *in, int row_step, int in_step, const float *weights, int weight_step,
                    int rows, int ins, int outs, int tall, int wide) {
    for (int row = 0; row < rows; row += tall) for (int column = 0; column < outs; column += 8 * wide) {
        Eight sums[5][10];
        UNROLLED(r, tall) UNROLLED(v, wide) sums[r][v] = *(Eight *)(out + (row + r) * outs + column + 8 * v);
        FOR(i, ins) UNROLLED(r, tall) UNROLLED(v, wide)
            sums[r][v] += in[(row + r) * row_step + i * in_step] * *(Eight *)(weights + i * weight_step + column + 8 * v);
        UNROLLED(r, tall) UNROLLED(v, wide) *(Eight *)(out + (row + r) * outs + column + 8 * v) = sums[r][v];
    }
}
#define DENSE(out, in, weights, rows, ins, outs, tall, wide) \
    product((float *)(out), (float *)(in), ins, 1, (float *)(weights), outs, rows, ins, outs, tall, wide)

/* One row, most of whose inputs are zero. */
INLINE void sparse(float *out, const float *in, const float *weights, const float *bias, int ins, int outs) {
    int live[POOLED], count = 0;
    FOR(i, ins) live[count] = i, count += in[i] != 0;
    for (int column = 0; column < outs; column += 64) {
        Eight sums[8];
        UNROLLED(v, 8) sums[v] = *(Eight *)(bias + column + 8 * v);
        FOR(i, count) UNROLLED(v, 8) sums[v] += in[live[i]] * *(Eight *)(weights + live[i] * outs + column + 8 * v);
        UNROLLED(v, 8) *(Eight *)(out + column + 8 * v) = sums[v];
    }
}

INLINE void rectify(float *values, int count) { FOR(i, count) values[i] = MAX(values[i], 0); }

/* The logit of each listed action, and the outlook by seat. */
static Outlook judge(const Weights *w, const Board *board, const uint8_t *actions, int count, float *logits) {
    Features f;
    describe(board, &f);
    float pooled[POOLED] = {0}, *context = pooled + POOLED - 32, spread[CARD + GEM];
    memcpy(context, w->context_bias, sizeof w->context_bias), memcpy(spread, w->spread_bias, sizeof spread);
    DENSE(context, f.table, w->context, 1, TABLE_IN, 32, 1, 4), rectify(context, 32);
    DENSE(spread, context, w->spread, 1, 32, CARD + GEM, 1, 10);

    float first[ROWS][CARD], second[ROWS][CARD], gathered[LINKS][CARD] = {0}, gems[5][GEM], sent[5][(KINDS + 1) * CARD] = {0};
    FOR(row, ROWS) FOR(i, CARD) first[row][i] = spread[i];
    DENSE(first, f.cards, w->card, ROWS, CARD_IN, CARD, 3, 4);
    FOR(row, ROWS) FOR(i, CARD) first[row][i] = MAX(first[row][i], 0) * f.present[row];
    DENSE(gathered, f.links, first, LINKS, ROWS, CARD, 5, 2);
    FOR(gem, 5) FOR(i, GEM) gems[gem][i] = spread[CARD + i];
    DENSE(gems, f.gems, w->gem, 5, GEM_IN, GEM, 5, 2);
    DENSE(gems, gathered, w->gather, 5, KINDS * CARD, GEM, 5, 2), rectify((float *)gems, 5 * GEM);
    DENSE(sent, gems, w->scatter, 5, GEM, (KINDS + 1) * CARD, 5, 2);
    FOR(gem, 5) memcpy(gathered[KINDS * gem], sent[gem], sizeof(float) * KINDS * CARD);
    FOR(row, ROWS) FOR(i, CARD) second[row][i] = w->card_again_bias[i];
    DENSE(second, first, w->card_again, ROWS, CARD, CARD, 3, 4);
    product((float *)second, (float *)f.links, 1, ROWS, (float *)gathered, CARD, ROWS, LINKS, CARD, 3, 4);
    FOR(row, ROWS) FOR(i, CARD) {
        float value = second[row][i] = MAX(second[row][i], 0) * f.present[row];
        pooled[i] += 0.25f * value, pooled[CARD + i] = MAX(pooled[CARD + i], value);
    }
    FOR(gem, 5) FOR(i, GEM) {
        pooled[2 * CARD + i] += 0.25f * gems[gem][i];
        pooled[2 * CARD + GEM + i] = MAX(pooled[2 * CARD + GEM + i], gems[gem][i]);
    }
    float trunk[TRUNK], again[TRUNK], heads[64], choices[15][16];
    sparse(trunk, pooled, (float *)w->trunk, w->trunk_bias, POOLED, TRUNK), rectify(trunk, TRUNK);
    sparse(again, trunk, (float *)w->trunk_again, w->trunk_again_bias, TRUNK, TRUNK);
    FOR(i, TRUNK) trunk[i] += MAX(again[i], 0);
    sparse(heads, trunk, (float *)w->heads, w->heads_bias, TRUNK, 64);

    FOR(row, 15) FOR(i, 16) choices[row][i] = heads[FOR_CARDS + i];
    DENSE(choices, second, w->card_choice, 15, CARD, 16, 5, 2), rectify((float *)choices, 15 * 16);
    FOR(n, count) {
        int action = actions[n];
        float logit = 0, hidden[32];
        if (action >= BUY) {
            FOR(i, 16) logit += choices[(action - BUY) % 15][i] * w->card_logits[action >= RESERVE][i];
        } else if (action >= RETURN + GOLD) {
            logit = heads[LOGITS + action - RETURN - GOLD];
        } else {
            FOR(i, 32) hidden[i] = heads[i];
            FOR(gem, 5) {
                float chips = action < RETURN ? takes[action][gem] : -(action - RETURN == gem);
                FOR(i, 32) hidden[i] += chips * sent[gem][KINDS * CARD + i];
            }
            FOR(i, 32) logit += MAX(hidden[i], 0) * w->chip_logit[i];
        }
        logits[n] = logit;
    }
    Outlook outlook = {0};
    float odds[SIDES], sum = 0;
    FOR(side, SIDES) sum += odds[side] = expf(heads[WINS + side]);
    FOR(place, PLAYERS) {
        int seat = (board->turn + place) % PLAYERS, side = GAME == GUILD ? 0 : place;
        outlook[seat] = odds[side] / sum, outlook[4 + seat] = 4 * heads[LEADS + side] - outlook[seat] * board->rounds;
    }
    return outlook;
}
