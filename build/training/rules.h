/* One GAME for so many PLAYERS, for training. The twin of game/bots/brain/board.py and its hooks, byte for byte. */

#include <stdint.h>
#include <string.h>

#define FOR(i, n) for (int i = 0; i < (n); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { CLASSIC, GUILD, CITIES, POSTS, STRONGHOLDS };
enum { GOLD = 5, SEATS = PLAYERS + (GAME == GUILD), GUILD_TARGET = 20, USUAL_ROUNDS = 24 };
enum { SINGLE = 20, PAIR = 25, RETURN = 30, PASS = 36, BLIND = 37, BUY = 40, RESERVE = 55, ACTIONS = 67 };
enum { EXTRA = 1, FORTIFY = 1, WITHDRAW, CONQUER };
enum { HAS_NOBLE = 32 };

typedef struct { uint8_t chips[6], bonuses[5], points, reserved[3], mark; } Seat;
typedef struct {
    uint8_t over, turn, target, idle, bank[6], slots[12], nobles[5], left[3], game, limit, step, detail, hole, rounds;
    union {
        struct { uint8_t by_kind, freezes, picks_points, buys_twice, burns, least[5]; };
        uint8_t cities[3], towers[12];
    };
    Seat seats[SEATS];
} Board;
typedef struct { Board board; uint8_t decks[3][40]; } Game;
typedef struct { uint8_t cost[5], bonus, points, tier; } Card;
typedef struct { uint8_t needs[5], other, points; } City;

/* Filled from the engine. Id 0 is no card, no noble or no city. */
Card cards[91];
City cities[15];
uint8_t needs[11][5], takes[30][5], post_needs[5][5];

static inline int total(const uint8_t *items, int count) {
    int sum = 0;
    FOR(i, count) sum += items[i];
    return sum;
}

static inline int meets(const Seat *seat, const uint8_t *need) {
    int met = 1;
    FOR(gem, 5) met &= seat->bonuses[gem] >= need[gem];
    return met;
}

static inline int has_post(const Seat *seat, int post) { return GAME == POSTS && seat->mark >> (post - 1) & 1; }

static inline int towers_of(const Board *board, int index, int slot) {
    return board->towers[slot] / 4 == index ? board->towers[slot] % 4 : 0;
}

static inline int barred(const Board *board, int index, int slot) {
    if (GAME == GUILD) return index == PLAYERS && slot > 7 && board->seats[index].mark >> cards[board->slots[slot]].bonus & 1;
    return GAME == STRONGHOLDS && board->towers[slot] && board->towers[slot] / 4 != index;
}

static int affords(const Seat *seat, int card) {
    int lacking = 0;
    FOR(gem, 5) {
        int gap = MAX(0, cards[card].cost[gem] - seat->bonuses[gem] - seat->chips[gem]);
        lacking += has_post(seat, 3) ? (gap + 1) / 2 : gap;
    }
    return card && lacking <= seat->chips[GOLD];
}

static int houses_to_go(const Board *board) {
    int to_go = board->target;
    FOR(i, PLAYERS) to_go -= board->seats[i].points;
    return to_go;
}

/* The most bonuses of a gem that the city does not name. */
static int most_other(const Seat *seat, const City *city) {
    int most = 0;
    FOR(gem, 5) if (!city->needs[gem]) most = MAX(most, seat->bonuses[gem]);
    return most;
}

static int module_actions(const Board *board, uint8_t *actions) {
    int count = 0;
    if (GAME == POSTS) {
        FOR(gem, 5) if (board->bank[gem] && gem + 1 != board->detail) actions[count++] = SINGLE + gem;
        return count;
    }
    if (board->step == CONQUER) actions[count++] = PASS;
    FOR(slot, 12) {
        int own = towers_of(board, board->turn, slot);
        if (board->step == FORTIFY && board->slots[slot] && own < 3) actions[count++] = RESERVE + slot;
        if (board->step == WITHDRAW && own && slot + 1 != board->detail) actions[count++] = RESERVE + slot;
        if (board->step == CONQUER && own == 3 && affords(&board->seats[board->turn], board->slots[slot])) actions[count++] = BUY + slot;
    }
    return count;
}

static int legal_actions(const Board *board, uint8_t *actions) {
    const Seat *seat = &board->seats[board->turn];
    int count = 0, stacks = 0;
    if (board->step) return module_actions(board, actions);
    if (total(seat->chips, 6) > board->limit) {
        FOR(colour, 6) if (seat->chips[colour]) actions[count++] = RETURN + colour;
        return count;
    }
    FOR(gem, 5) stacks += board->bank[gem] > 0;
    FOR(take, 30) {
        int fits = take >= PAIR || total(takes[take], 5) == MIN(3, stacks);
        FOR(gem, 5) fits &= board->bank[gem] >= takes[take][gem] * takes[take][gem];
        if (fits) actions[count++] = take;
    }
    FOR(slot, 12) if (!barred(board, board->turn, slot) && affords(seat, board->slots[slot])) actions[count++] = BUY + slot;
    FOR(i, 3) if (affords(seat, seat->reserved[i])) actions[count++] = BUY + 12 + i;
    if (!seat->reserved[2]) {
        FOR(tier, 3) if (board->left[tier]) actions[count++] = BLIND + tier;
        FOR(slot, 12) if (board->slots[slot] && !barred(board, board->turn, slot)) actions[count++] = RESERVE + slot;
    }
    if (!count) actions[count++] = PASS;
    return count;
}

static void give(Board *board, Seat *seat, int colour, int count) {
    seat->chips[colour] += count, board->bank[colour] -= count;
}

static int draw(Game *game, int tier, unsigned pick) {
    uint8_t *deck = game->decks[tier], *left = &game->board.left[tier];
    if (!*left) return 0;
    pick %= *left;
    int card = deck[pick];
    memmove(deck + pick, deck + pick + 1, --*left - pick);
    return card;
}

static int lift(Board *board, int slot) {
    int card = board->slots[slot];
    board->slots[slot] = 0, board->hole = slot + 1;
    if (GAME == STRONGHOLDS) board->towers[slot] = 0;
    return card;
}

static void refill(Game *game, unsigned pick) {
    int slot = game->board.hole - 1;
    if (slot >= 0) game->board.slots[slot] = draw(game, 2 - slot / 4, pick), game->board.hole = 0;
}

/* Asks for a module's decision, if there is anything to choose. */
static void ask(Board *board, int step, int detail) {
    uint8_t actions[16];
    board->step = step, board->detail = detail;
    if (module_actions(board, actions) <= (step == CONQUER)) board->step = board->detail = 0;
}

static void buy(Board *board, Seat *seat, int row) {
    const Card *card = &cards[row < 12 ? lift(board, row) : seat->reserved[row - 12]];
    if (row >= 12) for (int i = row - 12; i < 3; i++) seat->reserved[i] = i < 2 ? seat->reserved[i + 1] : 0;
    FOR(gem, 5) {
        int due = MAX(0, card->cost[gem] - seat->bonuses[gem]), gap = MAX(0, due - seat->chips[gem]);
        int gold = has_post(seat, 3) ? (gap + 1) / 2 : gap;
        give(board, seat, gem, -MAX(0, due - (has_post(seat, 3) ? 2 : 1) * gold)), give(board, seat, GOLD, -gold);
    }
    seat->bonuses[card->bonus]++, seat->points += card->points;
    if (has_post(seat, 1)) ask(board, EXTRA, 0);
    if (GAME == STRONGHOLDS) ask(board, FORTIFY, 0);
}

static void decide(Board *board, Seat *seat, int step, int action) {
    int slot = action - RESERVE, placed = 0;
    board->detail = 0;
    if (GAME == POSTS) {
        give(board, seat, action - SINGLE, 1);
    } else if (step == CONQUER) {
        if (action != PASS) buy(board, seat, action - BUY);
    } else if (step == WITHDRAW || barred(board, board->turn, slot)) {
        if (--board->towers[slot] % 4 == 0) board->towers[slot] = 0;
    } else {
        board->towers[slot] = 4 * board->turn + board->towers[slot] % 4 + 1;
        FOR(i, 12) placed += towers_of(board, board->turn, i);
        if (placed > 3) ask(board, WITHDRAW, slot + 1);
    }
}

static int post_points(int mark) { return 5 * (mark >> 3 & 1) + (mark >> 4 & 1) * __builtin_popcount(mark & 31); }

static void visit_seat(Board *board, Seat *seat) {
    FOR(place, 5) if (board->nobles[place] && meets(seat, needs[board->nobles[place]])) {
        board->nobles[place] = 0, seat->points += 3;
        if (GAME == POSTS) seat->mark |= HAS_NOBLE;
        break;
    }
    if (GAME == POSTS) {
        seat->points -= post_points(seat->mark);
        FOR(post, 5) if (meets(seat, post_needs[post]) && (post != 3 || seat->mark & HAS_NOBLE)) seat->mark |= 1 << post;
        seat->points += post_points(seat->mark);
    }
    if (GAME == CITIES) FOR(place, 3) {
        const City *city = &cities[board->cities[place]];
        if (board->cities[place] && seat->points >= city->points && meets(seat, city->needs) && most_other(seat, city) >= city->other) {
            board->cities[place] = 0, seat->mark = 1;
            break;
        }
    }
}

static int guild_buys(Game *game, Seat *guild, unsigned pick) {
    Board *board = &game->board;
    int best = -1;
    FOR(slot, 12) if (!barred(board, SEATS - 1, slot) && affords(guild, board->slots[slot]))
        if (best < 0 || (board->picks_points && cards[board->slots[slot]].points > cards[board->slots[best]].points)) best = slot;
    if (best < 0) return 0;
    const Card *card = &cards[board->slots[best]];
    buy(board, guild, best), refill(game, pick);
    int gem = card->bonus, least = board->least[gem] = MIN(board->least[gem], card->points);
    if (guild->bonuses[gem] == 3 && !(guild->mark >> gem & 1)) guild->points -= least, guild->mark |= board->by_kind ? 1 << gem : 31;
    return 1;
}

static int guild_sweeps(const Board *board) {
    int sweeps = board->bank[GOLD] || board->freezes;
    FOR(gem, 5) sweeps &= board->seats[SEATS - 1].chips[gem] > 0;
    return sweeps;
}

static void guilds_turn(Game *game, unsigned pick) {
    Board *board = &game->board;
    Seat *guild = &board->seats[SEATS - 1];
    int acts = guild_buys(game, guild, pick);
    if (!acts) {
        int sweeps = guild_sweeps(board), best = -1;
        if (!sweeps) FOR(gem, 5) if (board->bank[gem]) give(board, guild, gem, 1), acts++;
        int gold = sweeps ? board->bank[GOLD] : MIN(board->bank[GOLD], 5 - acts);
        give(board, guild, GOLD, gold), acts += gold;
        if (board->burns) FOR(slot, 12)
            if (board->slots[slot] && (best < 0 || cards[board->slots[slot]].points > cards[board->slots[best]].points)) best = slot;
        if (best >= 0) lift(board, best), refill(game, pick);
    } else if (board->buys_twice) {
        guild_buys(game, guild, pick);
    }
    visit_seat(board, guild);
    board->idle = acts ? 0 : board->idle + 1;
}

static void end_turn(Game *game, unsigned pick) {
    Board *board = &game->board;
    if (GAME == GUILD && houses_to_go(board) <= 0) { board->over = 1; return; }
    board->turn = (board->turn + 1) % PLAYERS;
    if (!board->turn && GAME == GUILD) guilds_turn(game, pick), board->rounds++, board->over = board->seats[SEATS - 1].points >= GUILD_TARGET;
    else if (!board->turn) FOR(i, SEATS) board->over |= GAME == CITIES ? board->seats[i].mark : board->seats[i].points >= board->target;
    board->over |= board->idle >= SEATS;
}

void act(Game *game, int action, unsigned pick) {
    Board *board = &game->board;
    Seat *seat = &board->seats[board->turn];
    int step = board->step;
    board->step = 0, board->idle = action == PASS && !step ? board->idle + 1 : 0;
    if (step) {
        decide(board, seat, step, action);
    } else if (action < RETURN) {
        FOR(gem, 5) give(board, seat, gem, takes[action][gem]);
        if (action >= PAIR && has_post(seat, 2)) ask(board, EXTRA, action - PAIR + 1);
    } else if (action < PASS) {
        give(board, seat, action - RETURN, -1);
    } else if (action >= BUY && action < RESERVE) {
        buy(board, seat, action - BUY);
    } else if (action != PASS) {
        int card = action >= RESERVE ? lift(board, action - RESERVE) : draw(game, action - BLIND, pick);
        seat->reserved[!!seat->reserved[0] + !!seat->reserved[1]] = card;
        if (board->bank[GOLD]) give(board, seat, GOLD, 1);
    }
    if (board->step) return;
    refill(game, pick);
    if (GAME == STRONGHOLDS && (action < RETURN || action > PASS)) ask(board, CONQUER, 0);
    if (!board->step && total(seat->chips, 6) <= board->limit) visit_seat(board, seat), end_turn(game, pick);
}

/* For each player its share of the win, and four places on, its lead. */
typedef float Outlook __attribute__((vector_size(32), aligned(4)));

static Outlook result(const Board *board) {
    Outlook outlook = {0};
    if (GAME == GUILD) {
        int to_go = houses_to_go(board);
        int lead = to_go > 0 ? -to_go : (GUILD_TARGET - board->seats[SEATS - 1].points) / 2 + USUAL_ROUNDS - board->rounds;
        FOR(i, PLAYERS) outlook[i] = to_go <= 0, outlook[4 + i] = lead;
        return outlook;
    }
    int ranks[SEATS], scores[SEATS], best = -999, winners = 0;
    FOR(i, PLAYERS) {
        const Seat *seat = &board->seats[i];
        int city = GAME == CITIES && seat->mark;
        scores[i] = seat->points + 6 * city, ranks[i] = 100 * (seat->points + 200 * city) - total(seat->bonuses, 5);
        best = MAX(best, ranks[i]);
    }
    FOR(i, PLAYERS) winners += ranks[i] == best;
    FOR(i, PLAYERS) {
        int rival = 0;
        FOR(j, PLAYERS) if (j != i) rival = MAX(rival, scores[j]);
        outlook[i] = (float)(ranks[i] == best) / winners, outlook[4 + i] = scores[i] - rival;
    }
    return outlook;
}
