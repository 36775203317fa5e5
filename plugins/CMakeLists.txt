# One library for each family keeps the build short.
set(builtins ${PROJECT_BINARY_DIR}/lib/corpuscle)

corpuscle_add_plugin(forces FOLDER ${builtins} SOURCES
    forces/coulomb.cpp
    forces/gravity.cpp
    forces/uniform_field.cpp)

corpuscle_add_plugin(solvers FOLDER ${builtins} SOURCES
    solvers/direct.cpp)

corpuscle_add_plugin(integrators FOLDER ${builtins} SOURCES
    integrators/euler.cpp
    integrators/leapfrog.cpp
    integrators/rk4.cpp
    integrators/yoshida4.cpp)

corpuscle_add_plugin(visualizations FOLDER ${builtins} SOURCES
    visualizations/grid.cpp
    visualizations/particles.cpp
    visualizations/trails.cpp)

add_custom_target(corpuscle_builtins DEPENDS forces solvers integrators visualizations)

# Built apart, so that it is loaded only when someone asks for it.
corpuscle_add_plugin(harmonic-trap FOLDER ${PROJECT_BINARY_DIR}/examples SOURCES
    examples/harmonic_trap.cpp)
