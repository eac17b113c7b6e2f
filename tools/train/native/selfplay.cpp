// What tools/train/twin.py calls.
#include "transcript.h"

namespace {

void write_rows(Evaluator& evaluator, const Position& position, std::vector<uint16_t>& rows) {
  evaluator.facts(position,
                  [&](Fact packed) { each_row(packed, [&](int row) { rows.push_back(row); }); });
}

struct Log {
  std::vector<uint16_t> rows;
  std::vector<int> counts;
  std::vector<float> gains;
  int score;
};

// One of the ways in which people go wrong.
Placement blunder(Decision& decision, const Placements& found, Rng& rng) {
  PlacementSearch& search = decision.search;
  int way = rng.below(4);
  if (way == 0) return found[rng.below(found.size)];
  Placement chosen = found[0];
  if (way != 1) {  // It looks at one pair alone, and takes what scores most at once.
    Placements narrow = search.best(std::array{decision.picks[rng.below(SLOTS)]}, SELF_PLAY.effort);
    chosen = std::ranges::max(narrow, {}, [&](auto& one) { return search.after(one).score(); });
    if (way == 2) return chosen;
  }
  List<int, 64> cells;  // The tile goes anywhere.
  for (int cell : open_positions(*search.position.ground))
    if (chosen.home != chosen.cell || search.fits(chosen.pick, cell)) cells.add(cell);
  int cell = cells[rng.below(cells.size)];
  return search.evaluate(chosen.pick, cell, rng.below(6),
                         chosen.home == chosen.cell ? cell : chosen.home);
}

// Each seat blunders on its own percentage of turns, up to `blunders`.
// `witness` is told of each decision before it is carried out. A redraw has no placement.
void play_game(Table& table, Network& network, int exploration, int blunders, Log* logs,
               auto witness) {
  int rates[MOST_RIVALS + 1];
  for (int& rate : rates) rate = table.rng.below(blunders + 1);
  while (!table.over()) {
    begin_decision();
    Decision decision(table, network, SELF_PLAY_BONUS_WEIGHT);
    Findings found = weigh_options(decision, SELF_PLAY);
    Log& log = logs[table.seat()];
    auto note = [&](const Position& position) {
      size_t before = log.rows.size();
      if (position.left)
        write_rows(decision.evaluator, position, log.rows),
            log.counts.push_back(log.rows.size() - before);
      log.score = position.score();
    };
    if (log.counts.empty()) note(decision.search.position);
    if (found.redraws()) {
      witness(decision, found, nullptr);
      table.redraw(found.redraw.slots, found.redraw.paid);
      continue;
    }
    Placement chosen = found.placements[0];
    double top = HOPELESS;
    for (auto& placement : found.placements)
      if (double tried = placement.value + exploration * table.rng.bell(); tried > top)
        top = tried, chosen = placement;
    if (table.rng.below(100) < rates[table.seat()])
      chosen = blunder(decision, found.placements, table.rng);
    witness(decision, found, &chosen);
    Position after = decision.search.after(chosen);
    log.gains.push_back(after.score() - log.score +
                        float(found.placements[0].value - chosen.value) / POINT);
    note(after);
    table.place(chosen, after);
  }
}

}  // namespace

// Plays `games` games, and fills the last four arrays board by board. See `Boards` in twin.py.
extern "C" void play(const int16_t* weights, int games, const Options* options,
                     const uint64_t* seeds, int exploration, int blunders, uint16_t* rows,
                     int* counts, float* gains, int* scores) {
  Network network(weights);
  for (int game = 0; game < games; game++) {
    Table table(options[game], seeds[game]);
    std::vector<Log> logs(table.options.seats);
    play_game(table, network, exploration, blunders, logs.data(), [](auto&&...) {});
    for (auto& log : logs) {
      rows = std::ranges::copy(log.rows, rows).out;
      counts = std::ranges::copy(log.counts, counts).out;
      gains = std::ranges::copy(log.gains, gains).out;
      *scores++ = log.score;
    }
  }
}

// Plays one game, and gives a line of JSON for each decision: `TwinDecision` in transcript.py.
extern "C" const char* transcribe(const int16_t* weights, const Options* options, uint64_t seed,
                                  int blunders) {
  static Transcript transcript;
  transcript = {};
  Market::drawn = &transcript.drawn;
  Network network(weights);
  Table table(*options, seed);
  std::vector<Log> logs(options->seats);
  play_game(table, network, 0, blunders, logs.data(), [&](Decision& decision, Findings& found, Placement* chosen) {
    std::vector<uint16_t> rows;
    write_rows(decision.evaluator, decision.search.position, rows);
    transcript.add(decision, found, chosen, rows);
  });
  Market::drawn = nullptr;
  return transcript.text.c_str();
}

// The points of each card for `size` discs, each given as q, r and animal.
extern "C" void score_cards(const Options* options, int size, const int (*laid)[3], int* points) {
  DiscBits discs;
  for (int i = 0; i < size; i++) discs[laid[i][2]] |= Bits::of(cell_at(laid[i][0], laid[i][1]));
  Pool<Pattern>::used = 0;
  for (int animal = 0; animal < ANIMAL_COUNT; animal++)
    points[animal] = read_card(*options, animal, discs)->points;
}
