#include <QFileInfo>
#include <csignal>
#include <iostream>

#include <nlohmann/json.hpp>

#include "app/cli/arguments.h"
#include "app/cli/completion.h"
#include "app/cli/failures.h"
#include "app/cli/reports.h"
#include "app/cli/scene_edits.h"
#include "app/cli/terminal.h"
#include "geometry/core/parallel.h"
#include "model/io/export.h"
#include "model/io/json_text.h"
#include "model/io/links.h"
#include "model/io/project.h"
#include "model/kinds/registry.h"
#include "model/scene/edits.h"
#include "model/words.h"

namespace formwright {
namespace {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2 };

class Run {
public:
    Run(Arguments arguments, Terminal& terminal)
        : arguments_(std::move(arguments)),
          terminal_(terminal),
          context_({}, [&terminal](double fraction) { terminal.progress(fraction); }) {}

    ExitStatus execute() {
        setThreadLimit(arguments_.threads);
        switch (arguments_.command) {
        case Command::Export:
            exportFiles();
            break;
        case Command::Info:
            return printInfo();
        case Command::Kinds:
            printKinds();
            break;
        case Command::Help:
            print(usage);
            break;
        case Command::Version:
            print("formwright-cli " FORMWRIGHT_VERSION "\n");
            break;
        }
        return Success;
    }

private:
    void print(const std::string& text) {
        terminal_.clear();
        if (!(std::cout << text << std::flush)) {
            throw Error(message("standard output cannot be written"));
        }
    }

    void warn(const std::vector<Message>& warnings) {
        for (const Message& warning : warnings) {
            terminal_.warn(warning);
        }
    }

    void buildScene() {
        Scene scene;
        if (!arguments_.subject.empty()) {
            terminal_.beginStep("Reading " + arguments_.subject);
            const LoadedFile file =
                loadFile(toQString(arguments_.subject), arguments_.import, context_);
            warn(file.warnings);
            scene = file.scene;
        }
        edited_ = applyEdits({scene, arguments_.subject}, arguments_.edits);
    }

    double time() const { return arguments_.time.value_or(0); }

    /// Returns whether the object was changed so that it is worth another try.
    bool mend(ObjectId id, const ObjectResult& result) {
        context_.takeWarnings();  // Those of the failed try come again with the next.
        const bool isMended = suitToInput(edited_, id, result, time(), cache_, context_);
        warn(context_.takeWarnings());
        return isMended;
    }

    void exportFiles() {
        const QString output = toQString(arguments_.output);
        ExportOptions options{.time = time(),
                              .scale = arguments_.scale,
                              .freeform = arguments_.freeform,
                              .tolerance = arguments_.tolerance,
                              .mergeFaces = arguments_.mergeFaces,
                              .map = arguments_.map};
        requireExportable(output, options);
        if (arguments_.collect && QFileInfo(output).suffix().toLower() != projectSuffix) {
            throw InvalidEdit(message("--collect needs a project as OUT"));
        }
        buildScene();
        Scene& scene = edited_.scene;
        if (!arguments_.only.empty()) {
            options.only = objectsMatching(scene, arguments_.only);
        }
        if (arguments_.collect) {
            scene = mapLinks(scene, gatherLinks(scene, output, context_));
        }
        terminal_.beginStep("Writing " + arguments_.output);
        write(output, options);
        warn(context_.takeWarnings());
    }

    void write(const QString& output, const ExportOptions& options) {
        const Scene& scene = edited_.scene;
        try {
            if (const std::optional<FrameRange>& frames = arguments_.frames) {
                exportFrames(scene, output, frames->first, frames->last, options, cache_, context_);
            } else {
                exportScene(scene, output, options, cache_, context_);
            }
        } catch (const ObjectError& error) {
            // What suits one frame may not suit the next, and none may depend on another.
            if (arguments_.frames || !mend(error.id(), error.result())) {
                throw Error(failureOf(edited_, error.id(), error.result()));
            }
            write(output, options);
        }
    }

    Results evaluateAll() {
        Results results =
            evaluateFully(edited_.scene, allIds(edited_.scene), time(), cache_, context_);
        for (const auto& [id, result] : results) {
            if (result.error && mend(id, result)) {
                return evaluateAll();
            }
        }
        return results;
    }

    ExitStatus printInfo() {
        buildScene();
        terminal_.beginStep("Evaluating");
        const Results results = evaluateAll();
        const Json report = sceneReport(edited_.scene, results);
        print(arguments_.json ? formatJson(report) : sceneReportAsText(report));
        ExitStatus status = Success;
        for (const auto& [id, result] : results) {
            if (result.error) {
                terminal_.fail(failureOf(edited_, id, result));
                status = BadInput;
            }
        }
        return status;
    }

    void printKinds() {
        std::vector<const Kind*> kinds;
        for (const Kind& kind : allKinds()) {
            if (arguments_.subject.empty() || &kind == &kindNamed(arguments_.subject)) {
                kinds.push_back(&kind);
            }
        }
        const Json report = kindsReport(kinds);
        print(arguments_.json ? formatJson(report) : kindsReportAsText(report));
    }

    Arguments arguments_;
    Terminal& terminal_;
    Context context_;
    Cache cache_;
    EditedScene edited_;
};

}  // namespace
}  // namespace formwright

int main(int argc, char** argv) {
    using namespace formwright;
    std::signal(SIGXFSZ, SIG_IGN);  // A size limit is then a failed write like any other.
    Terminal terminal;
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        if (!words.empty() && words.front() == "__complete") {  // Asked by the shells' scripts.
            for (const std::string& offer : completionsOf(std::span(words).subspan(1))) {
                std::cout << offer << "\n";
            }
            return Success;
        }
        return Run(parseArguments(words), terminal).execute();
    } catch (const InvalidEdit& error) {
        terminal.fail(error.reason());
        return BadUsage;
    } catch (const std::exception& failure) {
        terminal.fail(reasonFor(failure));
        return BadInput;
    }
}
