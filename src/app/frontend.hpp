#pragma once

#include "session/session.hpp"

namespace shadowlight::app {

// Where a game is played: the window's client, or a terminal.
class Frontend {
public:
    Frontend() = default;
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;
    virtual ~Frontend() = default;

    // Puts another game in place of this one. Throws FileError, and changes nothing, if its story cannot be read.
    virtual void load(session::Session session) = 0;
    virtual const session::Session& session() const = 0;
    const rules::World& world() const { return session().world(); }
    // The game as it is to be saved.
    virtual files::Snapshot snapshot() const = 0;
};

}  // namespace shadowlight::app
