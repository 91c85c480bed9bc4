package parlor.server.cli;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Option;

import java.nio.file.Path;

/** The flag that names a folder of plug-in games. */
final class GamesOption {
    @Option(
            names = "--games",
            paramLabel = "DIR",
            description =
                    "A folder of jars with further games. They run as Parlor does, so use only those that you trust.")
    private @Nullable Path folder;

    @Nullable
    Path folder() {
        return folder;
    }
}
