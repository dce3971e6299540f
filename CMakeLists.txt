cmake_minimum_required(VERSION 4.4)
project(trains-and-bloxorz VERSION 1.0.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# The judges' level, at which the programs are measured.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

option(SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(SANITIZE)
  add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS _GLIBCXX_SANITIZE_VECTOR)
  add_link_options(-fsanitize=address,undefined)
endif()

# The $<> keeps a multi-config generator from adding a directory, so build/bloxorz is right for all.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(PROGRAMS bloxorz phillip_trains)
foreach(program ${PROGRAMS})
  add_executable(${program} ${program}.cpp)
endforeach()
set_target_properties(bloxorz PROPERTIES CXX_STANDARD 98)  # POJ's compiler is GCC 4.4.

install(TARGETS ${PROGRAMS})
install(FILES README.md DESTINATION share/doc/${PROJECT_NAME})
set(CPACK_GENERATOR TGZ)
include(CPack)

option(BUILD_TESTING "Build the tests, which need Python 3" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
