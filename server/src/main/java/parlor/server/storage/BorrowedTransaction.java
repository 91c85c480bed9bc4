package parlor.server.storage;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;

import javax.sql.DataSource;

/**
 * Lends an open transaction to Flyway, which would commit each migration. Its commits become
 * savepoints, so the lender still decides on the whole.
 */
final class BorrowedTransaction implements InvocationHandler {
    private final Connection transaction;
    private Savepoint lastCommit;

    private BorrowedTransaction(Connection transaction) throws SQLException {
        this.transaction = transaction;
        this.lastCommit = transaction.setSavepoint();
    }

    /** A source whose every connection is this transaction. */
    static DataSource of(Connection transaction) throws SQLException {
        var borrowed = (Connection) Proxy.newProxyInstance(
                BorrowedTransaction.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                new BorrowedTransaction(transaction));
        return new PGSimpleDataSource() {
            @Override
            public Connection getConnection() {
                return borrowed;
            }
        };
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
            throws Throwable {
        switch (method.getName()) {
            case "commit" -> lastCommit = transaction.setSavepoint();
            case "rollback" -> transaction.rollback(lastCommit);
            case "setAutoCommit", "close" -> {}
            default -> {
                try {
                    return method.invoke(transaction, arguments);
                } catch (InvocationTargetException failure) {
                    throw requireNonNullElse(failure.getCause(), failure);
                }
            }
        }
        return null;
    }
}
