package parlor.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles source that a test makes up, against the tests' own class path. */
public final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    /** Shared, since indexing the class path's jars takes far longer than compiling does. */
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    private Javac() {}

    /** Takes source by the name of its class. */
    public static synchronized void compile(Path classes, Map<String, String> sources) {
        var files = new ArrayList<JavaFileObject>();
        sources.forEach((name, text) -> files.add(
                new SimpleJavaFileObject(
                        URI.create("string:///" + name.replace('.', '/') + ".java"),
                        JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreErrors) {
                        return text;
                    }
                }));
        var errors = new StringWriter();
        boolean compiled = COMPILER.getTask(
                        errors,
                        FILES,
                        null,
                        List.of("-proc:none", "-d", classes.toString()),
                        null,
                        files)
                .call();
        assertThat(compiled).as(errors.toString()).isTrue();
    }
}
