package parlor.server.cli;

import static parlor.server.cli.HostAndPort.MAX_PORT;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.Environment;
import parlor.server.Parlor;
import parlor.server.Settings;
import parlor.server.catalog.GameLoader;
import parlor.server.cluster.Node;
import parlor.server.community.SignUpPolicy;
import parlor.server.errors.StartupException;
import parlor.server.http.Addresses;
import parlor.server.websocket.Connections;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs the server until the process is told to stop. */
@Command(
        name = "serve",
        sortOptions = false,
        description = "Run the server (the default command).",
        footer =
                "%nEach option is also a variable: --public-url is PARLOR_PUBLIC_URL. Use the variable for anything secret.")
@SuppressWarnings("NullAway.Init")
final class ServeCommand implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(ServeCommand.class);

    private static final Duration STOP_PATIENCE = Duration.ofSeconds(4);

    private static final String HIDDEN_ADDRESS =
            "unknown inside a container or WSL. Open Parlor by the computer's own address, or set PARLOR_PUBLIC_URL";

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen (default: all interfaces).")
    private @Nullable String host;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            defaultValue = "8080",
            description = "The port, or 0 for any free one (default: 8080).")
    private int port;

    @Mixin
    private DatabaseOptions database;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description =
                    "The address in shared links (default: the one that each browser came by, or for localhost the LAN address).")
    private @Nullable String publicUrl;

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            split = ",",
            description = "Believe X-Forwarded headers from this IP address or range.")
    private @Nullable List<String> trustedProxies;

    @Option(names = "--no-registration", description = "Only 'parlor users add' makes accounts.")
    private boolean noRegistration;

    @Option(names = "--no-guests", description = "Take no new guests.")
    private boolean noGuests;

    @Option(
            names = "--no-rate-limits",
            description =
                    "Lift the rate limits, for load tests. Those on guessing a password stay.")
    private boolean noRateLimits;

    @Option(
            names = "--metrics-listen",
            paramLabel = "HOST:PORT",
            converter = HostAndPort.class,
            description = "Serve /metrics for Prometheus here (default: nowhere).")
    private @Nullable InetSocketAddress metrics;

    @Option(
            names = "--push-allow",
            paramLabel = "ORIGIN",
            split = ",",
            description = "Also send Web Push to this origin, which may be plain HTTP on loopback.")
    private @Nullable List<String> pushAllow;

    @Mixin
    private MailOptions mail;

    @Mixin
    private GamesOption games;

    @Mixin
    private ClusterOptions cluster;

    @Override
    public Integer call() {
        Settings settings = settings();
        if (settings.cluster() != null && settings.publicUrl() == null) {
            LOG.warn(
                    "Without --public-url, password-reset links name this node and not the load balancer");
        }
        if (settings.mail() != null && settings.publicUrl() == null) {
            LOG.warn("Without --public-url, links in mail name this computer's own address");
        }
        var parlor = new Parlor(settings, Environment.real(GameLoader.load(games.folder())));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(parlor), "shutdown"));
        announce(parlor);
        throw new StartupException(parlor.ousted().join());
    }

    Settings settings() {
        if (port < 0 || port > MAX_PORT) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--port must be from 0 to " + MAX_PORT + ", not " + port + ".");
        }
        return new Settings(
                host,
                port,
                database.dataFolder(),
                database.external(),
                publicUrl == null ? null : origin(spec, "--public-url", publicUrl),
                requireNonNullElse(trustedProxies, List.of()),
                !noRateLimits,
                metrics,
                new SignUpPolicy(!noRegistration, !noGuests),
                requireNonNullElse(pushAllow, List.<String>of()).stream()
                        .map(this::pushOrigin)
                        .toList(),
                mail.settings(),
                cluster.settings(database.external() != null));
    }

    private URI pushOrigin(String typed) {
        URI origin = origin(spec, "--push-allow", typed);
        if (origin.getHost() == null
                || (origin.getScheme().equals("http") && !Addresses.isLoopback(origin.getHost()))) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--push-allow takes plain HTTP only on loopback, so use https:// in \"" + typed
                            + "\".");
        }
        return origin;
    }

    static URI origin(CommandSpec spec, String flag, String typed) {
        String url = typed.strip().replaceFirst("/+$", "").toLowerCase(Locale.ROOT);
        if (!url.matches("https?://([a-z0-9_.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?")) {
            throw new ParameterException(
                    spec.commandLine(),
                    flag + " must look like https://games.example.com, with no path, not \"" + typed
                            + "\".");
        }
        return URI.create(url);
    }

    private void announce(Parlor parlor) {
        Addresses addresses = parlor.addresses();
        PrintWriter out = spec.commandLine().getOut();
        out.println("Parlor is ready.");
        out.println("  On this computer:  " + addresses.local());
        out.println("  On your network:   "
                + requireNonNullElse(
                        addresses.lan(),
                        addresses.isolated()
                                ? HIDDEN_ADDRESS
                                : "none that other devices can reach"));
        if (addresses.publicUrl() != null) {
            out.println("  Public address:    " + addresses.publicUrl());
        }
        if (parlor.metricsUrl() != null) {
            out.println("  Metrics:           " + parlor.metricsUrl());
        }
        if (parlor.clusterAddress() != null) {
            out.println("  Cluster node:      " + parlor.clusterAddress());
        }
        out.println("  Data:              " + database.place());
        out.flush();
    }

    /** Leaving early is as safe as a crash, and an embedded database then stops by itself. */
    private static void stop(Parlor parlor) {
        LOG.info("Stopping");
        Duration patience = parlor.clusterAddress() == null
                ? STOP_PATIENCE
                : STOP_PATIENCE.plus(Connections.LONGEST_DRAIN).plus(Node.LEAVE_PATIENCE);
        boolean finished = CompletableFuture.runAsync(
                        parlor::close, task -> new Thread(task, "closing").start())
                .thenApply(closed -> true)
                .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        LOG.info(finished ? "Stopped" : "Stopped, without waiting any longer for the database");
    }
}
