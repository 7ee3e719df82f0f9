#include <algorithm>

#include "scene/assailant.hpp"
#include "scene/scene.hpp"
#include "scene/timing.hpp"
#include "settings/paces.hpp"

namespace shadowlight {
namespace {

constexpr float kOpeningHurry = 6.0F;
// The opening lies still until then, so a hurried one can leave out its blink, which would be a flash.
constexpr float kWideAwakeSeconds = 0.4F * kOpeningSeconds;
constexpr float kJoltOfBlow = 1.6F;
constexpr float kTremorReach = 9.0F;  // tiles

}  // namespace

// The one place where events become animation. No catch-all: a new event will not compile until it is given its own.
struct Scene::Motions {
    // What one command's events have to know of those before them.
    struct Aftermath {
        float seconds_to_kill = 0.0F;    // until the latest missile or blow is seen to land
        float seconds_to_arrive = 0.0F;  // until a leap or a sprint is seen to end
        int strides_run = 0;             // steps still to be told of, which a sprint has covered
        std::optional<CreatureId> fallen;
    };

    Scene& scene;
    Aftermath& so_far;

    void operator()(const Walked& walked) const {
        if (so_far.strides_run-- <= 0) scene.head_.walk_to(middle_of(walked.to));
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
        after(so_far.seconds_to_arrive, [creature = struck.creature](Scene& later) {
            later.troupe_.strike(creature);
            suffer(later);
        });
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
    void operator()(const Tallied& /*tallied*/) const {}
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
        suffer(scene);
    }

    void operator()(const ArrowShot& shot) const {
        const auto heading = static_cast<float>(scene.world_.player.heading);
        so_far.seconds_to_kill = scene.arms_.shoot(shot, scene.shown_level(), heading);
        get_up();
    }
    void operator()(const OutOfArrows& /*out*/) const { scene.arms_.wield(Arms::Weapon::EmptyBow); }
    void operator()(const Defended& defended) const {
        scene.troupe_.strike(defended.creature);
        so_far.seconds_to_kill = kSecondsToParry;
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
    void operator()(const GearPreferred& /*chosen*/) const {}
    void operator()(const BoonEnded& /*ended*/) const {}  // what it does to the picture follows the world

    void operator()(const Attacked& attacked) const {
        const bool hits = attacked.damage > 0;
        const bool is_blow = attacked.means == Means::Blow;
        if (is_blow) swing_at(attacked.creature.cell, hits);
        land(attacked.creature, hits ? &Troupe::wound : &Troupe::evade, hits && is_blow ? kJoltOfBlow : 0.0F);
    }
    void operator()(const CreatureMissed& missed) const {
        after(so_far.seconds_to_arrive, [creature = missed.creature](Scene& later) { later.troupe_.whiff(creature); });
    }
    void operator()(const CreatureKilled& killed) const {
        if (so_far.fallen != killed.creature.id) land(killed.creature, &Troupe::slay);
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
    void operator()(const Refused& refused) const {
        if (refused.hindrance == Hindrance::NoAmmunition) scene.arms_.wield(Arms::Weapon::EmptyBow);
    }
    void operator()(const CreatureTook& /*took*/) const {}  // the piles follow the world by themselves
    void operator()(const CreatureSmashed& smashed) const { scene.air_.raise_dust(middle_of(smashed.creature.cell)); }
    void operator()(const BoltCast& bolt) const {
        scene.arms_.cast(bolt);
        so_far.seconds_to_kill = kSecondsToSmite;
    }
    void operator()(const BossRoused& roused) const { bellow(roused.creature, 2.5F); }
    void operator()(const BossEnraged& enraged) const { bellow(enraged.creature, 4.0F); }

    void operator()(const Teetered& teetered) const {
        scene.head_.teeter(vector_of(teetered.chasm - scene.world_.player.cell));
        get_up();
    }
    void operator()(const Leapt& leapt) const {
        const LeapArc arc{leapt.from, leapt.path};
        scene.head_.leap(arc);
        so_far.seconds_to_arrive = steps_in_leap(arc.tiles()) * scene.settings_.comfort.step_seconds;
        get_up();
    }
    void operator()(const Sprinted& sprinted) const {
        scene.head_.sprint(sprinted.from, sprinted.to);
        so_far.strides_run = steps_between(sprinted.from, sprinted.to);
        so_far.seconds_to_arrive = steps_in_sprint(so_far.strides_run) * scene.settings_.comfort.step_seconds;
    }
    void operator()(const Conveyed& conveyed) const { scene.head_.slide_to(middle_of(conveyed.to)); }
    void operator()(const Swung& swung) const {
        if (!swung.met) swing_at(swung.at, false);  // otherwise what it met says how it went
    }
    void operator()(const SeamBroken& broken) const {
        swing_at(broken.seam, true);
        jolt(so_far.seconds_to_kill, kJoltOfBlow);
    }
    void operator()(const Threw& threw) const {
        const bool is_flare = scene.world_.mode.gear[threw.gear].effect == Effect::Flare;
        scene.arms_.wield(is_flare ? Arms::Weapon::Flare : Arms::Weapon::Rivets);
        scene.throws_.add(threw, scene.world_);
        scene.head_.swing(0.5F);
        so_far.seconds_to_kill = kThrowLandsAfter;
        get_up();
    }
    void operator()(const Crafted& crafted) const {
        scene.arms_.craft(scene.world_.mode.gear[crafted.gear].shape());
        get_up();
    }
    void operator()(const CreatureShoved& shoved) const { scene.troupe_.shove(shoved, so_far.seconds_to_kill); }
    void operator()(const CreatureFell& fell) const {
        scene.troupe_.fall(fell.creature);
        so_far.fallen = fell.creature.id;
    }
    void operator()(const CreatureShot& shot) const {
        after(so_far.seconds_to_arrive, [shot](Scene& later) { later.troupe_.shoot(shot); });
    }
    void operator()(const PowerDrained& /*drained*/) const {
        after(so_far.seconds_to_arrive, [](Scene& later) { later.flashlight_.falter(); });
    }

    // The machinery and the lamps act out their own parts. These are the player's.
    void operator()(const BulkheadOpened& opened) const {
        lean_toward(opened.door);
        jolt(kSecondsToSmite, 0.9F);
    }
    void operator()(const SwitchThrown& thrown) const { handle_fuse(thrown.cell, thrown.on, 0.5F); }
    void operator()(const GeneratorStarted& started) const { handle_fuse(started.cell, true, 2.5F); }
    void operator()(const LiftStalled& /*stalled*/) const {
        jolt(std::max(so_far.seconds_to_arrive, scene.settings_.comfort.step_seconds), 2.5F);
    }
    void operator()(const FlareDied& /*died*/) const {}
    void operator()(const ItemDropped& /*dropped*/) const {}
    void operator()(const BayEntered& /*entered*/) const {}
    void operator()(const LampsSwitched& /*switched*/) const {}
    void operator()(const ShutterRose& /*rose*/) const {}

    void operator()(const Died& /*died*/) const { scene.begin(SetPiece::Death); }
    void operator()(const Won& /*won*/) const {
        const Tile exit = scene.world_.level().tile_at(scene.world_.player.cell);
        const SetPiece way_out = exit == Tile::Lift ? SetPiece::Lift : SetPiece::Escape;
        scene.begin(scene.lair_.grave() ? SetPiece::Triumph : way_out);
        scene.leaves_by_door_ = is_door(exit);
    }

    void after(float seconds, const std::function<void(Scene&)>& act) const {
        if (seconds <= 0.0F) return act(scene);
        scene.sequels_.push_back({seconds, act});
    }
    void jolt(float seconds, float force) const {
        after(seconds, [force](Scene& later) { later.head_.tremble(force); });
    }
    void land(const Creature& creature, void (Troupe::*outcome)(const Creature&), float force = 0.0F) const {
        after(so_far.seconds_to_kill, [creature, outcome](Scene& later) { (later.troupe_.*outcome)(creature); });
        jolt(so_far.seconds_to_kill, force);
    }
    // One that ends a leap is timed to fall as the feet do.
    void swing_at(Cell target, bool hits) const {
        const World& world = scene.world_;
        const std::optional<Object>& worn = world.player.worn[slot_of(ObjectType::Weapon)];
        const ObjectKind* const kind = worn ? &world.kind_of(*worn) : nullptr;
        const Arms::Weapon makeshift = world.mode.moves.strikes ? Arms::Weapon::Spanner : Arms::Weapon::Fist;
        const Arms::Weapon weapon = worn ? Arms::Weapon::Blade : makeshift;
        const float wait = std::max(so_far.seconds_to_arrive - 2.0F * kSecondsToSmite, 0.0F);
        after(wait, [weapon, kind, hits](Scene& later) {
            later.arms_.wield(weapon, kind);
            if (hits) later.arms_.connect();
            if (weapon == Arms::Weapon::Spanner) later.head_.swing(1.0F);
        });
        so_far.seconds_to_kill = wait + kSecondsToSmite;
        lean_toward(target);
    }
    void handle_fuse(Cell machine, bool goes_in, float force) const {
        scene.arms_.wield(goes_in ? Arms::Weapon::FuseGoingIn : Arms::Weapon::FuseComingOut);
        lean_toward(machine);
        jolt(kSecondsToFit, force);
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
    static void suffer(Scene& hurt) {
        hurt.head_.reel();
        hurt.eyes_.hurt();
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
    Motions::Aftermath so_far;
    const Motions motions{*this, so_far};
    for (const Event& event : events) {
        if (on_arrival_)
            on_arrival_->push_back(event);
        else
            std::visit(motions, event);
    }
}

}  // namespace shadowlight
