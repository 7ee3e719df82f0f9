find_package(Catch2 REQUIRED)

if(Catch2_VERSION VERSION_LESS 3)
  add_library(test_main STATIC support/main.cpp)
  target_link_libraries(test_main PUBLIC Catch2::Catch2)
else()
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

# tests/NAME tests src/NAME, as the program NAME_tests. Any of them may read the game's own data files.
get_property(layers GLOBAL PROPERTY SHADOWLIGHT_LAYERS)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE .)
  target_link_libraries(${layer}_tests PRIVATE shadowlight_${layer} shadowlight_files shadowlight_warnings test_main)
  target_compile_definitions(${layer}_tests PRIVATE
    SHADOWLIGHT_DATA_DIR="${SHADOWLIGHT_DATA_DIR}" SHADOWLIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  add_test(NAME ${layer} COMMAND ${layer}_tests)
endforeach()
