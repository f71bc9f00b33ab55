/* What the network is told. The twin of game/bots/master/features.py, which explains each number. */

enum { ROWS = 12 + 3 * SEATS, CARD_IN = 4 + 12 * SEATS, GEM_IN = 4 + 4 * SEATS, TABLE_IN = 4 + 12 * SEATS, YES = 3 };

typedef struct {
    float cards[ROWS][CARD_IN], gems[5][GEM_IN], table[TABLE_IN], links[15][ROWS], present[ROWS];
} Features;

/* One lane for each row of cards. */
typedef int8_t Lanes __attribute__((vector_size(32)));
static inline Lanes most(Lanes a, Lanes b) { return (a & (a > b)) | (b & ~(a > b)); }
static inline Lanes all(int value) { return (Lanes){0} + (int8_t)value; }
static inline Lanes positive(Lanes a) { return a & (a > 0); }

static void describe(const Board *board, Features *out) {
    Lanes cost[5] = {0}, bonus = {0}, points = {0}, tier = {0}, holder = {0}, columns[CARD_IN], links[15] = {0};
    FOR(row, ROWS) {
        int place = row < 12 ? -1 : (row - 12) / 3;
        const Card *card = &cards[row < 12 ? board->slots[row] : board->seats[(board->turn + place) % SEATS].reserved[row % 3]];
        FOR(gem, 5) cost[gem][row] = card->cost[gem];
        bonus[row] = card->bonus, points[row] = card->points, tier[row] = card->tier, holder[row] = place;
    }
    Lanes present = tier > 0;
    columns[0] = points + points, columns[1] = cost[0] + cost[1] + cost[2] + cost[3] + cost[4];
    columns[2] = (tier == 1) & YES, columns[3] = (tier == 3) & YES;
    FOR(gem, 5) {
        float *to = out->gems[gem];
        int bank = board->bank[gem], wanted = 0;
        FOR(i, 5) wanted += needs[board->nobles[i]][gem] > 0;
        to[0] = bank, to[1] = YES * (bank >= 4), to[2] = YES * !bank, to[3] = wanted;
        links[gem * 3] = (bonus == all(gem)) & present & 4;
    }
    out->table[0] = board->bank[GOLD], out->table[1] = YES * !board->bank[GOLD];
    out->table[2] = YES * MAX(0, total(board->seats[board->turn].chips, 6) - LIMIT), out->table[3] = YES * board->idle;

    FOR(place, SEATS) {
        int index = (board->turn + place) % SEATS;
        const Seat *seat = &board->seats[index];
        int to_go = board->target - seat->points, gold = seat->chips[GOLD], chips = total(seat->chips, 6);
        int pull[5] = {0}, nearest[5] = {0}, best = 0, sum = 0;
        FOR(i, 5) if (board->nobles[i]) {
            const uint8_t *need = needs[board->nobles[i]];
            int near = 9;
            FOR(gem, 5) near -= MAX(0, need[gem] - seat->bonuses[gem]);
            best = MAX(best, near), sum += near * near / 8;
            FOR(gem, 5) if (need[gem] > seat->bonuses[gem]) pull[gem] += near * near / 8, nearest[gem] = MAX(nearest[gem], near);
        }
        Lanes open = present & ((holder < 0) | (holder == all(place)));
        Lanes price = {0}, missing = {0}, worst = {0}, scarce = {0}, singles = {0}, pair = {0}, noble = {0};
        FOR(gem, 5) {
            Lanes due = positive(cost[gem] - all(seat->bonuses[gem])), gap = positive(due - all(seat->chips[gem]));
            price += due, missing += gap, worst = most(worst, gap), scarce += positive(gap - all(board->bank[gem]));
            if (board->bank[gem]) singles -= gap > 0;
            if (board->bank[gem] >= 4) pair |= (gap > 1) & 2;
            if (nearest[gem] == 8) noble |= (bonus == all(gem)) & 3;
            links[gem * 3 + 1 + (place > 0)] = most(links[gem * 3 + 1 + (place > 0)], gap & open);
            float *to = out->gems[gem] + 4 + 4 * place;
            to[0] = 2 * seat->chips[gem], to[1] = 2 * seat->bonuses[gem], to[2] = pull[gem], to[3] = nearest[gem];
        }
        Lanes lack = positive(missing - all(gold)), after = positive(lack - most(singles - positive(singles - 3), pair));
        Lanes gain = points + noble, facts[12] = {
            (holder == all(place)) & YES, price, missing, lack, worst, (lack == 0) & YES, after, (after == 0) & YES,
            scarce, noble, (gain >= all(to_go)) & YES, (lack == 0) & gain};
        FOR(i, 12) columns[4 + 12 * place + i] = facts[i] & open;
        int held = !!seat->reserved[0] + !!seat->reserved[1] + !!seat->reserved[2];
        int table[12] = {to_go - 8, MAX(0, 6 - to_go), YES * (to_go <= 0), total(seat->bonuses, 5) - 6, chips - 5, MAX(0, chips - 7),
                         2 * gold, 2 * held, YES * (held == 3), best, sum, YES * (index == 0)};
        FOR(i, 12) out->table[4 + 12 * place + i] = table[i];
    }
    FOR(i, CARD_IN) FOR(row, ROWS) out->cards[row][i] = columns[i][row];
    FOR(i, 15) FOR(row, ROWS) out->links[i][row] = 0.25f * links[i][row];
    FOR(row, ROWS) out->present[row] = -present[row];
}
