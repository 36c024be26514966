# The core: all that the native and the WebAssembly builds share.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} src/*.c)
list(FILTER core_sources EXCLUDE REGEX "^src/(cli|tui|host|wasm)/")

file(GLOB catalogues CONFIGURE_DEPENDS po/ru/*.po)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS data/* examples/*)
generate_source(russian.c translations.py ARGUMENTS compile INPUTS ${catalogues})
generate_source(assets.c embed.py INPUTS ${assets})

file(GLOB games CONFIGURE_DEPENDS src/games/*.c)
generate_list(game Game GAMES games/list.h ${games})

add_library(core STATIC ${core_sources} ${GENERATED}/game_list.c
    ${GENERATED}/russian.c ${GENERATED}/assets.c)
target_include_directories(core PUBLIC src)
target_compile_definitions(core PUBLIC EGGOG_VERSION="${PROJECT_VERSION}")
