#include "app/window/window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <span>
#include <string_view>

#include "platform/system.hpp"
#include "render/gl.hpp"

namespace shadowlight::app {
namespace {

constexpr bool is_glfw_key(settings::Control control, int key) { return static_cast<int>(control) == key; }
static_assert(is_glfw_key(settings::Control::Z, GLFW_KEY_Z) &&
              is_glfw_key(settings::Control::Backspace, GLFW_KEY_BACKSPACE) &&
              is_glfw_key(settings::Control::Up, GLFW_KEY_UP) && is_glfw_key(settings::Control::F1, GLFW_KEY_F1) &&
              is_glfw_key(settings::Control::End, GLFW_KEY_END) &&
              is_glfw_key(settings::Control::Break, GLFW_KEY_PAUSE) &&
              is_glfw_key(settings::Control::World2, GLFW_KEY_WORLD_2) &&
              is_glfw_key(settings::Control::MenuKey, GLFW_KEY_MENU) &&
              is_glfw_key(settings::Control::RightCtrl, GLFW_KEY_RIGHT_CONTROL) &&
              is_glfw_key(settings::Control::F25, GLFW_KEY_F25) &&
              is_glfw_key(settings::Control::Num9, GLFW_KEY_KP_9) &&
              is_glfw_key(settings::Control::NumEnter, GLFW_KEY_KP_ENTER) &&
              static_cast<int>(settings::Control::WheelUp) > GLFW_KEY_LAST);

std::string last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

// There a swap that waits for the display waits for as long as the window is out of sight, and one that does not wait
// still never tears.
bool is_on_wayland() {
#if defined(GLFW_PLATFORM_WAYLAND)
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else  // GLFW 3.3 cannot say, and the library that is loaded may be a later one that has both
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos &&
           platform::environment_variable("WAYLAND_DISPLAY").has_value();
#endif
}

// The usual size, as large on a dense display as on any other, and no larger than the desktop.
WindowSize default_size_for(GLFWmonitor* monitor) {
    const WindowSize usual;
    if (monitor == nullptr) return usual;
    glm::vec2 density(1.0F);
    glm::ivec2 room{};
    glfwGetMonitorContentScale(monitor, &density.x, &density.y);
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    if (room.x <= 0 || room.y <= 0) return usual;
    const glm::vec2 wanted(usual.width, usual.height);
    const glm::vec2 fit = glm::vec2(room) / wanted;
    const glm::ivec2 size = glm::round(wanted * std::min({density.y, fit.x, fit.y}));
    return {size.x, size.y};
}

// The one that holds a point of the desktop, or else the primary one. Null if there are none.
GLFWmonitor* monitor_at(glm::ivec2 point) {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* const monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        glm::ivec2 corner{};
        glm::ivec2 size{};
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &size.x, &size.y);
        if (glm::clamp(point, corner, corner + size) == point) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

GLFWwindow* create_window(const WindowRequest& request) {
    const bool is_for_play = request.use == WindowRequest::Use::Play;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, request.use != WindowRequest::Use::Capture);
    glfwWindowHint(GLFW_RESIZABLE, is_for_play);
    glfwWindowHint(GLFW_COCOA_RETINA_FRAMEBUFFER, is_for_play);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "shadowlight");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "shadowlight");

    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* const desktop = request.fullscreen && monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    WindowSize size = request.size ? *request.size : default_size_for(monitor);
    if (desktop != nullptr) {  // the desktop's own mode, so that the monitor need not switch
        size = {desktop->width, desktop->height};
        glfwWindowHint(GLFW_REFRESH_RATE, desktop->refreshRate);
    }

    GLFWwindow* const handle =
        glfwCreateWindow(size.width, size.height, "Shadowlight", desktop != nullptr ? monitor : nullptr, nullptr);
    if (handle == nullptr) {
        throw render::GraphicsError(
            fmt::format("cannot open a window with OpenGL 3.3 ({}): update the graphics driver, or set "
                        "LIBGL_ALWAYS_SOFTWARE=1 to draw without it",
                        last_glfw_error()));
    }
    return handle;
}

}  // namespace

Window::Library::Library() {
    if (glfwInit() == GLFW_TRUE) return;
    throw render::GraphicsError(
        fmt::format("there is no display to open a window on ({}): start the game from a desktop, or "
                    "under xvfb-run",
                    last_glfw_error()));
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window(const WindowRequest& request) : handle_(create_window(request), glfwDestroyWindow) {
    glfwMakeContextCurrent(handle_.get());
    if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        throw render::GraphicsError("the graphics driver lacks some of OpenGL 3.3: update it");
    }
    is_fullscreen_ = request.fullscreen;
    windowed_size_ = request.size ? *request.size : default_size_for(glfwGetPrimaryMonitor());
    set_vsync(request.vsync);
    if (request.use == WindowRequest::Use::Play) install_callbacks();
}

std::vector<input::InputEvent> Window::take_events(double seconds) {
    if (seconds > 0.0 && events_.empty()) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    return std::exchange(events_, {});
}

bool Window::take_damage() { return std::exchange(is_damaged_, false); }

void Window::set_pointer(Pointer pointer) {
    if (std::exchange(pointer_, pointer) == pointer) return;
    constexpr std::array kCursorModes{GLFW_CURSOR_NORMAL, GLFW_CURSOR_HIDDEN, GLFW_CURSOR_DISABLED};
    glfwSetInputMode(handle_.get(), GLFW_CURSOR, kCursorModes[static_cast<std::size_t>(pointer)]);
    last_position_.emplace();  // the change moves the pointer, and the player did not
    glfwGetCursorPos(handle_.get(), &last_position_->x, &last_position_->y);
}

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(is_fullscreen_, fullscreen) == fullscreen) return;
    GLFWwindow* const window = handle_.get();
    glm::ivec2 place{};
    glm::ivec2 size{};
    glfwGetWindowPos(window, &place.x, &place.y);
    glfwGetWindowSize(window, &size.x, &size.y);
    if (fullscreen) {
        windowed_place_ = place;
        windowed_size_ = {size.x, size.y};
        GLFWmonitor* const monitor = monitor_at(place + size / 2);
        const GLFWvidmode* const desktop = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        if (desktop == nullptr) return;
        glfwSetWindowMonitor(window, monitor, 0, 0, desktop->width, desktop->height, desktop->refreshRate);
    } else {
        const glm::ivec2 wanted(windowed_size_.width, windowed_size_.height);
        place = windowed_place_.value_or(place + glm::max(size - wanted, 0) / 2);
        glfwSetWindowMonitor(window, nullptr, place.x, place.y, wanted.x, wanted.y, GLFW_DONT_CARE);
    }
    has_vsync_.reset();  // some drivers forget it
    is_damaged_ = true;
}

void Window::set_vsync(bool vsync) {
    if (std::exchange(has_vsync_, vsync) != vsync) glfwSwapInterval(vsync && !is_on_wayland() ? 1 : 0);
}

std::optional<int> Window::unsynced_refresh_rate() const {
    if (has_vsync_ != true || !is_on_wayland()) return std::nullopt;
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    int fastest = 0;  // Wayland does not say which of them the window is on
    for (GLFWmonitor* const monitor : std::span(monitors, static_cast<std::size_t>(count)))
        if (const GLFWvidmode* const mode = glfwGetVideoMode(monitor)) fastest = std::max(fastest, mode->refreshRate);
    return fastest > 0 ? std::optional(fastest) : std::nullopt;
}

void Window::show_frame() { glfwSwapBuffers(handle_.get()); }

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size{};
    glfwGetFramebufferSize(handle_.get(), &size.x, &size.y);
    return size;
}

bool Window::is_hidden() const {
    const glm::ivec2 size = framebuffer_size();
    return size.x <= 0 || size.y <= 0 || glfwGetWindowAttrib(handle_.get(), GLFW_ICONIFIED) == GLFW_TRUE ||
           glfwGetWindowAttrib(handle_.get(), GLFW_VISIBLE) == GLFW_FALSE;
}

float Window::refresh_seconds() const {
    if (has_vsync_ != true || is_on_wayland()) return 0.0F;
    GLFWmonitor* monitor = glfwGetWindowMonitor(handle_.get());
    if (monitor == nullptr) {
        glm::ivec2 place{};
        glm::ivec2 size{};
        glfwGetWindowPos(handle_.get(), &place.x, &place.y);
        glfwGetWindowSize(handle_.get(), &size.x, &size.y);
        monitor = monitor_at(place + size / 2);
    }
    const GLFWvidmode* const mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return mode != nullptr && mode->refreshRate > 0 ? 1.0F / static_cast<float>(mode->refreshRate) : 0.0F;
}

// On Wayland, GLFW crashes if it is asked for a key's name where there is no keyboard. The focus shows that there is
// one.
const input::KeyboardLayout& Window::keyboard_layout() {
    if (!is_on_wayland() || glfwGetWindowAttrib(handle_.get(), GLFW_FOCUSED) == GLFW_TRUE)
        layout_ = keyboard().layout();
    return layout_;
}

bool Window::take_close_request() {
    const bool is_asked = glfwWindowShouldClose(handle_.get()) == GLFW_TRUE;
    glfwSetWindowShouldClose(handle_.get(), GLFW_FALSE);
    return is_asked;
}

bool Window::has_software_rasteriser() {
    constexpr std::array kSoftwareNames{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(kSoftwareNames,
                               [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

Window& Window::of(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

void Window::install_callbacks() {
    GLFWwindow* const window = handle_.get();
    glfwSetWindowUserPointer(window, this);
    if (glfwRawMouseMotionSupported() == GLFW_TRUE) glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);

    keyboard_.emplace();
    glfwSetKeyCallback(window, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        of(handle).keyboard().on_key(key, scancode, action, modifiers, of(handle).events_);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
        of(handle).on_button(button, action == GLFW_PRESS);
    });
    glfwSetCharCallback(window, [](GLFWwindow* handle, unsigned int character) {
        of(handle).keyboard().on_character(character, of(handle).events_);
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* handle, double x, double y) { of(handle).on_pointer_at({x, y}); });
    // Where the pointer comes in is a place, not a movement.
    glfwSetCursorEnterCallback(window, [](GLFWwindow* handle, int /*entered*/) { of(handle).last_position_.reset(); });
    glfwSetScrollCallback(window, [](GLFWwindow* handle, double /*x*/, double y) { of(handle).on_scroll(y); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* handle) { of(handle).is_damaged_ = true; });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* handle, int focused) {
        of(handle).events_.emplace_back(input::FocusChanged{focused == GLFW_TRUE});
        if (focused == GLFW_FALSE) of(handle).keyboard().release_all(of(handle).events_);
    });
    // X tells a window that opens under the pointer that it has lost the focus and won it again, which would pause the
    // game. Asking once brings in that old news, so that it can be dropped.
    const auto has_focus = [window] { return glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE; };
    has_focus();
    glfwPollEvents();
    events_ = {input::FocusChanged{has_focus()}};
}

void Window::on_pointer_at(glm::dvec2 position) {
    const std::optional<glm::dvec2> last = std::exchange(last_position_, position);
    if (!last || *last == position) return;
    if (pointer_ == Pointer::Captured) {
        const glm::vec2 travel = position - *last;
        events_.emplace_back(input::MouseTurned{{travel.x, travel.y}});
    } else {
        events_.emplace_back(input::PointerMoved{pixel_at(position)});
    }
}

// The left button of a free pointer is for clicking on things. Otherwise a button is like a key.
void Window::on_button(int button, bool is_down) {
    if (button > GLFW_MOUSE_BUTTON_5) return;
    const auto control = static_cast<settings::Control>(static_cast<int>(settings::Control::MouseLeft) + button);
    if (!is_down) {
        events_.emplace_back(input::Released{control});
        if (control == settings::Control::MouseLeft) events_.emplace_back(input::PointerReleased{});
    } else if (control != settings::Control::MouseLeft || pointer_ == Pointer::Captured) {
        events_.emplace_back(input::Pressed{control});
    } else if (last_position_) {
        events_.emplace_back(input::PointerClicked{pixel_at(*last_position_)});
    }
}

// A touchpad scrolls by fractions of a notch.
void Window::on_scroll(double upward) {
    scrolled_ += upward;
    if (std::abs(scrolled_) < 1.0) return;
    const settings::Control notch =
        std::exchange(scrolled_, 0.0) > 0.0 ? settings::Control::WheelUp : settings::Control::WheelDown;
    events_.emplace_back(input::Pressed{notch});
    events_.emplace_back(input::Released{notch});
}

input::InputVector Window::pixel_at(glm::dvec2 position) const {
    glm::ivec2 size{};
    glfwGetWindowSize(handle_.get(), &size.x, &size.y);
    return framebuffer_point(position, size, framebuffer_size());
}

input::InputVector framebuffer_point(glm::dvec2 position, glm::ivec2 window_size, glm::ivec2 framebuffer_size) {
    const glm::vec2 pixel = position * glm::dvec2(framebuffer_size) / glm::dvec2(glm::max(window_size, 1));
    return {pixel.x, pixel.y};
}

}  // namespace shadowlight::app
