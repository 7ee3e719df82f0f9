#include "scene/events.hpp"

#include <algorithm>

#include "grid/arc.hpp"
#include "scene/creatures/killer.hpp"
#include "scene/scene.hpp"
#include "scene/timing.hpp"
#include "settings/settings.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kOpeningSkipSpeed = 6.0F;
// The opening lies still until then, so a hurried one can leave out its blink, which would be a flash.
constexpr float kWideAwakeSeconds = 0.4F * kOpeningSeconds;
constexpr float kHitShake = 1.6F;
constexpr float kShakeReach = 9.0F;  // tiles

}  // namespace

rules::Events shown_events(const rules::World& world, const rules::Command& command, rules::Events events) {
    const bool is_ignored = world.mode.fights && !world.mode.moves.strikes && !world.over;
    if (is_ignored && std::holds_alternative<rules::Strike>(command))
        events.emplace_back(rules::Swung{world.player.cell + direction_along(world.player.heading), false});
    return events;
}

// The one place where events become animation. No catch-all: a new event will not compile until it is given its own.
struct Scene::EventHandler {
    // What one command's events have to know of those before them.
    struct Timeline {
        float seconds_to_impact = 0.0F;  // until the latest missile or blow is seen to land
        float seconds_to_arrive = 0.0F;  // until a leap or a sprint is seen to end
        int strides_run = 0;             // steps still to be told of, which a sprint has covered
        std::optional<rules::CreatureId> fallen;
    };

    Scene& scene;
    Timeline& timeline;

    void operator()(const rules::Walked& walked) const {
        if (timeline.strides_run-- <= 0) scene.camera_.walk_to(terrain::middle_of(walked.to));
        scene.air_.update_draught(scene.world_);
        skip_opening();
    }
    void operator()(const rules::Bumped& bumped) const { lean_toward(bumped.obstacle); }
    void operator()(const rules::Waited& /*waited*/) const { skip_opening(); }
    void operator()(const rules::Cranked& /*cranked*/) const {
        scene.flashlight_.crank();
        skip_opening();
    }
    void operator()(const rules::LightSwitched& /*switched*/) const { scene.flashlight_.press_switch(); }
    void operator()(const rules::LightDied& /*died*/) const {}  // the bulb follows the world by itself
    void operator()(const rules::BatteryInserted& /*inserted*/) const { scene.flashlight_.change_battery(); }
    void operator()(const rules::PickedUp& picked) const { scene.tile_models_.hold_up(picked.item); }
    void operator()(const rules::GateUnlocked& unlocked) const { scene.tile_models_.swing(unlocked.gate); }
    void operator()(const rules::GateRattled& rattled) const { lean_toward(rattled.gate); }
    void operator()(const rules::Climbed& climbed) const {
        const bool goes_on = climbed.to_level > climbed.from_level;
        scene.begin_cutscene(goes_on == scene.world_.mode.descends ? Cutscene::ClimbDown : Cutscene::ClimbUp);
        scene.leaves_by_door_ = levels::is_door(scene.shown_level().tile_at(climbed.exit));
        scene.on_arrival_.emplace();
    }

    void operator()(const rules::CreatureAppeared& appeared) const {
        scene.creature_views_.appear(scene.world_, appeared.creature);
    }
    void operator()(const rules::CreatureSighted& /*sighted*/) const {}
    void operator()(const rules::CreatureNoticed& /*noticed*/) const {}  // its posture follows its temper
    void operator()(const rules::CreatureWarned& /*warned*/) const {}
    void operator()(const rules::CreatureMoved& moved) const {
        scene.creature_views_.move(scene.world_, moved.creature);
    }
    void operator()(const rules::CreatureThrown& thrown) const {
        scene.creature_views_.move(scene.world_, thrown.creature);
    }
    void operator()(const rules::CreatureStruck& struck) const {
        after(timeline.seconds_to_arrive, [creature = struck.creature](Scene& later) {
            later.creature_views_.strike(creature);
            hurt_player(later);
        });
    }
    void operator()(const rules::CreatureFlinched& flinched) const { scene.creature_views_.flinch(flinched.creature); }
    void operator()(const rules::CreatureHeld& held) const { scene.creature_views_.flinch(held.creature); }
    void operator()(const rules::CreatureBurned& burned) const { scene.creature_views_.burn(burned.creature); }
    void operator()(const rules::CreatureDestroyed& destroyed) const {
        scene.creature_views_.disintegrate(destroyed.creature);
    }
    void operator()(const rules::CreatureStirred& /*stirred*/) const {}
    void operator()(const rules::CreatureWoke& /*woke*/) const {}
    void operator()(const rules::CreatureSlowed& slowed) const { scene.creature_views_.flinch(slowed.creature); }
    void operator()(const rules::CreatureJumped& jumped) const {
        scene.creature_views_.move(scene.world_, jumped.creature);
    }
    void operator()(const rules::RockChipped& chipped) const { break_rock(chipped.creature, chipped.rock, 0.45F); }
    void operator()(const rules::RockDug& dug) const {
        break_rock(dug.creature, dug.rock, 1.0F);
        scene.tile_models_.dig(dug.rock);
        scene.shown_level_.breach(dug.rock);
        scene.field_.reset();
        scene.air_.update_draught(scene.world_);
    }
    void operator()(const rules::ChaseBegan& /*began*/) const { scene.camera_.shake(1.0F); }

    void operator()(const rules::LightStuck& /*stuck*/) const { scene.flashlight_.press_switch(); }
    void operator()(const rules::ChestOpened& opened) const {
        scene.chests_.open(opened.chest);
        lean_toward(opened.chest);
    }
    void operator()(const rules::ChestRattled& rattled) const {
        scene.chests_.rattle(rattled.chest);
        lean_toward(rattled.chest);
    }
    void operator()(const rules::DoorOpened& opened) const {
        scene.doors_.open(opened.door);
        lean_toward(opened.door);
    }
    void operator()(const rules::DoorRattled& rattled) const {
        scene.doors_.rattle(rattled.door);
        lean_toward(rattled.door);
    }
    void operator()(const rules::DoorSlammed& slammed) const {
        scene.drop_left_chamber();  // if the player has outrun the picture by a whole chamber
        scene.shown_level_.leave_by(slammed.door);
        scene.doors_.slam(slammed.door, scene.world_.player.cell - slammed.door);
        scene.left_behind_ = scene.creature_views_.figures();
        scene.creature_views_.reset(scene.world_);
    }
    void operator()(const rules::CaveChanged& /*changed*/) const {
        scene.field_.reset();
        scene.tile_models_.invalidate();
    }
    void operator()(const rules::Tallied& /*tallied*/) const {}
    void operator()(const rules::LevelScored& /*scored*/) const {}
    void operator()(const rules::Restarted& restarted) const {
        scene.begin_cutscene(Cutscene::Caught);
        scene.on_arrival_.emplace();
        scene.left_behind_ = scene.creature_views_.figures();
        scene.catcher_ = take_catcher(scene.world_, restarted.catcher, scene.left_behind_);
    }

    // The traps follow the world by themselves.
    void operator()(const rules::SpikesArmed& /*armed*/) const {}
    void operator()(const rules::SpikesRose& /*rose*/) const {}
    void operator()(const rules::SpikesSank& /*sank*/) const {}
    void operator()(const rules::SpikesStruck& struck) const {
        scene.air_.bleed(terrain::middle_of(struck.trap));
        hurt_player(scene);
    }

    void operator()(const rules::ArrowShot& shot) const {
        const auto heading = static_cast<float>(scene.world_.player.heading);
        timeline.seconds_to_impact = scene.weapon_view_.shoot(shot, scene.shown_level(), heading);
        skip_opening();
    }
    void operator()(const rules::OutOfArrows& /*out*/) const { scene.weapon_view_.wield(WeaponView::Weapon::EmptyBow); }
    void operator()(const rules::Defended& defended) const {
        scene.creature_views_.strike(defended.creature);
        timeline.seconds_to_impact = kSecondsToParry;
        const rules::Effect effect = scene.world_.mode.gear[defended.gear].effect;
        if (effect == rules::Effect::Blast) return;
        scene.weapon_view_.wield(effect == rules::Effect::Slay ? WeaponView::Weapon::Sword
                                                               : WeaponView::Weapon::Shield);
        scene.camera_.shake(1.0F);
    }
    void operator()(const rules::Blasted& blasted) const {
        blasted.area.for_each_cell([&](Cell cell) {
            if (scene.world_.level().tile_at(cell) == levels::Tile::Floor) scene.tile_models_.dig(cell);
        });
        scene.air_.explode(terrain::middle_of(scene.world_.player.cell),
                           0.5F * static_cast<float>(blasted.area.width()));
        scene.camera_.take_hit();
        scene.camera_.shake(2.0F);
    }
    void operator()(const rules::CreatureSlain& slain) const { apply_on_impact(slain.creature, &CreatureViews::slay); }
    void operator()(const rules::GearPreferred& /*chosen*/) const {}
    void operator()(const rules::BoonEnded& /*ended*/) const {}  // what it does to the picture follows the world

    void operator()(const rules::Attacked& attacked) const {
        const bool hits = attacked.damage > 0;
        const bool is_blow = attacked.attack_kind == rules::AttackKind::Blow;
        if (is_blow) swing_at(attacked.creature.cell, hits);
        apply_on_impact(attacked.creature, hits ? &CreatureViews::wound : &CreatureViews::evade,
                        hits && is_blow ? kHitShake : 0.0F);
    }
    void operator()(const rules::CreatureMissed& missed) const {
        after(timeline.seconds_to_arrive,
              [creature = missed.creature](Scene& later) { later.creature_views_.miss(creature); });
    }
    void operator()(const rules::CreatureKilled& killed) const {
        if (timeline.fallen != killed.creature.id) apply_on_impact(killed.creature, &CreatureViews::slay);
        if (scene.world_.kind_of(killed.creature).boss) scene.lair_.fall(killed.creature.cell);
    }
    void operator()(const rules::ObjectHandled& handled) const {
        const rules::ObjectKind& kind = scene.world_.kind_of(handled.object);
        if (handled.verb == rules::Verb::Use && kind.type == rules::ObjectType::Wand)
            scene.weapon_view_.wield(WeaponView::Weapon::Wand, &kind);
        else if (handled.verb == rules::Verb::Take || handled.verb == rules::Verb::Use ||
                 handled.verb == rules::Verb::Wear)
            scene.piles_.hold_up(kind);
        skip_opening();
    }
    void operator()(const rules::Refused& refused) const {
        if (refused.refusal_reason == rules::RefusalReason::NoAmmunition)
            scene.weapon_view_.wield(WeaponView::Weapon::EmptyBow);
    }
    void operator()(const rules::CreatureTook& /*took*/) const {}  // the piles follow the world by themselves
    void operator()(const rules::CreatureSmashed& smashed) const {
        scene.air_.raise_dust(terrain::middle_of(smashed.creature.cell));
    }
    void operator()(const rules::BoltCast& bolt) const {
        scene.weapon_view_.cast(bolt);
        timeline.seconds_to_impact = kSecondsToHit;
    }
    void operator()(const rules::BossRoused& roused) const { roar(roused.creature, 2.5F); }
    void operator()(const rules::BossEnraged& enraged) const { roar(enraged.creature, 4.0F); }

    void operator()(const rules::Teetered& teetered) const {
        scene.camera_.teeter(terrain::vector_of(teetered.chasm - scene.world_.player.cell));
        skip_opening();
    }
    void operator()(const rules::Leapt& leapt) const {
        const LeapArc arc{leapt.from, leapt.path};
        scene.camera_.leap(arc);
        timeline.seconds_to_arrive = settings::steps_in_leap(arc.tiles()) * scene.settings_.comfort.step_seconds;
        skip_opening();
    }
    void operator()(const rules::Sprinted& sprinted) const {
        scene.camera_.sprint(sprinted.from, sprinted.to);
        timeline.strides_run = steps_between(sprinted.from, sprinted.to);
        timeline.seconds_to_arrive =
            settings::steps_in_sprint(timeline.strides_run) * scene.settings_.comfort.step_seconds;
    }
    void operator()(const rules::Conveyed& conveyed) const { scene.camera_.slide_to(terrain::middle_of(conveyed.to)); }
    void operator()(const rules::Swung& swung) const {
        if (!swung.met) swing_at(swung.at, false);  // otherwise what it met says how it went
    }
    void operator()(const rules::SeamBroken& broken) const {
        swing_at(broken.seam, true);
        shake_after(timeline.seconds_to_impact, kHitShake);
    }
    void operator()(const rules::Threw& threw) const {
        const bool is_flare = scene.world_.mode.gear[threw.gear].effect == rules::Effect::Flare;
        scene.weapon_view_.wield(is_flare ? WeaponView::Weapon::Flare : WeaponView::Weapon::Rivets);
        scene.projectiles_.add(threw, scene.world_);
        scene.camera_.swing(0.5F);
        timeline.seconds_to_impact = kThrowLandsAfter;
        skip_opening();
    }
    void operator()(const rules::Crafted& crafted) const {
        scene.weapon_view_.craft(scene.world_.mode.gear[crafted.gear].shape());
        skip_opening();
    }
    void operator()(const rules::CreatureShoved& shoved) const {
        scene.creature_views_.shove(shoved, timeline.seconds_to_impact);
    }
    void operator()(const rules::CreatureFell& fell) const {
        scene.creature_views_.fall(fell.creature);
        timeline.fallen = fell.creature.id;
    }
    void operator()(const rules::CreatureShot& shot) const {
        after(timeline.seconds_to_arrive, [shot](Scene& later) { later.creature_views_.shoot(shot); });
    }
    void operator()(const rules::PowerDrained& /*drained*/) const {
        after(timeline.seconds_to_arrive, [](Scene& later) { later.flashlight_.flicker(); });
    }

    // The machinery and the lamps act out their own parts. These are the player's.
    void operator()(const rules::BulkheadOpened& opened) const {
        lean_toward(opened.door);
        shake_after(kSecondsToHit, 0.9F);
    }
    void operator()(const rules::SwitchThrown& thrown) const { handle_fuse(thrown.cell, thrown.on, 0.5F); }
    void operator()(const rules::GeneratorStarted& started) const { handle_fuse(started.cell, true, 2.5F); }
    void operator()(const rules::LiftStalled& /*stalled*/) const {
        shake_after(std::max(timeline.seconds_to_arrive, scene.settings_.comfort.step_seconds), 2.5F);
    }
    void operator()(const rules::FlareDied& /*died*/) const {}
    void operator()(const rules::ItemDropped& /*dropped*/) const {}
    void operator()(const rules::PlantRoomEntered& /*entered*/) const {}
    void operator()(const rules::LampsSwitched& /*switched*/) const {}
    void operator()(const rules::ShutterRose& /*rose*/) const {}

    void operator()(const rules::Died& /*died*/) const { scene.begin_cutscene(Cutscene::Death); }
    void operator()(const rules::Won& /*won*/) const {
        const levels::Tile exit = scene.world_.level().tile_at(scene.world_.player.cell);
        const Cutscene way_out = exit == levels::Tile::Lift ? Cutscene::Lift : Cutscene::Escape;
        scene.begin_cutscene(scene.lair_.grave() ? Cutscene::Triumph : way_out);
        scene.leaves_by_door_ = levels::is_door(exit);
    }

    void after(float seconds, const std::function<void(Scene&)>& callback) const {
        if (seconds <= 0.0F) return callback(scene);
        scene.timers_.push_back({seconds, callback});
    }
    void shake_after(float seconds, float force) const {
        after(seconds, [force](Scene& later) { later.camera_.shake(force); });
    }
    void apply_on_impact(const rules::Creature& creature, void (CreatureViews::*outcome)(const rules::Creature&),
                         float force = 0.0F) const {
        after(timeline.seconds_to_impact,
              [creature, outcome](Scene& later) { (later.creature_views_.*outcome)(creature); });
        shake_after(timeline.seconds_to_impact, force);
    }
    // One that ends a leap is timed to fall as the feet do.
    void swing_at(Cell target, bool hits) const {
        const rules::World& world = scene.world_;
        const std::optional<rules::Object>& worn = world.player.worn[rules::slot_of(rules::ObjectType::Weapon)];
        const rules::ObjectKind* const kind = worn ? &world.kind_of(*worn) : nullptr;
        const WeaponView::Weapon makeshift = WeaponView::named(world.mode.presentation.weapon);
        const WeaponView::Weapon weapon = worn ? WeaponView::Weapon::Blade : makeshift;
        const float wait = std::max(timeline.seconds_to_arrive - 2.0F * kSecondsToHit, 0.0F);
        after(wait, [weapon, kind, hits](Scene& later) {
            later.weapon_view_.wield(weapon, kind);
            if (hits) later.weapon_view_.connect();
            if (weapon == WeaponView::Weapon::Spanner) later.camera_.swing(1.0F);
        });
        timeline.seconds_to_impact = wait + kSecondsToHit;
        lean_toward(target);
    }
    void handle_fuse(Cell machine, bool goes_in, float force) const {
        scene.weapon_view_.wield(goes_in ? WeaponView::Weapon::FuseGoingIn : WeaponView::Weapon::FuseComingOut);
        lean_toward(machine);
        shake_after(kSecondsToFit, force);
    }
    // Stones fall between the player and the boss, and round about.
    void roar(const rules::Creature& boss, float force) const {
        scene.creature_views_.roar(boss);
        scene.camera_.shake(force);
        scene.flashlight_.flicker();
        const glm::vec2 player = terrain::middle_of(scene.world_.player.cell);
        const float bearing = terrain::bearing_along(terrain::middle_of(boss.cell) - player);
        for (const float aside : {-38.0F, 30.0F})
            scene.air_.drop_rocks(player + 1.6F * terrain::toward_bearing(bearing + aside));
    }
    void break_rock(const rules::Creature& digger, Cell rock, float force) const {
        scene.creature_views_.strike(digger);
        scene.air_.burst(rock, digger.cell, force);
        scene.camera_.shake(
            force *
            ramp(kShakeReach, 0.0F, glm::distance(terrain::middle_of(rock), terrain::plan_of(scene.eye_.position))));
    }
    static void hurt_player(Scene& later) {
        later.camera_.take_hit();
        later.vision_effects_.hurt();
    }
    void skip_opening() const {
        if (scene.cutscene_ != Cutscene::Opening) return;
        scene.cutscene_seconds_ = std::max(scene.cutscene_seconds_, kWideAwakeSeconds);
        scene.cutscene_speed_ = kOpeningSkipSpeed;
    }
    void lean_toward(Cell obstacle) const {
        scene.camera_.bump(terrain::vector_of(obstacle - scene.world_.player.cell));
        skip_opening();
    }
};

void Scene::handle_events(const rules::Events& events) {
    EventHandler::Timeline timeline;
    const EventHandler handler{*this, timeline};
    for (const rules::Event& event : events) {
        if (on_arrival_)
            on_arrival_->push_back(event);
        else
            std::visit(handler, event);
    }
}

}  // namespace shadowlight::scene
