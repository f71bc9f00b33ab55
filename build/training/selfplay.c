/* Self-play for the brain's training. native.py compiles and loads it. */

#include <math.h>

#include "rules.h"
#include "features.h"
#include "network.h"

enum { MOST_NODES = 20000, MOST_EDGES = 48, LONGEST_GAME = 100 * PLAYERS, WIDTH = 10 };

/* A move changes a seat's chance less at a larger table, and more decisions lie between its turns. */
static const float ZOOM = MAX(PLAYERS, 2) / 2.f;
static const float TRACE = 1 - 0.25f / ZOOM;   /* How far later searches correct a position's value: TD(lambda). */

/* `per_point` is a point of lead, in wins: it keeps a decided game well played. */
typedef struct { float explore, doubt, widen, per_point; } Style;

/* An edge that draws a card gains children, one for each card tried, as its visits grow. */
typedef struct Node Node;
typedef struct { float logit, prior, sum; int visits, children, outcomes; Node *child; } Edge;
struct Node {
    Game game;
    Outlook sum;
    Node *sibling;
    unsigned pick;
    int visits, count;
    uint8_t actions[MOST_EDGES];
    Edge edges[MOST_EDGES];
};
typedef struct { Board board; float policy[ACTIONS], wins[SIDES], leads[SIDES], turns_left; } Sample;

static Node nodes[MOST_NODES];
static int used;
static const Weights *weights;
static Style style;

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

static float worth(Outlook outlook, int seat) { return outlook[seat] + style.per_point * outlook[4 + seat]; }

static void softmax(float *values, int count) {
    float top = -1e9f, sum = 0;
    FOR(i, count) top = MAX(top, values[i]);
    FOR(i, count) sum += values[i] = expf(values[i] - top);
    FOR(i, count) values[i] /= sum;
}

static void expand(Node *node) {
    const Board *board = &node->game.board;
    node->visits = 1;
    if (board->over) { node->sum = result(board); return; }
    float logits[MOST_EDGES];
    node->count = legal_actions(board, node->actions);
    node->sum = judge(weights, board, node->actions, node->count, logits);
    FOR(i, node->count) node->edges[i] = (Edge){.logit = logits[i]};
    softmax(logits, node->count);
    FOR(i, node->count) node->edges[i].prior = logits[i];
}

static int most_promising(const Node *node) {
    float untried = worth(node->sum, node->game.board.turn) / node->visits - style.doubt;
    float urge = style.explore * sqrtf(node->visits), top = -9;
    int best = 0;
    FOR(i, node->count) {
        const Edge *edge = &node->edges[i];
        float score = edge->visits ? edge->sum / edge->visits + urge * edge->prior / (1 + edge->visits) : untried + urge * edge->prior;
        if (score > top) top = score, best = i;
    }
    return best;
}

static Outlook visit(Node *node, int index) {
    Edge *edge = &node->edges[index];
    Node *child = edge->child;
    Outlook outlook;
    if (!child || (edge->children < edge->outcomes && style.widen * edge->children * (edge->children + 1) <= edge->visits)) {
        child = &nodes[used++];
        child->game = node->game, child->sibling = edge->child, edge->child = child;
        act(&child->game, node->actions[index], node->pick + edge->children);
        const uint8_t *left = node->game.board.left;
        FOR(tier, 3) if (child->game.board.left[tier] != left[tier]) edge->outcomes = MAX(edge->outcomes, left[tier]);
        child->pick = edge->outcomes ? node->pick * 5 + 7 * edge->children + 1 : node->pick, edge->children++;
        expand(child);
        outlook = child->sum;
    } else {
        for (Node *other = child; other; other = other->sibling) if (other->visits < child->visits) child = other;
        if (child->game.board.over) outlook = result(&child->game.board), child->visits++;
        else outlook = visit(child, most_promising(child));
    }
    edge->visits++, edge->sum += worth(outlook, node->game.board.turn);
    node->visits++, node->sum += outlook;
    return outlook;
}

static Node *plant(const Game *game) {
    used = 1, nodes->game = *game, nodes->pick = 0;
    FOR(tier, 3) shuffle(nodes->game.decks[tier], game->board.left[tier]);
    expand(nodes);
    return nodes;
}

/* Sequential halving among actions sampled by Gumbel noise (Danihelka and others, 2022). */
static int improve(const Game *game, int visits, float *policy, Outlook *value) {
    Node *root = plant(game);
    int count = root->count, order[MOST_EDGES], width = MIN(count, WIDTH);
    float noisy[MOST_EDGES], score[MOST_EDGES], target[MOST_EDGES], mean = 0, mass = 0;
    Outlook sums[MOST_EDGES] = {0};
    FOR(i, count) noisy[i] = root->edges[i].logit;
    FOR(i, count) order[i] = i, score[i] = noisy[i] -= logf(-logf(((random_bits() >> 9) + 0.5f) / (1 << 23)));
    for (int round = 0, sorted = count;; round++) {
        FOR(i, width) for (int j = i + 1; j < sorted; j++)
            if (score[order[j]] > score[order[i]]) { int swap = order[i]; order[i] = order[j], order[j] = swap; }
        if (round == 3) break;
        FOR(n, width) {
            int i = order[n];
            FOR(again, count == 1 ? 1 : MAX(1, visits * (round + 2) / 9 / MAX(width, 2))) sums[i] += visit(root, i);
            score[i] = noisy[i] + ZOOM * (40 + 20 * round) * root->edges[i].sum / root->edges[i].visits;
        }
        sorted = width, width = round == 2 ? 1 : MIN(width, round ? 3 : 5);
    }
    FOR(i, count) if (root->edges[i].visits) mass += root->edges[i].prior, mean += root->edges[i].prior * root->edges[i].sum / root->edges[i].visits;
    /* The old logits fade, so that the policy stays broad enough to guide a long search. */
    FOR(i, count) {
        Edge *edge = &root->edges[i];
        target[i] = 0.75f * edge->logit + 20 * ZOOM * (edge->visits ? edge->sum / edge->visits : mean / mass - 0.04f / ZOOM);
    }
    softmax(target, count);
    memset(policy, 0, ACTIONS * sizeof *policy);
    FOR(i, count) policy[root->actions[i]] = MAX(target[i], 1e-7f);
    *value = sums[order[0]] / (float)root->edges[order[0]].visits;
    return root->actions[order[0]];
}

static int play_one(Game game, int visits, Sample *samples) {
    Outlook values[LONGEST_GAME];
    int length = 0;
    for (; !game.board.over && length < LONGEST_GAME; length++) {
        samples[length].board = game.board;
        act(&game, improve(&game, visits, samples[length].policy, &values[length]), random_bits());
    }
    Outlook later = result(&game.board);
    for (int i = length - 1; i >= 0; i--) {
        later = TRACE * later + (1 - TRACE) * values[i];
        FOR(side, SIDES) {
            int seat = GAME == GUILD ? 0 : (samples[i].board.turn + side) % PLAYERS, theirs = GAME == GUILD && side;
            samples[i].wins[side] = theirs ? 1 - later[seat] : later[seat];
            samples[i].leads[side] = (theirs ? -1 : 1) * (later[4 + seat] + later[seat] * samples[i].board.rounds);
        }
        samples[i].turns_left = (float)(length - i) / PLAYERS;
    }
    return length;
}

/* Plays a game from this opening, and gives the number of its samples. */
int self_play(const Weights *with, const Game *opening, int visits, uint64_t seed, Sample *samples) {
    weights = with, random_state = seed, style = (Style){0.5f, 0.06f, 1, GAME == GUILD ? 0.02f : 0.004f * ZOOM};
    return play_one(*opening, visits, samples);
}

/* Plays a game to its end by the product's search, though one visit at a time. Each seat has its own weights. */
void play_out(const Weights *const players[PLAYERS], const Style *with, Game *game, int visits, uint64_t seed, Outlook *ending) {
    random_state = seed, style = *with;
    for (int length = 0; !game->board.over && length < LONGEST_GAME; length++) {
        int best = 0;
        weights = players[game->board.turn];
        Node *root = plant(game);
        FOR(again, root->count > 1 ? MIN(visits, MOST_NODES - 1) : 0) visit(root, most_promising(root));
        FOR(i, root->count) if (root->edges[i].visits + root->edges[i].prior > root->edges[best].visits + root->edges[best].prior) best = i;
        act(game, root->actions[best], 0);
    }
    *ending = result(&game->board);
}

void describe_all(const Sample *samples, int count, Features *features) {
    FOR(i, count) describe(&samples[i].board, &features[i]);
}

/* For the test that holds this file's twins equal: the priors and the outlook. */
void judge_one(const Weights *with, const Board *board, float priors[ACTIONS], Outlook *outlook) {
    uint8_t actions[MOST_EDGES];
    float listed[MOST_EDGES];
    int count = legal_actions(board, actions);
    *outlook = judge(with, board, actions, count, listed);
    softmax(listed, count);
    FOR(i, count) priors[actions[i]] = listed[i];
}
