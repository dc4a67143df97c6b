#include "bench/load/client.hpp"

#include "bench/load/scan.hpp"

namespace topout::bench {

void Client::read() {
  const std::size_t bytes = socket_.read(*this);
  if (!part_.tally->measuring()) return;
  measured_bytes_ += bytes;
  ++part_.tally->reads;
}

void Client::start(Moment now) {
  if (!part_.plays() || part_.inputs_a_second == 0) return;
  get_ready();
  next_beat_ = now + beat() * random_below(10'000) / 10'000;
}

// Beats are uneven, as a person's are, or the same players would meet in the server every time. None waits for an
// answer, so a slow server gets no less load.
void Client::wake(Moment now) {
  do_chores(now);
  if (now < next_beat_) return;
  next_beat_ += beat() * (750 + random_below(501)) / 1000;
  if (part_.tally->stage != Stage::draining) play(now);
}

int Client::note_input(bool has_action) {
  Tally& tally = *part_.tally;
  const bool measured = has_action && tally.measuring();
  has_played_ = true;
  ++tally.all_inputs;
  tally.unanswered += measured ? 1 : 0;
  own_inputs().push_back({Clock::now(), has_action, measured});
  return last_seq();
}

void Client::note_ack(int ack, Moment arrived) {
  for (; last_ack_ < ack; ++last_ack_) {
    const SentInput& input = own_inputs().at(static_cast<std::size_t>(last_ack_));
    if (input.has_action && part_.tally->measuring()) ++part_.tally->served;
    if (!input.measured) continue;
    part_.tally->echoes.add(arrived - input.at);
    --part_.tally->unanswered;
  }
}

std::string_view Client::note_state(std::string_view state, Moment arrived) {
  std::string_view own;
  for_each_board(state, [&](int seat, std::string_view board) {
    if (!part_.plays()) {
      note_sighting(seat, board, arrived);
    } else if (seat == seat_) {
      own = board;
    }
  });
  if (const std::optional<int> ack = number_after(own, R"("ack":)"); ack > last_ack_) {
    note_ack(*ack, arrived);
    const bool only_acknowledges = !after(own, R"("ack":)").contains(':');
    if (only_acknowledges) own_inputs()[static_cast<std::size_t>(*ack - 1)].visible = false;
  }
  return own;
}

void Client::note_sighting(int seat, std::string_view board, Moment arrived) const {
  Tally& tally = *part_.tally;
  const bool begins_round = board.contains(R"("over":false)");
  if (begins_round) return;
  if (const bool keeps_score = part_.member == part_.players; keeps_score && tally.measuring()) {
    tally.locks += number_after(board, R"("pieces":)") ? 1 : 0;
    tally.clears += number_after(board, R"("lines":)") ? 1 : 0;
    tally.garbage += number_after(board, R"("incoming":)") > 0 ? 1 : 0;
  }
  const int ack = number_after(board, R"("ack":)").value_or(0);
  if (ack == 0) return;
  SentInput& input = part_.inputs->at(static_cast<std::size_t>(seat)).at(static_cast<std::size_t>(ack - 1));
  ++input.sightings;
  if (input.measured && input.visible) tally.sightings.add(arrived - input.at);
}

}  // namespace topout::bench
