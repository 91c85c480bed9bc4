package parlor.server.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import parlor.server.testing.Player;
import parlor.server.testing.Ports;
import parlor.server.testing.Programs;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A real proxy on loopback. It runs the shipped file with only its names, ports and certificate
 * changed, inside a main configuration that keeps it to its own folder and off the network.
 */
public final class ReverseProxy implements AutoCloseable {
    static final Path SHIPPED = Path.of("..", "deploy");

    final int httpPort = Ports.unused();
    public final int httpsPort = Ports.unused();

    private final Path folder;
    private final TestCertificate certificate;
    private Process process;

    public ReverseProxy(Path folder, TestCertificate certificate) {
        this.folder = folder;
        this.certificate = certificate;
    }

    String origin() {
        return "https://localhost:" + httpsPort;
    }

    /** In front of the servers at these hosts and ports. */
    public void startNginx(List<String> upstreams) throws IOException {
        String upstream = "server 127.0.0.1:8080 fail_timeout=2s;";
        String live = "/etc/letsencrypt/live/games.example.com/";
        install(
                "nginx.conf",
                Map.of(
                        upstream,
                        upstreams.stream()
                                .map(each -> upstream.replace("127.0.0.1:8080", each))
                                .collect(Collectors.joining("\n")),
                        live + "fullchain.pem",
                        certificate.certificate().toString(),
                        live + "privkey.pem",
                        certificate.key().toString(),
                        "listen 80",
                        "listen 127.0.0.1:" + httpPort,
                        "listen 443",
                        "listen 127.0.0.1:" + httpsPort,
                        // Not every machine has IPv6.
                        "listen [::]:80",
                        "listen 127.0.0.3:" + httpPort,
                        "listen [::]:443",
                        "listen 127.0.0.3:" + httpsPort));
        Path main = Files.writeString(folder.resolve("main.conf"), """
                daemon off;
                master_process off;
                pid nginx.pid;
                error_log stderr warn;
                events { worker_connections 4096; }
                http {
                    access_log off;
                    client_body_temp_path body;
                    proxy_temp_path proxy;
                    fastcgi_temp_path fastcgi;
                    uwsgi_temp_path uwsgi;
                    scgi_temp_path scgi;
                    include site;
                }
                """);
        run(
                Programs.findOrSkip("nginx").toString(),
                "-p",
                folder.toString(),
                "-e",
                "stderr",
                "-c",
                main.toString());
    }

    void startCaddy(int upstreamPort) throws IOException {
        install(
                "Caddyfile",
                Map.of(
                        "127.0.0.1:8080",
                        "127.0.0.1:" + upstreamPort,
                        "# tls /etc/caddy/certificate.pem",
                        "tls " + certificate.certificate(),
                        "/etc/caddy/key.pem",
                        certificate.key().toString()));
        Files.writeString(folder.resolve("Caddyfile"), """
                {
                \tadmin off
                \tauto_https disable_certs
                \tskip_install_trust
                \tocsp_stapling off
                \tdefault_bind 127.0.0.1
                \thttp_port %s
                \thttps_port %s
                }

                import site
                """.formatted(httpPort, httpsPort));
        run(Programs.findOrSkip("caddy").toString(), "run", "--config", "Caddyfile");
    }

    private void install(String name, Map<String, String> replacements) throws IOException {
        String text = Files.readString(SHIPPED.resolve(name));
        for (var replacement : replacements.entrySet()) {
            assertThat(text).contains(replacement.getKey());
            text = text.replace(replacement.getKey(), replacement.getValue());
        }
        Files.writeString(folder.resolve("site"), text.replace("games.example.com", "localhost"));
    }

    private void run(String... command) throws IOException {
        Path log = folder.resolve("output.txt");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment().put("HOME", folder.toString());
        process = builder.start();
        eventually().until(() -> !process.isAlive() || (isOpen(httpPort) && isOpen(httpsPort)));
        assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
    }

    private static boolean isOpen(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    @Override
    public void close() {
        if (process != null) {
            Player.result(process.destroyForcibly().onExit());
        }
    }
}
