cmake_minimum_required(VERSION 3.22)
project(Shadowlight VERSION 0.2.0 LANGUAGES C CXX)

option(SHADOWLIGHT_TESTS "Build the tests" ON)
option(SHADOWLIGHT_FUZZ "Build the fuzz targets, which need clang++" OFF)
option(SHADOWLIGHT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Layers.cmake)
include(third_party/Libraries.cmake)

# Each folder of src/ is a library and a namespace, and may use only what is named here.
add_layer(grid)
add_layer(levels USES grid)
add_layer(rules USES levels)
add_layer(bots USES rules)
add_layer(platform LIBRARIES fmt::fmt)
add_layer(settings)
add_layer(files USES rules settings platform LIBRARIES tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json unicode)
add_layer(content USES files LIBRARIES glm::glm pugixml::pugixml stb TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer)
add_layer(session USES content LIBRARIES Threads::Threads)
add_layer(terrain USES levels LIBRARIES glm::glm stb Threads::Threads)
add_layer(input USES content terrain)
add_layer(scene USES content terrain)
add_layer(audio USES content scene LIBRARIES openal)
add_layer(ui USES content audio input)
add_layer(editor USES ui)
add_layer(render USES scene ui LIBRARIES glad)
add_layer(terminal USES session ui LIBRARIES ncurses)
add_layer(app USES bots editor render terminal LIBRARIES glfw xcb_keymap CLI11::CLI11)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Nothing reads errno or floating-point flags, and keeping them stops the baking from using vector instructions.
  target_compile_options(shadowlight_terrain PRIVATE -fno-math-errno -fno-trapping-math)
endif()

add_executable(shadowlight src/app/main.cpp)
target_link_libraries(shadowlight PRIVATE shadowlight_app shadowlight_warnings)
target_compile_definitions(shadowlight_app PRIVATE GLFW_INCLUDE_NONE SHADOWLIGHT_VERSION="${PROJECT_VERSION}")

include(cmake/GameData.cmake)
include(packaging/Package.cmake)

if(SHADOWLIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
