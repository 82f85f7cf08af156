cmake_minimum_required(VERSION 4.4)
# Linking the compiler checks would build a variant of Emscripten's system libraries that nothing else uses.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(bellwether CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "The native tests need GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(TOOLCHAIN "" CACHE PATH "The conda prefix that holds the compilers and the header-only libraries")
option(QUICK "Optimize lightly: builds several times faster, runs slower" OFF)
option(PROFILE "Keep the names of functions, for a profiler" OFF)
option(FUZZ "Build the libFuzzer programs of tests/fuzz instead of the tests" OFF)

# Each target compiles as one translation unit, so file-local names must be unique within a directory.
option(CMAKE_UNITY_BUILD "Parse the library headers once per layer" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

include_directories(core)
# Searched last, so that the prefix's other headers never shadow the compiler's own.
add_compile_options("SHELL:-idirafter ${TOOLCHAIN}/include" "SHELL:-isystem ${TOOLCHAIN}/include/eigen3")
# magic_enum instantiates a template for every value in this range, for each enum.
add_compile_definitions(MAGIC_ENUM_RANGE_MIN=-1 MAGIC_ENUM_RANGE_MAX=63)
# Fused multiply-add would make native and WebAssembly results differ.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Werror -ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options($<IF:$<BOOL:${QUICK}>,-O1,-O3> -DNDEBUG -msimd128 -msse4.2 -fwasm-exceptions)
  add_link_options(-Wno-version-check -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=4MB)
  # Both programs link the same system libraries, and none for graphics or audio.
  add_link_options(-sASSERTIONS=0 -sAUTO_NATIVE_LIBRARIES=0)
else()
  add_compile_options(-g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  # GCC takes a unity source for a header, and then warns of coroutine frames that hold file-local types.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  add_link_options(-fsanitize=address,undefined)
  set(CMAKE_LINKER_TYPE LLD)
  find_package(GTest REQUIRED PATHS "${TOOLCHAIN}" NO_DEFAULT_PATH)
  enable_testing()
endif()
if(FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

# A layer is a directory of core/. It links only the layers before it, and has its tests in tests/core/.
set(layers support graph ml table discussion import text semantics sentiment links agreement rank pipeline queries opinions
           interaction stance influence mood conformity privacy reliability export project api)
if(FUZZ)
  # Only those that the fuzzers reach.
  set(layers support ml table discussion import text sentiment privacy project)
endif()
set(lower_layer "")
foreach(layer ${layers})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/${layer}/*.cpp)
  if(sources)
    add_library(${layer} STATIC ${sources})
    target_link_libraries(${layer} PUBLIC ${lower_layer})
    set(lower_layer ${layer})
  endif()
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/core/${layer}/*.cpp)
  if(tests AND NOT EMSCRIPTEN AND NOT FUZZ)
    add_executable(${layer}_test ${tests})
    target_include_directories(${layer}_test PRIVATE tests/core)
    target_link_libraries(${layer}_test ${lower_layer} GTest::gmock_main)
    add_test(NAME ${layer} COMMAND ${layer}_test --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()

if(TARGET api)
  # The largest layer is compiled in parts, to use several cores.
  set_target_properties(api PROPERTIES UNITY_BUILD_BATCH_SIZE 10)
endif()
# dlib is slow to parse, and its macros and names must not reach other sources.
set_source_files_properties(core/ml/kernel_svm.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT EMSCRIPTEN AND NOT FUZZ)
  add_executable(replay tests/core/replay.cpp)
  target_link_libraries(replay api)
  include(tests/core/structure.cmake)
endif()

if(FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS tests/fuzz/*.cpp)
  foreach(source ${fuzzers})
    cmake_path(GET source STEM name)
    add_executable(${name}_fuzz ${source})
    target_include_directories(${name}_fuzz PRIVATE tests/core)
    target_link_libraries(${name}_fuzz project)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()

if(EMSCRIPTEN)
  # Handlers only serialize results as JSON, which is large when optimized for speed.
  target_compile_options(api PRIVATE $<IF:$<BOOL:${QUICK}>,-O0,-Os>)
  # V8 inlines only small WebAssembly functions, and late, so the linker does it for the stages of every analysis.
  foreach(layer table discussion import text semantics sentiment links agreement rank)
    target_compile_options(${layer} PRIVATE $<$<NOT:$<BOOL:${QUICK}>>:-flto>)
  endforeach()

  add_executable(engine wasm/bindings.cpp)
  set_target_properties(engine PROPERTIES SUFFIX .cjs)
  target_link_libraries(engine api embind)
  target_link_options(engine PRIVATE --no-entry -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sENVIRONMENT=web -sMODULARIZE
                      -sINCOMING_MODULE_JS_API=instantiateWasm)
  if(PROFILE OR QUICK)
    target_link_options(engine PRIVATE --profiling-funcs)
  endif()
  if(QUICK)
    target_link_options(engine PRIVATE -O1)
  else()
    # A hot loop inlined into its one long-running caller would stay in V8's slow tier.
    target_link_options(engine PRIVATE -O3 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0)
  endif()

  add_executable(pack_words scripts/pack_words.cpp)
  set_target_properties(pack_words PROPERTIES SUFFIX .cjs)
  target_link_libraries(pack_words text)
  target_link_options(pack_words PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node)

  add_executable(extract_features EXCLUDE_FROM_ALL training/extract_features.cpp)
  set_target_properties(extract_features PROPERTIES SUFFIX .cjs)
  target_link_libraries(extract_features agreement)
  target_link_options(extract_features PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node)
endif()
