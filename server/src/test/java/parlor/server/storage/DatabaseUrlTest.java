package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.server.errors.StartupException;
import parlor.server.testing.TestPostgres;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;

/** Each parameter of a database URL reaches the driver with libpq's meaning, or is refused. */
class DatabaseUrlTest {
    private static final List<String> BOTH_FORMS =
            List.of("postgres://db/parlor?", "jdbc:postgresql://db/parlor?");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sslmode=require&channel_binding=require | sslmode=require&channelBinding=require
            sslrootcert=system | sslrootcert=system&sslmode=verify-full
            sslmode=require&sslnegotiation=direct | sslmode=require&sslNegotiation=direct
            require_auth=!password,!md5 | requireAuth=%21password%2C%21md5
            options=endpoint%3Dep-1 | options=endpoint%3Dep-1
            application_name=a@b&fallback_application_name=c | ApplicationName=a%40b
            fallback_application_name=c | ApplicationName=c
            connect_timeout=-1 | connectTimeout=0
            target_session_attrs=read-write | targetServerType=primary
            target_session_attrs=read-only | targetServerType=secondary
            load_balance_hosts=random | loadBalanceHosts=true
            gssencmode=disable&krbsrvname=pg | gssEncMode=disable&kerberosServerName=pg
            ssl_min_protocol_version=TLSv1.3 | sslfactoryarg=TLSv1.3
            sslcert=a.crt&sslcertmode=disable | sslcert=
            requiressl=1&keepalives=1&sslsni=1&client_encoding=utf8 | sslmode=require
            currentSchema=games | currentSchema=games
            """)
    void aParameterIsTranslated(String given, String forDriver) {
        for (String start : BOTH_FORMS) {
            assertThat(DatabaseAddress.parse(start + given, Map.of()).jdbcUrl())
                    .isEqualTo("jdbc:postgresql://db/parlor?" + forDriver);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sslmod=require | unknown parameter sslmod. Did you mean sslmode?
            password=hunter2&ChannelBinding=require | Did you mean channelBinding?
            sslmode=require&supa=base-pooler.x | unknown parameter supa
            password=a&hunter2=b | may be part of a password
            sslmode | sslmode has no value
            sslmode=hunter2 | sslmode can only be disable or
            channel_binding=required | channel_binding can only be
            channel_binding=require&channelBinding=disable | channelBinding contradicts
            sslrootcert=system&sslmode=require | must be verify-full with sslrootcert=system
            sslnegotiation=direct | must be require or stronger
            ssl_max_protocol_version=TLSv1.1 | ssl_max_protocol_version is below
            require_auth=oauth | require_auth can only be
            sslcertmode=require | sslcertmode can only be
            target_session_attrs=standby | target_session_attrs can only be
            min_protocol_version=3.2 | min_protocol_version can only be 3.0
            connect_timeout=soon | connect_timeout must be a number
            sslcrl=revoked.pem | sslcrl is not supported
            socketTimeout=30 | socketTimeout is not supported
            loadBalanceHosts=yes | loadBalanceHosts can only be true or false
            """)
    void aParameterIsRefusedByName(String given, String message) {
        for (String start : BOTH_FORMS) {
            assertThatThrownBy(() -> DatabaseAddress.parse(start + given, Map.of()))
                    .isInstanceOf(StartupException.class)
                    .hasMessageContaining(message)
                    .hasMessageNotContaining("hunter2");
        }
    }

    /** The list is what PQconndefaults gives in PostgreSQL 18. */
    @Test
    void noParameterOfLibpqIsUnknown() {
        assertThat(ParameterNames.ALL).contains("""
                service user password passfile channel_binding connect_timeout dbname host hostaddr
                port client_encoding options application_name fallback_application_name keepalives
                keepalives_idle keepalives_interval keepalives_count tcp_user_timeout sslmode
                sslnegotiation sslcompression sslcert sslkey sslcertmode sslpassword sslrootcert
                sslcrl sslcrldir sslsni requirepeer require_auth min_protocol_version
                max_protocol_version ssl_min_protocol_version ssl_max_protocol_version gssencmode
                krbsrvname gsslib gssdelegation replication target_session_attrs load_balance_hosts
                scram_client_key scram_server_key oauth_issuer oauth_client_id oauth_client_secret
                oauth_scope sslkeylogfile""".split("\\s+", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://me%40srv:a+b@db/x?ssl=true | db/x?sslmode=verify-full | me@srv | a+b
            postgres://db?user=me@srv&password=a+b&dbname=x | db/x | me@srv | a+b
            postgres://me.ref:p@a:1,[::1]:2,c/x+y%20z | a:1,[::1]:2,c/x%2By+z | me.ref | p
            postgres:///x?host=a,b&port=7 | a:7,b:7/x | |
            jdbc:postgresql://db/x?ssl&user=me&password=a+b | db/x?ssl=true | me | a b
            """)
    void eachFormKeepsItsOwnSyntax(String url, String rest, String user, String password) {
        assertThat(DatabaseAddress.parse(url, Map.of()))
                .isEqualTo(new DatabaseAddress("jdbc:postgresql://" + rest, user, password));
    }

    @Test
    void aUnixSocketIsRefused() {
        assertThatThrownBy(() ->
                        DatabaseAddress.parse("postgres://me:p@/x?host=/cloudsql/a:b:c", Map.of()))
                .hasMessageContainingAll("host", "Unix socket");
    }

    @Test
    void libpqsVariablesGiveWhatItsUrlLeavesOut() {
        var variables = Map.of("PGPASSWORD", "p", "PGSSLMODE", "require", "PGUSER", "other");
        assertThat(DatabaseAddress.parse("postgres://me@db/x", variables))
                .isEqualTo(
                        new DatabaseAddress("jdbc:postgresql://db/x?sslmode=require", "me", "p"));
        assertThat(DatabaseAddress.parse("jdbc:postgresql://db/x", variables))
                .isEqualTo(new DatabaseAddress("jdbc:postgresql://db/x", null, null));
        assertThatThrownBy(() -> DatabaseAddress.parse("postgres://db/x", Map.of("PGSSLCRL", "f")))
                .hasMessageContainingAll("sslcrl is not supported", "PGSSLCRL");
    }

    @Test
    void aSilentHostIsLeftForTheNextWhichGetsTheSettings() throws Exception {
        try (var silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
                var connection = Database.connect(DatabaseAddress.parse(
                        "postgres://postgres:%s@127.0.0.1:%d,127.0.0.1:%d?connect_timeout=1&application_name=mine&options=-c%%20work_mem%%3D7MB"
                                .formatted(
                                        TestPostgres.newDatabase().password(),
                                        silent.getLocalPort(),
                                        TestPostgres.port()),
                        Map.of()));
                var statement = connection.createStatement();
                var row = statement.executeQuery(
                        "SELECT concat_ws(' ', current_database(), current_setting('application_name'), current_setting('work_mem'))")) {
            row.next();
            assertThat(row.getString(1)).isEqualTo("postgres mine 7MB");
        }
    }
}
