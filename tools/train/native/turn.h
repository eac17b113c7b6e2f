// One decision without looking ahead, after turn.py and redraws.py in cascadia/bots/.
#pragma once
#include "table.h"

// Paying for another market gets a thought when the best move loses this much of the value.
constexpr int POOR_MARKET = 600;

struct Gamble {
  int value = HOPELESS, slots = 0, paid = 0;
};

struct Turn {
  Table& table;
  Evaluator evaluator;
  Mover mover;
  Moves moves;
  Gamble gamble;

  // Forgets what earlier turns took from the pools.
  static Position start(Table& table) {
    Pool<Pattern>::used = Pool<Wildlife>::used = Pool<Ground>::used = 0;
    return table.mover().position(table.options);
  }

  Turn(Table& table, Network& network, int ambition, int margin, int most)
      : table(table),
        evaluator(table.evaluator(network, table.mover(), ambition)),
        mover(evaluator, start(table)) {
    const Market& market = table.market;
    List<Pick, 16> picks;
    for (int slot = 0; slot < SLOTS; slot++)
      for (int animal = 0; animal < KINDS; animal++) {
        bool mixed = animal != market.discs[slot];
        if (!mixed || (mover.position.tokens && std::ranges::count(market.discs, animal)))
          picks.add({market.tiles[slot], animal, mixed});
      }
    moves = mover.best(picks, margin, most);
    consider_redraws();
  }

  void consider_redraws() {
    const Market& market = table.market;
    int tokens = mover.position.tokens;
    int free = table.options.standard || table.redrawn ? 0 : market.alike();
    bool paid = tokens && moves[0].value < evaluator.value(mover.position) - POOR_MARKET;
    if (!(free || paid) || market.in_bag() < SLOTS) return;
    int values[SLOTS][KINDS];
    for (int slot = 0; slot < SLOTS; slot++)
      for (int animal = 0; animal < KINDS; animal++) {
        int& value = values[slot][animal];
        value = mover.best(std::array{Pick{market.tiles[slot], animal, 0}}, 300, 2)[0].value;
        for (auto& move : moves)
          if (move.pick.tile == market.tiles[slot] && move.pick.animal == animal)
            value = std::max(value, move.value + move.pick.mixed * mover.token_cost);
      }
    if (free) gamble = {expect(values, free, tokens), free, 0};
    for (int kept = 0; paid && kept <= SLOTS; kept++) {
      int slots = 15 & ~(1 << kept), value = expect(values, slots, tokens - 1) - mover.token_cost;
      if (value > gamble.value) gamble = {value, slots, 1};
    }
  }

  int expect(int values[SLOTS][KINDS], int slots, int tokens) const {
    const Market& market = table.market;
    auto value = [&](int slot, int animal) {
      int best = values[slot][animal];
      for (int other = 0; tokens && other < SLOTS; other++)
        best = std::max(best, values[other][animal] - mover.token_cost);
      return best;
    };
    int kept = HOPELESS;
    List<std::array<int, 3>, 20> outcomes;
    for (int slot = 0; slot < SLOTS; slot++)
      if (!(slots >> slot & 1))
        kept = std::max(kept, value(slot, market.discs[slot]));
      else
        for (int animal = 0; animal < KINDS; animal++)
          outcomes.add({value(slot, animal), slot, market.bag[animal]});
    std::ranges::sort(outcomes);
    int64_t at_most[SLOTS], total = 0, ways = 0;
    for (int slot = 0; slot < SLOTS; slot++) at_most[slot] = !(slots >> slot & 1);
    for (auto [outcome, slot, count] : outcomes) {
      at_most[slot] += count;
      int64_t before = ways;
      ways = at_most[0] * at_most[1] * at_most[2] * at_most[3];
      total += std::max(outcome, kept) * (ways - before);
    }
    return total / ways;
  }

  void take_gamble() {
    table.mover().tokens -= gamble.paid, table.redrawn |= !gamble.paid;
    table.market.redraw(gamble.slots, table.dice);
    table.market.settle(gamble.paid && table.options.standard, table.dice);
  }
};
