/* What the network is told. The twin of game/bots/brain/features.py and of each game's `extras`.

   native.py counts the features, from the game's own: CARD_SHARED, CARD_EACH and so on. */

enum { ROWS = 12 + 3 * PLAYERS, KINDS = 3 + (GAME == GUILD), LINKS = 5 * KINDS, YES = 3 };
enum { CARD_IN = CARD_SHARED + CARD_EACH * SEATS, GEM_IN = GEM_SHARED + GEM_EACH * SEATS, TABLE_IN = TABLE_SHARED + TABLE_EACH * SEATS };

typedef struct {
    float cards[ROWS][CARD_IN], gems[5][GEM_IN], table[TABLE_IN], links[LINKS][ROWS], present[ROWS];
} Features;

/* One lane for each row of cards. */
typedef int8_t Lanes __attribute__((vector_size(32)));
static inline Lanes most(Lanes a, Lanes b) { return (a & (a > b)) | (b & ~(a > b)); }
static inline Lanes all(int value) { return (Lanes){0} + (int8_t)value; }
static inline Lanes positive(Lanes a) { return a & (a > 0); }
static inline int largest(Lanes a) { int top = 0; FOR(row, 12) top = MAX(top, a[row]); return top; }
static inline Lanes favourite(Lanes liking) { return (liking == all(largest(liking))) & (liking > 0); }

/* What a game's extras are told about one seat, and where they write. */
typedef struct {
    const Board *board;
    const Seat *seat;
    int index, to_go;
    Lanes bonus, points, present, gap[5], lack, open, gain, *cards;
    float *gems, *table;  /* A gem's features are GEM_IN apart. */
} Facts;

static void guild_extras(const Facts *f, Lanes *cards, Features *out) {
    const Board *board = f->board;
    int sweeps = guild_sweeps(board), empty = 0, waits = PLAYERS - 1 - board->turn;
    Lanes missing = {0}, flips = {0}, early = {0};
    FOR(slot, 12) early[slot] = 12 - slot;
    FOR(gem, 5) {
        int closed = f->seat->mark >> gem & 1;
        empty += !board->bank[gem], missing += positive(f->gap[gem] - all(board->bank[gem] && !sweeps));
        if (f->seat->bonuses[gem] == 2 && !closed) flips |= f->bonus == all(gem);
        out->gems[gem][4] = YES * closed, out->gems[gem][5] = YES * !f->seat->chips[gem];
    }
    Lanes lack = positive(missing - all(f->seat->chips[GOLD] + (sweeps ? board->bank[GOLD] : MIN(board->bank[GOLD], empty)))) & f->open;
    Lanes affords = (f->lack == 0) & f->open, soon = (lack == 0) & f->open, dearest = f->points * 12 + early;
    Lanes liking = board->picks_points ? dearest : early, now = favourite(liking & affords), later = favourite(liking & soon);
    Lanes own[] = {now & YES, favourite(liking & affords & ~now) & YES, later & YES, soon & YES, lack, (early >> 1) & f->open,
                   favourite(dearest & f->present & (early > 0)) & all(YES * board->burns), flips & f->open & YES};
    int table[] = {YES * board->by_kind, YES * board->freezes, YES * board->picks_points, YES * board->buys_twice, YES * board->burns,
                   2 * (10 - board->limit), 2 * waits, YES * !waits, houses_to_go(board) * 2 / PLAYERS - 16,
                   YES * (PLAYERS == 1), YES * (PLAYERS == 3), YES * (PLAYERS == 4), YES * sweeps, largest(now & YES), YES * !!f->seat->mark,
                   2 * largest(now & f->gain), 2 * largest(later & f->gain)};
    FOR(i, CARD_SHARED - 4) cards[i] = own[i];
    FOR(i, TABLE_SHARED - 4) out->table[4 + i] = table[i];
}

static void city_extras(const Facts *f) {
    int points[3], count[3], distance[3], unmet[3][5], order[3] = {0, 1, 2};
    Lanes nearest = all(99);
    FOR(place, 3) {
        const City *city = &cities[f->board->cities[place]];
        int top = most_other(f->seat, city), other = MAX(0, city->other - top);
        Lanes wanted = {0};
        points[place] = MAX(0, city->points - f->seat->points), count[place] = other;
        FOR(gem, 5) {
            count[place] += unmet[place][gem] = MAX(0, city->needs[gem] - f->seat->bonuses[gem]);
            if (!city->needs[gem] && f->seat->bonuses[gem] == top) unmet[place][gem] = other;
            if (unmet[place][gem]) wanted |= f->bonus == all(gem);
        }
        if (!f->board->cities[place]) points[place] = 17, count[place] = 12;
        distance[place] = 2 * points[place] + 3 * count[place];
        nearest = -most(-nearest, -(positive(all(points[place]) - f->points) * 2 + (all(count[place]) + wanted) * 3));
    }
    FOR(i, 2) FOR(j, 2 - i) if (distance[order[j + 1]] < distance[order[j]]) { int swap = order[j]; order[j] = order[j + 1], order[j + 1] = swap; }
    f->cards[0] = (all(distance[order[0]]) - nearest) & f->open, f->cards[1] = (nearest == 0) & f->open & YES;
    f->cards[2] = f->cards[1] & (f->lack == 0), f->cards[3] = positive(8 - nearest) & f->open;
    FOR(i, 3) {
        FOR(gem, 5) f->gems[gem * GEM_IN + i] = 2 * unmet[order[i]][gem];
        f->table[i] = points[order[i]] - 8, f->table[3 + i] = count[order[i]] - 4;
    }
    f->table[6] = MAX(0, 12 - distance[order[0]]), f->table[7] = 2 * YES * f->seat->mark;
}

static void post_extras(const Facts *f) {
    int mark = f->seat->mark, pull[5] = {0}, gained[5] = {0};
    FOR(post, 5) {
        int count = post == 3 && !(mark & HAS_NOBLE) ? 2 : 0, held = mark >> post & 1;
        FOR(gem, 5) count += MAX(0, post_needs[post][gem] - f->seat->bonuses[gem]);
        int near = held ? 0 : MAX(0, 5 - count);
        FOR(gem, 5) if (post_needs[post][gem] > f->seat->bonuses[gem]) pull[gem] = MAX(pull[gem], near), gained[gem] |= (count == 1) << post;
        f->table[post] = YES * held, f->table[5 + post] = near;
    }
    f->table[10] = YES * !!(mark & HAS_NOBLE);
    Lanes gains = {0}, points = {0};
    FOR(gem, 5) {
        Lanes gives = (f->bonus == all(gem)) & f->open;
        f->gems[gem * GEM_IN] = pull[gem];
        gains |= gives & all(YES * !!gained[gem]), points |= gives & all(post_points(mark | gained[gem]) - post_points(mark));
    }
    f->cards[0] = gains, f->cards[1] = points + points, f->cards[2] = (f->gain + points >= all(f->to_go)) & f->open & YES;
}

static void stronghold_extras(const Facts *f) {
    Lanes own = {0}, shut = {0};
    int placed = 0;
    FOR(slot, 12) placed += own[slot] = towers_of(f->board, f->index, slot), shut[slot] = -barred(f->board, f->index, slot);
    f->cards[0] = own + own, f->cards[1] = shut & positive(6 - f->lack);
    f->cards[2] = (own == 3) & positive(4 - f->lack), f->cards[3] = (own == 2) & positive(4 - f->lack);
    f->table[0] = placed, f->table[1] = 2 * largest(own);
}

static inline int seat_at(const Board *board, int place) {
    return GAME == GUILD && place == 1 ? PLAYERS : (board->turn + place - (GAME == GUILD && place)) % PLAYERS;
}

static void describe(const Board *board, Features *out) {
    Lanes cost[5] = {0}, bonus = {0}, points = {0}, tier = {0}, holder = {0}, columns[CARD_IN], links[LINKS] = {0};
    FOR(row, ROWS) {
        int index = row < 12 ? -1 : (board->turn + (row - 12) / 3) % PLAYERS;
        const Card *card = &cards[row < 12 ? board->slots[row] : board->seats[index].reserved[row % 3]];
        FOR(gem, 5) cost[gem][row] = card->cost[gem];
        bonus[row] = card->bonus, points[row] = card->points, tier[row] = card->tier, holder[row] = index;
    }
    Lanes present = tier > 0;
    columns[0] = points + points, columns[1] = cost[0] + cost[1] + cost[2] + cost[3] + cost[4];
    columns[2] = (tier == 1) & YES, columns[3] = (tier == 3) & YES;
    FOR(gem, 5) {
        float *to = out->gems[gem];
        int bank = board->bank[gem], wanted = 0;
        FOR(i, 5) wanted += needs[board->nobles[i]][gem] > 0;
        to[0] = bank, to[1] = YES * (bank >= 4), to[2] = YES * !bank, to[3] = wanted;
        if (GAME == POSTS) FOR(i, 5) to[4 + i] = YES * (i == gem);
        links[gem * KINDS] = (bonus == all(gem)) & present & 4;
    }
    out->table[0] = board->bank[GOLD], out->table[1] = YES * !board->bank[GOLD];
    out->table[2] = YES * MAX(0, total(board->seats[board->turn].chips, 6) - board->limit), out->table[3] = YES * board->idle;
    if (GAME >= POSTS) FOR(i, TABLE_SHARED - 4) out->table[4 + i] = 2 * YES * (board->step == i + 1);

    FOR(place, SEATS) {
        int index = seat_at(board, place), kind = 1 + MIN(place, KINDS - 2);
        const Seat *seat = &board->seats[index];
        int to_go = GAME != GUILD ? board->target - seat->points : place == 1 ? GUILD_TARGET - seat->points : MIN(houses_to_go(board), GUILD_TARGET);
        int gold = seat->chips[GOLD], chips = total(seat->chips, 6), pull[5] = {0}, nearest[5] = {0}, best = 0, sum = 0;
        FOR(i, 5) if (board->nobles[i]) {
            const uint8_t *need = needs[board->nobles[i]];
            int near = 9;
            FOR(gem, 5) near -= MAX(0, need[gem] - seat->bonuses[gem]);
            best = MAX(best, near), sum += near * near / 8;
            FOR(gem, 5) if (need[gem] > seat->bonuses[gem]) pull[gem] += near * near / 8, nearest[gem] = MAX(nearest[gem], near);
        }
        Facts f = {board, seat, index, to_go, bonus, points, present, .cards = columns + CARD_SHARED + CARD_EACH * place + 12,
                   .gems = out->gems[0] + GEM_SHARED + GEM_EACH * place + 4, .table = out->table + TABLE_SHARED + TABLE_EACH * place + 12};
        Lanes open = present & ((holder < 0) | (holder == all(index)));
        FOR(slot, 12) if (barred(board, index, slot)) open[slot] = 0;
        Lanes price = {0}, missing = {0}, worst = {0}, scarce = {0}, singles = {0}, pair = {0}, noble = {0}, twos = {0};
        FOR(gem, 5) {
            Lanes due = positive(cost[gem] - all(seat->bonuses[gem])), gap = f.gap[gem] = positive(due - all(seat->chips[gem]));
            price += due, missing += gap, worst = most(worst, gap), scarce += positive(gap - all(board->bank[gem])), twos += gap >> 1;
            if (board->bank[gem]) singles -= gap > 0;
            if (board->bank[gem] >= 4) pair |= (gap > 1) & 2;
            if (nearest[gem] == 8) noble |= (bonus == all(gem)) & 3;
            links[gem * KINDS + kind] = most(links[gem * KINDS + kind], gap & open);
            float *to = f.gems + gem * GEM_IN - 4;
            to[0] = 2 * seat->chips[gem], to[1] = 2 * seat->bonuses[gem], to[2] = pull[gem], to[3] = nearest[gem];
        }
        Lanes lack = positive(missing - all(gold) + (has_post(seat, 3) ? most(-twos, all(-gold)) : all(0)));
        Lanes after = positive(lack - most(singles - positive(singles - 3), pair)), gain = points + noble, facts[12] = {
            (holder == all(index)) & YES, price, missing, lack, worst, (lack == 0) & YES, after, (after == 0) & YES,
            scarce, noble, (gain >= all(to_go)) & YES, (lack == 0) & gain};
        int held = !!seat->reserved[0] + !!seat->reserved[1] + !!seat->reserved[2];
        int table[12] = {to_go - 8, MAX(0, 6 - to_go), YES * (to_go <= 0), total(seat->bonuses, 5) - 6, chips - 5,
                         MAX(0, chips + 3 - board->limit), 2 * gold, 2 * held, YES * (held == 3), best, sum, YES * (index == 0)};
        FOR(i, 12) f.cards[i - 12] = facts[i] & open, f.table[i - 12] = table[i];
        f.lack = lack, f.open = open, f.gain = gain;
        if (GAME == GUILD && place == 1) guild_extras(&f, columns + 4, out);
        if (GAME == CITIES) city_extras(&f);
        if (GAME == POSTS) post_extras(&f);
        if (GAME == STRONGHOLDS) stronghold_extras(&f);
    }
    FOR(i, CARD_IN) FOR(row, ROWS) out->cards[row][i] = columns[i][row];
    FOR(i, LINKS) FOR(row, ROWS) out->links[i][row] = 0.25f * links[i][row];
    FOR(row, ROWS) out->present[row] = -present[row];
}
