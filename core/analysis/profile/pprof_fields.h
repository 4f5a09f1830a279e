#pragma once

#include <string_view>

namespace jsongauge::pprof {

// The field numbers of pprof's profile.proto.
enum ProfileField {
    SampleTypes = 1,
    Samples = 2,
    Mappings = 3,
    Locations = 4,
    Functions = 5,
    Strings = 6,
    PeriodType = 11,
    Period = 12,
    Comments = 13
};
enum ValueTypeField { Type = 1, Unit = 2 };
enum SampleField { LocationIds = 1, Values = 2 };
enum MappingField { MappingId = 1, HasFunctions = 7 };
enum LocationField { LocationId = 1, LocationMappingId = 2, Lines = 4 };
enum LineField { LineFunctionId = 1 };
enum FunctionField { FunctionId = 1, FunctionName = 2 };

/// Starts the comment that holds Profile::operations, for which the format has no field.
inline constexpr std::string_view operationsComment = "jsongauge operations: ";

}  // namespace jsongauge::pprof
