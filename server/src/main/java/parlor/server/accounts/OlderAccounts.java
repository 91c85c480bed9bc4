package parlor.server.accounts;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.server.text.Names;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Fills in the keys that an earlier release did not store, and that SQL cannot work out. */
public final class OlderAccounts {
    private static final int ACCOUNTS_PER_STEP = 1000;

    private record Stored(UUID id, String username, String email) {}

    private OlderAccounts() {}

    /** Every account keeps working. It blocks, and can be cut off and run again. */
    public static void catchUp(Jdbi jdbi) {
        jdbi.useHandle(handle -> {
            inSteps(
                    handle,
                    "username IS NOT NULL AND username_look IS NULL",
                    some -> noteLooks(handle, some));
            inSteps(
                    handle,
                    "email IS NOT NULL AND email_form IS NULL",
                    some -> noteEmailForms(handle, some));
        });
    }

    private static void inSteps(Handle handle, String condition, Consumer<List<Stored>> step) {
        List<Stored> some = next(handle, condition, new UUID(0, 0));
        while (!some.isEmpty()) {
            step.accept(some);
            some = next(handle, condition, some.get(some.size() - 1).id());
        }
    }

    private static List<Stored> next(Handle handle, String condition, UUID after) {
        return handle.select(
                        "SELECT id, username, email FROM account WHERE " + condition
                                + " AND id > ? ORDER BY id LIMIT ?",
                        after,
                        ACCOUNTS_PER_STEP)
                .map((row, context) -> new Stored(
                        row.getObject("id", UUID.class),
                        row.getString("username"),
                        row.getString("email")))
                .list();
    }

    /** Of two usernames that already look alike, one gets no look. */
    private static void noteLooks(Handle handle, List<Stored> accounts) {
        var byLook = new LinkedHashMap<String, UUID>();
        accounts.forEach(
                account -> byLook.putIfAbsent(Names.look(account.username()), account.id()));
        handle.createUpdate("""
                UPDATE account SET username_look = n.look FROM unnest(:ids, :looks) AS n (id, look)
                WHERE account.id = n.id
                  AND NOT EXISTS (SELECT FROM account WHERE username_look = n.look)""")
                .bindArray("ids", UUID.class, byLook.values())
                .bindArray("looks", String.class, byLook.keySet())
                .execute();
    }

    /** An address that another node has changed meanwhile has its form already. */
    private static void noteEmailForms(Handle handle, List<Stored> accounts) {
        handle.createUpdate("""
                UPDATE account SET email_form = n.form FROM unnest(:ids, :forms) AS n (id, form)
                WHERE account.id = n.id AND email_form IS NULL""")
                .bindArray("ids", UUID.class, accounts.stream().map(Stored::id).toList())
                .bindArray(
                        "forms",
                        String.class,
                        accounts.stream()
                                .map(Stored::email)
                                .map(EmailAddresses::normalForm)
                                .toList())
                .execute();
    }
}
