#pragma once

#include <boost/json/object.hpp>
#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "core/system/descriptor.h"
#include "resources/engines/cpp/protocol/host_channel.h"
#include "tests/support/files.h"

namespace jsongauge::test {

/// A test of the shipped engine that its parameter names. It speaks the protocol directly, without the host's code,
/// and is skipped when the engine could not be built.
class EngineTest : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override;
    void TearDown() override;

    virtual std::filesystem::path manifestFolder() const { return JSONGAUGE_ENGINE_DIR; }
    bool isGo() const { return isGo_; }

    /// Ends the input and expects a clean exit, and then starts the engine again.
    void restart();

    /// Does not wait for the reply.
    void tell(const boost::json::object& request) const { channel_->send(request); }
    boost::json::object ask(const boost::json::object& request);
    /// Like `ask`, and throws on an `error` reply.
    boost::json::object require(const boost::json::object& request);

    /// "decode", and "encode" where the engine offers it, for generic values in a buffer.
    std::vector<std::string> operations();
    boost::json::object prepareRequest(const std::string& op, const std::vector<std::string>& documents) const;
    /// Prepares a cell, samples it and returns the reply to `verify`, which fills the files "values" and "output".
    boost::json::object run(const std::string& op, const std::vector<std::string>& documents, int iterations = 2);

    std::string pathOf(const char* name) const { return (folder.path() / name).string(); }

    TempDir folder;
    /// They follow the manifest's command from the next `restart` on.
    std::vector<std::string> extraArguments;

private:
    Descriptor socket_;
    std::optional<HostChannel> channel_;
    pid_t process_ = 0;
    bool isGo_ = false;
};

/// The ids of all manifests in the build.
std::vector<std::string> shippedEngines();
std::string testNameOf(const testing::TestParamInfo<std::string>& engine);
/// Whether the C++ `code` of each cell compiles on its own.
bool codeCompiles(const boost::json::array& cells, const TempDir& folder);

inline std::string textOf(const boost::json::value& value) {
    return std::string(value.as_string());
}

}  // namespace jsongauge::test
