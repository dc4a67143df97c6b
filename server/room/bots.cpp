#include "room/bots.hpp"

#include <algorithm>

#include "bot/search.hpp"

namespace topout::room {

static_assert(wire::bot_levels.min == bot::min_level && wire::bot_levels.max == bot::max_level &&
              wire::default_bot_level == bot::default_level);

BotAnswer think(const BotQuestion& question) {
  const game::Engine engine(question.rules, question.mode, question.state);
  return {question.bot, question.ticket, bot::choose(engine, question.level, question.seed)};
}

void Bots::add(Member& member) { all_.push_back({&member, ++added_, bot::Driver(bot::pace_of(*member.bot_level))}); }

void Bots::forget(const Member& member) {
  std::erase_if(all_, [&](const Bot& each) { return each.member == &member; });
}

std::vector<Member*> Bots::members() const {
  std::vector<Member*> members(all_.size());
  std::ranges::transform(all_, members.begin(), &Bot::member);
  return members;
}

void Bots::begin_round(std::uint64_t seed) {
  seed_ = seed;
  for (Bot& each : all_) {
    each.driver.restart();
    each.wake = 0;
  }
}

void Bots::take(const BotAnswer& answer) {
  const auto asker = std::ranges::find(all_, answer.bot, &Bot::id);
  if (asker == all_.end()) return;
  asker->driver.answer(answer.ticket, answer.move);
  asker->wake = 0;
}

void Bots::play(Match& match, const Errands& errands) {
  const game::Round& round = match.round();
  for (Bot& each : all_) {
    const Player& player = *each.member->player;
    if (!match.is_live() || !player.slot || each.wake > round.clock()) continue;
    const game::Engine& engine = round.contenders()[*player.slot].engine;
    bot::Orders orders = each.driver.step(engine, round.clock());
    each.wake = orders.wake;
    if (orders.ask) {
      errands.think({each.id, *orders.ask, *each.member->bot_level, seed_ + each.id, engine.rules(), engine.mode(),
                     engine.state()});
    }
    if (!orders.actions.empty()) match.apply(player, {.actions = std::move(orders.actions)});
  }
}

Time Bots::next_wake(const Match& match) const {
  game::Tick soonest = game::never;
  for (const Bot& each : all_) {
    if (each.member->player->slot) soonest = std::min(soonest, each.wake);
  }
  return match.is_live() && soonest != game::never ? match.started_at() + Ticks(soonest) : no_time;
}

}  // namespace topout::room
