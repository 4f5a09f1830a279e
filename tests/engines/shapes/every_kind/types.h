// As the application writes it. Some members have the names by which a library recognises a container or a pair.
namespace jsongauge::codecs {
inline namespace shape {

struct Record {
    std::int64_t first{};
    std::optional<std::string> second{};

    static bool fields(auto& self, auto use) { return use("k", self.first) || use("K", self.second); }
};

struct Document {
    bool begin{};
    std::uint64_t end{};
    std::optional<double> size{};
    std::string data{};
    Any extra{};
    std::vector<std::optional<Record>> records{};
    std::optional<std::map<std::string, std::vector<bool>>> class_{};
    std::map<std::string, Any> grE{};

    static bool fields(auto& self, auto use) {
        return use("begin", self.begin) || use("end", self.end) || use("size", self.size) || use("data", self.data) ||
               use("*/ // %{\?\?/", self.extra) || use("records", self.records) || use("class", self.class_) ||
               use("gr\303\266\303\237e", self.grE);
    }
};

}  // namespace shape
}  // namespace jsongauge::codecs
