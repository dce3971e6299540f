find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# add_test without NAME registers a test for every configuration, so ctest needs no -C.
foreach(program ${PROGRAMS})
  add_executable(reference_${program} reference/${program}.cpp)
  foreach(directory ${program} ${program}/beyond-the-judge)
    add_test(cases/${directory} ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/run_cases.py --exact
             ${PROJECT_BINARY_DIR}/${program} ${CMAKE_CURRENT_SOURCE_DIR}/cases/${directory})
  endforeach()
endforeach()

if(SANITIZE)
  set(sanitized 1)
endif()
# CTest makes this call itself. Made here, it would register nothing under a multi-config generator
# unless ctest had -C.
file(CONFIGURE OUTPUT unit_tests.cmake @ONLY CONTENT [[
discover_tests(COMMAND "@Python3_EXECUTABLE@" -B -m
  DISCOVERY_ARGS suite.list_tests
  DISCOVERY_MATCH "^suite\\.(.+)$"
  DISCOVERY_PROPERTIES WORKING_DIRECTORY "@CMAKE_CURRENT_SOURCE_DIR@"
  TEST_NAME "\\1"
  TEST_ARGS unittest -bv "suite.\\1"
  TEST_PROPERTIES
    WORKING_DIRECTORY "@CMAKE_CURRENT_SOURCE_DIR@"
    ENVIRONMENT "BUILD_DIR=@PROJECT_BINARY_DIR@;SANITIZE=@sanitized@"
    SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
]])
set_directory_properties(PROPERTIES TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/unit_tests.cmake)
