#include <algorithm>

#include "scene/assailant.hpp"
#include "scene/scene.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kOpeningHurry = 6.0F;
// The opening lies still until then, so a hurried one can leave out its blink, which would be a flash.
constexpr float kWideAwakeSeconds = 0.4F * kOpeningSeconds;
constexpr float kJoltOfBlow = 1.6F;
constexpr float kTremorReach = 9.0F;  // tiles

}  // namespace

// The one place where events become motion. No catch-all: a new event will not compile until it is given its own.
struct Scene::Motions {
    Scene& scene;
    float& seconds_to_kill;  // until the latest arrow or blow is seen to land

    void operator()(const Walked& walked) const {
        scene.head_.walk_to(middle_of(walked.to));
        scene.air_.feel_draught(scene.world_);
        get_up();
    }
    void operator()(const Bumped& bumped) const { lean_toward(bumped.obstacle); }
    void operator()(const Waited& /*waited*/) const { get_up(); }
    void operator()(const Cranked& /*cranked*/) const {
        scene.flashlight_.crank();
        get_up();
    }
    void operator()(const LightSwitched& /*switched*/) const { scene.flashlight_.press_switch(); }
    void operator()(const LightDied& /*died*/) const {}  // the bulb follows the world by itself
    void operator()(const BatteryInserted& /*inserted*/) const { scene.flashlight_.change_battery(); }
    void operator()(const PickedUp& picked) const { scene.surroundings_.lift(picked.item); }
    void operator()(const GateUnlocked& unlocked) const { scene.surroundings_.swing(unlocked.gate); }
    void operator()(const GateRattled& rattled) const { lean_toward(rattled.gate); }
    void operator()(const Climbed& climbed) const {
        const bool goes_on = climbed.to_level > climbed.from_level;
        scene.begin(goes_on == scene.world_.mode.descends ? SetPiece::ClimbDown : SetPiece::ClimbUp);
        scene.leaves_by_door_ = is_door(scene.shown_level().tile_at(climbed.exit));
        scene.on_arrival_.emplace();
    }

    void operator()(const CreatureAppeared& appeared) const { scene.troupe_.appear(scene.world_, appeared.creature); }
    void operator()(const CreatureSighted& /*sighted*/) const {}
    void operator()(const CreatureNoticed& /*noticed*/) const {}  // its posture follows its temper
    void operator()(const CreatureWarned& /*warned*/) const {}
    void operator()(const CreatureMoved& moved) const { scene.troupe_.move(scene.world_, moved.creature); }
    void operator()(const CreatureThrown& thrown) const { scene.troupe_.move(scene.world_, thrown.creature); }
    void operator()(const CreatureStruck& struck) const {
        scene.troupe_.strike(struck.creature);
        suffer();
    }
    void operator()(const CreatureFlinched& flinched) const { scene.troupe_.flinch(flinched.creature); }
    void operator()(const CreatureHeld& held) const { scene.troupe_.flinch(held.creature); }
    void operator()(const CreatureBurned& burned) const { scene.troupe_.burn(burned.creature); }
    void operator()(const CreatureDestroyed& destroyed) const { scene.troupe_.tear_apart(destroyed.creature); }
    void operator()(const CreatureStirred& /*stirred*/) const {}
    void operator()(const CreatureWoke& /*woke*/) const {}
    void operator()(const CreatureSlowed& slowed) const { scene.troupe_.flinch(slowed.creature); }
    void operator()(const CreatureJumped& jumped) const { scene.troupe_.move(scene.world_, jumped.creature); }
    void operator()(const RockChipped& chipped) const { shatter(chipped.creature, chipped.rock, 0.45F); }
    void operator()(const RockDug& dug) const {
        shatter(dug.creature, dug.rock, 1.0F);
        scene.surroundings_.dig(dug.rock);
        scene.chambers_.breach(dug.rock);
        scene.cave_.reset();
        scene.air_.feel_draught(scene.world_);
    }
    void operator()(const ChaseBegan& /*began*/) const { scene.head_.tremble(1.0F); }

    void operator()(const LightStuck& /*stuck*/) const { scene.flashlight_.press_switch(); }
    void operator()(const ChestOpened& opened) const {
        scene.chests_.open(opened.chest);
        lean_toward(opened.chest);
    }
    void operator()(const ChestRattled& rattled) const {
        scene.chests_.rattle(rattled.chest);
        lean_toward(rattled.chest);
    }
    void operator()(const DoorOpened& opened) const {
        scene.doors_.open(opened.door);
        lean_toward(opened.door);
    }
    void operator()(const DoorRattled& rattled) const {
        scene.doors_.rattle(rattled.door);
        lean_toward(rattled.door);
    }
    void operator()(const DoorSlammed& slammed) const {
        scene.fill_in_behind();  // if the player has outrun the picture by a whole chamber
        scene.chambers_.leave_by(slammed.door);
        scene.doors_.slam(slammed.door, scene.world_.player.cell - slammed.door);
        scene.left_behind_ = scene.troupe_.figures();
        scene.troupe_.gather(scene.world_);
    }
    void operator()(const CaveChanged& /*changed*/) const {
        scene.cave_.reset();
        scene.surroundings_.look_again();
    }
    void operator()(const LevelScored& /*scored*/) const {}
    void operator()(const Restarted& restarted) const {
        scene.begin(SetPiece::Caught);
        scene.on_arrival_.emplace();
        scene.left_behind_ = scene.troupe_.figures();
        scene.catcher_ = take_catcher(scene.world_, restarted.catcher, scene.left_behind_);
    }

    // The traps follow the world by themselves.
    void operator()(const SpikesArmed& /*armed*/) const {}
    void operator()(const SpikesRose& /*rose*/) const {}
    void operator()(const SpikesSank& /*sank*/) const {}
    void operator()(const SpikesStruck& struck) const {
        scene.air_.bleed(middle_of(struck.trap));
        suffer();
    }

    void operator()(const ArrowShot& shot) const {
        const auto heading = static_cast<float>(scene.world_.player.heading);
        seconds_to_kill = scene.arms_.shoot(shot, scene.shown_level(), heading);
        get_up();
    }
    void operator()(const OutOfArrows& /*out*/) const { scene.arms_.wield(Arms::Weapon::EmptyBow); }
    void operator()(const Defended& defended) const {
        scene.troupe_.strike(defended.creature);
        seconds_to_kill = kSecondsToParry;
        const Effect effect = scene.world_.mode.gear[defended.gear].effect;
        if (effect == Effect::Blast) return;
        scene.arms_.wield(effect == Effect::Slay ? Arms::Weapon::Sword : Arms::Weapon::Shield);
        scene.head_.tremble(1.0F);
    }
    void operator()(const Blasted& blasted) const {
        blasted.area.for_each_cell([&](Cell cell) {
            if (scene.world_.level().tile_at(cell) == Tile::Floor) scene.surroundings_.dig(cell);
        });
        scene.air_.explode(middle_of(scene.world_.player.cell), 0.5F * static_cast<float>(blasted.area.width()));
        scene.head_.reel();
        scene.head_.tremble(2.0F);
    }
    void operator()(const CreatureSlain& slain) const { land(slain.creature, &Troupe::slay); }
    void operator()(const DefenceChosen& /*chosen*/) const {}
    void operator()(const BoonEnded& /*ended*/) const {}  // what it does to the picture follows the world

    void operator()(const Attacked& attacked) const {
        const bool hits = attacked.damage > 0;
        const bool is_blow = attacked.means == Means::Blow;
        if (is_blow) swing_at(attacked.creature, hits);
        land(attacked.creature, hits ? &Troupe::wound : &Troupe::evade, hits && is_blow ? kJoltOfBlow : 0.0F);
    }
    void operator()(const CreatureMissed& missed) const { scene.troupe_.whiff(missed.creature); }
    void operator()(const CreatureKilled& killed) const {
        land(killed.creature, &Troupe::slay);
        if (scene.world_.kind_of(killed.creature).boss) scene.lair_.fall(killed.creature.cell);
    }
    void operator()(const ObjectHandled& handled) const {
        const ObjectKind& kind = scene.world_.kind_of(handled.object);
        if (handled.verb == Verb::Use && kind.type == ObjectType::Wand)
            scene.arms_.wield(Arms::Weapon::Wand, &kind);
        else if (handled.verb == Verb::Take || handled.verb == Verb::Use || handled.verb == Verb::Wear)
            scene.piles_.hold_up(kind);
        get_up();
    }
    void operator()(const HandlingRefused& refused) const {
        if (refused.hindrance == Hindrance::NoAmmunition) scene.arms_.wield(Arms::Weapon::EmptyBow);
    }
    void operator()(const CreatureTook& /*took*/) const {}  // the piles follow the world by themselves
    void operator()(const CreatureSmashed& smashed) const { scene.air_.raise_dust(middle_of(smashed.creature.cell)); }
    void operator()(const BoltCast& bolt) const {
        scene.arms_.cast(bolt);
        seconds_to_kill = kSecondsToSmite;
    }
    void operator()(const BossRoused& roused) const { bellow(roused.creature, 2.5F); }
    void operator()(const BossEnraged& enraged) const { bellow(enraged.creature, 4.0F); }

    void operator()(const Died& /*died*/) const { scene.begin(SetPiece::Death); }
    void operator()(const Won& /*won*/) const {
        scene.begin(scene.lair_.grave() ? SetPiece::Triumph : SetPiece::Escape);
        scene.leaves_by_door_ = is_door(scene.world_.level().tile_at(scene.world_.player.cell));
    }

    void land(const Creature& creature, void (Troupe::*outcome)(const Creature&), float jolt = 0.0F) const {
        scene.blows_.push_back({creature, outcome, jolt, seconds_to_kill});
    }
    void swing_at(const Creature& creature, bool hits) const {
        const std::optional<Object>& weapon = scene.world_.player.worn[slot_of(ObjectType::Weapon)];
        scene.arms_.wield(weapon ? Arms::Weapon::Blade : Arms::Weapon::Fist,
                          weapon ? &scene.world_.kind_of(*weapon) : nullptr);
        if (hits) scene.arms_.connect();
        seconds_to_kill = kSecondsToSmite;
        lean_toward(creature.cell);
    }
    // Stones fall between the player and the boss, and round about.
    void bellow(const Creature& boss, float force) const {
        scene.troupe_.roar(boss);
        scene.head_.tremble(force);
        scene.flashlight_.falter();
        const glm::vec2 player = middle_of(scene.world_.player.cell);
        const float bearing = bearing_along(middle_of(boss.cell) - player);
        for (const float aside : {-38.0F, 30.0F})
            scene.air_.shake_loose(player + 1.6F * toward_bearing(bearing + aside));
    }
    void shatter(const Creature& digger, Cell rock, float force) const {
        scene.troupe_.strike(digger);
        scene.air_.burst(rock, digger.cell, force);
        scene.head_.tremble(force *
                            ramp(kTremorReach, 0.0F, glm::distance(middle_of(rock), plan_of(scene.eye_.position))));
    }
    void suffer() const {
        scene.head_.reel();
        scene.eyes_.hurt();
    }
    void get_up() const {
        if (scene.set_piece_ != SetPiece::Opening) return;
        scene.set_piece_seconds_ = std::max(scene.set_piece_seconds_, kWideAwakeSeconds);
        scene.set_piece_speed_ = kOpeningHurry;
    }
    void lean_toward(Cell obstacle) const {
        scene.head_.bump(vector_of(obstacle - scene.world_.player.cell));
        get_up();
    }
};

void Scene::act_out(const Events& events) {
    float seconds_to_kill = 0.0F;
    const Motions motions{*this, seconds_to_kill};
    for (const Event& event : events) {
        if (on_arrival_)
            on_arrival_->push_back(event);
        else
            std::visit(motions, event);
    }
}

}  // namespace shadowlight
