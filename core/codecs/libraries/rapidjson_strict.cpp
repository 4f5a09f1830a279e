#include "core/codecs/libraries/rapidjson_generic.h"

namespace jsongauge::codecs {
namespace {

const CodecRegistration<generic_rapidjson::Rapidjson<RapidjsonStrict>> registration("rapidjson-strict");

}  // namespace
}  // namespace jsongauge::codecs
