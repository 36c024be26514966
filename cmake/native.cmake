# The binary, and the programs of tools/ and bench/.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(TERMINAL REQUIRED IMPORTED_TARGET ncursesw libedit)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)

# The one library in the core: big integers for the matrix solver.
target_link_libraries(core PUBLIC PkgConfig::GMP m)
target_compile_definitions(core PUBLIC EGGOG_HAS_GMP)

file(GLOB_RECURSE front_sources CONFIGURE_DEPENDS src/cli/*.c src/tui/*.c src/host/*.c)
list(FILTER front_sources EXCLUDE REGEX "/src/cli/main\\.c$")
file(GLOB commands CONFIGURE_DEPENDS src/cli/commands/*.c)
generate_list(command Command COMMANDS cli/command.h ${commands})

add_library(front STATIC ${front_sources} ${GENERATED}/command_list.c)
target_compile_definitions(front PUBLIC _GNU_SOURCE)
target_link_libraries(front PUBLIC core PkgConfig::TERMINAL Threads::Threads)

add_executable(eggog src/cli/main.c)
target_link_libraries(eggog PRIVATE front)

file(GLOB programs CONFIGURE_DEPENDS tools/*.c bench/*.c)
foreach(source ${programs})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE front)
endforeach()
