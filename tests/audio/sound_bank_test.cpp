#include "audio/openal/sound_bank.hpp"

#include "audio/measure.hpp"
#include "audio/openal/device.hpp"
#include "support/catch.hpp"

namespace shadowlight::audio {

TEST_CASE("the sounds unused for longest are freed first, and never one that is held") {
    const std::unique_ptr<Device> device = Device::open_loopback(false);
    device->make_current();
    SoundBank bank(shipped_sound_files(), Decoding::Immediate);
    const auto play = [&](const char* name) {
        std::shared_ptr<const LoadedSound> sound = bank.find({.name = name});
        bank.evict_down_to(SIZE_MAX);
        return sound;
    };
    const std::shared_ptr<const LoadedSound> held = play("door/open");
    const std::weak_ptr<const LoadedSound> older = play("door/slam");
    const std::weak_ptr<const LoadedSound> newer = play("door/rattle");
    REQUIRE(!older.expired());

    const std::size_t room_for_one = newer.lock()->bytes;
    bank.evict_down_to(room_for_one);
    CHECK(older.expired());
    CHECK(!newer.expired());

    bank.evict_down_to(0);
    CHECK(newer.expired());
    CHECK(play("door/open") == held);
    CHECK(play("door/slam") != nullptr);
}

}  // namespace shadowlight::audio
