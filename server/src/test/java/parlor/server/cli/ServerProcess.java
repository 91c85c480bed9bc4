package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import parlor.server.testing.Player;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The real command, in a process of its own. */
public final class ServerProcess implements AutoCloseable {
    private final Process process;
    private final Path output;

    public ServerProcess(Path scratch, Map<String, String> environment, String... arguments)
            throws IOException {
        this(List.of(), scratch, environment, arguments);
    }

    /** The launcher is a command that must {@code exec} the one that it is given. */
    public ServerProcess(
            List<String> launcher,
            Path scratch,
            Map<String, String> environment,
            String... arguments)
            throws IOException {
        output = Files.createTempFile(scratch, "output", ".txt");
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Tests start dozens of these, so they start as cheaply as they can.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:MetaspaceSize=96m",
                // The tests' own process verifies the same classes.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(0, launcher);
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("PARLOR_HOST", "127.0.0.1");
        builder.environment().putAll(environment);
        process = builder.start();
    }

    public ServerProcess ready() throws IOException {
        eventually()
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofMinutes(2))
                .until(() -> !process.isAlive() || output().contains("Data:"));
        assertThat(output()).contains("Parlor is ready.");
        return this;
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public long pid() {
        return process.pid();
    }

    public String output() throws IOException {
        return Files.readString(output);
    }

    public int exitCode() {
        return Player.result(process.onExit()).exitValue();
    }

    public void killWithoutWarning() {
        process.destroyForcibly();
        exitCode();
    }

    @Override
    public void close() {
        process.destroy();
        exitCode();
    }
}
