package parlor.server.packs;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

import parlor.games.api.packs.QuestionPack;
import parlor.protocol.http.PackKind;
import parlor.server.catalog.PackNames;
import parlor.server.errors.PackException;
import parlor.server.memes.HostPacks;

import java.util.List;
import java.util.Optional;

/**
 * The question packs that a host imports for everyone. Running servers hear of each change. It
 * blocks.
 */
public record HostQuestions(Jdbi jdbi) {
    /** In the order of their names. */
    public List<QuestionPack> all() {
        return jdbi.inTransaction(TransactionIsolationLevel.REPEATABLE_READ, handle -> {
            var rows = new PackRows(handle);
            return rows.imported().stream().map(head -> load(rows, head)).toList();
        });
    }

    /** Stores a pack, all or nothing, and gives the one of the same name that it replaces. */
    public Optional<QuestionPack> save(String name, List<QuestionPack.Entry> entries) {
        return jdbi.inTransaction(handle -> {
            Optional<QuestionPack> replaced = delete(handle, name);
            var rows = new PackRows(handle);
            rows.addQuestions(rows.create(null, name, PackKind.QUESTIONS).id(), entries);
            return replaced;
        });
    }

    /** Throws a {@link PackException} if the name is not that of an imported pack. */
    public QuestionPack remove(String name) {
        if (PackNames.isBuiltIn(name)) {
            throw new PackException("The built-in pack cannot be removed.");
        }
        return jdbi.inTransaction(handle -> delete(handle, name))
                .orElseThrow(() -> new PackException(
                        "There is no pack \"" + name + "\". See 'parlor questions list'."));
    }

    private static Optional<QuestionPack> delete(Handle transaction, String name) {
        // Imports of every kind take turns by this table, which players' edits never touch.
        transaction.execute("LOCK TABLE meme_pack IN SHARE ROW EXCLUSIVE MODE");
        transaction.execute("NOTIFY " + HostPacks.CHANNEL);
        var rows = new PackRows(transaction);
        return rows.imported().stream()
                .filter(head -> PackNames.keyOf(head.name()).equals(PackNames.keyOf(name)))
                .findFirst()
                .map(head -> {
                    QuestionPack pack = load(rows, head);
                    rows.delete(head.id());
                    return pack;
                });
    }

    private static QuestionPack load(PackRows rows, PackRows.Head head) {
        return (QuestionPack) rows.pack(head, PackNames.keyOf(head.name()));
    }
}
