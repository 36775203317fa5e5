# One library for each family keeps the build short.
set(builtins ${PROJECT_BINARY_DIR}/lib/corpuscle)

corpuscle_add_plugin(forces FOLDER ${builtins} SOURCES
    forces/black_hole.cpp
    forces/coulomb.cpp
    forces/drag.cpp
    forces/field_region.cpp
    forces/formula.cpp
    forces/gravity.cpp
    forces/pair_formula.cpp
    forces/radiation.cpp
    forces/uniform_field.cpp
    forces/yukawa.cpp)

corpuscle_add_plugin(solvers FOLDER ${builtins} SOURCES
    solvers/summing.cpp
    solvers/sums.cpp)

corpuscle_add_plugin(integrators FOLDER ${builtins} SOURCES
    integrators/adaptive.cpp
    integrators/collocation.cpp
    integrators/euler.cpp
    integrators/leapfrog.cpp
    integrators/rk4.cpp
    integrators/yoshida4.cpp)

corpuscle_add_plugin(processes FOLDER ${builtins} SOURCES
    processes/collisions.cpp
    processes/decay.cpp
    processes/detector.cpp
    processes/final_state.cpp
    processes/gun.cpp
    processes/hadron_model.cpp
    processes/reactions.cpp
    processes/thermostat.cpp
    processes/weak_decay.cpp)

corpuscle_add_plugin(generators FOLDER ${builtins} SOURCES
    generators/beam.cpp
    generators/disc.cpp
    generators/gas.cpp
    generators/lattice.cpp
    generators/line.cpp
    generators/plummer.cpp
    generators/ring.cpp)

corpuscle_add_plugin(visualizations FOLDER ${builtins} SOURCES
    visualizations/box.cpp
    visualizations/equipotentials.cpp
    visualizations/field_arrows.cpp
    visualizations/field_lines.cpp
    visualizations/flashes.cpp
    visualizations/glow.cpp
    visualizations/grid.cpp
    visualizations/hits.cpp
    visualizations/hud.cpp
    visualizations/motion_arrows.cpp
    visualizations/palette.cpp
    visualizations/particles.cpp
    visualizations/potential_map.cpp
    visualizations/probes.cpp
    visualizations/sky.cpp
    visualizations/slice.cpp
    visualizations/trails.cpp)

set(families forces solvers integrators processes generators visualizations)
add_custom_target(corpuscle_builtins DEPENDS ${families})
set_target_properties(${families} PROPERTIES INSTALL_RPATH "$ORIGIN/..")
install(TARGETS ${families} DESTINATION lib/corpuscle)

# Built apart, so that they are loaded only when someone asks for them. New plugins start as copies of these.
foreach(example harmonic-trap lennard-jones midpoint-rule centre-marker)
    string(REPLACE - _ file ${example})
    corpuscle_add_plugin(${example} FOLDER ${PROJECT_BINARY_DIR}/examples SOURCES examples/${file}.cpp)
    qt_add_resources(corpuscle_io example_${file} PREFIX / FILES examples/${file}.cpp)
endforeach()
