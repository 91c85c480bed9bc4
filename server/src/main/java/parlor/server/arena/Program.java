package parlor.server.arena;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A running shell command that answers a line with a line. Its errors go to this program's. */
final class Program implements AutoCloseable {

    static final int LONGEST_LINE = 1 << 20;

    /** One that has closed its output is given this long to exit, so its status can be told. */
    private static final Duration TIME_TO_EXIT = Duration.ofSeconds(1);

    private final Process process;

    /** Pipes have no time-outs, so another thread waits on them. */
    private final ExecutorService pipes = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "arena-program");
        thread.setDaemon(true);
        return thread;
    });

    Program(String command) throws IOException {
        List<String> line = File.separatorChar == '/'
                ? List.of("sh", "-c", command)
                : List.of("cmd", "/c", command);
        process = new ProcessBuilder(line)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** Gives the next line that is not blank. A failure's message is a sentence about "it". */
    byte[] ask(byte[] question, Duration patience) throws IOException {
        try {
            return pipes.submit(() -> exchange(question))
                    .get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException silent) {
            throw new IOException(
                    "it gave no answer within %d s. A program must flush its output after each line."
                            .formatted(patience.toSeconds()),
                    silent);
        } catch (ExecutionException failed) {
            throw new IOException(requireNonNull(failed.getCause()).getMessage(), failed);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IOException("the arena was stopped.", stopped);
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        pipes.shutdownNow();
    }

    private byte[] exchange(byte[] question) throws IOException, InterruptedException {
        try {
            OutputStream in = process.getOutputStream();
            in.write(question);
            in.write('\n');
            in.flush();
        } catch (IOException closed) {
            // It has ended, and whatever it wrote first says more than the broken pipe does.
        }
        var line = new ByteArrayOutputStream();
        InputStream out = process.getInputStream();
        for (int next = out.read(), length = 0; next >= 0; next = out.read()) {
            if (next == '\n' && line.size() > 0) {
                return line.toByteArray();
            }
            if (++length > LONGEST_LINE) {
                throw new IOException("its answer was longer than " + LONGEST_LINE + " bytes.");
            }
            if (line.size() > 0 || !Character.isWhitespace(next)) {
                line.write(next);
            }
        }
        throw new IOException(
                process.waitFor(TIME_TO_EXIT.toMillis(), TimeUnit.MILLISECONDS)
                        ? "it exited with status " + process.exitValue() + " instead of answering."
                        : "it closed its output instead of answering.");
    }
}
