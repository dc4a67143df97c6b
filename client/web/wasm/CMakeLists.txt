find_program(WASM_COMPILER NAMES clang++-19 clang++-18 clang++ REQUIRED)
find_path(JSON_INCLUDE nlohmann/json.hpp REQUIRED)
find_path(FMT_INCLUDE fmt/format.h REQUIRED)

# Builds the client core, the engine and `main` into a WebAssembly module, which exports the functions named last.
function(topout_wasm target output main)
  set(sources ${main})
  foreach(library topout_game topout_wire topout_client_core)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(files ${library} SOURCES)
    # These need libraries that a page has no use for.
    list(REMOVE_ITEM files schema.cpp text.cpp)
    list(TRANSFORM files PREPEND ${folder}/)
    list(APPEND sources ${files})
  endforeach()
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN sources "" sources)
  list(TRANSFORM ARGN PREPEND -Wl,--export= OUTPUT_VARIABLE exports)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "@sources@" @ONLY)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${WASM_COMPILER} --target=wasm32-wasi -std=c++20 -Oz -DNDEBUG -fno-exceptions -fno-rtti -mexec-model=reactor
      ${exports} -Wl,--strip-all,--stack-first,-z,stack-size=262144
      -DJSON_NOEXCEPTION -DJSON_NO_IO -DJSON_HAS_FILESYSTEM=0 -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0
      -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR=0
      -I${PROJECT_SOURCE_DIR}/common -I${PROJECT_SOURCE_DIR}/proto -I${PROJECT_SOURCE_DIR}/client
      -I${PROJECT_SOURCE_DIR}/tests -idirafter ${JSON_INCLUDE} -idirafter ${FMT_INCLUDE}
      -MMD -MF ${target}.d -MT ${output} ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp -o ${output}
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp
    DEPFILE ${target}.d
    COMMENT "Building ${target}")
  add_custom_target(${target} DEPENDS ${output})
endfunction()

topout_wasm(core_wasm ${PROJECT_BINARY_DIR}/core.wasm ${CMAKE_CURRENT_SOURCE_DIR}/exports.cpp
  text_buffer text_size start receive press release release_all set_paused toggle_pause set_handling
  handling_ranges poll)
