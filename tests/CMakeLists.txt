find_package(Catch2 REQUIRED)

if(SHADOWLIGHT_FUZZ)
  # The fuzzers steer by the readers' branches. Tracing the rules' too would only slow them.
  target_compile_options(shadowlight_files PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(shadowlight_content PRIVATE -fsanitize=fuzzer-no-link)
endif()

if(Catch2_VERSION VERSION_LESS 3)
  add_library(test_main STATIC support/main.cpp)
  target_link_libraries(test_main PUBLIC Catch2::Catch2)
  # Under the sanitizers, Catch2 itself is quicker to run as it is than to optimise.
  target_compile_options(test_main PRIVATE $<$<BOOL:${SHADOWLIGHT_FUZZ}>:-O0>)
else()
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

# add_test_folder(NAME LAYER) makes tests/NAME into the program NAME_tests, which may read the game's own data files.
function(add_test_folder name layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE shadowlight_${layer} shadowlight_content shadowlight_warnings test_main)
  target_compile_definitions(${name}_tests PRIVATE
    SHADOWLIGHT_DATA_DIR="${SHADOWLIGHT_DATA_DIR}" SHADOWLIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  # The tests' own code takes far longer to optimise fully than to run.
  target_compile_options(${name}_tests PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
  add_test(NAME ${name} COMMAND ${name}_tests)
  # The developer's own mods and language must not change what is tested.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/player;LANGUAGE=en")
endfunction()

get_property(layers GLOBAL PROPERTY SHADOWLIGHT_LAYERS)
set(layers_text "set(layers ${layers})\n")
foreach(layer IN LISTS layers)
  add_test_folder(${layer} ${layer})
  string(APPEND layers_text "set(reach_${layer} ${SHADOWLIGHT_REACH_${layer}})\n")
endforeach()

# The longest starts first.
set_tests_properties(scene PROPERTIES COST 100)

# Some of these play the real program through a pseudo-terminal.
add_dependencies(terminal_tests shadowlight)
target_compile_definitions(terminal_tests PRIVATE SHADOWLIGHT_PROGRAM="$<TARGET_FILE:shadowlight>")

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/layers.cmake "${layers_text}")
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}/src
  -DLAYERS_FILE=${CMAKE_CURRENT_BINARY_DIR}/layers.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)

# Minutes long, so built and run only on request. levels_tests and bots_tests have short forms.
foreach(bench IN ITEMS seed_sweep balance_table night_table endless_table works_table rules_speed)
  add_executable(${bench} EXCLUDE_FROM_ALL bench/${bench}.cpp)
  target_include_directories(${bench} PRIVATE .)
  target_link_libraries(${bench} PRIVATE shadowlight_bots shadowlight_content shadowlight_warnings Threads::Threads)
  target_compile_definitions(${bench} PRIVATE SHADOWLIGHT_DATA_DIR="${SHADOWLIGHT_DATA_DIR}")
endforeach()

# libtcod is only something to measure against. Without it, rules_speed leaves those rows out.
find_library(LIBTCOD_LIBRARY tcod)
if(LIBTCOD_LIBRARY)
  target_sources(rules_speed PRIVATE bench/beside_libtcod.cpp)
  target_link_libraries(rules_speed PRIVATE ${LIBTCOD_LIBRARY})
  target_compile_definitions(rules_speed PRIVATE SHADOWLIGHT_HAS_LIBTCOD)
endif()

add_executable(print_hashes portability/print_hashes.cpp)
target_link_libraries(print_hashes PRIVATE shadowlight_bots shadowlight_content shadowlight_warnings)
target_compile_definitions(print_hashes PRIVATE SHADOWLIGHT_DATA_DIR="${SHADOWLIGHT_DATA_DIR}")

# Without libFuzzer they are still compiled, so that they keep up with the code.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  if(SHADOWLIGHT_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_include_directories(fuzz_${name} PRIVATE .)
  target_link_libraries(fuzz_${name} PRIVATE shadowlight_session shadowlight_warnings)
  target_compile_definitions(fuzz_${name} PRIVATE SHADOWLIGHT_DATA_DIR="${SHADOWLIGHT_DATA_DIR}")
endforeach()

# These drive the real program on an X server of their own. `ctest -LE window` leaves them out.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test_folder(window app)
  add_executable(model_sheet EXCLUDE_FROM_ALL tools/model_sheet.cpp)
  target_link_libraries(model_sheet PRIVATE shadowlight_app shadowlight_warnings)
  set_target_properties(model_sheet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_library(mock_pad MODULE pad/mock_pad.cpp)
  target_include_directories(mock_pad PRIVATE $<TARGET_PROPERTY:glfw,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(mock_pad PRIVATE shadowlight_warnings)
  add_dependencies(window_tests shadowlight mock_pad)
  target_compile_definitions(window_tests PRIVATE SHADOWLIGHT_MOCK_PAD="$<TARGET_FILE:mock_pad>"
    SHADOWLIGHT_PROGRAM="$<TARGET_FILE:shadowlight>" SHADOWLIGHT_SCREENSHOTS_DIR="${PROJECT_BINARY_DIR}/screenshots")
  set_tests_properties(window PROPERTIES LABELS window RUN_SERIAL ON TIMEOUT 1800)
endif()
