#pragma once

#include "geometry/motion/block_reader.h"

namespace formwright::mml {

/// Reads the motion section, and offers its plain numbers as controls. Throws ScriptError.
class VerbReader {
public:
    VerbReader(BlockReader& reader, Outline& outline) : reader_(reader), outline_(outline) {}

    /// What follows the word `verb`.
    void readVerb();

    /// What follows the colon after the types.
    void readUses(const std::vector<TypeId>& types);

    /// Finds the verb of each use, once all are read. A default that every use replaces loses its
    /// control.
    void finish();

private:
    Argument readSetting(TextSpan name, const std::string& group);
    std::vector<Argument> readArguments(const std::string& group);
    void readTiming(Use& use, const std::string& group);
    void resolve(Use& use);
    Outline::Constant* controlOf(const Argument& argument);
    const Argument* argumentNamed(const std::vector<Argument>& arguments, TextSpan name) const;

    BlockReader& reader_;
    Outline& outline_;
    std::map<std::size_t, std::size_t> controls_;  ///< By where the name of their argument starts.
};

}  // namespace formwright::mml
