# Fails if a file under SOURCE_DIR includes what its layer may not use.
# LAYERS_FILE sets `layers` and, for each of them, `reach_NAME`: the layers and libraries that its target links.
cmake_minimum_required(VERSION 3.22)
include(${LAYERS_FILE})

# The library that each family of headers belongs to, by how their names begin.
set(library_of_AL openal)
set(library_of_CLI CLI11::CLI11)
set(library_of_GLFW glfw)
set(library_of_fmt fmt::fmt)
set(library_of_glad glad)
set(library_of_glm glm::glm)
set(library_of_nlohmann nlohmann_json::nlohmann_json)
set(library_of_stb stb)
set(library_of_toml tomlplusplus::tomlplusplus)

# These would let a game depend on the machine, the compiler or the hour.
set(pure_layers grid levels rules bots)
set(impure_headers chrono cmath cstdio ctime filesystem fstream iostream random thread unordered_map unordered_set)

foreach(layer IN LISTS layers)
  file(GLOB_RECURSE files ${SOURCE_DIR}/${layer}/*.?pp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^ *# *include")
    foreach(line IN LISTS includes)
      string(REGEX MATCH "([<\"])([A-Za-z_.]+)" ignored "${line}")
      set(family ${CMAKE_MATCH_2})
      set(needed ${layer})
      if(CMAKE_MATCH_1 STREQUAL "\"")
        set(needed ${family})
      elseif(DEFINED library_of_${family})
        set(needed ${library_of_${family}})
      endif()
      if(NOT needed IN_LIST reach_${layer} OR (layer IN_LIST pure_layers AND family IN_LIST impure_headers))
        message(SEND_ERROR "${file}: the layer ${layer} may not have ${line}")
      endif()
    endforeach()
  endforeach()
endforeach()
