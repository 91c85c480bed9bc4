package parlor.server.storage;

import org.jspecify.annotations.Nullable;
import org.postgresql.PGProperty;
import org.postgresql.jdbc.SslMode;
import org.postgresql.ssl.NonValidatingFactory;
import org.postgresql.ssl.WrappedFactory;

import parlor.server.errors.StartupException;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.sql.SQLException;
import java.util.Properties;

import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;

/**
 * Gives the driver TLS by libpq's rules. Its own factory knows no {@code sslrootcert=system},
 * ignores a root certificate under {@code sslmode=require}, and reads few kinds of key. The driver
 * finds this class by name, makes one for each connection, and checks the host's name itself.
 */
public final class TlsSocketFactory extends WrappedFactory {
    static final String SYSTEM_ROOTS = "system";

    /** The versions of TLS to offer, with commas; null for Java's choice. */
    private final @Nullable String versions;

    /** Throws {@link StartupException} for a file that cannot be used. */
    public TlsSocketFactory(Properties properties)
            throws GeneralSecurityException, IOException, SQLException {
        versions = PGProperty.SSL_FACTORY_ARG.getOrDefault(properties);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys(properties), trust(properties), null);
        factory = context.getSocketFactory();
    }

    @Override
    public Socket createSocket(Socket plain, String host, int port, boolean autoClose)
            throws IOException {
        var socket = (SSLSocket) super.createSocket(plain, host, port, autoClose);
        if (versions != null) {
            socket.setEnabledProtocols(versions.split(",", -1));
        }
        return socket;
    }

    private static TrustManager[] trust(Properties properties)
            throws GeneralSecurityException, IOException, SQLException {
        SslMode mode = SslMode.of(properties);
        String named = PGProperty.SSL_ROOT_CERT.getOrDefault(properties);
        Path usual = inUsersFolder("root.crt");
        if (SYSTEM_ROOTS.equals(named) && mode.verifyPeerName()) {
            return trusting(null);
        } else if (named != null && !named.isEmpty()) {
            return trusting(roots(Path.of(named)));
        } else if (mode.requireEncryption() && Files.exists(usual)) {
            return trusting(roots(usual));
        } else if (mode.verifyCertificate()) {
            throw new StartupException("sslmode=" + mode.value
                    + " needs sslrootcert, as a file or as \"system\", since there is no " + usual
                    + ".");
        }
        return new TrustManager[] {new NonValidatingFactory.NonValidatingTM()};
    }

    private static KeyStore roots(Path file) throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        for (Certificate root : TlsFiles.certificates("sslrootcert", file)) {
            store.setCertificateEntry("root" + store.size(), root);
        }
        return store;
    }

    /** Takes null for the authorities that Java trusts. */
    private static TrustManager[] trusting(@Nullable KeyStore roots)
            throws GeneralSecurityException {
        TrustManagerFactory managers = TrustManagerFactory.getInstance("PKIX");
        managers.init(roots);
        return managers.getTrustManagers();
    }

    private static KeyManager[] keys(Properties properties) {
        String certificate = PGProperty.SSL_CERT.getOrDefault(properties);
        String key = PGProperty.SSL_KEY.getOrDefault(properties);
        if ("".equals(certificate) || "".equals(key)) {
            return new KeyManager[0];
        }
        Path certificateFile =
                certificate == null ? inUsersFolder("postgresql.crt") : Path.of(certificate);
        if (certificate == null && key == null && !Files.exists(certificateFile)) {
            return new KeyManager[0];
        }
        Path driversKey = inUsersFolder("postgresql.pk8");
        Path usualKey = Files.exists(driversKey) ? driversKey : inUsersFolder("postgresql.key");
        return TlsFiles.clientKey(
                certificateFile,
                key == null ? usualKey : Path.of(key),
                properties.getProperty("sslpassword", "").toCharArray());
    }

    private static Path inUsersFolder(String name) {
        String windows = System.getenv("APPDATA");
        return windows == null
                ? Path.of(System.getProperty("user.home"), ".postgresql", name)
                : Path.of(windows, "postgresql", name);
    }
}
