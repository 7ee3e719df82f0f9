# What `cmake --install` lays out, and the .deb and .tar.gz that `cpack` makes of it.
# The program finds its data at ../share/shadowlight, so an installed copy may be moved as a whole.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(doc_dir share/doc/shadowlight)

install(TARGETS shadowlight RUNTIME DESTINATION bin)
install(DIRECTORY assets maps shaders ${SHADOWLIGHT_DATA_DIR}/fonts DESTINATION share/shadowlight
  PATTERN source EXCLUDE)
install(FILES ${here}/shadowlight.desktop DESTINATION share/applications)
install(FILES ${here}/shadowlight.svg DESTINATION share/icons/hicolor/scalable/apps)
configure_file(${here}/shadowlight.6.in shadowlight.6 @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/shadowlight.6 DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION ${doc_dir} RENAME copyright)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${doc_dir})
install(DIRECTORY docs DESTINATION ${doc_dir})
install(FILES third_party/README.md DESTINATION ${doc_dir}/third_party)

# The notices are the system's own, so they are those of the very versions that were built in.
set(missing_notices)
foreach(package IN ITEMS libglfw3-dev python3-glad libglm-dev libopenal-dev libstb-dev libfmt-dev libcli11-dev
    libtomlplusplus-dev nlohmann-json3-dev libpugixml-dev libtinygltf-dev libmeshoptimizer-dev
    libutfcpp-dev libutf8proc-dev
    libncurses-dev libxcb1-dev fonts-gnutypewriter fonts-ebgaramond)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${doc_dir}/third_party RENAME ${package}.txt)
  else()
    list(APPEND missing_notices ${package})
  endif()
endforeach()
if(missing_notices)
  install(CODE "message(WARNING \"Before passing this copy on, add to ${doc_dir}/third_party the licences of: ${missing_notices}\")")
endif()

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

# The archive brings the small libraries whose versions differ between distributions. OpenGL, OpenAL and X11 have to
# suit the machine, and are left to it.
set_target_properties(shadowlight PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/shadowlight")
install(TARGETS shadowlight RUNTIME_DEPENDENCY_SET small_libraries DESTINATION bin COMPONENT libraries EXCLUDE_FROM_ALL)
install(RUNTIME_DEPENDENCY_SET small_libraries DESTINATION lib/shadowlight COMPONENT libraries EXCLUDE_FROM_ALL
  PRE_INCLUDE_REGEXES "^lib(glfw|fmt|meshoptimizer|pugixml|tinygltf|tomlplusplus|utf8proc)\\." PRE_EXCLUDE_REGEXES ".")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME shadowlight)
set(CPACK_PACKAGE_CONTACT "Shadowlight maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "first-person horror game in a pitch-dark cave")
set(CPACK_PACKAGE_DESCRIPTION "Climb out with a failing flashlight, while the dark wears away your sanity.
The cave moves only when you do. It plays with a keyboard or a gamepad, and
needs no graphics card.")
set(CPACK_PACKAGE_FILE_NAME shadowlight-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PROJECT_CONFIG_FILE ${here}/ForEachGenerator.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libxi6")  # GLFW loads these as it runs
include(CPack)
