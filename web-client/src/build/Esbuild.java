import io.mvnpm.esbuild.resolve.Resolver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs this platform's esbuild binary, taken from a Maven jar, so that a build needs no Node. */
public final class Esbuild {
    /** Must be the version inside esbuild-java-bundle-scss, or the resolver tries a download. */
    private static final String BUNDLED_VERSION = "0.25.9-mvnpm-0.0.13";

    /** Those that `parlor dev` uses too. */
    private static final Path SHARED_ARGUMENTS = Path.of("src/build/bundle.args");

    private Esbuild() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        var command = new ArrayList<String>();
        command.add(Resolver.create().resolve(BUNDLED_VERSION).toString());
        command.addAll(Files.readAllLines(SHARED_ARGUMENTS));
        command.addAll(List.of(arguments));
        System.exit(new ProcessBuilder(command).inheritIO().start().waitFor());
    }
}
