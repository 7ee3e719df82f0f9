#include "audio/openal/mixer.hpp"

#include <atomic>
#include <fstream>
#include <thread>

#include "audio/measure.hpp"
#include "audio/openal/device.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::audio {
namespace {

// Sound cards that the test plugs in and pulls out. Each is a loopback, so what it plays can be measured.
struct Socket {
    std::atomic<int> plugged = 0;  // which card is the default; 0 for none
    std::atomic<int> spare = 0;    // another that may be chosen
    std::atomic<int> opened = 0;
    std::atomic<int> surveys = 0;
    std::atomic<bool> tells_of_change = false;
    std::atomic<Device*> device = nullptr;
};

class SocketSystem : public SoundSystem {
public:
    explicit SocketSystem(Socket& socket) : socket_(socket) {}

    DeviceList list() override {
        ++socket_.surveys;
        return {{std::to_string(socket_.plugged), std::to_string(socket_.spare)}, std::to_string(socket_.plugged)};
    }
    std::unique_ptr<Device> open(const std::string& name, bool headphones) override {
        if (socket_.plugged == 0) return nullptr;
        std::unique_ptr<Device> device = Device::open_loopback(headphones);
        socket_.device = device.get();
        socket_.opened = name.empty() ? socket_.plugged.load() : std::stoi(name);
        return device;
    }
    bool is_connected(const Device& /*device*/) override { return socket_.plugged != 0; }
    bool take_change() override { return socket_.tells_of_change.exchange(false); }

private:
    Socket& socket_;
};

struct MixerRig {
    explicit MixerRig(const SoundFiles& sounds = shipped_sound_files())
        : mixer(sounds, std::make_unique<SocketSystem>(socket)) {}

    // The mixer works on other threads, so this plays frames until it has caught up. The limit only ends a failure.
    template <typename Condition>
    bool play_until(Condition holds) {
        for (int frame = 0; frame < 30'000; ++frame) {
            mixer.play({.sounds = {{.id = 1, .name = "music/chase", .looped = true, .age = 100}}, .seconds = 0.1F});
            while (const auto notice = mixer.take_notice()) notices.push_back(*notice);
            if (holds()) return true;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return false;
    }

    bool plays_on(int card) {
        return play_until([&] {
            if (socket.opened != card) return false;
            Clip heard{.channels = 2, .rate = kLoopbackRate, .samples = std::vector<std::int16_t>(2048)};
            socket.device.load()->render(heard.samples);
            return peak_of(heard) > -50;
        });
    }

    bool outlasts_surveys(int count) {
        const int target = socket.surveys + count;
        return play_until([&] {
            mixer.look_for_devices();
            return socket.surveys >= target;
        });
    }

    Socket socket;
    Mixer mixer;
    std::vector<std::string> notices;
};

}  // namespace

TEST_CASE("with no device there is one notice, and sound begins when one is plugged in") {
    MixerRig rig;
    REQUIRE(rig.play_until([&] { return rig.socket.surveys >= 4; }));
    rig.socket.plugged = 1;
    CHECK(rig.plays_on(1));
    CHECK(rig.notices == std::vector<std::string>{"No sound device: playing in silence."});
}

TEST_CASE("a loop comes back after its device has gone") {
    MixerRig rig;
    rig.socket.plugged = 1;
    REQUIRE(rig.plays_on(1));
    rig.socket.plugged = 0;
    REQUIRE(rig.outlasts_surveys(3));
    CHECK(rig.notices.size() == 1);
    rig.socket.opened = 0;
    rig.socket.plugged = 1;
    CHECK(rig.plays_on(1));
}

TEST_CASE("sound follows the default device when it changes") {
    MixerRig rig;
    rig.socket.plugged = 1;
    REQUIRE(rig.plays_on(1));
    rig.socket.plugged = 2;
    SECTION("and OpenAL says so") { rig.socket.tells_of_change = true; }
    SECTION("and the player turns a page") { rig.mixer.look_for_devices(); }
    CHECK(rig.plays_on(2));
    CHECK(rig.notices.empty());
}

TEST_CASE("while sound plays, devices are not looked for without cause") {
    MixerRig rig;
    rig.socket.plugged = 1;
    REQUIRE(rig.plays_on(1));
    int frames = 0;
    rig.play_until([&] { return ++frames == 600; });  // a minute of play
    CHECK(rig.socket.surveys == 1);
}

TEST_CASE("sound goes to the chosen device, and the default stands in while that is away") {
    MixerRig rig;
    rig.socket.plugged = 1;
    rig.socket.spare = 2;
    REQUIRE(rig.plays_on(1));
    CHECK(rig.mixer.device_names() == std::vector<std::string>{"1", "2"});
    rig.mixer.choose_device("2");
    CHECK(rig.plays_on(2));
    rig.socket.spare = 0;
    rig.mixer.look_for_devices();
    CHECK(rig.plays_on(1));
    REQUIRE(rig.outlasts_surveys(3));
    CHECK(rig.notices.size() == 1);
    rig.socket.spare = 2;
    rig.mixer.look_for_devices();
    CHECK(rig.plays_on(2));
}

TEST_CASE("a missing or damaged sound is named once, and the game goes on") {
    const ScratchFolder data;
    if (GENERATE(true, false)) data.write("assets/sounds/music/chase-1.ogg", "OggS, and then nonsense");
    MixerRig rig(list_sound_files({data.path()}));
    rig.socket.plugged = 1;
    REQUIRE(rig.outlasts_surveys(3));
    REQUIRE(rig.notices.size() == 1);
    CHECK(rig.notices[0].find("chase-1.ogg") != std::string::npos);
}

}  // namespace shadowlight::audio
