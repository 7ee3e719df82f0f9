# Lays out the game's data beside the executable, where it looks for it: share/shadowlight/.
set(SHADOWLIGHT_DATA_DIR ${PROJECT_BINARY_DIR}/share/shadowlight)
file(MAKE_DIRECTORY ${SHADOWLIGHT_DATA_DIR}/fonts)

# Links, so that an edited shader or mode takes effect without a build.
foreach(folder assets maps shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${SHADOWLIGHT_DATA_DIR}/${folder} SYMBOLIC)
endforeach()

foreach(font IN LISTS SHADOWLIGHT_FONTS)
  configure_file(${font} ${SHADOWLIGHT_DATA_DIR}/fonts/ COPYONLY)
endforeach()
