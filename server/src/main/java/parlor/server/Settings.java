package parlor.server;

import org.jspecify.annotations.Nullable;

import parlor.server.cluster.ClusterSettings;
import parlor.server.community.SignUpPolicy;
import parlor.server.mail.MailSettings;
import parlor.server.storage.DatabaseAddress;

import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/**
 * What the host chose.
 *
 * @param host null for all interfaces
 * @param port 0 for any free one
 * @param dataFolder for the embedded database; unused if there is another
 * @param publicUrl with no path, not even a slash
 * @param metrics where to serve them; null for nowhere
 * @param pushAllow origins that take pushes, besides the browser makers' services
 * @param mail null for a server that sends none
 * @param cluster null for a single server
 */
public record Settings(
        @Nullable String host,
        int port,
        Path dataFolder,
        @Nullable DatabaseAddress database,
        @Nullable URI publicUrl,
        List<String> trustedProxies,
        boolean rateLimits,
        @Nullable InetSocketAddress metrics,
        SignUpPolicy newcomers,
        List<URI> pushAllow,
        @Nullable MailSettings mail,
        @Nullable ClusterSettings cluster) {}
