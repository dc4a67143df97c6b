find_program(WASM_COMPILER clang++-22 REQUIRED)
find_path(JSON_INCLUDE nlohmann/json.hpp REQUIRED)
find_path(FMT_INCLUDE fmt/format.h REQUIRED)

# Builds the client core, the engine and `main` into a WebAssembly module, which exports the functions named next.
# LIBRARIES stand in for the client core, and the files named after WITHOUT are left out.
# To keep a page small, a module cannot format floating-point numbers.
# Clang deprecates the target's name, but Debian's wasi-libc is installed under no other.
function(topout_wasm target output main)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "LIBRARIES;WITHOUT")
  if(NOT arg_LIBRARIES)
    set(arg_LIBRARIES topout_client_core)
  endif()
  set(sources ${main})
  foreach(library topout_game topout_wire ${arg_LIBRARIES})
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(files ${library} SOURCES)
    # These need libraries that a page has no use for.
    list(REMOVE_ITEM files schema.cpp text.cpp ${arg_WITHOUT})
    list(TRANSFORM files PREPEND ${folder}/)
    list(APPEND sources ${files})
  endforeach()
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN sources "" sources)
  list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND -Wl,--export= OUTPUT_VARIABLE exports)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "@sources@" @ONLY)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${WASM_COMPILER} --target=wasm32-wasi -Wno-deprecated -std=c++23 -Oz -flto -DNDEBUG -fno-exceptions -fno-rtti
      -mexec-model=reactor -mbulk-memory ${exports} -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144
      -DJSON_NOEXCEPTION -DJSON_NO_IO -DJSON_HAS_FILESYSTEM=0 -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0
      -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR=0
      -DFMT_USE_FLOAT=0 -DFMT_USE_DOUBLE=0 -DFMT_USE_LONG_DOUBLE=0 -DFMT_USE_INT128=0
      -I${PROJECT_SOURCE_DIR}/common -I${PROJECT_SOURCE_DIR}/proto -I${PROJECT_SOURCE_DIR}/client
      -I${PROJECT_SOURCE_DIR}/tests -idirafter ${JSON_INCLUDE} -idirafter ${FMT_INCLUDE}
      -MMD -MF ${target}.d -MT ${output} ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp -o ${output}
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp
    DEPFILE ${target}.d
    COMMENT "Building ${target}")
  add_custom_target(${target} DEPENDS ${output})
endfunction()

topout_wasm(core_wasm ${PROJECT_BINARY_DIR}/core.wasm ${CMAKE_CURRENT_SOURCE_DIR}/exports.cpp
  text_buffer text_size start receive press release release_all set_paused toggle_pause check_line
  set_handling handling_ranges poll)
topout_wasm(replay_wasm ${PROJECT_BINARY_DIR}/replay.wasm ${CMAKE_CURRENT_SOURCE_DIR}/replay_exports.cpp
  text_buffer text_size open_replay obey seek show
  LIBRARIES topout_files topout_client_replay
  WITHOUT codec.cpp engine_view.cpp rules_file.cpp scenario.cpp text_file.cpp toml_file.cpp)
