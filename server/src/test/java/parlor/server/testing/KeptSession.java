package parlor.server.testing;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;

/**
 * One connection for statements that tests send again and again, since a new one costs PostgreSQL
 * far more than the statement does. It is made when first needed, and again after a failure.
 */
final class KeptSession implements AutoCloseable {
    private final Jdbi jdbi;
    private Handle handle;

    KeptSession(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    int count(String query) {
        return with(open -> open.createQuery(query).mapTo(Integer.class).one());
    }

    void execute(String statement) {
        with(open -> open.execute(statement));
    }

    private synchronized <T> T with(HandleCallback<T, RuntimeException> work) {
        if (handle == null) {
            handle = jdbi.open();
        }
        try {
            return work.withHandle(handle);
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public synchronized void close() {
        Handle last = handle;
        handle = null;
        if (last != null) {
            last.close();
        }
    }
}
