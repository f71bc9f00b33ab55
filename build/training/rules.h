/* Classic for SEATS players, for training. The twin of game/bots/master/board.py, byte for byte. */

#include <stdint.h>
#include <string.h>

#define FOR(i, n) for (int i = 0; i < (n); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { GOLD = 5, LIMIT = 10 };
enum { TAKE = 0, RETURN = 30, PASS = 36, BLIND = 37, BUY = 40, RESERVE = 55, ACTIONS = 67 };

typedef struct { uint8_t chips[6], bonuses[5], points, reserved[3], spare; } Seat;
typedef struct {
    uint8_t over, turn, target, idle, bank[6], slots[12], nobles[5], left[3], spare[2];
    Seat seats[SEATS];
} Board;
typedef struct { Board board; uint8_t decks[3][40]; } Game;
typedef struct { uint8_t cost[5], bonus, points, tier; } Card;

/* Filled from the engine. Id 0 is no card, or no noble. */
Card cards[91];
uint8_t needs[11][5], takes[30][5];

static uint64_t random_state;
static uint32_t random_bits(void) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return ((random_state ^ random_state >> 29) * 0xbf58476d1ce4e5b9u) >> 32;
}

static void shuffle(uint8_t *items, int count) {
    for (int i = count - 1; i > 0; i--) {
        int j = random_bits() % (i + 1), item = items[i];
        items[i] = items[j], items[j] = item;
    }
}

static inline int total(const uint8_t *items, int count) {
    int sum = 0;
    FOR(i, count) sum += items[i];
    return sum;
}

static int draw(Game *game, int tier, unsigned pick) {
    uint8_t *deck = game->decks[tier], *left = &game->board.left[tier];
    if (!*left) return 0;
    pick %= *left;
    int card = deck[pick];
    memmove(deck + pick, deck + pick + 1, --*left - pick);
    return card;
}

static void deal(Game *game, int target) {
    memset(game, 0, sizeof *game);
    Board *board = &game->board;
    board->target = target;
    FOR(gem, 5) board->bank[gem] = SEATS == 4 ? 7 : SEATS + 2;
    board->bank[GOLD] = 5;
    for (int id = 1; id <= 90; id++) game->decks[cards[id].tier - 1][board->left[cards[id].tier - 1]++] = id;
    FOR(slot, 12) board->slots[slot] = draw(game, 2 - slot / 4, random_bits());
    uint8_t nobles[10] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    shuffle(nobles, 10);
    memcpy(board->nobles, nobles, SEATS + 1);
}

static int affords(const Seat *seat, int card) {
    int lacking = 0;
    FOR(gem, 5) lacking += MAX(0, cards[card].cost[gem] - seat->bonuses[gem] - seat->chips[gem]);
    return card && lacking <= seat->chips[GOLD];
}

static int legal_actions(const Board *board, uint8_t *actions) {
    const Seat *seat = &board->seats[board->turn];
    int count = 0, stacks = 0;
    if (total(seat->chips, 6) > LIMIT) {
        FOR(colour, 6) if (seat->chips[colour]) actions[count++] = RETURN + colour;
        return count;
    }
    FOR(gem, 5) stacks += board->bank[gem] > 0;
    FOR(take, 30) {
        int fits = take >= 25 || total(takes[take], 5) == MIN(3, stacks);
        FOR(gem, 5) fits &= board->bank[gem] >= takes[take][gem] * takes[take][gem];
        if (fits) actions[count++] = take;
    }
    FOR(row, 15) if (affords(seat, row < 12 ? board->slots[row] : seat->reserved[row - 12])) actions[count++] = BUY + row;
    if (!seat->reserved[2]) {
        FOR(tier, 3) if (board->left[tier]) actions[count++] = BLIND + tier;
        FOR(slot, 12) if (board->slots[slot]) actions[count++] = RESERVE + slot;
    }
    if (!count) actions[count++] = PASS;
    return count;
}

/* The deck that an action draws from, or -1. */
static int deck_of(int action) {
    if (action >= RESERVE) return 2 - (action - RESERVE) / 4;
    if (action >= BUY) return action < BUY + 12 ? 2 - (action - BUY) / 4 : -1;
    return action >= BLIND ? action - BLIND : -1;
}

static void pay(Board *board, Seat *seat, int colour, int count) {
    seat->chips[colour] -= count, board->bank[colour] += count;
}

static void end_turn(Board *board, Seat *seat) {
    FOR(place, 5) {
        int noble = board->nobles[place], comes = noble > 0;
        FOR(gem, 5) comes &= seat->bonuses[gem] >= needs[noble][gem];
        if (comes) { board->nobles[place] = 0, seat->points += 3; break; }
    }
    board->turn = (board->turn + 1) % SEATS;
    board->over = board->idle >= SEATS;
    if (!board->turn) FOR(i, SEATS) board->over |= board->seats[i].points >= board->target;
}

void act(Game *game, int action, unsigned pick) {
    Board *board = &game->board;
    Seat *seat = &board->seats[board->turn];
    int deck = deck_of(action), card = deck < 0 ? 0 : draw(game, deck, pick);
    board->idle = action == PASS ? board->idle + 1 : 0;
    if (action < RETURN) {
        FOR(gem, 5) pay(board, seat, gem, -takes[action][gem]);
    } else if (action < PASS) {
        pay(board, seat, action - RETURN, 1);
    } else if (action >= BUY && action < RESERVE) {
        int row = action - BUY;
        const Card *bought = &cards[row < 12 ? board->slots[row] : seat->reserved[row - 12]];
        if (row < 12) board->slots[row] = card;
        else for (int i = row - 12; i < 3; i++) seat->reserved[i] = i < 2 ? seat->reserved[i + 1] : 0;
        FOR(gem, 5) {
            int due = MAX(0, bought->cost[gem] - seat->bonuses[gem]), gems = MIN(due, seat->chips[gem]);
            pay(board, seat, gem, gems), pay(board, seat, GOLD, due - gems);
        }
        seat->bonuses[bought->bonus]++, seat->points += bought->points;
    } else if (action != PASS) {
        int kept = card;
        if (action >= RESERVE) kept = board->slots[action - RESERVE], board->slots[action - RESERVE] = card;
        seat->reserved[!!seat->reserved[0] + !!seat->reserved[1]] = kept;
        if (board->bank[GOLD]) pay(board, seat, GOLD, -1);
    }
    if (total(seat->chips, 6) <= LIMIT) end_turn(board, seat);
}

/* For each seat its share of the win, and four places on, its lead over the best other seat. */
typedef float Outlook __attribute__((vector_size(32), aligned(4)));

static Outlook result(const Board *board) {
    Outlook outlook = {0};
    int ranks[SEATS], best = -999, winners = 0;
    FOR(i, SEATS) ranks[i] = 100 * board->seats[i].points - total(board->seats[i].bonuses, 5), best = MAX(best, ranks[i]);
    FOR(i, SEATS) winners += ranks[i] == best;
    FOR(i, SEATS) {
        int rival = 0;
        FOR(j, SEATS) if (j != i) rival = MAX(rival, board->seats[j].points);
        outlook[i] = (float)(ranks[i] == best) / winners, outlook[4 + i] = board->seats[i].points - rival;
    }
    return outlook;
}
