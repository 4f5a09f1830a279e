namespace jsongauge::codecs {
inline namespace shape {

using Document = Any;

}  // namespace shape
}  // namespace jsongauge::codecs
