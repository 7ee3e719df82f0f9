#include "platform/system.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>

#if defined(_WIN32)
#define NOMINMAX
#include <windows.h>
#else
#include <dlfcn.h>
#endif
#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace shadowlight::platform {

std::filesystem::path executable_path() {
#if defined(_WIN32)
    std::array<wchar_t, 32768> path{};
    GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
    return path.data();
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data());
#elif defined(__linux__)
    return std::filesystem::canonical("/proc/self/exe");
#else  // the BSDs have no /proc by default, but their loader knows the program's file
    Dl_info program{};
    dladdr(reinterpret_cast<void*>(&executable_path), &program);
    return std::filesystem::canonical(program.dli_fname);
#endif
}

std::optional<const char*> environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? std::optional(value) : std::nullopt;
}

void tune_allocator() {
#if defined(__GLIBC__)
    constexpr int kMegabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 2 * kMegabyte);
    mallopt(M_TRIM_THRESHOLD, 8 * kMegabyte);  // more than a frame frees, or each would fault its pages in again
#endif
}

}  // namespace shadowlight::platform
