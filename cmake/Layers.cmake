add_library(shadowlight_warnings INTERFACE)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Designated initialisers leave members at their defaults on purpose.
  target_compile_options(shadowlight_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${SHADOWLIGHT_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # When optimising, GCC 12 sees an overlapping copy inside its own "text" + std::string.
  target_compile_options(shadowlight_warnings INTERFACE -Wno-restrict)
endif()

# add_layer(NAME [USES layer...] [LIBRARIES library...]) makes src/NAME into the target shadowlight_NAME.
# SHADOWLIGHT_REACH_NAME then lists all that it may include, which a test holds it to.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  set(reach ${name} ${layer_LIBRARIES})
  foreach(used IN LISTS layer_USES)
    list(APPEND reach ${SHADOWLIGHT_REACH_${used}})
  endforeach()
  list(REMOVE_DUPLICATES reach)
  set(SHADOWLIGHT_REACH_${name} ${reach} PARENT_SCOPE)

  list(TRANSFORM layer_USES PREPEND shadowlight_)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

  set(target shadowlight_${name})
  if(sources)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PRIVATE shadowlight_warnings)
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} ${scope} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} ${scope} ${layer_USES} ${layer_LIBRARIES})
  set_property(GLOBAL APPEND PROPERTY SHADOWLIGHT_LAYERS ${name})
endfunction()
