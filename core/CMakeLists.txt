# Each layer links only those below it. The three that plugins see are shared libraries.

add_subdirectory(numerics/gpu)
add_library(corpuscle_numerics SHARED
    $<TARGET_OBJECTS:corpuscle_gpu>
    numerics/bounce.cpp
    numerics/box_grid.cpp
    numerics/column_kernels.cpp
    numerics/direct_sum.cpp
    numerics/expression.cpp
    numerics/fit.cpp
    numerics/four_momentum.cpp
    numerics/gyration.cpp
    numerics/light_rays.cpp
    numerics/memory.cpp
    numerics/neighbour_blocks.cpp
    numerics/neighbour_search.cpp
    numerics/pair_kernels.cpp
    numerics/parallel.cpp
    numerics/phase_space.cpp
    numerics/program.cpp
    numerics/random_stream.cpp
    numerics/screened_sum.cpp
    numerics/ewald/ewald_sum.cpp
    numerics/ewald/mesh_kernels.cpp
    numerics/ewald/particle_mesh.cpp
    numerics/ewald/splitting.cpp
    numerics/tree/cell_tree.cpp
    numerics/tree/expansion.cpp
    numerics/tree/far_field.cpp
    numerics/tree/leaf_kernels.cpp
    numerics/tree/multipole_pass.cpp
    numerics/tree/near_field.cpp
    numerics/tree/point_kernels.cpp
    numerics/tree/sorted_sum.cpp
    numerics/tree/sorting_out.cpp
    numerics/tree/spot_check.cpp
    numerics/tree/sum_job.cpp
    numerics/tree/tree_sum.cpp)
target_link_libraries(corpuscle_numerics PUBLIC $<BUILD_INTERFACE:Eigen3::Eigen> PRIVATE hwy::hwy TBB::tbb ${FFTW_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(corpuscle_numerics SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR} ${FFTW_INCLUDE_DIR})
target_include_directories(corpuscle_numerics INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/corpuscle>)
target_compile_features(corpuscle_numerics PUBLIC cxx_std_20)
# The kernels hold vectors in structs, which Arm's scalable vectors do not allow.
target_compile_definitions(corpuscle_numerics PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_SSSE3)")

add_library(corpuscle_model SHARED
    model/color.cpp
    model/column.cpp
    model/display_units.cpp
    model/error.cpp
    model/event.cpp
    model/event_history.cpp
    model/event_text.cpp
    model/formula.cpp
    model/histogram.cpp
    model/histogram_entries.cpp
    model/ledger.cpp
    model/lineage.cpp
    model/observable.cpp
    model/parameter.cpp
    model/particle_fields.cpp
    model/particle_quantities.cpp
    model/particles.cpp
    model/placement.cpp
    model/scene_edit.cpp
    model/series.cpp
    model/settings.cpp
    model/species.cpp
    model/species_definition.cpp
    model/units.cpp)
target_link_libraries(corpuscle_model PUBLIC corpuscle_numerics Qt6::Core PRIVATE muparser::muparser)

add_library(corpuscle_api SHARED
    api/devices.cpp
    api/family.cpp
    api/generation.cpp
    api/pair_field.cpp
    api/pair_force.cpp
    api/registry.cpp)
target_link_libraries(corpuscle_api PUBLIC corpuscle_model)
target_compile_options(corpuscle_api PUBLIC -fopenmp-simd -fno-math-errno)
add_library(Corpuscle::api ALIAS corpuscle_api)
include(api/add_plugin.cmake)

add_library(corpuscle_engine STATIC
    engine/applied_force.cpp
    engine/events/chronicle.cpp
    engine/events/contact_finder.cpp
    engine/events/crossings.cpp
    engine/events/event_sweep.cpp
    engine/events/free_decays.cpp
    engine/events/impacts.cpp
    engine/events/lifespans.cpp
    engine/events/newborn.cpp
    engine/events/overlaps.cpp
    engine/events/rules.cpp
    engine/events/timetable.cpp
    engine/events/tracks.cpp
    engine/extent.cpp
    engine/field_sampler.cpp
    engine/footprints.cpp
    engine/force_model.cpp
    engine/known_problems.cpp
    engine/motion.cpp
    engine/observer.cpp
    engine/runner.cpp
    engine/simulation.cpp
    engine/simulation_readings.cpp
    engine/source_sum.cpp
    engine/step_limits.cpp
    engine/subset.cpp
    engine/suggested_step.cpp
    engine/totals.cpp
    engine/two_body.cpp)
target_link_libraries(corpuscle_engine PUBLIC corpuscle_api)

add_library(corpuscle_document STATIC
    document/document.cpp
    document/history.cpp
    document/player.cpp
    document/timeline.cpp)
target_link_libraries(corpuscle_document PUBLIC corpuscle_engine Qt6::Gui)
set_target_properties(corpuscle_document PROPERTIES AUTOMOC ON)

add_library(corpuscle_io STATIC
    io/atomic_file.cpp
    io/delimited_text.cpp
    io/durability.cpp
    io/events_hdf5.cpp
    io/h5md_writer.cpp
    io/hdf5_columns.cpp
    io/hdf5_file.cpp
    io/hdf5_library.cpp
    io/hdf5_store.cpp
    io/hdf5_writer.cpp
    io/import/archive.cpp
    io/import/elements.cpp
    io/import/event_rows.cpp
    io/import/event_values.cpp
    io/import/foreign_hdf5.cpp
    io/import/foreign_units.cpp
    io/import/h5md_element.cpp
    io/import/h5md_reader.cpp
    io/import/hepmc.cpp
    io/import/les_houches.cpp
    io/import/pdg_codes.cpp
    io/import/text_file.cpp
    io/import/xyz_reader.cpp
    io/import/xyz_writer.cpp
    io/json_text.cpp
    io/overrides.cpp
    io/plugin_project.cpp
    io/presets.cpp
    io/recorder.cpp
    io/reference.cpp
    io/run_logs.cpp
    io/scene_files.cpp
    io/scene_hdf5.cpp
    io/scene_json.cpp
    io/settings_json.cpp
    io/shell.cpp
    io/state_json.cpp
    io/table_columns.cpp
    io/table_header.cpp
    io/table_reader.cpp
    io/table_rows.cpp
    io/table_writer.cpp)
target_link_libraries(corpuscle_io PUBLIC corpuscle_api PRIVATE HDF5::HDF5)
target_include_directories(corpuscle_io SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})

add_library(corpuscle_sweep STATIC
    sweep/axis.cpp
    sweep/crew.cpp
    sweep/sweep.cpp
    sweep/sweep_book.cpp)
target_link_libraries(corpuscle_sweep PUBLIC corpuscle_engine corpuscle_io)
