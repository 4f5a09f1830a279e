jsongauge_library(report
    SOURCES
        behaviour.cpp
        cell_history.cpp
        conditions.cpp
        diagnosis.cpp
        forecast_text.cpp
        gate.cpp
        languages.cpp
        limits.cpp
        lookup.cpp
        notices.cpp
        open_questions.cpp
        profile_scale.cpp
        report.cpp
        run_comparison.cpp
        same_work.cpp
        units.cpp
        words.cpp
        decision/answer.cpp
        decision/decision.cpp
        decision/switching.cpp
        decision/totals.cpp
        decision/under_load.cpp
        decision/worth.cpp
        figures/describe_cell.cpp
        figures/load_figures.cpp
        figures/metrics.cpp
        findings/cause.cpp
        findings/ceiling.cpp
        findings/collector.cpp
        findings/fidelity.cpp
        findings/findings.cpp
        findings/flips.cpp
        findings/headline.cpp
        findings/load_doubts.cpp
        findings/noise.cpp
        findings/own_type.cpp
        findings/recommendation.cpp
        findings/terms.cpp
        findings/writes.cpp
        history/across_runs.cpp
        history/comparison_findings.cpp
        history/group_pairs.cpp
        imported/findings.cpp
        imported/groups.cpp
        summaries/overview.cpp
        summaries/study_comparison.cpp
        summaries/sweep.cpp
        summaries/trend.cpp
    USES jsongauge::json jsongauge::model jsongauge::profile jsongauge::stats fmt::fmt)

# Its files share many templates, which each further batch would compile again.
set_target_properties(jsongauge_report PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# Nothing here is timed, so more optimising would only lengthen the build.
target_compile_options(jsongauge_report PRIVATE $<$<CONFIG:Release>:-O1>)
