package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;

import java.util.Optional;

/** The start of the server's links, stored so that a command in another process can make one. */
public record SharedAddress(Jdbi jdbi) {
    /** Writes only a change, so that a server can start on a full disk. */
    public void remember(String url) {
        if (recall().equals(Optional.of(url))) {
            return;
        }
        jdbi.useHandle(handle -> handle.execute("""
                INSERT INTO shared_address (url) VALUES (?)
                ON CONFLICT (single) DO UPDATE SET url = excluded.url""", url));
    }

    /** Empty until a server has started on this database. */
    public Optional<String> recall() {
        return jdbi.withHandle(handle -> handle.select("SELECT url FROM shared_address")
                .mapTo(String.class)
                .findOne());
    }
}
