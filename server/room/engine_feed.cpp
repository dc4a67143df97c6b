#include "room/engine_feed.hpp"

namespace topout::room {

void EngineFeed::forget(game::Slot slot) {
  if (slot < told_.size()) told_[slot] = {};
}

void EngineFeed::publish(const Match& match, Time now) {
  if (match.result()) return;
  told_.resize(match.roster().size());
  for (game::Slot slot = 0; slot < told_.size(); ++slot) {
    const Member* owner = match.owner(slot);
    if (!owner || !owner->predicts) continue;
    Told& told = told_[slot];
    if (const std::pair clock(match.started_at(), match.paused());
        std::exchange(told.start_and_pause, clock) != clock) {
      owner->tell(wire::Clock{match.round_id(), on_the_wire(now), on_the_wire(clock.first), clock.second});
    }
    const game::Contender& contender = match.round().contenders()[slot];
    const std::int64_t ack = owner->last_seq.value_or(0);
    if (told.revision == contender.revision && told.engine.ack == ack) continue;
    wire::Editor view(told.engine);
    wire::update_exact_view(contender.engine, view);
    view.set<&wire::EngineView::ack>(ack);
    const bool is_first = std::exchange(told.revision, contender.revision) == 0;
    const wire::FieldMask changed = is_first ? wire::all_fields : view.changed();
    // Garbage is the one thing that the owner cannot predict.
    const bool is_news = (changed & wire::Patch<wire::EngineView>::bit_of(&wire::EngineView::garbage)) != 0;
    if (changed != 0) owner->send(wire::encode_engine(told.engine, changed), is_news);
  }
}

}  // namespace topout::room
