# cmake -S examples/cmake -B /tmp/examples -DCMAKE_PREFIX_PATH=PREFIX
# cmake --build /tmp/examples

cmake_minimum_required(VERSION 3.15)
project(examples C CXX)

find_package(accplugin 0.1 REQUIRED)

add_executable(jacobi ../jacobi.c)
target_link_libraries(jacobi accplugin::accplugin m)

add_executable(saxpy ../saxpy.cpp)
target_link_libraries(saxpy accplugin::accplugin)

include(CheckLanguage)
check_language(Fortran)
if(CMAKE_Fortran_COMPILER)
  enable_language(Fortran)
  add_executable(heat ../heat.f90)
  target_link_libraries(heat accplugin::accplugin)
endif()
