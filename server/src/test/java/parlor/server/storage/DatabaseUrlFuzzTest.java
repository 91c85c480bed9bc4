package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;

import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.server.errors.StartupException;
import parlor.server.testing.Seeds;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A database URL is read or refused, and its password is never shown. Nothing connects to it. */
class DatabaseUrlFuzzTest {
    private static final String SECRET = "hunter2";

    static Stream<Arguments> url() {
        return Seeds.of(
                "postgres://me:p%40ss@db:5432/parlor?sslmode=require",
                "postgresql://[::1]/x?user=me&password=a@b",
                "jdbc:postgresql://a:1,b:2/x?password=p",
                "jdbc:postgresql:parlor");
    }

    @MethodSource
    @FuzzTest
    void url(byte[] bytes) {
        try {
            DatabaseAddress address = DatabaseAddress.parse(new String(bytes, UTF_8), Map.of());
            assertThat(address.jdbcUrl()).startsWith("jdbc:postgresql:");
            assertThat(address.toString()).doesNotContain("password=", "?");
        } catch (StartupException refused) {
            assertThat(refused.getMessage()).startsWith("The database URL");
        }
    }

    static Stream<Arguments> password() {
        return Seeds.of("", "p@ss+w/rd%", "a?b:c&d=e#f");
    }

    @MethodSource
    @FuzzTest
    void password(byte[] bytes) {
        String password = SECRET + new String(bytes, UTF_8) + SECRET;
        String escaped = URLEncoder.encode(password, UTF_8).replace("+", "%20");
        assertThat(DatabaseAddress.parse("postgres://me:" + escaped + "@db/parlor", Map.of())
                        .password())
                .isEqualTo(password);

        for (String form : List.of(
                "postgres://me:%s@db/parlor",
                "postgres://db:5432/parlor?password=%s",
                "jdbc:postgresql://me:%s@db/parlor",
                "jdbc:postgresql://db/parlor?user=me&password=%s")) {
            // Nothing can tell such a password from a URL that goes on to name its database.
            if (password.matches("(?s).*[?&](host|dbname)=.*")) {
                continue;
            }
            assertThat(shown(form.formatted(password))).doesNotContain(SECRET);
        }
    }

    private static String shown(String url) {
        try {
            return DatabaseAddress.parse(url, Map.of()).toString();
        } catch (StartupException refused) {
            return refused.getMessage();
        }
    }
}
