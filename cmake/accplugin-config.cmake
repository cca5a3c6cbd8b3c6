# find_package(accplugin) defines two targets.
#   accplugin::accplugin  compiles OpenACC with the plugin, and links libaccrt
#   accplugin::accrt      only links libaccrt

if(TARGET accplugin::accplugin)
  return()
endif()

get_filename_component(_accplugin_libdir "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_accplugin_libdir "${_accplugin_libdir}/../.." ABSOLUTE)

add_library(accplugin::accrt SHARED IMPORTED)
set_target_properties(accplugin::accrt PROPERTIES
  IMPORTED_LOCATION "${_accplugin_libdir}/libaccrt.so"
  INTERFACE_INCLUDE_DIRECTORIES "${_accplugin_libdir}/accplugin/include")

add_library(accplugin::accplugin INTERFACE IMPORTED)
set_target_properties(accplugin::accplugin PROPERTIES
  INTERFACE_COMPILE_OPTIONS
    "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:-fplugin=${_accplugin_libdir}/accplugin.so>"
  INTERFACE_LINK_LIBRARIES accplugin::accrt)

unset(_accplugin_libdir)
