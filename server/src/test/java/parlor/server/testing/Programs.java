package parlor.server.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Programs that some tests need and a machine may lack. */
public final class Programs {
    private Programs() {}

    /** Skips the test where the program is not installed. */
    public static Path findOrSkip(String program) {
        String path = System.getenv("PATH") + File.pathSeparator + "/usr/sbin";
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(path)
                .map(each -> Path.of(each, program))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent(), program + " is not installed");
        return found.orElseThrow();
    }
}
