#include "rules/items/inventory.hpp"

#include "rules/combat/missiles.hpp"
#include "rules/combat/stats.hpp"
#include "rules/stocking.hpp"

namespace shadowlight::rules {
namespace {

constexpr int kMaxInContainer = 5;

void add_clamped(int& tally, int amount) { tally = std::min(tally + amount, kMaxRoll); }

// The indices in the floor's objects, from the top down.
std::vector<std::size_t> pile_indices(const Floor& floor, Cell cell) {
    std::vector<std::size_t> indices;
    for (std::size_t index = floor.objects.size(); index-- > 0;)
        if (floor.objects[index].cell == cell) indices.push_back(index);
    return indices;
}

class ObjectHandler {
public:
    ObjectHandler(World& world, Events& events) : world_(world), player_(world.player), events_(events) {}

    Cost handle_command(Handle command) {
        if (command.verb == Verb::Take) return take_from_pile(command.slot);
        if (command.verb == Verb::TakeOff) return take_off(command.slot);
        if (command.slot < 0 || command.slot >= std::ssize(player_.carried)) return refuse(RefusalReason::NothingThere);
        if (command.verb == Verb::Wear) return wear(command.slot);
        if (command.verb == Verb::Use) return use(command.slot);
        const Object object = remove_carried(command.slot);
        if (command.verb == Verb::Drop) world_.floor().objects.push_back({player_.cell, object});
        report(command.verb, object);
        return Cost::Free;
    }

    // False if there is no room for it. Ammunition joins a stack of its own kind.
    bool take(std::size_t index) {
        std::vector<GroundObject>& lying = world_.floor().objects;
        const Object object = lying[index].object;
        const ObjectType type = world_.kind_of(object).type;
        const auto stack = std::ranges::find(player_.carried, object.kind, &Object::kind);
        if (type == ObjectType::Gold) {
            add_clamped(player_.gold, object.value);
        } else if (type == ObjectType::Ammunition && stack != player_.carried.end()) {
            add_clamped(stack->attribute, object.attribute);
        } else if (has_room()) {
            player_.carried.push_back(object);
        } else {
            return false;
        }
        lying.erase(lying.begin() + static_cast<std::ptrdiff_t>(index));
        report(Verb::Take, object);
        return true;
    }

    Cost refuse(RefusalReason refusal_reason) { return refuse_command(refusal_reason, events_); }

private:
    bool has_room() const { return std::ssize(player_.carried) < kCarrySlots; }
    void report(Verb verb, const Object& object) { events_.emplace_back(ObjectHandled{verb, object, player_.cell}); }

    Object remove_carried(int slot) {
        const Object object = player_.carried[slot];
        player_.carried.erase(player_.carried.begin() + slot);
        return object;
    }

    Cost take_from_pile(int place) {
        const std::vector<std::size_t> pile = pile_indices(world_.floor(), player_.cell);
        if (place < 0 || place >= std::ssize(pile)) return refuse(RefusalReason::NothingThere);
        return take(pile[place]) ? Cost::Free : refuse(RefusalReason::PackFull);
    }

    // What it replaces takes its place in the pack. A third ring replaces the first.
    Cost wear(int slot) {
        const ObjectType type = world_.kind_of(player_.carried[slot]).type;
        if (!is_wearable(type)) return refuse(RefusalReason::NotWorn);
        const bool takes_second = type == ObjectType::Ring && player_.worn[slot_of(type)];
        if (takes_second && player_.worn.back()) std::swap(player_.worn[slot_of(type)], player_.worn.back());
        const Object object = remove_carried(slot);
        std::optional<Object>& place = takes_second ? player_.worn.back() : player_.worn[slot_of(type)];
        if (const std::optional<Object> old = std::exchange(place, object))
            player_.carried.insert(player_.carried.begin() + slot, *old);
        report(Verb::Wear, object);
        return Cost::Turn;
    }

    Cost take_off(int slot) {
        const std::optional<Object> object = slot >= 0 && slot < kWornSlots ? player_.worn[slot] : std::nullopt;
        if (!object) return refuse(RefusalReason::NothingThere);
        if (!has_room()) return refuse(RefusalReason::PackFull);
        player_.worn[slot].reset();
        player_.carried.push_back(*object);
        report(Verb::TakeOff, *object);
        return Cost::Turn;
    }

    Cost use(int slot) {
        const Object object = player_.carried[slot];
        const ObjectKind& kind = world_.kind_of(object);
        if (!is_usable(kind.type)) return refuse(RefusalReason::NotUsed);
        const bool is_spent = kind.type != ObjectType::Wand || --player_.carried[slot].attribute <= 0;
        if (is_spent) remove_carried(slot);
        report(Verb::Use, object);
        switch (kind.type) {
            case ObjectType::Scroll: map_floor(); break;
            case ObjectType::Book: add_clamped(player_.learning, object.attribute); break;
            case ObjectType::Flask: restore(object.attribute); break;
            case ObjectType::Food:
                add_clamped(player_.vigour, object.attribute);
                restore(object.attribute);
                break;
            case ObjectType::Wand: cast_bolt(world_, kind.damage, events_); break;
            case ObjectType::Container: empty_container(std::min(object.attribute, kMaxInContainer)); break;
            default: break;
        }
        return Cost::Turn;
    }

    void restore(int sanity) {
        const int full = std::min(full_sanity_of(world_), kMaxRoll);
        player_.sanity = std::max(player_.sanity, std::min(player_.sanity + sanity, full));
    }

    void map_floor() {
        Floor& floor = world_.floor();
        floor.level.tiles.for_each_cell([&](Cell cell) {
            if (levels::is_rock(floor.level.tiles[cell])) return;
            Area::around(cell, 1).clipped_to(floor.remembered.area()).for_each_cell([&](Cell near) {
                floor.remembered[near] = 1;
            });
        });
    }

    void empty_container(int count) {
        for (; count > 0; --count)
            if (const std::optional<int> kind =
                    pick_container_contents(world_.mode, world_.level_number, world_.random))
                world_.floor().objects.push_back({player_.cell, make_object(world_.mode, *kind, world_.random)});
        pick_up_pile(world_, events_);
    }

    World& world_;
    Player& player_;
    Events& events_;
};

}  // namespace

std::vector<Object> pile_at(const Floor& floor, Cell cell) {
    std::vector<Object> pile;
    for (const std::size_t index : pile_indices(floor, cell)) pile.push_back(floor.objects[index].object);
    return pile;
}

void pick_up_pile(World& world, Events& events) {
    ObjectHandler handler(world, events);
    bool took_all = true;
    for (const std::size_t index : pile_indices(world.floor(), world.player.cell)) took_all &= handler.take(index);
    if (!took_all) handler.refuse(RefusalReason::PackFull);
}

Cost handle(World& world, Handle command, Events& events) {
    return ObjectHandler(world, events).handle_command(command);
}

void loot_or_smash_pile(World& world, Creature& creature, Events& events) {
    const CreatureKind& kind = world.kind_of(creature);
    if (!kind.picks_up && !kind.destroys) return;
    std::vector<GroundObject>& lying = world.floor().objects;
    for (const std::size_t index : pile_indices(world.floor(), creature.cell)) {
        const Object object = lying[index].object;
        if (!kind.picks_up && world.kind_of(object).artefact) continue;
        lying.erase(lying.begin() + static_cast<std::ptrdiff_t>(index));
        if (kind.picks_up) world.floor().plunder[creature.id].push_back(object);
        events.push_back(kind.picks_up ? Event(CreatureTook{creature, object})
                                       : Event(CreatureSmashed{creature, object}));
    }
}

}  // namespace shadowlight::rules
