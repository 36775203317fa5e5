# CPack reads this as it makes the package. The module that links MPI is loaded only under mpirun or srun, so the
# package suggests MPI and must not depend on it. CPack has no setting for the options of dpkg-shlibdeps, but
# runs the command that this variable holds.
file(REAL_PATH ${CPACK_CORPUSCLE_MPI_LIBRARY} library)
execute_process(COMMAND dpkg-query --search ${library} OUTPUT_VARIABLE owner ERROR_QUIET)
if(owner MATCHES "^([^:]+):")
    set(SHLIBDEPS_EXECUTABLE dpkg-shlibdeps -x${CMAKE_MATCH_1})
endif()
