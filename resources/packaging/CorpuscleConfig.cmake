include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core)
# Only core/numerics/linear.h needs it.
find_package(Eigen3 QUIET NO_MODULE)
include(${CMAKE_CURRENT_LIST_DIR}/CorpuscleTargets.cmake)
if(TARGET Eigen3::Eigen)
    target_link_libraries(Corpuscle::numerics INTERFACE Eigen3::Eigen)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/add_plugin.cmake)
