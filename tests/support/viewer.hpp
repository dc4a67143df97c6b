#pragma once

#include <map>
#include <vector>

#include <gtest/gtest.h>

#include "room/peer.hpp"
#include "support/schema_check.hpp"
#include "wire/codec.hpp"

namespace topout::testing {

// A peer that merges what it is sent, as the protocol tells clients to.
class Viewer final : public room::Peer {
 public:
  void send(std::string_view text) override {
    ++urgent_messages;
    send_soon(text);
  }
  void send_soon(std::string_view text) override {
    EXPECT_FALSE(closed) << text;
    EXPECT_TRUE(checks_schema ? matches_schema(text) : ::testing::AssertionSuccess());
    const auto message = wire::decode_server_message(text);
    ASSERT_TRUE(message && *message) << text;
    std::visit([this](const auto& each) { this->take(each); }, **message);
    heard.emplace_back(text);
  }
  void close() override { closed = true; }

  const wire::BoardView& board() const { return boards.at(me.seat.value()); }
  const wire::PlayerView& player(std::string_view name) const {
    return room.players.at(static_cast<std::size_t>(std::ranges::find(room.players, name, &wire::PlayerView::name) -
                                                    room.players.begin()));
  }

  // The codes of the errors and notices since the last call.
  std::vector<std::string> take_codes() { return std::exchange(codes_, {}); }

  bool checks_schema = true;
  bool closed = false;
  wire::Welcome me;
  wire::RoomView room;
  game::Tick tick = 0;
  std::map<wire::Seat, wire::BoardView> boards;
  std::vector<wire::Result> results;
  std::vector<std::string> chat;
  std::vector<std::string> heard;
  int countdowns = 0;
  int urgent_messages = 0;

 private:
  void take(const wire::Welcome& welcome) {
    me = welcome;
    boards.clear();
  }
  void take(const wire::RoomUpdate& update) {
    if (update.has(&wire::RoomView::phase) && update.values.phase == wire::Phase::countdown) {
      boards.clear();
      countdowns += room.phase == wire::Phase::countdown ? 0 : 1;
    }
    update.apply_to(room);
  }
  void take(const wire::State& state) {
    tick = state.tick;
    for (const auto& patch : state.boards) patch.apply_to(boards[patch.values.seat]);
  }
  void take(const wire::Result& result) { results.push_back(result); }
  void take(const wire::Chat& line) { chat.push_back(line.name + ": " + line.text); }
  void take(const wire::Notice& notice) { codes_.push_back(notice.code); }
  void take(const wire::Error& error) { codes_.push_back(error.code); }
  void take(const auto& /*for_prediction*/) {}

  std::vector<std::string> codes_;
};

}  // namespace topout::testing
