#pragma once

#include <glm/vec2.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/options.hpp"
#include "app/window/key_translator.hpp"
#include "input/input_event.hpp"

struct GLFWwindow;

namespace shadowlight::app {

struct WindowRequest {
    enum class Use : std::uint8_t {
        Play,     // resizable
        Measure,  // shown, at exactly its size
        Capture,  // never shown
    };

    Use use = Use::Play;
    std::optional<WindowSize> size;  // if empty, one that suits the monitor
    bool fullscreen = false;
    bool vsync = false;
};

enum class Pointer : std::uint8_t { Shown, Hidden, Captured };

// The window, its OpenGL 3.3 context, its keyboard and its mouse. There can be one at a time.
class Window {
public:
    // Throws GraphicsError if there is no display, or no such context to be had.
    explicit Window(const WindowRequest& request);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    // What has happened since the last call. Waits up to `seconds` for something to.
    std::vector<input::InputEvent> take_events(double seconds = 0.0);
    // True if the system has lost the picture since the last call.
    bool take_damage();
    void set_pointer(Pointer pointer);
    // These do nothing if it is so already.
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);
    // The display's, if vsync is asked for but swapping does not wait for it, so that the caller has to keep the pace.
    std::optional<int> unsynced_refresh_rate() const;
    void show_frame();

    // In pixels, which on a dense display are more than the window's own units.
    glm::ivec2 framebuffer_size() const;
    bool is_hidden() const;
    const input::KeyboardLayout& keyboard_layout();
    // The time between the refreshes that a frame waits for: 0 without vsync, or if the monitor does not say.
    float refresh_seconds() const;
    // True if the player has asked to close it since the last call.
    bool take_close_request();
    static bool has_software_rasteriser();
    // Only a window for play has one.
    KeyTranslator& keyboard() { return keyboard_.value(); }

private:
    struct Library {
        Library();
        ~Library();
    };

    static Window& of(GLFWwindow* handle);
    void install_callbacks();
    void on_pointer_at(glm::dvec2 position);
    void on_button(int button, bool is_down);
    void on_scroll(double upward);
    input::InputVector pixel_at(glm::dvec2 position) const;

    Library library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
    std::optional<KeyTranslator> keyboard_;
    std::vector<input::InputEvent> events_;
    Pointer pointer_ = Pointer::Shown;
    std::optional<glm::dvec2> last_position_;
    double scrolled_ = 0.0;
    bool is_damaged_ = false;
    bool is_fullscreen_ = false;
    input::KeyboardLayout layout_;
    std::optional<bool> has_vsync_;
    // To go back to from fullscreen.
    std::optional<glm::ivec2> windowed_place_;
    WindowSize windowed_size_;
};

// Where a point of the window, in its own units, is in its framebuffer.
input::InputVector framebuffer_point(glm::dvec2 position, glm::ivec2 window_size, glm::ivec2 framebuffer_size);

}  // namespace shadowlight::app
