#include "bots/random.hpp"

namespace shadowlight {

Commands RandomBot::decide(const Observation& /*observation*/) {
    Commands keys{CycleLight{}, Wait{}, Crank{}};
    for (const Direction direction : kDirections) keys.emplace_back(Step{direction, heading_of(direction)});
    return {random_.pick(keys)};
}

}  // namespace shadowlight
