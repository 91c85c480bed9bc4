package parlor.server.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;

import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.StartupException;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;

/**
 * Serves {@code /metrics} on a port and threads of its own, so that it is never public by accident,
 * and still answers when the event loops are the trouble.
 */
public final class MetricsServer implements AutoCloseable {
    private static final String PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

    private final PrometheusMeterRegistry registry =
            new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final JvmGcMetrics collections = new JvmGcMetrics();
    private final WorkerPool threads = new WorkerPool("metrics", 4, 16);
    private final HttpServer http;

    /**
     * Binds the address and starts to answer.
     *
     * @throws StartupException if the address cannot be had
     */
    public MetricsServer(InetSocketAddress address) {
        // The JDK's only setting for it: without one, a request that never ends keeps its thread.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "10");
        try {
            http = HttpServer.create(address, 0);
        } catch (IOException failure) {
            throw new StartupException(
                    "Cannot serve metrics on %s port %d"
                            .formatted(address.getHostString(), address.getPort()),
                    failure);
        }
        collections.bindTo(registry);
        new JvmMemoryMetrics().bindTo(registry);
        new ProcessorMetrics().bindTo(registry);
        new FileDescriptorMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
        // The server hangs up on a request whose executor throws.
        http.setExecutor(exchange -> threads.run(exchange, failure -> {
            throw failure;
        }));
        http.createContext("/", this::answer);
        http.start();
    }

    public MeterRegistry registry() {
        return registry;
    }

    public URI url() {
        InetAddress host = http.getAddress().getAddress();
        String name = host.isAnyLocalAddress()
                ? "localhost"
                : host instanceof Inet6Address
                        ? "[" + host.getHostAddress() + "]"
                        : host.getHostAddress();
        return URI.create("http://" + name + ":" + http.getAddress().getPort() + "/metrics");
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (!exchange.getRequestURI().getPath().equals("/metrics")) {
                exchange.sendResponseHeaders(404, -1);
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Allow", "GET");
                exchange.sendResponseHeaders(405, -1);
            } else {
                byte[] page = registry.scrape().getBytes(UTF_8);
                exchange.getResponseHeaders().set("Content-Type", PROMETHEUS_TEXT);
                exchange.sendResponseHeaders(200, page.length);
                exchange.getResponseBody().write(page);
            }
        }
    }

    @Override
    public void close() {
        http.stop(0);
        threads.close();
        collections.close();
        registry.close();
    }
}
