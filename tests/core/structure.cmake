# Checks on core/ as a whole, which fail the native build.

# A layer includes only itself and the layers before it.
set(allowed_layers "")
foreach(layer ${layers})
  list(APPEND allowed_layers ${layer})
  list(JOIN allowed_layers "|" pattern)
  file(GLOB_RECURSE files core/${layer}/*.cpp core/${layer}/*.hpp)
  foreach(file ${files})
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(${pattern})/")
    if(includes)
      message(SEND_ERROR "${file} includes a header of a later layer: ${includes}")
    endif()
  endforeach()
endforeach()

# Two headers that define one name link without complaint, and one's code then runs on the other's objects.
# The compiler reports the clash once it sees both, so one source includes every header.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core core/*.hpp)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" source ${headers})
file(CONFIGURE OUTPUT every_header.cpp CONTENT "${source}")
add_library(every_header OBJECT ${PROJECT_BINARY_DIR}/every_header.cpp)
