package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.server.cli.Host;
import parlor.server.errors.StartupException;
import parlor.server.testing.Programs;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.KeyStore;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/**
 * libpq's TLS parameters against a real PostgreSQL, whose certificate names only localhost. Each
 * user signs in by the method that it is named after.
 */
@EnabledOnOs(OS.LINUX)
class DatabaseTlsTest {
    private static final String MAKE_KEYS = """
            set -e; umask 077
            new() { name=$1; shift; openssl req -x509 -nodes -days 2 -keyout $name.key -out $name.crt "$@"; }
            ec='-newkey ec -pkeyopt ec_paramgen_curve:P-256'
            signed='-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE'
            new ca $ec -subj /CN=ca
            new other $ec -subj /CN=other
            new server $ec $signed -subj /CN=localhost -addext subjectAltName=DNS:localhost
            new ec $ec $signed -subj /CN=cert
            new rsa -newkey rsa:2048 $signed -subj /CN=cert
            openssl pkey -in rsa.key -traditional -out rsa-bare.key
            openssl pkey -in ec.key -traditional -out ec-bare.key
            openssl pkey -in ec.key -traditional -aes256 -passout pass:word -out ec-old.key
            openssl pkcs8 -topk8 -in ec.key -passout pass:word -out ec-locked.key
            openssl pkcs8 -topk8 -in rsa.key -nocrypt -outform DER -out rsa.pk8
            openssl pkcs12 -export -in ec.crt -inkey ec.key -passout pass:word -out ec.p12
            cp ec.key ec-open.key; chmod 644 ec-open.key
            """;

    @TempDir
    static Path keys;

    private static EmbeddedPostgres postgres;

    @BeforeAll
    static void startWithTls() throws Exception {
        Programs.findOrSkip("openssl");
        Process openssl = new ProcessBuilder("sh", "-c", MAKE_KEYS)
                .directory(keys.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(openssl.getInputStream().readAllBytes(), UTF_8);
        assertThat(openssl.waitFor()).as(output).isZero();

        Path folder = Path.of("target", "test-postgres-tls");
        postgres = EmbeddedPostgres.start(TestPostgres.withPrograms(folder));
        Path cluster = folder.resolve(EmbeddedPostgres.PGDATA);
        for (String name : List.of("ca.crt", "server.crt", "server.key")) {
            Files.copy(
                    keys.resolve(name), cluster.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            Files.setOwner(cluster.resolve(name), Files.getOwner(cluster));
        }
        Files.writeString(cluster.resolve("pg_hba.conf"), """
                hostssl all cert 127.0.0.1/32 cert
                host all trust 127.0.0.1/32 trust
                host all clear 127.0.0.1/32 password
                host all md5 127.0.0.1/32 md5
                host all all 127.0.0.1/32 scram-sha-256
                """);
        TestPostgres.jdbi(postgres.address()).useHandle(handle -> {
            handle.execute("DROP DATABASE IF EXISTS games");
            handle.execute("DROP ROLE IF EXISTS cert, trust, clear, md5, scram");
            handle.execute("""
                    CREATE USER cert; CREATE USER trust; CREATE USER clear PASSWORD 'word';
                    CREATE USER scram PASSWORD 'word';
                    SET password_encryption = md5; CREATE USER md5 PASSWORD 'word'""");
            handle.execute("CREATE DATABASE games OWNER scram");
            handle.execute("ALTER SYSTEM SET ssl = on");
            handle.execute("ALTER SYSTEM SET ssl_ca_file = 'ca.crt'");
            handle.execute("SELECT pg_reload_conf()");
        });
        eventually()
                .ignoreExceptions()
                .until(() -> encryption("scram@localhost?sslrootcert=~/ca.crt").equals("TLSv1.3"));
    }

    @AfterAll
    static void stop() throws IOException {
        if (postgres != null) {
            postgres.close();
        }
    }

    /** Takes {@code user@host?parameters}, in which a tilde is the folder of keys. */
    private static String url(String brief) {
        int port = URI.create(postgres.address().jdbcUrl().substring("jdbc:".length()))
                .getPort();
        return "postgres://"
                + brief.replace("@", ":word@")
                        .replace("?", ":" + port + "/games?")
                        .replace("~", keys.toString());
    }

    private static String encryption(String brief) throws SQLException {
        try (var connection = Database.connect(DatabaseAddress.parse(url(brief), Map.of()));
                var statement = connection.createStatement();
                var row = statement.executeQuery(
                        "SELECT coalesce(version, 'none') FROM pg_stat_ssl WHERE pid = pg_backend_pid()")) {
            row.next();
            return row.getString(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scram@localhost?sslmode=disable | none
            scram@127.0.0.1?sslmode=require&channel_binding=require | TLSv1.3
            scram@127.0.0.1?sslmode=require&sslrootcert=~/ca.crt | TLSv1.3
            scram@localhost?sslmode=verify-full&sslrootcert=~/ca.crt | TLSv1.3
            scram@localhost?sslmode=require&sslnegotiation=direct | TLSv1.3
            scram@localhost?ssl_max_protocol_version=TLSv1.2&gssencmode=prefer | TLSv1.2
            scram@localhost?require_auth=scram-sha-256 | TLSv1.3
            trust@localhost?sslmode=require | TLSv1.3
            clear@localhost?sslmode=require | TLSv1.3
            md5@localhost?sslmode=require | TLSv1.3
            cert@localhost?sslcert=~/ec.crt&sslkey=~/ec.key | TLSv1.3
            cert@localhost?sslcert=~/ec.crt&sslkey=~/ec-bare.key | TLSv1.3
            cert@localhost?sslcert=~/rsa.crt&sslkey=~/rsa-bare.key | TLSv1.3
            cert@localhost?sslcert=~/rsa.crt&sslkey=~/rsa.pk8 | TLSv1.3
            cert@localhost?sslcert=~/ec.crt&sslkey=~/ec-locked.key&sslpassword=word | TLSv1.3
            cert@localhost?sslkey=~/ec.p12&sslpassword=word | TLSv1.3
            """)
    void connects(String brief, String version) throws SQLException {
        assertThat(encryption(brief)).isEqualTo(version);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scram@localhost?sslmode=disable&channel_binding=require | channel binding
            trust@localhost?sslmode=require&channel_binding=require | channel binding
            clear@localhost?sslmode=require&channel_binding=require | channel binding
            md5@localhost?sslmode=require&channel_binding=require | channel binding
            clear@localhost?require_auth=scram-sha-256 | authentication method
            trust@localhost?require_auth=scram-sha-256 | authentication method
            scram@localhost?gssencmode=require | GSS
            scram@localhost?sslrootcert=system | not from a trusted authority
            scram@localhost?sslmode=require&sslrootcert=~/other.crt | not from a trusted authority
            scram@127.0.0.1?sslmode=verify-full&sslrootcert=~/ca.crt | hostname 127.0.0.1
            scram@localhost?sslmode=require&sslrootcert=~/lost.crt | lost.crt does not exist
            scram@localhost?sslmode=require&sslrootcert=~/ca.key | holds no certificate
            cert@localhost?sslmode=require&sslcert=~/ec.crt&sslkey=~/ec.key&sslcertmode=disable | client certificate
            cert@localhost?sslcert=~/ec.crt&sslkey=~/ec-locked.key&sslpassword=no | sslpassword is wrong
            cert@localhost?sslcert=~/ec.crt&sslkey=~/ec-old.key&sslpassword=word | openssl pkcs8
            cert@localhost?sslcert=~/ec.crt&sslkey=~/ec-open.key | group or world access
            """)
    void isRefused(String brief, String cause) {
        assertThatThrownBy(() -> encryption(brief))
                .isInstanceOf(StartupException.class)
                .message()
                .containsIgnoringCase(cause);
    }

    @Test
    void systemMeansJavasAuthoritiesAndChecksTheName() throws Exception {
        KeyStore roots = KeyStore.getInstance("JKS");
        roots.load(null, null);
        roots.setCertificateEntry("ca", TlsFiles.certificates("ca", keys.resolve("ca.crt"))[0]);
        try (var out = Files.newOutputStream(keys.resolve("roots.jks"))) {
            roots.store(out, new char[0]);
        }
        String property = "javax.net.ssl.trustStore";
        String before = System.setProperty(property, keys.resolve("roots.jks").toString());
        try {
            assertThat(encryption("scram@localhost?sslrootcert=system")).isEqualTo("TLSv1.3");
            assertThatThrownBy(() -> encryption("scram@127.0.0.1?sslrootcert=system"))
                    .hasMessageContaining("hostname 127.0.0.1");
        } finally {
            System.getProperties().compute(property, (name, ours) -> before);
        }
    }

    @Test
    void aCommandTakesTheSystemsAuthoritiesFromSslCertFile() {
        var host = new Host(Map.of(
                "PARLOR_DATABASE_URL",
                url("scram@localhost?sslrootcert=system&channel_binding=require"),
                "SSL_CERT_FILE",
                keys.resolve("ca.crt").toString()));
        assertThat(host.refused("backup", keys.resolve("backup.gz"))).contains("no Parlor data");
    }
}
