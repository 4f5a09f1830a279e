add_subdirectory(stats)
add_subdirectory(profile)
add_subdirectory(report)
