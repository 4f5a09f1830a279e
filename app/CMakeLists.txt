# Apart from the executable, so that compiling it need not wait for the engines.
add_library(jsongauge_app OBJECT
    cli/arguments.cpp
    cli/bad_files.cpp
    cli/command.cpp
    cli/completion.cpp
    cli/engine_options.cpp
    cli/gate_option.cpp
    cli/help.cpp
    cli/interrupt.cpp
    cli/man_page.cpp
    cli/mix_options.cpp
    cli/plan_options.cpp
    cli/profile_choice.cpp
    cli/progress_bar.cpp
    cli/service_options.cpp
    cli/stored_runs.cpp
    cli/suggestions.cpp
    cli/terminal.cpp
    cli/workload_options.cpp
    cli/worth_options.cpp
    commands/annotate.cpp
    commands/behave.cpp
    commands/choose.cpp
    commands/compare.cpp
    commands/continue.cpp
    commands/delete.cpp
    commands/doctor.cpp
    commands/engines.cpp
    commands/export.cpp
    commands/export_profile.cpp
    commands/history.cpp
    commands/import.cpp
    commands/inspect.cpp
    commands/load.cpp
    commands/migrate.cpp
    commands/repeat.cpp
    commands/run.cpp
    commands/runs.cpp
    commands/serve.cpp
    commands/show.cpp
    commands/show_functions.cpp
    commands/study.cpp
    main.cpp
    window.cpp)
target_compile_definitions(jsongauge_app PRIVATE JSONGAUGE_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and every file includes the JSON library's templates.
target_compile_options(jsongauge_app PRIVATE -O0)
target_link_libraries(jsongauge_app PUBLIC
    jsongauge::charts jsongauge::input jsongauge::exchange jsongauge::report jsongauge::window jsongauge::workspace)
jsongauge_quote_sources(jsongauge_app cli/man_page.roff)

add_executable(jsongauge)
target_link_libraries(jsongauge PRIVATE jsongauge_app)
add_dependencies(jsongauge jsongauge_engine_programs)
if(NOT JSONGAUGE_SANITIZE)
    add_custom_command(TARGET jsongauge POST_BUILD COMMAND jsongauge --man-page > jsongauge.1 VERBATIM)
endif()
