add_subdirectory(engines)
