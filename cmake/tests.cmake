# tests/LAYER/NAME_test.{c,py,mjs} is the test LAYER/NAME; tests/fuzz/NAME_fuzz.c is fuzz/NAME.
# A test that exits with 77 was skipped. test-programs.txt tells `make test` what to compile.
enable_testing()
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
set(test_programs "")

function(add_project_test name)
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT
        "EGGOG=${CMAKE_BINARY_DIR}/eggog;EGGOG_BUILD=${CMAKE_BINARY_DIR};PYTHONPATH=${CMAKE_SOURCE_DIR}/tests")
endfunction()

function(find_tests result pattern)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/tests tests/${pattern})
    list(TRANSFORM found REPLACE "_(test|fuzz)\\.[a-z]+$" "")
    set(${result} ${found} PARENT_SCOPE)
endfunction()

if(CMOCKA_FOUND)
    file(GLOB support_sources CONFIGURE_DEPENDS tests/support/*.c)
    add_library(support STATIC EXCLUDE_FROM_ALL ${support_sources})
    target_include_directories(support PUBLIC tests)
    target_link_libraries(support PUBLIC front PkgConfig::CMOCKA)
    find_tests(names *_test.c)
    foreach(name ${names})
        string(REPLACE "/" "_" target test_${name})
        add_executable(${target} EXCLUDE_FROM_ALL tests/${name}_test.c)
        target_link_libraries(${target} PRIVATE support)
        set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
        add_project_test(${name} ${target})
        string(APPEND test_programs "${name} ${target}\n")
    endforeach()
else()
    add_project_test(cmocka-is-not-installed false)
endif()

find_tests(names *_test.py)
foreach(name ${names})
    add_project_test(${name}.py ${PYTHON} -B tests/${name}_test.py)
endforeach()

find_tests(names *_test.mjs)
foreach(name ${names})
    add_project_test(${name}.mjs node tests/${name}_test.mjs)
endforeach()

if(EGGOG_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL Clang)
    # Coverage slows all that it is compiled into, so only the readers of users' text get it.
    set(readers "base/(encoding|sheet|lines)" basic/ listing/ book/ program/ panel/ workshop/
        "games/(declared|defined)/" "play/(save|define|file_kind)"
        "games/kit/(race/course|puzzle/(ticket|maze_file)|vehicle/world)"
        "engine/matrix/(read|entry|margins|outline|doubts|table|marked|brackets|latex|nfg)"
        "engine/reversi/(game_file|transcript)")
    list(JOIN readers | readers)
    set(fuzzed ${core_sources})
    list(FILTER fuzzed INCLUDE REGEX "^src/(${readers})")
    set_source_files_properties(${fuzzed} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
    find_tests(names *_fuzz.c)
    foreach(name ${names})
        string(REPLACE "/" "_" target ${name})
        add_executable(${target} EXCLUDE_FROM_ALL tests/${name}_fuzz.c)
        target_link_libraries(${target} PRIVATE core -fsanitize=fuzzer)
        # libFuzzer writes what it finds into the first folder, and only reads the second.
        set(found ${CMAKE_BINARY_DIR}/corpus/${target})
        file(MAKE_DIRECTORY ${found})
        add_project_test(${name} ${target} -seed=1 -runs=10000 -max_total_time=10 -max_len=2048
            -error_exitcode=1 -timeout_exitcode=1
            -verbosity=0 -artifact_prefix=${CMAKE_BINARY_DIR}/ ${found} tests/${name})
        string(APPEND test_programs "${name} ${target}\n")
    endforeach()
endif()

# These gain nothing from the sanitizers, or look at objects that the sanitizers change, or are long
# checks of listings, through code that other tests put under them.
get_property(unsanitized DIRECTORY PROPERTY TESTS)
list(FILTER unsanitized INCLUDE REGEX
    "\\.mjs$|^project/layers|^play/library|^program/supplied|^games/originals")
set_tests_properties(${unsanitized} PROPERTIES LABELS unsanitized)

file(WRITE ${CMAKE_BINARY_DIR}/test-programs.txt "${test_programs}")
